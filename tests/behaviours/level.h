/* A room of the yard in which each object has a type of its own, made of built-in behaviours. */
#pragma once

#include "tests/physics/yard.h"

/* The floor is at FLOOR from the left edge to PIT, and the room ends at BOTTOM. */
enum { FLOOR = 192, PIT = 256, BOTTOM = YARD_ROWS * CELL, WIDTH = YARD_COLUMNS * CELL };

typedef struct {
  const char *name;
  double x, y, width, height;
  const char *uses;   /* Such as "Lift:direction=right,speed=2;Hazard". */
  const char *placed; /* More attributes of the <object>. */
  const char *hears;  /* The messages whose names it logs, with "|" between them. */
  const char *logic;  /* Sketched with ids below 50. */
  const char *room;   /* "Cave" is a location far from the "Yard". With "none" it is not placed. */
  int origin_x, origin_y; /* From the corner that `x` and `y` place. */
} Piece;

#define PIECES(...) ((const Piece[]){__VA_ARGS__, {0}})
#define HERO(x, y, uses, ...) \
  { "hero", x, y, 12, 16, uses, "player='true'", __VA_ARGS__ }

/* `more` goes in both rooms, and is not mirrored. The yard has a pillar from 208 to 224 across and
 * from 0 to 64 down, and a tile with the tag "hazard" at 0, 176. The cave's floor has no pit. */
const char *level_text(const Piece *pieces, const char *more);

static inline Play *level(const Piece *pieces) {
  return play_new(level_text(pieces, ""));
}

/* The buttons for right and left, as if there were no mirror. */
#define ONWARD (way > 0 ? RIGHT : LEFT)
#define BACK (way > 0 ? LEFT : RIGHT)
#define ONWARD_NAME (way > 0 ? "right" : "left")

/* Plays until `watched` reads as `row`, which it must within 600 frames, and gives how many. */
int play_until(Play *play, JwButtons held, const char *watched, const char *row);

/* Sends a message from the game. */
void tell(Play *play, const char *name, const char *message, double number);

/* The x of a marker for something of that width, as the mirror has it. */
double across(double x, double width);

const char *location_of(const Play *play);
