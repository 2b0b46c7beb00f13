/* Why?, on games with one mistake each. Frames and values are worked out from the games' rules. */
#include "editor/why/why.h"

#include "tests/support/games.h"
#include "tests/support/pieces.h"
#include "tests/support/recorder.h"

typedef struct {
  Play *play;
  Recorder *recorder;
  JwWhy *why;
  JwWhyAnswer *answer;
  int tries;
} Asker;

static void asker_clear(Asker *asker) {
  g_clear_pointer(&asker->answer, jw_why_answer_free);
  jw_why_free(asker->why);
  recorder_free(asker->recorder);
  play_free(asker->play);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Asker, asker_clear)

static Asker play_for(const char *text, int frames) {
  Play *play = play_new(text);
  Asker asker = {play, recorder_new(play->project, JW_HISTORY_BYTES), jw_why_new()};
  recorder_play(asker.recorder, frames, 0);
  return asker;
}

static void tap(Asker *asker, JwButtons buttons, int frames_after) {
  recorder_play(asker->recorder, 1, buttons);
  recorder_play(asker->recorder, frames_after, 0);
}

/* `changes` is pairs of a text and what replaces it. */
static Asker tutorial_with(const char *const *changes, int frames) {
  g_autoptr(JwProject) project = game_in_file("cases/tutorial.jumpwire");
  g_autofree char *saved = saved_text(project);
  g_autoptr(GString) text = g_string_new(strstr(saved, "<game"));
  for (; changes && *changes; changes += 2)
    g_assert_cmpuint(g_string_replace(text, changes[0], changes[1], 0), ==, 1);
  return play_for(text->str, frames);
}
#define CHANGES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The title and the reasons, with what can be followed in brackets. No try is given any time. */
static const char *ask(Asker *asker, JwQuestion question) {
  g_clear_pointer(&asker->answer, jw_why_answer_free);
  for (asker->tries = 0; !asker->answer; asker->tries++)
    asker->answer = jw_why_ask(asker->why, asker->recorder->history, question, 0);
  g_autoptr(GString) text = g_string_new(asker->answer->title);
  JW_EACH_POINTER (const JwReason, reason, asker->answer->reasons) {
    g_string_append_printf(text, " %s", reason->text);
    JW_EACH (const JwFollowUp, next, reason->follow_ups)
      g_string_append_printf(text, " [%s]", next->label);
  }
  g_test_message("%s", text->str);
  return lasting(text->str);
}

static JwQuestion about(Asker *asker, JwAsk kind, const char *object) {
  return (JwQuestion){kind, play_object(asker->play, object)->self,
                      jw_history_last(asker->recorder->history)};
}

static const char *ask_what(Asker *asker, const char *object) {
  return ask(asker, about(asker, JW_ASK_WHAT, object));
}

static const char *ask_value(Asker *asker, const char *object, const char *variable) {
  JwQuestion question = about(asker, JW_ASK_VALUE, object);
  question.variable = g_intern_string(variable);
  return ask(asker, question);
}

static const char *ask_node(Asker *asker, const char *type, int node) {
  return ask(asker,
             (JwQuestion){JW_ASK_NODE, 0, jw_history_last(asker->recorder->history),
                          .asset = id_of(asker->play->project, JW_ASSET_TYPE, type), .node = node});
}

static const char *follow(Asker *asker, const char *pattern) {
  JW_EACH_POINTER (const JwReason, reason, asker->answer->reasons)
    JW_EACH (const JwFollowUp, next, reason->follow_ups)
      if (g_pattern_match_simple(pattern, next->label))
        return ask(asker, next->question);
  g_error("Nothing offers “%s”.", pattern);
}

static const JwReason *root(const Asker *asker) {
  return asker->answer->reasons->pdata[asker->answer->reasons->len - 1];
}

/* Its feet start at 116, and have fallen 1 + 2 + ... by frames 2, 3, ... up to 10 a frame. They
 * pass the floor at 152 on frame 10, and its top passes 192 on frame 15. */
