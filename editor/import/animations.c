#include "editor/import/animations.h"

#include <glib/gi18n.h>

#include "editor/import/match.h"
#include "editor/project/pixels/steps.h"

/* Times are in milliseconds. */
enum { SECOND = 1000, SHORTEST_STEP = 10, MOST_STEPS = 8192 };

static int int_at(const GArray *ints, guint index) {
  return g_array_index(ints, int, index);
}

static GArray *ints_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(int));
}

/* From 0, in the order that they show. A ping-pong shows the frames where it turns only once. */
static GArray *order_of(const JwTag *tag, int passes) {
  GArray *order = ints_new();
  int length = tag->last - tag->first + 1;
  bool turns = tag->is_ping_pong && length > 1;
  for (int pass = 0; pass < (passes ? passes : 1 + turns); pass++) {
    bool is_backward = tag->is_reversed != (turns && pass % 2);
    for (int i = turns && pass; i < length; i++)
      g_array_append_vals(order, &(int){is_backward ? tag->last - i : tag->first + i}, 1);
  }
  return turns && !passes ? g_array_set_size(order, order->len - 1) : order;
}

static int steps_for(int delay, int step) {
  return MAX(1, (delay + step / 2) / step);
}

static int worst_error(const GArray *delays, int step) {
  int worst = 0;
  JW_EACH (const int, delay, delays)
    worst = MAX(worst, ABS(steps_for(*delay, step) * step - *delay));
  return worst;
}

static int common_divisor(int a, int b) {
  return b ? common_divisor(b, a % b) : a;
}

/* The longest step that every delay is a whole number of, or else nearly so. */
static int step_for(const GArray *delays) {
  int step = 0, shortest = G_MAXINT;
  gint64 total = 0;
  JW_EACH (const int, delay, delays) {
    step = common_divisor(*delay, step);
    shortest = MIN(shortest, *delay);
    total += *delay;
  }
  if (step < MIN(SHORTEST_STEP, shortest)) {
    step = MIN(shortest, SECOND);
    while (step > SHORTEST_STEP && worst_error(delays, step) > SHORTEST_STEP / 2)
      step--;
  }
  return MAX(step, MAX(1, (int)(total / MOST_STEPS)));
}

static char *text_of(const GArray *frames) {
  GString *text = g_string_new(NULL);
  JW_EACH (const int, frame, frames)
    g_string_append_printf(text, "%s%d", text->len ? " " : "", *frame);
  return g_string_free(text, FALSE);
}

static void set_frames(JwPart *animation, const GArray *frames) {
  g_autofree char *text = text_of(frames);
  jw_part_keep(animation, jw_form_setting(animation->form, "frames"), text);
}

/* The step, from 0, at which each change of frame comes, and then the end. */
static GArray *changes_in(const GArray *frames) {
  GArray *changes = ints_new();
  for (guint i = 0; i <= frames->len; i++)
    if (!i || i == frames->len || int_at(frames, i) != int_at(frames, i - 1))
      g_array_append_vals(changes, &(int){(int)i}, 1);
  return changes;
}

/* An event stays with its frame, however many steps those before it now take. */
static void move_events(JwPart *animation, const GArray *frames) {
  g_autoptr(GArray) old_frames = jw_animation_steps(animation, JW_MAX_TILES);
  g_autoptr(GArray) old = changes_in(old_frames), now = changes_in(frames);
  for (guint i = 0; i < animation->children->len; i++) {
    JwPart *event = jw_part_own(jw_part_child_slot(animation, i));
    gint64 step = jw_part_word(event, "step") - 1;
    for (guint k = 0; k + 1 < MIN(old->len, now->len); k++)
      if (step >= int_at(old, k) && step < int_at(old, k + 1))
        jw_part_set_word(event, "step",
                         MIN(int_at(now, k) + step - int_at(old, k) + 1, int_at(now, k + 1)));
  }
}

static JwPart *own_animation(JwPart *sprite, const char *name) {
  guint index = 0;
  const JwPart *found = jw_part_child(sprite, JW_PART_ANIMATION, name);
  return found && g_ptr_array_find(sprite->children, found, &index)
             ? jw_part_own(jw_part_child_slot(sprite, index))
             : NULL;
}

