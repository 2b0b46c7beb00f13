#include "editor/cli/verbs.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/drawing/layout.h"
#include "editor/export/packer.h"
#include "editor/project/check.h"
#include "editor/project/files.h"
#include "editor/project/writer.h"
#include "runtime/shell/warning.h"

JwExit jw_verb_usage(const JwVerb *verb) {
  fprintf(stderr, _("Usage: jumpwire %s %s\n"), verb->name, verb->arguments);
  return JW_EXIT_USAGE;
}

JwExit jw_verb_misused(const JwVerb *verb, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  fprintf(stderr, "%s\n", message);
  return jw_verb_usage(verb);
}

const char *jw_verb_parse(const JwVerb *verb, const GOptionEntry *options, int argc, char **argv) {
  return jw_verb_parse_names(verb, options, argc, argv, NULL);
}

const char *jw_verb_parse_names(const JwVerb *verb, const GOptionEntry *options, int argc,
                                char **argv, GStrv *names) {
  g_autofree char *program = g_strconcat("jumpwire ", verb->name, NULL);
  g_set_prgname(program);
  g_autofree char *file = g_strndup(verb->arguments, strcspn(verb->arguments, " "));
  g_autoptr(GOptionContext) context = g_option_context_new(names ? "FILE [NAME...]" : file);
  g_option_context_set_summary(context, _(verb->summary));
  if (options)
    g_option_context_add_main_entries(context, options, NULL);
  g_autoptr(GError) error = NULL;
  bool parsed = g_option_context_parse(context, &argc, &argv, &error);
  g_set_prgname("jumpwire");
  /* GLib leaves the "--" that comes before a name that starts with a dash. */
  int first = argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1;
  g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
  for (int i = first + 1; i < argc; i++)
    g_strv_builder_add(rest, argv[i]);
  if (names)
    *names = g_strv_builder_end(rest);
  if (!parsed)
    jw_verb_misused(verb, "%s.", error->message);
  else if (argc == first)
    jw_verb_misused(verb, "%s",
                    g_str_has_prefix(verb->arguments, "MAP") ? _("Name the map's file.")
                                                             : _("Name the game's file."));
  else if (argc > first + 1 && !names)
    jw_verb_misused(verb, _("“%s” is one name too many. Put quotes round a name that has spaces."),
                    argv[first + 1]);
  else
    return argv[first];
  return NULL;
}

bool jw_verb_may_write(const JwVerb *verb, const char *path, const char *output) {
  if (!output || !jw_file_is_same(path, output))
    return true;
  jw_verb_misused(verb, _("Writing to “%s” would replace the game. Choose another name."), output);
  return false;
}

static void mention_backup(const char *path) {
  g_autofree char *backup = jw_file_backup_path(path);
  if (!g_file_test(backup, G_FILE_TEST_IS_REGULAR))
    return;
  g_auto(JwReading) earlier = jw_read_game_file(backup);
  if (earlier.project)
    fprintf(stderr,
            _("%s: Its backup “%s”, from the save before, can be opened. "
              "Copy that to a new name to go on from it.\n"),
            path, backup);
}

void jw_print_problems(const char *path, GArray *problems, JwSeverity least) {
  jw_problems_sort_by_line(problems);
  JW_EACH (const JwProblem, problem, problems) {
    if (problem->severity < least)
      continue;
    g_autofree char *line =
        problem->place.line ? g_strdup_printf(":%d", problem->place.line) : NULL;
    fprintf(stderr, "%s%s: %s%s\n", path, line ? line : "",
            problem->severity < JW_ERROR ? "warning: " : "", problem->message);
  }
  if (jw_problems_count(problems, JW_BROKEN))
    mention_backup(path);
}

JwExit jw_print_fault(const char *path, const char *message) {
  fprintf(stderr, "%s: %s\n", path, message);
  return JW_EXIT_FAULT;
}

JwReading jw_verb_read(const char *path, JwSeverity least) {
  JwReading reading = jw_read_game_file(path);
  if (reading.project)
    jw_project_check(reading.project, reading.problems);
  jw_print_problems(path, reading.problems, least);
  if (jw_problems_count(reading.problems, JW_ERROR))
    g_clear_pointer(&reading.project, jw_project_unref);
  return reading;
}

JwPack *jw_verb_pack(const char *path, JwReading *reading) {
  JwPack *pack =
      reading->project ? jw_pack_from_project(reading->project, reading->problems) : NULL;
  jw_print_problems(path, reading->problems, JW_WARNING);
  return pack;
}

JwExit jw_verb_save(JwReading *reading, const char *path, const char *output) {
  jw_layout_project(reading->project);
  const char *target = output ? output : path;
  g_autoptr(GError) error = NULL;
  if (!jw_write_game_file(reading->project, target, &error))
    return jw_print_fault(target, error->message);
  if (reading->had_comments && jw_file_is_same(path, target))
    fprintf(stderr,
            _("%s: warning: XML comments are not kept, so they are now only in the backup, whose "
              "name ends in ~. Use Note nodes for remarks that last.\n"),
            path);
  return JW_EXIT_DONE;
}

static void print_warning(const JwWarning *warning, void *path) {
  fprintf(stderr, _("%s: warning: %s\n"), (const char *)path, jw_warning_text(warning).text);
}

static void print_log(const JwWarning *line, void *path) {
  fprintf(stderr, _("%s: frame %u: %s\n"), (const char *)path, line->frame, line->name.bytes);
}

JwStarted jw_verb_start(const char *path) {
  return jw_verb_start_saving(path, NULL);
}

JwStarted jw_verb_start_saving(const char *path, const struct JwStorage *storage) {
  g_auto(JwReading) reading = jw_read_game_file(path);
  JwStarted started = {jw_verb_pack(path, &reading)};
  if (started.pack)
    started.game =
        jw_game_new(started.pack, (JwListener){print_warning, (void *)path, print_log, storage});
  if (started.pack && !started.game)
    jw_print_fault(path, _(JW_PACK_NO_MEMORY));
  return started;
}

void jw_started_clear(JwStarted *started) {
  jw_game_free(started->game);
  jw_pack_free(started->pack);
}
