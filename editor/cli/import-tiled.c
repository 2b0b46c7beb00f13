#include <glib/gi18n.h>

#include "editor/cli/verbs.h"
#include "editor/import/tiled/tiled.h"
#include "editor/project/assets.h"
#include "editor/project/files.h"
#include "editor/project/writer.h"

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The game to write"), "FILE"},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path)
    return JW_EXIT_USAGE;
  if (!output)
    return jw_verb_misused(verb, _("Say where the game goes, such as -o level.jumpwire."));
  if (jw_file_is_same(path, output))
    return jw_verb_misused(verb, _("Writing to “%s” would replace the map. Choose another name."),
                           output);

  g_autoptr(JwProject) project = jw_project_new_game();
  g_autoptr(JwImportReport) report = jw_import_report_new();
  g_autofree char *refusal = jw_import_tiled(project, path, report);
  if (refusal)
    return jw_print_fault(path, refusal);
  jw_set_text(&project->title, jw_project_asset(project, report->shown)->name);
  g_autoptr(GError) error = NULL;
  if (!jw_write_game_file(project, output, &error))
    return jw_print_fault(output, error->message);
  JW_EACH_POINTER (const char, note, report->notes)
    fprintf(stderr, _("%s: warning: %s\n"), path, note);
  return JW_EXIT_DONE;
}

const JwVerb jw_import_tiled_verb = {"import-tiled", "MAP.tmx -o FILE",
                                     N_("Makes a new game whose room is a map from Tiled."), run};
