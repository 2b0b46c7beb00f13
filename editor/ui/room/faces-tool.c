/* The tool that gives a cell solid faces of its own, in place of its tile's. */
#include "editor/ui/room/cells/kit.h"
#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/tool.h"

typedef struct {
  unsigned face;
  bool solid;
} Change;

static Change *change_of(const JwStroke *stroke) {
  return stroke->kept;
}

static unsigned nearest_face(const JwProject *project, JwSpot spot) {
  return jw_nearest_face(jw_cell_rect(project, spot.column, spot.row), spot.point);
}

static bool begin(JwStroke *stroke) {
  const JwProject *project = jw_workspace_project(stroke->workspace);
  const JwLayer *layer = jw_stroke_layer(stroke);
  if (!jw_room_has_spot(jw_current_room(stroke->workspace), stroke->now) ||
      !jw_kit_may_edit(jw_stroke_kit(stroke), stroke->viewport))
    return false;
  if (layer && !layer->solid) {
    jw_toast_refusal(stroke->viewport,
                     g_strdup_printf(_("Nothing collides with the layer “%s”. Choose a solid "
                                       "layer, or make this one solid in Room Settings."),
                                     layer->name));
    return false;
  }
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  JwCell cell = layer ? jw_layer_get(layer, stroke->now.column, stroke->now.row) : 0;
  change_of(stroke)->face = nearest_face(project, stroke->now);
  change_of(stroke)->solid = !(jw_cell_faces(cell, tiles) & change_of(stroke)->face);
  return true;
}

/* A cell that ends up with its tile's faces follows its tile again. */
static JwCell changed_cell(const JwStroke *stroke, JwCell cell, GHashTable *tiles) {
  JwCell plain = jw_cell_without_faces(cell);
  unsigned face = change_of(stroke)->face;
  unsigned faces = (jw_cell_faces(cell, tiles) & ~face) | (change_of(stroke)->solid ? face : 0);
  return stroke->erases || faces == jw_cell_faces(plain, tiles) ? plain
                                                                : jw_cell_with_faces(plain, faces);
}

/* A face is clicked at a cell's very edge, so a drag keeps to the first cell's row or column: a
 * slip of the hand must not change the neighbour. */
static bool move(JwStroke *stroke) {
  if (!jw_stroke_is_in_new_cell(stroke))
    return false;
  JwSpot from = stroke->start, to = stroke->now;
  if (!stroke->erases && change_of(stroke)->face & (JW_FACE_TOP | JW_FACE_BOTTOM))
    to.row = from.row;
  else if (!stroke->erases)
    to.column = from.column;
  g_autoptr(GHashTable) tiles =
      jw_tiles_by_number(jw_document_edit_afresh(jw_workspace_document(stroke->workspace)));
  JwLayer *layer = jw_stroke_edit_layer(stroke);
  int right = MIN(MAX(from.column, to.column), layer->columns - 1);
  int bottom = MIN(MAX(from.row, to.row), (int)layer->rows->len - 1);
  for (int row = MAX(MIN(from.row, to.row), 0); row <= bottom; row++)
    for (int column = MAX(MIN(from.column, to.column), 0); column <= right; column++)
      jw_layer_set(layer, column, row,
                   changed_cell(stroke, jw_layer_get(layer, column, row), tiles));
  return true;
}

static JwRect side_of(JwRect cell, unsigned face) {
  double depth = cell.width / 4;
  if (face & (JW_FACE_TOP | JW_FACE_BOTTOM))
    return (JwRect){cell.x, face == JW_FACE_TOP ? cell.y : cell.y + cell.height - depth, cell.width,
                    depth};
  return (JwRect){face == JW_FACE_LEFT ? cell.x : cell.x + cell.width - depth, cell.y, depth,
                  cell.height};
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  if (stroke->held || !jw_room_has_spot(painter->room, stroke->now))
    return;
  JwRect cell = jw_cell_rect(painter->project, stroke->now.column, stroke->now.row);
  jw_paint_outline(painter->cr, painter->viewport, cell, JW_MARK_COLOUR);
  jw_paint_veil(painter->cr, painter->viewport,
                side_of(cell, nearest_face(painter->project, stroke->now)), JW_MARK_COLOUR, 0.6);
}

static bool is_offered(const JwStroke *stroke) {
  return jw_current_room(stroke->workspace)->asset.kind != JW_ASSET_SCREEN;
}

const JwTool jw_faces_tool = {
    .name = N_("Faces"),
    .hint = N_("Click a side of a cell to make it solid or open. The right button gives the cell "
               "its tile’s faces again."),
    .icon = "jw-faces-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_c,
    .step = N_("Change Cell’s Faces"),
    .erasing_step = N_("Reset Cell’s Faces"),
    .traits = JW_SHOWS_FACES,
    .kept_size = sizeof(Change),
    .begin = begin,
    .move = move,
    .paint_ghost = paint_ghost,
    .is_offered = is_offered,
};
