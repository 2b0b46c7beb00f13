/* Where a type's origin puts its picture and hitbox as it is placed, mirrored, scaled and spawned.
 */
#include "tests/support/pixels.h"

/* The origin is between red and green, at the bottom. The object is at 4, 2. */
static Play *standing(const char *inside, const char *node) {
  return play_drawn(8, 4,
                    "<object-type name='T' origin-x='1' origin-y='1' colour='#fff'>%s"
                    "[[1 initialise; 2 %s; 1.next>2.run;]]</object-type>"
                    "<object-type name='U' origin-x='1' origin-y='-1'>{yw}</object-type>"
                    "<room name='R' columns='4' rows='2'><object name='o' type='T' x='4' y='2'/>"
                    "</room>",
                    inside, node);
}

static void test_the_picture_keeps_its_origin_at_the_position(void) {
  static const char *const cases[][2] = {
      {"set-scale", "......../...rgb../......../........"},
      {"mirror", "......../..bgr.../......../........"},
      {"set-scale scale=2", "..rrggbb/..rrggbb/......../........"},
      {"set-scale scale=-2 scale-y=1", "......../bbggrr../......../........"},
      {"set-scale scale-y=-2", "......../......../...rgb../...rgb.."},
      {"spawn object-type=U", "......../...rgb../......../...yw..."},
      {"spawn object-type=U x=1 y=-1", "yw....../...rgb../......../........"},
  };
  FOR_EACH_ROW (i, cases) {
    g_test_message("%s", cases[i][0]);
    g_autoptr(Play) play = standing("{rgb}", cases[i][0]);
    expect_frame(play_frames(play, 2, 0), cases[i][1]);
    expect_play(play, "o.x,o.y", "4,2");
  }
}

/* With no picture, the hitbox is what shows. */
static void test_the_hitbox_is_measured_from_the_origin_and_turns_about_it(void) {
  static const char *const own = "<hitbox x='1' y='-2' width='2' height='1'/>";
  static const char *const cases[][3] = {
      {"", "set-scale", "......../...ww.../...ww.../........"},
      {own, "set-scale", ".....ww./......../......../........"},
      {own, "mirror", ".ww...../......../......../........"},
      {own, "set-scale scale-y=-1", "......../......../......../.....ww."},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = standing(cases[i][0], cases[i][1]);
    expect_frame(play_frames(play, 1, 0), cases[i][2]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("origins", the_picture_keeps_its_origin_at_the_position);
  ADD_TEST("origins", the_hitbox_is_measured_from_the_origin_and_turns_about_it);
  return g_test_run();
}
