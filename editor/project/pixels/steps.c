#include "editor/project/pixels/steps.h"

#include "editor/project/project.h"

GArray *jw_counting_to(int count) {
  GArray *numbers = g_array_sized_new(FALSE, FALSE, sizeof(int), (guint)count);
  for (int number = 1; number <= count; number++)
    g_array_append_val(numbers, number);
  return numbers;
}

GArray *jw_animation_steps(const JwPart *animation, int frames) {
  g_autofree char *text = jw_part_text(animation, "frames");
  g_auto(GStrv) items = jw_setting_items(jw_form_setting(animation->form, "frames"), text);
  GArray *steps = jw_counting_to(*items ? 0 : frames);
  for (char **item = items; *item; item++) {
    gint64 frame = g_ascii_strtoll(*item, NULL, 10);
    g_array_append_vals(steps, &(int){(int)CLAMP(frame, 1, G_MAXINT / 2)}, 1);
  }
  return steps;
}

static void set_steps(JwPart *animation, const GArray *steps) {
  g_autoptr(GString) text = g_string_new(NULL);
  JW_EACH (const int, frame, steps)
    g_string_append_printf(text, "%s%d", text->len ? " " : "", *frame);
  jw_part_keep(animation, jw_form_setting(animation->form, "frames"), text->str);
}

/* For each old number up to `count`, its first place in `order`, or 0 if it has gone. */
static int *places_in(const GArray *order, int count) {
  int *places = g_new0(int, count + 1);
  for (int i = (int)order->len; i > 0; i--)
    places[g_array_index(order, int, i - 1)] = i;
  return places;
}

/* `order` has the old step for each new one, or 0. */
static void carry_events(JwPart *animation, int count, const GArray *order) {
  g_autofree int *places = places_in(order, count);
  for (guint i = 0; i < animation->children->len; i++) {
    int step = (int)jw_part_word(animation->children->pdata[i], "step");
    if (step > count)
      continue;
    while (step < count && !places[step])
      step++;
    jw_part_set_word(jw_part_own(jw_part_child_slot(animation, i)), "step",
                     places[step] ? places[step] : (int)order->len);
  }
}

/* Likewise. A new step shows `added`. */
static void rearrange(JwPart *animation, const GArray *steps, const GArray *order, int added) {
  g_autoptr(GArray) now = jw_counting_to(0);
  JW_EACH (const int, step, order)
    g_array_append_vals(now, *step ? &g_array_index(steps, int, *step - 1) : &added, 1);
  set_steps(animation, now);
  carry_events(animation, (int)steps->len, order);
}

void jw_animation_add_step(JwPart *animation, int frames, int after, int frame) {
  g_autoptr(GArray) steps = jw_animation_steps(animation, frames);
  g_autoptr(GArray) order = jw_counting_to((int)steps->len);
  g_array_insert_vals(order, (guint)after, &(int){0}, 1);
  rearrange(animation, steps, order, frame);
}

bool jw_animation_remove_step(JwPart *animation, int frames, int step) {
  g_autoptr(GArray) steps = jw_animation_steps(animation, frames);
  g_autoptr(GArray) order = jw_counting_to((int)steps->len);
  g_array_remove_index(order, (guint)step - 1);
  if (order->len)
    rearrange(animation, steps, order, 0);
  return order->len > 0;
}

void jw_animation_move_step(JwPart *animation, int frames, int from, int to) {
  g_autoptr(GArray) steps = jw_animation_steps(animation, frames);
  g_autoptr(GArray) order = jw_counting_to((int)steps->len);
  g_array_remove_index(order, (guint)from - 1);
  g_array_insert_val(order, (guint)to - 1, from);
  if (from != to)
    rearrange(animation, steps, order, 0);
}

void jw_animation_follow(JwPart *animation, int frames, const GArray *order, int frames_now) {
  if (!jw_part_get(animation, "frames")) {
    g_autoptr(GArray) drawn = jw_counting_to((int)order->len);
    if (frames_now > (int)order->len)
      set_steps(animation, drawn);
    carry_events(animation, frames, order);
    return;
  }
  g_autofree int *places = places_in(order, frames);
  g_autoptr(GArray) steps = jw_animation_steps(animation, frames), kept = jw_counting_to(0);
  int first = MIN(g_array_index(steps, int, 0), (int)order->len);
  for (int step = 1; step <= (int)steps->len; step++) {
    int *frame = &g_array_index(steps, int, step - 1);
    *frame = *frame <= frames ? places[*frame] : *frame;
    if (*frame)
      g_array_append_val(kept, step);
  }
  /* An empty list would mean every frame. */
  if (!kept->len)
    g_array_append_vals(kept, &(int){0}, 1);
  rearrange(animation, steps, kept, first);
}
