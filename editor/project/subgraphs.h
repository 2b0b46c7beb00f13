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

/* The set of assets whose logic passes, or that use a subgraph or a behaviour which does. */
typedef bool JwGraphTest(const JwGraph *graph);
GHashTable *jw_logic_that_has(const JwProject *project, JwGraphTest *test);

/* The logic whose variables a subgraph can see, the nearest first: its users, and those of each
 * that is a subgraph too. The game is left out. `has_one_way` says whether each has just one user.
 */
GPtrArray *jw_subgraph_lenders(const JwProject *project, const JwAsset *subgraph,
                               bool *has_one_way);

/* From each subgraph that only behaviours use, to the first of those. Both are assets. */
GHashTable *jw_subgraph_hosts(const JwProject *project);
