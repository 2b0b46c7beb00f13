#include "editor/ui/room/layout/layout.h"

#include "editor/level/jump-trial.h"
#include "editor/level/paths.h"
#include "editor/project/tree.h"

/* In pixels of the widget. */
enum { LEAST_DRAG = 4, DOT_REACH = 6 };

G_DEFINE_FINAL_TYPE(JwLayout, jw_layout, G_TYPE_OBJECT)

static guint changed_signal;

static void forget(JwLayout *self) {
  g_clear_pointer(&self->things, g_array_unref);
  g_clear_pointer(&self->selection, g_array_unref);
  self->is_arc_checked = false;
}

void jw_layout_announce(JwLayout *self) {
  forget(self);
  g_signal_emit(self, changed_signal, 0);
}

JwSnap *jw_layout_snap(JwLayout *self) {
  return jw_layout_is_in(self, JW_ASSET_SCREEN) ? &self->screen_snap : &self->room_snap;
}

double jw_stroke_snap_step(const JwStroke *stroke) {
  JwLayout *self = jw_stroke_layout(stroke);
  double step =
      jw_snap_step(*jw_layout_snap(self), jw_workspace_project(self->workspace)->tile_size);
  step = stroke->control ? fmin(step, 1) : step;
  return jw_layout_is_in(self, JW_ASSET_SCREEN) ? fmax(step, 1) : step;
}

bool jw_stroke_note_drag(const JwStroke *stroke, bool *is_drag) {
  *is_drag |=
      jw_distance(stroke->start.point, stroke->now.point) >= jw_stroke_reach(stroke, LEAST_DRAG);
  return *is_drag;
}

const GArray *jw_layout_things(JwLayout *self) {
  if (!self->things)
    self->things =
        jw_things_of(jw_workspace_project(self->workspace), jw_current_room(self->workspace),
                     jw_room_options_screen(self->options));
  return self->things;
}

static int leader_id(JwLayout *self) {
  int object = jw_workspace_object(self->workspace);
  return object != JW_NO_ID ? object : jw_workspace_part(self->workspace);
}

const JwThing *jw_layout_leader(JwLayout *self) {
  return leader_id(self) == JW_NO_ID ? NULL
                                     : jw_things_find(jw_layout_things(self), leader_id(self));
}

const GArray *jw_layout_selection(JwLayout *self) {
  if (self->selection)
    return self->selection;
  self->selection = jw_array_new(sizeof(JwThing), NULL);
  const JwThing *leader = jw_layout_leader(self);
  if (!leader || !g_hash_table_contains(self->selected, GINT_TO_POINTER(leader->id)))
    g_hash_table_remove_all(self->selected);
  if (!leader)
    return self->selection;
  g_hash_table_add(self->selected, GINT_TO_POINTER(leader->id));
  JW_EACH (const JwThing, thing, jw_layout_things(self))
    if (g_hash_table_contains(self->selected, GINT_TO_POINTER(thing->id)))
      g_array_append_vals(self->selection, thing, 1);
  return self->selection;
}

bool jw_layout_is_selected(JwLayout *self, int id) {
  jw_layout_selection(self);
  return g_hash_table_contains(self->selected, GINT_TO_POINTER(id));
}

static void lead_with(JwLayout *self, int id) {
  JwWorkspace *workspace = self->workspace;
  if (jw_room_object(jw_current_room(workspace), id)) {
    jw_workspace_select_object(workspace, id);
    return;
  }
  if (jw_workspace_chosen(workspace) != jw_workspace_painted(workspace))
    jw_workspace_choose(workspace, jw_workspace_painted(workspace));
  if (jw_workspace_part(workspace) != id)
    jw_workspace_select_part(workspace, id);
}

void jw_layout_select(JwLayout *self, const int *ids, guint count) {
  lead_with(self, count ? ids[count - 1] : JW_NO_ID);
  g_hash_table_remove_all(self->selected);
  for (guint i = 0; i < count; i++)
    g_hash_table_add(self->selected, GINT_TO_POINTER(ids[i]));
  g_clear_pointer(&self->selection, g_array_unref);
  g_signal_emit(self, changed_signal, 0);
}

void jw_layout_include(JwLayout *self, int id, bool is_in) {
  g_autoptr(GArray) ids = jw_array_new(sizeof(int), NULL);
  JW_EACH (const JwThing, thing, jw_layout_selection(self))
    if (thing->id != id)
      g_array_append_val(ids, thing->id);
  if (is_in)
    g_array_append_val(ids, id);
  jw_layout_select(self, (const int *)(void *)ids->data, ids->len);
}

