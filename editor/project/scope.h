/* What a project's graphs and settings can name, for the compiler, the checks and the pickers.
 *
 * Nothing is gathered until it is asked for. A scope is stale once its project is edited. */
#pragma once

#include "editor/project/tree.h"
#include "nodes/compiler/scope.h"

typedef struct JwProjectScope JwProjectScope;

JwProjectScope *jw_project_scope_new(const JwProject *project);
/* For a pass over all of a project that does not change meanwhile. What its graphs share is worked
 * out once. The `game_variables` of shared logic leave out its users', though they are found. */
JwProjectScope *jw_project_scope_new_fixed(const JwProject *project);
void jw_project_scope_free(JwProjectScope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwProjectScope, jw_project_scope_free)

/* What an asset's graph sees. It lasts as long as `scope`. */
const JwScope *jw_project_scope_for(JwProjectScope *scope, int asset);

/* Every name of a kind, once each, as char *. Made-up ones are those used anywhere in the game. */
const GPtrArray *jw_project_scope_names(JwProjectScope *scope, JwNames kind);

bool jw_project_scope_has(JwProjectScope *scope, JwNames kind, const char *name);

/* Those that a setting of a part may name: the animations of the sprite that it shows, the paths
 * of its room, the variables of its screen and the game. The caller unrefs it. */
GPtrArray *jw_project_scope_names_at(JwProjectScope *scope, int part, JwNames kind);

/* The same in two steps: that sprite, room or screen, or NULL for the whole game; and its names. */
const JwAsset *jw_site_home_of(const JwProject *project, const JwPartSite *site, JwNames kind);
GPtrArray *jw_project_scope_names_in(JwProjectScope *scope, const JwAsset *home, JwNames kind);

bool jw_project_scope_has_in(JwProjectScope *scope, const JwAsset *home, JwNames kind,
                             const char *name);

/* The object type of that name, or else the room, or else the screen, or NULL. */
const JwAsset *jw_project_find_owner(const JwProject *project, const char *name);

/* A text shows the key of an action as {key:jump}. */
#define JW_KEY_IN_BRACES "key:"

#define JW_ANY_ACTION_NAME "any"

/* Whether every game has an action of that name, in any letter case. */
bool jw_action_is_built_in(const char *name);
