#include "editor/project/pixels/frames.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/pixels/steps.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"

enum { ICON_SIDE = 32, LARGEST_BLANK = 256 };

const JwAsset *jw_asset_pictured(const JwProject *project, const JwAsset *asset) {
  bool may_have_sprite = asset->kind == JW_ASSET_TILE || asset->kind == JW_ASSET_TYPE;
  const JwAsset *sprite = may_have_sprite ? jw_asset_sprite(project, asset) : NULL;
  return sprite ? sprite : asset;
}

static JwPixel blank_size(const JwProject *project, const JwAsset *asset) {
  int side = asset->kind == JW_ASSET_GAME ? ICON_SIDE : project->tile_size;
  if (asset->kind == JW_ASSET_SPRITE) {
    int width = (int)jw_part_word(asset->part, "width");
    int height = (int)jw_part_word(asset->part, "height");
    return (JwPixel){width ? width : side, height ? height : side};
  }
  if (asset->kind != JW_ASSET_TYPE)
    return (JwPixel){side, side};
  JwBox box = jw_type_hitbox(project, (const JwObjectType *)asset);
  JwPixel origin = jw_type_origin(asset);
  gint64 right = origin.x + jw_ceiling_divide(box.x + box.width, JW_ONE);
  gint64 bottom = origin.y + jw_ceiling_divide(box.y + box.height, JW_ONE);
  return (JwPixel){MAX((int)MIN(right, LARGEST_BLANK), side),
                   MAX((int)MIN(bottom, LARGEST_BLANK), side)};
}

JwSheet jw_asset_sheet(const JwProject *project, const JwAsset *asset) {
  const JwPicture *picture = asset->picture;
  JwPixel size = jw_picture_has_fit_size(picture) ? (JwPixel){picture->width, picture->height}
                                                  : blank_size(project, asset);
  bool is_cut = asset->kind == JW_ASSET_SPRITE;
  return jw_sheet_of((guint32)size.x, (guint32)size.y,
                     is_cut ? jw_part_word(asset->part, "width") : 0,
                     is_cut ? jw_part_word(asset->part, "height") : 0);
}

static JwPixelBox box_of(JwSheet sheet, int frame) {
  JwArea area = jw_sheet_frame(sheet, frame);
  return (JwPixelBox){(int)area.x, (int)area.y, (int)area.width, (int)area.height};
}

JwBitmap *jw_asset_frame(const JwProject *project, const JwAsset *asset, int frame) {
  JwPixelBox box = box_of(jw_asset_sheet(project, asset), frame);
  const JwPatches *patches = jw_picture_patches(asset->picture);
  if (patches)
    return jw_patches_cut(patches, box);
  JwBitmap *blank = jw_bitmap_new(box.width, box.height);
  if (asset->kind == JW_ASSET_TILE && !asset->picture)
    jw_bitmap_paint(blank, box, asset->colour);
  return blank;
}

int jw_asset_changed_frame(const JwProject *project, const JwAsset *asset, JwPicture *earlier) {
  JwPicture *now = asset->picture;
  if (now == earlier || !jw_picture_patches(now) || !jw_picture_patches(earlier) ||
      now->width != earlier->width || now->height != earlier->height)
    return 0;
  JwSheet sheet = jw_asset_sheet(project, asset);
  for (int y = 0; sheet.count > 1 && y < now->height; y++) {
    JwPixelBox box = {0, y, (int)(sheet.columns * sheet.width), 1};
    g_autofree JwBitmap *row = jw_patches_cut(now->patches, box);
    g_autofree JwBitmap *old = jw_patches_cut(earlier->patches, box);
    for (int x = 0; x < box.width; x++)
      if (row->pixels[x] != old->pixels[x])
        return (int)MIN(y / sheet.height * sheet.columns + x / sheet.width + 1, sheet.count);
  }
  return 0;
}

JwPixelBox jw_drawn_box(const JwBitmap *frame) {
  JwPixel first = {frame->width, frame->height}, last = {-1, -1};
  for (int y = 0; y < frame->height; y++)
    for (int x = 0; x < frame->width; x++)
      if (*jw_bitmap_at(frame, x, y)) {
        first = (JwPixel){MIN(first.x, x), MIN(first.y, y)};
        last = (JwPixel){MAX(last.x, x), y};
      }
  return last.x < 0 ? (JwPixelBox){0} : jw_pixel_box_between(first, last);
}

