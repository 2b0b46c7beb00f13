#include <math.h>

#include "editor/ui/sound/ink.h"
#include "editor/ui/sound/views.h"

/* A long sound is read a little at a time, so that the window never waits for it. */
enum { COLUMNS = 2048, BLOCK = 1024, BLOCKS_AT_A_TIME = 64, CAPTION = 22, EDGE = 4 };

#define JW_TYPE_WAVEFORM (jw_waveform_get_type())
G_DECLARE_FINAL_TYPE(JwWaveform, jw_waveform, JW, WAVEFORM, GtkWidget)

struct _JwWaveform {
  GtkWidget parent;
  const JwPart *drawn;
  JwTake *take; /* Until it has all been read. */
  gint64 length, read;
  int lowest[COLUMNS], highest[COLUMNS], peak;
  guint idle;
};

G_DEFINE_FINAL_TYPE(JwWaveform, jw_waveform, GTK_TYPE_WIDGET)

static char *caption_of(const JwWaveform *self) {
  if (!self->length)
    return g_strdup(self->drawn && self->drawn->data
                        ? _("This file cannot be played. Choose another on the right.")
                        : _("It has no length, so it is silent. Make it longer."));
  double seconds = (double)self->length / JW_SOUND_RATE;
  g_autofree char *length =
      seconds < 60 ? g_strdup_printf(_("%.2f seconds"), seconds)
                   : g_strdup_printf(_("%d min %d s"), (int)seconds / 60, (int)seconds % 60);
  bool is_cut = self->peak >= INT16_MAX && jw_part_word(self->drawn, "volume") > 100 * JW_ONE;
  return g_strjoin("  ·  ", length, is_cut ? _("Its peaks are cut off. Lower the volume.") : NULL,
                   NULL);
}

static void read_block(JwWaveform *self) {
  JwStereo samples[BLOCK] = {{0}};
  guint count = (guint)MIN(self->length - self->read, BLOCK);
  jw_take_mix(self->take, samples, count);
  for (guint i = 0; i < count; i++, self->read++) {
    int low = MIN(samples[i].left, samples[i].right), high = MAX(samples[i].left, samples[i].right);
    gint64 column = self->read * COLUMNS / self->length;
    /* In a short sound a sample is several columns wide. */
    do {
      bool is_first = column * self->length > (self->read - 1) * COLUMNS;
      self->lowest[column] = is_first ? low : MIN(self->lowest[column], low);
      self->highest[column] = is_first ? high : MAX(self->highest[column], high);
    } while (++column < (self->read + 1) * COLUMNS / self->length);
    self->peak = MAX(self->peak, MAX(high, -low));
  }
}

static gboolean read_some(gpointer data) {
  JwWaveform *self = data;
  for (int i = 0; i < BLOCKS_AT_A_TIME && self->read < self->length; i++)
    read_block(self);
  gtk_widget_queue_draw(data);
  if (self->read < self->length)
    return G_SOURCE_CONTINUE;
  g_autofree char *caption = caption_of(self);
  jw_set_description(self, caption);
  g_clear_pointer(&self->take, jw_take_free);
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

static void forget(JwWaveform *self) {
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->take, jw_take_free);
  g_clear_pointer(&self->drawn, jw_part_unref);
  self->length = self->read = self->peak = 0;
}

static void refresh(JwWaveform *self) {
  const JwConsole *console = jw_console_of(self);
  const JwPart *sound = console->song ? NULL : console->sound;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (jw_sounds_are_alike(sound, self->drawn))
    return;
  forget(self);
  self->drawn = jw_part_ref(sound);
  self->take = sound ? jw_take_new(sound) : NULL;
  if (!self->take)
    return;
  self->length = jw_take_length(self->take);
  jw_take_start(self->take, 0, false);
  if (read_some(self))
    self->idle = g_idle_add(read_some, self);
}

static void jw_waveform_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const JwWaveform *self = JW_WAVEFORM(widget);
  JwSoundInk ink = jw_sound_ink_start(widget, snapshot);
  double half = (ink.height - CAPTION - EDGE) / 2, middle = EDGE + half;
  /* Effects are well short of the loudest level, and would look flat against all of it. */
  double scale = half / MAX(self->peak, INT16_MAX / 3);
  int width = (int)ink.width, known = self->length ? (int)(self->read * COLUMNS / self->length) : 0;
  jw_sound_ink_box(&ink, (JwRect){0, middle, ink.width, 1}, jw_faded(ink.text, 0.2));
  for (int x = 0; x < width && x * COLUMNS / width < known; x++) {
    int first = x * COLUMNS / width, low = INT16_MAX, high = INT16_MIN;
    /* Each reaches to the next, so that a sheer edge is a line. */
    for (int column = first; column <= MIN((x + 1) * COLUMNS / width, known - 1); column++) {
      low = MIN(low, self->lowest[column]);
      high = MAX(high, self->highest[column]);
    }
    jw_sound_ink_box(&ink, (JwRect){x, middle - high * scale, 1, (high - low) * scale + 1},
                     ink.accent);
  }
  g_autofree char *caption = caption_of(self);
  jw_sound_ink_words(&ink, (JwRect){EDGE, ink.height - CAPTION, ink.width - 2 * EDGE, CAPTION}, 1,
                     caption, jw_faded(ink.text, 0.75));
  double playhead = jw_console_of(widget)->playhead;
  if (playhead >= 0 && self->length)
    jw_sound_ink_box(&ink, (JwRect){playhead / (double)self->length * ink.width, 0, 2, ink.height},
                     ink.text);
}

static void on_click(JwWaveform *self, int count, double x) {
  double share = x / MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
  jw_console_play(jw_console_of(self), floor(CLAMP(share, 0, 1) * (double)self->length));
}

GtkWidget *jw_waveform_new(JwConsole *console) {
  JwWaveform *self = jw_with_console(g_object_new(JW_TYPE_WAVEFORM, NULL), console);
  JW_CONNECT(console, "changed", refresh, self);
  JW_CONNECT(console, "played", gtk_widget_queue_draw, self);
  jw_row_explain(GTK_WIDGET(self), console->workspace, _("Click to play from there."));
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_waveform_dispose(GObject *object) {
  forget(JW_WAVEFORM(object));
  G_OBJECT_CLASS(jw_waveform_parent_class)->dispose(object);
}

static void jw_waveform_class_init(JwWaveformClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = jw_waveform_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_waveform_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void jw_waveform_init(JwWaveform *self) {
  g_object_set(self, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
               (const char *[]){"card", "waveform", NULL}, NULL);
  jw_set_label(self, _("Waveform"));
  GtkGesture *click = gtk_gesture_click_new();
  JW_CONNECT(click, "pressed", on_click, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
