#include <glib/gi18n.h>

#include "editor/cli/verbs.h"

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {{"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
                                   N_("Write here, and leave FILE as it is"), "OUT"},
                                  G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path)
    return JW_EXIT_USAGE;
  g_auto(JwReading) reading = jw_verb_read(path, JW_WARNING);
  return reading.project ? jw_verb_save(&reading, path, output) : JW_EXIT_FAULT;
}

const JwVerb jw_format_verb = {"format", "FILE [-o OUT]",
                               N_("Writes a game as the editor would, in place without -o."), run};
