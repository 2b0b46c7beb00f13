#include "tests/support/arena.h"

#include "editor/inspect/tracer.h"
#include "editor/project/room.h"
#include "runtime/core/saves/storage.h"
#include "runtime/shell/script.h"
#include "runtime/shell/warning.h"
#include "tests/support/games.h"

JwProject *arena_new(int hero_y, bool friend_is_player) {
  g_autofree char *text = g_strdup_printf(
      "<game><tile id='1' name='Wall' collision='all'/>"
      "<object-type name='Hero'/><object-type name='Friend'/><room name='Arena' columns='40' "
      "rows='15'><object name='hero' type='Hero' x='96' y='%d' collide-tiles='true' player='%d'/>"
      "<object name='friend' type='Friend' x='272' y='16' player='%d'/></room></game>",
      hero_y, !friend_is_player, friend_is_player);
  JwProject *arena = game_from(text);
  JwRoom *room = jw_project_edit_room(arena, first_room(arena)->asset.id);
  JwLayer *layer = room->layers->len ? jw_room_layer(room, 0) : jw_room_add_layer(room);
  jw_layer_paint_rectangle(layer, 0, 0, 19, 14, 1);
  jw_layer_paint_rectangle(layer, 1, 0, 18, 13, 0);
  return arena;
}

void arena_insert(JwProject *arena, const char *example) {
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  g_assert_nonnull(jw_example_named(example));
  jw_example_insert(jw_example_named(example), arena, id_of(arena, JW_ASSET_TYPE, "Hero"), added,
                    brought);
  const GPtrArray *tiles = arena->assets[JW_ASSET_TILE];
  if (tiles->len > 1 && jw_part_get(((JwAsset *)tiles->pdata[1])->part, "tags"))
    jw_layer_set(jw_room_layer(jw_project_edit_room(arena, first_room(arena)->asset.id), 0), 8, 13,
                 2);
}

typedef struct {
  const JwProject *project;
  GPtrArray *ran;
} Watcher;

static void note_node(void *data, const JwActor *actor, int exit, uint32_t frame) {
  const Watcher *watcher = data;
  for (const JwOrigin *origin = actor->origin; origin; origin = origin->use) {
    JwNode *node =
        jw_graph_node(jw_project_asset(watcher->project, origin->asset)->logic, origin->node);
    if (!g_ptr_array_find(watcher->ran, node, NULL))
      g_ptr_array_add(watcher->ran, node);
  }
}

static void keep_warning(const JwWarning *warning, void *play) {
  g_ptr_array_add(((Play *)play)->warnings, g_strdup(jw_warning_text(warning).text));
}

Play *arena_play(JwProject *arena, const char *script, int frames, GPtrArray *ran) {
  g_autoptr(GArray) problems = jw_problems_new();
  Play *play = g_new(Play, 1);
  *play = (Play){jw_project_ref(arena), jw_pack_from_project(arena, problems), NULL,
                 g_ptr_array_new_with_free_func(g_free), g_ptr_array_new()};
  if (!play->pack)
    g_error("%s", g_array_index(problems, JwProblem, 0).message);
  JwPool saves = {0};
  JwStorage storage = jw_storage_in_pool(&saves);
  Watcher watcher = {arena, ran};
  g_autoptr(JwChart) chart = jw_chart_new(arena);
  g_autoptr(JwTracer) tracer =
      jw_tracer_new(chart, (JwTracing){.is_new = note_node, .data = &watcher});
  play->game = jw_game_new(
      play->pack, (JwListener){keep_warning, play, NULL, &storage, jw_tracer_observer(tracer)});
  JwScript input = {0};
  g_assert_true(jw_script_parse(&input, play->game, script, strlen(script), "script", stderr));
  while (frames--)
    jw_script_step(&input, play->game);
  play->game->listener = (JwListener){0};
  jw_script_clear(&input);
  jw_pool_clear(&saves);
  return play;
}
