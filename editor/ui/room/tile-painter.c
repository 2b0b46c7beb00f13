#include "editor/ui/room/tile-painter.h"

#include <math.h>

#include "editor/project/slopes.h"
#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/widgets/look.h"

#define OPAQUE UINT32_C(0xFF000000)

static const double DIMMED = 0.25;

/* Finding a tile's look costs far more than sampling it. */
enum { LOOKS_KEPT = 256 };

/* Where a sample falls along one axis. */
typedef struct {
  int cell, pixel;
} Place;

/* A picture of part of the room, with one sample for every `step` pixels of the game. */
typedef struct {
  JwPoint corner;
  double step;
  int width, height, tile_size;
  Place *across, *down;
  cairo_surface_t *surface;
  guint32 *pixels; /* Premultiplied, and with no gap between rows. */
  GHashTable *tiles;
  const JwProject *project;
  const JwLayer *before; /* Unless NULL, only what differs from it is sampled. */
} Samples;

static Place *places_new(double first, double step, int count, int tile_size) {
  Place *places = g_new(Place, (gsize)count);
  for (int i = 0; i < count; i++) {
    int pixel = (int)(first + i * step);
    places[i] = (Place){pixel / tile_size, pixel % tile_size};
  }
  return places;
}

static Samples samples_new(const JwProject *project, JwRect area, double step) {
  JwPoint corner = {floor(area.x / step) * step, floor(area.y / step) * step};
  int width = (int)ceil((area.x + area.width - corner.x) / step);
  int height = (int)ceil((area.y + area.height - corner.y) / step);
  int size = project->tile_size;
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  return (Samples){corner,
                   step,
                   width,
                   height,
                   size,
                   places_new(corner.x, step, width, size),
                   places_new(corner.y, step, height, size),
                   surface,
                   (guint32 *)(void *)cairo_image_surface_get_data(surface),
                   jw_tiles_by_number(project),
                   project};
}

/* All that is left of them. */
static cairo_surface_t *surface_from(Samples *samples) {
  cairo_surface_mark_dirty(samples->surface);
  g_hash_table_unref(samples->tiles);
  g_free(samples->across);
  g_free(samples->down);
  return samples->surface;
}

/* False if none of the area is in sight. */
static bool begin(Samples *samples, const JwRoomPainter *painter, JwRect area) {
  area = jw_rect_overlap(jw_rect_overlap(area, jw_room_rect(painter->project, painter->room)),
                         jw_viewport_visible(painter->viewport));
  if (area.width <= 0 || area.height <= 0)
    return false;
  *samples =
      samples_new(painter->project, area, fmax(1 / jw_viewport_view(painter->viewport).zoom, 1));
  return true;
}

static void finish(Samples *samples, const JwRoomPainter *painter, double alpha) {
  cairo_t *cr = painter->cr;
  JwRect one =
      jw_viewport_to_widget(painter->viewport, (JwRect){samples->corner.x, samples->corner.y,
                                                        samples->step, samples->step});
  g_autoptr(cairo_surface_t) surface = surface_from(samples);
  cairo_save(cr);
  cairo_translate(cr, one.x, one.y);
  cairo_scale(cr, one.width, one.height);
  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(cr, alpha);
  cairo_restore(cr);
}

static guint32 over(guint32 top, guint32 bottom) {
  guint32 rest = 255 - (top >> 24);
  if (rest == 0 || rest == 255)
    return rest ? bottom : top;
  guint32 blend = top;
  for (int shift = 0; shift < 32; shift += 8)
    blend += (bottom >> shift & 255) * rest / 255 << shift;
  return blend;
}

/* What a cell shows, in a form that is quick to sample. */
typedef struct {
  JwCell cell;
  const guint32 *pixels; /* NULL for a plain colour. */
  int width, height, stride;
  guint32 colour;
  JwSlope slope; /* What is drawn of a plain colour. */
} Look;

