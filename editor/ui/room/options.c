#include "editor/ui/room/options.h"

#include "editor/ui/room/cells/kit.h"
#include "editor/ui/room/layout/layout.h"

/* The index stands in once the layer of that id has gone. */
typedef struct {
  int id, index;
} ChosenLayer;

struct _JwRoomOptions {
  GObject parent;
  JwWorkspace *workspace;
  JwToolbox *toolbox;
  JwCellKit *kit;
  GHashTable *layers; /* From a room's id to its ChosenLayer. */
  bool overlay, has_shot;
  JwScreenShot *shot;
  JwLayout *layout;
};

G_DEFINE_FINAL_TYPE(JwRoomOptions, jw_room_options, G_TYPE_OBJECT)

static guint changed_signal;

void jw_room_options_announce(JwRoomOptions *self) {
  jw_kit_follow(self->kit);
  g_signal_emit(self, changed_signal, 0);
}

JwCellKit *jw_room_options_kit(JwRoomOptions *self) {
  return self->kit;
}

JwToolbox *jw_room_options_toolbox(JwRoomOptions *self) {
  return self->toolbox;
}

const JwTool *jw_room_options_tool(JwRoomOptions *self) {
  return jw_toolbox_tool(self->toolbox);
}

void jw_room_options_set_tool(JwRoomOptions *self, const JwTool *tool) {
  jw_toolbox_take_up(self->toolbox, tool);
}

JwLayout *jw_room_options_layout(JwRoomOptions *self) {
  return self->layout;
}

/* Work on a level starts with what the player stands on. */
static int front_solid_layer(const JwRoom *room) {
  for (int i = (int)room->layers->len - 1; i >= 0; i--)
    if (jw_room_layer(room, (guint)i)->solid)
      return i;
  return (int)room->layers->len - 1;
}

static ChosenLayer *choose_layer(JwRoomOptions *self, const JwRoom *room, int index) {
  ChosenLayer *chosen = g_new(ChosenLayer, 1);
  *chosen = (ChosenLayer){JW_NO_ID, MAX(index, 0)};
  if (chosen->index < (int)room->layers->len)
    chosen->id = jw_room_layer(room, (guint)chosen->index)->part->id;
  g_hash_table_insert(self->layers, GINT_TO_POINTER(room->asset.id), chosen);
  return chosen;
}

int jw_room_options_layer(JwRoomOptions *self) {
  const JwRoom *room = jw_current_room(self->workspace);
  ChosenLayer *chosen = g_hash_table_lookup(self->layers, GINT_TO_POINTER(room->asset.id));
  if (!chosen)
    chosen = choose_layer(self, room, front_solid_layer(room));
  for (guint i = 0; i < room->layers->len; i++)
    if (jw_room_layer(room, i)->part->id == chosen->id)
      chosen->index = (int)i;
  return MIN(chosen->index, (int)room->layers->len - 1);
}

void jw_room_options_set_layer(JwRoomOptions *self, int layer) {
  choose_layer(self, jw_current_room(self->workspace), layer);
  jw_room_options_announce(self);
}

bool jw_room_options_overlay(JwRoomOptions *self) {
  return self->overlay;
}

void jw_room_options_set_overlay(JwRoomOptions *self, bool shown) {
  self->overlay = shown;
  jw_room_options_announce(self);
}

const JwScreenShot *jw_room_options_screen(JwRoomOptions *self) {
  const JwAsset *painted = &jw_current_room(self->workspace)->asset;
  if (!self->has_shot && painted->kind == JW_ASSET_SCREEN)
    self->shot = jw_screen_shot_new(jw_workspace_project(self->workspace), painted,
                                    self->layout->shows_samples);
  self->has_shot = true;
  return self->shot;
}

static void forget_shot(JwRoomOptions *self) {
  g_clear_pointer(&self->shot, jw_screen_shot_free);
  self->has_shot = false;
}

static void on_game_changed(JwRoomOptions *self) {
  int selected = self->kit->selection.region.columns;
  forget_shot(self);
  jw_kit_follow(self->kit);
  if (selected != self->kit->selection.region.columns)
    jw_room_options_announce(self);
}

/* A tile is picked to be painted with, a brush to be painted, and an object type to be placed. */
static void on_picked(JwRoomOptions *self, int asset) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwAsset *picked = jw_project_asset(project, asset);
  if (picked &&
      (picked->kind == JW_ASSET_TILE || (picked->kind == JW_ASSET_BRUSH && !self->kit->picked)))
    jw_kit_hold_tile(self->kit, 0);
  else if (picked && picked->kind == JW_ASSET_BRUSH &&
           !(jw_room_options_tool(self)->traits & JW_LAYS_TILES))
    jw_room_options_set_tool(self, &jw_paint_tool);
  else if (jw_project_type(project, asset))
    jw_room_options_set_tool(self, &jw_select_tool);
}

/* In an empty game the first thing to do is paint. In any other, a first click should harm
 * nothing. */
static void on_opened(JwRoomOptions *self) {
  g_hash_table_remove_all(self->layers);
  jw_kit_empty(self->kit);
  bool is_blank =
      !jw_current_tile(self->workspace) && !jw_current_room(self->workspace)->objects->len;
  jw_room_options_set_tool(self, is_blank ? &jw_paint_tool : &jw_select_tool);
}

JwRoomOptions *jw_room_options_new(JwWorkspace *workspace) {
  JwRoomOptions *self = g_object_new(JW_TYPE_ROOM_OPTIONS, NULL);
  self->workspace = workspace;
  self->kit = jw_kit_new(workspace, self);
  self->toolbox = jw_toolbox_new(workspace, &jw_room_tools, self);
  JW_CONNECT(self->toolbox, "changed", jw_room_options_announce, self);
  JW_CONNECT(workspace, "changed", on_game_changed, self);
  JW_CONNECT(workspace, "picked", on_picked, self);
  JW_CONNECT(workspace, "opened", forget_shot, self);
  self->layout = jw_layout_new(workspace, self);
  JW_CONNECT(self->layout, "changed", forget_shot, self);
  JW_CONNECT(workspace, "opened", on_opened, self);
  on_opened(self);
  return self;
}

static void jw_room_options_finalize(GObject *object) {
  forget_shot(JW_ROOM_OPTIONS(object));
  g_object_unref(JW_ROOM_OPTIONS(object)->toolbox);
  jw_kit_free(JW_ROOM_OPTIONS(object)->kit);
  g_hash_table_unref(JW_ROOM_OPTIONS(object)->layers);
  g_object_unref(JW_ROOM_OPTIONS(object)->layout);
  G_OBJECT_CLASS(jw_room_options_parent_class)->finalize(object);
}

static void jw_room_options_class_init(JwRoomOptionsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_room_options_finalize;
  changed_signal = g_signal_new("changed", JW_TYPE_ROOM_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void jw_room_options_init(JwRoomOptions *self) {
  self->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}
