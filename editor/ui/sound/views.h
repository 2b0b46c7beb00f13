/* The pieces of a sound's view and page. Each that takes the console keeps a reference to it. */
#pragma once

#include "editor/ui/sound/console.h"

/* The samples of an effect or a recording, with the playhead and the length. */
GtkWidget *jw_waveform_new(JwConsole *console);

/* The buttons that make effects, and the sliders that shape them. */
GtkWidget *jw_effect_buttons_new(JwConsole *console, GtkWidget *play_button);
GtkWidget *jw_effect_sliders_new(JwConsole *console);

/* The piano roll, with its tools. */
GtkWidget *jw_roll_new(JwConsole *console);

/* The channels and the buttons that arrange bars, around the grid of patterns. */
GtkWidget *jw_song_bar_new(JwConsole *console);
GtkWidget *jw_song_grid_new(JwConsole *console);

/* Has the cursor's bar of the channel in hand play another pattern. */
void jw_console_set_pattern(JwConsole *console, int number);

typedef struct {
  const char *attribute;
  const char *ends;          /* Such as "low to high". To be translated. */
  double least, most, grain; /* Of the slider. Any of the setting's range can be typed. */
  bool multiplies;           /* Each inch multiplies it, and does not add to it. */
} JwSliderForm;

/* A row for a number of a part. A drag is one undo step. `form` must last. */
GtkWidget *jw_slider_new(JwWorkspace *workspace, int part, const JwSliderForm *form);

/* A row for any other setting of a part. */
GtkWidget *jw_setting_row_new(JwWorkspace *workspace, int part, const char *attribute);

/* Gives a widget the console for as long as it lives. */
static inline gpointer jw_with_console(gpointer widget, JwConsole *console) {
  g_object_set_data_full(widget, "console", g_object_ref(console), g_object_unref);
  return widget;
}

static inline JwConsole *jw_console_of(gpointer widget) {
  return g_object_get_data(widget, "console");
}
