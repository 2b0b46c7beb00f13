/* How each kind of instrument is drawn. */
#include <string.h>

#include "runtime/core/input/actions.h"
#include "runtime/core/picture/poses.h"
#include "runtime/core/screens/instruments.h"
#include "runtime/core/screens/phrases.h"
#include "runtime/core/screens/writing.h"
#include "runtime/core/texts.h"

enum { HEART_SIDE = 7, USUAL_BAR_WIDTH = 48, USUAL_BAR_MAXIMUM = 100 };

#define DARKENED UINT32_C(0xFF484858)

typedef struct {
  const JwGame *game;
  const JwEasel *easel; /* NULL when only measuring. */
  const JwInstrument *instrument;
  JwObject *screen;
  int64_t time; /* For which the screen has shown, in frames. */
  JwShownValue reading;
} Drawing;

static JwInk ink_of(const Drawing *drawing) {
  const JwInstrument *instrument = drawing->instrument;
  return (JwInk){(JwColour)drawing->reading.colour, (JwColour)instrument->back_colour,
                 instrument->shadow, instrument->scale};
}

/* Writes so many digits backwards from `end`, or more if the number has more. */
static char *write_digits(char *end, uint64_t number, int64_t digits) {
  for (; number || digits > 0; digits--, number /= 10)
    *--end = (char)('0' + number % 10);
  return end;
}

static JwText number_text(const JwInstrument *instrument, JwNumber number, JwPhraseRoom *room) {
  uint64_t last_place = JW_ONE;
  for (int64_t i = 0; i < instrument->decimals; i++)
    last_place /= 10;
  uint64_t size = jw_magnitude(number);
  char *end = room->bytes + sizeof(JwNumberText), *start = end;
  *end = '\0';
  if (instrument->decimals) {
    start = write_digits(start, size % JW_ONE / last_place, instrument->decimals);
    *--start = '.';
  }
  start = write_digits(start, size / JW_ONE, instrument->digits);
  if (number < 0 && size >= last_place)
    *--start = '-';
  return (JwText){start, (uint32_t)(end - start)};
}

static JwText text_of(const Drawing *drawing, JwPhraseRoom *room) {
  const JwGame *game = drawing->game;
  const JwInstrument *instrument = drawing->instrument;
  JwShownValue reading = drawing->reading;
  if (instrument->kind == JW_SHOWS_KEY) {
    const char *label = jw_action_label(game, (uint32_t)instrument->player - 1,
                                        jw_action_find(game, reading.value));
    return (JwText){label, (uint32_t)strlen(label)};
  }
  if (instrument->kind == JW_SHOWS_NUMBER && reading.type == JW_VALUE_NUMBER)
    return number_text(instrument, reading.value, room);
  if (reading.type == JW_VALUE_TEXT && !reading.is_followed)
    return jw_phrase((JwPhrasing){game, .screen = drawing->screen, .is_only_drawn = true},
                     jw_game_text(game, reading.value), room);
  return jw_value_text(game, reading.value, (JwValueType)reading.type, room->bytes,
                       sizeof room->bytes);
}

static JwArea draw_text(const Drawing *drawing) {
  const JwInstrument *instrument = drawing->instrument;
  JwPhraseRoom room;
  JwText text = text_of(drawing, &room);
  JwLettering lettering;
  jw_lettering_set(&lettering, jw_lettering_font(drawing->game->pack->glyphs, text), text);
  return jw_write_lines(drawing->easel, &lettering, instrument->x, instrument->y, instrument->width,
                        instrument->align, ink_of(drawing));
}

static JwNumber number_in(JwShownValue reading) {
  return reading.type == JW_VALUE_NUMBER ? reading.value : 0;
}

/* The value's share of a length, which is none only at 0 and all only at the maximum. */
static int64_t share_of(int64_t length, JwNumber value, JwNumber maximum) {
  if (value <= 0 || value >= maximum)
    return value <= 0 ? 0 : length;
  for (; maximum > INT64_MAX / jw_greatest(length, 1); maximum /= 2)
    value /= 2;
  return jw_between(length * value / maximum, jw_least(length, 1), length - 1);
}