/* A short mark for each setting that the file gave last time, and that it gives now. */
typedef struct {
  const char *earlier;
  GString *now;
} Record;

/* Gives whether it is news. */
static bool record(Record *self, const JwTag *tag, const char *attribute, const char *value) {
  enum { MARK_LENGTH = 8 };
  g_autofree char *fact = g_strjoin("|", tag->name, attribute, value, NULL);
  g_autofree char *mark = g_compute_checksum_for_string(G_CHECKSUM_MD5, fact, -1);
  mark[MARK_LENGTH] = '\0';
  g_string_append_printf(self->now, "%s%s", self->now->len ? " " : "", mark);
  return !self->earlier || !strstr(self->earlier, mark);
}

static void settle(JwPart *sprite, const JwTag *tag, const GArray *frames, JwNumber rate,
                   Record *brought, JwImportReport *report) {
  JwPart *animation = own_animation(sprite, tag->name);
  bool is_new = !animation;
  if (is_new)
    animation = jw_part_append(sprite, JW_PART_ANIMATION, tag->name);
  g_autofree char *text = text_of(frames);
  if (record(brought, tag, "frames", text) || is_new) {
    move_events(animation, frames);
    set_frames(animation, frames);
  }
  if (record(brought, tag, "loop", tag->passes ? "false" : "true") || is_new)
    jw_part_set_word(animation, "loop", !tag->passes);
  JwNumber old_rate = jw_part_word(animation, "rate");
  if (record(brought, tag, "rate", jw_number_format(rate).text) || is_new)
    jw_part_set_word(animation, "rate", rate);
  if (!is_new && old_rate != jw_part_word(animation, "rate"))
    jw_import_note(report, _("The rate of “%s” was %s, and is now %s, as the file has it."),
                   tag->name, jw_number_format(old_rate).text, jw_number_format(rate).text);
}

static void import_tag(JwPart *sprite, const JwArt *art, const JwTag *tag, Record *brought,
                       JwImportReport *report) {
  int passes = MIN(tag->passes, MOST_STEPS / (tag->last - tag->first + 1));
  if (passes < tag->passes)
    jw_import_note(report, _("The animation “%s” plays %d times, not %d."), tag->name, passes,
                   tag->passes);
  g_autoptr(GArray) order = order_of(tag, passes), delays = ints_new(), frames = ints_new();
  JW_EACH (const int, frame, order)
    g_array_append_vals(delays, &(int){int_at(art->delays, *frame)}, 1);
  int step = step_for(delays), error = worst_error(delays, step);
  for (guint i = 0; i < order->len; i++)
    for (int left = steps_for(int_at(delays, i), step); left > 0; left--)
      g_array_append_vals(frames, &(int){int_at(order, i) + 1}, 1);
  if (error > 1)
    jw_import_note(report, _("The frames of “%s” are timed to within %d thousandths of a second."),
                   tag->name, error);
  settle(sprite, tag, frames, (SECOND * JW_ONE + step / 2) / step, brought, report);
}

void jw_import_animations(JwAsset *sprite, const JwArt *art, JwImportReport *report) {
  g_autoptr(GString) now = g_string_new(NULL);
  Record brought = {sprite->source.brought, now};
  JW_EACH (const JwTag, tag, art->tags)
    import_tag(jw_part_own(&sprite->part), art, tag, &brought, report);
  sprite->source.brought = now->len ? g_intern_string(now->str) : NULL;
}

void jw_animation_rematch(JwPart *animation, const GArray *earlier, JwImportReport *report) {
  if (!jw_part_get(animation, "frames"))
    return; /* It shows them all, whatever they are. */
  g_autoptr(GArray) frames = jw_animation_steps(animation, JW_MAX_TILES);
  bool has_moved = false;
  JW_EACH (int, frame, frames) {
    if (*frame > (int)earlier->len)
      continue;
    int match = jw_piece_at(earlier, *frame - 1)->match;
    if (match == JW_NO_MATCH) {
      jw_import_note(report,
                     _("The animation “%s” had a frame that is no longer in the sheet. Check its "
                       "frames."),
                     animation->name);
      continue;
    }
    has_moved |= *frame != match + 1;
    *frame = match + 1;
  }
  if (has_moved)
    set_frames(animation, frames);
}
