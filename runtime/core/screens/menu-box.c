#include "runtime/core/screens/box-look.h"
#include "runtime/core/texts.h"

enum { POINTER_ROOM = 8, ROW_GAP = 2, TITLE_GAP = 3, SIDE = 4, RULE_ALPHA = 0x50 };

static int64_t place_of(int64_t wanted, int64_t size, int64_t start, int64_t room, int64_t scale) {
  if (wanted == JW_CENTRED)
    return jw_aligned(start, room, size, JW_ALIGN_CENTRE);
  /* It may use the margin, but never leaves the display. */
  return jw_between(wanted / scale, 0, 2 * start + room - size);
}

static void set_text(JwLettering *lettering, const JwGame *game, const JwBoxLook *look,
                     JwValue text) {
  jw_lettering_set(lettering, look->font, jw_game_text(game, text));
}

static int64_t widest_text(const JwBoxLook *look) {
  return jw_greatest(look->room.width - 2 * JW_BOX_PADDING, 1);
}

JwMenuLayout jw_menu_layout(const JwGame *game, const JwDialogue *box) {
  JwBoxLook look = jw_box_look(game, box);
  JwList labels = jw_game_list(game, box->labels);
  JwLettering lettering;
  set_text(&lettering, game, &look, box->heading);
  JwArea title = jw_write_lines(NULL, &lettering, 0, 0, widest_text(&look), JW_ALIGN_LEFT,
                                (JwInk){.scale = 1});
  int64_t width = title.width;
  for (uint32_t i = 0; i < labels.count; i++) {
    set_text(&lettering, game, &look, labels.items[i]);
    width = jw_greatest(width, jw_lettering_line(&lettering, 0, 0).width + 2 * POINTER_ROOM);
  }
  width = jw_least(width, widest_text(&look)) + 2 * JW_BOX_PADDING;

  /* A title too long for the display is cut, so that a choice always shows. */
  int64_t row_height = look.pitch + ROW_GAP;
  int64_t above = box->heading ? JW_BOX_PADDING + title.height + 2 * TITLE_GAP : SIDE + 1;
  above = jw_least(above, look.room.height - row_height - SIDE - 1);
  int64_t rows = jw_least(labels.count, (look.room.height - above - SIDE - 1) / row_height);
  int64_t height = above + rows * row_height + SIDE + 1;
  JwArea frame = {place_of(box->x, width, look.room.x, look.room.width, look.scale),
                  place_of(box->y, height, look.room.y, look.room.height, look.scale), width,
                  height};
  JwArea first_row = {frame.x + SIDE, frame.y + above, width - 2 * SIDE, row_height};
  return (JwMenuLayout){look, frame, first_row, labels.count, rows};
}

int64_t jw_menu_first_row(const JwMenuLayout *layout, const JwDialogue *box) {
  if (box->chosen < 0)
    return box->first_row;
  return jw_between(box->first_row, box->chosen + 1 - layout->rows, box->chosen);
}

static JwColour faint(JwColour colour, uint32_t alpha) {
  return (colour & ~JW_OPAQUE) | alpha << 24;
}

static void draw_title(const JwEasel *easel, const JwMenuLayout *layout, const JwLettering *title,
                       bool is_bare) {
  const JwBoxLook *look = &layout->look;
  JwArea frame = layout->frame;
  JwArea rule = {frame.x + JW_BOX_PADDING, layout->first_row.y - TITLE_GAP,
                 frame.width - 2 * JW_BOX_PADDING, 1};
  JwEasel above = jw_easel_within(
      easel, jw_box_pixels(look, (JwArea){frame.x, frame.y, frame.width, rule.y - frame.y}));
  JwArea text = jw_box_pixels(look, (JwArea){JW_BOX_PADDING, JW_BOX_PADDING, rule.width});
  jw_write_lines(&above, title, text.x, text.y, text.width, JW_ALIGN_CENTRE, look->ink);
  if (!is_bare)
    jw_draw_box(easel, jw_box_pixels(look, rule), faint(look->ink.colour, RULE_ALPHA));
}

static void draw_choice(const JwEasel *easel, const JwBoxLook *look, JwArea row,
                        const JwLettering *label, bool is_chosen, bool is_bare) {
  int64_t indent = JW_BOX_PADDING - SIDE + POINTER_ROOM, room = row.width - 2 * indent;
  JwLine line = jw_lettering_line(label, 0, 0);
  if (line.width > room)
    line = jw_lettering_line(label, 0, jw_greatest(room, 1));
  bool is_reversed = jw_line_is_right_to_left(label, line);
  int64_t x =
      jw_aligned(row.x + indent, room, line.width, is_reversed ? JW_ALIGN_RIGHT : JW_ALIGN_LEFT);
  /* The capitals are in the middle of the row. */
  int64_t middle = row.y + (row.height - (JW_BASELINE - JW_SMALL_TOP)) / 2;
  if (is_chosen && !is_bare)
    jw_draw_box(easel, jw_box_pixels(look, row), faint(look->accent.colour, RULE_ALPHA / 2));
  if (is_chosen)
    jw_box_draw_symbol(easel, look, is_reversed ? u'◀' : u'▶',
                       is_reversed ? row.x + row.width - 7 : row.x + 4, middle);
  JwInk ink = is_chosen ? look->accent : look->ink;
  jw_write_line(easel, label, line, line.end, x * look->scale,
                (look->font.size ? row.y + 1 : middle) * look->scale, ink);
  if (line.next < label->count)
    jw_write_symbol(easel, u'…', (is_reversed ? x - 6 : x + line.width + 1) * look->scale,
                    middle * look->scale, ink);
}

void jw_menu_draw(const JwGame *game, const JwDialogue *box, const JwEasel *easel) {
  JwMenuLayout layout = jw_menu_layout(game, box);
  const JwBoxLook *look = &layout.look;
  JwLettering lettering;
  if (!box->is_bare)
    jw_box_draw_frame(easel, look, layout.frame);
  if (box->heading) {
    set_text(&lettering, game, look, box->heading);
    draw_title(easel, &layout, &lettering, box->is_bare);
  }

  int64_t first = jw_menu_first_row(&layout, box);
  JwArea row = layout.first_row;
  for (int64_t i = first; i < first + layout.rows; i++, row.y += row.height) {
    set_text(&lettering, game, look, jw_game_list(game, box->labels).items[i]);
    draw_choice(easel, look, row, &lettering, i == box->chosen, box->is_bare);
  }
  int64_t right = row.x + row.width - 7;
  if (first > 0)
    jw_box_draw_symbol(easel, look, u'▲', right, layout.first_row.y);
  if (first + layout.rows < layout.count)
    jw_box_draw_symbol(easel, look, u'▼', right, row.y - 7);
}
