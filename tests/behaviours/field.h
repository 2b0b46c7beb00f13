/* A large room, and a hero with the built-in Camera. The screen is 320 by 240 and the hero 12 by
 * 16, so a view that is centred on a hero at x,y has its corner at x - 154, y - 112. */
#pragma once

#include <math.h>

#include "runtime/core/picture/view.h"
#include "tests/physics/yard.h"

enum { COLUMNS = 80, ROWS = 30, ROOM_WIDTH = COLUMNS * CELL, ROOM_HEIGHT = ROWS * CELL };
enum { HERO_WIDTH = 12, VIEW_WIDTH = 320, VIEW_HEIGHT = 240 };

typedef struct {
  const char *fields; /* Such as "lag=0, look ahead=40". */
  double x, y;
  int wall;          /* A column that is solid from top to bottom, unless it is 0. */
  const char *logic; /* The hero's, with ids below 50. */
  const char *in_room, *in_game;
} Level;

/* Where the left edge of something so wide is, in the mirror if there is one. */
static inline double across(double left, double width) {
  return way > 0 ? left : ROOM_WIDTH - left - width;
}

static inline const char *camera_with(const char *fields) {
  return uses_xml(fields ? formatted("Camera: %s", fields) : "Camera");
}

static inline const char *or_nothing(const char *text) {
  return text ? text : "";
}

/* It moves by `across` and `down` in each frame, and logs the messages that the camera sends. */
#define HERO_LOGIC                                                                            \
  "across=0; down=0; 50 always; 51 move-by; 52 get-variable variable=across; 50.next>51.run;" \
  "53 get-variable variable=down; 52.value>51.x; 53.value>51.y;"                              \
  "54 on-message message=squeezed; 55 on-message message=die; 57 log text=squeezed;"          \
  "56 on-message message=scroll~ended; 58 log text=die; 59 log text=ended;"                   \
  "54.next>57.run; 55.next>58.run; 56.next>59.run;"

static inline Play *level_new(Level level) {
  g_autoptr(GString) cells = g_string_new(NULL);
  int wall = way > 0 ? level.wall : COLUMNS - 1 - level.wall;
  for (int i = 0; i < COLUMNS * ROWS; i++)
    g_string_append(cells, level.wall && i % COLUMNS == wall ? "1 " : "0 ");
  return play_new(formatted(
      "<game><tile id='1' collision='all'/><object-type name='Rock'/>"
      "<object-type name='Hero'><hitbox width='12' height='16'/>%s[[" HERO_LOGIC
      "60 initialise; 61 mirror mirrored=%d; 60.next>61.run; %s]]</object-type>"
      "<room name='Field' columns='%d' rows='%d'><layer>%s</layer>"
      "<object name='hero' type='Hero' x='%f' y='%f' player='true' collide-tiles='true'/>%s</room>"
      "%s</game>",
      camera_with(level.fields), way < 0, or_nothing(level.logic), COLUMNS, ROWS, cells->str,
      across(level.x, HERO_WIDTH), level.y, or_nothing(level.in_room), or_nothing(level.in_game)));
}

#define LEVEL(...) level_new((Level){__VA_ARGS__})

static inline Play *walk(Play *play, int frames, double right, double down) {
  *play_variable(play, "hero", "across") = pixels(right * way);
  *play_variable(play, "hero", "down") = pixels(down);
  return play_frames(play, frames, 0);
}

/* These are as if there were no mirror. */
static inline int view_left(const Play *play) {
  JwArea view = jw_view(play->game);
  return (int)across((double)view.x, (double)view.width);
}

static inline int view_top(const Play *play) {
  return (int)jw_view(play->game).y;
}

static inline int hero_left(const Play *play) {
  return (int)across(floor((double)play_object(play, "hero")->slots[JW_SLOT_X] / JW_ONE),
                     HERO_WIDTH);
}

static inline int hero_top(const Play *play) {
  return (int)floor((double)play_object(play, "hero")->slots[JW_SLOT_Y] / JW_ONE);
}

#define expect_view(play, left, top)              \
  do {                                            \
    const Play *played = play;                    \
    g_assert_cmpint(view_left(played), ==, left); \
    g_assert_cmpint(view_top(played), ==, top);   \
  } while (0)

/* The hero's logic, to do something once, in that frame. */
static inline const char *in_frame(int frame, const char *action) {
  return formatted("%d timer time=%d unit=frames mode=once; %d %s; %d.next>%d.run;", 100 + frame,
                   frame, 1000 + frame, action, 100 + frame, 1000 + frame);
}

/* A hero with Platformer and Health, at 400 on a floor that has a wall on it at 480. */
static inline Play *platform_level(const char *fields) {
  g_autoptr(GString) cells = g_string_new(NULL);
  int wall = way > 0 ? 30 : COLUMNS - 1 - 30;
  for (int i = 0; i < COLUMNS * ROWS; i++)
    g_string_append(cells, i / COLUMNS == 14 || i % COLUMNS == wall ? "1 " : "0 ");
  return play_new(formatted(
      "<game><tile id='1' collision='all'/><object-type name='Hero'>"
      "<hitbox width='12' height='16'/>%s<use behaviour='Health'/>"
      "<use behaviour='Platformer'><set variable='run speed' value='1.3'/></use></object-type>"
      "<room name='Field' columns='%d' rows='%d'><layer>%s</layer>"
      "<object name='hero' type='Hero' x='%f' y='208' player='true'/></room></game>",
      camera_with(fields), COLUMNS, ROWS, cells->str, across(400, HERO_WIDTH)));
}
