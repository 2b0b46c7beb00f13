#include "editor/ui/preview/screen.h"

#include <math.h>

#include "editor/graphics/surface.h"
#include "editor/ui/preview/what-if/paths.h"
#include "editor/ui/room/faces-overlay.h"
#include "runtime/core/input/input.h"
#include "runtime/core/objects.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/picture/view.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/screens/screens.h"

enum { HITBOX_COLOUR = 0x00C2FF, SELECTED_COLOUR = 0xFFFFFF, OUTLINE_COLOUR = 0x000000 };
enum { MARK_GAP = 3, MARK_LENGTH = 6, CLICK_SLACK = 4 };

#define JW_TYPE_SCREEN (jw_screen_get_type())
G_DECLARE_FINAL_TYPE(JwScreen, jw_screen, JW, SCREEN, GtkWidget)

struct _JwScreen {
  GtkWidget parent;
  JwPlayback *playback;
  bool shows_hitboxes, shows_faces;
};

G_DEFINE_FINAL_TYPE(JwScreen, jw_screen, GTK_TYPE_WIDGET)

enum { HITBOXES = 1, FACES };

typedef struct {
  JwRect picture; /* In the widget. */
  double scale;
  JwNumber room_x, room_y; /* The place in the room that is at the picture's top left. */
} Fit;

/* Only a game larger than the widget is scaled by a fraction, which is better than cutting it. */
static Fit fit_of(JwScreen *self, const JwGame *game) {
  const JwPack *pack = game->pack;
  GtkWidget *widget = GTK_WIDGET(self);
  double width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  double density = gtk_widget_get_scale_factor(widget);
  double scale = MIN(width / pack->width, height / pack->height);
  if (scale * density >= 1)
    scale = floor(scale * density) / density;
  Fit fit = {{floor((width - pack->width * scale) / 2), floor((height - pack->height * scale) / 2),
              pack->width * scale, pack->height * scale},
             scale};
  jw_view_screen_to_room(game, &fit.room_x, &fit.room_y);
  return fit;
}

static JwRect to_widget(Fit fit, JwBox box) {
  double scale = fit.scale / JW_ONE;
  return (JwRect){fit.picture.x + round((box.x - fit.room_x) * scale),
                  fit.picture.y + round((box.y - fit.room_y) * scale), round(box.width * scale),
                  round(box.height * scale)};
}

static JwBox box_of(JwArea area) {
  return (JwBox){jw_number_from_whole(area.x), jw_number_from_whole(area.y),
                 jw_number_from_whole(area.width), jw_number_from_whole(area.height)};
}

/* All that belongs to the object: its hitbox, and what it shows. */
static JwRect extent_of(Fit fit, const JwGame *game, const JwObject *object) {
  return jw_rect_union(to_widget(fit, jw_object_hitbox(object)),
                       to_widget(fit, box_of(jw_looks_figure(game, object).area)));
}

static bool is_here(const JwGame *game, const JwObject *object) {
  return object->location == game->state.location;
}

static void paint_game(cairo_t *cr, Fit fit, const JwGame *game) {
  const JwPack *pack = game->pack;
  /* A new one each time, as GTK may still be drawing the last. */
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)pack->width, (int)pack->height);
  void *pixels = cairo_image_surface_get_data(image);
  if (!pixels)
    return;
  jw_render_game(game, &(JwSurface){pack->width, pack->height, pixels});
  cairo_surface_mark_dirty(image);
  cairo_save(cr);
  cairo_translate(cr, fit.picture.x, fit.picture.y);
  cairo_scale(cr, fit.scale, fit.scale);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr),
                           fit.scale < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void paint_faces(cairo_t *cr, Fit fit, const JwGame *game) {
  const JwGrid *grid = &jw_game_room(game)->grid;
  int64_t size = grid->tile_size;
  JwArea view = jw_view(game);
  int64_t columns = jw_least(grid->columns, jw_ceiling_divide(view.x + view.width, size));
  int64_t rows = jw_least(grid->rows, jw_ceiling_divide(view.y + view.height, size));
  JwNumber side = size * JW_ONE;
  for (int64_t row = jw_greatest(view.y / size, 0); row < rows; row++)
    for (int64_t column = jw_greatest(view.x / size, 0); column < columns; column++) {
      JwSquare square = {game->state.location, column, row};
      unsigned faces = jw_cells_faces(game, square);
      if (faces)
        jw_paint_faces(cr, to_widget(fit, (JwBox){column * side, row * side, side, side}),
                       jw_cells_slope(game, square), faces, false);
    }
  JW_EACH_OBJECT (object, game)
    if (is_here(game, object) && jw_object_is_active(object))
      jw_paint_solid_object(cr, to_widget(fit, jw_object_hitbox(object)), object->body.solid);
}

static void paint_hitboxes(cairo_t *cr, Fit fit, const JwGame *game) {
  cairo_set_line_width(cr, 2);
  JW_EACH_OBJECT (object, game) {
    JwRect box = to_widget(fit, jw_object_hitbox(object));
    if (!is_here(game, object) || !jw_rects_meet(box, fit.picture))
      continue;
    box = jw_rect_grown(box, -1);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    jw_set_colour(cr, HITBOX_COLOUR, 0.2);
    cairo_fill_preserve(cr);
    jw_set_colour(cr, HITBOX_COLOUR, 1);
    cairo_stroke(cr);
  }
}

