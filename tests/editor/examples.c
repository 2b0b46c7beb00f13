/* Every node has an example, which can be inserted anywhere and runs. */
#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/room.h"
#include "editor/project/variables.h"
#include "tests/support/arena.h"
#include "tests/support/games.h"

static int insert(JwProject *project, const char *name, int asset) {
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  int host = jw_example_insert(jw_example_named(name), project, asset, added, brought);
  g_assert_cmpuint(g_hash_table_size(added), >=, jw_example_named(name)->asset->logic->nodes->len);
  return host;
}

static void expect_clean(const JwProject *project, const char *name) {
  g_autoptr(GArray) problems = jw_problems_new();
  jw_project_check(project, problems);
  JW_EACH (const JwProblem, problem, problems)
    g_test_fail_printf("%s: %s", name, problem->message);
}

static void test_every_node_has_one(void) {
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++) {
    const JwExample *example = jw_example_for(type);
    if (!example)
      g_error("%s needs an example. See data/examples/README.md", type->label);
    const JwScope *scope = NULL;
    g_autoptr(JwGraph) graph = jw_example_graph(example, type, &scope);
    bool is_shown = false;
    JW_EACH (const JwNode, node, graph->nodes)
      is_shown |= node->placed && g_str_equal(node->type_name, type->name);
    g_assert_true(is_shown);
  }
}

static void test_each_is_small_and_of_use(void) {
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, example, examples) {
    g_assert_cmpstr(example->title, ==, example->asset->name);
    g_assert_cmpuint(example->asset->logic->nodes->len, <=, 12);
    for (char **need = example->asset->needs; need && *need; need++)
      g_assert_null(jw_example_named(*need)->asset->needs);
    bool is_found = example->words;
    JW_EACH (const JwNode, node, example->asset->logic->nodes)
      is_found |= jw_example_for(node->type) == example;
    if (!is_found)
      g_error("Nothing leads to %s", example->title);
  }
}

/* Each goes into an object and into the room, and the other kinds of logic take turns. */
static void test_clean_in_a_new_game(void) {
  static const JwAssetKind others[] = {JW_ASSET_GAME, JW_ASSET_SCREEN, JW_ASSET_BEHAVIOUR,
                                       JW_ASSET_SUBGRAPH};
  const GArray *examples = jw_examples();
  for (guint i = 0; i < examples->len; i++) {
    const JwAssetKind kinds[] = {JW_ASSET_TYPE, JW_ASSET_ROOM, others[i % G_N_ELEMENTS(others)]};
    const char *name = g_array_index(examples, JwExample, i).asset->name;
    for (size_t j = 0; j < G_N_ELEMENTS(kinds); j++) {
      g_autoptr(JwProject) game = jw_project_new_game();
      const GPtrArray *assets = game->assets[kinds[j]];
      insert(game, name,
             assets->len ? ((JwAsset *)assets->pdata[0])->id
                         : jw_project_add_asset(game, kinds[j]));
      expect_clean(game, name);
    }
  }
}

static void test_all_at_once_and_saved(void) {
  g_autoptr(JwProject) game = arena_new(ON_THE_FLOOR, false);
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, example, examples)
    if (example->words)
      arena_insert(game, example->asset->name);
  expect_clean(game, "All");
  g_autoptr(JwProject) again = reopened(game);
  expect_saved_alike(again, game);
}

/* It tries every key that the examples use, answers each menu both ways, and walks to and fro. */
static const char TOUR[] =
    "70 key:e\n80 jump\n85 jump\n90 jump\n95-130 key:x\n135 key:k\n140 key:l\n142 key:9\n"
    "145 mouse:104,216 mouse:left\n147 mouse:40,40 mouse:left\n155 key:e\n160 down\n"
    "165 jump\n170 jump\n175 jump\n180 key:e\n185 jump\n190 jump\n192-195 up\n"
    "200-265 right\n270 jump\n275 jump\n280-380 left\n";

/* These are gone from the logic by the time that it is played. */
static bool leaves_no_trace(const JwNodeType *type) {
  return type->role == JW_ROLE_NOTE || type->shape == JW_NODE_POINT;
}

static bool has_run(const GPtrArray *ran, const JwNodeType *type) {
  JW_EACH_POINTER (const JwNode, node, ran)
    if (g_str_equal(node->type_name, type->name))
      return true;
  return false;
}

