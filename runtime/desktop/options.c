#include "runtime/desktop/options.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/shell/language.h"
#include "runtime/shell/script.h"

typedef enum { FRAMES, INPUT, WATCH, EVERY, SCREENSHOT, HASH, HELP, OPTION_COUNT } Option;

static const struct {
  const char *name, *argument, *help;
} OPTIONS[OPTION_COUNT] = {
    [FRAMES] = {"--frames", "N", N_("How many frames to run")},
    [INPUT] = {"--input", "SCRIPT", N_("The buttons, keys and mouse to play with")},
    [WATCH] = {"--watch", "LIST", N_("What to print, such as player.x,player:can_jump")},
    [EVERY] = {"--every", "N", N_("Print every Nth frame, and the last")},
    [SCREENSHOT] = {"--screenshot", "PNG", N_("Draw the last frame")},
    [HASH] = {"--hash", "", N_("Add the hash of the whole state")},
    [HELP] = {"--help", "", N_("Show this help")},
};

void jw_options_print_help(void) {
  enum { HELP_COLUMN = 22 };
  for (Option option = 0; option < OPTION_COUNT; option++)
    printf("  %s %-*s%s\n", OPTIONS[option].name, HELP_COLUMN - (int)strlen(OPTIONS[option].name),
           OPTIONS[option].argument, jw_translate(OPTIONS[option].help));
}

static Option find_option(const char *word) {
  if (strcmp(word, "-h") == 0 || strcmp(word, "-?") == 0)
    return HELP;
  Option option = 0;
  for (; option < OPTION_COUNT; option++) {
    size_t length = strlen(OPTIONS[option].name);
    if (strncmp(word, OPTIONS[option].name, length) == 0 &&
        (!word[length] || (word[length] == '=' && *OPTIONS[option].argument)))
      break;
  }
  return option;
}

static bool add_to_watch(JwOptions *options, const char *list) {
  size_t used = options->watch ? strlen(options->watch) : 0, room = strlen(list) + 2;
  const char *comma = options->watch ? "," : "";
  char *longer = realloc(options->watch, used + room);
  if (!longer) {
    fputs(jw_translate("There is not enough memory for --watch. Close other programs.\n"), stderr);
    return false;
  }
  snprintf(longer + used, room, "%s%s", comma, list);
  options->watch = longer;
  return true;
}

/* Takes the option at `*next`, and its argument from after an = or else from the word that
 * follows. The words end in NULL. */
static bool take_option(JwOptions *options, char ***next, const char *given[OPTION_COUNT]) {
  const char *word = **next, *equals = strchr(word, '=');
  Option option = find_option(word);
  if (option == OPTION_COUNT) {
    fprintf(stderr, jw_translate("Unknown option %s.\n"), word);
    return false;
  }
  given[option] = equals ? equals + 1 : *OPTIONS[option].argument ? *++*next : word;
  if (!given[option]) {
    fprintf(stderr, jw_translate("%s needs a value after it.\n"), word);
    return false;
  }
  return option != WATCH || add_to_watch(options, given[WATCH]);
}

static bool read_count(Option option, const char *text, long least, uint32_t *count) {
  char *end = NULL;
  long long value = strtoll(text, &end, 10);
  if (end == text || end[strspn(end, " ")] || value < least || value > JW_MAX_FRAME) {
    fprintf(stderr, jw_translate("%s takes a whole number from %ld to %d, not “%s”.\n"),
            OPTIONS[option].name, least, JW_MAX_FRAME, text);
    return false;
  }
  *count = (uint32_t)value;
  return true;
}

static bool read_simulation(JwOptions *options, const char *given[OPTION_COUNT]) {
  JwSimulation *simulation = &options->simulation;
  *simulation = (JwSimulation){.every = 1,
                               .input = given[INPUT],
                               .watch = options->watch,
                               .screenshot = given[SCREENSHOT],
                               .hash = given[HASH] != NULL};
  if (!given[FRAMES]) {
    fputs(jw_translate("Say how many frames to run, such as --frames 600.\n"), stderr);
    return false;
  }
  return read_count(FRAMES, given[FRAMES], 0, &simulation->frames) &&
         (!given[EVERY] || read_count(EVERY, given[EVERY], 1, &simulation->every));
}

bool jw_options_parse(JwOptions *options, bool takes_file, int argc, char **argv) {
  *options = (JwOptions){0};
  const char *given[OPTION_COUNT] = {0}, *surplus = NULL;
  bool only_names = false;
  for (char **next = argv + 1; next < argv + argc && !given[HELP]; next++) {
    if (!only_names && strcmp(*next, "--") == 0) {
      only_names = true;
    } else if (!only_names && (*next)[0] == '-' && (*next)[1]) {
      if (!take_option(options, &next, given))
        return false;
    } else if (takes_file && !options->file) {
      options->file = *next;
    } else if (!surplus) {
      surplus = *next;
    }
  }
  options->help = given[HELP] != NULL;
  if (options->help)
    return true;
  if (surplus)
    fprintf(stderr,
            jw_translate("“%s” is one name too many. Put quotes round a name that has spaces.\n"),
            surplus);
  else if (takes_file && !options->file)
    fputs(jw_translate("Name the game's file.\n"), stderr);
  else
    return read_simulation(options, given);
  return false;
}

void jw_options_clear(JwOptions *options) {
  free(options->watch);
}
