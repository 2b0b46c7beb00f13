/* Which places, registers and memories of one compiled graph are which of another.
 *
 * They are matched by the node that each instruction came from. This is all that carrying a state
 * knows of the instruction set. */
#pragma once

#include "editor/replay/edition.h"
#include "runtime/core/waits.h"

typedef struct JwCodeMatch JwCodeMatch;

/* Takes a type of each edition. The editions must outlive it. */
JwCodeMatch *jw_code_match_new(const JwEdition *from, uint32_t old_type, const JwEdition *to,
                               uint32_t type);
void jw_code_match_free(JwCodeMatch *match);

/* The new slot of a memory that was in an old one, or 0. */
uint32_t jw_code_match_memory(const JwCodeMatch *match, uint32_t slot);

/* Sets the entry, the place and the registers of `wait`, whose registers are 0, to go on as `old`
 * would. False if the node that it waits in has gone or been cut off, or is in other loops. */
bool jw_code_match_wait(JwCodeMatch *match, const JwWait *old, JwWait *wait);

/* The new flow that has some of the nodes of the one that was waiting, or NULL. */
const JwFlow *jw_code_match_flow(JwCodeMatch *match, const JwWait *old);

/* Whether a new flow does something that none of that event did: all its nodes are new to the
 * event, or it can now wait. */
bool jw_code_match_is_new(JwCodeMatch *match, JwEvent event, const JwFlow *flow);
