#include "editor/ui/preview/inspect/breakpoint-list.h"

#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/preview/inspect/inspection.h"

typedef struct {
  JwPanel panel;
  GtkWidget *button;
} List;

static JwInspection *inspection_of(const List *self) {
  return jw_inspection_of(jw_workspace_playback(self->panel.workspace));
}

/* Those whose nodes are in the game just now. */
static GPtrArray *list_present(const List *self) {
  GPtrArray *present = g_ptr_array_new();
  JW_EACH (JwBreakpoint, breakpoint, jw_inspection_breakpoints(inspection_of(self)))
    if (jw_breakpoint_node(breakpoint, jw_panel_project(self)))
      g_ptr_array_add(present, breakpoint);
  return present;
}

static void refresh(gpointer panel) {
  List *self = panel;
  g_autoptr(GPtrArray) present = list_present(self);
  g_autofree char *label =
      g_strdup_printf(ngettext("%u Pause Point", "%u Pause Points", present->len), present->len);
  gtk_button_set_label(GTK_BUTTON(self->button), label);
  gtk_widget_set_visible(self->panel.box, present->len > 0);
}

static char *offer(gpointer owner, GtkWidget *list) {
  const JwProject *project = jw_panel_project(owner);
  g_autoptr(GPtrArray) present = list_present(owner);
  JW_EACH_POINTER (const JwBreakpoint, breakpoint, present) {
    const JwAsset *asset = jw_project_asset(project, breakpoint->asset);
    const char *node = jw_node_label(jw_breakpoint_node(breakpoint, project));
    g_autofree char *label = g_strdup_printf(
        _("%s: %s"), asset->kind == JW_ASSET_GAME ? _("The Game") : asset->name, node);
    g_autofree char *condition =
        breakpoint->text ? g_strdup_printf(_("Only if %s"), breakpoint->text) : NULL;
    jw_pick_list_add(list, label, NULL, false);
    jw_pick_list_explain(list, condition);
  }
  jw_pick_list_add(list, _("Remove All Pause Points"), "all", false);
  return NULL;
}

static void remove_all(GtkWidget *box) {
  JwInspection *inspection = inspection_of(jw_panel_of(box));
  g_array_set_size(jw_inspection_breakpoints(inspection), 0);
  jw_inspection_note_breakpoints(inspection);
}

static void on_picked(gpointer owner, int index, const char *value) {
  List *self = owner;
  g_autoptr(GPtrArray) present = list_present(self);
  if (value) {
    remove_all(self->panel.box);
  } else if (index < (int)present->len) {
    const JwBreakpoint *breakpoint = present->pdata[index];
    JwPlace place = jw_place(0, breakpoint->asset, breakpoint->node);
    jw_workspace_open_logic(self->panel.workspace, place.asset);
    jw_workspace_reveal(self->panel.workspace, &place);
  }
}

static void on_breakpoints(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

GtkWidget *jw_breakpoint_list_new(JwWorkspace *workspace) {
  List *self = jw_panel_new(workspace, JW_NO_ID, sizeof *self);
  GtkWidget *box = self->panel.box;
  g_object_set(box, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(box, "floating-buttons");
  gtk_widget_add_css_class(box, "logic-buttons");
  self->button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text",
                              _("The Nodes That Preview Pauses At"), NULL);
  jw_append(box, jw_picker_new(self->button, offer, on_picked, self));
  JW_CONNECT(inspection_of(self), "breakpoints", on_breakpoints, box);
  JW_CONNECT(workspace, "opened", remove_all, box);
  return jw_panel_follow(self, refresh);
}
