#include "editor/project/slopes.h"

#include <glib/gi18n.h>

#include "editor/project/room.h"
#include "runtime/core/maths.h"

enum { STEEPEST = 89 };

JwSlope jw_slope_of(const JwProject *project, const JwAsset *tile, JwTurn turn) {
  JwTileShape shape =
      jw_shape_turned(jw_tile_shape((const JwTile *)tile), turn, project->tile_size);
  return shape.slope
             ? jw_slope_new(shape.slope, shape.left, shape.right, (guint32)project->tile_size)
             : (JwSlope){0};
}

JwSlope jw_room_shape(const JwProject *project, const JwRoom *room, int column, int row,
                      GHashTable *tiles) {
  for (guint i = room->layers->len; i-- > 0;) {
    const JwLayer *layer = &g_array_index(room->layers, JwLayer, i);
    JwCell cell = layer->solid ? jw_layer_get(layer, column, row) : 0;
    int number = jw_cell_tile(cell);
    const JwTile *tile = number ? g_hash_table_lookup(tiles, GINT_TO_POINTER(number)) : NULL;
    JwSlope shape = tile ? jw_slope_of(project, &tile->asset, jw_cell_turn(cell)) : (JwSlope){0};
    if (shape.kind || (tile && tile->faces))
      return shape;
  }
  return (JwSlope){0};
}

bool jw_shape_overlaps(const JwSlope *shape, JwBox box) {
  if (!shape->kind)
    return true;
  JwNumber height = jw_slope_height(shape, box.x, box.x + box.width);
  return height && (shape->kind == JW_SLOPE_FLOOR ? box.y + box.height > shape->size - height
                                                  : box.y < height);
}

static JwPart *edit_settings(JwProject *project, int tile) {
  return jw_part_own(&jw_project_edit_asset(project, tile)->part);
}

void jw_project_set_heights(JwProject *project, int tile, JwNumber left, JwNumber right) {
  jw_part_set_word(edit_settings(project, tile), "left-height", left);
  jw_part_set_word(edit_settings(project, tile), "right-height", right);
}

void jw_project_set_slope(JwProject *project, int tile, int kind) {
  JwTile *edited = jw_project_edit_tile(project, tile);
  JwPart *settings = edit_settings(project, tile);
  if (kind && !edited->faces)
    edited->faces = JW_FACES_ALL;
  if (kind && !jw_part_word(settings, "slope"))
    jw_project_set_heights(project, tile, 0, project->tile_size * JW_ONE);
  jw_part_set_word(settings, "slope", kind);
  if (!kind) {
    g_free(jw_part_set(settings, "left-height", NULL));
    g_free(jw_part_set(settings, "right-height", NULL));
  }
}

char *jw_project_set_slope_angle(JwProject *project, int tile, JwNumber degrees) {
  JwSlope shape = jw_slope_of(project, jw_project_asset(project, tile), 0);
  if (ABS(degrees) > STEEPEST * JW_ONE)
    return g_strdup_printf(_("That is too steep for a slope. Type an angle from −%d to %d."),
                           STEEPEST, STEEPEST);
  JwNumber thin = MIN(shape.left, shape.right);
  JwNumber thick = thin + shape.size * jw_maths_sine(ABS(degrees)) / jw_maths_cosine(degrees);
  if (thick > JW_MAX_SLOPE_HEIGHT * JW_ONE)
    return g_strdup_printf(_("That would make it more than %d pixels high. Type a gentler angle."),
                           JW_MAX_SLOPE_HEIGHT);
  bool is_thick_on_right = (degrees > 0) == (shape.kind == JW_SLOPE_FLOOR);
  jw_project_set_heights(project, tile, is_thick_on_right ? thin : thick,
                         is_thick_on_right ? thick : thin);
  return NULL;
}

JwSlope jw_slope_continued(const JwSlope *slope) {
  JwNumber thick = MAX(slope->left, slope->right), rise = thick - MIN(slope->left, slope->right);
  JwNumber shift = thick > slope->size ? -slope->size : rise - (thick == slope->size ? thick : 0);
  JwNumber most = JW_MAX_SLOPE_HEIGHT * JW_ONE;
  return jw_slope_new(slope->kind, CLAMP(slope->left + shift, -most, most),
                      CLAMP(slope->right + shift, -most, most), (guint32)(slope->size / JW_ONE));
}

void jw_project_scale_slopes(JwProject *project, int from) {
  JW_EACH_POINTER (const JwAsset, tile, project->assets[JW_ASSET_TILE]) {
    JwSlope shape = jw_slope_of(project, tile, 0);
    if (shape.kind)
      jw_project_set_heights(project, tile->id, shape.left * project->tile_size / from,
                             shape.right * project->tile_size / from);
  }
}