const JwPart *jw_layout_path(JwLayout *self) {
  return leader_id(self) == JW_NO_ID
             ? NULL
             : jw_path_of(jw_current_room(self->workspace), leader_id(self));
}

JwRect jw_thing_grab_rect(const JwStroke *stroke, const JwThing *thing) {
  return jw_rect_grown(thing->rect, thing->rect.width > 0 ? 0 : jw_stroke_reach(stroke, DOT_REACH));
}

/* A faint path's points give way to everything else but a backdrop. */
const JwThing *jw_stroke_thing(const JwStroke *stroke) {
  JwLayout *self = jw_stroke_layout(stroke);
  const JwPart *path = jw_layout_path(self);
  const JwPlacedObject *placed = jw_stroke_object(stroke);
  const JwThing *front = NULL, *faint = NULL, *object = NULL;
  JW_EACH (const JwThing, thing, jw_layout_things(self))
    if (placed && thing->id == placed->id)
      object = thing;
    else if (thing->kind != JW_THING_OBJECT &&
             jw_rect_has(jw_thing_grab_rect(stroke, thing), stroke->now.point))
      *(thing->kind != JW_THING_POINT || (path && path->id == thing->path) ? &front : &faint) =
          thing;
  if (front)
    return front;
  bool is_backdrop =
      object && object->rect.width >= jw_workspace_project(stroke->workspace)->width / 2.0;
  return faint && (!object || is_backdrop) ? faint : object;
}

const JwJumpArc *jw_layout_arc(JwLayout *self) {
  if (self->is_arc_checked || jw_document_is_editing(jw_workspace_document(self->workspace)))
    return self->arc;
  self->is_arc_checked = true;
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwRoom *room = jw_current_room(self->workspace);
  g_autofree char *fingerprint = jw_jump_fingerprint(project, room);
  /* With no arc, the cause may have been an error anywhere. */
  if (self->arc ? g_strcmp0(fingerprint, self->arc_fingerprint) == 0 : project == self->arc_project)
    return self->arc;
  g_clear_pointer(&self->arc, jw_jump_arc_free);
  g_clear_pointer(&self->arc_project, jw_project_unref);
  jw_set_text(&self->arc_fingerprint, fingerprint);
  self->arc_project = jw_project_ref(project);
  self->arc = jw_jump_arc_new(project, room);
  return self->arc;
}

const char *jw_layout_name_of(JwLayout *self, const JwThing *thing) {
  const JwRoom *room = jw_current_room(self->workspace);
  if (thing->kind == JW_THING_OBJECT)
    return jw_room_object(room, thing->id)->name;
  JW_EACH_POINTER (const JwPart, child, room->asset.part->children)
    if (child->id == thing->id || child->id == thing->path)
      return child->name ? child->name : "";
  return "";
}

/* A tool that is of no use here must not stay in hand. */
static void on_picked(JwLayout *self) {
  const JwStroke *stroke = jw_layout_stroke(self);
  if (stroke->tool->traits & JW_PLACES_THINGS && !stroke->tool->is_offered(stroke))
    jw_room_options_set_tool(self->options, &jw_select_tool);
}

JwLayout *jw_layout_new(JwWorkspace *workspace, JwRoomOptions *options) {
  JwLayout *self = g_object_new(JW_TYPE_LAYOUT, NULL);
  self->workspace = workspace;
  self->options = options;
  JW_CONNECT(workspace, "changed", forget, self);
  JW_CONNECT(workspace, "opened", forget, self);
  JW_CONNECT(workspace, "picked", on_picked, self);
  return self;
}

static void jw_layout_finalize(GObject *object) {
  JwLayout *self = JW_LAYOUT(object);
  forget(self);
  g_hash_table_unref(self->selected);
  g_clear_pointer(&self->arc, jw_jump_arc_free);
  g_clear_pointer(&self->arc_project, jw_project_unref);
  g_free(self->arc_fingerprint);
  G_OBJECT_CLASS(jw_layout_parent_class)->finalize(object);
}

static void jw_layout_class_init(JwLayoutClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_layout_finalize;
  changed_signal = g_signal_new("changed", JW_TYPE_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void jw_layout_init(JwLayout *self) {
  self->selected = g_hash_table_new(NULL, NULL);
  self->screen_snap = JW_SNAP_HALF;
  self->shows_samples = true;
  self->playhead = -1;
}