/* Four corners, light on dark so that they show on any game. */
static void paint_selection(cairo_t *cr, JwRect box) {
  box = jw_rect_grown(box, MARK_GAP);
  for (int corner = 0; corner < 4; corner++) {
    bool right = corner & 1, bottom = corner & 2;
    double x = box.x + (right ? box.width : 0), y = box.y + (bottom ? box.height : 0);
    cairo_move_to(cr, x + (right ? -MARK_LENGTH : MARK_LENGTH), y);
    cairo_line_to(cr, x, y);
    cairo_line_to(cr, x, y + (bottom ? -MARK_LENGTH : MARK_LENGTH));
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width(cr, 4);
  jw_set_colour(cr, OUTLINE_COLOUR, 0.6);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, 2);
  jw_set_colour(cr, SELECTED_COLOUR, 1);
  cairo_stroke(cr);
}

/* While a game that is played with the mouse runs, clicks are its own. */
static bool clicks_select(JwScreen *self) {
  return jw_playback_is_paused(self->playback) ||
         !jw_input_aims_with_mouse(jw_playback_game(self->playback));
}

static void jw_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwScreen *self = JW_SCREEN(widget);
  const JwGame *game = jw_playback_game(self->playback);
  if (!game)
    return;
  Fit fit = fit_of(self, game);
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
      snapshot,
      &GRAPHENE_RECT_INIT(fit.picture.x, fit.picture.y, fit.picture.width, fit.picture.height));
  paint_game(cr, fit, game);
  if (!jw_screens_show_world(game))
    return;
  JwRect window = to_widget(fit, box_of(jw_view(game)));
  cairo_rectangle(cr, window.x, window.y, window.width, window.height);
  cairo_clip(cr);
  if (self->shows_hitboxes)
    paint_hitboxes(cr, fit, game);
  if (self->shows_faces)
    paint_faces(cr, fit, game);
  JwRect origin = to_widget(fit, (JwBox){0});
  const GArray *locations = jw_playback_project(self->playback)->locations;
  JwPathCanvas canvas = {cr,
                         {{origin.x, origin.y}, fit.scale},
                         g_array_index(locations, JwLocation, game->state.location).id};
  g_signal_emit_by_name(self, "painted", &canvas);
  /* A lone object needs no marking out, and play looks as it will for the player. */
  const JwObject *selected = jw_playback_selected(self->playback);
  if (selected && is_here(game, selected) && game->state.pools[JW_POOL_TURNS].count > 1 &&
      (jw_playback_is_paused(self->playback) || self->shows_hitboxes ||
       (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT && clicks_select(self)))) {
    JwRect extent = extent_of(fit, game, selected);
    if (jw_rects_meet(extent, fit.picture))
      paint_selection(cr, extent);
  }
}

/* The one drawn on top, or NULL. */
static const JwObject *object_at(Fit fit, const JwGame *game, JwPoint point, double slack) {
  const JwObject *top = NULL;
  JW_EACH_OBJECT (object, game)
    if (is_here(game, object) && (!top || object->look.draw_order >= top->look.draw_order) &&
        jw_rect_has(jw_rect_grown(extent_of(fit, game, object), slack), point))
      top = object;
  return top;
}

static void on_pressed(JwScreen *self, int count, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  const JwGame *game = jw_playback_game(self->playback);
  if (!game || !clicks_select(self) || !jw_screens_show_world(game))
    return;
  Fit fit = fit_of(self, game);
  JwPoint point = {x, y};
  const JwObject *object = object_at(fit, game, point, 0);
  if (!object)
    object = object_at(fit, game, point, CLICK_SLACK);
  if (object && jw_rect_has(fit.picture, point))
    jw_playback_select(self->playback, object->self);
}

JwPoint jw_screen_pixel_at(GtkWidget *screen, JwPoint point) {
  Fit fit = fit_of(JW_SCREEN(screen), jw_playback_game(JW_SCREEN(screen)->playback));
  return (JwPoint){(point.x - fit.picture.x) / fit.scale, (point.y - fit.picture.y) / fit.scale};
}

GtkWidget *jw_screen_new(JwPlayback *playback) {
  JwScreen *self = g_object_new(JW_TYPE_SCREEN, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                                "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->playback = g_object_ref(playback);
  JW_CONNECT(playback, "advanced", gtk_widget_queue_draw, self);
  JW_CONNECT(playback, "changed", gtk_widget_queue_draw, self);
  return GTK_WIDGET(self);
}

static bool *overlay_of(GObject *object, guint property) {
  JwScreen *self = JW_SCREEN(object);
  return property == HITBOXES ? &self->shows_hitboxes : &self->shows_faces;
}

static void jw_screen_set_property(GObject *object, guint property, const GValue *value,
                                   GParamSpec *spec) {
  *overlay_of(object, property) = g_value_get_boolean(value);
  gtk_widget_queue_draw(GTK_WIDGET(object));
}

static void jw_screen_finalize(GObject *object) {
  g_object_unref(JW_SCREEN(object)->playback);
  G_OBJECT_CLASS(jw_screen_parent_class)->finalize(object);
}

static void jw_screen_class_init(JwScreenClass *klass) {
  GObjectClass *object = G_OBJECT_CLASS(klass);
  object->set_property = jw_screen_set_property;
  object->finalize = jw_screen_finalize;
  g_object_class_install_property(
      object, HITBOXES, g_param_spec_boolean("hitboxes", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  g_object_class_install_property(
      object, FACES, g_param_spec_boolean("faces", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  g_signal_new("painted", JW_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  GTK_WIDGET_CLASS(klass)->snapshot = jw_screen_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "game-screen");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void jw_screen_init(JwScreen *self) {
  jw_set_label(self, _("Game Screen"));
  GtkGesture *click = gtk_gesture_click_new();
  JW_CONNECT(click, "pressed", on_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
