#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/verbs.h"
#include "editor/drawing/layout.h"
#include "editor/project/files.h"
#include "editor/project/writer.h"

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {{"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
                                   N_("Write here, and leave FILE as it is"), "OUT"},
                                  G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path)
    return JW_EXIT_USAGE;
  g_auto(JwReading) reading = jw_verb_read(path, JW_WARNING);
  if (!reading.project)
    return JW_EXIT_FAULT;

  jw_layout_project(reading.project);
  const char *target = output ? output : path;
  g_autoptr(GError) error = NULL;
  if (!jw_write_game_file(reading.project, target, &error))
    return jw_print_fault(target, error->message);
  if (reading.had_comments && jw_file_is_same(path, target))
    fprintf(stderr,
            _("%s: warning: XML comments are not kept, so they are now only in the backup, whose "
              "name ends in ~. Use Note nodes for remarks that last.\n"),
            path);
  return JW_EXIT_DONE;
}

const JwVerb jw_format_verb = {"format", "FILE [-o OUT]",
                               N_("Writes a game as the editor would, in place without -o."), run};
