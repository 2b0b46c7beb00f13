#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/library.h"
#include "editor/project/translate.h"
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
  self->edit = jw_append(self->panel.box,
                         jw_button_new(_("Open Behaviour"), G_CALLBACK(on_edit_clicked), self));
  gtk_widget_set_tooltip_text(self->edit, _("See How It Works, and Change It for This Game"));
  jw_append(self->panel.box,
            jw_unframed(jw_value_list_new(workspace, use, NULL,
                                          _("It has no fields. Make a variable of it a field in "
                                            "its logic, and it can be set here."))));
  return jw_panel_follow(self, refresh_use);
}

static const JwObjectType *type_of(const JwFoldList *self) {
  return jw_project_type(jw_panel_project(self), self->panel.id);
}

static void list(const JwFoldList *self, GArray *folds) {
  if (type_of(self))
    JW_EACH (const JwAttachment, use, type_of(self)->uses)
      g_array_append_vals(
          folds, &(JwFold){use->id, g_strdup(jw_name_words(JW_NAMES_BEHAVIOUR, use->behaviour))},
          1);
}

static char *remove_use(JwProject *project, int id) {
  const JwObjectType *type = NULL;
  const JwAttachment *use = jw_project_use(project, id, &type);
  const char *needy = jw_type_needs(project, type, use->behaviour);
  if (needy)
    return g_strdup_printf(_("“%s” needs “%s”. Delete that from this list first."), needy,
                           use->behaviour);
  jw_project_remove_use(project, id);
  return NULL;
}

/* The heading waits for the first row that it has. */
static void offer_one(const JwFoldList *self, GtkWidget *list, const char **heading,
                      const char *name, const char *help) {
  if (!type_of(self) || jw_type_use(type_of(self), name))
    return;
  if (*heading)
    jw_pick_list_add_heading(list, g_steal_pointer(heading));
  jw_pick_list_add(list, jw_name_words(JW_NAMES_BEHAVIOUR, name), name, false);
  jw_pick_list_explain(list, help);
}

static char *offer(gpointer owner, GtkWidget *list) {
  const JwProject *project = jw_panel_project(owner);
  const char *heading = _("In This Game"), *group = NULL;
  JW_EACH_POINTER (const JwAsset, behaviour, project->assets[JW_ASSET_BEHAVIOUR])
    offer_one(owner, list, &heading, behaviour->name, behaviour->help);
  g_autoptr(GArray) entries = jw_library_list();
  JW_EACH (const JwLibraryEntry, entry, entries) {
    if (g_strcmp0(group, entry->group) != 0)
      heading = _(group = entry->group);
    if (!jw_project_find(project, JW_ASSET_BEHAVIOUR, entry->name))
      offer_one(owner, list, &heading, entry->name, entry->help);
  }
  jw_pick_list_add_heading(list, _("Your Own"));
  jw_pick_list_add(list, _("A New Behaviour"), NULL, false);
  jw_pick_list_explain(list, _("Starts empty, for you to wire."));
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
      _("Press + for ready-made logic, such as Platformer, which runs and jumps."));
  jw_append(self->heading,
            jw_picker_new(jw_icon_button_new("list-add-symbolic", _("Attach Behaviour")), offer,
                          attach, self));
  return jw_fold_list_follow(self);
}
