#include "editor/ui/pixels/paint.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/pixels/timeline.h"
#include "editor/ui/widgets/bar-button.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/reel.h"

enum { HEIGHT = 96, USUAL_RATE = 8 };

typedef struct {
  JwDeskPart part;
  GtkWidget *area, *play;
  GArray *frames; /* The widget keeps it. */
  JwReel reel;
  gint64 step;
  bool is_paused;
  guint tick;
} Preview;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  Preview *self = data;
  const JwDesk *desk = self->part.desk;
  const JwBitmap *drawn = desk->sketch->now;
  JwRect box = jw_fitted_box(drawn->width, drawn->height, (JwRect){4, 4, width - 8, height - 8});
  JwArea own = jw_sheet_frame(desk->sheet, desk->frame);
  JwArea shown = self->tick ? jw_reel_area(&self->reel, self->step) : own;
  jw_set_colour(cr, jw_workspace_project(desk->workspace)->background, 1);
  cairo_paint(cr);
  if (shown.x == own.x && shown.y == own.y)
    jw_paint_bitmap(cr, drawn, box);
  else
    jw_paint_look(cr, &(JwLook){desk->picture, jw_area_rect(shown)}, box, 1);
}

static gboolean on_tick(GtkWidget *area, GdkFrameClock *clock, gpointer data) {
  Preview *self = data;
  gint64 step = jw_reel_preview_step(&self->reel, gdk_frame_clock_get_frame_time(clock));
  if (step != self->step)
    gtk_widget_queue_draw(area);
  self->step = step;
  return G_SOURCE_CONTINUE;
}

static void refresh(gpointer part) {
  Preview *self = part;
  JwDesk *desk = self->part.desk;
  const JwAsset *asset = jw_desk_asset(desk);
  bool has_frames = asset && desk->sheet.count > 1 && jw_picture_pixels(asset->picture);
  if (has_frames) {
    const JwPart *animation = jw_open_animation(desk->workspace, asset);
    g_array_set_size(self->frames, 0);
    self->reel = animation ? jw_reel_from(asset, animation, self->frames)
                           : (JwReel){desk->sheet, .rate = USUAL_RATE * JW_ONE, .loops = true};
  }
  bool plays = has_frames && !self->is_paused && gtk_widget_get_mapped(self->area);
  if (plays && !self->tick) {
    self->tick = gtk_widget_add_tick_callback(self->area, on_tick, self, NULL);
  } else if (!plays && self->tick) {
    gtk_widget_remove_tick_callback(self->area, self->tick);
    self->tick = 0;
  }
  gtk_widget_set_visible(self->play, has_frames);
  gtk_button_set_icon_name(GTK_BUTTON(self->play), self->is_paused
                                                       ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  gtk_widget_queue_draw(self->area);
}

static void on_play_clicked(Preview *self) {
  self->is_paused = !self->is_paused;
  refresh(self);
}

static void on_shown_or_hidden(GtkWidget *box) {
  refresh(jw_desk_part_of(box));
}

GtkWidget *jw_pixel_preview_new(JwDesk *desk) {
  GtkWidget *overlay = gtk_overlay_new();
  Preview *self = jw_desk_part_new(desk, overlay, sizeof *self, refresh);
  self->frames = jw_array_new(sizeof(JwNumber), NULL);
  g_object_set_data_full(G_OBJECT(overlay), "frames", self->frames, (GDestroyNotify)g_array_unref);
  self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "tooltip-text",
                            _("How It Looks on the Game’s Background"), NULL);
  jw_set_label(self->area, _("Playing Preview"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  gtk_overlay_set_child(GTK_OVERLAY(overlay), self->area);
  self->play = jw_bar_button_new(GTK_TYPE_BUTTON, "media-playback-pause-symbolic",
                                 _("Play or Pause"), NULL, GDK_KEY_Return, 0);
  g_object_set(self->play, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "has-frame", TRUE,
               NULL);
  gtk_widget_add_css_class(self->play, "osd");
  g_signal_connect_swapped(self->play, "clicked", G_CALLBACK(on_play_clicked), self);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->play);
  JW_CONNECT(self->area, "map", on_shown_or_hidden, overlay);
  JW_CONNECT(self->area, "unmap", on_shown_or_hidden, overlay);
  JW_CONNECT(desk, "drawn", gtk_widget_queue_draw, self->area);
  return overlay;
}
