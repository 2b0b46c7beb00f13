/* All that changes while a game is played, and nothing else.
 *
 * The state is words and pools of words. It refers to the pack and to itself by index or by value,
 * and holds no floating point. Copying and hashing cost what is alive, whatever the size of the
 * rooms, and need not know what any word means. */
#pragma once

#include "runtime/core/buttons.h"
#include "runtime/core/call.h"
#include "runtime/core/parts.h"
#include "runtime/core/saves/state.h"

enum {
  JW_OBJECT_COLLIDES_WITH_TILES = 1,
  JW_OBJECT_IS_VISIBLE = 1 << 1,
  JW_OBJECT_IS_ACTIVE = 1 << 2,
  JW_OBJECT_IS_PLAYER = 1 << 3,
  JW_OBJECT_IS_ON_MAP = 1 << 4, /* It outlasts a change of location, as a player does. */
  JW_OBJECT_IS_INITIALISED = 1 << 5,
  JW_OBJECT_IN_COLLIDED = 1 << 6, /* Its Collided flows are running. */
  JW_OBJECT_IS_DYING = 1 << 7,    /* Its Destroyed flows have begun. */
  JW_OBJECT_IS_GONE = 1 << 8,     /* It can still be read until the end of the frame. */
  JW_OBJECT_IS_LOADED = 1 << 9,   /* It came from a saved game, and has yet to be initialised. */
  JW_OBJECT_HAS_TURN = 1 << 10,   /* It was there, and active, when this frame began. */
  JW_OBJECT_IS_PUSHING = 1 << 11, /* What it pushes cannot push it in turn. */
  JW_OBJECT_STAYS_GONE = 1 << 12, /* Once destroyed, whatever its placement says. */
  JW_OBJECT_IS_GHOST = 1 << 13,   /* It overlaps no object and touches no tile. */
};

enum { JW_NOWHERE = -1 };

/* Whatever has logic and variables: an object in a room, or the game, a screen or a location. Its
 * address holds until the end of the frame in which it goes. */
struct JwObject {
  int64_t capacity; /* In slots. This alone is not state. */
  JwValue self;     /* Names it for as long as it lives, and nothing after that. 0 if unused. */
  JwValue name;     /* 0 if it was spawned. */
  JwValue spawner;  /* The object in a room whose logic spawned it, or 0. */
  int64_t slot_count;
  int64_t home, placement; /* The location, and the index in its room, that it was placed at. */
  JwValue on_layers, checks_layers;
  int64_t last_wait, wait_count; /* With first_wait; see waits.h. */
  JwLookState look;
  JwMotionState motion;
  JwBodyState body;
  /* What every frame reads lies beside the slots, so that it is fetched with them. */
  int64_t location; /* Where it is. The game and screens are JW_NOWHERE. */
  int64_t first_wait, type, flags, frames_run;
  JwNumber was_x, was_y; /* Where its travel in this frame began. */
  JwNumber slots[]; /* Its position in its location, its variables, then its nodes' memories. */
};

typedef enum {
  JW_POOL_WAITS,
  JW_POOL_STOPPED_FLOWS, /* Those that were caught going on without end. */
  JW_POOL_UNUSED,        /* Indexes of objects that can be used again. */
  JW_POOL_TURNS,         /* Indexes of the room's, the map's and the spawned objects, in order. */
  JW_POOL_LOCATIONS,     /* For each location, the index of its own object, or 0 if it has none. */
  JW_POOL_STAYING_GONE,  /* Pairs of a home and a placement. */
  JW_POOL_OVERLAPS,
  JW_POOL_CELLS,
  JW_POOL_TOUCHES,
  JW_POOL_INSTRUMENTS,
  JW_POOL_INSTRUMENT_PLACES, /* A table of where each name is in those. */
  JW_POOL_DIALOGUE,
  JW_POOL_LOAD_NOTES,    /* See saves/slot-read.c. */
  JW_POOL_LOADING,       /* What an On Start must not spoil, while it runs after a load. */
  JW_POOL_FIRST_LASTING, /* From here on they last through Reset Game. */
  JW_POOL_SAVES = JW_POOL_FIRST_LASTING,
  JW_POOL_COUNT
} JwPoolName;

/* All zeros is an empty state. */
typedef struct {
  /* These last through Reset Game. */
  uint32_t frame, has_quit;
  int64_t last_generation;
  uint64_t random;
  int64_t store_words_kept; /* How much of the store was in use when it was last tidied. */
  JwInputState input;
  JwSoundState sound;
  JwSaveState saves;

  /* These do not. */
  int64_t location;
  int64_t screen;      /* JW_NOWHERE in a game with none. */
  int64_t next_screen; /* 1 + the one to show at the end of the frame, or 0. */
  int64_t is_paused, must_reset;
  int64_t has_arrived; /* Whether the location's On Start and Room Entered flows have run. */
  int64_t object_count, object_words, gone_count;
  int64_t wait_words, wait_count, first_unused_wait;
  JwNumber largest_solid; /* The longest side that any solid object has had, or 0. */
  JwViewState view;
  JwTravelState travel;
  JwDialogueState dialogue;

  JwPool pools[JW_POOL_COUNT];
  JwStore store;      /* The texts and lists that were made in play. */
  JwObject **objects; /* The game's own is the first, and the screens' follow it. */
  uint32_t object_capacity;
} JwState;

/* All but `self` and `slot_count` is 0. NULL means no memory. */
JwObject *jw_state_add_object(JwState *state, uint32_t slot_count);

/* Its waits must have been removed. */
void jw_state_remove_object(JwState *state, JwObject *object);

enum { JW_OBJECT_INDEX_BITS = 24 };

static inline uint32_t jw_object_index(JwValue object) {
  return (uint32_t)(object & ((1 << JW_OBJECT_INDEX_BITS) - 1));
}

/* NULL for any word but the `self` of an object, which may have gone in this frame. */
static inline JwObject *jw_state_object(const JwState *state, JwValue value) {
  uint32_t index = jw_object_index(value);
  return value && index < state->object_count && state->objects[index]->self == value
             ? state->objects[index]
             : NULL;
}

/* Leaves only what lasts through Reset Game. */
void jw_state_reset(JwState *state);

/* Reuses the memory that `to` has. Gives false, with `to` unchanged, if there is none to be had. */
bool jw_state_copy(JwState *to, const JwState *from);

/* Shows `visit` every word but those of the store, a run at a time. */
typedef void JwWordVisitor(const void *words, size_t count, void *data);
void jw_state_visit(const JwState *state, JwWordVisitor *visit, void *data);

/* The same on every platform, within one version of Jumpwire. */
uint64_t jw_state_hash(const JwState *state);

/* From 0 up to `count`, which is not 0. Each is as likely as another. */
uint64_t jw_state_random(JwState *state, uint64_t count);

void jw_state_clear(JwState *state);
