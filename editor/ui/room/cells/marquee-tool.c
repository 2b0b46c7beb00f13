/* The tool that selects a block of cells, and moves or copies it. */
#include "editor/ui/room/cells/actions.h"
#include "editor/ui/room/tool.h"

typedef struct {
  bool is_inside, has_moved, copies, has_ended;
} Drag;

static Drag *drag_of(const JwStroke *stroke) {
  return stroke->kept;
}

static JwSelection *selection_of(const JwStroke *stroke) {
  return &jw_stroke_kit(stroke)->selection;
}

static bool is_over_selection(const JwStroke *stroke) {
  return jw_region_has(selection_of(stroke)->region, stroke->start.column, stroke->start.row);
}

static bool begin(JwStroke *stroke) {
  drag_of(stroke)->is_inside = is_over_selection(stroke);
  drag_of(stroke)->copies = stroke->control;
  return stroke->erases || !drag_of(stroke)->is_inside ||
         jw_cells_may_change(jw_stroke_kit(stroke));
}

static void lift(JwStroke *stroke) {
  JwCellKit *kit = jw_stroke_kit(stroke);
  jw_cells_lift(kit);
  if (!drag_of(stroke)->copies)
    return;
  JwSelection *selection = &kit->selection;
  jw_selection_float(selection, jw_current_room(stroke->workspace),
                     jw_stamp_turned(selection->floating, 0), selection->layer,
                     selection->region.column, selection->region.row);
}

static bool move(JwStroke *stroke) {
  Drag *drag = drag_of(stroke);
  if (stroke->erases || stroke->is_first || !jw_stroke_is_in_new_cell(stroke))
    return false;
  if (drag->is_inside && !drag->has_moved)
    lift(stroke);
  drag->has_moved = true;
  if (drag->is_inside)
    jw_selection_try(selection_of(stroke), jw_kit_edit_room(jw_stroke_kit(stroke)),
                     stroke->now.column - stroke->start.column,
                     stroke->now.row - stroke->start.row);
  return drag->is_inside;
}

static void show_menu(const JwStroke *stroke) {
  g_autoptr(GMenuModel) menu = jw_cells_menu_new();
  JwRect at =
      jw_viewport_to_widget(stroke->viewport, (JwRect){stroke->now.point.x, stroke->now.point.y});
  jw_popup(gtk_popover_menu_new_from_model(menu), stroke->viewport,
           &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
}

/* A click outside a selection only ends it. */
static void end(JwStroke *stroke) {
  Drag *drag = drag_of(stroke);
  JwSelection *selection = selection_of(stroke);
  drag->has_ended = true;
  if (stroke->erases) {
    show_menu(stroke);
  } else if (!drag->is_inside) {
    bool selects = drag->has_moved || !selection->region.columns;
    jw_selection_clear(selection);
    selection->region = selects ? jw_stroke_region(stroke) : (JwRegion){0};
    jw_room_options_announce(stroke->owner);
  } else if (drag->has_moved) {
    stroke->step = drag->copies ? N_("Copy Tiles") : N_("Move Tiles");
    jw_selection_move(selection, jw_kit_edit_room(jw_stroke_kit(stroke)),
                      stroke->now.column - stroke->start.column,
                      stroke->now.row - stroke->start.row);
  }
}

/* Or the next move would leave a copy behind. */
static void tidy(JwStroke *stroke) {
  if (!drag_of(stroke)->has_ended && drag_of(stroke)->copies)
    jw_selection_anchor(selection_of(stroke));
}

JwRegion jw_marquee_region(const JwStroke *stroke) {
  JwRegion region = selection_of(stroke)->region;
  if (stroke->tool != &jw_marquee_tool || !stroke->held || stroke->erases)
    return region;
  if (!drag_of(stroke)->is_inside)
    return jw_stroke_region(stroke);
  region.column += stroke->now.column - stroke->start.column;
  region.row += stroke->now.row - stroke->start.row;
  return region;
}

static const char *hint_now(const JwStroke *stroke) {
  return selection_of(stroke)->region.columns ? N_("Drag to move, or hold Ctrl to copy. X and Y "
                                                   "flip, and Z turns. The right button has more.")
                                              : NULL;
}

static char *describe(const JwStroke *stroke) {
  return jw_region_describe(jw_marquee_region(stroke));
}

const JwTool jw_marquee_tool = {
    .name = N_("Select Tiles"),
    .hint = N_("Drag over tiles to select them, and then move, copy, flip or turn them."),
    .icon = "jw-marquee-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_m,
    .kept_size = sizeof(Drag),
    .begin = begin,
    .move = move,
    .end = end,
    .tidy = tidy,
    .hint_now = hint_now,
    .describe = describe,
};
