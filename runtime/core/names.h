/* Finds things in a pack by name, at a cost that does not grow with their number.
 *
 * One table, made when the pack loads, holds the place in its list of the first thing of each name.
 * Its keys are hashes, which could be alike, so an answer is held to its list and kind. */
#pragma once

#include "runtime/core/pack.h"

/* Fills in its `names` and its `atlas`. False means no memory. */
bool jw_pack_index(JwPack *pack);

/* The same for one part's children, and theirs. */
bool jw_index_children(JwPool *names, const JwPackPart *parent);
