#include <math.h>

#include "runtime/shell/vorbis.h"
#include "tests/runtime/sound/band.h"
#include "tests/support/sound_length.h"

enum { WHOLE = 1, FLOAT = 3 };

static const char *check(JwSoundFile *file, const GByteArray *bytes) {
  return jw_sound_file_check(file, (JwBlob){bytes->data, bytes->len});
}

static void put_level(GByteArray *bytes, int tag, int bits, double level) {
  float single = (float)level;
  if (tag == FLOAT)
    g_byte_array_append(bytes, bits == 32 ? (guint8 *)&single : (guint8 *)&level, bits / 8);
  else
    put_number(bytes, (uint64_t)(int64_t)ldexp(level, bits - 1) + (bits == 8 ? 128 : 0), bits / 8);
}

static void test_every_form_of_wav_gives_the_same_levels(void) {
  static const int forms[][2] = {{WHOLE, 8},  {WHOLE, 16}, {WHOLE, 24},
                                 {WHOLE, 32}, {FLOAT, 32}, {FLOAT, 64}};
  static const double levels[] = {0, 0.5, -0.25, -1, 127 / 128.0, 1 / 128.0, -3 / 128.0};
  static const int channel_counts[] = {1, 2, 8};
  const int count = G_N_ELEMENTS(levels);
  for (int variant = 0; variant < 6; variant++)
    FOR_EACH_ROW (i, forms) {
      int channels = channel_counts[variant / 2];
      g_autoptr(GByteArray) wav = wav_start(forms[i][0], variant % 2, channels, 11025, forms[i][1]);
      g_autoptr(GByteArray) data = g_byte_array_new();
      for (int at = 0; at < count * channels; at++)
        put_level(data, forms[i][0], forms[i][1], levels[(at / channels + at % channels) % count]);
      put_chunk(wav, "LIST", "odd", 3);
      put_chunk(wav, "data", data->data, data->len);
      put_chunk(wav, "id3 ", "a title", 7);
      JwSoundFile file;
      g_assert_cmpstr(check(&file, wav), ==, NULL);
      g_assert_cmpint(file.rate, ==, 11025);
      g_assert_cmpint(file.length, ==, count);
      for (int at = 0; at < count; at++) {
        g_assert_cmpint(jw_wav_sample(&file, at).left, ==, levels[at] * 32768);
        g_assert_cmpint(jw_wav_sample(&file, at).right, ==,
                        levels[(at + (channels > 1)) % count] * 32768);
      }
    }
}

static void test_floats_out_of_range_stop_at_its_ends(void) {
  static const double rows[][2] = {{1, 32767}, {-7.5, -32768}, {INFINITY, 32767}, {NAN, 0},
                                   {1e-30, 0}, {0x1p-15, 1},   {0x1p-16, 0},      {-0.3, -9830}};
  for (int bits = 32; bits <= 64; bits += 32)
    FOR_EACH_ROW (i, rows) {
      g_autoptr(GByteArray) wav = wav_start(FLOAT, false, 1, 48000, bits);
      put_chunk(wav, "data", "", 0); /* As a recorder that never went back to fill in the size. */
      put_level(wav, FLOAT, bits, rows[i][0]);
      JwSoundFile file;
      g_assert_cmpstr(check(&file, wav), ==, NULL);
      g_assert_cmpint(jw_wav_sample(&file, 0).left, ==, rows[i][1]);
    }
}

static void test_a_wav_that_is_cut_short_plays_what_is_left(void) {
  g_autoptr(GByteArray) wav = wav_start(WHOLE, false, 2, 8000, 16);
  put_chunk(wav, "data", "0123456789abcdef", 16);
  g_byte_array_set_size(wav, wav->len - 3);
  JwSoundFile file;
  g_assert_cmpstr(check(&file, wav), ==, NULL);
  g_assert_cmpint(file.length, ==, 3);
}

static void test_a_file_that_cannot_be_played_says_why(void) {
  static const struct {
    int tag, channels, rate, bits, size;
    const char *fault;
  } rows[] = {
      {WHOLE, 8, 768000, 16, 16, NULL},
      {WHOLE, 9, 8000, 8, 18, "has more than 8 channels*"},
      {WHOLE, 1, 768001, 16, 2, "is damaged*"},
      {WHOLE, 1, 0, 16, 2, "is damaged*"},
      {WHOLE, 0, 8000, 16, 2, "is damaged*"},
      {FLOAT, 1, 8000, 16, 2, "is damaged*"},
      {17, 1, 8000, 4, 2, "is a compressed WAV*"},
      {WHOLE, 1, 8000, 16, 0, "has no sound in it*"},
  };
  JwSoundFile file;
  FOR_EACH_ROW (i, rows) {
    g_autoptr(GByteArray) wav =
        wav_start(rows[i].tag, false, rows[i].channels, rows[i].rate, rows[i].bits);
    put_chunk(wav, "data", "0123456789abcdefgh", rows[i].size);
    if (rows[i].fault)
      expect_match(check(&file, wav), rows[i].fault);
    else
      g_assert_cmpstr(check(&file, wav), ==, NULL);
  }
  expect_match(jw_sound_file_check(&file, (JwBlob){(const uint8_t *)"ID3\4", 4}), "is an MP3*");
  expect_match(jw_sound_file_check(&file, (JwBlob){(const uint8_t *)"fLaC", 4}), "is not a WAV*");
}

