/* Tiles, rooms, paths and the map, and what the state knows of them. */
#pragma once

#include "runtime/core/part.h"

enum { JW_MAX_MAP_PLACE = 1000000000 };

/* clang-format off */
#define JW_TILE_SETTINGS(S) \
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

#define JW_BRUSH_SETTINGS(S)
JW_PART(JwBrushPart, JW_BRUSH_SETTINGS);

#define JW_LAYER_SETTINGS(S) \
  S(is_in_front, "front", JW_A_TRUTH(false), N_("In front"), \
    N_("Whether it is drawn over the objects.")) \
  S(parallax_x, "parallax-x", JW_A_NUMBER(0, 100, 1), N_("Scrolls across at"), \
    N_("1 moves with the room. Less looks far away, and 0 stands still.")) \
  S(parallax_y, "parallax-y", JW_A_NUMBER(0, 100, 1), N_("Scrolls down at"), \
    N_("1 moves with the room. Less looks far away, and 0 stands still."))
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
                          {"once", N_("stops")}))
JW_PART(JwPath, JW_PATH_SETTINGS);

/* A keyframe of a path. It has no name. */
#define JW_POINT_SETTINGS(S) \
  JW_PLACE_SETTINGS(S) \
  S(time, "time", JW_A_NUMBER(0, 1000000, 1), N_("Time"), \
    N_("How long it takes to get here from the point before."), .unit = N_("seconds")) \
  S(event, "event", JW_A_NAME(EVENT), N_("Event"), \
    N_("A name for Path Event to hear when an object gets here."))
JW_PART(JwPathPoint, JW_POINT_SETTINGS);

#define JW_MAP_SETTINGS(S) \
  S(transition, "transition", JW_A_CHOICE(3), N_("Between rooms"), \
    N_("How the picture changes when the player leaves by an edge."), \
    .choices = JW_CHOICES({"cut", N_("cut")}, {"fade", N_("fade")}, {"slide", N_("slide")}))
JW_PART(JwMapPart, JW_MAP_SETTINGS);

#define JW_LOCATION_SETTINGS(S)
JW_PART(JwLocationPart, JW_LOCATION_SETTINGS);
/* clang-format on */

/* Words only. One in each object: the path or tween that moves it. */
typedef struct {
  int64_t path;
} JwMotionState;

/* Words only. A change of location that is asked for or under way. */
typedef struct {
  int64_t frames_left;
} JwTravelState;
