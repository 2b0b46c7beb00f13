#include "tests/support/stage.h"

static Stage *roll(const char *settings, const char *seed) {
  g_autofree char *graph = g_strdup_printf(
      "n=0; 1 always; 2 set-variable variable=n; 3 random %s; 1.next>2.run; 3.result>2.value;"
      "4 initialise; 5 seed-random seed=%s; 4.next>5.run",
      settings, seed);
  return stage_play(".", 0, 0, graph);
}

static JwNumber next_roll(Stage *stage) {
  return number(stage_read(after_frames(stage, 1), 0, "n"));
}

/* Each pair of one roll and the next should come up as often as another. */
static void test_a_die_is_fair_and_has_no_pattern(void) {
  enum { PAIRS = 36, EACH = 500 };
  g_autoptr(Stage) stage = roll("mode=whole", "0");
  int counts[PAIRS] = {0};
  for (int i = 0; i < PAIRS * EACH; i++) {
    int64_t first = next_roll(stage) / JW_ONE, second = next_roll(stage) / JW_ONE;
    g_assert_true(MIN(first, second) >= 1 && MAX(first, second) <= 6);
    counts[(first - 1) * 6 + second - 1]++;
  }
  double chi_squared = 0;
  FOR_EACH_ROW (i, counts)
    chi_squared += (double)(counts[i] - EACH) * (counts[i] - EACH) / EACH;
  g_assert_cmpfloat(chi_squared, <, 66.6); /* By chance, once in a thousand. */
}

static void test_both_ends_come_up_and_nothing_beyond(void) {
  static const char *const rows[][3] = {{"min=2 max=-1", "-1", "2"},
                                        {"min=-1.5 max=1.5", "-1", "1"},
                                        {"min=0.2 max=0.7", "1", "1"},
                                        {"min=0.5 max=0.500003 mode=fractions", "0.5", "0.500003"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Stage) stage = roll(rows[i][0], "0");
    JwNumber least = JW_NUMBER_MAX, most = -JW_NUMBER_MAX;
    for (int frame = 0; frame < 200; frame++) {
      JwNumber rolled = next_roll(stage);
      least = MIN(least, rolled);
      most = MAX(most, rolled);
    }
    g_assert_cmpint(least, ==, number(rows[i][1]));
    g_assert_cmpint(most, ==, number(rows[i][2]));
  }
}

static void test_the_seed_decides_the_run(void) {
  const char *wide = "min=-1000000000000 max=1000000000000 mode=fractions";
  g_autoptr(Stage) one = roll(wide, "7");
  g_autoptr(Stage) same = roll(wide, "7");
  g_autoptr(Stage) other = roll(wide, "8");
  for (int frame = 0; frame < 20; frame++) {
    JwNumber rolled = next_roll(one);
    g_assert_cmpint(next_roll(same), ==, rolled);
    g_assert_cmpint(next_roll(other), !=, rolled);
  }
}

static void test_one_action_sees_one_draw_and_the_next_another(void) {
  g_autoptr(Stage) stage = stage_play(
      ".", 0, 0,
      "a=0; 1 initialise; 2 random max=1000000000; 3 transport; 4 set-variable variable=a;"
      "1.next>3.run; 3.next>4.run; 2.result>3.x; 2.result>3.y; 2.result>4.value");
  g_assert_cmpstr(stage_read(stage, 0, "x"), ==, stage_read(stage, 0, "y"));
  g_assert_cmpstr(stage_read(stage, 0, "x"), !=, stage_read(stage, 0, "a"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("random", a_die_is_fair_and_has_no_pattern);
  ADD_TEST("random", both_ends_come_up_and_nothing_beyond);
  ADD_TEST("random", the_seed_decides_the_run);
  ADD_TEST("random", one_action_sees_one_draw_and_the_next_another);
  return g_test_run();
}
