#include "nodes/compiler/offers.h"
#include "tests/support/expect.h"
#include "tests/support/shelf.h"
#include "tests/support/sketch.h"

/* The titles, with " | " between. */
static char *titles(const char *words, const JwGraph *graph, const JwScope *scope,
                    const JwWiring *wiring) {
  g_autoptr(GArray) offers = jw_offers_search(words, graph, scope, wiring);
  GString *all = g_string_new(NULL);
  JW_EACH (const JwOffer, offer, offers) {
    g_autofree char *title = jw_offer_title(offer);
    g_string_append_printf(all, "%s%s", all->len ? " | " : "", title);
  }
  return g_string_free(all, FALSE);
}

static void test_every_node_is_listed_and_is_first_for_its_own_name(void) {
  g_autoptr(JwGraph) graph = sketch("speed=1");
  g_autoptr(GArray) all = jw_offers_search("", graph, NULL, NULL);
  guint count = 0;
  for (const JwNodeType *type; (type = jw_catalogue_node(count)); count++) {
    g_assert_true(g_array_index(all, JwOffer, count).type == type);
    g_autofree char *typed = g_strdup_printf(" %s ", type->label);
    g_autofree char *shouted = g_utf8_strup(typed, -1);
    g_autoptr(GArray) found = jw_offers_search(shouted, graph, NULL, NULL);
    g_assert_true(g_array_index(found, JwOffer, 0).type == type);
    g_assert_null(g_array_index(found, JwOffer, 0).field);
  }
  g_assert_cmpuint(all->len, ==, count);
}

static void test_words_find_choices_variables_and_purposes(void) {
  static const char *const rows[][2] = {
      {"multiply", "Math: × multiply*"},
      {"just pressed", "Controller Input: just pressed*"},
      {"set gross", "Set Variable: Größe"},
      {"ゲーム", "Get Variable: ゲーム | Set Variable: ゲーム | Change Variable: ゲーム"},
      {"land", "Collided*"},
      {"set", "Set Variable | *"},
      {"add", "Math: + add | *"},
      {"move", "Move By | Move Object*"},
      {"var", "Get Variable | Set Variable | Change Variable*"},
      {"-2,5", "Number: -2,5"},
      {"x + Größe*2", "Formula: x + Größe*2"},
      {"/", "Math: ÷ divide | Math"},
      {"floor", "Round: down | *"},
      {"loop", "Repeat | While | *"},
      {"key", "Key Input | *"},
      {"collide", "Collided | *"},
      {"explains", "Note"},
      {"xyzzy", ""},
  };
  g_autoptr(JwGraph) graph = sketch("Größe=1; ゲーム=2");
  FOR_EACH_ROW (i, rows) {
    g_autofree char *found = titles(rows[i][0], graph, &(JwScope){0}, NULL);
    expect_match(found, rows[i][1]);
  }
}

static void test_a_loose_wire_leaves_only_what_it_fits(void) {
  g_autoptr(JwGraph) graph = sketch("1 always");
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autoptr(JwWiring) wiring = jw_wiring_new(links, (JwPort){0, true, 0});
  g_autoptr(GArray) offers = jw_offers_search("", graph, NULL, wiring);
  guint actions = 0;
  for (size_t i = 0; jw_catalogue_node(i); i++)
    actions += jw_catalogue_node(i)->role == JW_ROLE_ACTION;
  g_assert_cmpuint(offers->len, ==, actions);
  JW_EACH (const JwOffer, offer, offers)
    g_assert_cmpint(offer->type->role, ==, JW_ROLE_ACTION);
}

static void test_a_great_many_variables_do_not_flood_the_list(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < 500; i++)
    g_string_append_printf(text, "zed%d=0;", i);
  g_autoptr(JwGraph) graph = sketch(text->str);
  g_autoptr(GArray) offers = jw_offers_search("zed", graph, NULL, NULL);
  g_assert_cmpuint(offers->len, ==, JW_MOST_VARIABLE_OFFERS);
}

