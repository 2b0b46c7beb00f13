/* A whole game's errors and slips. */
#pragma once

#include "editor/project/project.h"
#include "nodes/compiler/compile.h"

/* Past these a game still opens and saves, but does not play. */
enum {
  JW_MAX_GAME_CELLS = 64000000,
  JW_MAX_GAME_PIXELS = 64000000,
  JW_MAX_GAME_VALUES = 16000000, /* One for each variable of each placed object and location. */
  JW_MAX_GAME_TRACKS = 5000,
  JW_MAX_BEHAVIOURS = 1000,
  /* Of all logic, with all that each graph brings in. docs/limits.md says what a piece is. */
  JW_MAX_GAME_PIECES = 2000000,
};
enum { JW_PIECES_IN_GRAPH = 20, JW_BYTES_IN_PIECE = 64 };

/* The kinds of asset whose logic runs, in the order of a pack's types. */
static const JwAssetKind JW_PROGRAM_ORDER[] = {JW_ASSET_TYPE, JW_ASSET_GAME, JW_ASSET_ROOM,
                                               JW_ASSET_SCREEN};

typedef struct {
  const JwAsset *owner;
  JwCompiled *compiled;
} JwOwnerProgram;

/* Adds every problem to `problems`. Gives NULL if the game has an error, or else a JwOwnerProgram
 * for each asset of JW_PROGRAM_ORDER. */
GArray *jw_project_compile(const JwProject *project, GArray *problems);

void jw_project_check(const JwProject *project, GArray *problems);

/* The asset whose picture takes the game past JW_MAX_GAME_PIXELS, or NULL. */
const JwAsset *jw_project_past_pixel_limit(const JwProject *project);
/* Keeps that picture and those after it from being unpacked, and frees the others to be. */
void jw_project_hold_pictures_back(JwProject *project);

/* Adds those that are at least that severe. */
void jw_copy_problems(GArray *to, const GArray *from, JwSeverity least);

/* Whether a trigger of that kind never starts in the logic of a room, a screen or the game. */
bool jw_event_is_for_objects(JwEvent event);
