#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/verbs.h"
#include "editor/explore/explorer.h"
#include "editor/export/packer.h"
#include "editor/project/files.h"

enum {
  USUAL_SECONDS = 20,
  MOST_SECONDS = 1000000,
  MOST_TRIES = 2000000000,
  MOST_NAMES_LISTED = 20
};

/* The options, as they were typed. */
typedef struct {
  char *object, *reach, *location, *seconds, *tries, *seed, *output;
  gboolean is_standing, has_head_start;
} Typed;

typedef struct {
  JwBox box;
  JwNumber seconds; /* 0 for no limit, as is `tries`. */
  int tries;
  guint64 seed;
} Numbers;

static void typed_clear(Typed *typed) {
  char *texts[] = {typed->object, typed->reach, typed->location, typed->seconds,
                   typed->tries,  typed->seed,  typed->output};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

static JwExit read_box(const JwVerb *verb, const char *text, JwBox *box) {
  g_auto(GStrv) parts = g_strsplit(text, ",", -1);
  JwNumber *numbers[] = {&box->x, &box->y, &box->width, &box->height};
  bool is_sound = g_strv_length(parts) == G_N_ELEMENTS(numbers);
  for (size_t i = 0; is_sound && i < G_N_ELEMENTS(numbers); i++)
    is_sound = !jw_words_number(parts[i], numbers[i]);
  if (!is_sound)
    return jw_verb_misused(verb,
                           _("--reach takes four numbers of pixels: the left, top, width and "
                             "height, such as 160,88,32,16. “%s” is not that."),
                           text);
  if (box->width <= 0 || box->height <= 0)
    return jw_verb_misused(verb, _("The width and height in --reach must be above 0."));
  return JW_EXIT_DONE;
}

static JwExit read_numbers(const JwVerb *verb, const Typed *typed, Numbers *numbers) {
  if (!typed->object)
    return jw_verb_misused(verb, _("Say which object is to get there, such as --object player."));
  if (!typed->reach)
    return jw_verb_misused(verb, _("Say where it is to get to, such as --reach 160,88,32,16."));
  if (!typed->output)
    return jw_verb_misused(verb, _("Say where the route goes, such as -o route.input."));
  *numbers = (Numbers){.seconds = typed->tries ? 0 : USUAL_SECONDS * JW_ONE, .seed = 1};
  if (typed->seconds && (jw_words_number(typed->seconds, &numbers->seconds) ||
                         numbers->seconds <= 0 || numbers->seconds > MOST_SECONDS * JW_ONE))
    return jw_verb_misused(verb, _("--seconds takes a number above 0 and up to %d, not “%s”."),
                           MOST_SECONDS, typed->seconds);
  if (typed->tries && !jw_words_whole(typed->tries, 1, MOST_TRIES, &numbers->tries))
    return jw_verb_misused(verb, _("--tries takes a whole number from 1 to %d, not “%s”."),
                           MOST_TRIES, typed->tries);
  g_autofree char *seed = typed->seed ? jw_words_trim(typed->seed) : NULL;
  if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &numbers->seed, NULL))
    return jw_verb_misused(verb, _("--seed takes a whole number from 0 up, not “%s”."), seed);
  return read_box(verb, typed->reach, &numbers->box);
}

static char *advise(const char *name, const GPtrArray *names) {
  JwNearest search = {name};
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < MIN(names->len, JW_MOST_NAMES_SEARCHED); i++) {
    jw_nearest_offer(&search, names->pdata[i]);
    if (i < MOST_NAMES_LISTED)
      g_string_append_printf(list, "%s“%s”", i ? ", " : "", (const char *)names->pdata[i]);
  }
  g_string_append(list, names->len > MOST_NAMES_LISTED ? ", …" : "");
  g_autofree char *all =
      g_strdup_printf(_("The game has: %s."), names->len ? list->str : _("none"));
  return jw_nearest_advice(&search, all);
}

static JwExit find_seeker(const JwVerb *verb, const JwPack *pack, const char *name,
                          JwSeeker *seeker) {
  if (jw_seeker_find(pack, name, seeker))
    return seeker->home != JW_NOWHERE
               ? JW_EXIT_DONE
               : jw_verb_misused(verb, _("The room of “%s” is not on the map. Add it there."),
                                 name);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (const JwPackRoom *room = pack->rooms; room < pack->rooms + pack->room_count; room++)
    for (guint32 i = 0; i < room->object_count; i++)
      g_ptr_array_insert(names, room->objects[i].settings->is_player ? 0 : -1,
                         (gpointer)room->objects[i].name);
  g_autofree char *advice = advise(name, names);
  return jw_verb_misused(verb, _("There is no object called “%s”. %s"), name, advice);
}

static JwExit find_location(const JwVerb *verb, const JwPack *pack, const char *name,
                            int64_t *location) {
  *location = jw_pack_find_location(pack, jw_value_of(name));
  if (*location != JW_NOWHERE)
    return JW_EXIT_DONE;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint32 i = 0; i < pack->location_count; i++)
    g_ptr_array_add(names, (gpointer)pack->locations[i].name);
  g_autofree char *advice = advise(name, names);
  return jw_verb_misused(verb, _("There is no location called “%s”. %s"), name, advice);
}

