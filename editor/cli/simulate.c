#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/verbs.h"
#include "runtime/desktop/options.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwOptions, jw_options_clear)

/* The options are the runtime's, because exported games take them too. */
static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_auto(JwOptions) options = {0};
  if (!jw_options_parse(&options, true, argc, argv))
    return jw_verb_usage(verb);
  if (options.help) {
    printf(_("Usage:\n  jumpwire %s %s\n\n%s\n\n"), verb->name, verb->arguments, _(verb->summary));
    jw_options_print_help();
    return JW_EXIT_DONE;
  }
  if (!jw_verb_may_write(verb, options.file, options.simulation.screenshot))
    return JW_EXIT_USAGE;
  g_auto(JwStarted) started = jw_verb_start(options.file);
  return started.game ? jw_simulate(started.game, &options.simulation) : JW_EXIT_FAULT;
}

const JwVerb jw_simulate_verb = {
    "simulate", "FILE " JW_SIMULATION_OPTIONS,
    N_("Runs a game at full speed with no window, and prints a CSV trace."), run};