static void test_a_new_trigger_runs_after_the_others_of_its_kind(void) {
  g_autoptr(JwGraph) graph = sketch("1 always order=5; 2 always order=-1; 3 collided order=9");
  const JwNodeType *always = jw_graph_node(graph, 1)->type;
  int added = jw_offer_add(&(JwOffer){always}, graph)->id;
  g_autoptr(GArray) order = jw_graph_triggers(graph, JW_EVENT_ALWAYS);
  const int expected[] = {2, 1, added};
  g_assert_cmpmem(order->data, order->len * sizeof(int), expected, sizeof expected);
}

static void test_subgraphs_and_the_games_variables_are_offered(void) {
  g_autoptr(Shelf) shelf = shelf_new();
  shelf_add(shelf, "Zap", sketch("1 input name=Volts"));
  shelf_add(shelf, "Zap Twice", sketch("1 subgraph subgraph=Zap"));
  shelf_add(shelf, "Zoom", sketch(""));
  g_autoptr(JwGraph) game = sketch("zeal:text=; zest=1");
  g_autoptr(JwGraph) graph = sketch("zest:object=");
  shelf->scope.game_variables = game->variables;
  static const char *const rows[][2] = {{"zap", "Zap | Zap Twice"},
                                        {"zeal", "Get Variable: zeal | Set Variable: zeal"},
                                        {"zest", "Get Variable: zest | Set Variable: zest"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *found = titles(rows[i][0], graph, &shelf->scope, NULL);
    g_assert_cmpstr(found, ==, rows[i][1]);
  }
  g_autoptr(GArray) offers = jw_offers_search("zap", graph, &shelf->scope, NULL);
  const JwNode *node = jw_offer_add(&g_array_index(offers, JwOffer, 0), graph);
  g_assert_cmpstr(jw_node_get(node, "subgraph"), ==, "Zap");
  g_assert_cmpint(jw_type_find_field(node->type, "volts"), ==, 1);

  g_autofree char *outside = titles("", graph, &shelf->scope, NULL);
  expect_match(outside, "*| Subgraph | Zap | Zap Twice | Zoom | Note |*");
  shelf->scope.kind = JW_NAMES_SUBGRAPH;
  shelf->scope.name = "Zap";
  g_autofree char *inside = titles("", graph, &shelf->scope, NULL);
  expect_match(inside, "*| Subgraph | Zoom | Flow In | Flow Out | Input | Output | Note |*");
}

static void test_a_loose_wire_leaves_only_what_its_type_fits(void) {
  static const struct {
    JwPort anchor;
    const char *words, *found;
  } rows[] = {{{0, true, 0}, "zed", "Set Variable: zed2 | Add Item: zed3 | Set Item: zed3"},
              {{0, true, 0}, "sine", ""},
              {{0, true, 0}, "output", "Output: text*"},
              {{1, false, 0}, "zed", "Get Variable: zed1"},
              {{1, true, 0}, "formula", "Formula: a"}};
  g_autoptr(JwGraph) graph = sketch("zed1=0; zed2:text=; zed3:texts=; 1 text; 2 math");
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, NULL);
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwWiring) wiring = jw_wiring_new(links, rows[i].anchor);
    jw_wiring_respect(wiring, types);
    g_autofree char *found = titles(rows[i].words, graph, NULL, wiring);
    expect_match(found, rows[i].found);
  }
}

static void test_a_new_port_has_a_name_of_its_own(void) {
  g_autoptr(JwGraph) graph = sketch("1 input; 2 output name=Value~2");
  const JwNode *node = jw_offer_add(&(JwOffer){jw_catalogue_find("input")}, graph);
  g_assert_cmpstr(jw_node_get(node, "name"), ==, "Value 2");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("offers", every_node_is_listed_and_is_first_for_its_own_name);
  ADD_TEST("offers", words_find_choices_variables_and_purposes);
  ADD_TEST("offers", a_loose_wire_leaves_only_what_it_fits);
  ADD_TEST("offers", a_great_many_variables_do_not_flood_the_list);
  ADD_TEST("offers", a_new_trigger_runs_after_the_others_of_its_kind);
  ADD_TEST("offers", subgraphs_and_the_games_variables_are_offered);
  ADD_TEST("offers", a_loose_wire_leaves_only_what_its_type_fits);
  ADD_TEST("offers", a_new_port_has_a_name_of_its_own);
  return g_test_run();
}
