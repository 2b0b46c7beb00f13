#include "editor/ui/import/importing.h"

#include "editor/ui/import/report-view.h"

static void on_chosen(gpointer window, const char *path) {
  if (!path)
    return;
  JwWorkspace *workspace = jw_window_workspace(window);
  g_autoptr(JwImportReport) report = jw_import_report_new();
  g_autoptr(GPtrArray) refusals = g_ptr_array_new_with_free_func(g_free);
  char *refusal = jw_import_file(jw_workspace_edit(workspace), path, report);
  if (jw_workspace_commit_unless(workspace, _("Import"), refusal)) {
    g_ptr_array_add(refusals, refusal);
    g_ptr_array_set_size(report->done, 0);
    g_ptr_array_set_size(report->notes, 0);
  } else if (report->shown != JW_NO_ID) {
    jw_workspace_pick(workspace, report->shown);
  }
  jw_import_report_present(window, report, refusals);
}

static void activate_import(GSimpleAction *action, GVariant *unused, gpointer window) {
  jw_window_settle(window);
  g_autofree char *suffixes = jw_import_suffixes();
  jw_choose_file(window, &(JwFileChoice){_("Import"), _("Pictures, Sounds and Maps"), suffixes},
                 on_chosen);
}

void jw_importing_install(JwWindow *window) {
  static const GActionEntry actions[] = {{"import", activate_import}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
