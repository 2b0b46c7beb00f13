/* What the pointer does in the piano roll. */
#include <math.h>

#include "editor/ui/sound/roll.h"

enum { GRIP = 7 }; /* How much of a note's end lengthens it, in pixels of the widget. */

typedef enum { ON_NOTHING, ON_RULER, ON_KEYS, ON_SPACE, ON_NOTE, ON_END } Target;

typedef struct {
  JwSong *song; /* As it was, less what the stroke has erased. */
  int channel;
  Target target;
  JwNote first, last;
} Kept;

static int step_at(JwPoint point) {
  return (int)CLAMP(floor(point.x / JW_ROLL_STEP), -1, JW_MOST_BARS * JW_MOST_BAR_STEPS);
}

/* A note counts from its own row, and from any that a new one would go to it from. */
static bool is_on_row(const JwRoll *roll, JwNote note, double y) {
  return note.length &&
         (note.pitch == jw_roll_row_at(roll, y) || note.pitch == jw_roll_pitch_near(roll, y));
}

/* `note` gets the one that is there, or else the one that would be drawn. */
static Target target_at(JwRoll *roll, JwPoint point, JwNote *note) {
  const JwConsole *console = roll->console;
  JwViewport *viewport = JW_VIEWPORT(roll);
  JwRect pointer = jw_viewport_to_widget(viewport, (JwRect){point.x, point.y});
  int step = step_at(point);
  if (!console->song)
    return ON_NOTHING;
  *note = (JwNote){step, console->note_length, jw_roll_pitch_near(roll, point.y)};
  if (pointer.x < JW_ROLL_KEYS)
    return pointer.y < JW_ROLL_RULER ? ON_NOTHING : ON_KEYS;
  if (step < 0 || step >= jw_song_steps(console->song))
    return ON_NOTHING;
  if (pointer.y < JW_ROLL_RULER)
    return ON_RULER;
  JwNote there = jw_song_note_at(console->song, console->channel, step);
  if (is_on_row(roll, there, point.y)) {
    *note = there;
    JwRect box = jw_viewport_to_widget(viewport, jw_roll_note_rect(roll, there));
    return box.x + box.width - pointer.x <= fmin(GRIP, box.width / 3) ? ON_END : ON_NOTE;
  }
  /* A click alone never runs over the next note, or into the next bar. */
  JwNote next = jw_song_next_note(console->song, console->channel, step + 1);
  int room = console->song->bar_steps - step % console->song->bar_steps;
  note->length = MIN(note->length, next.length ? MIN(room, next.step - step) : room);
  JwRect lowest = jw_roll_note_rect(roll, (JwNote){0, 1, jw_roll_lowest(roll)});
  return point.y < lowest.y + lowest.height ? ON_SPACE : ON_NOTHING;
}

static bool begin(JwStroke *stroke) {
  JwRoll *roll = stroke->owner;
  JwConsole *console = roll->console;
  Kept *kept = stroke->kept;
  roll->shows_cursor = false;
  kept->target = target_at(roll, stroke->now.point, &kept->first);
  if (kept->target == ON_KEYS)
    jw_console_sound_note(console, (JwNote){0, JW_STEPS_IN_BEAT, kept->first.pitch});
  if (kept->target == ON_RULER) {
    jw_roll_move_cursor(roll, kept->first.step, roll->pitch);
    if (console->playhead >= 0)
      jw_console_play(console, console->step);
  }
  if (kept->target < ON_SPACE || !jw_console_can_edit(console))
    return false;
  kept->song = jw_console_copy_song(console);
  kept->channel = console->channel;
  return true;
}

static void tidy(JwStroke *stroke) {
  g_free(((Kept *)stroke->kept)->song);
}

/* Along the whole way that the pointer came, however fast. */
static bool erase(JwStroke *stroke) {
  JwRoll *roll = stroke->owner;
  Kept *kept = stroke->kept;
  JwPoint from = stroke->last.point, to = stroke->now.point;
  int count = 1 + (int)(fmax(fabs(to.x - from.x), fabs(to.y - from.y)) / 4);
  bool has_erased = false;
  for (int i = 1; roll->console->song && i <= count; i++) {
    JwPoint point = {from.x + (to.x - from.x) * i / count, from.y + (to.y - from.y) * i / count};
    if (is_on_row(roll, jw_song_note_at(kept->song, kept->channel, step_at(point)), point.y)) {
      jw_song_erase_note(kept->song, kept->channel, step_at(point));
      has_erased = true;
    }
  }
  if (has_erased)
    jw_console_draft(roll->console, kept->song);
  return has_erased;
}

static JwNote dragged_note(const JwStroke *stroke) {
  const JwRoll *roll = stroke->owner;
  const Kept *kept = stroke->kept;
  JwNote note = kept->first;
  JwPoint start = stroke->start.point, now = stroke->now.point;
  int steps = jw_song_steps(kept->song), across = step_at(now) - step_at(start);
  bool has_left_row = jw_roll_row_at(roll, now.y) != jw_roll_row_at(roll, start.y);
  if (kept->target == ON_NOTE) {
    note.step = CLAMP(note.step + across, 0, steps - note.length);
    note.pitch = has_left_row ? jw_roll_pitch_near(roll, now.y) : note.pitch;
  } else if (across || (!stroke->is_first && kept->last.length != note.length)) {
    note.length = CLAMP(step_at(now) + 1 - note.step, 1, steps - note.step);
  }
  return note;
}

