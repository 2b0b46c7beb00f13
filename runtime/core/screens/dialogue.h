/* The queue of dialogue boxes and menus.
 *
 * The oldest box that is not closed is open, and takes every new press. A closed one stays until
 * the flow that asked for it comes back with its ticket. A box outlives the object that asked for
 * it, but a screen's boxes are withdrawn when that screen is left. */
#pragma once

#include "runtime/core/game.h"

enum { JW_MOST_BOXES = 100, JW_MOST_CHOICES = 100, JW_MOST_CHOICE_BYTES = 200 };

typedef enum { JW_CLEAR_OF_PLAYER, JW_AT_BOTTOM, JW_AT_TOP, JW_IN_MIDDLE } JwSayPlace;

#define JW_CENTRED INT64_MIN

/* Words only. Its texts are filled in already. */
typedef struct {
  int64_t ticket;
  JwValue owner;
  int64_t is_closed, closed_on_frame;
  int64_t frames;  /* For which this page, or the menu, has been open. */
  JwValue heading; /* The speaker, or the menu's title. */

  JwValue text;
  int64_t place;      /* A JwSayPlace. */
  int64_t page_start; /* In letters. */
  int64_t is_hurried;

  /* A box with choices is a menu. `labels` are those choices filled in. */
  JwValue choices, labels;
  int64_t x, y; /* In pixels, or JW_CENTRED. */
  int64_t is_bare, can_cancel;
  JwValue cancel_action;
  int64_t chosen;    /* From 0, or -1 once cancelled. */
  int64_t first_row; /* The first choice in sight. */
  /* 1 or -1 while Down or Up is held since a press in this menu, and for how many frames. */
  int64_t held_way, held_frames;
} JwDialogue;

/* Gives the box's ticket, or 0 if too many are waiting. */
int64_t jw_dialogue_add(JwGame *game, const JwDialogue *box);

/* NULL for one that was withdrawn. A box goes stale when another is added or removed. */
JwDialogue *jw_dialogue_find(const JwGame *game, int64_t ticket);
void jw_dialogue_remove(JwGame *game, const JwDialogue *box);

/* NULL if there is none. */
JwDialogue *jw_dialogue_open(const JwGame *game);

/* The open box, or else one that closed in this frame, so that the next follows with no flicker. */
const JwDialogue *jw_dialogue_shown(const JwGame *game);

/* Gives the open box this frame's input, before any flow runs. */
void jw_dialogue_step(JwGame *game);
