/* Which logic uses which subgraphs. */
#pragma once

#include "editor/project/project.h"

/* The subgraphs that an asset's logic uses, even through others, each once and the nearest first.
 */
GPtrArray *jw_subgraphs_within(const JwProject *project, const JwAsset *owner);

/* Those of them that no other logic uses, if it is a behaviour. Else none. */
GPtrArray *jw_subgraphs_owned_by(const JwProject *project, const JwAsset *behaviour);

/* From each subgraph and behaviour that is used, to a GPtrArray of the assets that use it directly.
 */
GHashTable *jw_logic_users(const JwProject *project);

/* From each subgraph that only behaviours use, to the first of those. Both are assets. */
GHashTable *jw_subgraph_hosts(const JwProject *project);
