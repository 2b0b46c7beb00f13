#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/ui/inspector/fold-list.h"
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/inspector/picker.h"

typedef struct {
  JwPanel panel;
  GtkWidget *help, *edit;
} UsePanel;

/* NULL if the use has gone, or names no behaviour. */
static const JwAsset *behaviour_of(const UsePanel *self) {
  const JwAttachment *use = jw_project_use(jw_panel_project(self), self->panel.id, NULL);
  return use ? jw_project_find(jw_panel_project(self), JW_ASSET_BEHAVIOUR, use->behaviour) : NULL;
}

static void on_edit_clicked(UsePanel *self) {
  if (behaviour_of(self))
    jw_workspace_open_logic(self->panel.workspace, behaviour_of(self)->id);
}

static void refresh_use(gpointer panel) {
  UsePanel *self = panel;
  const JwAsset *behaviour = behaviour_of(self);
  jw_note_show(self->help, behaviour ? behaviour->help
                                     : _("The game has no behaviour of this name. Add one, or "
                                         "delete this."));
  gtk_widget_set_visible(self->edit, behaviour != NULL);
}

static GtkWidget *details_new(JwWorkspace *workspace, int use) {
  UsePanel *self = jw_panel_new(workspace, use, sizeof *self);
  self->help = jw_append(self->panel.box, jw_note_new(""));
  jw_append(self->panel.box,
            jw_unframed(jw_value_list_new(workspace, use, NULL,
                                          _("It has no fields. Make a variable of it a field in "
                                            "its logic, and it can be set here."))));
  self->edit = jw_append(self->panel.box,
                         jw_button_new(_("Edit Behaviour"), G_CALLBACK(on_edit_clicked), self));
  return jw_panel_follow(self, refresh_use);
}

static const JwObjectType *type_of(const JwFoldList *self) {
  return jw_project_type(jw_panel_project(self), self->panel.id);
}

static void list(const JwFoldList *self, GArray *folds) {
  if (type_of(self))
    JW_EACH (const JwAttachment, use, type_of(self)->uses)
      g_array_append_vals(folds, &(JwFold){use->id, g_strdup(use->behaviour)}, 1);
}

static char *remove_use(JwProject *project, int id) {
  jw_project_remove_use(project, id);
  return NULL;
}

static char *offer(gpointer owner, GtkWidget *list) {
  const JwFoldList *self = owner;
  JW_EACH_POINTER (const JwAsset, behaviour, jw_panel_project(self)->assets[JW_ASSET_BEHAVIOUR])
    if (type_of(self) && !jw_type_use(type_of(self), behaviour->name))
      jw_pick_list_add(list, behaviour->name, behaviour->name, false);
  jw_pick_list_add(list, _("A New Behaviour"), NULL, false);
  return NULL;
}

static void attach(gpointer owner, int index, const char *name) {
  JwFoldList *self = owner;
  if (!type_of(self))
    return;
  JwProject *project = jw_panel_edit(self);
  if (!name)
    name = jw_project_asset(project, jw_project_add_asset(project, JW_ASSET_BEHAVIOUR))->name;
  char *refusal = jw_workspace_commit_unless(self->panel.workspace, _("Attach Behaviour"),
                                             jw_project_add_use(project, self->panel.id, name));
  if (jw_toast_refusal(self->panel.box, refusal))
    return;
  const GArray *all = type_of(self)->uses;
  jw_workspace_select_part(self->panel.workspace,
                           g_array_index(all, JwAttachment, all->len - 1).id);
}

GtkWidget *jw_behaviour_list_new(JwWorkspace *workspace, int type) {
  static const JwFoldKind kind = {list, details_new, remove_use, jw_project_move_use};
  JwFoldList *self = jw_fold_list_new(
      workspace, type, &kind, _("Behaviour"), _("Behaviours"),
      _("Logic that several types share. They run in this order, before the type’s own."));
  jw_append(self->heading,
            jw_picker_new(jw_icon_button_new("list-add-symbolic", _("Attach Behaviour")), offer,
                          attach, self));
  return jw_fold_list_follow(self);
}
