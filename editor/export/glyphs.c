#include "editor/export/glyphs.h"

#include <glib/gi18n.h>

#include "runtime/core/screens/font.h"
#include "runtime/shell/language.h"

#define UNIFONT "/usr/share/unifont/unifont.hex"

/* Unifont's file has the first plane of Unicode. */
enum { PLANE = 0x10000, CODE_DIGITS = 4, LAM = 0x644, FIRST_LAM_ALEF = 0xFEF5, LAST_FORM = 0xFEFC };

typedef struct {
  bool is_wanted[PLANE];
  const char *lines[PLANE]; /* Where each letter's pixels are in the file, if it has any. */
  const char *end;
  GArray *glyphs;
} Picker;

/* Gives whether the built-in font lacks any of the letters. */
static bool want_letters_of(Picker *picker, JwText text) {
  bool is_lacking = false;
  for (uint32_t at = 0; at < text.size;) {
    gunichar code = jw_font_next_code(text, &at);
    if (code <= '~' || code >= PLANE || jw_font_is_unseen(code))
      continue;
    JwGlyph glyph;
    is_lacking = is_lacking || !jw_font_small(code, &glyph);
    picker->is_wanted[code] = true;
  }
  return is_lacking;
}

static uint32_t read_hex(const char *digits, int count) {
  uint32_t number = 0;
  for (int i = 0; i < count; i++)
    number = number << 4 | (g_ascii_xdigit_value(digits[i]) & 15);
  return number;
}

/* Each line is a code, a colon, and two or four digits for each row. */
static void index_lines(Picker *picker, const char *file, size_t size) {
  picker->end = file + size;
  for (const char *line = file; line && picker->end - line > CODE_DIGITS;) {
    if (line[CODE_DIGITS] == ':')
      picker->lines[read_hex(line, CODE_DIGITS)] = line + CODE_DIGITS + 1;
    line = memchr(line, '\n', picker->end - line);
    line = line ? line + 1 : NULL;
  }
}

