#include "editor/ui/workspace.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/play-throughs/play-through.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "editor/ui/preview/playback/playback.h"

/* It is chosen as if it were one more kind of asset. */
enum { MAP = JW_ASSET_KIND_COUNT };

struct _JwWorkspace {
  GObject parent;
  JwDocument *document;
  JwPlayback *playback;
  int current[MAP + 1];
  int chosen_kind, painted_kind;
  int logic, object, part;
  JwBench bench;
  int bench_kind;
};

G_DEFINE_FINAL_TYPE(JwWorkspace, jw_workspace, G_TYPE_OBJECT)

enum { CHANGED, OPENED, PICKED, REVEAL, LOGIC, PREVIEW, HINT, WHY, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

/* An edit or an undo may take away what was chosen. */
static void mend_choices(JwWorkspace *self) {
  const JwProject *project = jw_workspace_project(self);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    const GPtrArray *assets = project->assets[kind];
    if (!jw_project_asset(project, self->current[kind]))
      self->current[kind] = assets->len ? ((JwAsset *)assets->pdata[0])->id : JW_NO_ID;
  }
  self->current[MAP] = project->map->id;
  if (self->current[self->painted_kind] == JW_NO_ID)
    self->painted_kind = JW_ASSET_ROOM;
  if (self->current[self->chosen_kind] == JW_NO_ID)
    self->chosen_kind = self->painted_kind;
  if (self->chosen_kind != self->bench_kind || self->object != JW_NO_ID)
    self->bench = JW_BENCH_NONE;
  if (!jw_project_asset(project, self->logic))
    self->logic = self->current[JW_ASSET_TYPE];
  if (!jw_room_object(jw_project_room(project, self->current[JW_ASSET_ROOM]), self->object))
    self->object = JW_NO_ID;
}

static void announce(JwWorkspace *self) {
  mend_choices(self);
  g_signal_emit(self, signals[CHANGED], 0);
}

void jw_workspace_open(JwWorkspace *self, JwDocument *document) {
  if (self->document)
    g_signal_handlers_disconnect_by_data(self->document, self);
  g_autoptr(JwDocument) previous = g_steal_pointer(&self->document);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    self->current[kind] = JW_NO_ID;
  self->current[JW_ASSET_ROOM] = jw_project_start(jw_document_project(document))->room;
  self->chosen_kind = self->painted_kind = JW_ASSET_ROOM;
  self->logic = self->object = self->part = JW_NO_ID;
  mend_choices(self);
  g_signal_emit(self, signals[OPENED], 0);
  jw_playback_close(self->playback);
  jw_playback_set_paused(self->playback, false);
  announce(self);
  (void)previous; /* Views may point into it until they have heard of the change. */
}

void jw_workspace_open_new(JwWorkspace *self, const char *title) {
  g_autoptr(JwProject) project = jw_project_new_game();
  jw_project_renew_save_name(project);
  if (title)
    jw_set_text(&project->title, title);
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  jw_workspace_open(self, document);
}

JwWorkspace *jw_workspace_new(void) {
  JwWorkspace *self = g_object_new(JW_TYPE_WORKSPACE, NULL);
  jw_workspace_open_new(self, NULL);
  return self;
}

JwDocument *jw_workspace_document(JwWorkspace *self) {
  return self->document;
}

const JwProject *jw_workspace_project(JwWorkspace *self) {
  return jw_document_project(self->document);
}

JwProject *jw_workspace_edit(JwWorkspace *self) {
  return jw_document_edit(self->document);
}

void jw_workspace_commit(JwWorkspace *self, const char *label) {
  jw_document_commit(self->document, label);
}

char *jw_workspace_commit_unless(JwWorkspace *self, const char *label, char *refusal) {
  if (refusal)
    jw_document_cancel(self->document);
  else
    jw_document_commit(self->document, label);
  return refusal;
}

char *jw_workspace_rename(JwWorkspace *self, int id, const char *name) {
  return jw_workspace_commit_unless(self, _("Rename"),
                                    jw_project_rename(jw_workspace_edit(self), id, name));
}

int jw_workspace_current(JwWorkspace *self, JwAssetKind kind) {
  return self->current[kind];
}

int jw_workspace_chosen(JwWorkspace *self) {
  return self->current[self->chosen_kind];
}

int jw_workspace_painted(JwWorkspace *self) {
  return self->current[self->painted_kind];
}

int jw_workspace_logic(JwWorkspace *self) {
  return self->logic;
}

int jw_workspace_object(JwWorkspace *self) {
  return self->object;
}

int jw_workspace_part(JwWorkspace *self) {
  return self->part;
}

