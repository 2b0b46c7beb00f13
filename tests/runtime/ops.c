/* The ops that a game runs, against the instructions that they stand for. */
#include "runtime/core/input/input.h"
#include "runtime/core/interpreter.h"
#include "tests/support/recorder.h"
#include "tests/support/stage.h"
#include "tests/support/twin.h"

static void play_beside_twin(Play *play, int frames) {
  JwGame *twin = twin_new(play->pack);
  while (frames--) {
    jw_game_step(play->game, 0);
    jw_game_step(twin, 0);
    expect_twins(play->game, twin);
  }
  jw_game_free(twin);
}

/* The game has g=5, and objects a and b have the logic. */
static Play *two_objects(const char *logic) {
  g_autofree char *text = g_strdup_printf(
      "[[g=5]]<object-type name='T'>[[%s]]</object-type><room name='R' columns='1' rows='1'>"
      "<object name='a' type='T' x='0' y='0'/><object name='b' type='T' x='0' y='0'/></room>"
      "<map><location name='L' room='R'/></map>",
      logic);
  return play_new(text);
}

static void test_every_example_plays_as_its_twin(void) {
  enum { FRAMES = 400 };
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    g_autofree JwSample *input = g_new0(JwSample, FRAMES + 1);
    g_autoptr(Play) play = example_with_input(*name, input, FRAMES);
    JwGame *game = jw_game_new(play->pack, (JwListener){0}), *twin = twin_new(play->pack);
    for (int frame = 1; frame <= FRAMES; frame++) {
      jw_game_step_sample(game, &input[frame]);
      jw_game_step_sample(twin, &input[frame]);
      expect_twins(game, twin);
    }
    jw_game_free(game);
    jw_game_free(twin);
  }
}

/* Each input of two nodes in a row is in turn the object's, the game's and typed in, and so is the
 * variable that takes the result. The object's v is 3 and the game's g is 5, so 7 is typed. */
static void test_operands_come_from_anywhere(void) {
  static const char *const sources[] = {"get-variable variable=v", "get-variable variable=g",
                                        "number value=7"};
  static const int values[] = {3, 5, 7};
  for (int mix = 0; mix < 27; mix++) {
    int a = values[mix % 3], b = values[mix / 3 % 3], c = values[mix / 9];
    g_autofree char *logic = g_strdup_printf(
        "v=3; sum=0; held=0; cut=0; 1 always; 2 %s; 3 %s; 4 %s; 5 math op=multiply; 6 math op=add;"
        "7 set-variable variable=sum; 8 clamp; 9 set-variable variable=held; 10 math op=divide;"
        "11 set-variable variable=cut; 12 set-variable variable=g;"
        "2.value>5.a; 3.value>5.b; 5.result>6.b; 4.value>6.a; 6.result>7.value;"
        "2.value>8.value; 3.value>8.max; 4.value>8.min; 8.result>9.value;"
        "2.value>10.a; 3.value>10.b; 10.result>11.value; 6.result>12.value;"
        "1.next>7.run; 7.next>9.run; 9.next>11.run; 11.next>12.run",
        sources[mix % 3], sources[mix / 3 % 3], sources[mix / 9]);
    g_autoptr(Play) play = two_objects(logic);
    play_beside_twin(play, 1);
    const JwNumber *own = &play_object(play, "a")->slots[JW_SLOT_FIRST_VARIABLE];
    g_assert_cmpint(own[1], ==, (a * b + c) * JW_ONE);
    g_assert_cmpint(own[2], ==, MAX(c, MIN(a, b)) * JW_ONE);
    g_assert_cmpint(own[3], ==, a * JW_ONE / b);
    /* The second object finds in g what the first left there. */
    int again[] = {3, a * b + c, 7};
    g_assert_cmpint(jw_game_owner(play->game)->slots[JW_SLOT_FIRST_VARIABLE], ==,
                    (again[mix % 3] * again[mix / 3 % 3] + again[mix / 9]) * JW_ONE);
  }
}

static void test_a_test_of_a_test_goes_the_right_way(void) {
  static const struct {
    const char *node;
    bool holds[4]; /* For a and b of 0 0, 0 1, 1 0 and 1 1. */
  } tests[] = {{"compare test=equal", {1, 0, 0, 1}},
               {"compare test=not-equal", {0, 1, 1, 0}},
               {"compare test=less", {0, 1, 0, 0}},
               {"compare test=less-or-equal", {1, 1, 0, 1}},
               {"compare test=greater", {0, 0, 1, 0}},
               {"compare test=greater-or-equal", {1, 0, 1, 1}},
               {"and", {0, 0, 0, 1}},
               {"or", {0, 1, 1, 1}},
               {"xor", {0, 1, 1, 0}}};
  FOR_EACH_ROW (i, tests)
    for (int inputs = 0; inputs < 4; inputs++) {
      g_autofree char *logic = g_strdup_printf(
          "v=%d; yes=0; no=0; 1 get-variable variable=v; 2 %s b=%d; 1.value>2.a;"
          "3 always; 4 if test=not-equal; 5 set-variable variable=yes value=1;"
          "6 always; 7 if test=equal; 8 set-variable variable=no value=1;"
          "2.result>4.a; 3.next>4.run; 4.true>5.run; 2.result>7.a; 6.next>7.run; 7.true>8.run",
          inputs / 2, tests[i].node, inputs % 2);
      g_autoptr(Play) play = two_objects(logic);
      play_beside_twin(play, 1);
      expect_play(play, "b:yes,b:no", tests[i].holds[inputs] ? "1,0" : "0,1");
    }
}

