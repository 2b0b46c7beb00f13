/* Sounds, and what the state knows of those that play. */
#pragma once

#include "runtime/core/part.h"

typedef enum {
  JW_WAVE_SQUARE,
  JW_WAVE_PULSE,
  JW_WAVE_TRIANGLE,
  JW_WAVE_SAW,
  JW_WAVE_SINE,
  JW_WAVE_NOISE,
  JW_WAVE_DRUMS, /* Only in a track. */
} JwWave;

/* clang-format off */
#define JW_WAVE_CHOICES \
  {"square", N_("square: hollow")}, {"pulse", N_("pulse: thin")}, \
  {"triangle", N_("triangle: soft")}, {"saw", N_("saw: buzzing")}, {"sine", N_("sine: pure")}, \
  {"noise", N_("noise: hissing")}

#define JW_KEY_CHOICES \
  {"c", N_("C")}, {"c-sharp", N_("C♯")}, {"d", N_("D")}, {"e-flat", N_("E♭")}, {"e", N_("E")}, \
  {"f", N_("F")}, {"f-sharp", N_("F♯")}, {"g", N_("G")}, {"a-flat", N_("A♭")}, {"a", N_("A")}, \
  {"b-flat", N_("B♭")}, {"b", N_("B")}

#define JW_SCALE_CHOICES \
  {"any", N_("any note")}, {"easy-major", N_("easy and bright")}, \
  {"easy-minor", N_("easy and dark")}, {"major", N_("major")}, {"minor", N_("minor")}, \
  {"blues", N_("blues")}

/* A sound with data is that WAV or Ogg file, and only its volume counts. One with tracks is a
 * tune, which has a tempo as well. Any other is an effect, made from the rest of the settings. */
#define JW_SOUND_SETTINGS(S) \
  S(volume, "volume", JW_A_NUMBER(0, 400, 100), N_("Volume"), N_("How loud it is."), \
    .unit = N_("percent")) \
  S(tempo, "tempo", JW_A_NUMBER(10, 1000, 120), N_("Tempo"), \
    N_("How fast a tune goes. A beat is four steps of its notes."), .unit = N_("beats a minute"), \
    .only_for = "holds=track") \
  S(beats, "beats", JW_A_WHOLE(1, 8, 4), N_("Beats in a bar"), \
    N_("How long each of a tune's patterns is. A waltz has 3."), .only_for = "holds=track") \
  S(key, "key", JW_A_CHOICE(12), N_("Key"), \
    N_("The home note of the scale. Notes that are there already stay as they are."), \
    .choices = JW_CHOICES(JW_KEY_CHOICES), .only_for = "holds=track") \
  S(scale, "scale", JW_A_CHOICE(6), N_("Scale"), \
    N_("New notes keep to these, so that they sound well together."), \
    .choices = JW_CHOICES(JW_SCALE_CHOICES), .only_for = "holds=track") \
  S(wave, "wave", JW_A_CHOICE(JW_WAVE_DRUMS), N_("Wave"), N_("The kind of tone of an effect."), \
    .choices = JW_CHOICES(JW_WAVE_CHOICES), \
    .only_for = "holds=nothing") \
  S(pitch, "pitch", JW_A_NUMBER(20, 10000, 660), N_("Pitch"), \
    N_("How high an effect starts. Middle C is 262."), .unit = N_("hertz"), \
    .only_for = "holds=nothing") \
  S(length, "length", JW_A_NUMBER(0, 60, 0.2), N_("Length"), N_("How long an effect lasts."), \
    .unit = N_("seconds"), \
    .only_for = "holds=nothing") \
  S(slide, "slide", JW_A_NUMBER(-96, 96, 0), N_("Slide"), \
    N_("How far the pitch has risen by the end, or fallen if below 0. 12 is an octave."), \
    .unit = N_("semitones"), \
    .only_for = "holds=nothing") \
  S(second_note, "second-note", JW_A_NUMBER(-48, 48, 0), N_("Second note"), \
    N_("How far the pitch leaps part of the way through, as a coin's does."), \
    .unit = N_("semitones"), \
    .only_for = "holds=nothing") \
  S(second_note_at, "second-note-at", JW_A_NUMBER(0, 100, 30), N_("Second note at"), \
    N_("How far through the second note starts."), .unit = N_("percent"), \
    .only_for = "holds=nothing") \
  S(repeats, "repeats", JW_A_WHOLE(1, 100, 1), N_("Repeats"), \
    N_("How many times the slide and the second note are played within the length."), \
    .only_for = "holds=nothing") \
  S(vibrato, "vibrato", JW_A_NUMBER(0, 24, 0), N_("Vibrato"), \
    N_("How far the pitch wobbles up and down."), .unit = N_("semitones"), \
    .only_for = "holds=nothing") \
  S(vibrato_rate, "vibrato-rate", JW_A_NUMBER(0, 100, 12), N_("Vibrato rate"), \
    N_("How fast the pitch wobbles."), .unit = N_("a second"), \
    .only_for = "holds=nothing") \
  S(fade_in, "fade-in", JW_A_NUMBER(0, 100, 0), N_("Fade in"), \
    N_("How much of the length it takes to reach its full volume."), .unit = N_("percent"), \
    .only_for = "holds=nothing") \
  S(fade_out, "fade-out", JW_A_NUMBER(0, 100, 80), N_("Fade out"), \
    N_("How much of the length it takes to die away."), .unit = N_("percent"), \
    .only_for = "holds=nothing") \
  S(muffle, "muffle", JW_A_NUMBER(0, 100, 20), N_("Muffle"), \
    N_("Takes the edge off an effect, as if it were heard through a wall."), \
    .unit = N_("percent"), .only_for = "holds=nothing")