static Look look_of(const Samples *samples, JwCell cell) {
  const JwTile *tile = g_hash_table_lookup(samples->tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
  if (!tile)
    return (Look){cell};
  JwLook look = jw_look_of(samples->project, &tile->asset);
  if (!look.picture)
    return (Look){cell, .colour = look.colour | OPAQUE,
                  .slope = jw_slope_of(samples->project, &tile->asset, jw_cell_turn(cell))};
  const guint32 *sheet = (void *)cairo_image_surface_get_data(jw_picture_surface(look.picture));
  return (Look){cell, sheet + (gsize)(look.area.y * look.picture->width + look.area.x),
                (int)look.area.width, (int)look.area.height, look.picture->width};
}

/* A picture is fitted to the cell by the same rule as in the game. */
static inline int fitted(int pixel, int side, int tile_size) {
  return side == tile_size ? pixel : pixel * side / tile_size;
}

static inline guint32 colour_at(const Look *look, int x, int y, int size) {
  if (look->pixels) {
    jw_turn_back(jw_cell_turn(look->cell), size, size, &x, &y);
    return look
        ->pixels[fitted(y, look->height, size) * look->stride + fitted(x, look->width, size)];
  }
  int depth = look->slope.kind == JW_SLOPE_FLOOR ? size - 1 - y : y;
  return !look->slope.kind || depth < jw_slope_pixels(&look->slope, x) ? look->colour : 0;
}

static inline guint32 faded(guint32 colour, guint32 alpha) {
  guint32 blend = 0;
  for (int shift = 0; shift < 32; shift += 8)
    blend |= (colour >> shift & 255) * alpha / 255 << shift;
  return blend;
}

static inline void put(const Samples *samples, guint32 colour, int x, int y) {
  guint32 *sample = &samples->pixels[(gsize)y * (gsize)samples->width + (gsize)x];
  *sample = over(colour, *sample);
}

static void sample_layer(const Samples *samples, const JwLayer *layer, double strength) {
  guint32 alpha = (guint32)lround(255 * strength * jw_layer_opacity(layer));
  Look known[LOOKS_KEPT] = {{0}};
  for (int y = 0; alpha && y < samples->height; y++)
    for (int x = 0; x < samples->width; x++) {
      JwCell cell = jw_layer_get(layer, samples->across[x].cell, samples->down[y].cell);
      if (samples->before) {
        JwCell was = jw_layer_get(samples->before, samples->across[x].cell, samples->down[y].cell);
        if (was == cell)
          continue;
        if (jw_cell_tile(was))
          put(samples, samples->project->background | OPAQUE, x, y);
      }
      if (!jw_cell_tile(cell))
        continue;
      Look *look = &known[(jw_cell_tile(cell) + jw_cell_turn(cell) * (LOOKS_KEPT / JW_TURN_COUNT)) %
                          LOOKS_KEPT];
      if (look->cell != cell)
        *look = look_of(samples, cell);
      guint32 colour =
          colour_at(look, samples->across[x].pixel, samples->down[y].pixel, samples->tile_size);
      put(samples, alpha == 255 ? colour : faded(colour, alpha), x, y);
    }
}

void jw_paint_layers(const JwRoomPainter *painter, const JwLayer *layers, guint count,
                     double alpha) {
  Samples samples;
  if (!begin(&samples, painter, jw_room_rect(painter->project, painter->room)))
    return;
  for (guint i = 0; i < count; i++)
    sample_layer(&samples, &layers[i],
                 painter->lit && painter->lit->part != layers[i].part ? DIMMED : 1);
  finish(&samples, painter, alpha);
}

cairo_surface_t *jw_room_picture_new(const JwProject *project, const JwRoom *room, int most_side) {
  JwRect whole = jw_room_rect(project, room);
  Samples samples =
      samples_new(project, whole, fmax(ceil(fmax(whole.width, whole.height) / most_side), 1));
  JW_EACH (const JwLayer, layer, room->layers)
    sample_layer(&samples, layer, 1);
  return surface_from(&samples);
}

void jw_paint_layer_changes(const JwRoomPainter *painter, const JwLayer *before,
                            const JwLayer *after, JwRect area, double alpha) {
  Samples samples;
  if (!begin(&samples, painter, area))
    return;
  samples.before = before;
  sample_layer(&samples, after, 1);
  finish(&samples, painter, alpha);
}

void jw_paint_solid_cells(const JwRoomPainter *painter) {
  Samples samples;
  if (!begin(&samples, painter, jw_room_rect(painter->project, painter->room)))
    return;
  for (int y = 0; y < samples.height; y++)
    for (int x = 0; x < samples.width; x++)
      if (jw_room_faces(painter->room, samples.across[x].cell, samples.down[y].cell, samples.tiles))
        put(&samples, JW_FACE_COLOUR | OPAQUE, x, y);
  finish(&samples, painter, 0.6);
}
