#include "editor/project/tiling/palette.h"

/* A file can give any place, and the palette must stay of a size to hold and to search. */
enum { WIDEST_SHEET = 512, TALLEST_SHEET = 512, MOST_SHEET_ROWS = 4096 };

typedef struct {
  const char *file;
  int top, rows;
} Sheet;

static bool is_from_sheet(const JwImportSource *source) {
  return source->file && source->cut.width && source->column < WIDEST_SHEET &&
         source->row < TALLEST_SHEET;
}

static Sheet *sheet_of(const GArray *sheets, const JwImportSource *source) {
  JW_EACH (Sheet, sheet, sheets)
    if (sheet->file == source->file && is_from_sheet(source))
      return sheet;
  return NULL;
}

/* Gives how many rows they take, and widens `columns` to hold them. */
static int find_sheets(const JwProject *project, GArray *sheets, int *columns) {
  JW_EACH_POINTER (const JwAsset, tile, project->assets[JW_ASSET_TILE]) {
    if (!is_from_sheet(&tile->source))
      continue;
    if (!sheet_of(sheets, &tile->source))
      g_array_append_vals(sheets, &(Sheet){tile->source.file}, 1);
    Sheet *sheet = sheet_of(sheets, &tile->source);
    sheet->rows = MAX(sheet->rows, tile->source.row + 1);
    *columns = MAX(*columns, tile->source.column + 1);
  }
  int rows = 0;
  JW_EACH (Sheet, sheet, sheets) {
    sheet->top = rows;
    if (rows + sheet->rows > MOST_SHEET_ROWS)
      sheet->file = NULL;
    else
      rows += sheet->rows;
  }
  return rows;
}

JwStamp *jw_palette_stamp_new(const JwProject *project) {
  const GPtrArray *tiles = project->assets[JW_ASSET_TILE];
  int in_row = (int)jw_part_word(jw_project_game(project)->part, JW_PALETTE_COLUMNS),
      columns = in_row;
  g_autoptr(GArray) sheets = jw_array_new(sizeof(Sheet), NULL);
  int top = find_sheets(project, sheets, &columns), others = 0;
  JwStamp *palette = jw_stamp_new(columns, top + (int)tiles->len / in_row + 1);
  JwLayer *layer = jw_stamp_layer(palette, 0);
  JW_EACH_POINTER (const JwTile, tile, tiles) {
    const JwImportSource *source = &tile->asset.source;
    const Sheet *sheet = sheet_of(sheets, source);
    JwCell cell = jw_cell(tile->number, 0);
    if (sheet && !jw_layer_get(layer, source->column, sheet->top + source->row)) {
      jw_layer_set(layer, source->column, sheet->top + source->row, cell);
    } else {
      jw_layer_set(layer, others % in_row, top + others / in_row, cell);
      others++;
    }
  }
  palette->rows = MAX(top + (others + in_row - 1) / in_row, 1);
  g_ptr_array_set_size(layer->rows, palette->rows);
  return palette;
}
