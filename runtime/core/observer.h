/* Lets the editor look on as a game runs. An observer changes nothing.
 *
 * A game without one pays a test for each turn and each flow, and two for each frame. A player has
 * not even those, as JW_PLAY_ONLY leaves them out. */
#pragma once

#include "runtime/core/call.h"

/* How the flow went on from an instruction. */
typedef enum {
  JW_WENT_ON,   /* To the next one. */
  JW_WENT_AWAY, /* By a jump, even if that leads to the next one. */
  JW_WENT_BACK, /* To a place that was kept. */
  JW_WENT_TO_WAIT,
  JW_WENT_NOWHERE,
} JwWent;

typedef struct JwObserver {
  /* The making of the game counts as frame 0. */
  void (*frame_begins)(void *data, const JwGame *game);
  void (*frame_ends)(void *data, const JwGame *game);
  /* Flows nest, as a call may start others. The banks last until the flow ends. */
  void (*flow_begins)(void *data, const JwObject *self, JwNumber *const *banks, uint32_t at,
                      bool resumes);
  /* After each instruction of the innermost flow, which ends with either of the last two ways. */
  void (*went)(void *data, uint32_t from, JwWent how, uint32_t to);
  void *data;
} JwObserver;

#ifdef JW_PLAY_ONLY
#define JW_TELL_OBSERVER(game, event) ((void)0)
#else
#define JW_TELL_OBSERVER(game, event)                                            \
  ((game)->listener.observer                                                     \
       ? (game)->listener.observer->event((game)->listener.observer->data, game) \
       : (void)0)
#endif
