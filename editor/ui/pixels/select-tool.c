/* Selects a box of pixels, or moves the one that is selected. */
#include "editor/ui/pixels/desk.h"

typedef struct {
  JwPixelBox before;
  bool moves, copies, has_moved, has_ended;
} Kept;

static JwSketch *sketch_of(const JwStroke *stroke) {
  return JW_DESK(stroke->owner)->sketch;
}

static bool is_on_selection(const JwStroke *stroke) {
  return jw_pixel_box_has(sketch_of(stroke)->selection, jw_spot_pixel(stroke->start));
}

static bool begin(JwStroke *stroke) {
  *(Kept *)stroke->kept = (Kept){sketch_of(stroke)->selection,
                                 is_on_selection(stroke) && !stroke->erases, stroke->control};
  return jw_desk_is_ready(stroke->owner);
}

static bool move(JwStroke *stroke) {
  Kept *kept = stroke->kept;
  JwSketch *sketch = sketch_of(stroke);
  JwPixel from = jw_spot_pixel(stroke->start), to = jw_spot_pixel(stroke->now);
  bool is_starting = !kept->has_moved && (from.x != to.x || from.y != to.y);
  kept->has_moved |= is_starting;
  if (!kept->moves) {
    JwPixelBox box = jw_pixel_box_between(from, stroke->shift ? jw_square_corner(from, to) : to);
    jw_sketch_select(sketch, kept->has_moved ? box : (JwPixelBox){0});
  } else if (kept->has_moved) {
    if (is_starting && kept->copies)
      jw_sketch_stamp_selection(sketch);
    JwPixel way = {to.x - from.x, to.y - from.y};
    if (stroke->shift)
      *(ABS(way.x) < ABS(way.y) ? &way.x : &way.y) = 0;
    jw_sketch_move_selection(sketch, (JwPixel){kept->before.x + way.x, kept->before.y + way.y});
  }
  jw_desk_show_stroke(stroke->owner);
  return false;
}

static void end(JwStroke *stroke) {
  ((Kept *)stroke->kept)->has_ended = true;
  jw_desk_store(stroke->owner);
}

static void tidy(JwStroke *stroke) {
  const Kept *kept = stroke->kept;
  JwSketch *sketch = sketch_of(stroke);
  if (kept->has_ended)
    return;
  if (sketch->lifted && !kept->copies)
    jw_sketch_move_selection(sketch, (JwPixel){kept->before.x, kept->before.y});
  else
    jw_sketch_select(sketch, kept->before);
  jw_sketch_revert(sketch);
  jw_desk_show_stroke(stroke->owner);
}

static const char *hint_now(const JwStroke *stroke) {
  bool moves = stroke->kept ? ((Kept *)stroke->kept)->moves : is_on_selection(stroke);
  return moves ? N_("Drag to move these pixels. Ctrl leaves a copy, and Shift keeps them in line.")
               : NULL;
}

static char *describe(const JwStroke *stroke) {
  JwPixelBox box = sketch_of(stroke)->selection;
  return box.width ? g_strdup_printf(_("%d × %d at %d, %d"), box.width, box.height, box.x, box.y)
                   : NULL;
}

const JwTool jw_pixel_select_tool = {
    N_("Select"),
    N_("Drag a box to move, copy, flip or turn. Drawing stays inside it until you press Escape."),
    "jw-selection-symbolic",
    "crosshair",
    GDK_KEY_m,
    .step = N_("Move Pixels"),
    .kept_size = sizeof(Kept),
    .begin = begin,
    .move = move,
    .end = end,
    .tidy = tidy,
    .hint_now = hint_now,
    .describe = describe};
