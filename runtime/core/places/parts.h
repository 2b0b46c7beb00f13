/* Tiles, rooms, paths and the map, and what the state knows of them. */
#pragma once

#include "runtime/core/physics/parts.h"

enum { JW_MAX_MAP_PLACE = 1000000000 };

enum { JW_TRANSITION_CUT, JW_TRANSITION_FADE, JW_TRANSITION_SLIDE, JW_TRANSITION_COUNT };
enum { JW_PATH_LOOPS, JW_PATH_GOES_BACK, JW_PATH_STOPS };
enum { JW_EASE_NONE, JW_EASE_IN, JW_EASE_OUT, JW_EASE_BOTH, JW_EASE_COUNT };

/* clang-format off */
#define JW_TRANSITION_CHOICES {"cut", N_("cut")}, {"fade", N_("fade")}, {"slide", N_("slide")}
#define JW_EASING_CHOICES \
  JW_CHOICES({"linear", N_("steady")}, {"in", N_("speeds up")}, {"out", N_("slows down")}, \
             {"in-out", N_("speeds up, then slows")})

#define JW_TILE_SETTINGS(S) \
  JW_SLOPE_SETTINGS(S) \
  S(tags, "tags", JW_SOME_NAMES(TAG), N_("Tags"), \
    N_("Words that logic can look for, such as water or spikes.")) \
  S(sprite, "sprite", JW_A_NAME(SPRITE), N_("Sprite"), \
    N_("A sprite to play in place of the picture.")) \
  S(animation, "animation", JW_A_NAME(ANIMATION), N_("Animation"), \
    N_("Which animation to play. With none chosen, it is the sprite's first."))
JW_PART(JwTilePart, JW_TILE_SETTINGS);

/* It holds the markers and the paths. */
#define JW_ROOM_SETTINGS(S)
JW_PART(JwRoomPart, JW_ROOM_SETTINGS);

#define JW_BRUSH_SETTINGS(S) \
  S(terrain, "terrain", JW_A_CHOICE(4), N_("Terrain"), \
    N_("A terrain's tiles are chosen to fit their neighbours as you paint. This is how they are set out."), \
    .choices = JW_CHOICES({"no", N_("no")}, {"example", N_("as an example")}, \
                          {"16", N_("as a set of 16")}, {"47", N_("as a set of 47")}))
JW_PART(JwBrushPart, JW_BRUSH_SETTINGS);

#define JW_LAYER_SETTINGS(S) \
  S(is_in_front, "front", JW_A_TRUTH(false), N_("In front"), \
    N_("Whether it is drawn over the objects.")) \
  S(opacity, "opacity", JW_A_NUMBER(0, 100, 100), N_("Opacity"), \
    N_("100 hides what is behind it, and 0 cannot be seen."), .unit = N_("percent")) \
  S(parallax_x, "parallax-x", JW_A_NUMBER(0, 100, 1), N_("Scrolls across at"), \
    N_("1 moves with the room. Less looks far away, and 0 stands still.")) \
  S(parallax_y, "parallax-y", JW_A_NUMBER(0, 100, 1), N_("Scrolls down at"), \
    N_("1 moves with the room. Less looks far away, and 0 stands still.")) \
  S(is_visible, "visible", JW_A_TRUTH(true), N_("Visible"), \
    N_("Whether it is drawn, here and in play. A solid layer is solid even when hidden.")) \
  S(is_locked, "locked", JW_A_TRUTH(false), N_("Locked"), \
    N_("Whether the editor's tools leave it alone. It makes no difference in play."))
JW_PART(JwLayerPart, JW_LAYER_SETTINGS);

#define JW_PLACE_SETTINGS(S) \
  S(x, "x", JW_A_NUMBER(-JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, 0), N_("X"), \
    N_("From the room's left edge."), .unit = N_("pixels")) \
  S(y, "y", JW_A_NUMBER(-JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, 0), N_("Y"), \
    N_("Down from the room's top edge."), .unit = N_("pixels"))

