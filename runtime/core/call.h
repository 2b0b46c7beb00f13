/* What a node does at play time, as the core sees it: a C function from numbers to numbers.
 *
 * The core knows no node. A pack names the calls that it needs, and the loader looks each up. */
#pragma once

#include "runtime/core/number.h"
#include "runtime/core/opcodes.h"

enum { JW_MAX_ARGUMENTS = 16 };

/* In place of an object, the one whose flow is running. */
#define JW_SELF INT64_C(-1)

typedef struct JwGame JwGame;
typedef struct JwObject JwObject;

typedef struct {
  JwGame *game;
  JwObject *self;
  const JwNumber *arguments;
  JwNumber *results; /* They start as 0. */
  const JwInstruction *instruction;
} JwCallContext;

typedef struct {
  const char *name;
  void (*run)(const JwCallContext *context);
  uint32_t argument_count, result_count;
} JwCall;

/* Gives NULL for a name that is not known. */
typedef const JwCall *JwCallFinder(const char *name);