static void test_collide_with_tiles_off(void) {
  g_auto(Asker) asker =
      tutorial_with(CHANGES("collide-tiles=\"true\"", "collide-tiles=\"false\""), 30);
  tap(&asker, JUMP, 5);
  ask_what(&asker, "player");
  expect_match(follow(&asker, "Why did it fall out of the room?"),
               "*on frame 15.*On frame 10 *solid face*Collide with tiles is off for “player”*");
  g_assert_cmpint(root(&asker)->place.fix, ==, JW_FIX_COLLIDE_WITH_TILES);
  g_assert_cmpint(root(&asker)->place.item, ==, object_at(first_room(asker.play->project), 0)->id);
  ask_what(&asker, "player");
  expect_match(follow(&asker, "Why did Jump do nothing?"),
               "*frame 31, but can_jump was 0.*Collided has never happened. Collide with tiles*");
}

static void test_landing_on_the_wrong_side(void) {
  g_auto(Asker) asker = tutorial_with(CHANGES("from=\"29.result\"", "from=\"28.up\"",
                                              "test=\"equal\" b=\"2\"", "test=\"equal\" b=\"1\""),
                                      39);
  tap(&asker, JUMP, 20);
  const char *chain = "*Jump was pressed on frame 40, but can_jump was 0.*The node that would set "
                      "can_jump to 1 has never run. The If before it wants Up to be 1, and on "
                      "frame 40 Collided gave Up 0, Down 1.*";
  ask_what(&asker, "player");
  expect_match(follow(&asker, "Why did Jump do nothing?"), chain);
  g_assert_cmpint(root(&asker)->node, ==, 30);
  expect_match(follow(&asker, "Collided gave*"), "*set off by Move Object*[y_velocity was 10]*");
  expect_match(ask_node(&asker, "Player", 19), chain);
  expect_match(ask_value(&asker, "player", "can_jump"), "*Nothing has changed*never run*Up 0*");
}

/* The floor gives Sides 2, of which an AND with 2 leaves 2, and one with 1 nothing. */
static void test_the_wrong_side_is_named_wherever_it_was_picked(void) {
  static const char *const rows[][3] = {
      {"test=\"equal\" b=\"2\"", "test=\"equal\" b=\"1\"",
       "*AND to be 1 (up). On frame 20 that was 2 (down), as Collided gave Sides 2 (down).*"},
      {"b=\"2\" mode=\"bitwise\"", "b=\"1\" mode=\"bitwise\"",
       "*AND to be 2 (down). On frame 20 that was 0, as Collided gave Sides 2 (down).*"}};
  FOR_EACH_ROW (i, rows) {
    g_auto(Asker) asker = tutorial_with(CHANGES(rows[i][0], rows[i][1]), 20);
    expect_match(ask_node(&asker, "Player", 31), rows[i][2]);
  }
}

