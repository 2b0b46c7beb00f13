/* A game of projects/, with the recording that wins it: its first play-through. */
#pragma once

#include "runtime/shell/script.h"
#include "tests/support/play.h"

typedef struct {
  Play *play;
  char *recording;
  JwScript script;
  uint32_t winning_frame;
} Example;

/* `name` has no folder or extension. */
Example *example_new(const char *name);

void example_free(Example *example);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Example, example_free)

/* Plays a frame of the recording. Gives false, and plays none, once it has played the last. */
bool example_step(Example *example);

/* One watched value, which must be a number. */
double example_number(const Example *example, const char *watched);
