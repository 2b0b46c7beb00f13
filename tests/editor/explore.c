/* What a search finds, and what it says when it does not. */
#include "editor/explore/proof.h"
#include "runtime/core/objects.h"
#include "tests/support/walkabout.h"

#define CORRIDOR "########## #........# ##########"
#define TWO_CELLS "##### #.#.# #####"

/* The script's text is played in another game, which must end with a Hero in that cell. */
static void expect_route(Play *play, JwGoal goal, guint64 tries) {
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  g_auto(JwAnswer) answer = ask(explorer, goal, tries);
  g_assert_true(answer.is_found);
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, play->game, answer.text, strlen(answer.text), "", stderr));
  for (guint32 frame = 0; frame < answer.frames; frame++)
    jw_script_step(&script, play->game);
  jw_script_clear(&script);
  int there = 0;
  JW_EACH_OBJECT (object, play->game)
    there += object->type == 0 && object->location == goal.location &&
             jw_boxes_overlap(jw_object_hitbox(object), goal.box);
  g_assert_cmpint(there, ==, 1);
}

static void test_a_maze_is_walked_alike_on_any_number_of_cores(void) {
  g_autoptr(Play) play =
      walkabout(WALKS, room_of("Maze", "######### #.#.....# #.#.###.# #...#...# #########", HERO));
  expect_route(play, cell_goal(0, 5, 3), 2000);
  const JwExplorerOptions options[] = {{7, 1}, {7, 5}, {8, 1}};
  const char *routes[G_N_ELEMENTS(options)];
  for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
    g_autoptr(JwExplorer) explorer = explorer_of(play, options[i]);
    g_auto(JwAnswer) answer = ask(explorer, cell_goal(0, 5, 3), 2000);
    routes[i] = formatted("%d %zu %s", (int)answer.tries, jw_explorer_bytes(explorer), answer.text);
  }
  g_assert_cmpstr(routes[0], ==, routes[1]);
  g_assert_cmpstr(routes[0], !=, routes[2]);
}

static void test_a_route_has_no_needless_presses(void) {
  g_autoptr(Play) play = walkabout(WALKS, room_of("Hall", CORRIDOR, HERO));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  g_auto(JwAnswer) answer = ask(explorer, cell_goal(0, 8, 1), 500);
  /* Its right side goes from 18 to past 80. */
  g_assert_cmpstr(answer.text, ==, "1-32 right\n");
}

static void test_it_gets_past_a_title_a_dialogue_and_a_menu(void) {
  g_autoptr(Play) play = walkabout(
      WALKS, formatted("<screen name='Title' game-window='none'>[[1 always; 2 key-input key=f5;"
                       "3 if b=1; 4 say text=Hello; 5 menu choices=Quit|Options|Play; 6 if b=3;"
                       "7 switch-screen screen=Play; 8 quit; 1.next>3.run; 2.result>3.a;"
                       "3.true>4.run; 4.next>5.run; 5.next>6.run; 5.number>6.a; 6.true>7.run;"
                       "6.false>8.run]]</screen><screen name='Play'/>%s",
                       room_of("Hall", CORRIDOR, HERO)));
  expect_route(play, cell_goal(0, 8, 1), 2000);
}

/* The two keys are at the far end of another location, on either side, and the door needs both. */
static void test_it_goes_back_for_the_keys_of_a_door(void) {
  g_autoptr(Play) play = walkabout(
      WALKS,
      formatted("[[keys=0]]<object-type name='Key'>[[1 object-hit; 2 change-variable variable=keys "
                "by=1; 3 kill-for-good; 1.next>2.run; 2.next>3.run]]</object-type>"
                "<object-type name='Door' solid='yes'>[[1 always; 2 get-variable variable=keys;"
                "3 if b=2; 4 kill; 1.next>3.run; 2.value>3.a; 3.true>4.run]]</object-type>%s%s"
                "<map><location name='Hall' room='Hall'/><location name='Yard' room='Yard' x='80'/>"
                "</map>",
                room_of("Hall", "######## #....... #.###### #......# ########",
                        HERO "<object name='door' type='Door' x='30' y='30'/>"),
                room_of("Yard", "######## .......# #.###### #......# ########",
                        "<object name='a' type='Key' x='60' y='10'/>"
                        "<object name='b' type='Key' x='60' y='30'/>")));
  expect_route(play, cell_goal(0, 6, 3), 6000);
  expect_play(play, "game:keys", "2");
}

