/* Adds tiles in a time that does not grow with the tiles that there are. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  JwProject *draft;
  GHashTable *numbers, *names; /* Those that are taken. */
  int last_number;
} JwTileAdder;

JwTileAdder jw_tile_adder_new(JwProject *draft);
void jw_tile_adder_clear(JwTileAdder *adder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwTileAdder, jw_tile_adder_clear)

/* It has no faces, and is named as nearly as can be. The caller minds the limit on tiles. */
JwTile *jw_tile_adder_add(JwTileAdder *adder, const char *wanted);
