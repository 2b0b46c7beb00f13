#include "runtime/core/screens/scripts.h"

enum { LAM = 0x644, TATWEEL = 0x640, JOINER = 0x200D, NOTHING = 0x2060, LAM_ALEF = 0xFEF5 };

static bool has_form(const JwLettering *lettering, uint32_t code, JwLetterForm form) {
  JwGlyph glyph;
  return jw_font_large(lettering->glyphs, JW_GLYPH_KEY(code, form), &glyph);
}

static void take_form(const JwLettering *lettering, JwLetter *letter, JwLetterForm form) {
  if (has_form(lettering, letter->key, form))
    letter->key = JW_GLYPH_KEY(letter->key, form);
}

static bool can_join(const JwLettering *lettering, uint32_t code, JwLetterForm form) {
  return code == TATWEEL || code == JOINER || has_form(lettering, code, form);
}

static uint32_t after_marks(const JwLettering *lettering, uint32_t at) {
  while (at < lettering->count && lettering->letters[at].traits & JW_IS_MARK)
    at++;
  return at;
}

/* Lam and each kind of alef are always written as one shape. */
static void make_ligature(const JwLettering *lettering, JwLetter *lam, JwLetter *alef) {
  static const uint32_t ALEFS[] = {0x622, 0x623, 0x625, 0x627};
  for (uint32_t i = 0; i < sizeof ALEFS / sizeof *ALEFS; i++)
    if (lam->key == LAM && alef->key == ALEFS[i] &&
        has_form(lettering, LAM_ALEF + 2 * i, JW_ALONE)) {
      lam->key = LAM_ALEF + 2 * i;
      alef->key = NOTHING;
      alef->traits = JW_IS_MARK;
    }
}

void jw_scripts_join(JwLettering *lettering) {
  bool joins_last = false;
  for (uint32_t i = 0; i < lettering->count; i = after_marks(lettering, i + 1)) {
    JwLetter *letter = &lettering->letters[i];
    uint32_t next = after_marks(lettering, i + 1);
    bool joins_next = false;
    if (next < lettering->count) {
      make_ligature(lettering, letter, &lettering->letters[next]);
      joins_next = can_join(lettering, letter->key, JW_INITIAL) &&
                   can_join(lettering, lettering->letters[next].key, JW_FINAL);
    }
    take_form(lettering, letter, (joins_last ? JW_FINAL : 0) | (joins_next ? JW_INITIAL : 0));
    joins_last = joins_next;
  }
}

static bool is_strong(uint8_t direction) {
  return direction == JW_LEFT_TO_RIGHT || direction == JW_RIGHT_TO_LEFT;
}

/* Leaves the digits that are in right-to-left text, with their points and signs, as JW_DIGIT. */
static void find_numbers(JwLetter *letters, uint32_t count, uint8_t base) {
  for (uint32_t i = 1; i < count; i++) {
    uint8_t before = letters[i - 1].direction, own = letters[i].direction;
    bool is_within =
        own == JW_WITHIN_NUMBER && i + 1 < count && letters[i + 1].direction == JW_DIGIT;
    if (letters[i].traits & JW_IS_MARK || (before == JW_DIGIT && is_within))
      letters[i].direction = before;
  }
  for (uint32_t i = 1; i < count; i++)
    if (letters[i].direction == JW_BESIDE_NUMBER && letters[i - 1].direction == JW_DIGIT)
      letters[i].direction = JW_DIGIT;
  for (uint32_t i = count; i-- > 1;)
    if (letters[i - 1].direction == JW_BESIDE_NUMBER && letters[i].direction == JW_DIGIT)
      letters[i - 1].direction = JW_DIGIT;
  uint8_t last_strong = base;
  for (uint32_t i = 0; i < count; i++)
    if (is_strong(letters[i].direction))
      last_strong = letters[i].direction;
    else if (letters[i].direction != JW_DIGIT)
      letters[i].direction = JW_NEUTRAL;
    else if (last_strong == JW_LEFT_TO_RIGHT)
      letters[i].direction = JW_LEFT_TO_RIGHT;
}

/* To the spaces and punctuation beside it, a number counts as right to left. */
static uint8_t side_of(const JwLetter *letter) {
  return letter->direction == JW_DIGIT ? JW_RIGHT_TO_LEFT : letter->direction;
}

static void settle_neutrals(JwLetter *letters, uint32_t count, uint8_t base) {
  for (uint32_t start = 0, end; start < count; start = end + 1) {
    for (end = start; end < count && letters[end].direction == JW_NEUTRAL;)
      end++;
    uint8_t before = start ? side_of(&letters[start - 1]) : base;
    uint8_t after = end < count ? side_of(&letters[end]) : base;
    for (uint32_t i = start; i < end; i++)
      letters[i].direction = before == after ? before : base;
  }
}

static void order_paragraph(const JwLettering *lettering, JwLetter *letters, uint32_t count) {
  uint32_t first = 0;
  while (first < count && !is_strong(letters[first].direction))
    first++;
  uint8_t base = first < count ? letters[first].direction : JW_LEFT_TO_RIGHT;
  find_numbers(letters, count, base);
  settle_neutrals(letters, count, base);
  for (JwLetter *letter = letters; letter < letters + count; letter++) {
    letter->base_level = base == JW_RIGHT_TO_LEFT;
    if (letter->direction == JW_RIGHT_TO_LEFT) {
      letter->level = 1;
      take_form(lettering, letter, JW_MIRRORED);
    } else if (letter->direction == JW_DIGIT || letter->base_level) {
      letter->level = 2;
    }
  }
}

void jw_scripts_order(JwLettering *lettering) {
  for (uint32_t start = 0, end; start < lettering->count; start = end + 1) {
    for (end = start; end < lettering->count && lettering->letters[end].key != '\n';)
      end++;
    order_paragraph(lettering, lettering->letters + start, end - start);
  }
}

uint32_t jw_scripts_arrange(const JwLettering *lettering, JwLine line, uint16_t *order) {
  uint32_t count = 0;
  for (uint32_t i = line.start; i < line.end; i++)
    if (!(lettering->letters[i].traits & JW_IS_MARK))
      order[count++] = (uint16_t)i;
  for (int level = 2; level > 0; level--)
    for (uint32_t start = 0, end; start < count; start = end + 1) {
      for (end = start; end < count && lettering->letters[order[end]].level >= level;)
        end++;
      for (uint32_t left = start, right = end; left + 1 < right; left++) {
        uint16_t kept = order[--right];
        order[right] = order[left];
        order[left] = kept;
      }
    }
  return count;
}
