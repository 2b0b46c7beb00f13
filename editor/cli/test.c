#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/verbs.h"
#include "editor/export/packer.h"
#include "editor/play-throughs/verdict.h"
#include "runtime/desktop/script-file.h"

typedef struct {
  gboolean accepts;
  char *printed, *added, *input;
  int frames;
  GStrv names;
} Wishes;

static void clear_wishes(Wishes *wishes) {
  g_free(wishes->printed);
  g_free(wishes->added);
  g_free(wishes->input);
  g_strfreev(wishes->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wishes, clear_wishes)

/* A track of something that has gone is compared with nothing. */
static bool follows_whole_trail(const JwVerdict *verdict, const JwPlayThrough *play_through) {
  JW_EACH (const JwTrailTrack, track, play_through->trail)
    if (!jw_play_trail_find(verdict->trail, track->subject))
      return false;
  return verdict->trail->len > 0;
}

static void report(const char *path, const JwPlayThrough *play_through, const JwVerdict *verdict) {
  g_autofree char *divergence = jw_verdict_divergence(verdict);
  printf(!jw_verdict_passes(verdict) ? _("%s:%d: “%s” failed.\n")
         : divergence                ? _("%s:%d: “%s” passed, by another path.\n")
                                     : _("%s:%d: “%s” passed.\n"),
         path, play_through->line, play_through->name);
  JW_EACH_POINTER (const char, fault, verdict->faults)
    printf("  %s\n", fault);
  if (divergence)
    printf("  %s\n", divergence);
  else if (!jw_verdict_passes(verdict) && follows_whole_trail(verdict, play_through))
    printf("  %s\n", play_through->trail->len
                         ? _("No frame differs from its trail.")
                         : _("It has no trail, so there is no telling where it first differs."));
}

static JwExit replay(const char *path, JwReading *reading, const JwPack *pack,
                     const Wishes *wishes) {
  g_autoptr(JwProject) read = jw_project_copy(reading->project);
  guint passed = 0, failed = 0, renewed = 0;
  JW_EACH_POINTER (const JwPlayThrough, play_through, read->play_throughs) {
    if (*wishes->names && !g_strv_contains((const char *const *)wishes->names, play_through->name))
      continue;
    g_autoptr(JwVerdict) verdict = jw_verdict_new(play_through, pack, false, NULL);
    report(path, play_through, verdict);
    ++*(jw_verdict_passes(verdict) ? &passed : &failed);
    if (wishes->accepts && jw_verdict_has_new_trail(verdict, play_through)) {
      jw_play_through_set_trail(jw_project_edit_play_through(reading->project, play_through->id),
                                verdict->trail);
      renewed++;
    }
  }
  if (passed + failed)
    printf(_("%u passed, %u failed.\n"), passed, failed);
  else
    printf(_("%s: The game has no play-throughs, so it passes. Save one on Preview's Tests page, "
             "or add one with --add.\n"),
           path);
  if (renewed && jw_verb_save(reading, path, NULL) != JW_EXIT_DONE)
    return JW_EXIT_FAULT;
  if (renewed)
    printf(ngettext("Kept the new path of %u play-through.\n",
                    "Kept the new paths of %u play-throughs.\n", renewed),
           renewed);
  return failed ? JW_EXIT_FAULT : JW_EXIT_DONE;
}

/* A game's file takes only UTF-8, though a script's comments may hold any bytes. */
static char *read_script(const char *path) {
  JwScriptFile file = jw_script_file_read(path);
  size_t mark = file.text && g_str_has_prefix(file.text, "\uFEFF") ? strlen("\uFEFF") : 0;
  char *text = file.text ? g_utf8_make_valid(file.text + mark, (gssize)(file.size - mark)) : NULL;
  jw_script_file_clear(&file);
  return text;
}

/* The last frame that it names, or -1 if a message has said what is wrong with it. */
static int check_script(const char *text, const JwPack *pack, const char *path) {
  JwGame *game = jw_game_new(pack, (JwListener){0});
  JwScript script = {0};
  int last = game && jw_script_parse(&script, game, text, strlen(text), path, stderr) ? 0 : -1;
  for (size_t i = 0; last >= 0 && i < script.count; i++)
    last = MAX(last, (int)script.spans[i].last);
  if (!game)
    jw_print_fault(path, _(JW_PACK_NO_MEMORY));
  jw_script_clear(&script);
  jw_game_free(game);
  return last;
}

static JwExit add(const char *path, JwReading *reading, const JwPack *pack, const Wishes *wishes) {
  g_autofree char *text = read_script(wishes->input);
  int last = text ? check_script(text, pack, wishes->input) : -1;
  if (last < 0)
    return JW_EXIT_FAULT;
  g_autoptr(JwPlayThrough) added =
      jw_play_through_new(wishes->added, text, wishes->frames >= 0 ? wishes->frames : last);
  g_autofree char *refusal = jw_project_put_play_through(reading->project, added);
  if (refusal)
    return jw_print_fault(path, refusal);
  JwPlayThrough *own = jw_project_edit_play_through(reading->project, added->id);
  g_autoptr(JwVerdict) trial = jw_verdict_new(own, pack, true, NULL);
  if (!trial->offers)
    return jw_print_fault(path, trial->faults->pdata[0]);
  JW_EACH (const JwEndValue, offer, trial->offers)
    if (offer->is_suggested)
      jw_play_through_expect(own, offer->subject, JW_IS, offer->value);
  g_autoptr(JwVerdict) verdict = jw_verdict_new(own, pack, false, NULL);
  jw_play_through_set_trail(own, verdict->trail);
  if (jw_verb_save(reading, path, NULL) != JW_EXIT_DONE)
    return JW_EXIT_FAULT;
  printf(_("Added “%s”. After frame %d it expects:\n"), own->name, own->frames);
  JW_EACH (const JwEndValue, offer, trial->offers) {
    g_autofree char *value = jw_expected_words(offer->type, offer->value);
    if (offer->is_suggested)
      printf(_("  %s is %s\n"), offer->label, value);
  }
  return JW_EXIT_DONE;
}

static bool has_name(const JwVerb *verb, const JwProject *project, const char *name) {
  if (jw_project_find_play_through(project, name))
    return true;
  g_autoptr(GString) known = g_string_new(NULL);
  JW_EACH_POINTER (const JwPlayThrough, play_through, project->play_throughs)
    g_string_append_printf(known, "%s“%s”", known->len ? ", " : "", play_through->name);
  jw_verb_misused(verb, _("The game has no play-through called “%s”. It has %s."), name,
                  known->len ? known->str : _("none"));
  return false;
}

static const char *misuse_in(const Wishes *wishes) {
  if (!wishes->added != !wishes->input || (wishes->frames != G_MININT && !wishes->added))
    return _("--add needs --input, and --input and --frames are only for --add.");
  if (!!wishes->added + !!wishes->printed + (wishes->accepts || *wishes->names) > 1)
    return _("--add and --script each go alone, with no other name and no --accept.");
  if (wishes->frames != G_MININT && wishes->frames < 1)
    return _("--frames takes a whole number from 1.");
  return NULL;
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_auto(Wishes) wishes = {.frames = G_MININT};
  /* Names are taken as file names are, so that they are UTF-8 whatever the locale. */
  const GOptionEntry options[] = {
      {"accept", 0, 0, G_OPTION_ARG_NONE, &wishes.accepts,
       N_("Keep in FILE the path that each one that passes now takes")},
      {"script", 0, 0, G_OPTION_ARG_FILENAME, &wishes.printed,
       N_("Print this play-through's input script, and replay nothing"), "NAME"},
      {"add", 0, 0, G_OPTION_ARG_FILENAME, &wishes.added,
       N_("Add a play-through that expects what comes of --input now"), "NAME"},
      {"input", 0, 0, G_OPTION_ARG_FILENAME, &wishes.input, N_("What it presses"), "SCRIPT"},
      {"frames", 0, 0, G_OPTION_ARG_INT, &wishes.frames,
       N_("How long it lasts, if not to the script's last frame"), "N"},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse_names(verb, options, argc, argv, &wishes.names);
  if (!path)
    return JW_EXIT_USAGE;
  if (misuse_in(&wishes))
    return jw_verb_misused(verb, "%s", misuse_in(&wishes));
  if (wishes.added && !g_utf8_validate(wishes.added, -1, NULL))
    return jw_verb_misused(verb, "%s", _("The name is not UTF-8. Type another."));

  g_auto(JwReading) reading = jw_read_game_file(path);
  g_autoptr(JwPack) pack = jw_verb_pack(path, &reading);
  if (!pack)
    return JW_EXIT_FAULT;
  for (char **name = wishes.names; *name; name++)
    if (!has_name(verb, reading.project, *name))
      return JW_EXIT_USAGE;
  if (!wishes.printed)
    return (wishes.added ? add : replay)(path, &reading, pack, &wishes);
  if (!has_name(verb, reading.project, wishes.printed))
    return JW_EXIT_USAGE;
  const JwPlayThrough *printed = jw_project_find_play_through(reading.project, wishes.printed);
  printf("# --frames %d\n%s", printed->frames, printed->input);
  return JW_EXIT_DONE;
}

const JwVerb jw_test_verb = {
    "test", "FILE [NAME...] [--accept | --script NAME | --add NAME --input SCRIPT [--frames N]]",
    N_("Replays a game's saved play-throughs, and says which fail and where."), run};
