/* The number that a variable in play started with, at the place in the game that gives it.
 *
 * Turning a knob needs no packing: it has a private edition, in whose pack it knows which words
 * hold that number. */
#pragma once

#include "editor/replay/course.h"

typedef struct {
  JwSubject owner;
  char *variable; /* As the object has it, such as "Platformer.speed". */
  char *source;   /* The name of the object, location, type or other asset that gives it. */
  int holder;     /* See holders.h. It is JW_NO_ID if the variable's own asset gives the number. */
  char *name;     /* As the holder has it. */
  JwNumber start, value;
  JwEdition *edition; /* The game with `value`, good only for a trial. */
  GPtrArray *words;
} JwKnob;

/* NULL if that edition has no such object, or the object no such number. */
JwKnob *jw_knob_new(const JwEdition *today, JwSubject owner, const char *variable);
void jw_knob_free(JwKnob *knob);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwKnob, jw_knob_free)

/* The value so many steps from another. A step suits the size of the start, and a fine one is a
 * tenth of that. */
JwNumber jw_knob_stepped(const JwKnob *knob, JwNumber from, int steps, bool is_fine);

void jw_knob_turn(JwKnob *knob, JwNumber value);

/* Gives the value to a draft of the project that the knob was made for. */
void jw_knob_write(const JwKnob *knob, JwProject *draft);
