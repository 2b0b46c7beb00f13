/* The text of a <layer>: a word for each cell. */
#include <glib/gi18n.h>

#include "editor/project/reading/shared.h"
#include "editor/project/room.h"
#include "nodes/compiler/words.h"

enum { MOST_BAD_CELLS = 20, KNOWN_TILES = 256, MOST_DIGITS = 7 };

typedef struct {
  JwGameReader *reader;
  const JwRoom *room;
  JwLayer *layer;       /* NULL when the cells are only counted. */
  GHashTable *reported; /* Each wrong word once, or one slip could fill the list. */
  gint64 count;
  int line, on_line;
  int odd_line, on_odd_line; /* The first line that holds something other than one row. */
  bool has_whole_row;
  int known[KNOWN_TILES]; /* Ids that were found lately, each at its remainder. */
} CellReader;

static bool is_separator(gunichar letter) {
  return letter == ',' || letter == ';' || letter == 0xFF0C || g_unichar_isspace(letter);
}

static bool read_id(const char *word, size_t length, int *number) {
  size_t digits = 0;
  for (; digits < MIN(length, MOST_DIGITS) && g_ascii_isdigit(word[digits]); digits++)
    *number = *number * 10 + word[digits] - '0';
  if (digits == length)
    return true;
  g_autofree char *text = g_strndup(word, length);
  return jw_words_whole(text, 0, JW_MAX_TILE_NUMBER, number);
}

static const char *advice_for(const char *word, bool is_number, bool has_letters) {
  if (is_number)
    return _(
        "A cell holds %.*s, but no tile has that id. Add the tile, or write 0 for an empty cell.");
  if (has_letters && g_ascii_isdigit(*word))
    return _("A cell holds “%.*s”. Write a tile's id, or 0 for an empty cell. After an id, h or v "
             "flips the tile, and r or l turns it.");
  return _("A cell holds “%.*s”. Write a tile's id, or 0 for an empty cell.");
}

static void read_cell(CellReader *cells, const char *word, size_t length) {
  int number = 0;
  JwTurn turn = 0;
  size_t id_length = length;
  while (id_length && g_ascii_isalpha(word[id_length - 1]))
    id_length--;
  bool is_number =
      id_length &&
      (id_length == length || jw_turn_read(word + id_length, length - id_length, &turn)) &&
      read_id(word, id_length, &number);
  gint64 index = cells->count++;
  cells->on_line++;
  if (is_number &&
      (!number || g_hash_table_contains(cells->reader->tiles, GINT_TO_POINTER(number)))) {
    cells->known[number % KNOWN_TILES] = number;
    if (cells->layer && number)
      jw_layer_set(cells->layer, (int)(index % cells->room->columns),
                   (int)(index / cells->room->columns), jw_cell(number, turn));
    return;
  }
  if (g_hash_table_size(cells->reported) < MOST_BAD_CELLS &&
      g_hash_table_add(cells->reported, g_strndup(word, length)))
    jw_problems_add(cells->reader->problems, JW_BROKEN, jw_place(cells->line, JW_NO_ID, JW_NO_ID),
                    advice_for(word, is_number, id_length < length), (int)length, word);
}

/* Most of a file is plain ids that have been met before, with spaces or commas between. This reads
 * as far as it finds those, within one row, and gives where it stopped. */
static const char *read_plain_cells(CellReader *cells, const char *next) {
  int columns = cells->room->columns, first = (int)(cells->count % columns), column = first;
  gint64 row = cells->count / columns;
  bool is_kept = cells->layer && row < cells->room->rows;
  JwCell *own = NULL;
  for (; column < columns; column++) {
    while (*next == ' ' || *next == ',')
      next++;
    const char *end = next;
    int number = 0;
    for (; *end >= '0' && *end <= '9' && end - next < MOST_DIGITS; end++)
      number = number * 10 + *end - '0';
    if (end == next || (*end != ' ' && *end != ',' && *end != '\n') ||
        cells->known[(unsigned)number % KNOWN_TILES] != number)
      break;
    if (!own && number && is_kept)
      own = jw_layer_own_row(cells->layer, (int)row);
    if (own)
      own[column] = jw_cell(number, 0);
    next = end;
  }
  cells->count += column - first;
  cells->on_line += column - first;
  return next;
}

static void end_line(CellReader *cells) {
  if (cells->on_line && cells->on_line != cells->room->columns && !cells->odd_line) {
    cells->odd_line = cells->line;
    cells->on_odd_line = cells->on_line;
  }
  cells->has_whole_row |= cells->on_line == cells->room->columns;
  cells->on_line = 0;
  cells->line++;
}

static void report_count(const CellReader *cells, const JwElement *element) {
  const JwRoom *room = cells->room;
  /* When every line is alike, it is the room's size that is the more likely to be wrong. */
  bool one_is_odd = cells->odd_line && cells->has_whole_row;
  g_autofree char *advice =
      one_is_odd ? g_strdup_printf(_("Correct line %d, which has %d where a row has %d."),
                                   cells->odd_line, cells->on_odd_line, room->columns)
                 : g_strdup(_("Add or remove cells, or change the room's size."));
  jw_element_report(element, JW_BROKEN,
                    _("This layer has %d cells, but a room of %d columns and %d rows needs %d. %s"),
                    (int)cells->count, room->columns, room->rows, room->columns * room->rows,
                    advice);
}

void jw_read_cells(JwGameReader *reader, const JwRoom *room, JwLayer *layer, const char *text,
                   const JwElement *element) {
  g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  CellReader cells = {reader, room, layer, reported, .line = element->line};
  for (const char *next = text; *(next = read_plain_cells(&cells, next));) {
    const char *end = next;
    while (*end && !is_separator(g_utf8_get_char(end)))
      end = g_utf8_next_char(end);
    if (end > next)
      read_cell(&cells, next, (size_t)(end - next));
    else if (*next == '\n')
      end_line(&cells);
    next = end > next ? end : g_utf8_next_char(next);
  }
  end_line(&cells);
  if (cells.count != (gint64)room->columns * room->rows)
    report_count(&cells, element);
}
