/* A state, kept as the words in which it differs from one that all snapshots share.
 *
 * Two snapshots of one base are equal bytes exactly when their states are equal. */
#pragma once

#include <glib.h>

#include "runtime/core/state.h"

/* For one thread. All zeros but for the base, which must outlive it and never change. */
typedef struct {
  const JwState *base;
  int64_t *words;
  gsize capacity;
} JwSnapper;

GBytes *jw_snapshot_take(JwSnapper *snapper, const JwState *state);
void jw_snapshot_restore(JwSnapper *snapper, GBytes *snapshot, JwState *state);

void jw_snapper_clear(JwSnapper *snapper);
