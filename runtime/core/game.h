/* A game being played: a pack, a state and the order of a frame.
 *
 * The core has no files, clock, threads or globals. A shell steps it with buttons and takes
 * pixels. To rewind, jw_state_copy `state` out and, between frames, back in. */
#pragma once

#include "runtime/core/pack.h"
#include "runtime/core/state.h"

typedef enum {
  JW_WARNING_DIVIDED_BY_ZERO,
  JW_WARNING_ROOT_OF_NEGATIVE,
  JW_WARNING_NO_SUCH_POWER,
  JW_WARNING_ENDLESS_LOOP,
  JW_WARNING_TOO_MANY_WAITS,
} JwWarningKind;

typedef struct {
  JwWarningKind kind;
  uint32_t frame;
  const JwPackType *type;
  const JwSite *site;
} JwWarning;

/* Hears of each node's warning once. */
typedef struct {
  void (*warn)(const JwWarning *warning, void *data);
  void *data;
} JwListener;

struct JwGame {
  const JwPack *pack;
  JwState state;

  /* The rest never changes how the game plays. */
  JwListener listener;
  bool *warned; /* For each of the pack's sites. */
  JwNumber *registers, *free_registers;
  uint64_t steps; /* The work done so far, by which an endless loop is known. */
};

/* Enters the start location and runs its Initialise flows. The pack must outlive the game.
 * NULL means no memory. */
JwGame *jw_game_new(const JwPack *pack, JwListener listener);

void jw_game_free(JwGame *game);

/* Runs one frame. */
void jw_game_step(JwGame *game, JwButtons held);

/* Moves an object, against the tiles if it collides with them, and runs its Collided flows. */
void jw_game_move(JwGame *game, JwObject *object, JwNumber x, JwNumber y);

const JwPackRoom *jw_game_room(const JwGame *game);

/* Where the object's hitbox is in the room. */
JwBox jw_game_hitbox(const JwGame *game, const JwObject *object);

JwObjectRef jw_game_find_object(const JwGame *game, const char *name);
