#include "editor/cli/verbs.h"

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  const char *path = jw_verb_parse(verb, NULL, argc, argv);
  if (!path)
    return JW_EXIT_USAGE;
  g_auto(JwReading) reading = jw_verb_read(path, JW_SLIP);
  return reading.project ? JW_EXIT_DONE : JW_EXIT_FAULT;
}

const JwVerb jw_check_verb = {"check", "FILE",
                              N_("Lists a game's problems, and is silent if there are none."), run};
