/* A part's children of one kind: a room's markers, a sprite's animations, a tune's tracks. */
#include "editor/level/place.h"
#include "editor/ui/inspector/fold-list.h"
#include "editor/ui/inspector/part-panel.h"

static const JwForm *form_of(const JwFoldList *self) {
  return self->subject;
}

static const JwPart *parent_of(const JwFoldList *self) {
  return jw_project_part(jw_panel_project(self), self->panel.id);
}

/* A word that tells one child from another: what its first setting is, or where it is. */
static char *summary_of(const JwPart *part) {
  const JwSetting *first = part->form->settings;
  if (!part->form->setting_count)
    return NULL;
  if (first->shape.kind == JW_SETTING_CHOICE)
    return g_strdup(_(first->choices[jw_part_word(part, first->attribute)].label));
  if (!jw_part_has_place(part))
    return g_strdup(part->texts[0]);
  JwPoint place = jw_part_place(part);
  return g_strdup_printf("%.0f, %.0f", place.x, place.y);
}

static void list(const JwFoldList *self, GArray *folds) {
  const JwPart *parent = parent_of(self);
  if (!parent)
    return;
  JW_EACH_POINTER (const JwPart, child, parent->children) {
    if (child->form != form_of(self))
      continue;
    JwFold fold = {child->id,
                   child->form->names && child->name
                       ? g_strdup(child->name)
                       : g_strdup_printf("%s %u", _(child->form->label), folds->len + 1),
                   summary_of(child)};
    g_array_append_val(folds, fold);
  }
}

static GtkWidget *details_new(JwWorkspace *workspace, int id) {
  const JwForm *form = jw_project_part(jw_workspace_project(workspace), id)->form;
  return jw_unframed(
      jw_part_panel_new(workspace, id, (JwPartLayout){form->names != JW_NAMES_NOTHING}));
}

static char *remove_child(JwProject *project, int id) {
  jw_project_remove_part(project, id);
  return NULL;
}

/* Clear of the one before, so that both can be seen and dragged. */
static JwPoint free_place(const JwProject *project, const JwPart *parent, const JwPart *added) {
  double step = 2 * project->tile_size;
  JwPoint place = {step, step};
  JW_EACH_POINTER (const JwPart, child, parent->children)
    if (child != added && child->form == added->form)
      place = (JwPoint){jw_part_place(child).x, jw_part_place(child).y + step};
  if (place.y + step > project->height && added->form->kind == JW_PART_INSTRUMENT)
    place = (JwPoint){(int)(place.x + 2 * step) % project->width, step};
  return place;
}

static void on_add_clicked(JwFoldList *self) {
  if (!parent_of(self))
    return;
  JwProject *project = jw_panel_edit(self);
  int id = jw_project_add_part(project, self->panel.id, form_of(self)->kind);
  JwPart *added = jw_project_edit_part(project, id);
  if (jw_part_has_place(added))
    jw_part_set_place(added, free_place(project, parent_of(self), added));
  jw_workspace_commit(self->panel.workspace, _("Add"));
  jw_workspace_select_part(self->panel.workspace, id);
}

GtkWidget *jw_child_list_new(JwWorkspace *workspace, int parent, const JwForm *form) {
  static const JwFoldKind kind = {list, details_new, remove_child, jw_project_move_part,
                                  jw_project_duplicate_part};
  g_autofree char *advice = g_strdup_printf(_("%s Press + to add one."), _(form->help));
  JwFoldList *self = jw_fold_list_new(workspace, parent, &kind, _(form->label), _(form->plural),
                                      g_intern_string(advice));
  self->subject = form;
  g_autofree char *add = g_strdup_printf(_("Add %s"), _(form->label));
  g_signal_connect_swapped(jw_append(self->heading, jw_icon_button_new("list-add-symbolic", add)),
                           "clicked", G_CALLBACK(on_add_clicked), self);
  return jw_fold_list_follow(self);
}
