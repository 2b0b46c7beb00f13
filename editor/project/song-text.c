/* The part of song.h that reads and writes the notes and orders of tracks. */
#include <glib/gi18n.h>

#include "editor/project/song.h"
#include "nodes/compiler/each.h"
#include "runtime/core/sound/notes.h"

enum { PITCH_OF_A4 = 69, USUAL_BAR = 4 * JW_STEPS_IN_BEAT };

static bool is_drums(const JwPart *track) {
  return jw_part_word(track, "wave") == JW_WAVE_DRUMS;
}

static const char *notes_text(const JwPart *track) {
  return jw_part_get(track, "notes") ? jw_part_get(track, "notes") : "";
}

static JwNotes notes_of(const JwPart *track, const char *text, gsize size) {
  return jw_notes_start((JwText){text, (uint32_t)size}, is_drums(track));
}

/* The steps that the first `size` bytes of a track's notes take. 0 if they have a fault. */
static gint64 measure(const JwPart *track, gsize size) {
  JwNotes notes = notes_of(track, notes_text(track), size);
  return jw_notes_measure(&notes) * jw_part_word(track, "steps");
}

/* Gives how many steps it filled, or -1 if there are more than `room`. */
static int read_steps(const JwPart *track, JwNotes *notes, gint8 *steps, int room) {
  int count = 0, unit = (int)jw_part_word(track, "steps");
  for (JwMark mark; jw_notes_next(notes, &mark); count += mark.places * unit) {
    if (mark.places * unit > room - count)
      return -1;
    memset(steps + count, mark.kind == JW_MARK_REST ? JW_REST : JW_HOLD,
           (gsize)mark.places * (gsize)unit);
    if (mark.kind == JW_MARK_NOTE)
      steps[count] = (gint8)(mark.note + (notes->is_drums ? 0 : PITCH_OF_A4));
  }
  return count;
}

static void start_channel(JwChannel *channel, const JwPart *track, const char *fault) {
  *channel = (JwChannel){.track = track->id, .is_drums = is_drums(track), .fault = fault};
  memset(channel->patterns, JW_REST, sizeof channel->patterns);
}

static const char *read_patterns(JwChannel *channel, const JwPart *track, int bar_steps) {
  g_auto(GStrv) texts = g_strsplit(notes_text(track), "|", -1);
  int octave = notes_of(track, "", 0).octave;
  for (char **text = texts; *text; text++) {
    if (channel->pattern_count == JW_MOST_PATTERNS)
      return N_("It has more than 250 patterns. Take some out.");
    JwNotes notes = notes_of(track, *text, strlen(*text));
    notes.octave = octave;
    if (read_steps(track, &notes, channel->patterns[++channel->pattern_count].steps, bar_steps) < 0)
      return N_("One of its patterns is longer than a bar. Part it with an upright line, or give "
                "the bar more beats.");
    if (notes.fault)
      return notes.fault;
    octave = notes.octave;
  }
  return NULL;
}

_Static_assert(JW_MOST_BARS == 250, "A fault is a fixed text, and two of them give this number.");

static const char *read_order(JwChannel *channel, const JwPart *track, int *count) {
  g_auto(GStrv) words = g_strsplit_set(jw_part_get(track, "order"), " ,|\t\r\n", -1);
  for (char **word = words; *word; word++) {
    guint64 number = 0;
    if (!**word)
      continue;
    if (!g_ascii_string_to_unsigned(*word, 10, 0, (guint)channel->pattern_count, &number, NULL))
      return N_("Its order names a pattern that it does not have. Count the patterns from 1, and "
                "write 0 for silence.");
    if (*count == JW_MOST_BARS)
      return N_("Its order has more than 250 bars. Shorten it, as a tune can loop by itself.");
    channel->order[(*count)++] = (guint8)number;
  }
  return NULL;
}

/* Gives the bars in its order. */
static int read_ordered(JwChannel *channel, const JwPart *track, int bar_steps) {
  int count = 0;
  start_channel(channel, track, NULL);
  const char *fault = read_patterns(channel, track, bar_steps);
  fault = fault ? fault : read_order(channel, track, &count);
  if (fault)
    start_channel(channel, track, fault);
  return fault ? 0 : count;
}

static int number_of(JwChannel *channel, const JwPattern *pattern) {
  for (int number = 0; number <= channel->pattern_count; number++)
    if (!memcmp(&channel->patterns[number], pattern, sizeof *pattern))
      return number;
  channel->patterns[++channel->pattern_count] = *pattern;
  return channel->pattern_count;
}

