#include "editor/import/tiled/design.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/import/cut.h"
#include "editor/project/check.h"

static const double UNTINTED[] = {1, 1, 1, 1};

static void free_design(gpointer data) {
  JwDesign *design = data;
  g_object_unref(design->picture);
  g_ptr_array_unref(design->frames);
  g_free(design);
}

JwDesigns jw_designs_new(int size, JwImportReport *report) {
  return (JwDesigns){size, report, g_ptr_array_new_with_free_func(free_design),
                     g_hash_table_new(NULL, NULL),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void jw_designs_clear(JwDesigns *designs) {
  g_ptr_array_unref(designs->all);
  g_hash_table_unref(designs->wholes);
  g_hash_table_unref(designs->pieces);
  g_free(designs->first_inexact);
}

static bool is_spent(const JwDesigns *designs) {
  return designs->all->len > JW_MAX_TILES || designs->pixels_drawn > JW_MAX_GAME_PIXELS;
}

char *jw_designs_refusal(const JwDesigns *designs) {
  if (!is_spent(designs))
    return NULL;
  return g_strdup_printf(
      _("The map needs more than a game's %d tiles or %d pixels. In Tiled, "
        "remove tile sets that it does not use, or keep its layers on the grid."),
      JW_MAX_TILES, JW_MAX_GAME_PIXELS);
}

bool jw_designs_fit(const JwDesigns *designs, const JwTmxTile *tile) {
  return gdk_pixbuf_get_width(tile->pixels) == designs->size &&
         gdk_pixbuf_get_height(tile->pixels) == designs->size;
}

JwCorner jw_tmx_stamp_size(const JwTmxStamp *stamp) {
  int width = gdk_pixbuf_get_width(stamp->tile->pixels);
  int height = gdk_pixbuf_get_height(stamp->tile->pixels);
  return stamp->turn & JW_TURN_DIAGONAL ? (JwCorner){height, width} : (JwCorner){width, height};
}

char *jw_tmx_tile_name(const JwTmxTile *tile) {
  return tile->name ? g_strdup(tile->name)
                    : g_strdup_printf("%s %d", tile->set->name, tile->id + 1);
}

/* Tiled tints a partly clear pixel as if it lay on white. */
static void blend(guint8 *to, const guint8 *from, const double *tint) {
  double own = from[3] / 255.0, top = own * tint[3], under = to[3] / 255.0 * (1 - top);
  if (top == 0)
    return;
  bool is_tinted = tint[0] + tint[1] + tint[2] < 3;
  for (int i = 0; i < 3; i++) {
    double colour = is_tinted ? (from[i] * own + 255 * (1 - own)) * tint[i] : from[i];
    to[i] = (guint8)lround((colour * top + to[i] * under) / (top + under));
  }
  to[3] = (guint8)lround(255 * (top + under));
}

/* A frame of another size is stretched to its tile's. */
static void draw(GdkPixbuf *cell, const JwTmxStamp *stamp, const GdkPixbuf *frame,
                 const double *tint) {
  int size = gdk_pixbuf_get_width(cell);
  int width = (int)jw_tmx_stamp_size(stamp).x, height = (int)jw_tmx_stamp_size(stamp).y;
  double across = (double)gdk_pixbuf_get_width(frame) / gdk_pixbuf_get_width(stamp->tile->pixels);
  double down = (double)gdk_pixbuf_get_height(frame) / gdk_pixbuf_get_height(stamp->tile->pixels);
  guint8 *out = gdk_pixbuf_get_pixels(cell);
  const guint8 *in = gdk_pixbuf_read_pixels(frame);
  gsize stride = (gsize)gdk_pixbuf_get_rowstride(frame);
  for (int y = MAX(0, stamp->y); y < MIN(size, stamp->y + height); y++)
    for (int x = MAX(0, stamp->x); x < MIN(size, stamp->x + width); x++) {
      int from_x = x - stamp->x, from_y = y - stamp->y;
      jw_turn_back(stamp->turn, width, height, &from_x, &from_y);
      blend(out + ((gsize)y * size + x) * 4,
            in + (gsize)((from_y + 0.5) * down) * stride + (gsize)((from_x + 0.5) * across) * 4,
            tint);
    }
}

static const JwTmxFrame *frame_at(const GArray *frames, guint index) {
  return &g_array_index(frames, JwTmxFrame, index);
}

static bool keeps_time(const JwTmxTile *tile, const GArray *timing) {
  bool same = tile->frames && timing && tile->frames->len == timing->len;
  for (guint i = 0; same && tile->frames != timing && i < timing->len; i++)
    same = frame_at(tile->frames, i)->milliseconds == frame_at(timing, i)->milliseconds;
  return same;
}

static GdkPixbuf *draw_frame(JwDesigns *designs, const GArray *stamps, const double *tint,
                             const GArray *timing, guint step) {
  GdkPixbuf *cell = jw_pixels_new(designs->size, designs->size);
  gint64 drawn = 0;
  JW_EACH (const JwTmxStamp, stamp, stamps) {
    const JwTmxTile *tile = stamp->tile;
    if (tile->frames)
      tile = frame_at(tile->frames, keeps_time(tile, timing) ? step : 0)->tile;
    JwCorner size = jw_tmx_stamp_size(stamp);
    drawn += (gint64)(MIN(size.x, designs->size) * MIN(size.y, designs->size));
    if (designs->pixels_drawn + drawn <= JW_MAX_GAME_PIXELS)
      draw(cell, stamp, tile->pixels, tint);
  }
  designs->pixels_drawn += MAX(drawn, (gint64)designs->size * designs->size);
  return cell;
}

static JwTileShape shape_of(const JwDesigns *designs, const GArray *stamps, bool *is_exact) {
  g_autoptr(GArray) outlines = jw_outlines_new();
  JW_EACH (const JwTmxStamp, stamp, stamps)
    if (stamp->tile->outlines)
      jw_outlines_place(outlines, designs->size, stamp->tile->outlines, jw_tmx_stamp_size(stamp),
                        stamp->turn, (JwCorner){stamp->x, stamp->y});
  return jw_outlines_shape(outlines, designs->size, is_exact);
}

static JwDesign *compose(JwDesigns *designs, const GArray *stamps, const double *tint,
                         bool *is_exact) {
  JwDesign *design = g_new0(JwDesign, 1);
  JW_EACH (const JwTmxStamp, stamp, stamps) {
    if (!design->timing)
      design->timing = stamp->tile->frames;
    else if (stamp->tile->frames && !keeps_time(stamp->tile, design->timing))
      jw_import_note(designs->report, _("Where animated tiles of different timing share a cell, "
                                        "only the one at the back moves."));
    design->tag = stamp->tile->tag ? stamp->tile->tag : design->tag;
  }
  design->frames = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint step = 0;
       !step || (design->timing && step < design->timing->len && !is_spent(designs)); step++)
    g_ptr_array_add(design->frames, draw_frame(designs, stamps, tint, design->timing, step));
  design->picture = g_object_ref(design->frames->pdata[0]);
  design->shape = shape_of(designs, stamps, is_exact);
  return design;
}

static bool is_nothing(const JwDesign *design) {
  JW_EACH_POINTER (const GdkPixbuf, frame, design->frames)
    if (!jw_pixels_are_clear(frame))
      return false;
  return !design->shape.faces && !(design->whole && design->tag);
}

/* Takes the design. */
static JwDesign *keep(JwDesigns *designs, JwDesign *design, const JwTmxTile *tile, bool is_exact) {
  if (is_nothing(design)) {
    free_design(design);
    return NULL;
  }
  g_ptr_array_add(designs->all, design);
  design->index = (int)designs->all->len;
  if (!is_exact && !designs->inexact_shapes++)
    designs->first_inexact = jw_tmx_tile_name(tile);
  return design;
}

JwDesign *jw_designs_whole(JwDesigns *designs, const JwTmxTile *tile) {
  gpointer known = NULL;
  if (g_hash_table_lookup_extended(designs->wholes, tile, NULL, &known) || is_spent(designs))
    return known;
  g_autoptr(GArray) stamps = g_array_new(FALSE, FALSE, sizeof(JwTmxStamp));
  g_array_append_vals(stamps, &(JwTmxStamp){tile}, 1);
  bool is_exact = true;
  JwDesign *design = compose(designs, stamps, UNTINTED, &is_exact);
  design->whole = tile;
  g_set_object(&design->picture, tile->pixels);
  design = keep(designs, design, tile, is_exact);
  g_hash_table_insert(designs->wholes, (gpointer)tile, design);
  return design;
}

/* The same for pieces that could be one tile. */
static char *likeness(const JwDesign *design) {
  JwTileShape shape = design->shape;
  GString *text = g_string_new(design->tag);
  g_string_append_printf(text, "|%u %d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, shape.faces,
                         shape.slope, (gint64)shape.left, (gint64)shape.right);
  for (guint i = 0; i < design->frames->len; i++) {
    g_autofree char *digest = jw_pixels_digest(design->frames->pdata[i]);
    g_string_append_printf(text, "|%s %d", digest,
                           design->timing ? frame_at(design->timing, i)->milliseconds : 0);
  }
  return g_string_free(text, FALSE);
}

JwDesign *jw_designs_piece(JwDesigns *designs, const GArray *stamps, const double *tint) {
  if (is_spent(designs))
    return NULL;
  bool is_exact = true;
  JwDesign *design = compose(designs, stamps, tint, &is_exact);
  g_autofree char *key = likeness(design);
  JwDesign *known = g_hash_table_lookup(designs->pieces, key);
  if (known) {
    free_design(design);
    return known;
  }
  const JwTmxTile *shaped = NULL;
  JW_EACH (const JwTmxStamp, stamp, stamps)
    shaped = stamp->tile->outlines ? stamp->tile : shaped;
  design = keep(designs, design, shaped, is_exact || !shaped);
  g_hash_table_insert(designs->pieces, g_steal_pointer(&key), design);
  return design;
}

void jw_designs_note_shapes(const JwDesigns *designs) {
  if (designs->inexact_shapes == 1)
    jw_import_note(designs->report,
                   _("The collision shape of “%s” is not a box, an edge or one straight slope, so "
                     "it is filled out across its cell."),
                   designs->first_inexact);
  else if (designs->inexact_shapes)
    jw_import_note(designs->report,
                   _("%d collision shapes, such as that of “%s”, are not a box, an edge or one "
                     "straight slope, so they are filled out across their cells."),
                   designs->inexact_shapes, designs->first_inexact);
}
