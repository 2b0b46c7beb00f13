#include "runtime/core/parts.h"
#include "runtime/core/sound/synth.h"

/* In samples. A note rises and falls over a moment, as a sheer start or end would click. */
enum { MILLISECOND = JW_SOUND_RATE / 1000, RISE = MILLISECOND, FALL = 4 * MILLISECOND };
enum { STEPS_IN_BEAT = 4, VIBRATO_RATE = 6 };

/* A drum is a falling thump and a rattle of noise. Sizes are in percent. */
static const struct {
  int milliseconds, thump_hertz, thump_fall, thump_size, rattle_hertz, rattle_size;
} DRUMS[] = {
    [JW_DRUM_KICK] = {160, 150, 26, 260, 0, 0},
    [JW_DRUM_SNARE] = {150, 210, 8, 90, 1500, 130},
    [JW_DRUM_HAT] = {45, 0, 0, 0, 5500, 70},
    [JW_DRUM_OPEN_HAT] = {220, 0, 0, 0, 5500, 65},
};

static int64_t sample_of_step(const JwTune *tune, int64_t step) {
  return step * tune->step_length / JW_FULL;
}

static void rewind_notes(JwTrackCursor *cursor) {
  cursor->notes = jw_notes_start(cursor->notes.text, cursor->notes.is_drums);
}

bool jw_tune_open(JwTune *tune, const JwSound *sound, const JwStore *texts) {
  *tune =
      (JwTune){.step_length = JW_SOUND_RATE * 60 / STEPS_IN_BEAT * JW_ONE * JW_FULL / sound->tempo};
  int count = 0;
  JW_EACH_CHILD (JwTrack, track, &sound->part, JW_PART_TRACK) {
    if (++count > JW_MAX_TRACKS)
      break;
    JwNotes notes =
        jw_notes_start(jw_store_text(texts, track->notes), track->wave == JW_WAVE_DRUMS);
    int64_t length = jw_notes_measure(&notes) * track->steps;
    tune->work += notes.letters_read;
    tune->length = jw_greatest(tune->length, sample_of_step(tune, length));
    if (length)
      tune->tracks[tune->track_count++] =
          (JwTrackCursor){.track = track,
                          .notes = notes,
                          .length = length,
                          .openness = jw_tone_openness(track->muffle)};
  }
  jw_tune_seek(tune, 0);
  return count > 0;
}

/* Takes the next note or rest with the holds after it. At its end a track starts over. */
static void next_mark(const JwTune *tune, JwTrackCursor *cursor) {
  if (cursor->next_step % cursor->length == 0)
    rewind_notes(cursor);
  jw_notes_next(&cursor->notes, &cursor->mark);
  int64_t places = cursor->mark.places;
  JwNotes ahead = cursor->notes;
  for (JwMark hold; jw_notes_next(&ahead, &hold) && hold.kind == JW_MARK_HOLD;) {
    places += hold.places;
    cursor->notes = ahead;
  }
  cursor->start = sample_of_step(tune, cursor->next_step);
  cursor->next_step += places * cursor->track->steps;
  cursor->end = jw_least(sample_of_step(tune, cursor->next_step), tune->length);
  cursor->step = jw_tone_raise(jw_tone_step(440 * JW_ONE), cursor->mark.note * JW_ONE);
  cursor->tone.phase = 0;
}

void jw_tune_seek(JwTune *tune, int64_t at) {
  int64_t step = at * JW_FULL / tune->step_length;
  for (int i = 0; i < tune->track_count; i++) {
    tune->tracks[i].next_step = step - step % tune->tracks[i].length;
    tune->tracks[i].end = 0;
  }
}

/* Falls to nothing over `length`, fast at first, as a struck thing does. */
static int64_t dying(int64_t age, int64_t length) {
  int64_t left = jw_greatest(length - age, 0) * JW_FULL / length;
  return left * left / JW_FULL;
}

static int64_t drum_sample(JwTrackCursor *cursor, int64_t age) {
  int drum = cursor->mark.note;
  int64_t length = DRUMS[drum].milliseconds * MILLISECOND;
  if (age >= length)
    return 0;
  int64_t step = jw_tone_raise(jw_tone_step(DRUMS[drum].thump_hertz * JW_ONE),
                               -DRUMS[drum].thump_fall * JW_ONE * age / length);
  int64_t thump = jw_tone_next(&cursor->tone, JW_WAVE_SINE, step);
  int64_t rattle =
      jw_tone_next(&cursor->rattle, JW_WAVE_NOISE, jw_tone_step(DRUMS[drum].rattle_hertz * JW_ONE));
  /* With its low part taken away, noise sounds like metal and not like wind. */
  rattle -= jw_tone_muffle(&cursor->rattle, rattle, JW_FULL / 6);
  return (thump * DRUMS[drum].thump_size + rattle * DRUMS[drum].rattle_size) / 100 *
         dying(age, length) / JW_FULL;
}

static int64_t note_sample(JwTrackCursor *cursor, int64_t age) {
  const JwTrack *track = cursor->track;
  JwNumber vibrato = jw_tone_vibrato(track->vibrato, VIBRATO_RATE * JW_ONE, age);
  int64_t sample =
      jw_tone_next(&cursor->tone, (JwWave)track->wave, jw_tone_raise(cursor->step, vibrato));
  int64_t fade = jw_tone_samples(track->fade);
  return fade ? sample * dying(age, fade) / JW_FULL : sample;
}

static int64_t track_sample(JwTrackCursor *cursor, int64_t at) {
  int64_t age = at - cursor->start, sample = 0;
  if (cursor->mark.kind == JW_MARK_NOTE)
    sample = cursor->notes.is_drums ? drum_sample(cursor, age) : note_sample(cursor, age);
  sample = sample * jw_least(age, RISE) / RISE * jw_least(cursor->end - at, FALL) / FALL;
  return jw_tone_muffle(&cursor->tone, sample, cursor->openness) *
         jw_tone_percent(cursor->track->volume) / (2 * JW_FULL);
}

int64_t jw_tune_sample(JwTune *tune, int64_t at) {
  int64_t sum = 0;
  for (int i = 0; i < tune->track_count; i++) {
    JwTrackCursor *cursor = &tune->tracks[i];
    while (at >= cursor->end)
      next_mark(tune, cursor);
    sum += track_sample(cursor, at);
  }
  return sum;
}
