#include "runtime/core/screens/lettering.h"

#include "runtime/core/screens/scripts.h"

enum { ZERO_WIDTH_SPACE = 0x200B, LEFT_TO_RIGHT_MARK = 0x200E, RIGHT_TO_LEFT_MARK = 0x200F };

bool jw_lettering_glyph(const JwLettering *lettering, uint32_t key, JwGlyph *glyph) {
  if (jw_font_is_unseen(key)) {
    *glyph = (JwGlyph){key, .direction = key == LEFT_TO_RIGHT_MARK   ? JW_LEFT_TO_RIGHT
                                         : key == RIGHT_TO_LEFT_MARK ? JW_RIGHT_TO_LEFT
                                                                     : JW_NEUTRAL};
    return false;
  }
  if (jw_font_large(lettering->glyphs, key, glyph))
    return true;
  if (!jw_font_small(key, glyph))
    jw_font_small(JW_UNKNOWN_LETTER, glyph);
  return false;
}

JwBlob jw_lettering_font(JwBlob glyphs, JwText text) {
  JwGlyph glyph;
  for (uint32_t at = 0; glyphs.size && at < text.size;) {
    uint32_t code = jw_font_next_code(text, &at);
    if (code > '~' && jw_font_large(glyphs, code, &glyph) && !jw_font_small(code, &glyph))
      return glyphs;
  }
  return (JwBlob){0};
}

/* The built-in glyphs have no space of their own beside them. */
static uint8_t advance_of(const JwGlyph *glyph, bool is_large) {
  return glyph->width + (glyph->width && !is_large);
}

static void find_advances(JwLettering *lettering) {
  JwLetter *base = NULL;
  JwGlyph under = {0}, glyph;
  for (uint32_t i = 0; i < lettering->count; i++) {
    JwLetter *letter = &lettering->letters[i];
    bool is_large = jw_lettering_glyph(lettering, letter->key, &glyph);
    if (!(letter->traits & JW_IS_MARK)) {
      base = letter;
      under = glyph;
      letter->advance = advance_of(&glyph, is_large);
    } else if (base && !jw_lettering_is_large(lettering)) {
      jw_font_add_accent(&under, &glyph);
      base->advance = advance_of(&under, false);
    }
  }
}

void jw_lettering_set(JwLettering *lettering, JwBlob font, JwText text) {
  lettering->glyphs = font;
  lettering->count = 0;
  bool has_base = false;
  for (uint32_t at = 0; at < text.size && lettering->count < JW_MOST_LETTERS;) {
    uint32_t code = jw_font_next_code(text, &at);
    code = code == '\t' ? ' ' : code;
    JwGlyph glyph;
    jw_lettering_glyph(lettering, code, &glyph);
    lettering->letters[lettering->count++] =
        (JwLetter){code, 0, glyph.direction, has_base ? glyph.traits : glyph.traits & ~JW_IS_MARK};
    has_base = code != '\n';
  }
  if (jw_lettering_is_large(lettering)) {
    jw_scripts_join(lettering);
    jw_scripts_order(lettering);
  }
  find_advances(lettering);
}

static bool may_break_before(const JwLetter *letter) {
  const JwLetter *before = letter - 1;
  if (letter->key == ' ' || letter->traits & JW_IS_MARK)
    return false;
  if (before->key == ' ' || before->key == ZERO_WIDTH_SPACE)
    return true;
  if (letter->traits & JW_NEVER_STARTS || before->traits & JW_NEVER_ENDS)
    return false;
  /* Not a minus from its number. */
  bool is_dash = before->key == '-' || before->key == u'–' || before->key == u'—';
  return (is_dash && letter->key > '9') || (before->traits | letter->traits) & JW_BREAKS_AROUND;
}

/* Where the line after the one at `start` starts. */
static uint32_t find_break(const JwLettering *lettering, uint32_t start, int64_t width) {
  uint32_t last_chance = 0;
  int64_t used = 0;
  bool has_ink = false;
  for (uint32_t i = start; i < lettering->count; i++) {
    const JwLetter *letter = &lettering->letters[i];
    if (letter->key == '\n')
      return i + 1;
    if (has_ink && may_break_before(letter))
      last_chance = i;
    used += letter->advance;
    if (letter->key == ' ' || !letter->advance)
      continue;
    if (i > start && used > width)
      return last_chance ? last_chance : i;
    has_ink = true;
  }
  return lettering->count;
}

JwLine jw_lettering_line(const JwLettering *lettering, uint32_t start, int64_t width) {
  /* The space after the last letter may hang over the edge. */
  int64_t spacing = !jw_lettering_is_large(lettering);
  uint32_t next = find_break(lettering, start, width > 0 ? width + spacing : INT64_MAX);
  JwLine line = {start, next, next, 0};
  while (line.end > start && lettering->letters[line.end - 1].key <= ' ')
    line.end--;
  for (uint32_t i = start; i < line.end; i++)
    line.width += lettering->letters[i].advance;
  line.width = jw_greatest(line.width - spacing, 0);
  return line;
}
