#include "tests/support/play.h"

#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "editor/project/writer.h"
#include "runtime/core/objects.h"
#include "runtime/core/sound/voices.h"
#include "runtime/shell/warning.h"
#include "runtime/shell/watch.h"
#include "tests/support/games.h"
#include "tests/support/sketch.h"

static JwProject *project_of(const char *text) {
  bool is_whole = g_str_has_prefix(text, "<game");
  g_autoptr(GString) xml =
      g_string_new(is_whole ? "" : "<game width='40' height='30' tile-size='10'>");
  for (const char *start; (start = strstr(text, "[[")); text = strstr(start, "]]") + 2) {
    g_autofree char *statements = g_strndup(start + 2, (gsize)(strstr(start, "]]") - start - 2));
    g_autoptr(JwGraph) graph = sketch(statements);
    g_autofree char *logic = jw_write_logic_text(graph);
    g_string_append(g_string_append_len(xml, text, start - text), logic);
  }
  g_string_append(g_string_append(xml, text), is_whole ? "" : "</game>");
  JwProject *project = game_from(xml->str);
  jw_project_fetch_behaviours(project);
  return project;
}

static void keep_warning(const JwWarning *warning, void *play) {
  g_ptr_array_add(((Play *)play)->warnings, g_strdup(jw_warning_text(warning).text));
}

static void keep_line(const JwWarning *line, void *play) {
  g_ptr_array_add(((Play *)play)->log, g_strdup(line->name.bytes));
}

static const char *lines_of(const GArray *problems) {
  g_autoptr(GString) lines = g_string_new(NULL);
  JW_EACH (const JwProblem, problem, problems)
    g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", problem->message);
  return lasting(lines->str);
}

Play *play_with_storage(const char *text, const struct JwStorage *storage) {
  Play *play = g_new0(Play, 1);
  g_autoptr(GArray) problems = jw_problems_new();
  play->project = project_of(text);
  play->pack = jw_pack_from_project(play->project, problems);
  if (!play->pack)
    g_error("The game does not compile: %s", lines_of(problems));
  play->warnings = g_ptr_array_new_with_free_func(g_free);
  play->log = g_ptr_array_new_with_free_func(g_free);
  play->game = jw_game_new(play->pack, (JwListener){keep_warning, play, keep_line, storage});
  g_assert_nonnull(play->game);
  return play;
}

Play *play_new(const char *text) {
  return play_with_storage(text, NULL);
}

void play_free(Play *play) {
  jw_game_free(play->game);
  jw_pack_free(play->pack);
  jw_project_unref(play->project);
  g_ptr_array_unref(play->warnings);
  g_ptr_array_unref(play->log);
  g_free(play);
}

const char *problems_of_game(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  jw_project_check(project, problems);
  return lines_of(problems);
}

const char *play_problems(const char *text) {
  g_autoptr(JwProject) project = project_of(text);
  return problems_of_game(project);
}

Play *play_frames(Play *play, int frames, JwButtons held) {
  while (frames--)
    jw_game_step(play->game, held);
  return play;
}

const char *play_read(const Play *play, const char *watched) {
  g_auto(GStrv) names = g_strsplit(watched, ",", -1);
  g_autoptr(GString) row = g_string_new(NULL);
  for (char **name = names; *name; name++) {
    JwWatch watch = {*name};
    if (!jw_watch_resolve(&watch, play->game))
      g_error("There is no %s to watch", *name);
    char room[1000];
    bool is_number;
    g_string_append_printf(row, "%s%s", name == names ? "" : ",",
                           jw_watch_read(&watch, play->game, room, sizeof room, &is_number));
  }
  return lasting(row->str);
}

const char *play_take_log(Play *play) {
  g_autoptr(GString) texts = g_string_new(NULL);
  JW_EACH_POINTER (const char, text, play->log)
    g_string_append_printf(texts, "%s%s", texts->len ? " " : "", text);
  g_ptr_array_set_size(play->log, 0);
  return lasting(texts->str);
}

JwObject *play_object(const Play *play, const char *name) {
  JwObject *object = jw_world_find(play->game, jw_value_of(name));
  g_assert_nonnull(object);
  return object;
}

JwObject *spawn_object(JwGame *game, uint32_t type, int64_t location, JwNumber x, JwNumber y) {
  JwObject *object = jw_object_add(game, type, location, x, y);
  if (object)
    jw_object_initialise(game, object);
  return object;
}

bool play_has(const Play *play, const char *name) {
  return jw_world_find(play->game, jw_value_of(name));
}

JwValue *play_variable(const Play *play, const char *object, const char *name) {
  JwValue *value =
      jw_object_variable(play->game, play_object(play, object), jw_value_of(name), NULL);
  g_assert_nonnull(value);
  return value;
}

bool play_is_sounding(const Play *play, const char *sound) {
  const JwState *state = &play->game->state;
  return jw_voices_are_playing(&state->sound, sound ? jw_value_of(sound) : 0, state->frame);
}

void quiet_play_free(QuietPlay *play) {
  if (play->warnings->len)
    g_error("The game warned: %s", (const char *)play->warnings->pdata[0]);
  play_free(play);
}

Play *play_saved(const JwProject *project) {
  g_autofree char *text = saved_text(project);
  return play_new(strstr(text, "<game"));
}
