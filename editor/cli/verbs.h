/* The verbs of the command line, and what they share. Messages go to standard error, in UTF-8. */
#pragma once

#include "editor/project/reader.h"
#include "runtime/core/game.h"
#include "runtime/desktop/simulate.h"

typedef struct JwVerb JwVerb;

struct JwVerb {
  const char *name, *arguments, *summary;
  /* The arguments start with the verb itself. */
  JwExit (*run)(const JwVerb *verb, int argc, char **argv);
};

extern const JwVerb jw_add_behaviour_verb, jw_check_verb, jw_explore_verb, jw_export_verb,
    jw_format_verb, jw_import_tiled_verb, jw_play_verb, jw_render_verb, jw_simulate_verb,
    jw_test_verb;

/* Reads the options, and gives the one FILE. NULL means that a message has said what is wrong. */
const char *jw_verb_parse(const JwVerb *verb, const GOptionEntry *options, int argc, char **argv);

/* Likewise for a verb that takes names after the file. `names` gets them, and then NULL. */
const char *jw_verb_parse_names(const JwVerb *verb, const GOptionEntry *options, int argc,
                                char **argv, GStrv *names);

/* Saves a game that was read from `path`, to `output` or with NULL in its place. */
JwExit jw_verb_save(JwReading *reading, const char *path, const char *output);

/* Prints how the verb is used, and gives the status for wrong usage. */
JwExit jw_verb_usage(const JwVerb *verb);

JwExit jw_verb_misused(const JwVerb *verb, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* False, with a message, if `output` is the game's own file. `output` may be NULL. */
bool jw_verb_may_write(const JwVerb *verb, const char *path, const char *output);

/* Prints those at least that severe, by line, and points from a broken file to a sound backup. */
void jw_print_problems(const char *path, GArray *problems, JwSeverity least);

/* Prints "PATH: message" and gives the status for it. */
JwExit jw_print_fault(const char *path, const char *message);

/* Reads and checks a game, and prints its problems from `least` up. With an error the project is
 * NULL. */
JwReading jw_verb_read(const char *path, JwSeverity least);

/* Packs a game that was read from `path`, and prints its problems. NULL with an error. */
JwPack *jw_verb_pack(const char *path, JwReading *reading);

typedef struct {
  JwPack *pack;
  JwGame *game; /* NULL if a message has said why there is none. */
} JwStarted;

/* Reads a game and starts it. Its warnings are printed as it plays. */
JwStarted jw_verb_start(const char *path);

/* Likewise, with somewhere to keep saved games, which must outlive it. */
JwStarted jw_verb_start_saving(const char *path, const struct JwStorage *storage);

void jw_started_clear(JwStarted *started);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwStarted, jw_started_clear)