/* Two seconds at 44,100 a second: sines of 440 Hz at half size, and on the right 661 at a quarter.
 */
static GByteArray *two_tones(void) {
  gsize size = 0;
  char *bytes = contents_of("formats/sounds/two-tones.ogg", &size);
  return g_byte_array_new_take((guint8 *)bytes, size);
}

static void expect_two_tones(const JwStereo *heard, int from, int count) {
  double squares = 0;
  for (int i = 0; i < count; i++) {
    double angle = 2 * G_PI * (from + i) / 44100;
    squares += pow(heard[i].left - 16384 * sin(440 * angle), 2) +
               pow(heard[i].right - 8192 * sin(661 * angle), 2);
  }
  /* Being one sample out would give over 900. */
  g_assert_cmpfloat(sqrt(squares / count), <, 400);
}

static void test_an_ogg_plays_loops_and_is_taken_up_part_way(void) {
  g_autoptr(Band) band = band_new();
  g_autoptr(GByteArray) ogg = two_tones();
  g_byte_array_append(ogg, (const guint8 *)"TAG and a title", 15);
  band_add_file(band, "Tones", ogg->data, ogg->len);
  g_assert_cmpint(band_voice(band, "Tones", 100, 0, false).until, ==, 2 * FPS);
  g_assert_cmpint(sound_seconds(&band->bank, jw_value_of("Tones")), ==, 2 * JW_ONE);
  band->frame = 1;
  band_play(band, "Tones", true);
  expect_two_tones(band_listen(band, 2 * FPS), 0, 2 * FPS * FRAME);
  expect_two_tones(band_listen(band, 10), 0, 10 * FRAME);
  band->frame = 1 + 63;
  band_listen(band, 1);
  expect_two_tones(band_listen(band, 10), 64 * FRAME, 10 * FRAME);
}

/* After a change to the page that starts there, with the sum worked out a bit at a time. */
static void mend_checksum(guint8 *page) {
  size_t size = 27 + page[26];
  for (int i = 0; i < page[26]; i++)
    size += page[27 + i];
  memset(page + 22, 0, 4);
  uint32_t sum = 0;
  for (size_t bit = 0; bit < size * 8; bit++)
    sum = sum << 1 ^ ((sum >> 31 ^ page[bit / 8] >> (7 - bit % 8)) & 1 ? 0x04C11DB7 : 0);
  sum = GUINT32_TO_LE(sum);
  memcpy(page + 22, &sum, 4);
}

static void test_an_ogg_of_another_kind_or_with_wrong_tags_is_refused(void) {
  enum { SECOND_PAGE = 58 };
  JwSoundFile file;
  g_autoptr(GByteArray) ogg = two_tones();
  guint8 *vendor_size = ogg->data + SECOND_PAGE + 27 + ogg->data[SECOND_PAGE + 26] + 7;
  vendor_size[4] ^= 1;
  mend_checksum(ogg->data + SECOND_PAGE);
  g_assert_cmpstr(check(&file, ogg), ==, NULL);
  memset(vendor_size, 0xFF, 4);
  mend_checksum(ogg->data + SECOND_PAGE);
  expect_match(check(&file, ogg), "is damaged*");
  memcpy(ogg->data + 28, "OpusHead", sizeof "OpusHead");
  mend_checksum(ogg->data);
  expect_match(check(&file, ogg), "is an Ogg file of another kind*");
}

/* Gives whether it can be played. One that cannot must be silent. */
static bool play_damaged(const GByteArray *bytes) {
  g_autoptr(Band) band = band_new();
  JwSoundFile file;
  bool is_playable =
      !jw_sound_file_check(&file, band_add_file(band, "Sound", bytes->data, bytes->len)->part.data);
  band_play(band, "Sound", true);
  static const JwStereo silence[FRAME];
  const JwStereo *heard = band_listen(band, 1);
  g_assert_true(is_playable || !memcmp(heard, silence, sizeof silence));
  return is_playable;
}

