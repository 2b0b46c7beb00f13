/* Playing the movers in a yard. Keys, positions and speeds are as if there were no mirror. */
#pragma once

#include "tests/physics/yard.h"

enum { DASH = 1 << JW_BUTTON_COUNT };

#define FLOOR "####################"

/* It is 12 by 16, and is placed by its left side and its feet. It does not collide unless a
 * behaviour sees to that. It logs the movers' events, as "jumped:air landed". */
Thing mover(const char *name, double left, double feet, const char *behaviours);

static inline Thing hero(double left, double feet, const char *behaviours) {
  return mover("hero", left, feet, behaviours);
}

/* A yard whose hero has a sprite with these animations. Only one called "hit" does not loop. */
Play *animated_yard(int top, const char *rows, const Thing *things, const char *animations);
const char *animation_of(Play *play);

/* No frame may give a warning. */
Play *hold(Play *play, int frames, unsigned keys);

/* Each of these is the hero's. */
double left(const Play *play);
double feet(const Play *play);
double variable(const Play *play, const char *name);
void set_variable(Play *play, const char *name, double value);
void tell_hero(Play *play, const char *message, double number, double second);
int facing(const Play *play);

static inline bool on_ground(const Play *play) {
  return variable(play, "Platformer.on ground") != 0;
}

/* Puts it there at rest, lets it settle with no key held, and forgets the log. */
void put(Play *play, double left, double feet);

/* How far one frame takes it to the right, or down. */
double pace(Play *play, unsigned keys);
double descent(Play *play, unsigned keys);

/* Holds the keys until it stops rising, and gives where its feet got to. */
double peak(Play *play, unsigned keys);

/* Holds the keys until it is on the ground, and gives how many frames that took. */
int land(Play *play, unsigned keys);

#define expect_near(value, wanted) g_assert_cmpfloat_with_epsilon(value, wanted, 0.001)

/* A height must be reached, and be passed by less than a pixel. */
#define expect_height(value, wanted) g_assert_cmpfloat_with_epsilon(value, (wanted) + 0.5, 0.5)
