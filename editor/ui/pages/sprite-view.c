#include "editor/project/tree.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/pixels/paint.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/reel.h"
#include "editor/ui/widgets/self-drawn.h"

/* In pixels of the widget. */
enum { LEAST_GRID = 6, LEAST_NUMBERED = 36, CHECK = 8 };

#define JW_TYPE_SHEET_VIEW (jw_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(JwSheetView, jw_sheet_view, JW, SHEET_VIEW, JwViewport)

struct _JwSheetView {
  JwViewport parent;
  JwWorkspace *workspace;
  int sprite;
  JwRect fitted;
  GtkWidget *empty, *zoom_buttons;
};

G_DEFINE_FINAL_TYPE(JwSheetView, jw_sheet_view, JW_TYPE_VIEWPORT)

/* NULL unless it has a picture to show. */
static const JwAsset *sprite_of(JwSheetView *self) {
  const JwAsset *sprite = jw_project_asset(jw_workspace_project(self->workspace), self->sprite);
  return sprite && jw_picture_pixels(sprite->picture) ? sprite : NULL;
}

/* The one that is open in the inspector, or NULL. */
static const JwPart *animation_of(JwSheetView *self) {
  JwPartSite site =
      jw_project_locate(jw_workspace_project(self->workspace), jw_workspace_part(self->workspace));
  if (!site.part || !site.asset || site.asset->id != self->sprite)
    return NULL;
  if (site.part->form->kind == JW_PART_ANIMATION)
    return site.part;
  return site.part->form->kind == JW_PART_CUE ? site.parent : NULL;
}

static JwRect jw_sheet_view_extent(JwViewport *viewport) {
  const JwAsset *sprite = sprite_of(JW_SHEET_VIEW(viewport));
  return sprite ? (JwRect){0, 0, sprite->picture->width, sprite->picture->height}
                : (JwRect){0, 0, 1, 1};
}

static void jw_sheet_view_list_landmarks(JwViewport *viewport) {
  const JwAsset *sprite = sprite_of(JW_SHEET_VIEW(viewport));
  if (!sprite)
    return;
  JwSheet sheet = jw_reel_from(sprite, NULL, NULL).sheet;
  g_autofree char *size = g_strdup_printf(_("%d frames of %d × %d"), (int)sheet.count,
                                          (int)sheet.width, (int)sheet.height);
  jw_viewport_add_landmark(viewport, jw_sheet_view_extent(viewport), _("Sheet"), size);
}

static void paint_frame(JwViewport *viewport, cairo_t *cr, JwSheet sheet, gint64 frame) {
  JwRect box = jw_rect_on_screen(viewport, jw_area_rect(jw_sheet_frame(sheet, frame)));
  cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, box.width, box.height);
  jw_set_colour(cr, 0, 0.55);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  if (MIN(box.width, box.height) < LEAST_NUMBERED)
    return;
  g_autofree char *number = g_strdup_printf("%d", (int)frame);
  jw_paint_tag(cr, viewport, (JwPoint){box.x + 2, box.y + 2}, box.width, number);
}

static void paint_grid(JwViewport *viewport, cairo_t *cr, JwSheet sheet) {
  JwRect seen = jw_rect_overlap(jw_viewport_visible(viewport), jw_sheet_view_extent(viewport));
  if ((double)MIN(sheet.width, sheet.height) * jw_viewport_view(viewport).zoom < LEAST_GRID)
    return;
  gint64 right = (gint64)(seen.x + seen.width) / sheet.width;
  gint64 bottom = (gint64)(seen.y + seen.height) / sheet.height;
  for (gint64 row = (gint64)seen.y / sheet.height; row <= bottom; row++)
    for (gint64 column = (gint64)seen.x / sheet.width; column <= right; column++)
      if (column < sheet.columns && row * sheet.columns + column < sheet.count)
        paint_frame(viewport, cr, sheet, row * sheet.columns + column + 1);
}

