#include "editor/export/icon.h"

enum { BOX_ICON_SIDE = 16, BOX_MARGIN = 4 };

static guint32 opaque_rgba(JwColour colour) {
  return colour << 8 | 0xFF;
}

static GdkPixbuf *box_icon(const JwProject *project) {
  const GPtrArray *types = project->assets[JW_ASSET_TYPE];
  JwColour colour = types->len ? ((const JwAsset *)types->pdata[0])->colour : ~project->background;
  GdkPixbuf *icon = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, BOX_ICON_SIDE, BOX_ICON_SIDE);
  gdk_pixbuf_fill(icon, opaque_rgba(project->background));
  int side = BOX_ICON_SIDE - 2 * BOX_MARGIN;
  g_autoptr(GdkPixbuf) box = gdk_pixbuf_new_subpixbuf(icon, BOX_MARGIN, BOX_MARGIN, side, side);
  gdk_pixbuf_fill(box, opaque_rgba(colour));
  return icon;
}

GdkPixbuf *jw_icon_of_asset(const JwProject *project, const JwAsset *asset) {
  const JwAsset *sprite = jw_asset_sprite(project, asset);
  int width = 0, height = 0;
  if (sprite && jw_sprite_frame_size(sprite, &width, &height) && jw_picture_pixels(sprite->picture))
    return gdk_pixbuf_new_subpixbuf(jw_picture_pixels(sprite->picture), 0, 0, width, height);
  GdkPixbuf *own = jw_picture_pixels(asset->picture);
  return own ? g_object_ref(own) : NULL;
}

static GdkPixbuf *first_picture(const JwProject *project, JwAssetKind kind) {
  GdkPixbuf *picture = NULL;
  for (guint i = 0; !picture && i < project->assets[kind]->len; i++)
    picture = jw_icon_of_asset(project, project->assets[kind]->pdata[i]);
  return picture;
}

GdkPixbuf *jw_icon_of(const JwProject *project) {
  const JwObjectType *chosen = jw_project_type(project, project->icon);
  GdkPixbuf *picture = chosen ? jw_icon_of_asset(project, &chosen->asset) : NULL;
  GdkPixbuf *drawn = jw_picture_pixels(jw_project_game(project)->picture);
  if (!picture && drawn)
    picture = g_object_ref(drawn);
  if (!picture)
    picture = first_picture(project, JW_ASSET_TYPE);
  if (!picture)
    picture = first_picture(project, JW_ASSET_TILE);
  return picture ? picture : box_icon(project);
}

GdkPixbuf *jw_icon_at_size(GdkPixbuf *icon, int side) {
  int width = gdk_pixbuf_get_width(icon), height = gdk_pixbuf_get_height(icon);
  int longest = MAX(width, height), fitted = longest <= side ? side / longest * longest : side;
  width = MAX(width * fitted / longest, 1);
  height = MAX(height * fitted / longest, 1);
  g_autoptr(GdkPixbuf) scaled = gdk_pixbuf_scale_simple(
      icon, width, height, longest <= side ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
  GdkPixbuf *square = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, side, side);
  gdk_pixbuf_fill(square, 0);
  gdk_pixbuf_copy_area(scaled, 0, 0, width, height, square, (side - width) / 2,
                       (side - height) / 2);
  return square;
}

GBytes *jw_icon_png(GdkPixbuf *icon, int side) {
  g_autoptr(GdkPixbuf) square = jw_icon_at_size(icon, side);
  char *png = NULL;
  gsize size = 0;
  gdk_pixbuf_save_to_buffer(square, &png, &size, "png", NULL, NULL);
  return g_bytes_new_take(png, size);
}