/* So that a slip in the name does not cost a whole search. */
static JwExit check_output(const char *output) {
  g_autofree char *folder = g_path_get_dirname(output);
  if (g_file_test(output, G_FILE_TEST_IS_DIR))
    return jw_print_fault(output, _("This is a folder. Choose a file in it."));
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return jw_print_fault(output, _("The file could not be written (there is no such folder). "
                                    "Choose another name or folder."));
  return JW_EXIT_DONE;
}

static JwExit report(const char *path, const Typed *typed, const JwQuest *quest,
                     const JwAnswer *answer) {
  g_autofree char *who = g_strdup_printf("“%s”", typed->object);
  if (!answer->is_found) {
    g_autofree char *verdict = jw_answer_verdict(answer);
    g_autofree char *nearness = jw_answer_nearness(answer, quest, who);
    jw_print_fault(path, verdict);
    return jw_print_fault(path, nearness);
  }
  g_autofree char *text =
      g_strdup_printf("# Gets there on frame %u.\n%s", answer->frames, answer->text);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GError) error = NULL;
  if (!jw_file_write(typed->output, bytes, &error))
    return jw_print_fault(typed->output, error->message);
  g_autofree char *tries = g_strdup_printf("%" G_GUINT64_FORMAT, answer->tries);
  fprintf(stderr, _("%s: %s gets there on frame %u. Tries: %s.\n"), path, who, answer->frames,
          tries);
  return JW_EXIT_DONE;
}

static JwExit explore(const JwVerb *verb, const char *path, const Typed *typed, Numbers numbers) {
  g_auto(JwReading) reading = jw_read_game_file(path);
  g_autoptr(JwPack) pack = jw_verb_pack(path, &reading);
  if (!pack)
    return JW_EXIT_FAULT;
  JwSeeker seeker;
  JwExit status = find_seeker(verb, pack, typed->object, &seeker);
  JwGoal goal = {seeker.home, numbers.box, typed->is_standing};
  if (!status && typed->location)
    status = find_location(verb, pack, typed->location, &goal.location);
  if (!status)
    status = check_output(typed->output);
  if (status)
    return status;
  if (goal.is_standing)
    jw_goal_find_ledge(&goal, pack, &seeker);

  g_autoptr(JwHeadStart) head_start = NULL;
  if (typed->has_head_start && goal.location != pack->start_location) {
    const JwPackLocation *location = &pack->locations[goal.location];
    head_start = jw_head_start_find(reading.project, pack, location->room, goal.location);
    if (!head_start)
      return jw_verb_misused(verb,
                             _("No play-through gets into “%s”, so there is no head start. Save "
                               "one that does, or leave out --head-start."),
                             location->name);
  }

  /* Millionths of a second are what the clock counts. */
  JwHalt halt = {numbers.seconds ? g_get_monotonic_time() + numbers.seconds : 0};
  g_autoptr(JwExplorer) explorer = jw_explorer_new(
      reading.project, pack, &seeker, (JwExplorerOptions){numbers.seed, .head_start = head_start});
  jw_explorer_aim(explorer, &goal);
  jw_explorer_run(explorer, &(JwSearch){(guint64)numbers.tries, halt});
  g_auto(JwAnswer) answer = jw_explorer_answer(explorer, halt);
  return report(path, typed, jw_explorer_quest(explorer), &answer);
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_auto(Typed) typed = {0};
  const GOptionEntry options[] = {
      {"object", 0, 0, G_OPTION_ARG_FILENAME, &typed.object, N_("The object that is to get there"),
       "NAME"},
      {"reach", 0, 0, G_OPTION_ARG_FILENAME, &typed.reach,
       N_("The rectangle that its hitbox is to overlap, in the room's pixels"), "X,Y,W,H"},
      {"standing", 0, 0, G_OPTION_ARG_NONE, &typed.is_standing, N_("It must be on the ground"),
       NULL},
      {"location", 0, 0, G_OPTION_ARG_FILENAME, &typed.location,
       N_("Where the rectangle is, if not where the object starts"), "NAME"},
      {"head-start", 0, 0, G_OPTION_ARG_NONE, &typed.has_head_start,
       N_("Begin where one of the game's play-throughs gets into that location"), NULL},
      {"seconds", 0, 0, G_OPTION_ARG_FILENAME, &typed.seconds,
       N_("Give up after this long; 20 unless --tries is given"), "S"},
      {"tries", 0, 0, G_OPTION_ARG_FILENAME, &typed.tries,
       N_("Give up after this many tries, which goes alike on every machine"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &typed.seed,
       N_("Another number makes other tries; 1 if not given"), "N"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output, N_("The input script to write"),
       "SCRIPT"},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path || !jw_verb_may_write(verb, path, typed.output))
    return JW_EXIT_USAGE;
  Numbers numbers = {0};
  JwExit status = read_numbers(verb, &typed, &numbers);
  return status ? status : explore(verb, path, &typed, numbers);
}

const JwVerb jw_explore_verb = {
    "explore",
    "FILE --object NAME --reach X,Y,W,H [--standing] [--location NAME] [--head-start] "
    "[--seconds S] [--tries N] [--seed N] -o SCRIPT",
    N_("Looks for input that gets an object to a place, and writes it as a script."), run};
