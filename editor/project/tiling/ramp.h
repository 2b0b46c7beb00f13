/* A straight slope from one corner of the grid to another, laid as tiles. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  int column, row;  /* The corner that it starts from. */
  int across, down; /* To the other end, in cells. */
  bool is_ceiling;
} JwRamp;

/* The ramp that comes nearest to an end that many cells away. It is always aslant. With
 * `any_angle` false, it is as steep as 2 in 1, 1 in 1, or 1 in 2, 3, 4, 6 or 8. */
JwRamp jw_ramp_towards(JwRamp start, double across, double down, bool any_angle);

/* What a ramp is made of. Each picture is the size of a cell and has alpha, or is NULL for a plain
 * colour. */
typedef struct {
  JwCell surface,
      inside; /* They may be alike. The surface's top is the ramp's, even for a ceiling. */
  GdkPixbuf *surface_pixels, *inside_pixels;
  bool fills_on;         /* Past the ramp's lower end, until it meets a tile. */
  const JwRoom *terrain; /* A brush whose cells about the ramp are to be mended, or NULL. */
} JwRampStuff;

/* The flat tile that a slope is named after, as "Grass" is for "Grass slope", or NULL. */
const JwTile *jw_slope_owner(const JwProject *project, const JwTile *slope);

/* Lays slopes along it, fills the wedge behind them, and clears solid cells from the wedge in
 * front. It adds a tile wherever none fits. Gives NULL, or else the reason why not, for the maker,
 * and then the project is to be dropped. */
char *jw_ramp_lay(JwProject *project, int room, int layer, JwRamp ramp, const JwRampStuff *stuff);