/* Only the screen's button gets the hero past the wall. */
static void test_a_button_for_menus_is_tried_last(void) {
  g_autoptr(Play) play = walkabout(
      WALKS,
      formatted("<action name='pause'/><screen name='Play'>[[1 button-pressed button=pause;"
                "2 get-player; 3 transport x=32; 1.next>3.run; 2.object>3.object]]</screen>%s",
                room_of("Hall", TWO_CELLS, HERO)));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  g_auto(JwAnswer) early = ask(explorer, cell_goal(0, 3, 1), 900);
  g_assert_false(early.is_found);
  expect_route(play, cell_goal(0, 3, 1), 1500);
}

/* The way to the yard is open for one frame, which the first play-through misses. */
static void test_a_play_through_gives_a_head_start(void) {
  g_autoptr(Play) play = walkabout(
      WALKS "6 timer time=9 unit=frames mode=once; 7 object-position; 8 if b=28;"
            "9 change-location location=Yard; 6.next>8.run; 7.x>8.a; 8.true>9.run",
      formatted("%s%s%s<map><location name='Hall' room='Hall'/>"
                "<location name='Yard' room='Yard' x='500'/>"
                "<location name='Attic' room='Attic' x='900'/></map>"
                "<play-through name='Slow' frames='30'><input>2-30 right</input></play-through>"
                "<play-through name='Quick' frames='30'><input>1-30 right</input></play-through>",
                room_of("Hall", CORRIDOR, HERO), room_of("Yard", CORRIDOR, ""),
                room_of("Attic", CORRIDOR, "")));
  g_assert_null(jw_head_start_find(play->project, play->pack, 0, JW_NOWHERE));
  g_assert_null(jw_head_start_find(play->project, play->pack, 2, JW_NOWHERE));
  g_autoptr(JwHeadStart) head_start = jw_head_start_find(play->project, play->pack, 1, JW_NOWHERE);
  g_assert_cmpstr(head_start->name, ==, "Quick");
  g_assert_cmpuint(head_start->samples->len, ==, 9);

  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){.head_start = head_start});
  g_auto(JwAnswer) answer = ask(explorer, cell_goal(1, 8, 1), 500);
  g_assert_true(answer.is_found);
  /* Its right side goes from 18 to past 80, as it would in one room. */
  g_assert_cmpstr(answer.text, ==, "1-32 right\n");
  g_assert_cmpuint(answer.frames, ==, 32);
}

/* Nothing but a variable shows that the lever was pulled, and it must be pulled three times. */
static void test_a_variable_is_news(void) {
  g_autoptr(Play) play = walkabout(
      WALKS,
      formatted("<action name='use'/>[[pulls=0]]<object-type name='Lever'>[[1 button-pressed "
                "button=use; 2 is-touching; 3 if b=1; 4 change-variable variable=pulls by=1;"
                "1.next>3.run; 2.result>3.a; 3.true>4.run]]</object-type>"
                "<object-type name='Gate'>[[1 object-hit; 2 get-variable variable=pulls; 3 if b=3;"
                "4 transport x=152 y=12; 1.next>3.run; 2.value>3.a; 3.true>4.run;"
                "1.other>4.object]]</object-type>%s",
                room_of("Hall", "################# #.............#.# #################",
                        HERO "<object name='lever' type='Lever' x='10' y='10'/>"
                             "<object name='gate' type='Gate' x='130' y='10'/>")));
  expect_route(play, cell_goal(0, 15, 1), 3000);
}

static void test_it_follows_a_hero_that_dies_and_is_spawned_again(void) {
  g_autoptr(Play) play = walkabout(
      WALKS, formatted("<object-type name='Pit'>[[1 object-hit; 2 kill; 3 wait time=0.5;"
                       "4 spawn object-type=Hero x=52 y=12; 1.next>2.run; 1.other>2.object;"
                       "2.next>3.run; 3.next>4.run]]</object-type>%s",
                       room_of("Hall", "########## #..#.....# ##########",
                               HERO "<object name='pit' type='Pit' x='24' y='10'/>")));
  expect_route(play, cell_goal(0, 8, 1), 1000);
}