static void jw_sheet_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwSheetView *self = JW_SHEET_VIEW(widget);
  JwViewport *viewport = JW_VIEWPORT(widget);
  const JwAsset *sprite = sprite_of(self);
  if (!sprite)
    return;
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  g_autoptr(GArray) frames = jw_array_new(sizeof(JwNumber), NULL);
  JwReel reel = jw_reel_from(sprite, animation_of(self), frames);
  JwRect whole = jw_sheet_view_extent(viewport), box = jw_rect_on_screen(viewport, whole);
  jw_paint_checks(cr, box, CHECK);
  jw_paint_picture(cr, viewport, jw_picture_surface(sprite->picture), whole);
  paint_grid(viewport, cr, reel.sheet);
  for (guint step = 0; step < frames->len; step++)
    jw_paint_outline(cr, viewport, jw_area_rect(jw_reel_area(&reel, step)), JW_SELECTION_COLOUR);
  g_autofree char *caption =
      g_strdup_printf(ngettext("%d × %d, %d frame", "%d × %d, %d frames", (gulong)reel.sheet.count),
                      sprite->picture->width, sprite->picture->height, (int)reel.sheet.count);
  jw_paint_caption(cr, viewport, (JwPoint){box.x, box.y - 2}, caption);
}

/* 0 for none. */
static gint64 frame_at(JwSheetView *self, JwPoint point) {
  if (!sprite_of(self) || !jw_rect_has(jw_sheet_view_extent(JW_VIEWPORT(self)), point))
    return 0;
  JwSheet sheet = jw_reel_from(sprite_of(self), NULL, NULL).sheet;
  gint64 column = (gint64)point.x / sheet.width;
  gint64 frame = (gint64)point.y / sheet.height * sheet.columns + column + 1;
  return column < sheet.columns && frame <= sheet.count ? frame : 0;
}

static void on_click(JwSheetView *self, int count, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* This applies a half-typed entry first. */
  gint64 frame = frame_at(self, jw_viewport_to_plane(JW_VIEWPORT(self), x, y));
  const JwPart *animation = animation_of(self);
  if (frame && !animation)
    jw_toast(self, _("Open an animation on the right, or add one, and then click its frames."));
  if (!frame || !animation)
    return;
  g_autofree char *before = jw_part_text(animation, "frames");
  g_autofree char *text = g_strdup_printf("%s %d", before, (int)frame);
  JwPart *part = jw_project_edit_part(jw_workspace_edit(self->workspace), animation->id);
  jw_toast_refusal(self, jw_workspace_commit_unless(self->workspace, _("Add Frame"),
                                                    jw_part_set(part, "frames", text)));
}

static void show_hint(JwSheetView *self) {
  jw_workspace_hint(self->workspace, _("Click a frame to add it to the animation that is open."));
}

static void refresh(JwSheetView *self) {
  JwRect extent = jw_sheet_view_extent(JW_VIEWPORT(self));
  if (extent.width != self->fitted.width || extent.height != self->fitted.height)
    jw_viewport_fit(JW_VIEWPORT(self), 0);
  self->fitted = extent;
  gtk_widget_set_visible(self->empty, !sprite_of(self));
  gtk_widget_set_visible(self->zoom_buttons, sprite_of(self) != NULL);
  jw_viewport_refresh(JW_VIEWPORT(self));
}

GtkWidget *jw_sprite_view_new(JwWorkspace *workspace, int sprite) {
  JwSheetView *self = g_object_new(JW_TYPE_SHEET_VIEW, NULL);
  self->workspace = workspace;
  self->sprite = sprite;
  self->empty = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", jw_asset_icon(JW_ASSET_SPRITE),
                             "title", _("No Picture Yet"), "description",
                             _("Choose a PNG on the right, with its frames side by side or in "
                               "rows. Then say how large one frame is."),
                             NULL);
  self->zoom_buttons = jw_viewport_zoom_buttons_new(JW_VIEWPORT(self));
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self, "vexpand", TRUE, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->zoom_buttons);
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  jw_append(box, jw_sprite_previews_new(workspace, sprite));
  jw_append(box, overlay);
  return box;
}

static void jw_sheet_view_class_init(JwSheetViewClass *klass) {
  static const double zooms[] = {1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  GTK_WIDGET_CLASS(klass)->snapshot = jw_sheet_view_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 8;
  viewport->fits_clear_of_buttons = true;
  viewport->extent = jw_sheet_view_extent;
  viewport->list_landmarks = jw_sheet_view_list_landmarks;
}

static void jw_sheet_view_init(JwSheetView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  jw_set_label(self, _("Sprite Canvas"));
  gtk_widget_add_css_class(widget, "room-canvas");
  GtkGesture *click = gtk_gesture_click_new();
  JW_CONNECT(click, "released", on_click, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  GtkEventController *motion = gtk_event_controller_motion_new();
  JW_CONNECT(motion, "enter", show_hint, self);
  gtk_widget_add_controller(widget, motion);
}