/* False if there is no such thing. */
static bool choose(JwWorkspace *self, int id, bool shows_any_logic) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self), id);
  if (!asset && id != self->current[MAP])
    return false;
  self->chosen_kind = asset ? (int)asset->kind : MAP;
  self->current[self->chosen_kind] = id;
  self->object = self->part = JW_NO_ID;
  if (!asset)
    return true;
  bool has_cells = jw_asset_form(asset->kind)->has_cells;
  if (has_cells || asset->kind == JW_ASSET_TYPE)
    self->painted_kind = has_cells ? (int)asset->kind : JW_ASSET_ROOM;
  if (asset->logic && (shows_any_logic || !has_cells))
    self->logic = id;
  return true;
}

void jw_workspace_choose(JwWorkspace *self, int id) {
  if (choose(self, id, false))
    announce(self);
}

void jw_workspace_pick(JwWorkspace *self, int asset) {
  if (choose(self, asset, true))
    announce(self);
  g_signal_emit(self, signals[PICKED], 0, asset);
}

void jw_workspace_use(JwWorkspace *self, int id) {
  self->current[jw_project_asset(jw_workspace_project(self), id)->kind] = id;
  announce(self);
}

void jw_workspace_select_object(JwWorkspace *self, int id) {
  const JwPlacedObject *object =
      jw_room_object(jw_project_room(jw_workspace_project(self), self->current[JW_ASSET_ROOM]), id);
  if (object)
    choose(self, object->type, true);
  self->object = id;
  announce(self);
}

void jw_workspace_select_part(JwWorkspace *self, int id) {
  self->part = id;
  announce(self);
}

bool jw_workspace_is_in_logic(JwWorkspace *self, const JwPlace *place) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self), place->asset);
  return asset && asset->logic && !place->part;
}

void jw_workspace_reveal(JwWorkspace *self, const JwPlace *place) {
  JwPlace kept = *place; /* It may be a problem's, and those go stale. */
  if (jw_play_through_at(jw_workspace_project(self), &kept)) {
    jw_workspace_open_preview(self);
    g_signal_emit(self, signals[REVEAL], 0, &kept);
    return;
  }
  bool is_on_map = kept.part && kept.asset == JW_NO_ID;
  if (!choose(self, is_on_map ? self->current[MAP] : kept.asset,
              jw_workspace_is_in_logic(self, &kept)))
    return;
  if (jw_project_locate(jw_workspace_project(self), kept.part).object)
    jw_workspace_select_object(self, kept.part);
  else
    jw_workspace_select_part(self, kept.part ? kept.part : JW_NO_ID);
  /* A tab is made when it is first turned to, and only then can it hear. */
  if (jw_workspace_is_in_logic(self, &kept))
    g_signal_emit(self, signals[LOGIC], 0);
  g_signal_emit(self, signals[REVEAL], 0, &kept);
}

void jw_workspace_open_logic(JwWorkspace *self, int asset) {
  if (!choose(self, asset, true))
    return;
  announce(self);
  g_signal_emit(self, signals[LOGIC], 0);
}

JwPlayback *jw_workspace_playback(JwWorkspace *self) {
  return self->playback;
}

void jw_workspace_open_preview(JwWorkspace *self) {
  g_signal_emit(self, signals[PREVIEW], 0);
}

JwBench jw_workspace_bench(JwWorkspace *self) {
  return self->bench;
}

void jw_workspace_set_bench(JwWorkspace *self, JwBench bench) {
  self->bench = bench;
  self->bench_kind = self->chosen_kind;
  self->object = JW_NO_ID;
  announce(self);
}

void jw_workspace_ask_why(JwWorkspace *self, const struct JwQuestion *question) {
  g_signal_emit(self, signals[WHY], 0, question);
}

void jw_workspace_hint(JwWorkspace *self, const char *hint) {
  g_signal_emit(self, signals[HINT], 0, hint);
}

static void jw_workspace_finalize(GObject *object) {
  g_clear_object(&JW_WORKSPACE(object)->document);
  g_clear_object(&JW_WORKSPACE(object)->playback);
  G_OBJECT_CLASS(jw_workspace_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType argument) {
  return g_signal_new(name, JW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      argument != G_TYPE_NONE, argument);
}

static void jw_workspace_class_init(JwWorkspaceClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_workspace_finalize;
  signals[CHANGED] = add_signal("changed", G_TYPE_NONE);
  signals[OPENED] = add_signal("opened", G_TYPE_NONE);
  signals[PICKED] = add_signal("picked", G_TYPE_INT);
  signals[REVEAL] = add_signal("reveal", G_TYPE_POINTER);
  signals[LOGIC] = add_signal("logic", G_TYPE_NONE);
  signals[PREVIEW] = add_signal("preview", G_TYPE_NONE);
  signals[WHY] = add_signal("why", G_TYPE_POINTER);
  signals[HINT] = add_signal("hint", G_TYPE_STRING);
}

static void jw_workspace_init(JwWorkspace *self) {
  self->playback = jw_playback_new();
}
