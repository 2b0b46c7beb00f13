/* What a search is made of: snapshots, inputs, goals, targets and its limits. */
#include "runtime/core/input/actions.h"
#include "tests/support/example.h"
#include "tests/support/walkabout.h"

#define FIELD "########## #........# #........# #........# ##########"

static void test_a_snapshot_restores_the_whole_state(void) {
  g_autoptr(Example) example = example_new("the-last-lantern");
  JwState base = {0}, copy = {0};
  const JwState *state = &example->play->game->state;
  g_assert_true(jw_state_copy(&base, state));
  JwSnapper snapper = {&base};
  for (int frame = 0; frame < 1500 && example_step(example); frame++) {
    if (frame % 50)
      continue;
    g_autoptr(GBytes) snapshot = jw_snapshot_take(&snapper, state);
    jw_snapshot_restore(&snapper, snapshot, &copy);
    g_assert_cmpuint(jw_state_hash(&copy), ==, jw_state_hash(state));
    g_assert_cmpint(copy.store.count, ==, state->store.count);
    g_assert_cmpmem(copy.store.entries.words, copy.store.entries.count * sizeof(int64_t),
                    state->store.entries.words, state->store.entries.count * sizeof(int64_t));
  }
  jw_snapper_clear(&snapper);
  jw_state_clear(&base);
  jw_state_clear(&copy);
}

static void test_the_inputs_are_those_that_the_game_reads(void) {
  static const char *const rows[][2] = {
      {"1 always", ""},
      {"1 controller-input; 2 math; 1.right>2.a", " right"},
      {"1 button-pressed; 2 action-input action=FIRE", " jump fire"},
      {"1 button-pressed button=any", " left right up down jump fire idle"},
      {"t:text=idle; 1 action-input; 2 get-variable variable=t; 2.value>1.action",
       " left right up down jump fire idle"},
      {"1 key-input key=z; 2 key-input", " z enter"},
      {"1 say text=Hello", " jump"}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(Play) play = walkabout(rows[i][0], formatted("<action name='fire'/><action "
                                                           "name='idle'/>%s",
                                                           room_of("Field", FIELD, HERO)));
    JwInputs inputs = jw_inputs_of(play->project, play->game);
    g_autoptr(GString) names = g_string_new(NULL);
    for (const JwSwitch *which = inputs.switches; which < inputs.switches + inputs.count; which++)
      g_string_append_printf(
          names, " %s",
          *which < JW_FIRST_ACTION_SWITCH
              ? jw_control_name(JW_KEYBOARD, *which)
              : jw_action_name(play->game, (int)(*which - JW_FIRST_ACTION_SWITCH)).bytes);
    g_assert_cmpstr(names->str, ==, rows[i][1]);
  }
}

static void test_a_point_in_the_ground_means_the_ledge_above_it(void) {
  g_autoptr(Play) play = walkabout("", room_of("Hill", "..... ....# .#### .####", HERO));
  JwGoal goal = jw_goal_at(play->pack, 0, 25 * JW_ONE, 35 * JW_ONE);
  JwBox ledge = {10 * JW_ONE, 20 * JW_ONE, 30 * JW_ONE, 0}, cell = cell_goal(0, 0, 2).box;
  g_assert_true(goal.is_standing);
  g_assert_cmpmem(&goal.ledge, sizeof ledge, &ledge, sizeof ledge);
  goal = jw_goal_at(play->pack, 0, 5 * JW_ONE, 25 * JW_ONE);
  g_assert_false(goal.is_standing);
  g_assert_cmpmem(&goal.box, sizeof cell, &cell, sizeof cell);
}

/* It falls flush with the floor on one frame, and on through it. */
static void test_passing_a_ledge_is_not_standing_on_it(void) {
  g_autoptr(Play) play =
      walkabout("1 always; 2 move-by y=2; 1.next>2.run; 3 button-pressed",
                room_of("Drop", "... ... ###", "<object name='hero' type='Hero' x='12' y='0'/>"));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  g_auto(JwAnswer) answer = ask(explorer, jw_goal_at(play->pack, 0, 15 * JW_ONE, 25 * JW_ONE), 20);
  g_autofree char *words = jw_answer_nearness(&answer, jw_explorer_quest(explorer), "Hero");
  g_assert_false(answer.is_found);
  g_assert_cmpstr(words, ==,
                  "Hero came level with this ledge, but never stood on it. Its “Collide with "
                  "tiles” is off.");
}

