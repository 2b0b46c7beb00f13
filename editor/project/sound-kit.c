#include "editor/project/sound-kit.h"

#include <glib/gi18n.h>

#include "editor/project/song.h"
#include "nodes/compiler/each.h"

typedef struct {
  const char *attribute;
  double least, most;
  double chance; /* That it is set at all. 0 is always. */
} Range;

static const struct {
  const char *waves;
  Range ranges[9];
} FAMILIES[JW_EFFECT_FAMILIES] = {
    [JW_EFFECT_JUMP] = {"square pulse square triangle",
                        {{"pitch", 170, 420},
                         {"length", 0.13, 0.32},
                         {"slide", 8, 22},
                         {"fade-out", 40, 90},
                         {"muffle", 10, 45}}},
    [JW_EFFECT_COIN] = {"square pulse triangle sine",
                        {{"pitch", 760, 1400},
                         {"length", 0.2, 0.45},
                         {"second-note", 4, 8},
                         {"second-note-at", 14, 28},
                         {"fade-out", 70, 90},
                         {"muffle", 5, 30}}},
    [JW_EFFECT_HIT] = {"noise noise saw square",
                       {{"pitch", 240, 700},
                        {"length", 0.08, 0.19},
                        {"slide", -34, -16},
                        {"fade-out", 70, 100},
                        {"muffle", 10, 45}}},
    [JW_EFFECT_LASER] = {"saw square pulse sine",
                         {{"pitch", 900, 2400},
                          {"length", 0.12, 0.32},
                          {"slide", -40, -16},
                          {"vibrato", 0.5, 2, 0.3},
                          {"vibrato-rate", 35, 70},
                          {"fade-out", 40, 95},
                          {"muffle", 0, 30}}},
    [JW_EFFECT_EXPLOSION] = {"noise",
                             {{"pitch", 160, 700},
                              {"length", 0.5, 1.2},
                              {"slide", -36, -12},
                              {"vibrato", 1, 5, 0.4},
                              {"vibrato-rate", 8, 24},
                              {"fade-out", 90, 100},
                              {"muffle", 30, 60}}},
    [JW_EFFECT_POWER_UP] = {"square pulse triangle saw",
                            {{"pitch", 280, 620},
                             {"length", 0.35, 0.7},
                             {"slide", 8, 19},
                             {"repeats", 2, 5, 0.7},
                             {"vibrato", 0.3, 1, 0.4},
                             {"vibrato-rate", 14, 28},
                             {"fade-out", 30, 70},
                             {"muffle", 10, 40}}},
    [JW_EFFECT_BLIP] =
        {"square pulse triangle sine",
         {{"pitch", 420, 1300}, {"length", 0.04, 0.11}, {"fade-out", 25, 80}, {"muffle", 10, 40}}},
};

static void reset_those_for(JwPart *sound, const char *only_for) {
  JW_EACH_SETTING (setting, sound->form)
    if (g_strcmp0(setting->only_for, only_for) == 0)
      jw_part_keep(sound, setting, NULL);
}

/* Rounded as a person would type it. */
static void set_number(JwPart *sound, const char *attribute, double number) {
  const JwSetting *setting = jw_form_setting(sound->form, attribute);
  gint64 grain = g_str_equal(attribute, "length")    ? JW_ONE / 100
                 : g_str_equal(attribute, "vibrato") ? JW_ONE / 10
                                                     : JW_ONE;
  gint64 word = (gint64)(number * JW_ONE / (double)grain + (number < 0 ? -0.5 : 0.5)) * grain;
  jw_part_set_word(sound, attribute,
                   setting->shape.kind == JW_SETTING_WHOLE ? word / JW_ONE : word);
}

void jw_effect_generate(JwPart *sound, JwEffectFamily family, GRand *random) {
  reset_those_for(sound, "holds=nothing");
  g_auto(GStrv) waves = g_strsplit(FAMILIES[family].waves, " ", -1);
  g_free(jw_part_set(sound, "wave", waves[g_rand_int_range(random, 0, (int)g_strv_length(waves))]));
  for (const Range *range = FAMILIES[family].ranges; range->attribute; range++)
    if (range->chance <= 0 || g_rand_double(random) < range->chance)
      set_number(sound, range->attribute, g_rand_double_range(random, range->least, range->most));
  if (!jw_part_get(sound, "vibrato"))
    g_free(jw_part_set(sound, "vibrato-rate", NULL));
}

