#include "editor/ui/room/painter.h"

#include <math.h>

#include "editor/project/slopes.h"
#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/widgets/look.h"

/* In pixels of the widget. */
enum { PAST_THE_EDGE = 16, LEAST_DETAILED_CELL = 8, LEAST_DETAILED_OBJECT = 4, CAPTION_GAP = 3 };

JwRect jw_rect_on_screen(JwViewport *viewport, JwRect rect) {
  JwRect box = jw_viewport_to_widget(viewport, rect);
  double right = gtk_widget_get_width(GTK_WIDGET(viewport)) + PAST_THE_EDGE;
  double bottom = gtk_widget_get_height(GTK_WIDGET(viewport)) + PAST_THE_EDGE;
  return jw_rect_between((JwPoint){CLAMP(round(box.x), -PAST_THE_EDGE, right),
                                   CLAMP(round(box.y), -PAST_THE_EDGE, bottom)},
                         (JwPoint){CLAMP(round(box.x + box.width), -PAST_THE_EDGE, right),
                                   CLAMP(round(box.y + box.height), -PAST_THE_EDGE, bottom)});
}

static void add_rectangle(cairo_t *cr, JwRect rect) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

void jw_paint_veil(cairo_t *cr, JwViewport *viewport, JwRect rect, guint32 rgb, double alpha) {
  JwRect box = jw_rect_on_screen(viewport, rect);
  jw_set_colour(cr, rgb, alpha);
  cairo_rectangle(cr, box.x, box.y, fmax(box.width, 1), fmax(box.height, 1));
  cairo_fill(cr);
}

