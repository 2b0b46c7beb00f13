#include "editor/ui/widgets/look.h"

#include <math.h>

#include "editor/project/slopes.h"
#include "editor/ui/widgets/reel.h"

cairo_surface_t *jw_picture_surface(JwPicture *picture) {
  GdkPixbuf *pixels = jw_picture_pixels(picture);
  if (!pixels)
    return NULL;
  cairo_surface_t *surface = g_object_get_data(G_OBJECT(pixels), "surface");
  if (!surface) {
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture->width, picture->height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    gdk_cairo_set_source_pixbuf(cr, pixels, 0, 0);
    cairo_paint(cr);
    g_object_set_data_full(G_OBJECT(pixels), "surface", surface,
                           (GDestroyNotify)cairo_surface_destroy);
  }
  return surface;
}

static JwLook own_look(const JwAsset *asset) {
  JwPicture *picture = asset->picture;
  if (!jw_picture_pixels(picture))
    return (JwLook){.colour = asset->colour};
  return (JwLook){picture, {0, 0, picture->width, picture->height}, asset->colour};
}

/* The one that it names, or else the sprite's first. NULL if the sprite has none. */
static const JwPart *animation_of(const JwAsset *asset, const JwAsset *sprite) {
  const char *name = asset == sprite ? NULL : jw_part_get(asset->part, "animation");
  const JwPart *named = name ? jw_part_child(sprite->part, JW_PART_ANIMATION, name) : NULL;
  const GPtrArray *all = sprite->part->children;
  return named || !all->len ? named : all->pdata[0];
}

static JwLook square_look(const JwProject *project, const JwAsset *asset) {
  const JwAsset *sprite = asset->kind == JW_ASSET_SPRITE ? asset : jw_asset_sprite(project, asset);
  if (!sprite || !jw_picture_pixels(sprite->picture))
    return own_look(asset);
  g_autoptr(GArray) frames = jw_array_new(sizeof(JwNumber), NULL);
  JwReel reel = jw_reel_from(sprite, animation_of(asset, sprite), frames);
  return (JwLook){sprite->picture, jw_area_rect(jw_reel_area(&reel, 0)), asset->colour};
}

JwLook jw_look_of(const JwProject *project, const JwAsset *asset) {
  JwLook look = square_look(project, asset);
  if (asset->kind == JW_ASSET_TILE)
    look.shape = jw_slope_of(project, asset, 0);
  return look;
}

JwPoint jw_slope_point(const JwSlope *slope, JwRect cell, JwNumber x) {
  double part = (double)jw_slope_height(slope, x, x) / (double)slope->size;
  return (JwPoint){cell.x + cell.width * (double)x / (double)slope->size,
                   cell.y + cell.height * (slope->kind == JW_SLOPE_FLOOR ? 1 - part : part)};
}

static void add_columns(cairo_t *cr, const JwSlope *slope, JwRect box) {
  gint64 size = slope->size / JW_ONE;
  for (gint64 i = 0; i < size; i++) {
    double height = box.height * (double)jw_slope_pixels(slope, i) / (double)size;
    cairo_rectangle(cr, box.x + box.width * (double)i / (double)size,
                    slope->kind == JW_SLOPE_FLOOR ? box.y + box.height - height : box.y,
                    box.width / (double)size, height);
  }
}

void jw_paint_look(cairo_t *cr, const JwLook *look, JwRect box, double alpha) {
  cairo_save(cr);
  if (look->shape.kind && !look->picture)
    add_columns(cr, &look->shape, box);
  else
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
  cairo_clip(cr);
  if (look->picture) {
    JwRect area = look->area;
    /* So that no edge takes a pixel from the next frame. */
    g_autoptr(cairo_surface_t) frame = cairo_surface_create_for_rectangle(
        jw_picture_surface(look->picture), area.x, area.y, area.width, area.height);
    cairo_translate(cr, look->is_mirrored ? box.x + box.width : box.x, box.y);
    cairo_scale(cr, (look->is_mirrored ? -1 : 1) * box.width / area.width,
                box.height / area.height);
    cairo_set_source_surface(cr, frame, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  } else {
    jw_set_colour(cr, look->colour, 1);
  }
  cairo_paint_with_alpha(cr, alpha);
  cairo_restore(cr);
}

void jw_paint_look_within(cairo_t *cr, const JwLook *look, JwRect box) {
  if (!look->picture) {
    jw_paint_look(cr, look, jw_rect_grown(box, -2), 1);
    return;
  }
  double width = look->area.width, height = look->area.height;
  double scale = fmin(box.width / width, box.height / height);
  scale = scale > 1 ? floor(scale) : scale;
  jw_paint_look(cr, look,
                (JwRect){box.x + floor((box.width - width * scale) / 2),
                         box.y + floor((box.height - height * scale) / 2), width * scale,
                         height * scale},
                1);
}

static void free_look(gpointer look) {
  jw_picture_unref(((JwLook *)look)->picture);
  g_free(look);
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                           gpointer look) {
  jw_paint_look_within(cr, look, (JwRect){0, 0, width, height});
}

GtkWidget *jw_thumbnail_new(int size) {
  return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                      "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

static bool are_alike(const JwLook *look, const JwLook *other) {
  return look->picture == other->picture && look->colour == other->colour &&
         jw_rect_holds(look->area, other->area) && jw_rect_holds(other->area, look->area) &&
         memcmp(&look->shape, &other->shape, sizeof look->shape) == 0;
}

void jw_thumbnail_show_look(GtkWidget *thumbnail, JwLook look) {
  const JwLook *shown = g_object_get_data(G_OBJECT(thumbnail), "look");
  if (shown && are_alike(shown, &look))
    return;
  JwLook *kept = g_memdup2(&look, sizeof look);
  jw_picture_ref(look.picture);
  g_object_set_data(G_OBJECT(thumbnail), "look", kept);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail, kept, free_look);
}

const char *jw_asset_icon(JwAssetKind kind) {
  static const char *const icons[JW_ASSET_KIND_COUNT] = {
      [JW_ASSET_TILE] = "jw-rectangle-symbolic",
      [JW_ASSET_TYPE] = "face-smile-symbolic",
      [JW_ASSET_ROOM] = "jw-room-symbolic",
      [JW_ASSET_SCREEN] = "video-display-symbolic",
      [JW_ASSET_BRUSH] = "jw-stamp-symbolic",
      [JW_ASSET_SPRITE] = "image-x-generic-symbolic",
      [JW_ASSET_SOUND] = "audio-volume-high-symbolic",
      [JW_ASSET_ACTION] = "input-keyboard-symbolic",
      [JW_ASSET_SUBGRAPH] = "jw-logic-symbolic",
      [JW_ASSET_BEHAVIOUR] = "application-x-addon-symbolic",
      [JW_ASSET_GAME] = "input-gaming-symbolic"};
  return icons[kind];
}

GdkRGBA jw_colour_to_rgba(JwColour colour) {
  return (GdkRGBA){(float)(colour >> 16 & 255) / 255, (float)(colour >> 8 & 255) / 255,
                   (float)(colour & 255) / 255, 1};
}

JwColour jw_colour_from_rgba(const GdkRGBA *rgba) {
  return 0xFF000000 | (JwColour)lroundf(rgba->red * 255) << 16 |
         (JwColour)lroundf(rgba->green * 255) << 8 | (JwColour)lroundf(rgba->blue * 255);
}
