#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/verbs.h"
#include "editor/export/export.h"

/* Gives NULL, or why that target cannot have that name. */
static const char *choose_kind(const char *target, const char *output, JwExportKind *kind) {
  g_autofree char *name = g_ascii_strdown(output, -1);
  if (!g_ascii_strcasecmp(target, "linux")) {
    *kind = JW_EXPORT_LINUX;
  } else if (!g_ascii_strcasecmp(target, "windows")) {
    *kind = JW_EXPORT_WINDOWS;
    if (g_str_has_suffix(name, ".exe"))
      return _("A Windows game is a zip of its .exe and its data. End the name in .zip.");
  } else if (g_ascii_strcasecmp(target, "web")) {
    return _("--target takes linux, windows or web.");
  } else if (g_str_has_suffix(name, ".zip")) {
    *kind = JW_EXPORT_PAGE_ZIP;
  } else if (g_str_has_suffix(name, ".html") || g_str_has_suffix(name, ".htm")) {
    *kind = JW_EXPORT_PAGE;
  } else {
    return _("End the name in .html for one page, or in .zip for a site such as itch.io.");
  }
  return NULL;
}

static JwExit write_export(const char *path, JwExportKind kind, const char *output) {
  g_auto(JwReading) reading = jw_read_game_file(path);
  g_autoptr(JwExportGame) game =
      reading.project ? jw_export_game_new(reading.project, reading.problems) : NULL;
  jw_print_problems(path, reading.problems, JW_WARNING);
  if (!game)
    return JW_EXIT_FAULT;
  g_autoptr(GError) error = NULL;
  gssize size = jw_export_write(game, kind, output, &(JwExportProgress){0}, &error);
  if (size < 0)
    return jw_print_fault(output, error->message);
  g_autofree char *amount = g_format_size((guint64)size);
  /* Anything else may be standard output itself. */
  if (g_file_test(output, G_FILE_TEST_IS_REGULAR))
    printf("%s: %s\n", output, amount);
  return JW_EXIT_DONE;
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *target = NULL, *output = NULL;
  const GOptionEntry options[] = {
      {"target", 0, 0, G_OPTION_ARG_FILENAME, &target,
       N_("linux (a program), windows (a .zip) or web (an .html or a .zip)"), "TARGET"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), "PATH"},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path || !jw_verb_may_write(verb, path, output))
    return JW_EXIT_USAGE;
  if (!target)
    return jw_verb_misused(verb, _("Say where the game will be played, such as --target web."));
  if (!output || !*output)
    return jw_verb_misused(verb, _("Say which file to write, with -o."));
  JwExportKind kind = JW_EXPORT_PAGE;
  const char *misuse = choose_kind(target, output, &kind);
  return misuse ? jw_verb_misused(verb, "%s", misuse) : write_export(path, kind, output);
}

const JwVerb jw_export_verb = {"export", "FILE --target linux|windows|web -o PATH",
                               N_("Makes a game that plays without Jumpwire."), run};
