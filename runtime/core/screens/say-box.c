#include "runtime/core/picture/view.h"
#include "runtime/core/screens/box-look.h"
#include "runtime/core/screens/screens.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

/* A box is no wider than makes a line that is easy to read. The speaker's name is on a tab. */
enum { WIDEST_IN_PITCHES = 28, TAB_INDENT = 5, TAB_PADDING = 4, TAB_OVERLAP = 4 };

typedef struct {
  JwBoxLook look;
  JwArea frame, text; /* In dots. */
  int64_t lines, tab_height;
} Layout;

static Layout layout_of(const JwGame *game, const JwDialogue *box, int64_t place) {
  JwBoxLook look = jw_box_look(game, box);
  int64_t tab_height = look.text_height + 2 * TAB_PADDING;
  int64_t above = box->heading ? tab_height - TAB_OVERLAP : 0;
  int64_t spare = look.room.height - above - 2 * JW_BOX_PADDING - look.text_height;
  int64_t lines = jw_between(1 + spare / look.pitch, 1, game->pack->settings->box_lines);
  spare -= (lines - 1) * look.pitch;
  int64_t width = jw_least(look.room.width, WIDEST_IN_PITCHES * look.pitch);
  JwArea frame = {jw_aligned(look.room.x, look.room.width, width, JW_ALIGN_CENTRE),
                  look.room.y + above, width, look.room.height - above - spare};
  frame.y += place == JW_AT_TOP ? 0 : place == JW_IN_MIDDLE ? spare / 2 : spare;
  JwArea text = {frame.x + JW_BOX_PADDING, frame.y + JW_BOX_PADDING,
                 jw_greatest(width - 2 * JW_BOX_PADDING, 1)};
  return (Layout){look, frame, text, lines, tab_height};
}

static JwPage page_of(const JwGame *game, const JwDialogue *box, const Layout *layout,
                      const JwLettering *lettering) {
  uint32_t end = (uint32_t)box->page_start;
  for (int64_t i = 0; i < layout->lines; i++)
    end = jw_lettering_line(lettering, end, layout->text.width).next;
  /* No page starts with a blank line, so none is empty. */
  while (end < lettering->count) {
    JwLine line = jw_lettering_line(lettering, end, layout->text.width);
    if (line.end > line.start)
      break;
    end = line.next;
  }
  int64_t speed = game->pack->settings->text_speed;
  int64_t typed = box->page_start + box->frames * speed / game->pack->fps;
  return (JwPage){box->is_hurried || !speed ? end : jw_least(typed, end), end,
                  end == lettering->count};
}

JwPage jw_say_page(const JwGame *game, const JwDialogue *box) {
  Layout layout = layout_of(game, box, box->place);
  JwLettering lettering;
  jw_lettering_set(&lettering, layout.look.font, jw_game_text(game, box->text));
  return page_of(game, box, &layout, &lettering);
}

static bool hides(const JwGame *game, const JwDialogue *box, int64_t place, JwArea area) {
  Layout layout = layout_of(game, box, place);
  return !jw_area_is_empty(jw_area_overlap(jw_box_pixels(&layout.look, layout.frame), area));
}

JwSayPlace jw_say_clear_place(const JwGame *game, const JwDialogue *box) {
  const JwObject *player = jw_world_player(game);
  if (!player || player->location != game->state.location)
    return JW_AT_BOTTOM;
  JwArea window = jw_screens_window(game), view = jw_view(game);
  JwBox body = jw_object_hitbox(player);
  JwArea seen =
      jw_area_overlap(window, (JwArea){window.x + jw_floor_divide(body.x, JW_ONE) - view.x,
                                       window.y + jw_floor_divide(body.y, JW_ONE) - view.y,
                                       jw_ceiling_divide(body.width, JW_ONE),
                                       jw_ceiling_divide(body.height, JW_ONE)});
  bool is_in_sight = jw_screens_show_world(game) && !jw_area_is_empty(seen);
  return is_in_sight && hides(game, box, JW_AT_BOTTOM, seen) && !hides(game, box, JW_AT_TOP, seen)
             ? JW_AT_TOP
             : JW_AT_BOTTOM;
}

static int64_t side_of(const JwLettering *lettering, JwLine line) {
  return jw_line_is_right_to_left(lettering, line) ? JW_ALIGN_RIGHT : JW_ALIGN_LEFT;
}

static void draw_speaker(const JwEasel *easel, const Layout *layout, const JwLettering *name) {
  const JwBoxLook *look = &layout->look;
  int64_t room = layout->frame.width - 2 * TAB_INDENT, padding = TAB_PADDING + 1;
  JwLine line = jw_lettering_line(name, 0, jw_greatest(room - 2 * padding, 1));
  int64_t width = line.width + 2 * padding;
  JwArea tab = {jw_aligned(layout->frame.x + TAB_INDENT, room, width, side_of(name, line)),
                layout->frame.y + TAB_OVERLAP - layout->tab_height, width, layout->tab_height};
  jw_box_draw_frame(easel, look, tab);
  jw_write_line(easel, name, line, line.end, (tab.x + padding) * look->scale,
                (tab.y + TAB_PADDING + !look->font.size) * look->scale, look->accent);
}

void jw_say_draw(const JwGame *game, const JwDialogue *box, const JwEasel *easel) {
  Layout layout = layout_of(game, box, box->place);
  const JwBoxLook *look = &layout.look;
  JwLettering lettering;
  jw_box_draw_frame(easel, look, layout.frame);
  if (box->heading) {
    jw_lettering_set(&lettering, look->font, jw_game_text(game, box->heading));
    draw_speaker(easel, &layout, &lettering);
  }

  jw_lettering_set(&lettering, look->font, jw_game_text(game, box->text));
  JwPage page = page_of(game, box, &layout, &lettering);
  uint32_t at = (uint32_t)box->page_start;
  for (int64_t i = 0; i < layout.lines; i++) {
    JwLine line = jw_lettering_line(&lettering, at, layout.text.width);
    int64_t x = jw_aligned(layout.text.x, layout.text.width, line.width, side_of(&lettering, line));
    jw_write_line(easel, &lettering, line, (uint32_t)page.typed, x * look->scale,
                  (layout.text.y + i * look->pitch) * look->scale, look->ink);
    at = line.next;
  }

  /* A sign in the corner nods, to ask for a press. */
  if (page.typed == page.end) {
    int64_t nod = box->frames * 3 / game->pack->fps % 2;
    jw_box_draw_symbol(easel, look, u'▼', layout.frame.x + layout.frame.width - 11,
                       layout.frame.y + layout.frame.height - 9 + nod);
  }
}
