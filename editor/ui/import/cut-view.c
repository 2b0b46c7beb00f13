#include "editor/ui/import/cut-view.h"

#include "editor/ui/pixels/paint.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/self-drawn.h"

/* In pixels of the widget. */
enum { LEAST_GRID = 4, CHECK = 8 };

struct _JwCutView {
  JwViewport parent;
  JwPicture *picture;
  JwCut cut;
};

G_DEFINE_FINAL_TYPE(JwCutView, jw_cut_view, JW_TYPE_VIEWPORT)

static JwRect jw_cut_view_extent(JwViewport *viewport) {
  const JwPicture *picture = JW_CUT_VIEW(viewport)->picture;
  return (JwRect){0, 0, picture->width, picture->height};
}

static void add_box(cairo_t *cr, JwViewport *viewport, JwRect rect, double shift) {
  JwRect box = jw_rect_on_screen(viewport, rect);
  cairo_rectangle(cr, box.x + shift, box.y + shift, box.width, box.height);
}

/* Those in sight. */
static void add_pieces(JwCutView *self, cairo_t *cr, double shift) {
  JwViewport *viewport = JW_VIEWPORT(self);
  JwCut cut = self->cut;
  JwCutGrid grid = jw_cut_grid(cut, jw_picture_pixels(self->picture));
  JwRect seen = jw_viewport_visible(viewport);
  int across = cut.width + cut.spacing, down = cut.height + cut.spacing;
  if (MIN(across, down) * jw_viewport_view(viewport).zoom < LEAST_GRID) {
    add_box(cr, viewport, (JwRect){cut.margin, cut.margin, grid.columns * across, grid.rows * down},
            shift);
    return;
  }
  int right = (int)MIN(grid.columns, (seen.x + seen.width) / across + 1);
  int bottom = (int)MIN(grid.rows, (seen.y + seen.height) / down + 1);
  for (int row = (int)MAX(0, (seen.y - cut.margin) / down); row < bottom; row++)
    for (int column = (int)MAX(0, (seen.x - cut.margin) / across); column < right; column++)
      add_box(cr, viewport,
              (JwRect){jw_cut_start(cut, cut.width, column), jw_cut_start(cut, cut.height, row),
                       cut.width, cut.height},
              shift);
}

static void jw_cut_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwCutView *self = JW_CUT_VIEW(widget);
  JwViewport *viewport = JW_VIEWPORT(widget);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  JwRect whole = jw_cut_view_extent(viewport);
  jw_paint_checks(cr, jw_rect_on_screen(viewport, whole), CHECK);
  jw_paint_picture(cr, viewport, jw_picture_surface(self->picture), whole);

  add_box(cr, viewport, whole, 0);
  add_pieces(self, cr, 0);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  jw_set_colour(cr, 0, 0.6);
  cairo_fill(cr);

  /* A dark line under a bright one shows on any picture. */
  cairo_set_line_width(cr, 1);
  add_pieces(self, cr, 0.5);
  jw_set_colour(cr, 0, 0.7);
  cairo_stroke(cr);
  add_pieces(self, cr, -0.5);
  jw_set_colour(cr, JW_MARK_COLOUR, 0.9);
  cairo_stroke(cr);
}

void jw_cut_view_show(JwCutView *self, JwCut cut) {
  self->cut = cut;
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void jw_cut_view_list_landmarks(JwViewport *viewport) {
  JwCutView *self = JW_CUT_VIEW(viewport);
  JwCutGrid grid = jw_cut_grid(self->cut, jw_picture_pixels(self->picture));
  g_autofree char *pieces = g_strdup_printf(_("%d across and %d down"), grid.columns, grid.rows);
  jw_viewport_add_landmark(viewport, jw_cut_view_extent(viewport), _("Grid"), pieces);
}

JwCutView *jw_cut_view_new(GdkPixbuf *pixels) {
  JwCutView *self = g_object_new(JW_TYPE_CUT_VIEW, NULL);
  self->picture = jw_picture_from_pixels(pixels);
  jw_viewport_fit(JW_VIEWPORT(self), 0);
  return self;
}

static void jw_cut_view_finalize(GObject *object) {
  jw_picture_unref(JW_CUT_VIEW(object)->picture);
  G_OBJECT_CLASS(jw_cut_view_parent_class)->finalize(object);
}

static void jw_cut_view_class_init(JwCutViewClass *klass) {
  static const double zooms[] = {1 / 16.0, 0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_cut_view_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_cut_view_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 8;
  viewport->extent = jw_cut_view_extent;
  viewport->list_landmarks = jw_cut_view_list_landmarks;
}

static void jw_cut_view_init(JwCutView *self) {
  jw_set_label(self, _("Import Canvas"));
  gtk_widget_add_css_class(GTK_WIDGET(self), "room-canvas");
}
