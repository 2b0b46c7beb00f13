/* What the checks' files share. */
#pragma once

#include "editor/project/check.h"
#include "editor/project/holders.h"
#include "editor/project/scope.h"
#include "editor/project/site.h"
#include "nodes/compiler/links.h"

typedef struct {
  const JwProject *project;
  JwProjectScope *scope;
  JwDeclarations *declarations;
  GArray *problems;
  GHashTable *links, *hosts;
} JwCheck;

/* A behaviour, or a subgraph that only behaviours use. Such logic is made for many games. */
static inline bool jw_check_is_of_behaviour(const JwCheck *check, const JwAsset *asset) {
  return asset->kind == JW_ASSET_BEHAVIOUR || g_hash_table_contains(check->hosts, asset);
}

/* size.c: false if the game is too large to be checked any further. It needs no links. */
bool jw_check_size(const JwCheck *check);
/* media.c: pictures, sprites and sounds. */
void jw_check_media(const JwCheck *check);

/* parts.c: settings, the names in them, actions and starting values. */
void jw_check_parts(const JwCheck *check);

/* owners.c: nodes that can do nothing in the logic that they are in. */
void jw_check_owners(const JwCheck *check);

/* flows.c: flows that cannot get to their end, and games that cannot go on. */
void jw_check_flows(const JwCheck *check);

/* players.c: behaviours that wait for a player in a game that has none. */
void jw_check_for_a_player(const JwCheck *check);

/* screens.c: screens that nothing shows. */
void jw_check_screens(const JwCheck *check);

/* names.c: names in logic that match nothing, where the compiler cannot tell. */
void jw_check_names(const JwCheck *check);

/* rooms.c: sizes, and where objects start. `programs` has NULL for what did not compile. */
void jw_check_rooms(const JwCheck *whole, const GArray *programs);

/* doors.c: doors that lead nowhere. */
void jw_check_doors(const JwCheck *check);

/* map.c: locations that partly overlap. */
void jw_check_map(const JwCheck *check);

/* play-throughs/check.c: names that the game no longer has, and input that cannot be read. */
void jw_check_play_throughs(const JwCheck *check);

/* The wires of an asset's logic, found once for all the checks. */
static inline const JwLinks *jw_check_links(const JwCheck *check, const JwAsset *owner) {
  return g_hash_table_lookup(check->links, owner);
}

/* False too if the node has no such field. */
bool jw_field_is_wired(const JwLinks *links, int node, const char *field);

/* A slip whose message starts with the node's name. */
G_GNUC_PRINTF(4, 5)
void jw_check_slip(const JwCheck *check, const JwAsset *owner, const JwNode *node,
                   const char *format, ...);

/* Gives the next name in braces and moves `text` past it, or gives NULL. For {key:jump} it is the
 * action's name, and `is_key` is set. */
char *jw_next_in_braces(const char **text, bool *is_key);

/* The nearest name, and slips that a crowd may share, are looked for only for as many problems as
 * anyone would read. */
static inline bool jw_check_may_advise(const JwCheck *check) {
  return check->problems->len < 200;
}
