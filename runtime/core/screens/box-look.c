#include "runtime/core/screens/box-look.h"

#include "runtime/core/texts.h"

/* Boxes grow by a step for each time that a display of this size fits into the game's. */
enum { STEP_WIDTH = 256, STEP_HEIGHT = 160, MARGIN = 4 };

static JwBlob font_of(const JwGame *game, const JwDialogue *box) {
  JwList labels = jw_game_list(game, box->labels);
  JwBlob font = jw_lettering_font(game->pack->glyphs, jw_game_text(game, box->heading));
  for (uint32_t i = 0; !font.size && i <= labels.count; i++)
    font = jw_lettering_font(game->pack->glyphs,
                             jw_game_text(game, i < labels.count ? labels.items[i] : box->text));
  return font;
}

JwBoxLook jw_box_look(const JwGame *game, const JwDialogue *box) {
  const JwPack *pack = game->pack;
  const JwGamePart *settings = pack->settings;
  JwBlob font = font_of(game, box);
  int64_t steps = jw_least(pack->width / STEP_WIDTH, pack->height / STEP_HEIGHT);
  int64_t scale =
      settings->box_scale ? settings->box_scale : jw_greatest(font.size ? steps * 2 / 3 : steps, 1);
  JwColour fill = (JwColour)settings->box_colour;
  JwInk ink = {(JwColour)settings->box_text_colour, fill,
               box->is_bare ? JW_SHADOW_OUTLINE : JW_SHADOW_NONE, scale};
  JwInk accent = ink;
  accent.colour = (JwColour)settings->box_accent;
  JwArea room = {MARGIN, MARGIN, pack->width / scale - 2 * MARGIN,
                 pack->height / scale - 2 * MARGIN};
  return (JwBoxLook){font, scale, room,  jw_font_pitch(font), jw_font_height(font, 1),
                     fill, ink,   accent};
}

JwArea jw_box_pixels(const JwBoxLook *look, JwArea dots) {
  int64_t scale = look->scale;
  return (JwArea){dots.x * scale, dots.y * scale, dots.width * scale, dots.height * scale};
}

static void fill(const JwEasel *easel, const JwBoxLook *look, JwArea dots, JwColour colour) {
  jw_draw_box(easel, jw_box_pixels(look, dots), colour);
}

/* A line round the area, less so many dots at each corner. */
static void draw_sides(const JwEasel *easel, const JwBoxLook *look, JwArea at, int64_t corner,
                       JwColour colour) {
  int64_t width = at.width - 2 * corner, height = at.height - 2 * corner;
  fill(easel, look, (JwArea){at.x + corner, at.y, width, 1}, colour);
  fill(easel, look, (JwArea){at.x + corner, at.y + at.height - 1, width, 1}, colour);
  fill(easel, look, (JwArea){at.x, at.y + corner, 1, height}, colour);
  fill(easel, look, (JwArea){at.x + at.width - 1, at.y + corner, 1, height}, colour);
}

/* The fill reaches a dot beyond the edge, which so shows against a room of any colour. */
void jw_box_draw_frame(const JwEasel *easel, const JwBoxLook *look, JwArea dots) {
  JwArea edge = {dots.x + 1, dots.y + 1, dots.width - 2, dots.height - 2};
  draw_sides(easel, look, dots, 2, look->fill);
  fill(easel, look, edge, look->fill);
  draw_sides(easel, look, edge, 1, look->ink.colour);
}

void jw_box_draw_symbol(const JwEasel *easel, const JwBoxLook *look, uint32_t code, int64_t x,
                        int64_t y) {
  jw_write_symbol(easel, code, x * look->scale, y * look->scale, look->accent);
}