static JwArea draw_bar(const Drawing *drawing) {
  const JwInstrument *instrument = drawing->instrument;
  int64_t width = instrument->width ? instrument->width : USUAL_BAR_WIDTH;
  JwArea area = {jw_aligned(instrument->x, instrument->width, width, instrument->align),
                 instrument->y, width, instrument->height};
  int64_t edge = area.width > 2 && area.height > 2;
  JwArea full = {area.x + edge, area.y + edge, area.width - 2 * edge, area.height - 2 * edge};
  JwArea part = full;
  bool is_upright = instrument->fills == JW_FILLS_UP || instrument->fills == JW_FILLS_DOWN;
  int64_t *length = is_upright ? &part.height : &part.width;
  JwNumber maximum = drawing->reading.maximum;
  *length = share_of(*length, number_in(drawing->reading),
                     maximum > 0 ? maximum : USUAL_BAR_MAXIMUM * JW_ONE);
  if (instrument->fills == JW_FILLS_LEFT || instrument->fills == JW_FILLS_UP) {
    part.x += full.width - part.width;
    part.y += full.height - part.height;
  }
  if (drawing->easel) {
    jw_draw_box(drawing->easel, area, (JwColour)instrument->back_colour);
    jw_draw_box(drawing->easel, part, (JwColour)drawing->reading.colour);
  }
  return area;
}

/* Here a pose with no look is a heart. */
static JwPose or_heart(JwPose pose) {
  return pose.look ? pose : (JwPose){.width = HEART_SIDE, .height = HEART_SIDE};
}

static JwPose tile_icon(const Drawing *drawing, JwValue name) {
  const JwPack *pack = drawing->game->pack;
  int64_t tile = name ? jw_pack_find_tile(pack, name) : JW_NOWHERE;
  return or_heart(tile == JW_NOWHERE ? (JwPose){0}
                                     : jw_tile_pose(pack, (uint32_t)tile, drawing->time));
}

static JwPose own_icon(const Drawing *drawing, JwValue animation) {
  JwPose pose =
      jw_sprite_pose(drawing->game->pack, drawing->instrument->sprite, animation, drawing->time);
  return pose.look ? pose : tile_icon(drawing, drawing->instrument->tile);
}

/* What a tile instrument's value picks. */
static JwPose picked_icon(const Drawing *drawing) {
  JwShownValue reading = drawing->reading;
  const JwSprite *sprite = jw_pack_child(drawing->game->pack, &drawing->game->pack->settings->part,
                                         JW_PART_SPRITE, drawing->instrument->sprite);
  if (reading.type == JW_VALUE_TEXT)
    return sprite ? own_icon(drawing, reading.value) : tile_icon(drawing, reading.value);
  JwPose pose = own_icon(drawing, drawing->instrument->animation);
  if (sprite && sprite->part.look.pixels && reading.type == JW_VALUE_NUMBER)
    pose.from = jw_sheet_frame(jw_sheet_of(sprite->part.look.width, sprite->part.look.height,
                                           sprite->width, sprite->height),
                               jw_number_whole(reading.value));
  return pose;
}

static void draw_icon(const Drawing *drawing, const JwEasel *easel, JwPose icon, int64_t x,
                      int64_t y, JwColour colour) {
  JwInk ink = ink_of(drawing);
  ink.colour = colour;
  if (icon.look)
    jw_draw_look(easel, icon.look, icon.from,
                 (JwArea){x, y, icon.width * ink.scale, icon.height * ink.scale},
                 (JwStyle){.tint = colour});
  else
    jw_write_symbol(easel, u'♥', x, y, ink);
}

static JwArea draw_tile(const Drawing *drawing) {
  const JwInstrument *instrument = drawing->instrument;
  JwPose icon = picked_icon(drawing);
  int64_t width = icon.width * instrument->scale;
  JwArea area = {jw_aligned(instrument->x, instrument->width, width, instrument->align),
                 instrument->y, width, icon.height * instrument->scale};
  if (drawing->easel && icon.look && drawing->reading.value)
    draw_icon(drawing, drawing->easel, icon, area.x, area.y, (JwColour)drawing->reading.colour);
  return area;
}