/* ready_flows.c does more than this for those. */
static void test_its_nodes_run(void) {
  const GArray *examples = jw_examples();
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  for (size_t i = 0; jw_catalogue_node(i); i++)
    g_ptr_array_add(chosen, (gpointer)jw_example_for(jw_catalogue_node(i)));
  g_autoptr(JwProject) walker = arena_new(ON_THE_FLOOR, false);
  arena_insert(walker, "Walk Left and Right");
  /* So that the walk itself proves nothing. */
  guint walk = jw_project_find(walker, JW_ASSET_TYPE, "Hero")->logic->nodes->len;
  JW_EACH (const JwExample, example, examples) {
    if (example->words)
      continue;
    g_autoptr(JwProject) game = jw_project_copy(walker);
    g_autoptr(GPtrArray) ran = g_ptr_array_new();
    arena_insert(game, example->asset->name);
    g_autoptr(Play) play = arena_play(game, TOUR, 380, ran);
    for (guint i = 0; i < walk; i++)
      g_ptr_array_remove(
          ran, jw_graph_node_at(jw_project_find(game, JW_ASSET_TYPE, "Hero")->logic, (int)i));
    g_assert_cmpuint(ran->len, >, 0);
    JW_EACH_POINTER (const char, warning, play->warnings)
      g_test_fail_printf("%s: %s", example->title, warning);
    for (guint i = 0; i < chosen->len; i++)
      if (chosen->pdata[i] == example && !leaves_no_trace(jw_catalogue_node(i)) &&
          !has_run(ran, jw_catalogue_node(i)))
        g_test_fail_printf("%s: %s never ran", example->title, jw_catalogue_node(i)->label);
  }
}

static guint count_of(const JwProject *game, JwAssetKind kind) {
  return game->assets[kind]->len;
}

static void test_the_makers_own_are_used(void) {
  g_autoptr(JwProject) game = game_from(
      "<game><logic><variable name='score' value='7'/></logic><sound name='Ding' pitch='99'/>"
      "<object-type name='Hero'/><object-type name='Coin'/><room name='R' columns='1' rows='1'/>"
      "<screen name='Intro' game-window='none'><logic><node id='1' type='always'/>"
      "<node id='2' type='switch-screen' screen='Action'/><wire from='1.next' to='2.run'/></logic>"
      "</screen><screen name='Action'/></game>");
  int hero = id_of(game, JW_ASSET_TYPE, "Hero");
  insert(game, "Collect Coins for a Score", hero);
  insert(game, "Score for Staying Alive", hero);
  g_assert_cmpint(insert(game, "Show a Game Over Screen", hero), ==, jw_project_game(game)->id);
  expect_clean(game, "Own");
  g_assert_cmpuint(count_of(game, JW_ASSET_TYPE), ==, 2);
  g_assert_cmpuint(count_of(game, JW_ASSET_SOUND), ==, 1);
  g_assert_cmpuint(count_of(game, JW_ASSET_SCREEN), ==, 3);
  g_assert_cmpuint(first_room(game)->objects->len, ==, 0);
  g_assert_cmpint(jw_variables_find(jw_project_game(game)->logic->variables, "score")->value, ==,
                  7 * JW_ONE);
  /* The score once, and the lives. */
  g_assert_cmpuint(jw_project_find(game, JW_ASSET_SCREEN, "Action")->part->children->len, ==, 2);
  g_assert_cmpstr(jw_part_get(jw_project_find(game, JW_ASSET_SCREEN, "Game Over")->part, "over"),
                  ==, "Action");
}

static void test_names_that_are_taken(void) {
  g_autoptr(JwProject) game =
      game_from("<game><logic><variable name='score' type='text'/></logic>"
                "<tile id='1' name='Lava'/><object-type name='Chest'/>"
                "<object-type name='Hero'><logic><variable name='fall speed' type='text'/></logic>"
                "</object-type><room name='R' columns='9' rows='9'/></game>");
  int hero = id_of(game, JW_ASSET_TYPE, "Hero");
  insert(game, "Jump", hero);
  insert(game, "Take What a Chest Holds", hero);
  insert(game, "Start Again After Lava", hero);
  expect_clean(game, "Taken");
  g_assert_nonnull(jw_variables_find(jw_project_game(game)->logic->variables, "score 2"));
  g_assert_cmpuint(jw_project_asset(game, hero)->logic->variables->len, ==, 2);
  g_assert_cmpuint(count_of(game, JW_ASSET_TILE), ==, 1);
}

static void test_a_need_comes_once(void) {
  g_autoptr(JwProject) game = arena_new(ON_THE_FLOOR, false);
  static const char *const names[] = {"Fall with Gravity", "Jump", "Flap to Fly"};
  guint nodes = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    arena_insert(game, names[i]);
    nodes += jw_example_named(names[i])->asset->logic->nodes->len;
  }
  g_assert_cmpuint(jw_project_find(game, JW_ASSET_TYPE, "Hero")->logic->nodes->len, ==, nodes);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("examples", every_node_has_one);
  ADD_TEST("examples", clean_in_a_new_game);
  ADD_TEST("examples", its_nodes_run);
  ADD_TEST("examples", all_at_once_and_saved);
  ADD_TEST("examples", the_makers_own_are_used);
  ADD_TEST("examples", names_that_are_taken);
  ADD_TEST("examples", a_need_comes_once);
  ADD_TEST("examples", each_is_small_and_of_use);
  return g_test_run();
}
