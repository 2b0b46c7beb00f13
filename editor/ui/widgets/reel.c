#include "editor/ui/widgets/reel.h"

#include "nodes/compiler/words.h"

JwReel jw_reel_from(const JwAsset *sprite, const JwPart *animation, GArray *frames) {
  JwReel reel = {jw_sheet_of((guint32)sprite->picture->width, (guint32)sprite->picture->height,
                             jw_part_word(sprite->part, "width"),
                             jw_part_word(sprite->part, "height"))};
  if (!animation)
    return reel;
  g_autofree char *text = jw_part_text(animation, "frames");
  g_auto(GStrv) items = jw_setting_items(jw_form_setting(animation->form, "frames"), text);
  for (char **item = items; *item; item++) {
    JwNumber frame = 0;
    if (!jw_words_number(*item, &frame))
      g_array_append_val(frames, frame);
  }
  reel.frames = (JwList){(const JwNumber *)(void *)frames->data, frames->len};
  reel.rate = jw_part_word(animation, "rate");
  reel.loops = jw_part_word(animation, "loop");
  return reel;
}

gint64 jw_reel_preview_step(const JwReel *reel, gint64 microseconds) {
  enum { MILLISECONDS = 1000, PAUSE_AFTER_ONCE = 800 };
  gint64 time = microseconds / 1000;
  if (!reel->loops && reel->rate > 0)
    time %= jw_reel_length(reel) * MILLISECONDS * JW_ONE / reel->rate + PAUSE_AFTER_ONCE;
  return jw_reel_step_at(reel, time, MILLISECONDS);
}
