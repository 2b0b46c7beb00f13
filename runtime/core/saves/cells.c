#include "runtime/core/saves/cells.h"

#include "runtime/core/places/cells.h"

void jw_saved_cells_put(JwSaveWriter *out) {
  JwCellChange change;
  for (uint32_t at = 0; !out->failed && jw_cells_next_change(out->game, &at, &change);) {
    jw_record_start(out, change.is_faces ? JW_RECORD_FACES : JW_RECORD_CELL);
    jw_record_put_text(out, change.location);
    jw_record_put_whole(out, (uint32_t)change.column);
    jw_record_put_whole(out, (uint32_t)change.row);
    jw_record_put_whole(out, change.is_faces ? change.faces : change.tint);
    if (!change.is_faces) {
      jw_record_put_text(out, change.layer);
      jw_record_put_text(out, change.tile);
    }
    if (change.layer_namesakes || change.tile_namesakes || change.turn) {
      jw_record_put_whole(out, change.layer_namesakes);
      jw_record_put_whole(out, change.tile_namesakes);
    }
    if (change.turn)
      jw_record_put_whole(out, change.turn);
  }
}

void jw_saved_cells_read(JwGame *game, JwReader records) {
  JwReader record;
  for (int kind; (kind = jw_record_next(&records, &record));) {
    if (kind != JW_RECORD_CELL && kind != JW_RECORD_FACES)
      continue;
    JwCellChange change = {.location = jw_record_name(&record),
                           .is_faces = kind == JW_RECORD_FACES};
    change.column = jw_reader_u32(&record);
    change.row = jw_reader_u32(&record);
    change.faces = change.tint = jw_reader_u32(&record);
    if (!change.is_faces) {
      change.layer = jw_record_name(&record);
      change.tile = jw_record_name(&record);
    }
    if (record.next < record.end) {
      change.layer_namesakes = jw_reader_u32(&record);
      change.tile_namesakes = jw_reader_u32(&record);
    }
    if (record.next < record.end)
      change.turn = jw_reader_u32(&record);
    if (!record.failed && !jw_cells_restore(game, &change))
      return;
  }
}