static void test_it_waits_for_a_lift(void) {
  g_autoptr(Play) play = play_new(formatted(
      "<tile id='1' name='Wall' collision='all'/><object-type name='Hero'><hitbox x='0' y='0' "
      "width='6' height='6'/>[[1 always; 2 controller-input left=-1 right=1; 3 math; 4 move-by y=3;"
      "2.left>3.a; 2.right>3.b; 3.result>4.x; 1.next>4.run]]</object-type>"
      "<object-type name='Ferry' solid='top-only'>[[1 initialise; 2 wait time=3; 3 tween x=20 y=20 "
      "time=1; 4 wait time=0.5; 5 tween x=90 y=20 time=2; 1.next>2.run; 2.next>3.run; 3.next>4.run;"
      "4.next>5.run]]</object-type>%s",
      room_of("Gulf", "#..........# #..........# ##........##",
              HERO "<object name='ferry' type='Ferry' x='90' y='20'/>")));
  JwGoal goal = cell_goal(0, 10, 1);
  goal.is_standing = true;
  expect_route(play, goal, 4000);
}

/* The timer keeps a proof from finding them. */
static void test_it_waits_long_and_holds_long(void) {
  const char *const secrets[] = {
      "1 initialise; 2 wait time=30; 1.next>2.run; 2.next>9.run",
      "held=0; 1 always; 2 controller-input; 3 get-variable variable=held; 4 math b=1;"
      "5 math op=multiply; 6 set-variable variable=held; 7 if b=1500; 8 timer; 3.value>4.a;"
      "4.result>5.a; 2.down>5.b; 5.result>6.value; 1.next>6.run; 6.next>7.run; 3.value>7.a;"
      "7.true>9.run"};
  for (gsize i = 0; i < G_N_ELEMENTS(secrets); i++) {
    g_autoptr(Play) play =
        walkabout(formatted("%s; 9 transport x=32", secrets[i]), room_of("Cells", TWO_CELLS, HERO));
    expect_route(play, cell_goal(0, 3, 1), 2000);
  }
}

/* It rises by 7 px and falls by 3, 3 and 1, so it is never on the floor for two frames. */
static void test_what_bounces_stands_as_it_lands(void) {
  g_autoptr(Play) play =
      walkabout("1 always; 2 move-by y=3; 3 collided; 4 set-variable "
                "variable=up value=1; up=0; 5 get-variable variable=up; 6 if b=1;"
                "7 move-by y=-7; 8 set-variable variable=up value=0;"
                "1.next>6.run; 5.value>6.a; 6.true>7.run; 7.next>8.run;"
                "6.false>2.run; 3.next>4.run",
                room_of("Well", "#.# #.# #.# ###",
                        "<object name='hero' type='Hero' x='12' y='17' "
                        "collide-tiles='true'/>"));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  JwGoal goal = cell_goal(0, 1, 2);
  goal.is_standing = true;
  g_autoptr(GArray) route = NULL;
  g_assert_cmpint(jw_prove(jw_explorer_quest(explorer), &goal, (JwHalt){0}, &route), !=,
                  JW_PROVED_UNREACHABLE);
  g_auto(JwAnswer) answer = ask(explorer, goal, 100);
  g_assert_true(answer.is_found);
  g_assert_cmpint(answer.end.box.y, ==, 24 * JW_ONE);
}

static void test_it_uses_the_mouse(void) {
  g_autoptr(Play) play = walkabout("1 always; 2 mouse; 3 if b=1; 4 transport; 1.next>3.run;"
                                   "2.right>3.a; 3.true>4.run; 2.x>4.x; 2.y>4.y",
                                   room_of("Cells", TWO_CELLS, HERO));
  expect_route(play, cell_goal(0, 3, 1), 500);
}

/* A save that one try made must not be there for another, or the route would not replay. */
static void test_saved_games_belong_to_their_own_route(void) {
  g_autoptr(Play) play = walkabout(
      "6 button-pressed button=up; 7 save-game; 6.next>7.run; 8 button-pressed button=down;"
      "9 load-game; 8.next>9.run; 10 game-loaded; 11 transport x=32; 10.next>11.run",
      room_of("Cells", TWO_CELLS, HERO));
  expect_route(play, cell_goal(0, 3, 1), 500);
}

