/* What the keys do in the piano roll. */
#include "editor/ui/sound/roll.h"

static JwNote note_under_cursor(const JwRoll *self) {
  return jw_song_note_at(self->console->song, self->console->channel, self->console->step);
}

static int pitch_beside(const JwRoll *self, int pitch, int way, bool by_octave) {
  int beside = self->shows_drums ? pitch + way
               : by_octave       ? pitch + 12 * way
               : way             ? jw_scale_step(self->console->sound, pitch, way)
                                 : pitch;
  return beside < jw_roll_lowest(self) || beside > jw_roll_highest(self) ? pitch : beside;
}

/* Either may be no note. */
static void replace_note(JwRoll *self, JwNote old, JwNote note, const char *label) {
  JwConsole *console = self->console;
  if (!jw_console_can_edit(console))
    return;
  g_autoptr(JwSong) song = jw_console_copy_song(console);
  if (old.length)
    jw_song_erase_note(song, console->channel, old.step);
  if (note.length)
    jw_song_put_note(song, console->channel, note);
  jw_console_commit(console, song, label);
  if (!note.length)
    return;
  jw_console_sound_note(console, note);
  jw_roll_move_cursor(self, note.step, note.pitch);
}

/* The cursor goes on past it, ready for the next. */
static void enter_note(JwRoll *self) {
  JwNote note = {self->console->step, self->console->note_length, self->pitch};
  replace_note(self, (JwNote){0}, note, _("Draw Note"));
  jw_roll_move_cursor(self, note.step + note.length, note.pitch);
}

/* The note under the cursor, or else one that has just been entered. */
static JwNote note_in_hand(const JwRoll *self) {
  JwNote note = note_under_cursor(self);
  return note.length ? note
                     : jw_song_note_at(self->console->song, self->console->channel,
                                       self->console->step - 1);
}

static void take_arrow(JwRoll *self, int across, int up, GdkModifierType keys) {
  JwConsole *console = self->console;
  JwNote old = note_in_hand(self), note = old;
  int steps = jw_song_steps(console->song);
  if (keys & GDK_CONTROL_MASK) {
    note.step = CLAMP(note.step + across, 0, steps - note.length);
    note.pitch = pitch_beside(self, note.pitch, up, keys & GDK_SHIFT_MASK);
    if (old.length)
      replace_note(self, old, note, _("Move Note"));
  } else if (keys & GDK_SHIFT_MASK && across) {
    note.length = CLAMP(note.length + across, 1, steps - note.step);
    if (!old.length)
      return;
    console->note_length = note.length;
    replace_note(self, old, note, _("Change Note’s Length"));
  } else {
    jw_roll_move_cursor(self, console->step + across,
                        pitch_beside(self, self->pitch, up, keys & GDK_SHIFT_MASK));
    if (up)
      jw_console_sound_note(console, (JwNote){0, 1, self->pitch});
  }
}

gboolean jw_roll_take_key(JwRoll *self, guint key, guint code, GdkModifierType keys) {
  const JwConsole *console = self->console;
  if (!console->song || keys & GDK_ALT_MASK)
    return FALSE;
  bool showed_cursor = self->shows_cursor;
  self->shows_cursor = true;
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    take_arrow(self, key == GDK_KEY_Left ? -1 : 1, 0, keys);
    break;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    take_arrow(self, 0, key == GDK_KEY_Up ? 1 : -1, keys);
    break;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    jw_roll_move_cursor(self, key == GDK_KEY_Home ? 0 : jw_song_steps(console->song), self->pitch);
    break;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    enter_note(self);
    break;
  case GDK_KEY_Delete:
    replace_note(self, note_under_cursor(self), (JwNote){0}, _("Erase Notes"));
    break;
  case GDK_KEY_BackSpace: {
    JwNote before = jw_song_note_at(console->song, console->channel, console->step - 1);
    replace_note(self, before, (JwNote){0}, _("Erase Notes"));
    jw_roll_move_cursor(self, before.length ? before.step : console->step - 1, self->pitch);
    break;
  }
  default:
    self->shows_cursor = showed_cursor;
    return FALSE;
  }
  g_autofree char *place = jw_roll_describe(self, (JwNote){console->step, 1, self->pitch});
  g_autofree char *hint = g_strjoin("  ·  ",
                                    _("Enter puts a note at the cursor. Ctrl and an arrow move it, "
                                      "and Shift and an arrow lengthen it."),
                                    place, NULL);
  jw_workspace_hint(console->workspace, hint);
  return TRUE;
}