void jw_paint_outline(cairo_t *cr, JwViewport *viewport, JwRect rect, guint32 rgb) {
  add_rectangle(cr, jw_rect_grown(jw_rect_on_screen(viewport, rect), 1));
  jw_set_colour(cr, 0, 0.45);
  cairo_set_line_width(cr, 4);
  cairo_stroke_preserve(cr);
  jw_set_colour(cr, rgb, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

void jw_paint_caption(cairo_t *cr, JwViewport *viewport, JwPoint corner, const char *text) {
  GtkWidget *widget = GTK_WIDGET(viewport);
  g_autoptr(PangoLayout) caption = gtk_widget_create_pango_layout(widget, text);
  int height = 0;
  pango_layout_get_pixel_size(caption, NULL, &height);
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
  gdk_cairo_set_source_rgba(cr, &ink);
  cairo_move_to(cr, corner.x, corner.y - height - CAPTION_GAP);
  pango_cairo_show_layout(cr, caption);
  cairo_new_path(cr);
}

void jw_paint_tag(cairo_t *cr, JwViewport *viewport, JwPoint corner, double most_width,
                  const char *text) {
  enum { PADDING = 4 };
  g_autoptr(PangoLayout) words = gtk_widget_create_pango_layout(GTK_WIDGET(viewport), text);
  pango_layout_set_ellipsize(words, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(words, (int)CLAMP(most_width - 2 * PADDING, 1, 1000) * PANGO_SCALE);
  int width = 0, height = 0;
  pango_layout_get_pixel_size(words, &width, &height);
  jw_rounded_rectangle(cr, corner.x, corner.y, width + 2 * PADDING, height + 2, PADDING);
  jw_set_colour(cr, 0, 0.7);
  cairo_fill(cr);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_move_to(cr, corner.x + PADDING, corner.y + 1);
  pango_cairo_show_layout(cr, words);
  cairo_new_path(cr);
}

typedef struct {
  int left, top, right, bottom; /* The last two are just past the end. */
} CellRange;

static CellRange cells_in_sight(const JwRoomPainter *painter) {
  JwRect part = jw_rect_overlap(jw_room_rect(painter->project, painter->room),
                                jw_viewport_visible(painter->viewport));
  double size = painter->project->tile_size;
  if (part.width <= 0 || part.height <= 0)
    return (CellRange){0};
  return (CellRange){(int)(part.x / size), (int)(part.y / size),
                     (int)ceil((part.x + part.width) / size),
                     (int)ceil((part.y + part.height) / size)};
}

static JwRect cell_on_screen(const JwRoomPainter *painter, int column, int row) {
  JwRect box =
      jw_viewport_to_widget(painter->viewport, jw_cell_rect(painter->project, column, row));
  return jw_rect_between((JwPoint){round(box.x), round(box.y)},
                         (JwPoint){round(box.x + box.width), round(box.y + box.height)});
}

static bool is_light(JwColour colour) {
  return (colour >> 16 & 255) * 3 + (colour >> 8 & 255) * 6 + (colour & 255) > 1280;
}

void jw_paint_grid(const JwRoomPainter *painter) {
  CellRange cells = cells_in_sight(painter);
  JwRect room = jw_rect_on_screen(painter->viewport, jw_room_rect(painter->project, painter->room));
  for (int column = MAX(cells.left, 1); column < cells.right; column++)
    cairo_rectangle(painter->cr, cell_on_screen(painter, column, 0).x, room.y, 1, room.height);
  for (int row = MAX(cells.top, 1); row < cells.bottom; row++)
    cairo_rectangle(painter->cr, room.x, cell_on_screen(painter, 0, row).y, room.width, 1);
  jw_set_colour(painter->cr, is_light(painter->project->background) ? 0 : 0xFFFFFF, 0.09);
  cairo_fill(painter->cr);
}

static void paint_faces(const JwRoomPainter *painter) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(painter->project);
  CellRange cells = cells_in_sight(painter);
  for (int row = cells.top; row < cells.bottom; row++)
    for (int column = cells.left; column < cells.right; column++) {
      bool own = false;
      JW_EACH (const JwLayer, layer, painter->room->layers)
        own |= layer->solid && jw_cell_has_own_faces(jw_layer_get(layer, column, row));
      JwSlope shape = jw_room_shape(painter->project, painter->room, column, row, tiles);
      jw_paint_faces(painter->cr, cell_on_screen(painter, column, row), &shape,
                     jw_room_faces(painter->room, column, row, tiles), own);
    }
}

void jw_paint_object(const JwRoomPainter *painter, const JwPlacedObject *object, double alpha) {
  JwRect rect = jw_object_rect(painter->project, object);
  if (!jw_rects_meet(rect, jw_viewport_visible(painter->viewport)))
    return;
  JwLook look = jw_look_of(painter->project, jw_project_asset(painter->project, object->type));
  look.is_mirrored = jw_placed_is_mirrored(object);
  JwRect box = jw_viewport_to_widget(painter->viewport, rect);
  if (look.picture && fmax(box.width, box.height) >= LEAST_DETAILED_OBJECT)
    jw_paint_look(painter->cr, &look, box, alpha);
  else
    jw_paint_veil(painter->cr, painter->viewport, rect, look.colour, alpha);
}

typedef struct {
  gint64 order;
  const JwPlacedObject *object;
} Drawn;

static int by_order(gconstpointer a, gconstpointer b) {
  return (int)(((const Drawn *)a)->order - ((const Drawn *)b)->order);
}

static void paint_objects(const JwRoomPainter *painter) {
  JwRect visible = jw_viewport_visible(painter->viewport);
  g_autoptr(GArray) in_sight = jw_array_new(sizeof(Drawn), NULL);
  JW_EACH (const JwPlacedObject, object, painter->room->objects)
    if (jw_rects_meet(jw_object_rect(painter->project, object), visible)) {
      Drawn drawn = {
          jw_part_word(jw_project_asset(painter->project, object->type)->part, "draw-order"),
          object};
      g_array_append_val(in_sight, drawn);
    }
  g_array_sort(in_sight, by_order);
  JW_EACH (const Drawn, drawn, in_sight)
    jw_paint_object(painter, drawn->object, 1);
}

static void paint_hitboxes(const JwRoomPainter *painter) {
  JwRect visible = jw_viewport_visible(painter->viewport);
  JW_EACH (const JwPlacedObject, object, painter->room->objects) {
    JwRect hitbox = jw_box_rect(jw_placed_hitbox(painter->project, object));
    if (!jw_rects_meet(hitbox, visible))
      continue;
    jw_paint_outline(painter->cr, painter->viewport, hitbox, JW_HITBOX_COLOUR);
    jw_paint_solid_object(
        painter->cr, jw_rect_on_screen(painter->viewport, hitbox),
        jw_part_word(jw_project_asset(painter->project, object->type)->part, "solid"));
  }
}

static void paint_screen(const JwRoomPainter *painter) {
  cairo_t *cr = painter->cr;
  const JwProject *project = painter->project;
  JwRect box =
      jw_rect_on_screen(painter->viewport, (JwRect){0, 0, project->width, project->height});
  cairo_save(cr);
  cairo_set_line_width(cr, 1);
  add_rectangle(cr, jw_rect_grown(box, 0.5));
  jw_set_colour(cr, 0, 0.8);
  cairo_stroke_preserve(cr);
  cairo_set_dash(cr, (double[]){5}, 1, 0);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
  g_autofree char *text =
      g_strdup_printf(_("Game screen, %d × %d"), project->width, project->height);
  if (box.x > -PAST_THE_EDGE)
    jw_paint_caption(cr, painter->viewport, (JwPoint){box.x, box.y}, text);
}

/* Those that are drawn over the objects, or else the others. */
static void paint_layers(const JwRoomPainter *painter, bool in_front) {
  JwLayer layers[JW_MAX_LAYERS];
  guint count = 0;
  JW_EACH (const JwLayer, layer, painter->room->layers)
    if ((bool)jw_part_word(layer->part, "front") == in_front && count < JW_MAX_LAYERS)
      layers[count++] = *layer;
  if (count)
    jw_paint_layers(painter, layers, count, 1);
}

void jw_paint_picture(cairo_t *cr, JwViewport *viewport, cairo_surface_t *picture, JwRect rect) {
  JwRect box = jw_viewport_to_widget(viewport, rect);
  cairo_save(cr);
  add_rectangle(cr, jw_rect_on_screen(viewport, rect));
  cairo_clip(cr);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, box.width / cairo_image_surface_get_width(picture),
              box.height / cairo_image_surface_get_height(picture));
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_paint(cr);
  cairo_restore(cr);
}

void jw_paint_room(const JwRoomPainter *painter, bool overlay, cairo_surface_t *display) {
  const JwProject *project = painter->project;
  const JwRoom *room = painter->room;
  JwRect whole = jw_room_rect(project, room);
  bool is_detailed =
      project->tile_size * jw_viewport_view(painter->viewport).zoom >= LEAST_DETAILED_CELL;
  jw_set_colour(painter->cr, 0x808080, 0.5);
  add_rectangle(painter->cr, jw_rect_grown(jw_rect_on_screen(painter->viewport, whole), 1));
  cairo_fill(painter->cr);
  jw_paint_veil(painter->cr, painter->viewport, whole, project->background, 1);
  paint_layers(painter, false);
  if (display)
    jw_paint_picture(painter->cr, painter->viewport, display,
                     (JwRect){0, 0, project->width, project->height});
  if (is_detailed)
    jw_paint_grid(painter);
  paint_objects(painter);
  if (!display)
    paint_layers(painter, true);
  if (overlay)
    (is_detailed ? paint_faces : jw_paint_solid_cells)(painter);
  if (overlay && is_detailed)
    paint_hitboxes(painter);
  if (room->asset.kind != JW_ASSET_BRUSH)
    paint_screen(painter);
}
