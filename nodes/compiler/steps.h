/* How large a graph's code will be, found far more quickly than by compiling it. */
#pragma once

#include "nodes/compiler/links.h"

/* One for each trigger and each action that runs, and one for each value node for each action that
 * reads it, by however many paths. It stops counting soon after `most`. */
gint64 jw_links_count_steps(const JwLinks *links, gint64 most);