#define JW_MARKER_SETTINGS(S) JW_PLACE_SETTINGS(S)
JW_PART(JwMarker, JW_MARKER_SETTINGS);

#define JW_PATH_SETTINGS(S) \
  S(mode, "mode", JW_A_CHOICE(3), N_("At the end"), N_("What happens after the last point."), \
    .choices = JW_CHOICES({"loop", N_("starts over")}, {"back-and-forth", N_("goes back")}, \
                          {"once", N_("stops")})) \
  S(is_relative, "relative", JW_A_TRUTH(false), N_("Starts anywhere"), \
    N_("An object follows its shape from where it is, and does not jump to the first point."))
JW_PART(JwPath, JW_PATH_SETTINGS);

/* A keyframe of a path. It has no name. */
#define JW_POINT_SETTINGS(S) \
  JW_PLACE_SETTINGS(S) \
  S(time, "time", JW_A_NUMBER(0, 1000000, 1), N_("Time"), \
    N_("How long it takes to get here from the point before."), .unit = N_("seconds")) \
  S(easing, "easing", JW_A_CHOICE(JW_EASE_COUNT), N_("Pace"), \
    N_("How the speed changes on the way from the point before."), .choices = JW_EASING_CHOICES) \
  S(event, "event", JW_A_NAME(EVENT), N_("Event"), \
    N_("A name for Path Event to hear when an object gets here."))
JW_PART(JwPathPoint, JW_POINT_SETTINGS);

#define JW_MAP_SETTINGS(S) \
  S(transition, "transition", JW_A_CHOICE(JW_TRANSITION_COUNT), N_("Between rooms"), \
    N_("How the picture changes when the player leaves by an edge."), \
    .choices = JW_CHOICES(JW_TRANSITION_CHOICES)) \
  S(transition_time, "transition-time", JW_A_NUMBER(0, 60, 0.5), N_("Fade or slide for"), \
    N_("How long a fade or a slide takes. The world stands still meanwhile."), \
    .unit = N_("seconds"))
JW_PART(JwMapPart, JW_MAP_SETTINGS);

#define JW_LOCATION_SETTINGS(S)
JW_PART(JwLocationPart, JW_LOCATION_SETTINGS);
/* clang-format on */

enum { JW_MOTION_NONE, JW_MOTION_TWEEN, JW_MOTION_PATH };

/* Words only. One in each object: the path or tween that moves it. Positions are on the map, so
 * that they hold when the object crosses into another location. */
typedef struct {
  int64_t kind;
  int64_t starts;     /* How many times any has been started or stopped. */
  int64_t started_at; /* Among the frames that the object has run. */
  JwNumber x, y;      /* Where a tween began, or what a path's points are measured from. */
  union {
    struct {
      int64_t across, down, moves_x, moves_y, frames, easing;
    } tween;
    struct {
      int64_t room, child; /* Which path it is. */
      int64_t from, to;    /* The points that it is between. */
      int64_t progress;    /* In millionths of a frame. */
      JwNumber speed;
    } path;
  };
} JwMotionState;

/* What becomes of the players in a change of location. */
enum {
  JW_ARRIVE_NEVER,    /* There is no such change. */
  JW_ARRIVE_BY_EDGE,  /* One of them keeps its place on the map. */
  JW_ARRIVE_AS_NOW,   /* Each keeps its position in the room. */
  JW_ARRIVE_AT_POINT, /* Each is put at a position. */
};

/* Words only. */
typedef struct {
  int64_t arrival, location, transition;
  JwValue player; /* The one that goes, or 0 for all. */
  JwNumber x, y;
} JwJourney;

/* Words only. A change of location that is asked for, and one that is under way. */
typedef struct {
  JwJourney asked, begun;
  int64_t kind;         /* A JW_TRANSITION_. A fade changes location half-way, a slide at once. */
  int64_t done, length; /* In frames. None is under way while `length` is 0. */
  int64_t from;         /* The location left. */
  int64_t across, down; /* Which way the new one lies from it: -1, 0 or 1 each. */
} JwTravelState;
