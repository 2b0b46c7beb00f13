#include "runtime/core/screens/font.h"

#include <string.h>

#include "runtime/core/screens/font-art.h"

enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F, DOTLESS_I = 0x131, NO_BREAK_SPACE = 0xA0 };

/* Letters that are put together from an accent and a plain letter. */
static const struct {
  uint16_t accent, letters[25];
  char plain[25];
} ACCENTED[] = {
    {0x300, u"ÀÈÌÒÙàèìòù", "AEIOUaeiou"},
    {0x301, u"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeiouyCcLlNnRrSsZz"},
    {0x302, u"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJSsWwYy"},
    {0x303, u"ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"},
    {0x304, u"ĀāĒēĪīŌōŪū", "AaEeIiOoUu"},
    {0x306, u"ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIiOoUu"},
    {0x307, u"ĊċĖėĠġİŻż", "CcEeGgIZz"},
    {0x308, u"ÄËÏÖÜäëïöüÿŸ", "AEIOUaeiouyY"},
    {0x30A, u"ÅåŮů", "AaUu"},
    {0x30B, u"ŐőŰű", "OoUu"},
    {0x30C, u"ČčĎĚěŇňŘřŠšŤŽžģ", "CcDEeNnRrSsTZzg"},
    {0x326, u"ȘșȚțĢĶķĻļŅņ", "SsTtGKkLlNn"},
    {0x327, u"ÇçŞşŢţ", "CcSsTt"},
    {0x328, u"ĄąĘęĮįŲų", "AaEeIiUu"},
};

static bool read_art(uint32_t code, JwGlyph *glyph) {
  const JwFontStrip *strip = jw_font_strips;
  while (strip + 1 < jw_font_strips + jw_font_strip_count && strip[1].codes[0] <= code)
    strip++;
  int place = 0;
  while (strip->codes[place] && strip->codes[place] != code)
    place++;
  if (!strip->codes[place])
    return false;
  *glyph = (JwGlyph){code, .traits = code >= FIRST_ACCENT && code <= LAST_ACCENT ? JW_IS_MARK : 0};
  while (strip->rows[0][place * JW_STRIP_PITCH + glyph->width] > ' ')
    glyph->width++;
  for (int y = 0; y < JW_STRIP_ROWS; y++)
    for (int x = 0; x < glyph->width; x++)
      if (strip->rows[y][place * JW_STRIP_PITCH + x] == '#')
        glyph->rows[JW_SMALL_TOP + y] |= 0x8000 >> x;
  return true;
}

static int top_of(const JwGlyph *glyph) {
  int top = 0;
  while (top < JW_BASELINE && !glyph->rows[top])
    top++;
  return top;
}

void jw_font_add_accent(JwGlyph *letter, const JwGlyph *accent) {
  int bottom = JW_GLYPH_SIDE - 1;
  while (bottom && !accent->rows[bottom])
    bottom--;
  bool hangs = bottom >= JW_BASELINE;
  if (letter->key == 'i' && !hangs)
    read_art(DOTLESS_I, letter);
  /* A narrow letter moves over, to stand under the middle of its accent. */
  int room = accent->width - letter->width;
  if (room > 0) {
    for (int y = 0; y < JW_GLYPH_SIDE; y++)
      letter->rows[y] >>= room / 2;
    letter->width = accent->width;
  }
  int across = (letter->width - accent->width + 1) / 2;
  int down = hangs ? 0 : top_of(letter) - 2 - bottom;
  for (int y = 0; y <= bottom; y++)
    if (y + down >= 0)
      letter->rows[y + down] |= accent->rows[y] >> across;
}

bool jw_font_small(uint32_t code, JwGlyph *glyph) {
  if (read_art(code == NO_BREAK_SPACE || code == 0x202F ? ' ' : code, glyph))
    return true;
  for (size_t i = 0; i < sizeof ACCENTED / sizeof *ACCENTED; i++)
    for (int place = 0; ACCENTED[i].letters[place]; place++) {
      JwGlyph accent;
      if (ACCENTED[i].letters[place] == code && read_art(ACCENTED[i].accent, &accent) &&
          read_art((uint8_t)ACCENTED[i].plain[place], glyph)) {
        jw_font_add_accent(glyph, &accent);
        return true;
      }
    }
  return false;
}

bool jw_font_large(JwBlob glyphs, uint32_t key, JwGlyph *glyph) {
  for (size_t low = 0, high = glyphs.size / sizeof *glyph; low < high;) {
    size_t middle = (low + high) / 2;
    uint32_t found;
    memcpy(&found, glyphs.bytes + middle * sizeof *glyph, sizeof found);
    if (found == key) {
      memcpy(glyph, glyphs.bytes + middle * sizeof *glyph, sizeof *glyph);
      glyph->width = (uint8_t)jw_least(glyph->width, JW_GLYPH_SIDE);
      return true;
    }
    if (found < key)
      low = middle + 1;
    else
      high = middle;
  }
  return false;
}

bool jw_font_is_unseen(uint32_t code) {
  /* Controls, the soft hyphen, joiners, direction marks and variation selectors. */
  static const uint16_t RANGES[][2] = {{0, 0x1F},        {0x7F, 0x9F},     {0xAD, 0xAD},
                                       {0x34F, 0x34F},   {0x200B, 0x200F}, {0x2028, 0x202E},
                                       {0x2060, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};
  for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES && code >= RANGES[i][0]; i++)
    if (code <= RANGES[i][1])
      return true;
  return false;
}

uint32_t jw_font_next_code(JwText text, uint32_t *at) {
  static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
  uint32_t code = (uint8_t)text.bytes[(*at)++];
  if (code < 0x80)
    return code;
  if (code < 0xC0 || code > 0xF4)
    return JW_UNKNOWN_LETTER;
  int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
  code &= 0x3FU >> more;
  for (int i = 0; i < more; i++) {
    if (*at == text.size || ((uint8_t)text.bytes[*at] & 0xC0) != 0x80)
      return JW_UNKNOWN_LETTER;
    code = code << 6 | ((uint8_t)text.bytes[(*at)++] & 0x3F);
  }
  bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < LEAST[more] || code > 0x10FFFF || is_surrogate ? JW_UNKNOWN_LETTER : code;
}