static bool draw(JwStroke *stroke) {
  JwRoll *roll = stroke->owner;
  Kept *kept = stroke->kept;
  if (stroke->erases || !roll->console->song)
    return erase(stroke);
  JwNote note = dragged_note(stroke);
  if (!stroke->is_first && !memcmp(&note, &kept->last, sizeof note))
    return false;
  if (stroke->is_first || note.pitch != kept->last.pitch)
    jw_console_sound_note(roll->console, note);
  kept->last = note;
  g_autoptr(JwSong) song = g_memdup2(kept->song, sizeof *song);
  bool copies = kept->target == ON_NOTE && stroke->control;
  if (kept->target != ON_SPACE)
    stroke->step = copies                    ? N_("Copy Note")
                   : kept->target == ON_NOTE ? N_("Move Note")
                                             : N_("Change Note’s Length");
  if (kept->target == ON_SPACE || memcmp(&note, &kept->first, sizeof note) != 0) {
    if (kept->target != ON_SPACE && !copies)
      jw_song_erase_note(song, kept->channel, kept->first.step);
    jw_song_put_note(song, kept->channel, note);
  }
  jw_console_draft(roll->console, song);
  return true;
}

static void end(JwStroke *stroke) {
  JwRoll *roll = stroke->owner;
  const Kept *kept = stroke->kept;
  JwNote note = kept->last;
  if (!note.length || !roll->console->song)
    return;
  /* A click's note may have been cut to fit, which says nothing of the next. */
  if (kept->target != ON_SPACE || note.length != kept->first.length)
    roll->console->note_length = note.length;
  jw_roll_move_cursor(roll, note.step, note.pitch);
}

static Target target_of(const JwStroke *stroke) {
  JwNote unused;
  return stroke->kept ? ((const Kept *)stroke->kept)->target
                      : target_at(stroke->owner, stroke->now.point, &unused);
}

static const char *hint_now(const JwStroke *stroke) {
  switch (jw_toolbox_has_pointer(JW_ROLL(stroke->owner)->toolbox) ? target_of(stroke)
                                                                  : ON_NOTHING) {
  case ON_RULER:
    return N_("Click to choose this bar. Play starts from it.");
  case ON_KEYS:
    return N_("Click to hear it.");
  case ON_NOTE:
    return N_("Drag to move the note, or with Ctrl to copy it. Right-click to erase it.");
  case ON_END:
    return N_("Drag to make the note longer or shorter.");
  default:
    return NULL;
  }
}

static char *describe(const JwStroke *stroke) {
  JwRoll *roll = stroke->owner;
  const JwConsole *console = roll->console;
  JwNote note;
  if (target_at(roll, stroke->now.point, &note) < ON_SPACE)
    return NULL;
  const guint8 *order = console->song->channels[console->channel].order;
  int pattern = order[note.step / console->song->bar_steps], uses = 0;
  for (int bar = 0; pattern && bar < console->song->bar_count; bar++)
    uses += order[bar] == pattern;
  g_autofree char *place = jw_roll_describe(roll, note);
  return uses > 1 ? g_strdup_printf(_("%s  ·  %d bars play this pattern"), place, uses)
                  : g_steal_pointer(&place);
}

static const JwTool draw_tool = {
    .name = N_("Draw Notes"),
    .hint = N_("Click to draw a note, and drag to make it longer. Right-click to erase."),
    .icon = "jw-paint-symbolic",
    .key = GDK_KEY_b,
    .step = N_("Draw Note"),
    .erasing_step = N_("Erase Notes"),
    .kept_size = sizeof(Kept),
    .begin = begin,
    .move = draw,
    .end = end,
    .tidy = tidy,
    .hint_now = hint_now,
};

static const JwTool erase_tool = {
    .name = N_("Erase Notes"),
    .hint = N_("Click a note, or drag across several."),
    .icon = "jw-erase-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_e,
    .step = N_("Erase Notes"),
    .erasing_step = N_("Erase Notes"),
    .kept_size = sizeof(Kept),
    .begin = begin,
    .move = erase,
    .tidy = tidy,
};

static const JwTool *const TOOLS[] = {&draw_tool, &erase_tool, NULL};
const JwToolSet JW_ROLL_TOOLS = {TOOLS, NULL, describe};

JwNote jw_roll_ghost(JwRoll *self) {
  const JwStroke *stroke = jw_toolbox_stroke(self->toolbox);
  JwNote note;
  bool shows = stroke->tool == &draw_tool && !stroke->held &&
               jw_toolbox_has_pointer(self->toolbox) &&
               target_at(self, stroke->now.point, &note) == ON_SPACE;
  return shows ? note : (JwNote){0};
}

void jw_roll_follow_pointer(JwRoll *self) {
  const JwStroke *stroke = jw_toolbox_stroke(self->toolbox);
  JwPoint point;
  JwNote unused;
  jw_viewport_pointer(JW_VIEWPORT(self), &point);
  Target target = target_at(self, point, &unused);
  if (stroke->tool == &draw_tool && !stroke->held)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), target == ON_END    ? "ew-resize"
                                                      : target == ON_NOTE ? "move"
                                                                          : NULL);
}
