#include "editor/ui/sound/ink.h"

#include <math.h>

#include "editor/ui/widgets/look.h"

JwSoundInk jw_sound_ink_start(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwSoundInk ink = {widget, snapshot, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
  GtkStyleContext *style = gtk_widget_get_style_context(widget);
  gtk_style_context_get_color(style, &ink.text);
  gtk_style_context_lookup_color(style, "view_bg_color", &ink.paper);
  gtk_style_context_lookup_color(style, "window_bg_color", &ink.margin);
  gtk_style_context_lookup_color(style, "accent_color", &ink.accent);
  return ink;
}

GdkRGBA jw_channel_colour(int channel) {
  static const JwColour colours[] = {0xFF5CA8F5, 0xFFF2B134, 0xFF52C788, 0xFFEE7F9B,
                                     0xFFB794F0, 0xFF45C7CF, 0xFFF0915A, 0xFFB2C248};
  return jw_colour_to_rgba(colours[(guint)channel % G_N_ELEMENTS(colours)]);
}

void jw_sound_ink_box(const JwSoundInk *ink, JwRect box, GdkRGBA colour) {
  float left = (float)fmax(round(box.x), 0), top = (float)fmax(round(box.y), 0);
  float right = (float)fmin(round(box.x + box.width), ink->width);
  float bottom = (float)fmin(round(box.y + box.height), ink->height);
  if (right > left && bottom > top)
    gtk_snapshot_append_color(ink->snapshot, &colour,
                              &GRAPHENE_RECT_INIT(left, top, right - left, bottom - top));
}

void jw_sound_ink_frame(const JwSoundInk *ink, JwRect box, GdkRGBA colour) {
  jw_sound_ink_box(ink, (JwRect){box.x, box.y, box.width, 2}, colour);
  jw_sound_ink_box(ink, (JwRect){box.x, box.y + box.height - 2, box.width, 2}, colour);
  jw_sound_ink_box(ink, (JwRect){box.x, box.y + 2, 2, box.height - 4}, colour);
  jw_sound_ink_box(ink, (JwRect){box.x + box.width - 2, box.y + 2, 2, box.height - 4}, colour);
}

/* The same few words are drawn on every frame, so their layouts are kept with the widget. */
static PangoLayout *layout_of(GtkWidget *widget, const char *text) {
  enum { MOST_KEPT = 500 };
  GHashTable *kept = g_object_get_data(G_OBJECT(widget), "layouts");
  if (!kept || g_hash_table_size(kept) > MOST_KEPT) {
    kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    g_object_set_data_full(G_OBJECT(widget), "layouts", kept, (GDestroyNotify)g_hash_table_unref);
  }
  if (!g_hash_table_contains(kept, text))
    g_hash_table_insert(kept, g_strdup(text), gtk_widget_create_pango_layout(widget, text));
  return g_hash_table_lookup(kept, text);
}

void jw_sound_ink_words(const JwSoundInk *ink, JwRect box, double across, const char *text,
                        GdkRGBA colour) {
  enum { PADDING = 3, SPARE_HEIGHT = 4 };
  if (!jw_rects_meet(box, (JwRect){0, 0, ink->width, ink->height}))
    return;
  PangoLayout *layout = layout_of(ink->widget, text);
  int width = 0, height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  if (width + 2 * PADDING > box.width || height - SPARE_HEIGHT > box.height)
    return;
  double x = box.x + PADDING + (box.width - 2 * PADDING - width) * across;
  gtk_snapshot_save(ink->snapshot);
  gtk_snapshot_translate(
      ink->snapshot,
      &GRAPHENE_POINT_INIT((float)round(x), (float)round(box.y + (box.height - height) / 2)));
  gtk_snapshot_append_layout(ink->snapshot, layout, &colour);
  gtk_snapshot_restore(ink->snapshot);
}
