#include "editor/export/glyphs.h"
#include "runtime/core/screens/scripts.h"
#include "runtime/core/screens/writing.h"
#include "tests/support/expect.h"

static JwLettering lettering;
static GBytes *glyphs;

static GBytes *glyphs_of(const char *text, GError **warning) {
  JwStore store = {0};
  jw_store_add_text(&store, text, strlen(text));
  GBytes *bytes = jw_glyphs_for(&store, warning);
  jw_store_clear(&store);
  return bytes;
}

static JwBlob blob_of(GBytes *bytes) {
  return (JwBlob){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

/* As in a game whose only text this is. */
static void set(const char *text) {
  g_clear_pointer(&glyphs, g_bytes_unref);
  g_autoptr(GError) warning = NULL;
  glyphs = glyphs_of(text, &warning);
  g_assert_no_error(warning);
  JwText whole = {text, strlen(text)};
  jw_lettering_set(&lettering, jw_lettering_font(blob_of(glyphs), whole), whole);
}

/* Each line as it reads from left to right, with a letter's form as a digit after it. */
static void expect_lines(const char *text, int width, const char *lines) {
  set(text);
  g_autoptr(GString) seen = g_string_new(NULL);
  for (uint32_t at = 0; at < lettering.count;) {
    JwLine line = jw_lettering_line(&lettering, at, width);
    uint16_t order[JW_MOST_LETTERS];
    for (uint32_t i = 0, count = jw_scripts_arrange(&lettering, line, order); i < count; i++) {
      uint32_t key = lettering.letters[order[i]].key;
      g_string_append_unichar(seen, key & 0xFFFFFF);
      if (key >> 24)
        g_string_append_c(seen, '0' + (key >> 24));
    }
    g_string_append_c(seen, '|');
    at = line.next;
  }
  g_assert_cmpstr(seen->str, ==, lines);
}

/* A letter is "#" and its shadow "o". Rows end with "/". */
static char *picture(int width, int height, int x, int y, JwInk ink) {
  g_autofree JwColour *pixels = g_new0(JwColour, width * height);
  JwEasel easel = jw_easel_of(&(JwSurface){width, height, pixels});
  ink.colour = JW_OPAQUE | '#';
  ink.back_colour = JW_OPAQUE | 'o';
  jw_write_lines(&easel, &lettering, x, y, 0, JW_ALIGN_LEFT, ink);
  GString *rows = g_string_new(NULL);
  for (int i = 0; i < width * height; i++)
    g_string_append_printf(rows, "%c%s", pixels[i] ? pixels[i] & 255 : '.',
                           (i + 1) % width ? "" : "/");
  return g_string_free(rows, false);
}

static char *picture_of(const char *text) {
  set(text);
  return picture(40, 22, 2, 4, (JwInk){.shadow = JW_SHADOW_NONE, .scale = 1});
}

static void test_letters_are_drawn_with_a_shadow_and_a_scale(void) {
  static const struct {
    const char *text;
    int shadow, scale, y;
    const char *rows;
  } cases[] = {
      {"T!", JW_SHADOW_NONE, 1, 0, ".#####.#/...#...#/...#...#/...#...#/"},
      {"-", JW_SHADOW_DROP, 1, -2, "......../.###..../.ooo..../......../"},
      {"-.", JW_SHADOW_OUTLINE, 1, -2, "ooooo.../o###o.../ooooo.../....ooo./"},
      {"-", JW_SHADOW_DROP, 2, -6, ".######./.######./.oooooo./.oooooo./"},
  };
  FOR_EACH_ROW (i, cases) {
    set(cases[i].text);
    g_autofree char *rows =
        picture(8, 4, 1, cases[i].y, (JwInk){.shadow = cases[i].shadow, .scale = cases[i].scale});
    g_assert_cmpstr(rows, ==, cases[i].rows);
  }
}

static void test_the_small_font_tells_the_letters_of_latin_languages_apart(void) {
  g_autoptr(GString) letters = g_string_new("ÀÂÄÃÅĄĂÆÇĆČĎÉÈÊËĘĚĞÎÏİŁÑŃÓÔÖŐØŒŘŚŠŞȘȚÙÜŮŰÝŹŻŽÞ"
                                            "àâäãåąăæçćčďéèêëęěğîïıłñńóôöőøœřśšşșțùüůűýźżžþßð");
  for (int code = '!'; code <= '~'; code++)
    if (code != '0') /* It is the same as O, so that a score looks clean. */
      g_string_append_c(letters, code);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add(seen, picture_of(" "));
  g_hash_table_add(seen, picture_of("\xFF"));
  for (const char *at = letters->str; *at; at = g_utf8_next_char(at)) {
    g_autofree char *letter = g_utf8_substring(at, 0, 1);
    if (!g_hash_table_add(seen, picture_of(letter)))
      g_error("%s looks like another letter", letter);
    g_assert_cmpuint(g_bytes_get_size(glyphs), ==, 0);
  }
}

static void test_an_accent_typed_apart_looks_the_same(void) {
  g_autofree char *whole = picture_of("éïÑçxů"),
                  *apart = picture_of("e\u0301i\u0308N\u0303c\u0327xu\u030A");
  g_assert_cmpstr(whole, ==, apart);
}

static void test_a_mark_is_drawn_over_a_large_letter(void) {
  g_autofree char *plain = picture_of("жж"), *marked = picture_of("ж\u0301ж");
  g_assert_cmpint(jw_lettering_line(&lettering, 0, 0).width, ==, 16);
  g_assert_cmpstr(plain, !=, marked);
  for (size_t i = 0; plain[i]; i++)
    g_assert_true(plain[i] == marked[i] || (marked[i] == '#' && i % 41 < 10));
}

/* The letters a, b, e and n are 4 wide, with 1 between letters, and a space adds 3. */
static void test_lines_break_at_spaces_and_inside_a_word_too_long(void) {
  expect_lines("ab ba", 22, "ab ba|");
  expect_lines("ab ba", 21, "ab|ba|");
  expect_lines("ab    ba  ", 9, "ab|ba|");
  expect_lines("a banana", 14, "a|ban|ana|");
  expect_lines("ab", 1, "a|b|");
  expect_lines("a\r\n\n  b\n", 0, "a||  b|");
  expect_lines("a be-be", 22, "a be-|be|");
  expect_lines("a -12", 18, "a|-12|");
  expect_lines("a b\u00A0e", 16, "a|b\u00A0e|");
  expect_lines("ae\u0301b", 9, "ae|b|");
  expect_lines("ba\u200Bnana", 19, "ba\u200B|nana|");
  expect_lines("", 10, "");
}

static void test_japanese_breaks_between_letters_but_keeps_its_punctuation(void) {
  expect_lines("あいうえお", 48, "あいう|えお|");
  expect_lines("あいう。えお", 48, "あい|う。え|お|");
  expect_lines("あい「う」", 48, "あい|「う」|");
  expect_lines("あいOK!", 48, "あい|OK!|");
  expect_lines("안녕 하세요", 64, "안녕|하세요|");
}

static void test_right_to_left_text_is_put_in_order(void) {
#define A "\u05D0"
#define B "\u05D1"
#define C "\u05D2"
  expect_lines(A B " " C "!", 0, "!" C " " B A "|");
  expect_lines("x " A B " " C " y", 0, "x " C " " B A " y|");
  expect_lines(A " xy z " B, 0, B " xy z " A "|");
  expect_lines(A " 12.5% " B, 0, B " 12.5% " A "|");
  expect_lines("x " A " 12 " B, 0, "x " B " 12 " A "|");
  expect_lines(A "(" B ")", 0, ")4" B "(4" A "|");
  expect_lines(A B " " C A, 24, B A "|" A C "|");
  expect_lines(A ".\nx.", 0, "." A "|x.|");
  expect_lines("\u200E" A ".", 0, "\u200E" A ".|");
}

static void test_arabic_letters_join(void) {
#define BEH "\u0628"
#define ALEF "\u0627"
#define LAM "\u0644"
  expect_lines(BEH BEH BEH " " BEH, 0, BEH " " BEH "1" BEH "3" BEH "2|");
  /* Alef joins only to the letter before it, and a vowel mark parts nothing. */
  expect_lines(BEH "\u064E" ALEF BEH, 0, BEH ALEF "1" BEH "2|");
  expect_lines(BEH LAM ALEF BEH, 0, BEH "\uFEFB1" BEH "2|");
  expect_lines(BEH "\u200C" BEH, 0, BEH "\u200C" BEH "|");
  expect_lines("\u067E\u06CC\u06AF", 0, "\u06AF1\u06CC3\u067E2|");
}

static void test_a_pack_gets_only_the_glyphs_that_it_needs(void) {
  g_autoptr(GBytes) none = glyphs_of("Zoë’s ★\n", NULL), one = glyphs_of("中", NULL),
                    two = glyphs_of("中文中", NULL);
  g_assert_cmpuint(g_bytes_get_size(none), ==, 0);
  g_assert_cmpuint(g_bytes_get_size(two) - g_bytes_get_size(one), ==, sizeof(JwGlyph));
  JwGlyph glyph;
  g_assert_false(jw_font_large(blob_of(one), u'文', &glyph));
  g_assert_true(jw_font_large(blob_of(one), '7', &glyph));
  g_assert_cmpint(glyph.width, ==, 8);
  g_assert_true(jw_font_large(blob_of(one), u'中', &glyph));
  g_assert_cmpint(glyph.width, ==, 16);
  /* Its upright stroke runs from top to bottom. */
  for (int y = 0; y < JW_GLYPH_SIDE; y++)
    g_assert_true(glyph.rows[y] & 0x100);
  g_assert_cmpuint(jw_lettering_font(blob_of(one), (JwText){"Zoë 7", 6}).size, ==, 0);
}

static void test_without_unifont_there_is_a_warning_only_if_it_is_needed(void) {
  g_setenv("JUMPWIRE_UNIFONT", "no such file", true);
  g_autoptr(GError) warning = NULL;
  g_bytes_unref(glyphs_of("café", &warning));
  g_assert_no_error(warning);
  g_autoptr(GBytes) none = glyphs_of("中", &warning);
  g_unsetenv("JUMPWIRE_UNIFONT");
  g_assert_cmpuint(g_bytes_get_size(none), ==, 0);
  expect_match(warning->message, "*show as boxes*Install the “unifont” package.");
}

static void test_broken_text_shows_a_box_and_goes_on(void) {
  expect_lines("a\xFFz", 0, "a\uFFFDz|");
  expect_lines("\xE3\x81z\xC3", 0, "\uFFFDz\uFFFD|");
  expect_lines("\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80", 0, "\uFFFD\uFFFD\uFFFD|");
  g_autofree char *box = picture_of("\uFFFD"), *beyond = picture_of("😀");
  g_assert_cmpstr(box, ==, beyond);
}

static void test_a_text_past_the_limit_is_cut(void) {
  for (int size = 3999; size <= 4001; size++) {
    g_autofree char *text = g_strnfill(size, 'a');
    set(text);
    g_assert_cmpint(jw_lettering_line(&lettering, 0, 0).width, ==, MIN(size, 4000) * 5 - 1);
  }
}

static void test_any_text_with_any_glyphs_makes_lines_that_fit(void) {
  static const char SOURCE[] = "ab 1.%(\n" A B BEH LAM ALEF "\u064E\u0301\u200Dあ。「é-";
  g_autoptr(GBytes) sound = glyphs_of(SOURCE, NULL);
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 500; round++) {
    JwBlob blob = blob_of(sound);
    blob.size -= random_in(random, 0, 50);
    g_autofree uint8_t *damaged = g_memdup2(blob.bytes, blob.size);
    for (int i = 0; i < round % 3 * 300; i++)
      damaged[random_in(random, 0, blob.size - 1)] = random_in(random, 0, 255);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 20; i++)
      g_string_append_len(text, SOURCE + random_in(random, 0, sizeof SOURCE - 7), 6);
    jw_lettering_set(&lettering, (JwBlob){damaged, blob.size}, (JwText){text->str, text->len});
    int width = random_in(random, 17, 90);
    for (uint32_t at = 0; at < lettering.count;) {
      JwLine line = jw_lettering_line(&lettering, at, width);
      g_assert_cmpuint(line.next, >, at);
      g_assert_true(line.width <= width || round % 3);
      at = line.next;
    }
    g_free(picture(30, 30, -5, -5, (JwInk){.shadow = round % 3, .scale = 1}));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("lettering", letters_are_drawn_with_a_shadow_and_a_scale);
  ADD_TEST("lettering", the_small_font_tells_the_letters_of_latin_languages_apart);
  ADD_TEST("lettering", an_accent_typed_apart_looks_the_same);
  ADD_TEST("lettering", a_mark_is_drawn_over_a_large_letter);
  ADD_TEST("lettering", lines_break_at_spaces_and_inside_a_word_too_long);
  ADD_TEST("lettering", japanese_breaks_between_letters_but_keeps_its_punctuation);
  ADD_TEST("lettering", right_to_left_text_is_put_in_order);
  ADD_TEST("lettering", arabic_letters_join);
  ADD_TEST("lettering", a_pack_gets_only_the_glyphs_that_it_needs);
  ADD_TEST("lettering", without_unifont_there_is_a_warning_only_if_it_is_needed);
  ADD_TEST("lettering", broken_text_shows_a_box_and_goes_on);
  ADD_TEST("lettering", a_text_past_the_limit_is_cut);
  ADD_TEST("lettering", any_text_with_any_glyphs_makes_lines_that_fit);
  return g_test_run();
}