/* A track that is shorter than the song starts over, as it does in play. */
static void read_typed(const JwSong *song, JwChannel *channel, const JwPart *track) {
  gint8 steps[JW_MOST_BARS * JW_MOST_BAR_STEPS];
  JwNotes notes = notes_of(track, notes_text(track), strlen(notes_text(track)));
  int count = read_steps(track, &notes, steps, JW_MOST_BARS * song->bar_steps);
  start_channel(channel, track,
                count < 0 ? N_("It has more than 250 bars, so it can only be changed as text.")
                          : notes.fault);
  if (channel->fault || count <= 0)
    return;
  for (int i = 0; i < count; i++)
    if (steps[i] == JW_HOLD && (!i || steps[i - 1] == JW_REST))
      steps[i] = JW_REST;
  for (int bar = 0; bar < song->bar_count; bar++) {
    JwPattern pattern = channel->patterns[0];
    for (int i = 0; i < MIN(song->bar_steps, song->length - bar * song->bar_steps); i++)
      pattern.steps[i] = steps[(bar * song->bar_steps + i) % count];
    channel->order[bar] = (guint8)number_of(channel, &pattern);
  }
}

static int set_bar_steps(const JwPart *sound) {
  return (int)jw_part_word(sound, "beats") * JW_STEPS_IN_BEAT;
}

/* A typed tune does not say, so its first bar line does, or else what goes into its length. */
static int bar_steps_of(const JwPart *sound) {
  gint64 marked = 0, length = 0;
  JW_EACH_POINTER (const JwPart, track, sound->children) {
    if (jw_part_get(track, "order") || jw_part_get(sound, "beats"))
      return set_bar_steps(sound);
    const char *text = notes_text(track);
    gint64 first = strchr(text, '|') ? measure(track, strcspn(text, "|")) : 0;
    if (!marked && first > JW_STEPS_IN_BEAT && first <= JW_MOST_BAR_STEPS &&
        first % JW_STEPS_IN_BEAT == 0)
      marked = first;
    length = MAX(length, measure(track, strlen(text)));
  }
  const int guesses[] = {marked ? (int)marked : USUAL_BAR, USUAL_BAR, 12, 20, 8};
  for (gsize i = 0; i < G_N_ELEMENTS(guesses); i++)
    if (length % guesses[i] == 0)
      return guesses[i];
  return guesses[0];
}

JwSong *jw_song_read(const JwPart *sound) {
  JwSong *song = g_new0(JwSong, 1);
  song->bar_steps = bar_steps_of(sound);
  song->channel_count = (int)MIN(sound->children->len, JW_MAX_TRACKS);
  int bars[JW_MAX_TRACKS] = {0};
  for (int i = 0; i < song->channel_count; i++) {
    const JwPart *track = sound->children->pdata[i];
    if (jw_part_get(track, "order"))
      bars[i] = read_ordered(&song->channels[i], track, song->bar_steps);
    gint64 length = jw_part_get(track, "order") ? (gint64)bars[i] * song->bar_steps
                                                : measure(track, strlen(notes_text(track)));
    song->length = (int)CLAMP(length, song->length, (gint64)JW_MOST_BARS * song->bar_steps);
  }
  song->bar_count = MAX((song->length + song->bar_steps - 1) / song->bar_steps, 1);
  for (int i = 0; i < song->channel_count; i++) {
    if (!jw_part_get(sound->children->pdata[i], "order"))
      read_typed(song, &song->channels[i], sound->children->pdata[i]);
    for (int bar = bars[i]; bars[i] && bar < song->bar_count; bar++)
      song->channels[i].order[bar] = song->channels[i].order[bar % bars[i]];
  }
  return song;
}

char *jw_pitch_text(int pitch, bool is_drums) {
  static const char *const names[] = {"C",  "C#", "D",  "Eb", "E",  "F",
                                      "F#", "G",  "Ab", "A",  "Bb", "B"};
  if (is_drums)
    return g_strndup(&"KSHO"[pitch], 1);
  if (pitch < JW_LOWEST_PITCH || pitch > JW_HIGHEST_PITCH)
    return g_strdup(pitch < JW_LOWEST_PITCH ? "Cb0" : "B#8");
  return g_strdup_printf("%s%d", names[pitch % 12], pitch / 12 - 1);
}

static bool starts_mark(const JwPattern *pattern, int step) {
  return !step || pattern->steps[step] >= 0 ||
         (pattern->steps[step] == JW_REST) != (pattern->steps[step - 1] == JW_REST);
}