/* A stream of one page for each header, whose one table of codes has 2 to the `power` entries. */
static bool opens_with_table(int power) {
  const struct {
    guint32 value;
    int bits;
  } fields[] = {
      {0, 8},
      {0x564342, 24},
      {1, 16},
      {1U << power, 24}, /* One table, */
      {1, 1},
      {power - 1, 5},
      {1U << power, power + 1},
      {0, 4}, /* whose codes are of one length. */
      {0, 6 + 16},
      {0, 6},
      {1, 16},
      {0, 5 + 2},
      {7, 4}, /* The least that a floor, */
      {0, 6 + 16},
      {0, 24},
      {0, 24},
      {0, 24},
      {0, 6 + 8 + 4}, /* a residue, */
      {0, 6 + 16 + 4},
      {0, 24},
      {0, 6 + 1 + 16},
      {0, 16 + 8},
      {1, 1}, /* a mapping and a mode need. */
  };
  guint8 setup[70] = "\5vorbis";
  int at = 8 * 7;
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    for (int bit = 0; bit < fields[i].bits; bit++, at++)
      setup[at / 8] |= (fields[i].value >> bit & 1) << at % 8;

  const JwBlob packets[] = {
      {(const guint8 *)"\1vorbis\0\0\0\0\1\x40\x1F\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x88\1", 30},
      {(const guint8 *)"\3vorbis\0\0\0\0\0\0\0\0\1", 16},
      {setup, sizeof setup}};
  g_autoptr(GByteArray) ogg = g_byte_array_new();
  for (size_t i = 0; i < G_N_ELEMENTS(packets); i++) {
    guint8 page[28] = {
        'O', 'g', 'g', 'S', [5] = i ? 0 : 2, [18] = (guint8)i, [26] = 1, (guint8)packets[i].size};
    g_byte_array_append(g_byte_array_append(ogg, page, sizeof page), packets[i].bytes,
                        packets[i].size);
  }
  JwDecoder decoder = jw_vorbis_decoder();
  void *stream = decoder.open((JwBlob){ogg->data, ogg->len});
  if (stream)
    decoder.close(stream);
  return stream != NULL;
}

static void test_an_ogg_that_asks_for_huge_tables_does_not_open(void) {
  g_assert_true(opens_with_table(16));
  g_assert_false(opens_with_table(22));
}

static void test_any_damage_to_an_ogg_is_noticed(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 200; round++) {
    g_autoptr(GByteArray) ogg = two_tones();
    ogg->data[random_in(random, 0, round % 2 ? 200 : (int)ogg->len - 1)] ^=
        random_in(random, 1, 255);
    g_assert_false(play_damaged(ogg));
  }
  g_autoptr(GByteArray) ogg = two_tones();
  g_assert_false(play_damaged(g_byte_array_set_size(ogg, ogg->len - 1)));
}

static void test_a_damaged_wav_plays_or_is_silent(void) {
  g_autoptr(GRand) random = seeded_random();
  int playable = 0;
  for (int round = 0; round < 1000; round++) {
    g_autoptr(GByteArray) wav = wav_start(round % 2 ? FLOAT : WHOLE, round % 3, 2, 22050, 32);
    put_chunk(wav, "data", "0123456789abcdefghijklmnopqrstuv", 32);
    for (int changes = random_in(random, 1, 3); changes--;)
      wav->data[random_in(random, 0, (int)wav->len - 1)] =
          random_in(random, 0, 1) * random_in(random, 0, 255);
    if (round % 5 == 0)
      g_byte_array_set_size(wav, random_in(random, 1, (int)wav->len));
    playable += play_damaged(wav);
  }
  g_assert_cmpint(playable, >, 100);
  g_assert_cmpint(playable, <, 900);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sound-files", every_form_of_wav_gives_the_same_levels);
  ADD_TEST("sound-files", floats_out_of_range_stop_at_its_ends);
  ADD_TEST("sound-files", a_wav_that_is_cut_short_plays_what_is_left);
  ADD_TEST("sound-files", a_file_that_cannot_be_played_says_why);
  ADD_TEST("sound-files", an_ogg_plays_loops_and_is_taken_up_part_way);
  ADD_TEST("sound-files", an_ogg_of_another_kind_or_with_wrong_tags_is_refused);
  ADD_TEST("sound-files", an_ogg_that_asks_for_huge_tables_does_not_open);
  ADD_TEST("sound-files", any_damage_to_an_ogg_is_noticed);
  ADD_TEST("sound-files", a_damaged_wav_plays_or_is_silent);
  return g_test_run();
}