/* The second flow reads what the first keeps, which for it has not run. */
static void test_flows_in_one_pass_keep_their_values_apart(void) {
  g_autoptr(Play) play = two_objects(
      "first=0; second=9; 1 always; 2 store-value value=4; 3 set-variable variable=first;"
      "4 always; 5 set-variable variable=second;"
      "1.next>2.run; 2.next>3.run; 2.value>3.value; 4.next>5.run; 2.value>5.value");
  play_beside_twin(play, 2);
  expect_play(play, "b:first,b:second", "4,0");
}

static void test_flows_that_join_each_run_to_the_end(void) {
  g_autoptr(Play) play =
      two_objects("n=0; 1 always; 2 always; 3 always; 4 change-variable variable=n by=1;"
                  "5 change-variable variable=n by=10; 1.next>4.run; 2.next>4.run; 3.next>5.run");
  play_beside_twin(play, 2);
  expect_play(play, "a:n,b:n", "24,24");
}

/* The last flow never ends and is stopped, and the two in one pass go on by their instructions. */
static void test_a_stopped_flow_leaves_the_rest_running(void) {
  g_autoptr(Play) play =
      two_objects("n=0; 1 always; 2 change-variable variable=n by=1; 3 always;"
                  "4 change-variable variable=n by=10; 5 always; 6 while; 7 send-to-game message=m;"
                  "1.next>2.run; 3.next>4.run; 5.next>6.run; 6.each>7.run");
  play_beside_twin(play, 2);
  expect_play(play, "a:n,b:n", "22,22");
  g_assert_cmpuint(play->warnings->len, ==, 1);
}

static void test_a_pass_is_as_few_ops_as_it_should_be(void) {
  g_autoptr(Play) play = two_objects(
      "x=0; v=2; 1 always; 2 get-variable variable=v; 3 math op=multiply b=3;"
      "4 change-variable variable=x; 5 always; 6 compare test=greater b=9; 7 if test=not-equal;"
      "8 get-variable variable=x; 9 set-variable variable=x; 2.value>3.a; 3.result>4.by;"
      "1.next>4.run; 8.value>6.a; 6.result>7.a; 5.next>7.run; 7.true>9.run");
  const JwRoutine *routine = &play->game->routines[0];
  g_assert_true(routine->has_plain_turn);
  /* Multiplying and adding, the test, the Set and the end. */
  g_assert_cmpint(routine->endings - routine->ops, ==, 4);
  expect_play(play_frames(play, 3, 0), "a:x", "6");
}

/* The compiler never keeps a place that is behind it. In both, no flow gets to the KEEP_PLACE. */
static void test_a_place_that_is_kept_behind_does_no_harm(void) {
  enum { LENGTH = 4, PLACE = JW_OPERAND(JW_BANK_REGISTER, 3) };
  static const struct {
    JwInstruction code[LENGTH];
    uint32_t flow_count;
    JwFlow flows[2];
    uint64_t steps;
  } damaged[] = {
      {{{JW_OP_JUMP, 1}, {JW_OP_JUMP, 3}, {JW_OP_KEEP_PLACE, 0, PLACE}, {JW_OP_RETURN, PLACE}},
       1,
       {{0, 1}},
       3},
      {{{JW_OP_JUMP, 1}, {JW_OP_RETURN, PLACE}, {JW_OP_KEEP_PLACE, 0, PLACE}, {JW_OP_END}},
       2,
       {{1, 1}, {0, 1}},
       3}};
  static const uint32_t site_of[LENGTH];
  FOR_EACH_ROW (i, damaged) {
    g_autoptr(Stage) stage = stage_new(".");
    uint32_t type = stage_add_type(stage, "T", sketch("1 always"));
    JwProgram *program = &stage->types[type].program;
    program->code = damaged[i].code;
    program->code_count = LENGTH;
    program->site_of = site_of;
    program->events[JW_EVENT_ALWAYS] = (JwFlows){damaged[i].flow_count, damaged[i].flows};
    g_assert_true(jw_program_verify(program, JW_SLOT_FIRST_VARIABLE, JW_SLOT_FIRST_VARIABLE));
    stage_place(stage, "t", type, 0, 0);
    stage_start(stage);
    uint64_t before = stage->game->steps;
    g_assert_cmpuint(after_frames(stage, 1)->game->steps - before, ==, damaged[i].steps);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("ops", every_example_plays_as_its_twin);
  ADD_TEST("ops", operands_come_from_anywhere);
  ADD_TEST("ops", a_test_of_a_test_goes_the_right_way);
  ADD_TEST("ops", flows_in_one_pass_keep_their_values_apart);
  ADD_TEST("ops", flows_that_join_each_run_to_the_end);
  ADD_TEST("ops", a_stopped_flow_leaves_the_rest_running);
  ADD_TEST("ops", a_pass_is_as_few_ops_as_it_should_be);
  ADD_TEST("ops", a_place_that_is_kept_behind_does_no_harm);
  return g_test_run();
}
