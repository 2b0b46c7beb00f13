#include "editor/ui/workspace.h"

#include "editor/project/assets.h"
#include "editor/project/room.h"

struct _JwWorkspace {
  GObject parent;
  JwDocument *document;
  int current[JW_ASSET_KIND_COUNT];
  JwAssetKind chosen_kind;
  int object;
};

G_DEFINE_FINAL_TYPE(JwWorkspace, jw_workspace, G_TYPE_OBJECT)

enum { CHANGED, OPENED, PICKED, REVEAL, HINT, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

/* An edit or an undo may take away what was chosen. */
static void announce(JwWorkspace *self) {
  const JwProject *project = jw_workspace_project(self);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    const GPtrArray *assets = project->assets[kind];
    if (!jw_project_asset(project, self->current[kind]))
      self->current[kind] = assets->len ? ((JwAsset *)assets->pdata[0])->id : JW_NO_ID;
  }
  if (self->current[self->chosen_kind] == JW_NO_ID)
    self->chosen_kind = JW_ASSET_ROOM;
  if (!jw_room_object(jw_project_room(project, self->current[JW_ASSET_ROOM]), self->object))
    self->object = JW_NO_ID;
  g_signal_emit(self, signals[CHANGED], 0);
}

void jw_workspace_open(JwWorkspace *self, JwDocument *document) {
  if (self->document)
    g_signal_handlers_disconnect_by_data(self->document, self);
  g_autoptr(JwDocument) previous = g_steal_pointer(&self->document);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  const JwProject *project = jw_document_project(document);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    self->current[kind] =
        project->assets[kind]->len ? ((JwAsset *)project->assets[kind]->pdata[0])->id : JW_NO_ID;
  self->current[JW_ASSET_ROOM] = jw_project_start(project)->room;
  self->chosen_kind = JW_ASSET_ROOM;
  self->object = JW_NO_ID;
  g_signal_emit(self, signals[OPENED], 0);
  announce(self);
  (void)previous; /* Views may point into it until they have heard of the change. */
}

JwWorkspace *jw_workspace_new(void) {
  JwWorkspace *self = g_object_new(JW_TYPE_WORKSPACE, NULL);
  g_autoptr(JwProject) project = jw_project_new_game();
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  jw_workspace_open(self, document);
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

int jw_workspace_current(JwWorkspace *self, JwAssetKind kind) {
  return self->current[kind];
}

int jw_workspace_chosen(JwWorkspace *self) {
  return self->current[self->chosen_kind];
}

int jw_workspace_object(JwWorkspace *self) {
  return self->object;
}

void jw_workspace_choose(JwWorkspace *self, int id) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self), id);
  if (!asset)
    return;
  self->chosen_kind = asset->kind;
  self->current[asset->kind] = id;
  self->object = JW_NO_ID;
  announce(self);
}

void jw_workspace_pick(JwWorkspace *self, int asset) {
  jw_workspace_choose(self, asset);
  g_signal_emit(self, signals[PICKED], 0, asset);
}

void jw_workspace_select_object(JwWorkspace *self, int id) {
  const JwPlacedObject *object =
      jw_room_object(jw_project_room(jw_workspace_project(self), self->current[JW_ASSET_ROOM]), id);
  self->object = id;
  if (object) {
    self->chosen_kind = JW_ASSET_TYPE;
    self->current[JW_ASSET_TYPE] = object->type;
  }
  announce(self);
}

void jw_workspace_reveal(JwWorkspace *self, const JwPlace *place) {
  JwPlace kept = *place; /* It may be a problem's, and those go stale. */
  if (!jw_project_asset(jw_workspace_project(self), kept.asset))
    return;
  jw_workspace_choose(self, kept.asset);
  if (self->chosen_kind == JW_ASSET_ROOM && kept.item != JW_NO_ID)
    jw_workspace_select_object(self, kept.item);
  g_signal_emit(self, signals[REVEAL], 0, &kept);
}

void jw_workspace_hint(JwWorkspace *self, const char *hint) {
  g_signal_emit(self, signals[HINT], 0, hint);
}

static void jw_workspace_finalize(GObject *object) {
  g_clear_object(&JW_WORKSPACE(object)->document);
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
  signals[HINT] = add_signal("hint", G_TYPE_STRING);
}

static void jw_workspace_init(JwWorkspace *self) {}