static void test_get_variable_of_is_followed_to_its_owner(void) {
  static const char *const rows[][2] = {
      {"owner=Other", "*started at 3*variables of “Other”*"},
      {"owner=Hud", "*started at 4*variables of “Hud”*"},
      {"owner=Room", "*started at 5*variables of “Room”*"},
      {"owner=Room location=Far", "*started at 6*location “Far”*"},
      {"owner=Cave", "*started at 7*variables of “Cave”*"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strdup_printf(
        "<object-type name='T'>[[v=0; 1 always; 2 set-variable variable=v; 1.next>2.run;"
        "3 get-variable-of variable=n %s; 3.value>2.value]]</object-type>"
        "<object-type name='Other'>[[n=3]]</object-type><screen name='Hud'>[[n=4]]</screen>"
        "<room name='Room' columns='4' rows='3'>[[n=5]]<object name='o' type='T'/>"
        "<object name='p' type='Other'/></room><room name='Cave' columns='4' "
        "rows='3'>[[n=7]]</room>"
        "<map start='Near'><location name='Near' room='Room' x='0' y='0'/>"
        "<location name='Far' room='Room' x='900' y='0'><set variable='n' value='6'/></location>"
        "<location name='Deep' room='Cave' x='0' y='900'/></map>",
        rows[i][0]);
    g_auto(Asker) asker = play_for(text, 2);
    ask_value(&asker, "o", "v");
    expect_match(follow(&asker, "Get Variable Of gave*"), rows[i][1]);
  }
}

static void test_a_sound_game_is_accused_of_nothing(void) {
  g_auto(Asker) asker = tutorial_with(NULL, 39);
  tap(&asker, JUMP, 30);
  tap(&asker, RIGHT, 3);
  expect_match(ask_what(&asker, "player"), "*Nothing looks wrong so far. Play until*does.");
  expect_match(ask_node(&asker, "Player", 19), "When did*last on frame 40.*Jump was not pressed*");
  tap(&asker, JUMP, 3);
  tap(&asker, JUMP, 30);
  ask_what(&asker, "player");
  expect_match(follow(&asker, "Why did Jump do nothing?"),
               "*frame 79, but can_jump was 0.*had not run since frame 75.*");
}

static void test_what_ran_later_is_not_said_never_to_have_run(void) {
  g_auto(Asker) asker = tutorial_with(NULL, 2);
  tap(&asker, JUMP, 20);
  ask_what(&asker, "player");
  expect_match(follow(&asker, "Why did Jump do nothing?"),
               "*frame 3, but*had not run by then.*Collided had not happened by then.*");
}

static void test_a_value_is_followed_back_to_its_start(void) {
  g_auto(Asker) asker = tutorial_with(NULL, 19);
  recorder_play(asker.recorder, 2, RIGHT);
  recorder_play(asker.recorder, 200, 0);
  expect_match(ask_value(&asker, "player", JW_X_KEY),
               "Why was X 25 on frame 221? On frame 21, Move Object in the logic of “player” "
               "changed X from 24 to 25. [X was 24]*[Right was held] [speed was 1] [What made*");
  g_assert_cmpint(asker.tries, >, 200);
  g_assert_cmpint(root(&asker)->node, ==, 11);
  expect_match(follow(&asker, "X was 24"), "*On frame 20, *from 23 to 24.*");
  g_assert_cmpint(asker.tries, <, 3);
  expect_match(follow(&asker, "X was 23"), "*started at 23, which is set on “player” in the room*");
  ask_value(&asker, "player", "y_velocity");
  expect_match(follow(&asker, "y_velocity was 11"), "*Change Variable*from 10 to 11.*");
}

#define ALONE(logic) TYPE("T", logic) ROOM(PLACED("o", "T", ""))

static void test_a_value_that_the_maker_set(void) {
  g_auto(Asker) asker = play_for(ALONE("v=3"), 5);
  expect_match(ask_value(&asker, "o", "v"), "*started at 3, which is set in the variables of “T”.");
  JwReplay *live = &asker.recorder->live;
  jw_state_object(&live->game->state, play_object(asker.play, "o")->self)
      ->slots[JW_SLOT_FIRST_VARIABLE] = 8 * JW_ONE;
  jw_history_amend(asker.recorder->history, live, JW_PLAY_HAD_VALUE_SET, "Set v");
  jw_why_forget(asker.why);
  recorder_play(asker.recorder, 5, 0);
  expect_match(ask_value(&asker, "o", "v"), "*You changed v from 3 to 8 yourself, after frame 5.*");
}

static void test_long_numbers_are_rounded(void) {
  static const char *const cases[][2] = {{"69.499994", "≈69.5"},  {"-7.0001", "≈-7"},
                                         {"9.9996", "≈10"},       {"0.125", "0.125"},
                                         {"0.001234", "≈0.0012"}, {"-0.000012", "-0.000012"},
                                         {"1234567", "1234567"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *game = g_strdup_printf(ALONE("v=%s"), cases[i][0]);
    g_autofree char *title = g_strdup_printf("Why was v %s on frame 1?*", cases[i][1]);
    g_auto(Asker) asker = play_for(game, 1);
    expect_match(ask_value(&asker, "o", "v"), title);
  }
  g_auto(Asker) asker = play_for(ALONE("1 always; 2 move-by x=1.333333; 1.next>2.run"), 2);
  expect_match(ask_value(&asker, "o", JW_X_KEY), "*changed X from ≈1.33 to ≈2.67*");
  g_auto(Asker) slow =
      play_for(ALONE("v=5; 1 always; 2 change-variable variable=v by=0.0001; 1.next>2.run"), 2);
  expect_match(ask_value(&slow, "o", "v"), "*changed v from 5.0001 to 5.0002*");
}

/* The edit is to a typed number alone, so the state fits both editions as it is. */
static void test_a_change_from_before_an_edit_is_told_as_it_was(void) {
  g_auto(Asker) asker = play_for(ALONE("v=0; 1 always; 2 change-variable variable=v by=1; "
                                       "1.next>2.run"),
                                 3);
  g_autoptr(JwProject) edited = jw_project_copy(asker.play->project);
  JwGraph *logic = jw_project_edit_asset(edited, id_of(edited, JW_ASSET_TYPE, "T"))->logic;
  jw_node_set(jw_graph_node(logic, 2), "by", "10");
  g_autoptr(JwEdition) edition = edition_of(edited);
  JwState state = {0};
  g_assert_true(jw_state_copy(&state, &asker.recorder->live.game->state));
  jw_replay_load(&asker.recorder->live, edition, &state);
  jw_state_clear(&state);
  jw_history_amend(asker.recorder->history, &asker.recorder->live, JW_PLAY_WAS_EDITED, "Edited");
  recorder_play(asker.recorder, 1, 0);
  expect_match(ask_value(&asker, "o", "v"), "*On frame 4, *from 3 to 13.*");
  expect_match(follow(&asker, "v was 3"), "*On frame 3, *from 2 to 3.*");
}

static void test_a_change_by_another_names_whose_logic_it_was(void) {
  g_auto(Asker) asker = play_for(
      "<object-type name='Coin'><use behaviour='Collectable'/></object-type>" TYPE("T", "v=0")
          ROOM(PLACED("o", "T", "player='true'") PLACED("coin", "Coin", "")),
      4);
  JwQuestion question = {JW_ASK_VALUE, jw_game_owner(asker.play->game)->self, 4,
                         .variable = g_intern_string("score")};
  expect_match(ask(&asker, question), "*On frame 1, *in the behaviour “Collectable” of “coin” "
                                      "changed score from 0 to 10.*[amount was 10]*");
  g_assert_cmpint(root(&asker)->venue->asset, ==,
                  id_of(asker.play->project, JW_ASSET_BEHAVIOUR, "Collectable"));
  expect_match(follow(&asker, "amount was 10"), "*started at 10*in the behaviour “Collectable”*");
}

static void test_a_forgotten_start_is_owned_up_to(void) {
  Play *play =
      play_new(ALONE("v=3; 1 initialise; 2 set-variable variable=v value=4; 1.next>2.run"));
  g_auto(Asker) asker = {play, recorder_new(play->project, 1), jw_why_new()};
  recorder_play(asker.recorder, 130, 0);
  const char *answer = ask_value(&asker, "o", "v");
  expect_match(answer, "*v has been 4 for as far back*before frame 121 is no longer kept*");
  g_assert_null(strstr(answer, "started at"));
}

static void test_each_way_of_not_running(void) {
  static const char *const CASES[][2] = {
      {"1 always; 2 once; 1.next>2.run; 2.first>9.run", "*last on frame 1.*had its first time*"},
      {"1 always; 2 cooldown time=9; 1.next>2.run; 2.ready>9.run", "*Cooldown was not ready*"},
      {"1 initialise; 2 wait time=9; 1.next>2.run; 2.next>9.run",
       "*frame 0 the flow began a wait at Wait*"},
      {"1 initialise; 2 wait-until; 3 get-variable variable=v; 3.value>2.a; 1.next>2.run; "
       "2.next>9.run",
       "*frame 5 the flow was still waiting at Wait Until, as v was 3.*"},
      {"1 always; 2 repeat times=0; 1.next>2.run; 2.each>9.run", "*Repeat had no turns*"},
      {"1 always; 2 switch; 3 get-variable variable=v; 3.value>2.value; 1.next>2.run; 2.a>9.run",
       "*Switch sent the flow by Is C, as v was 3.*started at 3*"},
      {"w=0; 1 always; 2 if test=not-equal b=0; 3 formula formula=v~-~2~and~w; 3.result>2.a; "
       "1.next>2.run; 2.true>9.run",
       "*by False, as w was 0. [v was 3] [w was 0]*"},
      {"2 once; 2.first>9.run", "*No trigger reaches it.*to Once."},
      {"1 always disabled=true; 1.next>9.run", "*Its flow is disabled.*"},
      {"1 on-message message=go; 1.next>9.run", "*never happened. No node sends*“go”*"},
      {"1 on-message message=go; 1.next>9.run; 2 button-pressed; 3 send-to-all message=go; "
       "2.next>3.run",
       "*Send to All would send it*Button Pressed has never happened*button “jump”."},
      {"1 object-hit with=T; 1.next>9.run", "*There is no “T” here*"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *text = g_strdup_printf(ALONE("v=3; 9 log; %s"), CASES[i][0]);
    g_auto(Asker) asker = play_for(text, 5);
    expect_match(ask_node(&asker, "T", 9), CASES[i][1]);
  }
  g_auto(Asker) asker = play_for(TYPE("T", "1 always; 9 log; 1.next>9.run") ROOM(""), 5);
  expect_match(ask_node(&asker, "T", 9), "*There is no “T” in the play.*");
}

static void test_a_button_that_is_read_only_behind_a_test(void) {
  static const char *const readers[] = {"controller-input; 5.jump", "action-input; 5.result",
                                        "action-input action=JUMP; 5.result",
                                        "action-input action=any; 5.result"};
  for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autofree char *text = g_strdup_printf(
        ALONE("v=0; 1 always; 2 if b=1; 3 get-variable variable=v; 4 if b=1; 9 log; 5 %s>4.a; "
              "1.next>2.run; 3.value>2.a; 2.true>4.run; 4.true>9.run"),
        readers[i]);
    g_auto(Asker) asker = play_for(text, 5);
    tap(&asker, JUMP, 2);
    ask_what(&asker, "o");
    expect_match(follow(&asker, "Why did Jump do nothing?"), "*on frame 6, but v was 0.*");
  }
}

static void test_a_behaviour_may_have_a_dot_in_its_name(void) {
  g_auto(Asker) asker = play_for(
      "<behaviour name='Run 1.5'>[[pace=4]]</behaviour>"
      "<object-type name='T'><use behaviour='Run 1.5'/></object-type>" ROOM(PLACED("o", "T", "")),
      1);
  expect_match(ask_value(&asker, "o", "Run 1.5.pace"),
               "*started at 4, which is set in the behaviour “Run 1.5” of “T”.*");
}

#define HERO(logic) "<object-type name='Hero'><use behaviour='Platformer'/>" logic "</object-type>"
#define FLOOR(faces, objects)                                                                \
  "<tile id='1' name='Floor' collision='" faces "'/><room name='Room' columns='4' rows='3'>" \
  "<layer>0 0 0 0\n0 0 0 0\n1 1 1 1</layer>" objects "</room>"

static void test_the_built_in_platformer(void) {
  /* It turns Collide with tiles on by itself. */
  g_auto(Asker) sound =
      play_for(HERO("") FLOOR("top", PLACED("h", "Hero", "collide-tiles='false'")), 40);
  tap(&sound, JUMP, 5);
  expect_match(ask_what(&sound, "h"), "*Nothing looks wrong*");

  g_auto(Asker) ghost = play_for(HERO("[[1 initialise; 2 set-flag flag=collides on=no; "
                                      "1.next>2.run]]") FLOOR("top", PLACED("h", "Hero", "")),
                                 40);
  tap(&ghost, JUMP, 5);
  ask_what(&ghost, "h");
  expect_match(follow(&ghost, "*fall out*"), "*Set Status in the logic of “h” turned*frame 0.*");
  ask_what(&ghost, "h");
  expect_match(follow(&ghost, "*Jump do nothing?"),
               "*frame 41, but “coyote left” was 0.*Set Status*");

  g_auto(Asker) soft = play_for(HERO("") FLOOR("bottom", PLACED("h", "Hero", "")), 40);
  ask_what(&soft, "h");
  expect_match(follow(&soft, "*fall out*"), "*through “Floor”, whose top face is not solid.");
}

static void test_a_coin_that_is_never_collected(void) {
  g_auto(Asker) asker =
      play_for("<object-type name='Coin'><use behaviour='Collectable'/></object-type>" TYPE(
                   "T", "1 always; 2 move-by x=1; 1.next>2.run")
                   ROOM(PLACED("o", "T", "") PLACED("coin", "Coin", "x='15'")
                            PLACED("far", "Coin", "y='20'")),
               30);
  ask_what(&asker, "o");
  expect_match(follow(&asker, "Why did touching “coin” do nothing?"),
               "*on frame 6, but Get Status gave Player no.*“o” is not a player.*");
  ask_what(&asker, "far");
  expect_match(follow(&asker, "Why has Object Hit never run?"), "*hitboxes begin to overlap*");
}

/* Any node, variable or offer has an answer, and so has what those lead to. */
static void ask_at_random(const char *name, GRand *random) {
  enum { FRAMES = 24, QUESTIONS = 14 };
  JwSample input[FRAMES + 1];
  Play *play = example_with_input(name, input, FRAMES);
  g_auto(Asker) asker = {play, recorder_new(play->project, JW_HISTORY_BYTES), jw_why_new()};
  for (int frame = 1; frame <= FRAMES; frame++)
    recorder_step(asker.recorder, &input[frame]);
  const JwGame *game = asker.recorder->live.game;
  const JwObject *object = jw_world_player(game) ? jw_world_player(game) : jw_game_owner(game);
  g_autoptr(GArray) questions = g_array_new(FALSE, FALSE, sizeof(JwQuestion));
  JwQuestion question = {JW_ASK_WHAT, object->self, FRAMES};
  g_array_append_val(questions, question);
  question.ask = JW_ASK_VALUE;
  for (uint32_t i = 0; i < jw_object_type(game, object)->variable_count; i++) {
    question.variable = g_intern_string(jw_object_type(game, object)->variables[i].name);
    g_array_append_val(questions, question);
  }
  question.ask = JW_ASK_NODE;
  JW_EACH_ASSET (asset, play->project)
    for (guint i = 0; asset->logic && i < asset->logic->nodes->len; i++) {
      question.asset = asset->id;
      question.node = jw_graph_node_at(asset->logic, (int)i)->id;
      g_array_append_val(questions, question);
    }
  for (int i = 0; i < QUESTIONS; i++) {
    question = g_array_index(questions, JwQuestion, random_in(random, 0, (int)questions->len - 1));
    for (int depth = 0; depth < 3; depth++) {
      g_autoptr(JwWhyAnswer) answer =
          jw_why_ask(asker.why, asker.recorder->history, question, G_MAXINT64);
      const JwReason *first = answer->reasons->pdata[0];
      g_assert_null(strstr(first->text, "no longer kept"));
      if (!first->follow_ups->len)
        break;
      question = g_array_index(first->follow_ups, JwFollowUp,
                               random_in(random, 0, (int)first->follow_ups->len - 1))
                     .question;
    }
  }
}

static void test_anything_can_be_asked_of_every_example(void) {
  g_autoptr(GRand) random = seeded_random();
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++)
    ask_at_random(*name, random);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("why", collide_with_tiles_off);
  ADD_TEST("why", landing_on_the_wrong_side);
  ADD_TEST("why", the_wrong_side_is_named_wherever_it_was_picked);
  ADD_TEST("why", get_variable_of_is_followed_to_its_owner);
  ADD_TEST("why", a_sound_game_is_accused_of_nothing);
  ADD_TEST("why", what_ran_later_is_not_said_never_to_have_run);
  ADD_TEST("why", a_value_is_followed_back_to_its_start);
  ADD_TEST("why", a_value_that_the_maker_set);
  ADD_TEST("why", long_numbers_are_rounded);
  ADD_TEST("why", a_change_from_before_an_edit_is_told_as_it_was);
  ADD_TEST("why", a_change_by_another_names_whose_logic_it_was);
  ADD_TEST("why", a_forgotten_start_is_owned_up_to);
  ADD_TEST("why", each_way_of_not_running);
  ADD_TEST("why", a_button_that_is_read_only_behind_a_test);
  ADD_TEST("why", a_behaviour_may_have_a_dot_in_its_name);
  ADD_TEST("why", the_built_in_platformer);
  ADD_TEST("why", a_coin_that_is_never_collected);
  ADD_TEST("why", anything_can_be_asked_of_every_example);
  return g_test_run();
}