static JwDirection direction_of(gunichar code) {
  if (g_unichar_isdigit(code))
    return JW_DIGIT;
  if (g_utf8_strchr("+-,./:−،٫٬", -1, code))
    return JW_WITHIN_NUMBER;
  if (g_utf8_strchr("#%°٪", -1, code) || g_unichar_type(code) == G_UNICODE_CURRENCY_SYMBOL)
    return JW_BESIDE_NUMBER;
  if ((code >= 0x590 && code <= 0x8FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
      (code >= 0xFE70 && code <= LAST_FORM))
    return JW_RIGHT_TO_LEFT;
  return g_unichar_isalpha(code) ? JW_LEFT_TO_RIGHT : JW_NEUTRAL;
}

static uint8_t traits_of(gunichar code) {
  if (g_unichar_ismark(code))
    return JW_IS_MARK;
  /* Korean is written with spaces, and reads best when it breaks at them. */
  bool is_unspaced =
      g_unichar_iswide(code) && g_unichar_get_script(code) != G_UNICODE_SCRIPT_HANGUL;
  uint8_t traits = is_unspaced ? JW_BREAKS_AROUND : 0;
  switch (g_unichar_break_type(code)) {
  case G_UNICODE_BREAK_OPEN_PUNCTUATION:
    return traits | JW_NEVER_ENDS;
  case G_UNICODE_BREAK_CLOSE_PUNCTUATION:
  case G_UNICODE_BREAK_CLOSE_PARENTHESIS:
  case G_UNICODE_BREAK_EXCLAMATION:
  case G_UNICODE_BREAK_INFIX_SEPARATOR:
  case G_UNICODE_BREAK_INSEPARABLE:
  case G_UNICODE_BREAK_NON_STARTER:
  case G_UNICODE_BREAK_CONDITIONAL_JAPANESE_STARTER:
    return traits | JW_NEVER_STARTS;
  default:
    return traits;
  }
}

/* Adds a form of one letter, which looks like the letter `shape`. */
static void add_glyph(Picker *picker, gunichar code, JwLetterForm form, gunichar shape) {
  const char *digits = shape < PLANE ? picker->lines[shape] : NULL;
  int count = 0;
  while (digits && digits + count < picker->end && g_ascii_isxdigit(digits[count]))
    count++;
  int in_row = count / JW_GLYPH_SIDE;
  if (in_row != 2 && in_row != 4)
    return;
  JwGlyph glyph = {JW_GLYPH_KEY(code, form), in_row * 4, direction_of(code), traits_of(code)};
  for (int y = 0; y < JW_GLYPH_SIDE; y++)
    glyph.rows[y] = read_hex(digits + y * in_row, in_row) << (JW_GLYPH_SIDE - glyph.width);
  g_array_append_val(picker->glyphs, glyph);
}

static char *plain_spelling(gunichar code) {
  char bytes[6];
  return g_utf8_normalize(bytes, g_unichar_to_utf8(code, bytes), G_NORMALIZE_NFKC);
}

/* Unicode lists the two or four forms of an Arabic letter side by side, in JwLetterForm's order. */
static void add_joined_forms(Picker *picker, gunichar first, gunichar last) {
  for (gunichar start = first, end; start <= last; start = end) {
    g_autofree char *spelling = plain_spelling(start);
    for (end = start + 1; end <= last && end - start <= JW_MEDIAL; end++) {
      g_autofree char *next = plain_spelling(end);
      if (strcmp(next, spelling))
        break;
    }
    gunichar letter = g_utf8_get_char(spelling);
    bool is_ligature = letter == LAM && start >= FIRST_LAM_ALEF;
    if (!picker->is_wanted[letter] || (!is_ligature && g_utf8_strlen(spelling, -1) > 1))
      continue;
    if (is_ligature && !picker->is_wanted[start])
      add_glyph(picker, start, JW_ALONE, start);
    for (gunichar shape = start + 1; shape < end; shape++)
      add_glyph(picker, is_ligature ? start : letter, shape - start, shape);
  }
}

static int compare_keys(const void *a, const void *b) {
  uint32_t first = ((const JwGlyph *)a)->key, second = ((const JwGlyph *)b)->key;
  return (first > second) - (first < second);
}

static void add_glyphs(Picker *picker) {
  /* Numbers and the names of keys can turn up in any text. */
  for (gunichar code = ' '; code <= '~'; code++)
    picker->is_wanted[code] = true;
  for (gunichar code = 0, mirrored; code < PLANE; code++) {
    if (picker->is_wanted[code])
      add_glyph(picker, code, JW_ALONE, code);
    if (picker->is_wanted[code] && g_unichar_get_mirror_char(code, &mirrored))
      add_glyph(picker, code, JW_MIRRORED, mirrored);
  }
  /* The extra letters of Persian, Urdu and others, and then Arabic's own. */
  add_joined_forms(picker, 0xFB50, 0xFBE7);
  add_joined_forms(picker, 0xFBFC, 0xFBFF);
  add_joined_forms(picker, 0xFE81, LAST_FORM);
  g_array_sort(picker->glyphs, compare_keys);
}

GBytes *jw_glyphs_for(const JwStore *texts, GError **warning) {
  g_autofree Picker *picker = g_new0(Picker, 1);
  bool is_lacking = false;
  uint32_t at = 0;
  for (JwValue value; (value = jw_store_next(texts, &at));)
    is_lacking |= want_letters_of(picker, jw_store_text(texts, value));
  for (JwDevice device = 0; device < JW_DEVICE_COUNT; device++)
    for (uint32_t control = 1; control < jw_control_count(device); control++) {
      const char *name = jw_translate_control(device, control);
      is_lacking |= want_letters_of(picker, (JwText){name, (uint32_t)strlen(name)});
    }
  if (!is_lacking)
    return g_bytes_new(NULL, 0);

  const char *chosen = g_getenv("JUMPWIRE_UNIFONT"), *path = chosen && *chosen ? chosen : UNIFONT;
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
  if (!file || !g_mapped_file_get_length(file)) {
    g_set_error(warning, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                _("Some letters will show as boxes, because the font for them (%s) cannot be "
                  "read. Install the “unifont” package."),
                path);
    return g_bytes_new(NULL, 0);
  }
  index_lines(picker, g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
  picker->glyphs = g_array_new(false, false, sizeof(JwGlyph));
  add_glyphs(picker);
  size_t size = picker->glyphs->len * sizeof(JwGlyph);
  return g_bytes_new_take(g_array_free(picker->glyphs, false), size);
}
