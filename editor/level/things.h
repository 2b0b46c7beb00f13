/* The things that are placed by hand in a room or on a screen, and what is done to several at once.
 *
 * A list of things is a GArray of JwThing. It is a copy, so a drag can keep the one it began with.
 */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/level/place.h"
#include "editor/level/screen-shot.h"

typedef enum { JW_THING_OBJECT, JW_THING_MARKER, JW_THING_POINT, JW_THING_INSTRUMENT } JwThingKind;

typedef struct {
  int id;
  JwThingKind kind;
  int path;      /* That a point is on. */
  JwPoint place; /* Its X and Y. */
  JwRect rect;   /* What it covers. A marker or a point has no size. */
  JwRect body;   /* An object's hitbox, and for the others `rect` again. */
} JwThing;

/* What the game draws: the sprite or picture, or else the hitbox. */
JwBox jw_object_look_box(const JwProject *project, const JwPlacedObject *object);

/* Likewise, in whole pixels. */
JwRect jw_object_rect(const JwProject *project, const JwPlacedObject *object);

JwThing jw_object_thing(const JwProject *project, const JwPlacedObject *object);

/* All of them, objects first. `shot` gives instruments their sizes, and may be NULL. */
GArray *jw_things_of(const JwProject *project, const JwRoom *room, const JwScreenShot *shot);

/* NULL if it is not in the list. */
const JwThing *jw_things_find(const GArray *things, int id);

/* Whether a box that is dragged out takes it in. A backdrop that holds the whole box is left. */
bool jw_thing_is_boxed(const JwThing *thing, JwRect box);

/* There must be at least one. */
JwRect jw_things_rect(const GArray *things);

/* Puts each that far from where the list has it. */
void jw_things_move(JwProject *project, int room, const GArray *things, JwPoint way);

/* Moves one of a list, for jw_things_move to put there. */
void jw_thing_shift(JwThing *thing, JwPoint way);

void jw_things_delete(JwProject *project, int room, const GArray *things);

/* Shifts those of the list by whole pixels, to line up with `within` or to have equal gaps between
 * them. Spreading leaves the outer two where they are. */
void jw_things_arrange(GArray *things, JwLineUp how, JwRect within);
