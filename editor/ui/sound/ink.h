/* Drawing a sound's canvases in the theme's colours. They are made of plain boxes, which GTK
 * compares with the last frame's, so a moving playhead repaints only its own strip. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/ui/widgets/common.h"

typedef struct {
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  double width, height;
  GdkRGBA text, paper, margin, accent;
} JwSoundInk;

JwSoundInk jw_sound_ink_start(GtkWidget *widget, GtkSnapshot *snapshot);

GdkRGBA jw_channel_colour(int channel);

static inline GdkRGBA jw_faded(GdkRGBA colour, double alpha) {
  colour.alpha *= (float)alpha;
  return colour;
}

/* Boxes are in the widget, and are brought to whole pixels. */
void jw_sound_ink_box(const JwSoundInk *ink, JwRect box, GdkRGBA colour);
void jw_sound_ink_frame(const JwSoundInk *ink, JwRect box, GdkRGBA colour);

/* `across` is 0 for the left of the box and 1 for its right. Words that do not fit are left out. */
void jw_sound_ink_words(const JwSoundInk *ink, JwRect box, double across, const char *text,
                        GdkRGBA colour);

/* For words on a channel's colour. */
#define JW_DARK_INK ((GdkRGBA){0, 0, 0, 0.85F})
