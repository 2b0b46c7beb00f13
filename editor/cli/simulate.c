#include <glib/gi18n.h>

#include "editor/cli/verbs.h"
#include "editor/drawing/surface.h"
#include "nodes/compiler/words.h"
#include "runtime/shell/script.h"

static bool read_count(const JwVerb *verb, const char *option, const char *text, int least,
                       uint32_t *count) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  int whole = 0;
  if (!jw_words_whole(valid, least, JW_MAX_FRAME, &whole)) {
    jw_verb_misused(verb, _("%s takes a whole number from %d to %d, not “%s”."), option, least,
                    JW_MAX_FRAME, valid);
    return false;
  }
  *count = (uint32_t)whole;
  return true;
}

static JwExit write_screenshot(const JwGame *game, const char *path) {
  g_auto(JwSurface) surface = jw_surface_new(game->pack->width, game->pack->height);
  jw_render_game(game, &surface);
  g_autoptr(GError) error = NULL;
  return jw_surface_write_png(&surface, path, &error) ? JW_EXIT_DONE
                                                      : jw_print_fault(path, error->message);
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *frames = NULL, *every = NULL, *input = NULL, *screenshot = NULL;
  g_auto(GStrv) lists = NULL;
  gboolean hash = FALSE;
  /* Texts are read as file names, which GLib passes on unchanged in any locale. */
  const GOptionEntry options[] = {
      {"frames", 0, 0, G_OPTION_ARG_FILENAME, &frames, N_("How many frames to run"), "N"},
      {"input", 0, 0, G_OPTION_ARG_FILENAME, &input, N_("The buttons to hold"), "SCRIPT"},
      {"watch", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &lists,
       N_("What to print, such as player.x,player:can_jump"), "LIST"},
      {"every", 0, 0, G_OPTION_ARG_FILENAME, &every, N_("Print every Nth frame, and the last"),
       "N"},
      {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &screenshot, N_("Draw the last frame"), "PNG"},
      {"hash", 0, 0, G_OPTION_ARG_NONE, &hash, N_("Add the hash of the whole state"), NULL},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path || !jw_verb_may_write(verb, path, screenshot))
    return JW_EXIT_USAGE;
  if (!frames)
    return jw_verb_misused(verb, _("Say how many frames to run, such as --frames 600."));
  g_autofree char *watch = lists ? g_strjoinv(",", lists) : NULL;
  JwSimulation simulation = {.every = 1, .input = input, .watch = watch, .hash = hash};
  if (!read_count(verb, "--frames", frames, 0, &simulation.frames) ||
      (every && !read_count(verb, "--every", every, 1, &simulation.every)))
    return JW_EXIT_USAGE;

  g_auto(JwStarted) started = jw_verb_start(path);
  JwExit status = started.game ? jw_simulate(started.game, &simulation) : JW_EXIT_FAULT;
  return status == JW_EXIT_DONE && screenshot ? write_screenshot(started.game, screenshot) : status;
}

const JwVerb jw_simulate_verb = {
    "simulate",
    "FILE --frames N [--input SCRIPT] [--watch LIST] [--every N] [--screenshot PNG] [--hash]",
    N_("Runs a game at full speed with no window, and prints a CSV trace."), run};
