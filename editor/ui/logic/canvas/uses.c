/* Finding where else the things that a node names are used. */
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/logic/pick-list.h"
#include "editor/ui/window/find-panel.h"
#include "nodes/compiler/reuse/ports.h"

static void add_name(GArray *subjects, const JwProject *project, JwNames kind, const char *name) {
  const JwAsset *asset = kind == JW_NAMES_OWNER ? jw_project_find_owner(project, name) : NULL;
  for (JwAssetKind each = 0; each < JW_ASSET_KIND_COUNT && !asset; each++)
    if (jw_asset_form(each)->names == kind)
      asset = jw_project_find(project, each, name);
  JwSought subject = {asset ? JW_SOUGHT_ASSET : (int)kind, asset ? asset->id : JW_NO_ID,
                      g_intern_string(name)};
  g_array_append_val(subjects, subject);
}

static void add_variable(GArray *subjects, int viewer, const char *name) {
  g_array_append_vals(subjects, &(JwSought){JW_SOUGHT_VARIABLE, viewer, g_intern_string(name)}, 1);
}

/* JwSought, for the one selected node. */
static GArray *subjects_of(JwCanvas *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwTypes *types = jw_canvas_scene(self)->types;
  GArray *subjects = jw_array_new(sizeof(JwSought), NULL);
  int index = jw_canvas_sole_node(self);
  const JwNode *node = index < 0 ? NULL : jw_canvas_node(self, index);
  for (int i = 0; node && i < jw_type_field_count(node->type); i++) {
    JwField field = jw_types_field(types, index, i);
    const char *text = jw_node_get(node, field.name);
    const char *owner = field.owner_field ? jw_node_get(node, field.owner_field) : NULL;
    const JwAsset *home = owner ? jw_project_find_owner(project, owner) : NULL;
    if (i && jw_node_is_named(node, "formula") && jw_types_find_variable(types, field.label))
      add_variable(subjects, self->asset, field.label);
    else if (text && field.kind == JW_FIELD_VARIABLE)
      add_variable(subjects, home ? home->id : self->asset, text);
    else if (text && field.names && !(field.type & JW_LIST_OF))
      add_name(subjects, project, field.names, text);
  }
  return subjects;
}

bool jw_canvas_can_find_uses(JwCanvas *self) {
  g_autoptr(GArray) subjects = subjects_of(self);
  return subjects->len > 0;
}

static void on_picked(gpointer canvas, int index, const char *unused) {
  g_autoptr(GArray) subjects = subjects_of(canvas);
  if (index < (int)subjects->len)
    jw_find_uses(canvas, g_array_index(subjects, JwSought, index));
}

void jw_canvas_find_uses(JwCanvas *self) {
  g_autoptr(GArray) subjects = subjects_of(self);
  if (!subjects->len) {
    jw_toast(self, _("Select one node that names something, such as a variable or a message."));
  } else if (subjects->len == 1) {
    on_picked(self, 0, NULL);
  } else {
    GtkWidget *list = jw_pick_list_new(on_picked, self);
    JW_EACH (const JwSought, subject, subjects) {
      g_autofree char *label = g_strdup_printf(_("Uses of “%s”"), subject->name);
      jw_pick_list_add(list, label, NULL, false);
    }
    jw_canvas_popup(self, list, jw_canvas_scene(self)->nodes[jw_canvas_sole_node(self)].rect);
  }
}
