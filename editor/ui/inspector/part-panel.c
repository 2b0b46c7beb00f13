#include "editor/ui/inspector/part-panel.h"

#include "editor/project/rename.h"
#include "editor/ui/inspector/control.h"
#include "editor/ui/widgets/entry.h"

typedef struct {
  JwPanel panel;
  GtkWidget *entry;
} NameRow;

/* NULL once it has gone. Not every asset has a part. */
static const char *name_of(const NameRow *self) {
  const JwAsset *asset = jw_project_asset(jw_panel_project(self), self->panel.id);
  return asset ? asset->name : jw_project_locate(jw_panel_project(self), self->panel.id).name;
}

static char *apply_name(gpointer owner, const char *text, GtkWidget *entry) {
  NameRow *self = owner;
  return name_of(self) ? jw_workspace_rename(self->panel.workspace, self->panel.id, text) : NULL;
}

static void refresh_name(gpointer panel) {
  const char *name = name_of(panel);
  if (name)
    jw_entry_show(((NameRow *)panel)->entry, name);
}

GtkWidget *jw_name_row_new(JwWorkspace *workspace, int id) {
  NameRow *self = jw_panel_new(workspace, id, sizeof *self);
  self->entry = jw_entry_new(_("Name"), apply_name, self);
  g_object_set(self->entry, "width-chars", 14, "max-width-chars", 17, NULL);
  jw_append(self->panel.box, jw_row_new(_("Name"), NULL, self->entry, false));
  return jw_panel_follow(self, refresh_name);
}

typedef struct {
  JwPanel panel;
  const JwForm *form;
  guint first, at_first;
  const char *tucked, *leaves_out;
  GtkWidget *card, *more;
  GtkWidget *lead; /* The row that the settings come after, or NULL. */
  struct {
    GtkWidget *row, *control; /* NULL until it first shows. */
  } rows[];
} PartPanel;

/* Emptying an entry brings the default back. */
static char *apply(JwPanel *panel, gconstpointer subject, const char *text) {
  const JwSetting *setting = subject;
  if (!jw_project_part(jw_panel_project(panel), panel->id))
    return NULL;
  JwSettingKind kind = setting->shape.kind;
  bool resets = !*text && (kind == JW_SETTING_NUMBER || kind == JW_SETTING_WHOLE);
  return jw_workspace_commit_unless(
      panel->workspace, _(setting->label),
      jw_part_set(jw_project_edit_part(jw_panel_edit(panel), panel->id), setting->attribute,
                  resets ? NULL : text));
}

/* With no name, these mean the first that there is rather than none. */
static bool falls_back_on_first(const JwSetting *setting) {
  return setting->shape.kind == JW_SETTING_NAME &&
         (setting->shape.names == JW_NAMES_ANIMATION ||
          g_str_equal(setting->attribute, "start-screen"));
}

static void add_row(PartPanel *self, guint index, GtkWidget *after) {
  const JwSetting *setting = &self->form->settings[index];
  JwControlForm form = {setting->shape, setting->choices, ", ", apply, setting};
  form.unset = falls_back_on_first(setting) ? _("The first") : NULL;
  GtkWidget *control = jw_control_new(&self->panel, &form, _(setting->label), _(setting->help));
  GtkWidget *row = jw_row_new(_(setting->label), setting->unit ? _(setting->unit) : NULL, control,
                              jw_control_is_wide(&setting->shape));
  jw_row_explain(row, self->panel.workspace, _(setting->help));
  gtk_box_insert_child_after(GTK_BOX(self->card), row, after);
  self->rows[index].row = row;
  self->rows[index].control = control;
}

static void refresh(gpointer panel) {
  PartPanel *self = panel;
  const JwPart *part = jw_project_part(jw_panel_project(self), self->panel.id);
  if (!part)
    return;
  GtkWidget *last = self->lead;
  bool has_more = false;
  for (guint i = self->first; i < self->form->setting_count; i++) {
    const JwSetting *setting = &self->form->settings[i];
    bool applies = jw_part_applies(part, setting) &&
                   !(self->leaves_out && g_str_has_prefix(setting->attribute, self->leaves_out));
    bool is_early = i < self->first + self->at_first || part->texts[i];
    bool is_wanted = !self->at_first || (is_early && g_strcmp0(setting->attribute, self->tucked));
    if (!self->rows[i].row && applies && is_wanted)
      add_row(self, i, last);
    has_more |= applies && !self->rows[i].row;
    if (!self->rows[i].row)
      continue;
    last = self->rows[i].row;
    g_autofree char *text = jw_part_text(part, setting->attribute);
    jw_control_show(self->rows[i].control, text ? text : "");
    gtk_widget_set_visible(last, applies);
  }
  gtk_widget_set_visible(self->more, has_more);
  gtk_widget_set_visible(self->card, last || has_more);
}

static void show_more(PartPanel *self) {
  self->at_first = 0;
  refresh(self);
}

GtkWidget *jw_part_panel_new(JwWorkspace *workspace, int part, JwPartLayout layout) {
  const JwForm *form = jw_project_part(jw_workspace_project(workspace), part)->form;
  PartPanel *self =
      jw_panel_new(workspace, part, sizeof *self + form->setting_count * sizeof *self->rows);
  self->form = form;
  self->first = layout.from ? (guint)(jw_form_setting(form, layout.from) - form->settings) : 0;
  self->at_first = layout.at_first;
  self->leaves_out = layout.leaves_out;
  self->tucked = layout.tucked;
  self->card = jw_append(self->panel.box, jw_card_new());
  if (layout.has_name)
    jw_append(self->card, jw_name_row_new(workspace, part));
  if (form->has_data)
    jw_append(self->card, jw_file_row_new(workspace, part));
  self->lead = gtk_widget_get_last_child(self->card);
  self->more =
      jw_append(self->card, jw_button_new(_("More Settings"), G_CALLBACK(show_more), self));
  gtk_widget_set_css_classes(self->more, (const char *[]){"flat", "more", NULL});
  for (const JwForm *const *child = form->children; child && *child; child++)
    jw_append(self->panel.box, jw_child_list_new(workspace, part, *child));
  return jw_panel_follow(self, refresh);
}
