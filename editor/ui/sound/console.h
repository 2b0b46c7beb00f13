/* What the views of one sound share: the sound as it stands, the cursor, and what is playing.
 *
 * An effect plays whenever an edit to it ends. A tune that is playing takes up each edit where it
 * has got to. The channel in hand is the workspace's selected part.
 *
 * Signals:
 *   "changed"  any of the fields below did, or playing started or stopped.
 *   "played"   the playhead moved. */
#pragma once

#include "editor/ui/inspector/panel.h"
#include "editor/ui/sound/turntable.h"

#define JW_TYPE_CONSOLE (jw_console_get_type())
G_DECLARE_FINAL_TYPE(JwConsole, jw_console, JW, CONSOLE, GObject)

struct _JwConsole {
  GObject parent;
  JwWorkspace *workspace;
  int id;
  const JwPart *sound; /* NULL once it has gone. */
  JwSong *song;        /* NULL unless it is a tune. The rest of these are then within it. */
  int channel, step;
  int note_length; /* Of the next note, which is that of the last one drawn. */
  bool repeats_bar;
  double playhead; /* In steps of a tune, or else in samples. Below 0 when stopped. */

  /*< private >*/
  GtkWidget *view;
  JwTurntable turntable;
  GHashTable *muted, *soloed; /* The ids of tracks. */
  const JwPart *settled, *playing;
  int first_step_playing;
  bool has_complained;
  guint timer;
};

/* It plays only while `view` shows. */
JwConsole *jw_console_new(JwWorkspace *workspace, int sound, GtkWidget *view);

/* `from` counts as the playhead does. */
void jw_console_play(JwConsole *self, double from);

/* Stops, or plays from the start of the sound, or of the cursor's bar. */
void jw_console_play_or_stop(JwConsole *self);

/* Sounds a note of the channel in hand. */
void jw_console_sound_note(JwConsole *self, JwNote note);

static inline int jw_console_bar(const JwConsole *self) {
  return self->step / self->song->bar_steps;
}

/* Both are brought within the song. */
void jw_console_choose_channel(JwConsole *self, int channel);
void jw_console_move_cursor(JwConsole *self, int step);

void jw_console_repeat_bar(JwConsole *self, bool repeats);

typedef enum { JW_CONSOLE_MUTE, JW_CONSOLE_SOLO } JwConsoleSwitch;
bool jw_console_is_switched(JwConsole *self, int channel, JwConsoleSwitch which);
void jw_console_switch(JwConsole *self, int channel, JwConsoleSwitch which);
bool jw_console_is_heard(JwConsole *self, int channel);

/* A song to change, and the ways to give it back: as the draft of a gesture, or as a step. */
JwSong *jw_console_copy_song(JwConsole *self);
void jw_console_draft(JwConsole *self, const JwSong *song);
void jw_console_commit(JwConsole *self, const JwSong *song, const char *label);

/* Whether there is a channel in hand that can be changed. If it has a fault, a toast says so. */
bool jw_console_can_edit(JwConsole *self);

/* Such as "Bass". */
const char *jw_channel_name(const JwPart *track);

/* The place among a tune's tracks of the one that is selected, or else 0. */
int jw_channel_in_hand(JwWorkspace *workspace, const JwPart *tune);
