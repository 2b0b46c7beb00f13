/* The effect generator, judged by ear: each family must measure as its name says. */
#include "tests/editor/listening.h"

static void expect_family(Sound *sound, JwEffectFamily family) {
  g_autoptr(GArray) heard = listen_from(sound, 0, 0);
  double seconds = (double)heard->len / JW_SOUND_RATE;
  Measure all = measure(heard, 0, 1), early = measure(heard, 0, 0.13);
  Measure late = measure(heard, 0.6, 0.9), last = measure(heard, 0.9, 1);
  g_assert_cmpint(all.peak, >, 3000);
  g_assert_cmpint(all.peak, <, INT16_MAX / 2);
  g_assert_cmpfloat(last.loudness, <, early.loudness / 2);
  if (family != JW_EFFECT_HIT)
    g_assert_cmpint(all.unevenness > 0.15, ==, family == JW_EFFECT_EXPLOSION);
  switch (family) {
  case JW_EFFECT_JUMP:
    g_assert_cmpfloat(late.hertz, >, early.hertz * 1.2);
    break;
  case JW_EFFECT_COIN:
    g_assert_cmpfloat(late.hertz, >, early.hertz * 1.15);
    g_assert_cmpfloat_with_epsilon(measure(heard, 0.3, 0.5).hertz / late.hertz, 1, 0.01);
    break;
  case JW_EFFECT_HIT:
    g_assert_cmpfloat(seconds, <, 0.25);
    g_assert_cmpfloat(late.hertz, <, measure(heard, 0, 0.3).hertz);
    break;
  case JW_EFFECT_LASER:
    g_assert_cmpfloat(late.hertz, <, early.hertz / 1.5);
    break;
  case JW_EFFECT_EXPLOSION:
    g_assert_cmpfloat(seconds, >, 0.4);
    g_assert_cmpfloat(late.loudness, <, early.loudness / 2);
    break;
  case JW_EFFECT_POWER_UP:
    g_assert_cmpfloat(measure(heard, 0.9, 0.97).hertz, >, measure(heard, 0, 0.04).hertz * 1.1);
    break;
  default:
    g_assert_cmpfloat(seconds, <, 0.15);
    g_assert_cmpfloat_with_epsilon(late.hertz / measure(heard, 0, 0.3).hertz, 1, 0.03);
  }
}

static void test_each_family_sounds_like_its_name_and_still_does_when_varied(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Sound) sound = sound_of("fade-in='90' repeats='40'>");
  for (JwEffectFamily family = 0; family < JW_EFFECT_FAMILIES; family++)
    for (int round = 0; round < 24; round++) {
      g_autoptr(Sound) before = jw_part_ref(sound);
      if (round % 2)
        jw_effect_vary(jw_part_own(&sound), random);
      else
        jw_effect_generate(jw_part_own(&sound), family, random);
      g_assert_false(jw_sounds_are_alike(sound, before));
      expect_family(sound, family);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("effects", each_family_sounds_like_its_name_and_still_does_when_varied);
  return g_test_run();
}
