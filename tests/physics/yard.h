/* A room that is drawn in letters, with cells of 16. Each test runs as it is written and again in
 * a mirror, where every position, speed and slope is turned round for it. */
#pragma once

#include "runtime/core/objects.h"
#include "tests/support/logging.h"

enum { CELL = 16, YARD_COLUMNS = 20, YARD_ROWS = 14 };

/* 1, or -1 in the mirror. */
extern int way;

#define ADD_MIRRORED_TEST(group, name) add_mirrored_test("/" group "/" #name, test_##name)
void add_mirrored_test(const char *path, GTestFunc test);

/* It has a type of its own, which moves it by its speed in each frame and counts in `bumps` and
 * `crushes`. Its `logic` is sketched with ids below 50. */
typedef struct {
  const char *name;
  double x, y, width, height;
  const char *solid;
  bool floats; /* It does not collide. */
  const char *logic;
  const char *uses; /* The XML of its behaviours. */
} Thing;

/* Makes XML of "Platformer: run speed=4, gravity=1; Ladder". */
const char *uses_xml(const char *behaviours);

#define THINGS(...) ((const Thing[]){__VA_ARGS__, {0}})

/* `rows` begin at row `top`, with "|" between them.
 *
 *   #  solid              -  solid on top       H  a ladder         +  solid, with a ladder
 *   /  a floor, 0 to 16   \  16 to 0            a  0 to 8           b  8 to 16
 *   v  a ceiling, 0 to 16 ^  16 to 0            ~  as /, but solid only on top
 *   1 2 4  a ramp of 30 degrees; 3 is what sticks up from 2 into the cell above it */
const char *yard_text(int top, const char *rows, const Thing *things);

static inline Play *yard(int top, const char *rows, const Thing *things) {
  return play_new(yard_text(top, rows, things));
}

JwNumber pixels(double amount);
void set_speed(Play *play, const char *name, double across, double down);

/* Runs one frame at that speed, and then stops it. */
Play *step(Play *play, const char *name, double across, double down);

/* Its hitbox, as if there were no mirror. */
JwBox box_of(const Play *play, const char *name);

#define expect_at(play, name, left, top)        \
  do {                                          \
    JwBox found = box_of(play, name);           \
    g_assert_cmpint(found.x, ==, pixels(left)); \
    g_assert_cmpint(found.y, ==, pixels(top));  \
  } while (0)

bool is_grounded(const Play *play, const char *name);
