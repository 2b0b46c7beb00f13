/* The piano roll, for its own files. Time runs across the whole song, and pitch upwards.
 *
 * The keyboard on the left and the ruler on top stay put, and cover that much of the plane. */
#pragma once

#include "editor/ui/sound/views.h"
#include "editor/ui/tools/toolbox.h"

enum { JW_ROLL_STEP = 18, JW_ROLL_ROW = 16, JW_ROLL_DRUM_ROW = 72 }; /* On the plane. */
enum { JW_ROLL_KEYS = 64, JW_ROLL_RULER = 22 };                      /* In the widget. */

#define JW_TYPE_ROLL (jw_roll_get_type())
G_DECLARE_FINAL_TYPE(JwRoll, jw_roll, JW, ROLL, JwViewport)

struct _JwRoll {
  JwViewport parent;
  JwConsole *console;
  JwToolbox *toolbox;
  int pitch;         /* The cursor's. Its step is the console's. */
  bool shows_cursor; /* Since a key was used, and until the pointer is. */
  int shown_track, shown_bar;
  bool shows_drums, wants_centring;
  GtkWidget *notice;
};

extern const JwToolSet JW_ROLL_TOOLS;

/* These need the console to have a song. */

static inline int jw_roll_lowest(const JwRoll *self) {
  return self->shows_drums ? 0 : JW_LOWEST_PITCH;
}

static inline int jw_roll_highest(const JwRoll *self) {
  return self->shows_drums ? JW_DRUMS - 1 : JW_HIGHEST_PITCH;
}

JwRect jw_roll_note_rect(const JwRoll *self, JwNote note);

/* The row at a height of the plane, and the nearest row to it that a new note may have. */
int jw_roll_row_at(const JwRoll *self, double y);
int jw_roll_pitch_near(const JwRoll *self, double y);

/* Such as "F♯4" or "Snare". */
char *jw_roll_pitch_name(const JwRoll *self, int pitch);
char *jw_roll_describe(const JwRoll *self, JwNote note);

/* Puts the cursor there, and brings it into sight. */
void jw_roll_move_cursor(JwRoll *self, int step, int pitch);

/* The note that a click would draw, if any. */
JwNote jw_roll_ghost(JwRoll *self);

/* Has the pointer's shape tell what a drag would do. */
void jw_roll_follow_pointer(JwRoll *self);

void jw_roll_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
gboolean jw_roll_take_key(JwRoll *self, guint key, guint code, GdkModifierType keys);