static void set_picture(JwProject *project, int id, JwPicture *picture) {
  jw_project_set_picture(project, id, picture);
  if (jw_project_asset(project, id)->kind == JW_ASSET_GAME)
    project->icon = JW_NO_ID;
}

void jw_project_put_frame(JwProject *project, int id, int frame, const JwBitmap *bitmap,
                          JwPixelBox changed) {
  const JwAsset *asset = jw_project_asset(project, id);
  JwPixelBox box = box_of(jw_asset_sheet(project, asset), frame);
  g_autofree JwBitmap *part = jw_bitmap_cut(bitmap, changed);
  g_autoptr(JwPicture) picture =
      asset->picture
          ? jw_picture_with(asset->picture, part, (JwPixel){box.x + changed.x, box.y + changed.y})
          : jw_picture_from_bitmap(bitmap, NULL);
  set_picture(project, id, picture);
}

int jw_project_make_sprite(JwProject *project, int id) {
  int sprite = jw_project_add_asset(project, JW_ASSET_SPRITE);
  const JwAsset *asset = jw_project_asset(project, id);
  g_autofree JwBitmap *frame = jw_asset_frame(project, asset, 1);
  g_autoptr(JwPicture) picture = jw_picture_from_bitmap(frame, asset->picture);
  g_autofree char *name = g_strdup(asset->name);
  /* If a sprite has that name already, this one keeps the name that it came with. */
  g_free(jw_project_rename(project, sprite, name));
  jw_project_set_picture(project, sprite, picture);
  jw_project_set_picture(project, id, NULL);
  jw_project_add_part(project, sprite, JW_PART_ANIMATION);
  JwPart *part = jw_project_edit_part(project, id);
  jw_part_keep(part, jw_form_setting(part->form, "sprite"),
               jw_project_asset(project, sprite)->name);
  jw_part_keep(part, jw_form_setting(part->form, "animation"), NULL);
  return sprite;
}

/* In as few rows as leave no place over, or else with blank frames at the end. 0 if none fit. */
static int columns_for(int count, int width, int height) {
  int most = MIN(JW_MAX_PICTURE_SIDE / width, count), rows = JW_MAX_PICTURE_SIDE / height;
  for (int places = count; places <= most * rows; places++)
    for (int columns = most; places <= columns * rows; columns--)
      if (places % columns == 0)
        return columns;
  return 0;
}

/* Makes the picture anew. `order` has the old frame for each new one, or 0 for a clear one. */
static char *lay_out(JwProject *project, int id, const GArray *order, JwResize size) {
  const JwAsset *asset = jw_project_asset(project, id);
  JwSheet old = jw_asset_sheet(project, asset);
  int count = (int)order->len;
  bool is_alike = count == old.count && size.width == old.width && size.height == old.height;
  int columns = is_alike ? (int)old.columns : columns_for(count, size.width, size.height);
  if (!columns)
    return g_strdup_printf(_("%d frames of %d × %d do not fit on a sheet, which is at most %d "
                             "pixels a side. Move some to another sprite."),
                           count, size.width, size.height, JW_MAX_PICTURE_SIDE);
  g_autofree JwBitmap *sheet =
      jw_bitmap_new(columns * size.width, (count + columns - 1) / columns * size.height);
  JwPixelBox kept = {((int)old.width - size.width) * size.anchor.x / 2,
                     ((int)old.height - size.height) * size.anchor.y / 2, size.width, size.height};
  for (int i = 0; i < count; i++) {
    if (!g_array_index(order, int, i))
      continue;
    g_autofree JwBitmap *frame = jw_asset_frame(project, asset, g_array_index(order, int, i));
    g_autofree JwBitmap *sized = size.stretches
                                     ? jw_bitmap_stretched(frame, size.width, size.height)
                                     : jw_bitmap_cut(frame, kept);
    jw_bitmap_put(sheet, (JwPixel){i % columns * size.width, i / columns * size.height}, sized,
                  jw_bitmap_box(sized));
  }
  g_autoptr(JwPicture) picture = jw_picture_from_bitmap(sheet, asset->picture);
  bool is_cut = asset->kind == JW_ASSET_SPRITE && !is_alike;
  set_picture(project, id, picture);
  JwPart *part = jw_project_edit_part(project, id);
  if (is_cut) {
    jw_part_set_word(part, "width", size.width);
    jw_part_set_word(part, "height", size.height);
  }
  for (guint i = 0; i < part->children->len; i++)
    jw_animation_follow(jw_part_own(jw_part_child_slot(part, i)), (int)old.count, order,
                        sheet->height / size.height * columns);
  return NULL;
}

