/* Where a type's origin is makes no difference to how the built-in behaviours play. */
#include "runtime/core/picture/looks.h"
#include "runtime/core/picture/view.h"
#include "tests/behaviours/level.h"

enum { FRAMES = 400, MOST_PIECES = 8 };

/* Each origin is at the middle of its piece's feet. */
static Play *level_with_origins(const Piece *pieces) {
  Piece moved[MOST_PIECES + 1] = {0};
  for (int i = 0; pieces[i].name; i++) {
    g_assert_cmpint(i, <, MOST_PIECES);
    moved[i] = pieces[i];
    moved[i].origin_x = (int)pieces[i].width / 2;
    moved[i].origin_y = (int)pieces[i].height;
  }
  return level(moved);
}

static char *scene(Play *play, int frame) {
  GString *text = g_string_new(NULL);
  JwArea view = jw_view(play->game);
  g_string_printf(text, "frame %d, view %d %d, heard %s", frame, (int)view.x, (int)view.y,
                  play_take_log(play));
  JW_EACH_OBJECT (object, play->game) {
    /* Of one that lies flat, what counts is that its picture is still on the ground. */
    JwBox box = jw_object_hitbox(object);
    if (object->look.scale_y == pixels(0.4)) {
      JwArea area = jw_looks_figure(play->game, object).area;
      box.y = pixels((double)(area.y + area.height));
    }
    g_string_append_printf(text, "; %s %s", jw_number_format(box.x).text,
                           jw_number_format(box.y).text);
  }
  return g_string_free(text, FALSE);
}

/* The hero runs on, jumps at times, and turns back for a while. All that is `heard` must happen. */
static void expect_alike(const Piece *pieces, const char *heard) {
  g_autoptr(QuietPlay) plain = level(pieces);
  g_autoptr(QuietPlay) moved = level_with_origins(pieces);
  g_autoptr(GString) story = g_string_new(NULL);
  for (int frame = 0; frame < FRAMES; frame++) {
    JwButtons held = (frame % 200 < 170 ? ONWARD : BACK) | (frame % 90 > 70 ? JUMP : 0);
    g_autofree char *wanted = scene(play_frames(plain, 1, held), frame);
    g_autofree char *found = scene(play_frames(moved, 1, held), frame);
    g_assert_cmpstr(found, ==, wanted);
    g_string_append(story, wanted);
  }
  g_auto(GStrv) messages = g_strsplit(heard, "|", -1);
  for (char **message = messages; *message; message++)
    if (!strstr(story->str, *message))
      g_test_fail_printf("Nothing heard “%s”.", *message);
}

static void test_a_hero_springs_falls_and_comes_back(void) {
  expect_alike(PIECES(HERO(30, 176, "Platformer;Health;Camera", .hears = "died"),
                      {"coin", 50, 180, 8, 8, "Collectable", .hears = "collected"},
                      {"flag", 70, 160, 8, 32, "Checkpoint", .hears = "reached"},
                      {"spring", 110, 184, 16, 8, "Spring", .hears = "sprang"}),
               "collected|reached|sprang|died");
}

static void test_enemies_walk_shoot_and_are_stomped(void) {
  expect_alike(
      PIECES(HERO(34, 120, "Platformer;Health", .hears = "hurt"),
             {"bat", 50, 170, 40, 10, "Stompable;Hazard", .hears = "stomped"},
             {"crab", 220, 182, 14, 10, formatted("Patrol:starts=%s;Hazard", ONWARD_NAME),
              .hears = "turned"},
             {"gun", way > 0 ? 150 : 260, 20, 20, 20, "",
              .logic = "1 timer; 2 spawn object-type=shot; 1.next>2.run"},
             {"shot", 0, 0, 6, 4, "Projectile;Hazard", .hears = "hit wall", .room = "none"}),
      "stomped|turned|hurt|hit wall");
}

static void test_platforms_carry_and_crumble(void) {
  expect_alike(
      PIECES(HERO(30, 84, "Platformer"),
             {"lift", 20, 100, 40, 8, formatted("Lift:direction=%s,distance=30", ONWARD_NAME)},
             {"ledge", 60, 130, 160, 8, "Crumbling Platform:delay=0.1", .hears = "crumbled"}),
      "crumbled");
}

static void test_a_walker_from_above_is_followed(void) {
  expect_alike(PIECES(HERO(30, 100, "Top-down;Camera"),
                      {"coin", 90, 104, 8, 8, "Collectable", .hears = "collected"}),
               "collected");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("origins", a_hero_springs_falls_and_comes_back);
  ADD_MIRRORED_TEST("origins", enemies_walk_shoot_and_are_stomped);
  ADD_MIRRORED_TEST("origins", platforms_carry_and_crumble);
  ADD_MIRRORED_TEST("origins", a_walker_from_above_is_followed);
  return g_test_run();
}
