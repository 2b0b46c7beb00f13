/* Which nodes have run in a play, and which flow outputs were taken, each with its first frame.
 *
 * It goes by ids and names, so it lasts through edits. Objects of one type count together. */
#pragma once

#include "editor/inspect/chart.h"

typedef struct JwCoverage JwCoverage;

JwCoverage *jw_coverage_new(void);
void jw_coverage_free(JwCoverage *coverage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwCoverage, jw_coverage_free)

/* As a tracer's `is_new`. Frames may come in any order. */
void jw_coverage_note(JwCoverage *coverage, const JwActor *actor, int exit, uint32_t frame);

/* For a rewind, or with -1 a new play. */
void jw_coverage_forget_after(JwCoverage *coverage, gint64 frame);

/* Whether by that frame the node had run, or with an `exit` from 0 had left by that output. */
bool jw_coverage_has(const JwCoverage *coverage, const JwVenue *venue, const JwNode *node, int exit,
                     uint32_t frame);