static JwSheet sheet_of(const JwProject *project, int id) {
  return jw_asset_sheet(project, jw_project_asset(project, id));
}

static char *reorder(JwProject *project, int sprite, const GArray *order) {
  JwSheet old = sheet_of(project, sprite);
  return lay_out(project, sprite, order, (JwResize){(int)old.width, (int)old.height});
}

char *jw_project_add_frame(JwProject *project, int sprite, int frame, bool copies, int open) {
  g_autoptr(GArray) order = jw_counting_to((int)sheet_of(project, sprite).count);
  g_array_insert_vals(order, (guint)frame, &(int){copies ? frame : 0}, 1);
  const JwPart *animation = jw_project_part(project, open);
  bool has_list = animation && jw_part_get(animation, "frames");
  char *refusal = reorder(project, sprite, order);
  if (refusal || !has_list)
    return refusal;
  int count = (int)sheet_of(project, sprite).count;
  g_autoptr(GArray) steps = jw_animation_steps(jw_project_part(project, open), count);
  int step = (int)steps->len;
  while (step && g_array_index(steps, int, step - 1) != frame)
    step--;
  if (step)
    jw_animation_add_step(jw_project_edit_part(project, open), count, step, frame + 1);
  return NULL;
}

char *jw_project_remove_frame(JwProject *project, int sprite, int frame) {
  g_autoptr(GArray) order = jw_counting_to((int)sheet_of(project, sprite).count);
  if (order->len == 1)
    return g_strdup(_("A sprite needs a frame. Add another before you delete this one."));
  g_array_remove_index(order, (guint)frame - 1);
  return reorder(project, sprite, order);
}

void jw_project_move_frame(JwProject *project, int sprite, int from, int to) {
  g_autoptr(GArray) order = jw_counting_to((int)sheet_of(project, sprite).count);
  g_array_remove_index(order, (guint)from - 1);
  g_array_insert_val(order, (guint)to - 1, from);
  g_free(reorder(project, sprite, order));
}

/* Along one axis, where a place on the old frame is on the new. */
static JwNumber carried(JwNumber place, int old, int size, int anchor, bool stretches) {
  return stretches ? place * size / old : place - (old - size) * anchor / 2 * JW_ONE;
}

static void carry_axis(JwObjectType *type, bool is_across, int old, JwResize resize) {
  const JwNumber most = JW_MAX_HITBOX * JW_ONE;
  int size = is_across ? resize.width : resize.height;
  int anchor = is_across ? resize.anchor.x : resize.anchor.y;
  const char *attribute = is_across ? "origin-x" : "origin-y";
  JwNumber *start = is_across ? &type->hitbox.x : &type->hitbox.y;
  JwNumber *length = is_across ? &type->hitbox.width : &type->hitbox.height;
  JwNumber origin = jw_part_word(type->asset.part, attribute) * JW_ONE;
  JwNumber low = carried(origin + *start, old, size, anchor, resize.stretches);
  JwNumber high = carried(origin + *start + *length, old, size, anchor, resize.stretches);
  if (jw_part_get(type->asset.part, "origin-x") || jw_part_get(type->asset.part, "origin-y"))
    jw_part_set_word(jw_part_own(&type->asset.part), attribute,
                     carried(origin, old, size, anchor, resize.stretches) / JW_ONE);
  if (!type->has_hitbox)
    return;
  *start = CLAMP(low - jw_part_word(type->asset.part, attribute) * JW_ONE, -most, most);
  *length = CLAMP(high - low, 1, most);
}

char *jw_project_resize_frames(JwProject *project, int id, JwResize resize) {
  g_autoptr(JwProject) before = jw_project_copy(project);
  JwSheet old = sheet_of(project, id);
  if (resize.width == old.width && resize.height == old.height)
    return NULL;
  g_autoptr(GArray) order = jw_counting_to((int)old.count);
  char *refusal = lay_out(project, id, order, resize);
  if (refusal)
    return refusal;
  JW_EACH_POINTER (const JwObjectType, type, before->assets[JW_ASSET_TYPE])
    if (jw_asset_pictured(before, &type->asset)->id == id) {
      carry_axis(jw_project_edit_type(project, type->asset.id), true, (int)old.width, resize);
      carry_axis(jw_project_edit_type(project, type->asset.id), false, (int)old.height, resize);
      jw_project_keep_feet(project, type->asset.id, jw_type_hitbox(before, type));
    }
  return NULL;
}
