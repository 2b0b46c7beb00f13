#include "nodes/compiler/words.h"

#include <glib/gi18n.h>

enum { LONGEST_COMPARED = 48 };

static bool starts_with_space(const char *text) {
  return !g_ascii_isgraph(*text) && g_unichar_isspace(g_utf8_get_char(text));
}

char *jw_words_trim(const char *text) {
  while (starts_with_space(text))
    text = g_utf8_next_char(text);
  const char *end = text + strlen(text);
  while (end > text && starts_with_space(g_utf8_prev_char(end)))
    end = g_utf8_prev_char(end);
  return g_strndup(text, (gsize)(end - text));
}

/* g_intern_string never frees a table that it outgrows, so its memory is quadratic in the words. */
const char *jw_words_intern(const char *text) {
  static GMutex mutex;
  static GStringChunk *words;
  g_mutex_lock(&mutex);
  if (!words)
    words = g_string_chunk_new(4096);
  const char *kept = text ? g_string_chunk_insert_const(words, text) : NULL;
  g_mutex_unlock(&mutex);
  return kept;
}

/* Most words are so, and need no copy to be made of them. */
static bool is_plain(const char *text) {
  while (g_ascii_isgraph(*text) && !g_ascii_isupper(*text))
    text++;
  return !*text;
}

const char *jw_words_keyword(const char *text) {
  if (is_plain(text))
    return jw_words_intern(text);
  g_autofree char *trimmed = jw_words_trim(text);
  g_autofree char *lower = g_ascii_strdown(trimmed, -1);
  return jw_words_intern(lower);
}

/* Only full-width forms, as typed in Japanese, become plain ones. Unicode's compatibility form
 * would also turn "10²" into 102. */
static char *without_full_width(const char *text) {
  enum { WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E };
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *trimmed = jw_words_trim(valid);
  GString *plain = g_string_new(NULL);
  for (const char *next = trimmed; *next; next = g_utf8_next_char(next)) {
    gunichar letter = g_utf8_get_char(next);
    bool wide = letter >= WIDE_FIRST && letter <= WIDE_LAST;
    g_string_append_unichar(plain, wide ? letter - WIDE_FIRST + '!' : letter);
  }
  return g_string_free(plain, FALSE);
}

const char *jw_words_number(const char *text, JwNumber *number) {
  static const char DIGITS[] = "0123456789";
  g_autofree char *plain = is_plain(text) ? NULL : without_full_width(text);
  const char *next = plain ? plain : text;
  bool negative = *next == '-' || !strncmp(next, "−", strlen("−"));
  if (negative || *next == '+')
    next = g_utf8_next_char(next);

  size_t whole_digits = strspn(next, DIGITS);
  char mark = next[whole_digits];
  const char *fraction = next + whole_digits + (mark == '.' || mark == ',');
  size_t fraction_digits = strspn(fraction, DIGITS);
  if (whole_digits + fraction_digits == 0 || fraction[fraction_digits])
    return _("is not a number. Write one like 3, -2 or 0.25.");
  if (mark == ',' && fraction_digits == 3 && whole_digits >= 1 && whole_digits <= 3 && *next != '0')
    return _("could be read two ways. Write a fraction with a point, and thousands with no comma.");

  gint64 whole = 0, millionths = 0;
  for (size_t i = 0; i < whole_digits && whole <= JW_WHOLE_MAX; i++)
    whole = whole * 10 + (next[i] - '0');
  for (size_t i = 0; i < 6; i++)
    millionths = millionths * 10 + (i < fraction_digits ? fraction[i] - '0' : 0);
  if (whole > JW_WHOLE_MAX || whole * JW_ONE + millionths > JW_NUMBER_MAX)
    return _("is past the limit. Numbers go from -1000000000000 to 1000000000000.");
  *number = (whole * JW_ONE + millionths) * (negative ? -1 : 1);
  return NULL;
}

bool jw_words_whole(const char *text, int least, int most, int *whole) {
  JwNumber number = 0;
  if (jw_words_number(text, &number) || number % JW_ONE || number < least * JW_ONE ||
      number > most * JW_ONE)
    return false;
  *whole = (int)jw_number_whole(number);
  return true;
}

bool jw_words_truth(const char *text, bool *truth) {
  static const char *const words[] = {"false", "true", "no", "yes", "0", "1", "off", "on"};
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_ascii_strcasecmp(text, words[i]) == 0) {
      *truth = i % 2;
      return true;
    }
  return false;
}

bool jw_words_colour(const char *text, bool with_alpha, JwColour *colour) {
  const char *digits = text + (*text == '#');
  size_t count = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[count] || (count != 3 && count != 6 && (count != 8 || !with_alpha)))
    return false;
  *colour = count == 8 ? (JwColour)g_ascii_strtoull(digits + 6, NULL, 16) : 0xFF;
  for (size_t i = 0; i < 6; i++)
    *colour = *colour << 4 | (JwColour)g_ascii_xdigit_value(digits[count == 3 ? i / 2 : i]);
  return true;
}

/* Letters added, dropped, changed or swapped, ignoring case. */
static guint edit_distance(const char *a, const char *b) {
  size_t a_length = MIN(strlen(a), LONGEST_COMPARED), b_length = MIN(strlen(b), LONGEST_COMPARED);
  guint cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
  for (size_t i = 0; i <= a_length; i++)
    for (size_t j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = (guint)(i + j);
        continue;
      }
      guint change = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
      cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + change);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  return cost[a_length][b_length];
}

void jw_nearest_offer(JwNearest *search, const char *candidate) {
  /* Leaving off the later words of a name, as in "collide" for "collide-tiles", is one slip. */
  g_autofree char *first_word = g_strndup(candidate, strcspn(candidate, "-_ "));
  guint whole = edit_distance(search->word, candidate);
  guint shortened = edit_distance(search->word, first_word) + 1;
  guint distance = MIN(whole, shortened);
  if (!search->nearest || distance < search->distance) {
    search->nearest = candidate;
    search->distance = distance;
  }
}

char *jw_nearest_advice(const JwNearest *search, const char *otherwise) {
  size_t compared = MIN(strlen(search->word), LONGEST_COMPARED);
  if (search->nearest && search->distance <= (compared + 1) / 3)
    return g_strdup_printf(_("Did you mean “%s”?"), search->nearest);
  return g_strdup(otherwise);
}
