#include "editor/project/behaviours.h"
#include "editor/project/names.h"
#include "editor/ui/inspector/control.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/pixels/bench.h"
#include "editor/ui/room/inspector/pages.h"

GtkWidget *jw_edit_logic_button_new(const char *label) {
  return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", "room.edit-logic", NULL);
}

/* A behaviour or a subgraph, which is all logic. */
typedef struct {
  JwPanel panel;
  GtkWidget *help, *needs, *users;
} SharedLogic;

static char *apply_help(JwPanel *panel, gconstpointer unused, const char *text) {
  if (!jw_project_asset(jw_panel_project(panel), panel->id))
    return NULL;
  g_autofree char *help = jw_name_clean(text);
  jw_set_text(&jw_project_edit_asset(jw_panel_edit(panel), panel->id)->help, *help ? help : NULL);
  jw_workspace_commit(panel->workspace, _("Change Help"));
  return NULL;
}

static char *apply_needs(JwPanel *panel, gconstpointer unused, const char *text) {
  if (!jw_project_asset(jw_panel_project(panel), panel->id))
    return NULL;
  return jw_workspace_commit_unless(
      panel->workspace, _("Change Needs"),
      jw_behaviour_set_needs(jw_project_edit_asset(jw_panel_edit(panel), panel->id), text));
}

static void add_needs(SharedLogic *self, GtkWidget *card) {
  const char *help = _("Behaviours that are attached with it, and whose variables it can use.");
  JwControlForm form = {JW_SOME_NAMES(BEHAVIOUR), NULL, ", ", apply_needs};
  self->needs = jw_control_new(&self->panel, &form, _("Needs"), help);
  jw_row_explain(jw_append(card, jw_row_new(_("Needs"), NULL, self->needs, false)),
                 self->panel.workspace, help);
}

static char *describe_users(const JwProject *project, const JwAsset *asset) {
  if (asset->kind == JW_ASSET_SUBGRAPH)
    return g_strdup(_("Its Flow In, Flow Out, Input and Output nodes become the ports of one node, "
                      "which any other logic can use."));
  g_autoptr(GString) users = g_string_new(NULL);
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE])
    if (jw_type_use(type, asset->name))
      g_string_append_printf(users, "%s%s", users->len ? ", " : "", type->asset.name);
  return users->len ? g_strdup_printf(_("Attached to %s."), users->str)
                    : g_strdup(_("Attached to nothing yet. Choose an object on the left, and press "
                                 "+ beside its Behaviours."));
}

static void refresh_shared_logic(gpointer panel) {
  SharedLogic *self = panel;
  const JwAsset *asset = jw_project_asset(jw_panel_project(self), self->panel.id);
  if (!asset)
    return;
  g_autofree char *users = describe_users(jw_panel_project(self), asset);
  jw_control_show(self->help, asset->help ? asset->help : "");
  g_autofree char *needs = jw_behaviour_needs_text(asset);
  if (self->needs)
    jw_control_show(self->needs, needs);
  jw_note_show(self->users, users);
}

static GtkWidget *shared_logic_new(JwWorkspace *workspace, int asset) {
  SharedLogic *self = jw_panel_new(workspace, asset, sizeof *self);
  GtkWidget *card = jw_append(self->panel.box, jw_card_new());
  jw_append(card, jw_name_row_new(workspace, asset));
  self->help = jw_control_new(&self->panel, &(JwControlForm){JW_A_TEXT, .apply = apply_help},
                              _("What it does"), NULL);
  jw_append(card, jw_row_new(_("What it does"), NULL, self->help, true));
  if (jw_project_asset(jw_panel_project(self), asset)->kind == JW_ASSET_BEHAVIOUR)
    add_needs(self, card);
  gtk_widget_add_css_class(jw_append(self->panel.box, jw_edit_logic_button_new(_("Edit Logic"))),
                           "suggested-action");
  self->users = jw_append(self->panel.box, jw_note_new(""));
  return jw_panel_follow(self, refresh_shared_logic);
}

GtkWidget *jw_asset_page_new(JwWorkspace *workspace, int id) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(workspace), id);
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  jw_append(page, jw_title_new(_(jw_asset_form(asset->kind)->label)));
  if (asset->kind == JW_ASSET_GAME) {
    jw_append(page, jw_edit_logic_button_new(_("Edit Logic and Variables")));
    jw_append(page, jw_note_new(_("The game’s own logic always runs. Any logic can use its "
                                  "variables, so a score or lives belong there.")));
    jw_append(page, jw_bench_panel_new(workspace, id));
    jw_append(page, jw_game_settings_new(workspace));
  } else if (!asset->part) {
    jw_append(page, shared_logic_new(workspace, id));
  } else if (asset->kind == JW_ASSET_SOUND) {
    jw_append(page, jw_sound_page_new(workspace, id));
    GtkWidget *ready = jw_append(page, gtk_button_new_with_label(_("Ready-Made Sounds…")));
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(ready), "win.starter-set::sounds");
  } else if (asset->part->form->has_picture) {
    jw_append(page, jw_look_fields_new(workspace, id));
    jw_append(page, jw_part_panel_new(workspace, id, (JwPartLayout){0}));
  } else {
    jw_append(page, jw_note_new(_(asset->part->form->help)));
    jw_append(page, jw_part_panel_new(workspace, id, (JwPartLayout){.has_name = true}));
    jw_append(page, jw_note_new(_("Give it a key. Then choose it in a Button Pressed node, in any "
                                  "logic.")));
  }
  return page;
}
