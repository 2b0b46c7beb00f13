/* Seeded moves through seeded rooms, judged by plain geometry. */
#include <string.h>

#include "tests/physics/geometry.h"

static const char *random_rows(GRand *random, const char *letters) {
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int at = 1; at <= YARD_ROWS * YARD_COLUMNS; at++) {
    g_string_append_c(rows, letters[random_in(random, 0, (int)strlen(letters) - 1)]);
    if (at % YARD_COLUMNS == 0)
      g_string_append_c(rows, '|');
  }
  return lasting(rows->str);
}

/* Whole quarters often, so that edges meet exactly. */
static double random_speed(GRand *random) {
  int most = random_in(random, 0, 9) ? 5 : 60;
  return random_in(random, 0, 1) ? random_in(random, -4 * most, 4 * most) / 4.0
                                 : random_in(random, -1000 * most, 1000 * most) / 1000.0;
}

static void test_slopes_elsewhere_change_nothing_in_a_flat_room(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(GRegex) slopes = g_regex_new(" slope='\\w+'", 0, 0, NULL);
  const char *logic = formatted("1 collided %s", logging("1.next", 1, "sides normal-x normal-y"));
  for (int round = 0; round < 40; round++) {
    const Thing hero = {"hero",        150, 100, random_in(random, 1, 40), random_in(random, 1, 40),
                        .logic = logic};
    const char *text = yard_text(0, random_rows(random, "##-         "), THINGS(hero));
    g_autofree char *flat_text = g_regex_replace(slopes, text, -1, 0, "", 0, NULL);
    g_autoptr(Play) general = play_new(text), flat = play_new(flat_text);
    g_assert_true(general->pack->has_slopes && !flat->pack->has_slopes);
    for (int frame = 0; frame < 200; frame++) {
      double across = random_speed(random), down = random_speed(random);
      expect_play(step(general, "hero", across, down), "hero.x,hero.y",
                  play_read(step(flat, "hero", across, down), "hero.x,hero.y"));
      expect_log(general, play_take_log(flat));
    }
  }
}

static JwBox first_box(const Thing *thing) {
  return (JwBox){pixels(thing->x), pixels(thing->y), pixels(thing->width), pixels(thing->height)};
}

/* Close together, so that they meet often. */
static void place(GRand *random, const char *rows, Thing *things, int index) {
  Thing *thing = &things[index];
  for (bool is_free = false; !is_free;) {
    thing->x = random_in(random, 100, 200);
    thing->y = random_in(random, 60, 150);
    thing->width = random_in(random, 3, 24);
    thing->height = random_in(random, 3, 24);
    is_free = !is_in_rock(rows, first_box(thing));
    for (int i = 0; i < index; i++)
      is_free &= !overlap(first_box(thing), first_box(&things[i]));
  }
}

static void expect_clear(const Play *play, const char *rows, const Thing *things,
                         const Thing *one) {
  JwBox box = box_of(play, one->name);
  if (is_in_rock(rows, box))
    g_error("%s is in rock in frame %d", one->name, (int)play->game->state.frame);
  for (const Thing *other = things; other->name; other++)
    if (other != one && !g_strcmp0(other->solid, "yes") && overlap(box, box_of(play, other->name)))
      g_error("%s is in %s in frame %d", one->name, other->name, (int)play->game->state.frame);
}

static void test_nothing_ends_in_a_solid_and_a_mirror_changes_nothing(void) {
  g_autoptr(GRand) random = seeded_random();
  int crushes = 0;
  for (int round = 0; round < 60; round++) {
    const char *rows = random_rows(random, "##-//\\\\abv^                          ");
    Thing things[] = {{"hero", .logic = at_start("set-physics steepest=35")},
                      {"crate", .solid = "yes"},
                      {"block", .solid = "yes", true},
                      {"lift", .solid = "top-only", true},
                      {"imp"},
                      {0}};
    for (int i = 0; things[i].name; i++)
      place(random, rows, things, i);
    Play *plays[2];
    way = -1;
    plays[0] = yard(0, rows, things);
    way = 1;
    plays[1] = yard(0, rows, things);
    for (int frame = 0; frame < 150; frame++) {
      for (const Thing *thing = things; thing->name; thing++) {
        double across = random_speed(random), down = random_speed(random) + !thing->floats;
        bool changes = !random_in(random, 0, 3);
        for (way = -1; way < 2 && changes; way += 2)
          set_speed(plays[way > 0], thing->name, across, down);
      }
      play_frames(plays[0], 1, 0);
      play_frames(plays[1], 1, 0);
      for (const Thing *thing = things; thing->name; thing++) {
        way = -1;
        JwBox mirrored = box_of(plays[0], thing->name);
        way = 1;
        g_assert_cmpint(box_of(plays[1], thing->name).x, ==, mirrored.x);
        g_assert_cmpint(box_of(plays[1], thing->name).y, ==, mirrored.y);
        if (!thing->floats)
          expect_clear(plays[1], rows, things, thing);
      }
    }
    crushes += !g_str_equal(play_read(plays[1], "hero:crushes"), "0");
    play_free(plays[0]);
    play_free(plays[1]);
  }
  g_assert_cmpint(crushes, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("random-rooms", slopes_elsewhere_change_nothing_in_a_flat_room);
  ADD_TEST("random-rooms", nothing_ends_in_a_solid_and_a_mirror_changes_nothing);
  return g_test_run();
}