/* One place in a row: as much of the icon as the amount, from 0 to 1, says. */
static void draw_place(const Drawing *drawing, JwPose icon, JwArea at, JwNumber amount,
                       bool shows_empty) {
  if (amount < JW_ONE && shows_empty) {
    JwPose empty = tile_icon(drawing, drawing->instrument->empty_tile);
    draw_icon(drawing, drawing->easel, empty.look ? empty : icon, at.x, at.y,
              empty.look ? JW_NO_TINT : DARKENED);
  }
  JwEasel easel = *drawing->easel;
  if (amount < JW_ONE) {
    int64_t scale = drawing->instrument->scale;
    at.width = share_of(icon.width, amount, JW_ONE) * scale;
    easel.clip = jw_easel_within(drawing->easel, at).clip;
  }
  draw_icon(drawing, &easel, icon, at.x, at.y, (JwColour)drawing->reading.colour);
}

static JwArea draw_icons(const Drawing *drawing) {
  const JwInstrument *instrument = drawing->instrument;
  JwShownValue reading = drawing->reading;
  JwList names =
      reading.type & JW_LIST_OF ? jw_game_list(drawing->game, reading.value) : (JwList){0};
  JwNumber amount = names.count ? names.count * JW_ONE : number_in(reading);
  int64_t count = jw_least(
      jw_ceiling_divide(reading.maximum > 0 ? reading.maximum : amount, JW_ONE), JW_MOST_ICONS);
  JwPose icon = own_icon(drawing, instrument->animation);
  JwArea cell = {0, 0, icon.width, icon.height};
  if (!icon.look && reading.type & JW_LIST_OF)
    cell.width = cell.height = drawing->game->pack->tile_size;
  cell.width *= instrument->scale;
  cell.height *= instrument->scale;

  int64_t across = jw_greatest(cell.width + instrument->gap, 1);
  int64_t down = jw_greatest(cell.height + instrument->gap, 1);
  int64_t places = jw_greatest(count, 1);
  int64_t in_row =
      instrument->width ? 1 + jw_greatest(instrument->width - cell.width, 0) / across : places;
  int64_t width = (jw_least(in_row, places) - 1) * across + cell.width;
  JwArea area = {jw_aligned(instrument->x, instrument->width, width, instrument->align),
                 instrument->y, width, (places - 1) / in_row * down + cell.height};
  for (int64_t i = 0; drawing->easel && i < count; i++) {
    cell.x = area.x + i % in_row * across;
    cell.y = area.y + i / in_row * down;
    JwPose named = i < names.count ? tile_icon(drawing, names.items[i]) : icon;
    bool has_look = icon.look || instrument->empty_tile || !(reading.type & JW_LIST_OF);
    draw_place(drawing, named.look ? named : icon, cell, amount - i * JW_ONE,
               reading.maximum > 0 && has_look);
  }
  return area;
}

JwArea jw_instrument_draw(const JwGame *game, int64_t screen, const JwInstrument *instrument,
                          const JwEasel *easel) {
  JwObject *owner = jw_screen_owner(game, screen);
  Drawing drawing = {game,
                     easel,
                     instrument,
                     owner,
                     owner ? owner->frames_run : 0,
                     jw_instrument_read(game, screen, instrument)};
  /* It is lit for the first two thirds of each second. */
  int64_t fps = game->pack->fps;
  if (!drawing.reading.is_visible || (instrument->blinks && drawing.time % fps * 3 >= fps * 2))
    drawing.easel = NULL;
  switch (instrument->kind) {
  case JW_SHOWS_TILE:
    return draw_tile(&drawing);
  case JW_SHOWS_BAR:
    return draw_bar(&drawing);
  case JW_SHOWS_ICONS:
    return draw_icons(&drawing);
  default:
    return draw_text(&drawing);
  }
}