/* The most steps to a note, up to a beat, with which all of it can be written. */
static int unit_of(const JwChannel *channel, int bar_steps) {
  int unit = channel->pattern_count ? JW_STEPS_IN_BEAT : 1;
  for (int number = 1; number <= channel->pattern_count; number++)
    for (int step = 0; step < bar_steps; step++)
      while (starts_mark(&channel->patterns[number], step) && step % unit)
        unit /= 2;
  return unit;
}

static void write_pattern(GString *text, const JwChannel *channel, int number, int bar_steps,
                          int unit) {
  const JwPattern *pattern = &channel->patterns[number];
  g_string_append(text, text->len ? " |" : "");
  for (int step = 0, end = 1; step < bar_steps; step = end++) {
    while (end < bar_steps && !starts_mark(pattern, end))
      end++;
    int held = (int)pattern->steps[step], places = (end - step) / unit;
    g_autofree char *mark =
        held >= 0 ? jw_pitch_text(held, channel->is_drums) : g_strdup(held == JW_HOLD ? "-" : ".");
    g_string_append_printf(text, "%s%s", text->len ? " " : "", mark);
    if (places == 2)
      g_string_append(text, held == JW_REST ? " ." : " -");
    else if (places > 2)
      g_string_append_printf(text, ":%d", places);
  }
}

static void write_channel(const JwSong *song, const JwChannel *channel, JwPart *track) {
  g_autoptr(GString) notes = g_string_new(NULL), order = g_string_new(NULL);
  int unit = unit_of(channel, song->bar_steps), count = 0;
  for (int bar = 0; bar < song->bar_count; bar++) {
    g_string_append_printf(order, bar ? " %d" : "%d", channel->order[bar]);
    count = MAX(count, channel->order[bar]);
  }
  /* Patterns at the end that are empty and not played are dropped. */
  for (int number = count + 1; number <= channel->pattern_count; number++)
    if (memcmp(&channel->patterns[number], channel->patterns, sizeof(JwPattern)) != 0)
      count = number;
  for (int number = 1; number <= count; number++)
    write_pattern(notes, channel, number, song->bar_steps, unit);
  if (is_drums(track) != channel->is_drums)
    jw_part_set_word(track, "wave", channel->is_drums ? JW_WAVE_DRUMS : JW_WAVE_SQUARE);
  jw_part_set_word(track, "steps", count ? unit : 1);
  g_free(jw_part_set(track, "notes", notes->str));
  g_free(jw_part_set(track, "order", order->str));
}

static bool are_alike(const JwChannel *a, const JwChannel *b, int bar_count) {
  return a->is_drums == b->is_drums && !memcmp(a->order, b->order, (gsize)bar_count) &&
         !memcmp(a->patterns, b->patterns, sizeof a->patterns);
}

void jw_song_write(const JwSong *song, JwPart *sound) {
  g_autoptr(JwSong) was = jw_song_read(sound);
  bool is_resized = was->bar_steps != song->bar_steps || was->bar_count != song->bar_count;
  guint changed = 0;
  for (int i = 0; i < song->channel_count; i++)
    if (!song->channels[i].fault &&
        (is_resized || !are_alike(&song->channels[i], &was->channels[i], song->bar_count)))
      changed |= 1U << i;
  if (!changed)
    return;
  /* The last bar is now a whole one, and a typed track would start over in what it gained. */
  bool is_lengthened = was->length != jw_song_steps(song);
  jw_part_set_word(sound, "beats", song->bar_steps / JW_STEPS_IN_BEAT);
  for (int i = 0; i < song->channel_count; i++)
    if (!song->channels[i].fault && (is_lengthened || changed >> i & 1))
      write_channel(song, &song->channels[i], jw_part_own(jw_part_child_slot(sound, (guint)i)));
}

const char *jw_track_order_fault(const JwPart *sound, const JwPart *track) {
  JwChannel channel;
  if (!jw_part_get(track, "order"))
    return NULL;
  read_ordered(&channel, track, set_bar_steps(sound));
  return channel.fault;
}

const JwPart *jw_track_as_played(const JwPart *sound, const JwPart *track) {
  const JwPart *played = jw_part_ref(track);
  if (!jw_part_get(track, "order"))
    return played;
  JwChannel channel;
  int bar_steps = set_bar_steps(sound), count = read_ordered(&channel, track, bar_steps);
  g_autoptr(GString) notes = g_string_new(NULL);
  for (int bar = 0; bar < count; bar++)
    write_pattern(notes, &channel, channel.order[bar], bar_steps, 1);
  JwPart *own = jw_part_own(&played);
  g_free(jw_part_set(own, "steps", NULL));
  g_free(jw_part_set(own, "order", NULL));
  g_free(jw_part_set(own, "notes", notes->str));
  return played;
}