JW_PART(JwSound, JW_SOUND_SETTINGS);

/* One voice of a tune. It has no name. notes.h has the notation. In a pack the notes are written
 * out in their order, so the core never reads that. */
#define JW_TRACK_SETTINGS(S) \
  S(wave, "wave", JW_A_CHOICE(JW_WAVE_DRUMS + 1), N_("Wave"), N_("The kind of tone."), \
    .choices = JW_CHOICES(JW_WAVE_CHOICES, {"drums", N_("drums: K, S, H and O")})) \
  S(volume, "volume", JW_A_NUMBER(0, 400, 100), N_("Volume"), \
    N_("How loud it is among the tune's tracks."), .unit = N_("percent")) \
  S(steps, "steps", JW_A_WHOLE(1, 64, 1), N_("Steps to a note"), \
    N_("How many steps each note, hold and rest takes. 4 is a beat.")) \
  S(fade, "fade", JW_A_NUMBER(0, 60, 1), N_("Fade"), \
    N_("How long a note takes to die away. With 0 it holds, as on an organ."), \
    .unit = N_("seconds")) \
  S(vibrato, "vibrato", JW_A_NUMBER(0, 24, 0), N_("Vibrato"), \
    N_("How far the pitch wobbles up and down."), .unit = N_("semitones")) \
  S(muffle, "muffle", JW_A_NUMBER(0, 100, 20), N_("Muffle"), \
    N_("Takes the edge off its tone."), .unit = N_("percent")) \
  S(notes, "notes", JW_A_TEXT, N_("Notes"), \
    N_("Such as C4 E G - . where a dash holds the note and a dot is a rest.")) \
  S(order, "order", JW_A_TEXT, N_("Order"), \
    N_("The pattern that each bar plays, such as 1 1 2 0. Upright lines part the notes into " \
       "patterns, and 0 is silence. With no order, the notes play straight through."))
JW_PART(JwTrack, JW_TRACK_SETTINGS);
/* clang-format on */

enum { JW_MAX_EFFECTS = 16, JW_MAX_TRACKS = 8 };

typedef enum { JW_VOLUME_ALL, JW_VOLUME_MUSIC, JW_VOLUME_EFFECTS, JW_VOLUME_COUNT } JwVolumeKind;

/* Words only. A sound that was started. */
typedef struct {
  JwValue sound;    /* Its name, or 0 for none. */
  int64_t serial;   /* Tells one start from another. */
  int64_t since;    /* The frame on which it started. */
  int64_t until;    /* The frame by which it is over. One that loops has INT64_MAX. */
  int64_t fade_in;  /* In frames from `since`. */
  int64_t fade_out; /* In frames before `until`. */
  int64_t loops;
  JwNumber volume, pitch; /* In percent and in semitones. */
} JwVoice;

/* Words only. All zeros is silence, at full volume. */
typedef struct {
  JwVoice music, old_music; /* The old one fades out under the new. */
  JwVoice effects[JW_MAX_EFFECTS];
  int64_t last_serial;
  JwNumber cuts[JW_VOLUME_COUNT]; /* 100 percent less each volume. */
} JwSoundState;
