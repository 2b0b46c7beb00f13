#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "config.h"
#include "editor/cli/verbs.h"
#include "editor/ui/application.h"
#include "nodes/compiler/words.h"
#include "runtime/shell/language.h"

static const JwVerb *const VERBS[] = {&jw_play_verb,          &jw_check_verb,    &jw_format_verb,
                                      &jw_add_behaviour_verb, &jw_simulate_verb, &jw_test_verb,
                                      &jw_explore_verb,       &jw_render_verb,   &jw_export_verb,
                                      &jw_import_tiled_verb};

static void print_help(void) {
  fputs(_("Jumpwire makes games from wired nodes.\n\n"
          "Usage:\n"
          "  jumpwire [FILE]\n"
          "      Opens the editor.\n"),
        stdout);
  for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++)
    printf("  jumpwire %s %s\n      %s\n", VERBS[i]->name, VERBS[i]->arguments,
           _(VERBS[i]->summary));
  fputs(_("  jumpwire --help, jumpwire VERB --help, jumpwire --version\n\n"
          "Exit status: 0 done, 1 the game or a file has an error, 2 wrong usage.\n"),
        stdout);
}

static JwExit refuse_word(const char *word) {
  JwNearest search = {word};
  for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++)
    jw_nearest_offer(&search, VERBS[i]->name);
  g_autofree char *advice = jw_nearest_advice(&search, _("See jumpwire --help."));
  fprintf(stderr,
          *word == '-' ? _("There is no option “%s”. %s\n")
                       : _("There is no verb or game called “%s”. %s\n"),
          word, advice);
  return JW_EXIT_USAGE;
}

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  const char *translations = g_getenv("JUMPWIRE_TRANSLATIONS");
  bindtextdomain(JW_TEXT_DOMAIN, translations ? translations : JW_LOCALE_DIR);
  bind_textdomain_codeset(JW_TEXT_DOMAIN, "UTF-8");
  textdomain(JW_TEXT_DOMAIN);
  jw_language_use(gettext);
#ifdef SIGXFSZ
  /* A file that outgrows its quota must be a failed save, not the end of the editor. */
  signal(SIGXFSZ, SIG_IGN);
#endif

  const char *first = argc > 1 ? argv[1] : NULL;
  if (!first)
    return jw_application_run(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++)
    if (g_str_equal(first, VERBS[i]->name))
      return (int)VERBS[i]->run(VERBS[i], argc - 1, argv + 1);
  if (g_str_equal(first, "--help") || g_str_equal(first, "-h") || g_str_equal(first, "help")) {
    print_help();
    return JW_EXIT_DONE;
  }
  if (g_str_equal(first, "--version")) {
    puts("jumpwire " JW_VERSION);
    return JW_EXIT_DONE;
  }
  bool is_file = strpbrk(first, "./") || g_file_test(first, G_FILE_TEST_EXISTS);
  if (*first == '-' || !is_file)
    return (int)refuse_word(first);
  if (argc == 2)
    return jw_application_run(first);
  fputs(_("The editor opens one game, and a verb comes before its file. See jumpwire --help.\n"),
        stderr);
  return JW_EXIT_USAGE;
}