void jw_effect_vary(JwPart *sound, GRand *random) {
  static const char *const varied[] = {"pitch",   "length",  "slide",    "second-note",
                                       "vibrato", "fade-in", "fade-out", "muffle"};
  for (gsize i = 0; i < G_N_ELEMENTS(varied); i++) {
    double number = (double)jw_part_word(sound, varied[i]) / JW_ONE;
    double factor = g_rand_double_range(random, 1.03, 1.15);
    if (ABS(number) >= (g_str_equal(varied[i], "length") ? 0.01 : 1))
      set_number(sound, varied[i], g_rand_boolean(random) ? number * factor : number / factor);
  }
}

const JwVoicing JW_VOICINGS[] = {
    {N_("Lead"), "pulse", "2", "0.15", "30"},   {N_("Chip"), "square", "1", "0", "20"},
    {N_("Pluck"), "square", "0.3", "0", "50"},  {N_("Bass"), "triangle", "1.5", "0", "20"},
    {N_("Buzz Bass"), "saw", "0.7", "0", "70"}, {N_("Flute"), "triangle", "0", "0.2", "40"},
    {N_("Bell"), "sine", "1.2", "0", "0"},      {N_("Organ"), "square", "0", "0", "60"},
    {N_("Strings"), "saw", "0", "0.15", "55"},  {N_("Wind"), "noise", "0.6", "0", "50"},
    {N_("Drums"), "drums", "1", "0", "20"},     {NULL},
};

static bool has_text(const JwPart *track, const char *attribute, const char *wanted) {
  g_autofree char *text = jw_part_text(track, attribute);
  return g_str_equal(text, wanted);
}

const JwVoicing *jw_voicing_of(const JwPart *track) {
  for (const JwVoicing *voicing = JW_VOICINGS; voicing->label; voicing++)
    if (has_text(track, "wave", voicing->wave) &&
        (has_text(track, "wave", "drums") ||
         (has_text(track, "fade", voicing->fade) && has_text(track, "vibrato", voicing->vibrato) &&
          has_text(track, "muffle", voicing->muffle))))
      return voicing;
  return NULL;
}

static void give_voicing(JwPart *track, const JwVoicing *voicing) {
  g_free(jw_part_set(track, "wave", voicing->wave));
  g_free(jw_part_set(track, "fade", voicing->fade));
  g_free(jw_part_set(track, "vibrato", voicing->vibrato));
  g_free(jw_part_set(track, "muffle", voicing->muffle));
}

void jw_tune_set_voicing(JwPart *sound, int channel, const JwVoicing *voicing) {
  g_autoptr(JwSong) song = jw_song_read(sound);
  jw_song_set_drums(song, channel, g_str_equal(voicing->wave, "drums"));
  jw_song_write(song, sound);
  give_voicing(jw_part_own(jw_part_child_slot(sound, (guint)channel)), voicing);
}

int jw_tune_add_channel(JwPart *sound) {
  static const char *const usual[] = {N_("Lead"), N_("Pluck"), N_("Bass"), N_("Drums")};
  const JwVoicing *voicing = JW_VOICINGS;
  while (!g_str_equal(voicing->label, usual[sound->children->len % G_N_ELEMENTS(usual)]))
    voicing++;
  JwPart *track = jw_part_append(sound, JW_PART_TRACK, NULL);
  give_voicing(track, voicing);
  return track->id;
}

void jw_sound_make_tune(JwPart *sound) {
  enum { CHANNELS = 4 };
  while (sound->children->len < CHANNELS)
    jw_tune_add_channel(sound);
  for (guint i = 0; i < CHANNELS; i++)
    g_free(jw_part_set(jw_part_own(jw_part_child_slot(sound, i)), "order", "0 0 0 0"));
  g_free(jw_part_set(sound, "scale", "easy-major"));
}

void jw_sound_make_effect(JwPart *sound) {
  g_ptr_array_set_size(sound->children, 0);
  reset_those_for(sound, "holds=track");
}
