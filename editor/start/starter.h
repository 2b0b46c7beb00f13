/* The starter set: objects, tiles, brushes, sprites and sounds that any game may have. They are the
 * assets of one game file in data/starter.
 *
 * A brush that is no terrain is a background. A tile or a sprite with a comma in its name, as
 * "Grass, corner", comes only with its brush. An object type's first Note starts with a line on
 * what it does. */
#pragma once

#include "editor/project/project.h"

/* For showing the pieces. Its types name built-in behaviours that it has no copies of. */
JwProject *jw_starter_open(void);

/* The set's own assets of that kind that are on offer. */
GPtrArray *jw_starter_pieces(const JwProject *set, JwAssetKind kind);

/* A few words for the maker. */
char *jw_starter_describe(const JwAsset *piece);

/* Copies a piece into a game, with the sprites, sounds, tiles, object types, actions, behaviours
 * and variables that it needs. Nothing that the game has is changed: its equal is used, and a
 * different namesake makes the copy "Coin 2". Gives the id, or JW_NO_ID if there is no such piece
 * or no room for its tiles. */
int jw_starter_add(JwProject *project, JwAssetKind kind, const char *name);

bool jw_starter_is_background(const JwAsset *piece);

/* Spreads a background over a new layer of a room or a screen, behind all that is nearer. Gives
 * NULL, or the reason why not, for the maker. */
char *jw_starter_add_background(JwProject *project, const char *name, int room);

/* Gives an object type one of the set's sprites, or a tile the picture of one of its tiles. */
void jw_starter_dress(JwProject *project, int id, const char *name);
