/* A game being played: a pack, a state and the order of a frame.
 *
 * The core has no files, clock, threads or globals. A shell steps it with input and takes pixels.
 * To rewind, jw_state_copy `state` out and, between frames, back in. */
#pragma once

#include "runtime/core/observer.h"
#include "runtime/core/pack.h"
#include "runtime/core/state.h"

typedef struct {
  const char *cause; /* The rest of a sentence that starts with the node. */
  uint32_t frame;
  const JwPackType *type;
  const JwSite *site;
  JwText name; /* What stands for a "%s" in the cause. */
} JwWarning;

/* What a shell offers the game. Any of it may be NULL. */
typedef struct {
  void (*warn)(const JwWarning *warning, void *data); /* Hears of each node's warning once. */
  void *data;
  void (*log)(const JwWarning *line, void *data); /* A Log node's text is the `name`. */
  const struct JwStorage *storage;
  const JwObserver *observer; /* It may be changed between frames. */
} JwListener;

/* Working room, which nothing relies on from one frame to the next. */
typedef enum {
  JW_SCRATCH_VALUE, /* For making one text or list. */
  JW_SCRATCH_DRAWING,
  JW_SCRATCH_PLACES,
  JW_SCRATCH_FLOOD,
  JW_SCRATCH_JOINED,
  JW_SCRATCH_SAVES,
  JW_SCRATCH_PLACED,
  JW_SCRATCH_ON_MAP,
  JW_SCRATCH_CELLS_BEFORE,
  JW_SCRATCH_BUCKETS,
  JW_SCRATCH_INDEXED,
  JW_SCRATCH_FIRSTS,
  JW_SCRATCH_LATER,
  JW_SCRATCH_FOUND,
  JW_SCRATCH_PAIRS,
  JW_SCRATCH_CHANGES,
  JW_SCRATCH_AHEAD, /* This and the next three are for physics/pushing.c. */
  JW_SCRATCH_UNDO,
  JW_SCRATCH_RIDES,
  JW_SCRATCH_CRUSHED,
  JW_SCRATCH_COUNT
} JwScratch;

struct JwGame {
  const JwPack *pack;
  JwState state;

  /* The rest never changes how the game plays. */
  JwListener listener;
  const struct JwKeyLabels *key_labels; /* What the player's keyboard prints, or NULL. */
  bool *warned;                         /* For each of the pack's sites. */
  struct JwRoutine *routines;           /* For each of its types. */
  uint32_t routine_count;
  struct JwInterior *interiors; /* For each location. They hold nothing in a game with slopes. */
  uint32_t events_heard;        /* A bit for each JwEvent that any type has a flow for. */
  struct JwMachine *running;    /* The innermost flow. */
  struct JwTurns *turns;        /* See logic/machine.h. */
  uint64_t steps;               /* The work done so far, by which an endless loop is known. */
  JwPool *scratch;              /* One for each JwScratch. */
  uint64_t steps_before_frame;
  uint32_t overruns;     /* How often this frame has passed its limit of work. */
  bool overlaps_are_due; /* In this frame. */
  JwStore spare_store;
  uint64_t indexed_sizes;   /* See nearby.h. */
  uint32_t first_traveller; /* No object whose turn comes before this one travels. */
  uint32_t first_player;    /* Nor, before this one, is a player. */
};

/* Enters the start location and runs the On Start flows. The pack must outlive the game. NULL
 * means no memory. */
JwGame *jw_game_new(const JwPack *pack, JwListener listener);

/* The same in two halves. The first runs no flow and reads no saved game. */
JwGame *jw_game_prepare(const JwPack *pack, JwListener listener);
void jw_game_start(JwGame *game);

void jw_game_free(JwGame *game);

/* Runs one frame, with those of the first player's five buttons held. */
void jw_game_step(JwGame *game, JwButtons held);

/* Runs one frame on the input that is in the state. */
void jw_game_run_frame(JwGame *game);

/* Puts all as it is when the game starts, but in that location and with no flow run yet. Stored
 * variables stay. Only for the end of a frame. False means no memory, and the game has quit. */
bool jw_game_reset(JwGame *game, int64_t location);

/* Whether the location and the objects take their turns, or stand still. */
bool jw_game_world_runs(const JwGame *game);

/* A player never has one, and the compiler leaves out all that depends on it. */
static inline const JwObserver *jw_game_observer(const JwGame *game) {
#ifdef JW_PLAY_ONLY
  return NULL;
#else
  return game->listener.observer;
#endif
}

/* For when objects have changed other than by moving or being spawned. */
static inline void jw_game_forget_whereabouts(JwGame *game) {
  game->indexed_sizes = 0;
  game->first_traveller = game->first_player = 0;
  game->scratch[JW_SCRATCH_FIRSTS].count = 0;
}

static inline const JwPackRoom *jw_game_room_at(const JwGame *game, int64_t location) {
  return &game->pack->rooms[game->pack->locations[location].room];
}

static inline const JwPackRoom *jw_game_room(const JwGame *game) {
  return jw_game_room_at(game, game->state.location);
}

static inline JwValue jw_location_name(const JwGame *game, int64_t location) {
  return game->pack->locations[location].settings->part.name;
}

/* The location that it is in. For the game and screens, that is the current one. */
static inline int64_t jw_object_whereabouts(const JwGame *game, const JwObject *object) {
  return object->location == JW_NOWHERE ? game->state.location : object->location;
}

/* The screen that shows, or NULL in a game with none. */
static inline const JwPackRoom *jw_game_screen(const JwGame *game) {
  return game->state.screen == JW_NOWHERE ? NULL : &game->pack->screens[game->state.screen];
}

/* The objects that hold the game's own variables, and a screen's. The latter takes JW_NOWHERE too,
 * and gives NULL. */
static inline JwObject *jw_game_owner(const JwGame *game) {
  return game->state.objects[0];
}

static inline JwObject *jw_screen_owner(const JwGame *game, int64_t screen) {
  return screen == JW_NOWHERE ? NULL : game->state.objects[1 + screen];
}

static inline const JwPackType *jw_object_type(const JwGame *game, const JwObject *object) {
  return &game->pack->types[object->type];
}
