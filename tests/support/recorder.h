/* A play with a history, and every example game with input to play it by. */
#pragma once

#include "editor/replay/history.h"
#include "tests/support/play.h"

typedef struct {
  JwHistory *history;
  JwReplay live;
  GArray *hashes; /* For each frame, as it was when played. */
} Recorder;

Recorder *recorder_new(const JwProject *project, size_t most_bytes);
void recorder_free(Recorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)

void recorder_step(Recorder *recorder, const JwSample *sample);
void recorder_play(Recorder *recorder, int frames, JwButtons held);

static inline uint64_t recorder_hash(const Recorder *recorder, uint32_t frame) {
  return g_array_index(recorder->hashes, uint64_t, frame);
}

/* The project must have no errors. */
JwEdition *edition_of(const JwProject *project);

/* Of all the games in projects/, in order, with no folder or extension. */
GStrv example_names(void);

/* Gives one of them at its start, and fills in input for frames 1 to `frames`: its recording's, and
 * after that seeded presses. */
Play *example_with_input(const char *name, JwSample *input, uint32_t frames);
