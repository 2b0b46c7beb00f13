/* What the palette lists for a beginner's words. */
#include "editor/help/suggestions.h"

#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

static JwObjectType *hero;

/* The first titles, each between bars. A flow has ~ before it, and a behaviour +. */
static const char *listed(const char *words, guint most, const JwObjectType *type,
                          const JwWiring *wiring) {
  g_autoptr(GArray) list = jw_suggestions(words, hero->logic, NULL, wiring, type);
  g_autoptr(GString) text = g_string_new("|");
  for (guint i = 0; i < MIN(list->len, most); i++) {
    const JwSuggestion *suggestion = &g_array_index(list, JwSuggestion, i);
    g_autofree char *title = jw_suggestion_title(suggestion);
    g_string_append_printf(text, "%s%s|",
                           suggestion->flow        ? "~"
                           : suggestion->behaviour ? "+"
                                                   : "",
                           title);
  }
  return lasting(text->str);
}

static void test_beginners_words(void) {
  /* Each is in sight without scrolling. */
  static const char *const cases[][2] = {{"jump", "~Jump"},
                                         {"jump", "+Platformer"},
                                         {"JUMPING", "~Jump"},
                                         {"jmup", "~Jump"},
                                         {"how do I make my guy jump?", "~Jump"},
                                         {"double jump", "+Double Jump"},
                                         {"gravity", "~Fall with Gravity"},
                                         {"gravety", "~Fall with Gravity"},
                                         {"grav", "~Fall with Gravity"},
                                         {"falling", "~Fall with Gravity"},
                                         {"falling things", "~Drop Rocks from the Sky"},
                                         {"random", "~Drop Rocks from the Sky"},
                                         {"catch", "~Catch Falling Apples"},
                                         {"score", "~Collect Coins for a Score"},
                                         {"scores", "Change Variable"},
                                         {"points", "~Score for Staying Alive"},
                                         {"coins", "+Collectable"},
                                         {"high score", "~Keep a High Score"},
                                         {"hit", "Object Hit"},
                                         {"hit", "~Lose a Life When Hit"},
                                         {"hits", "Object Hit"},
                                         {"lives", "~Lose a Life When Hit"},
                                         {"dies", "+Health"},
                                         {"enemies", "~Chase the Player"},
                                         {"enimy", "+Patrol"},
                                         {"bad guy", "~Chase the Player"},
                                         {"shooting", "~Shoot"},
                                         {"bulets", "+Projectile"},
                                         {"gun", "~Shoot"},
                                         {"game over", "~Show a Game Over Screen"},
                                         {"you win", "~Win When All Coins Are Gone"},
                                         {"next level", "~Go to the Next Level"},
                                         {"arrow keys", "~Walk Left and Right"},
                                         {"songs", "~Play a Tune"},
                                         {"explosion", "~Explode When Hit"},
                                         {"talking", "Say"},
                                         {"make it bigger", "~Grow with a Power-up"},
                                         {"dissapear", "~Vanish After a While"},
                                         {"teleprot", "~Teleport"},
                                         {"varaible", "Get Variable"},
                                         {"trampoline", "+Spring"},
                                         {"a fluffy unicorn that flies", "~Flap to Fly"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *wanted = g_strdup_printf("|%s|", cases[i][1]);
    const char *list = listed(cases[i][0], 10, hero, NULL);
    if (!strstr(list, wanted))
      g_test_fail_printf("“%s” gives %s", cases[i][0], list);
  }
  g_assert_cmpstr(listed("jump", 1, hero, NULL), ==, "|~Jump|");
  g_assert_cmpstr(listed("limit", 2, hero, NULL), ==, "|Limit|~Race Against the Clock|");
  g_assert_cmpstr(listed("marmalade", 10, hero, NULL), ==, "|");
  g_assert_cmpstr(listed("<&>?", 10, hero, NULL), ==, "|");
}

static void test_a_nodes_own_name_gives_it_first(void) {
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++) {
    g_autofree char *wanted = g_strdup_printf("|%s|", type->label);
    g_assert_cmpstr(listed(type->label, 1, hero, NULL), ==, wanted);
  }
}

static void test_a_programmers_name_finds_the_node_too(void) {
  static const char *const cases[][2] = {{"Initialise", "|On Start|"},
                                         {"Late", "|End of Frame|"},
                                         {"Get Flags", "|Get Status|"},
                                         {"Set Flag", "|Set Status|"},
                                         {"Clamp", "|Limit|"},
                                         {"XOR", "|Just One|"},
                                         {"Set Instrument", "|Set Screen Item|"},
                                         {"Configure Controller", "|Change Controls|"},
                                         {"Wait No Key", "|Wait Until Let Go|"},
                                         {"Lerp", "|Blend|"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    if (!strstr(listed(cases[i][0], 5, hero, NULL), cases[i][1]))
      g_test_fail_printf("“%s” gives %s", cases[i][0], listed(cases[i][0], 5, hero, NULL));
}

static void test_each_flow_is_found_by_its_title(void) {
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, example, examples)
    if (example->words)
      g_assert_nonnull(strstr(listed(example->title, 10, hero, NULL), example->title));
}

static void test_the_recipes_have_each_flow(void) {
  g_autofree char *recipes = contents_of("../docs/recipes.md", NULL);
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, example, examples) {
    g_autofree char *mention = g_strdup_printf("*%s*", example->title);
    if (example->words && !strstr(recipes, mention))
      g_test_fail_printf("docs/recipes.md lacks %s", mention);
  }
}

static void test_only_what_can_be_used(void) {
  g_assert_null(strpbrk(listed("", G_MAXUINT, hero, NULL), "~+"));
  g_assert_null(strchr(listed("gravity", G_MAXUINT, NULL, NULL), '+'));
  g_autoptr(JwProject) game = jw_project_new_game();
  JwObjectType *runner = jw_project_edit_type(game, jw_project_add_asset(game, JW_ASSET_TYPE));
  jw_type_append_use(runner, "Platformer");
  g_assert_null(strstr(listed("jump", G_MAXUINT, runner, NULL), "+Platformer"));

  g_autoptr(JwGraph) graph = sketch("1 always");
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autoptr(JwWiring) wiring = jw_wiring_new(links, (JwPort){0, true, 0});
  const char *list = listed("shooting", G_MAXUINT, hero, wiring);
  g_assert_null(strpbrk(list, "~+"));
  g_assert_nonnull(strstr(list, "|Spawn|"));
  g_assert_null(strstr(list, "Button Pressed"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(JwProject) game = jw_project_new_game();
  hero = jw_project_edit_type(game, jw_project_add_asset(game, JW_ASSET_TYPE));
  ADD_TEST("suggestions", beginners_words);
  ADD_TEST("suggestions", a_nodes_own_name_gives_it_first);
  ADD_TEST("suggestions", a_programmers_name_finds_the_node_too);
  ADD_TEST("suggestions", each_flow_is_found_by_its_title);
  ADD_TEST("suggestions", only_what_can_be_used);
  ADD_TEST("suggestions", the_recipes_have_each_flow);
  return g_test_run();
}