static void test_targets_are_what_can_be_touched_and_the_open_edges(void) {
  g_autoptr(Play) play = walkabout(
      WALKS "6 object-hit with=Gem",
      formatted("<object-type name='Gem'/><object-type name='Bush'/><object-type name='Coin'>"
                "[[1 object-hit; 2 kill; 1.next>2.run]]</object-type><object-type name='Trap'>"
                "[[1 object-hit with=Bush]]</object-type><object-type name='Door'>[[1 object-hit;"
                "2 change-location location=Far; 1.next>2.run]]</object-type>%s%s%s<map>"
                "<location name='Hall' room='Hall'/><location name='East' room='Nook' x='70'/>"
                "<location name='South' room='Bare' y='50'/>"
                "<location name='North' room='Bare' y='-30'/>"
                "<location name='Far' room='Bare' x='500'/></map>",
                room_of("Hall", "####### #...... #.##### #.#...# ####.##",
                        HERO "<object name='coin' type='Coin' x='30' y='10'/>"
                             "<object name='bush' type='Bush'/><object name='trap' type='Trap'/>"
                             "<object name='gem' type='Gem' x='30' y='30'/>"
                             "<object name='door' type='Door' x='10' y='30'/>"),
                room_of("Bare", "####.# ####.# ######", ""), room_of("Nook", "### ..# ###", "")));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){.finds_targets = true});
  jw_explorer_run(explorer, &(JwSearch){400});
  const JwTargets *targets = jw_explorer_quest(explorer)->targets;
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint target = 1; target <= jw_targets_count(targets); target++)
    if (jw_targets_get(targets, target)->location == 0)
      g_string_append_printf(found, " %s%s", jw_explorer_has_met(explorer, target) ? "" : "!",
                             jw_targets_get(targets, target)->name);
  g_assert_cmpstr(found->str, ==, " coin !gem door East !South");

  /* The door is left in the very frame that it is touched, and the route to it is known. */
  g_auto(JwAnswer) answer = ask(explorer, jw_targets_goal(targets, 3), 1);
  g_assert_true(answer.is_found);
  g_assert_cmpuint(answer.tries, ==, 400);
}

static void test_what_hurts_the_one_who_touches_it_is_a_danger(void) {
  const struct {
    const char *logic;
    bool is_danger;
  } cases[] = {{"2 kill", false},
               {"2 kill; 1.other>2.object", true},
               {"2 kill; 3 get-object name=hero; 3.object>2.object", false},
               {"2 send-to-object message=damage; 1.other>2.to", true},
               {"2 send-to-object message=damage", false},
               {"2 send-to-object message=heal; 1.other>2.to", false}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Play) play = walkabout(
        WALKS, formatted("<object-type name='Thing'>[[1 object-hit; %s; 1.next>2.run]]"
                         "</object-type>%s",
                         cases[i].logic,
                         room_of("Field", FIELD, HERO "<object name='it' type='Thing'/>")));
    g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){.finds_targets = true});
    const JwTargets *targets = jw_explorer_quest(explorer)->targets;
    g_assert_cmpuint(jw_targets_count(targets), ==, 1);
    g_assert_cmpint(jw_targets_get(targets, 1)->is_danger, ==, cases[i].is_danger);
  }
}

static void test_of_the_built_in_behaviours_hazard_makes_a_danger(void) {
  g_autoptr(Example) example = example_new("coins-and-lifts");
  JwSeeker seeker;
  g_assert_true(jw_seeker_find(example->play->pack, "fox", &seeker));
  JwTargets *targets = jw_targets_new(example->play->game, &seeker);
  guint dangers = 0;
  for (guint number = 1; number <= jw_targets_count(targets); number++) {
    const JwTarget *target = jw_targets_get(targets, number);
    g_assert_cmpint(target->is_danger, ==, g_str_has_prefix(target->name, "bee")); /* Or beetle. */
    dangers += target->is_danger;
  }
  g_assert_cmpuint(dangers, >, 0);
  jw_targets_free(targets);
}

static void test_memory_is_bounded(void) {
  enum { MOST = 100000 };
  g_autoptr(Play) play = walkabout(WALKS, room_of("Field", FIELD, HERO));
  for (gsize most = 0; most <= MOST; most += MOST) {
    g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){.most_bytes = most});
    jw_explorer_run(explorer, &(JwSearch){300});
    g_assert_cmpuint(jw_explorer_tries(explorer), ==, 300);
    g_assert_cmpint(jw_explorer_bytes(explorer) <= MOST, ==, most != 0);
  }
}

static void cancel(JwExplorer *explorer, gpointer is_cancelled) {
  g_atomic_int_set((gint *)is_cancelled, jw_explorer_tries(explorer) >= 32);
}

static void test_a_search_can_be_cancelled_and_taken_up_again(void) {
  g_autoptr(Play) play = walkabout(WALKS, room_of("Field", FIELD, HERO));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  gint is_cancelled = false;
  jw_explorer_run(explorer, &(JwSearch){0, {0, &is_cancelled}, false, cancel, &is_cancelled});
  g_assert_cmpuint(jw_explorer_tries(explorer), ==, 32);
  g_auto(JwAnswer) answer = ask(explorer, cell_goal(0, 8, 3), 500);
  g_assert_true(answer.is_found);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("explore", a_snapshot_restores_the_whole_state);
  ADD_TEST("explore", the_inputs_are_those_that_the_game_reads);
  ADD_TEST("explore", a_point_in_the_ground_means_the_ledge_above_it);
  ADD_TEST("explore", passing_a_ledge_is_not_standing_on_it);
  ADD_TEST("explore", targets_are_what_can_be_touched_and_the_open_edges);
  ADD_TEST("explore", what_hurts_the_one_who_touches_it_is_a_danger);
  ADD_TEST("explore", of_the_built_in_behaviours_hazard_makes_a_danger);
  ADD_TEST("explore", memory_is_bounded);
  ADD_TEST("explore", a_search_can_be_cancelled_and_taken_up_again);
  return g_test_run();
}