static const char *words_for(const char *logic, guint64 tries) {
  g_autoptr(Play) play = walkabout(logic, room_of("Cells", TWO_CELLS, HERO));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  g_auto(JwAnswer) answer = ask(explorer, cell_goal(0, 3, 1), tries);
  if (answer.is_found)
    return "found";
  g_autofree char *verdict = jw_answer_verdict(&answer);
  g_autofree char *nearness = jw_answer_nearness(&answer, jw_explorer_quest(explorer), "Hero");
  return formatted("%s %s", verdict, nearness);
}

static void test_impossible_is_said_only_when_all_was_tried(void) {
  g_assert_cmpstr(words_for(WALKS, 50), ==,
                  "No way was found in 50 tries, though there may be one. "
                  "Hero came nearest when it was 10 px to its left.");
  g_assert_cmpstr(words_for(WALKS, 1100), ==,
                  "It is impossible: every way of pressing the buttons was tried. "
                  "Hero came nearest when it was 10 px to its left.");
}

/* Each of these gets there in the end, though all its states look alike for a long time. */
static void test_a_game_that_can_tell_the_time_is_never_proved(void) {
  const char *const clocks[] = {"6 timer time=100000; 6.next>7.run",
                                "6 always skip=9999999; 6.next>7.run",
                                "6 initialise; 8 wait time=100000; 6.next>8.run; 8.next>7.run"};
  for (gsize i = 0; i < G_N_ELEMENTS(clocks); i++) {
    g_autoptr(Play) play =
        walkabout(formatted("7 move-by x=20; %s", clocks[i]), room_of("Hall", CORRIDOR, HERO));
    g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
    JwGoal goal = cell_goal(0, 3, 1);
    GArray *route = NULL;
    g_assert_cmpint(jw_prove(jw_explorer_quest(explorer), &goal, (JwHalt){0}, &route), ==,
                    JW_UNPROVED);
  }
}

/* The hero moves only as the button comes up, so the input before is part of the state. */
static void test_a_proof_remembers_what_was_held(void) {
  g_autoptr(Play) play =
      walkabout("1 always; 2 controller-input mode=just-released jump=5; 3 move-by; 2.jump>3.x;"
                "1.next>3.run",
                room_of("Hall", CORRIDOR, HERO));
  g_autoptr(JwExplorer) explorer = explorer_of(play, (JwExplorerOptions){0});
  JwGoal goal = cell_goal(0, 3, 1);
  g_autoptr(GArray) route = NULL;
  g_assert_cmpint(jw_prove(jw_explorer_quest(explorer), &goal, (JwHalt){0}, &route), ==,
                  JW_PROVED_REACHABLE);
  g_auto(JwAnswer) answer = jw_answer_by_replay(jw_explorer_quest(explorer), &goal, route);
  g_assert_true(answer.is_found);
  g_assert_cmpstr(answer.text, ==, "1 jump\n3 jump\n5 jump\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("explore", a_maze_is_walked_alike_on_any_number_of_cores);
  ADD_TEST("explore", a_route_has_no_needless_presses);
  ADD_TEST("explore", it_gets_past_a_title_a_dialogue_and_a_menu);
  ADD_TEST("explore", it_goes_back_for_the_keys_of_a_door);
  ADD_TEST("explore", a_button_for_menus_is_tried_last);
  ADD_TEST("explore", a_play_through_gives_a_head_start);
  ADD_TEST("explore", a_variable_is_news);
  ADD_TEST("explore", it_follows_a_hero_that_dies_and_is_spawned_again);
  ADD_TEST("explore", it_waits_for_a_lift);
  ADD_TEST("explore", it_waits_long_and_holds_long);
  ADD_TEST("explore", what_bounces_stands_as_it_lands);
  ADD_TEST("explore", it_uses_the_mouse);
  ADD_TEST("explore", saved_games_belong_to_their_own_route);
  ADD_TEST("explore", impossible_is_said_only_when_all_was_tried);
  ADD_TEST("explore", a_game_that_can_tell_the_time_is_never_proved);
  ADD_TEST("explore", a_proof_remembers_what_was_held);
  return g_test_run();
}
