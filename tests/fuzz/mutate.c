/* Changes to text and to binary data. */
#include "tests/fuzz/fuzz.h"

gsize any_below(Stock *stock, gsize count) {
  return count ? (gsize)g_rand_int_range(stock->random, 0, (gint32)count) : 0;
}

const char *any_number(Stock *stock) {
  /* clang-format off */
  static const char *const NUMBERS[] = {
      "0", "1", "2", "3", "5", "8", "17", "64", "100", "-1", "-2", "-9", "-100", "0.5", "-0.5",
      "0.000001", "-0.000001", "0.9999999", "255", "256", "360", "512", "513", "1000", "4096",
      "4097", "-4096", "65535", "65536", "100000", "1000000", "-1000000", "1000001", "268435455",
      "1000000000", "-1000000000", "2000000000", "2147483647", "2147483648", "-2147483648",
      "3221225473", "4294967295", "4294967296", "1000000000000", "-1000000000000",
      "999999999999.999999", "9223372036854775807", "-9223372036854775808",
      "99999999999999999999", "1e9", "1e-320", "1e999", "nan", "inf", "0x10", "-0", "1,5", "１", ""};
  /* clang-format on */
  return ANY_OF(stock, NUMBERS);
}

static const char *any_oddity(Stock *stock) {
  /* clang-format off */
  static const char *const ODDITIES[] = {
      " ", "\t", "\n", "\r", "\r\n", "\"", "'", "\\", "|", ",", ";", ":", ".", "-", "+", "=", "#",
      "(", ")", "[", "]", "{", "}", "<", ">", "&", "/", "%s%n", "é", "猫", "😀", "İ", "ß", "“", "”",
      "＂", "\u00A0", "\u0301", "\u200D", "\u2028", "\u3000", "\uFEFF", "\xC2\x85", "\xEF\xBF\xBF",
      "\x01", "\x7F", "\xFF", "\xE7\x8C"};
  /* clang-format on */
  return ANY_OF(stock, ODDITIES);
}

/* Short runs are the likeliest. */
static gsize any_length(Stock *stock, gsize most) {
  gsize length = 1 + any_below(stock, (gsize)1 << any_below(stock, 7));
  return MIN(length, most);
}

static void replace(GString *text, gsize at, gsize length, const char *with, gsize size) {
  g_string_erase(text, (gssize)at, (gssize)length);
  g_string_insert_len(text, (gssize)at, with, (gssize)size);
}

/* The first number from `at` on, or else the end. */
static void replace_number(GString *text, gsize at, Stock *stock) {
  at += strcspn(text->str + at, "0123456789");
  while (at && g_ascii_isdigit(text->str[at - 1]))
    at--;
  const char *number = any_number(stock);
  replace(text, at, strspn(text->str + at, "0123456789"), number, strlen(number));
}

/* The seeds serve as a dictionary. */
static void borrow(GString *text, gsize at, bool overwrites, Stock *stock) {
  g_autoptr(GString) seed = any_seed(stock);
  gsize from = any_below(stock, seed->len), length = any_length(stock, seed->len - from);
  replace(text, at, overwrites ? MIN(length, text->len - at) : 0, seed->str + from, length);
}

void mutate_text(GString *text, Stock *stock) {
  gsize at = any_below(stock, text->len + 1), length = any_length(stock, text->len - at);
  g_autoptr(GString) piece = g_string_new_len(text->str + at, (gssize)length);
  switch (any_below(stock, 10)) {
  case 0:
    g_string_erase(text, (gssize)at, (gssize)length);
    break;
  case 1:
    for (gsize times = any_length(stock, 64); times; times--)
      replace(text, at, 0, piece->str, length);
    break;
  case 2:
    replace(text, any_below(stock, text->len + 1), 0, piece->str, length);
    break;
  case 3:
    replace(text, at, MIN(length, 1), &(char){(char)any_below(stock, 128)}, 1);
    break;
  case 4:
  case 5:
    g_string_insert(text, (gssize)at, any_oddity(stock));
    break;
  case 6:
  case 7:
    replace_number(text, at, stock);
    break;
  default:
    borrow(text, at, any_below(stock, 2), stock);
  }
}

/* Texts put fields at any offset. A byte that follows a zero mostly starts one, and its neighbours
 * then start at multiples of four from it. */
static gsize any_field(const GString *bytes, Stock *stock) {
  gsize at = any_below(stock, bytes->len);
  if (!any_below(stock, 4))
    return at;
  while (at && at < bytes->len && (!bytes->str[at] || bytes->str[at - 1]))
    at++;
  gsize back = 4 * any_below(stock, 8);
  return at - MIN(at, back);
}

static guint64 word_at(const GString *bytes, gsize at) {
  guint64 word = 0;
  memcpy(&word, bytes->str + at, MIN(sizeof word, bytes->len - at));
  return GUINT64_FROM_LE(word);
}

static void put_word(GString *bytes, gsize at, guint64 word, gsize size) {
  word = GUINT64_TO_LE(word);
  memcpy(bytes->str + at, &word, MIN(size, bytes->len - at));
}

void mutate_binary(GString *bytes, Stock *stock) {
  /* clang-format off */
  static const gint64 WHOLES[] = {
      0, 1, 2, 3, 4, 7, 8, 15, 16, 32, 64, 100, 255, 256, 512, 1000, 4096, 65535, 100000, 1000000,
      1 << 24, 1 << 30, 1000000000, G_MAXINT32, G_MAXUINT32, JW_NUMBER_MAX / JW_ONE};
  /* clang-format on */
  gsize at = any_field(bytes, stock);
  gint64 whole = ANY_OF(stock, WHOLES) * (any_below(stock, 4) ? 1 : -1);
  switch (any_below(stock, 12)) {
  case 0:
  case 1:
    put_word(bytes, at, (guint64)whole, (gsize)2 << any_below(stock, 3));
    break;
  case 2:
  case 3:
  case 4:
    put_word(bytes, at, (guint64)(whole * JW_ONE), 8);
    break;
  case 5:
  case 6:
    put_word(bytes, at, word_at(bytes, at) + any_below(stock, 9) - 4, 4);
    break;
  case 7:
    put_word(bytes, at, word_at(bytes, at) ^ 1U << any_below(stock, 32), 4);
    break;
  case 8:
    put_word(bytes, at, any_below(stock, 256), 1);
    break;
  case 9:
  case 10: /* This moves names about, which are hashes that could never be guessed. */
    put_word(bytes, at, word_at(bytes, any_field(bytes, stock)), (gsize)4 << any_below(stock, 2));
    break;
  default:
    mutate_text(bytes, stock);
  }
}
