/* One graph, compiled. */
#pragma once

#include "runtime/core/call.h"
#include "runtime/core/opcodes.h"

/* What starts a flow. */
typedef enum {
  JW_EVENT_INITIALISE,
  JW_EVENT_BUTTON,
  JW_EVENT_TIMER,
  JW_EVENT_ALWAYS,
  JW_EVENT_LATE,
  JW_EVENT_COLLIDED,
  JW_EVENT_HIT,
  JW_EVENT_LEFT,
  JW_EVENT_TOUCH_TILE,
  JW_EVENT_MESSAGE,
  JW_EVENT_ENTERED,
  JW_EVENT_EXITED,
  JW_EVENT_ANIMATION_CUE,
  JW_EVENT_ANIMATION_FINISHED,
  JW_EVENT_PATH,
  JW_EVENT_DESTROYED,
  JW_EVENT_SCREEN_SHOWN,
  JW_EVENT_LOADED,
  JW_EVENT_CRUSHED,
  JW_EVENT_COUNT
} JwEvent;

/* The first registers of every flow are kept for its trigger's outputs. */
enum { JW_TRIGGER_REGISTERS = 10 };

typedef struct {
  uint32_t entry;
  /* The flow runs when the number of frames that its owner has run is a multiple of this. */
  uint32_t period;
  JwNumber filter; /* The one value that it runs for, or 0 for any. */
} JwFlow;

typedef struct {
  uint32_t count;
  const JwFlow *flows; /* In the order that they run. */
} JwFlows;

/* The node that an instruction came from, for messages. */
typedef struct {
  uint32_t node_id;
  const char *label;
  const char
      *graph; /* The subgraph or behaviour that it is in. Empty or NULL for the type's own. */
  uint32_t is_behaviour;
  uint32_t use; /* 1 + the earlier site of the Subgraph node that it came through, or 0. */
} JwSite;

typedef struct {
  uint32_t code_count, site_count, constant_count, call_count, argument_count, register_count;
  /* The first registers, which are 0 when a flow starts and which last through a wait. */
  uint32_t kept_register_count;
  uint32_t memory_count; /* Slots for what nodes such as Once remember, after the variables. */
  const JwInstruction *code;
  const uint32_t *site_of; /* For each instruction, an index into sites. */
  const JwSite *sites;
  const JwNumber *constants;
  const JwCall *calls;
  const JwOperand *arguments;
  JwFlows events[JW_EVENT_COUNT];
} JwProgram;

/* Whether the program can be run, with no further check, on an owner with that many slots besides
 * its memories, in a game whose own object has `game_slot_count`. */
bool jw_program_verify(const JwProgram *program, uint32_t slot_count, uint32_t game_slot_count);
