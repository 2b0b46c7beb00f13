#include "runtime/core/physics/interior.h"

JwInterior jw_interior_of(const JwGrid *grid) {
  JwNumber cell = grid->tile_size * JW_ONE;
  int64_t divisor = cell / 64, one = INT64_C(1) << JW_RECIPROCAL_BITS;
  /* For so many lines, dividing by multiplying is exact and fits in 64 bits. */
  int64_t most = jw_least(one / divisor / divisor, (1 << (64 - JW_RECIPROCAL_BITS)) - 1);
  return (JwInterior){
      grid->faces, jw_least(grid->columns, most) * cell, jw_least(grid->rows, most) * cell,
      cell,        (uint64_t)(one / divisor + 1),        grid->columns};
}
