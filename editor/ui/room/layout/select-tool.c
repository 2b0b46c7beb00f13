/* The tool that selects things, moves them, and drags the edges of boxes. */
#include "editor/level/clip.h"
#include "editor/ui/room/layout/actions.h"
#include "editor/ui/room/layout/frames.h"
#include "editor/ui/room/layout/marks.h"

typedef struct {
  JwFrameHold frame;
  JwThing held;   /* What was under the pointer, if `holds`. */
  GArray *moving; /* The selection as it lay, once it is on the move. */
  JwPoint way;
  JwCling cling;
  bool holds, adds, copies, is_drag;
} Grab;

static Grab *grab_of(const JwStroke *stroke) {
  return stroke->kept;
}

/* An instrument's edges come before all things, and the limits' or the window's after. */
static JwFrameHold frame_at(const JwStroke *stroke) {
  JwLayout *layout = jw_stroke_layout(stroke);
  JwFrameHold frame = jw_frame_by_edge(stroke, jw_layout_instrument_frame(layout));
  return frame.kind || jw_stroke_thing(stroke) ? frame
                                               : jw_frame_by_edge(stroke, jw_layout_frame(layout));
}

static bool begin(JwStroke *stroke) {
  JwLayout *layout = jw_stroke_layout(stroke);
  Grab *grab = grab_of(stroke);
  const JwThing *thing = jw_stroke_thing(stroke);
  grab->adds = stroke->shift && !stroke->erases;
  grab->frame = stroke->erases || grab->adds ? (JwFrameHold){0} : frame_at(stroke);
  grab->holds = thing && !grab->frame.kind;
  grab->held = thing ? *thing : grab->held;
  if (grab->adds || grab->frame.kind == JW_FRAME_INSTRUMENT)
    return true;
  if (grab->holds && jw_layout_is_selected(layout, grab->held.id))
    jw_layout_include(layout, grab->held.id, true);
  else
    jw_layout_select(layout, &grab->held.id, grab->holds);
  return true;
}

/* With Shift, a drag that starts on a backdrop is a box as well. */
static bool is_boxing(const JwStroke *stroke) {
  const Grab *grab = grab_of(stroke);
  return grab->is_drag && !grab->moving &&
         !(grab->holds && jw_layout_is_selected(jw_stroke_layout(stroke), grab->held.id));
}

/* Alt may come part of the way through, as many desktops keep a press with Alt for themselves. */
static void pick_up(JwStroke *stroke) {
  JwLayout *layout = jw_stroke_layout(stroke);
  g_clear_pointer(&grab_of(stroke)->moving, g_array_unref);
  grab_of(stroke)->copies = stroke->alt;
  if (stroke->alt) {
    jw_document_edit_afresh(jw_workspace_document(stroke->workspace));
    jw_document_show(jw_workspace_document(stroke->workspace));
    g_autoptr(GArray) originals = g_array_copy((GArray *)jw_layout_selection(layout));
    g_autoptr(GArray) ids =
        jw_things_duplicate(jw_workspace_edit(stroke->workspace),
                            jw_workspace_painted(stroke->workspace), originals, (JwPoint){0});
    jw_document_show(jw_workspace_document(stroke->workspace));
    jw_layout_select(layout, (const int *)(void *)ids->data, ids->len);
  }
  grab_of(stroke)->moving = g_array_copy((GArray *)jw_layout_selection(layout));
  stroke->step = stroke->alt ? N_("Duplicate") : jw_layout_step_for_move(layout);
}

static JwPoint way_of(const JwStroke *stroke) {
  Grab *grab = grab_of(stroke);
  JwPoint free = jw_way_between(stroke->start.point, stroke->now.point);
  JwPoint way = jw_snap_way(&grab->held, free, jw_stroke_snap_step(stroke));
  way = jw_point_plus(free, jw_stroke_cling(stroke, jw_rect_moved(grab->held.rect, free),
                                            jw_way_between(free, way), true, &grab->cling));
  if (stroke->shift)
    *(fabs(free.x) > fabs(free.y) ? &way.y : &way.x) = 0;
  return way;
}

static bool move(JwStroke *stroke) {
  Grab *grab = grab_of(stroke);
  if (grab->frame.kind)
    return jw_frame_drag(stroke, &grab->frame);
  if (stroke->erases || !jw_stroke_note_drag(stroke, &grab->is_drag) || is_boxing(stroke))
    return false;
  bool is_first = !grab->moving || (stroke->alt && !grab->copies);
  if (is_first)
    pick_up(stroke);
  JwPoint way = way_of(stroke);
  if (!is_first && jw_distance(way, grab->way) < 1.0 / JW_ONE)
    return false;
  grab->way = way;
  g_autoptr(GArray) moved = g_array_copy(grab->moving);
  JW_EACH (JwThing, thing, moved)
    jw_thing_shift(thing, way);
  JwProject *project = jw_workspace_edit(stroke->workspace);
  if (jw_stroke_layout(stroke)->to_floor && !stroke->control)
    jw_things_drop(project, jw_current_room(stroke->workspace), moved);
  jw_things_move(project, jw_workspace_painted(stroke->workspace), moved, (JwPoint){0});
  return true;
}

static JwRect box_of(const JwStroke *stroke) {
  return jw_rect_between(stroke->start.point, stroke->now.point);
}

/* An object leads if there is one, as it has the most to inspect. */
static void select_boxed(const JwStroke *stroke, JwRect box) {
  JwLayout *layout = jw_stroke_layout(stroke);
  g_autoptr(GArray) ids = jw_array_new(sizeof(int), NULL);
  JW_EACH (const JwThing, thing, jw_layout_things(layout))
    if (jw_thing_is_boxed(thing, box) || jw_layout_is_selected(layout, thing->id))
      g_array_prepend_val(ids, thing->id);
  jw_layout_select(layout, (const int *)(void *)ids->data, ids->len);
}

/* The menu waits for the button to be up, or it would take the release and lose the next click. */
static void end(JwStroke *stroke) {
  JwLayout *layout = jw_stroke_layout(stroke);
  Grab *grab = grab_of(stroke);
  if (stroke->erases)
    jw_layout_show_menu(layout, stroke->now.point);
  else if (is_boxing(stroke))
    select_boxed(stroke, box_of(stroke));
  else if (grab->holds && !grab->is_drag && grab->adds)
    jw_layout_include(layout, grab->held.id, !jw_layout_is_selected(layout, grab->held.id));
  else if (grab->holds && !grab->is_drag && jw_layout_selection(layout)->len > 1)
    jw_layout_select(layout, &grab->held.id, 1);
}

static void tidy(JwStroke *stroke) {
  g_clear_pointer(&grab_of(stroke)->moving, g_array_unref);
}

static void paint_box(const JwStroke *stroke, cairo_t *cr) {
  JW_EACH (const JwThing, thing, jw_layout_things(jw_stroke_layout(stroke)))
    if (jw_thing_is_boxed(thing, box_of(stroke)))
      jw_paint_outline(cr, stroke->viewport, jw_thing_grab_rect(stroke, thing),
                       JW_SELECTION_COLOUR);
  jw_paint_veil(cr, stroke->viewport, box_of(stroke), JW_SELECTION_COLOUR, 0.2);
  jw_paint_dashes(cr, stroke->viewport, box_of(stroke), JW_SELECTION_COLOUR, 1);
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  JwFrameHold frame = stroke->held ? grab_of(stroke)->frame : frame_at(stroke);
  const JwThing *thing = stroke->held ? NULL : jw_stroke_thing(stroke);
  if (frame.kind)
    jw_frame_paint_hold(stroke, &frame, cr);
  else if (stroke->held && grab_of(stroke)->moving)
    jw_paint_cling(cr, stroke->viewport, grab_of(stroke)->cling);
  else if (stroke->held && is_boxing(stroke))
    paint_box(stroke, cr);
  else if (thing && !jw_layout_is_selected(jw_stroke_layout(stroke), thing->id))
    jw_paint_outline(cr, stroke->viewport, jw_thing_grab_rect(stroke, thing), JW_MARK_COLOUR);
}

static const char *hint_now(const JwStroke *stroke) {
  JwFrameHold frame = stroke->held ? grab_of(stroke)->frame : frame_at(stroke);
  if (frame.kind == JW_FRAME_INSTRUMENT)
    return N_("Drag to resize it. For words and icons, a side sets where they wrap.");
  if (frame.kind)
    return frame.kind == JW_FRAME_LIMITS ? N_("Drag to change the camera’s limits.")
                                         : N_("Drag to resize the game window.");
  if (stroke->held && grab_of(stroke)->moving)
    return N_("Ctrl leaves the grid, Shift keeps to a line, and Alt makes it a copy.");
  return jw_layout_selection(jw_stroke_layout(stroke))->len
             ? N_("Drag or use the arrow keys to move. Shift adds more. Right-click for the rest.")
             : NULL;
}

static char *describe(const JwStroke *stroke) {
  JwLayout *layout = jw_stroke_layout(stroke);
  guint count = jw_layout_selection(layout)->len;
  if (stroke->held && grab_of(stroke)->frame.kind)
    return jw_frame_describe(&grab_of(stroke)->frame);
  if (count > 1)
    return g_strdup_printf(_("%u selected"), count);
  const JwThing *thing = stroke->held ? jw_layout_leader(layout) : jw_stroke_thing(stroke);
  return thing ? g_strdup_printf(_("%s at %g, %g"), jw_layout_name_of(layout, thing),
                                 thing->place.x, thing->place.y)
               : NULL;
}

static void edit_logic(const JwStroke *stroke) {
  const JwThing *thing = jw_stroke_thing(stroke);
  if (thing && thing->kind == JW_THING_OBJECT && !stroke->shift)
    gtk_widget_activate_action(GTK_WIDGET(stroke->viewport), "room.edit-logic", NULL);
}

const JwTool jw_select_tool = {
    .name = N_("Select"),
    .hint = N_("Click something to select it, or drag a box round several. Drag to move them."),
    .icon = "jw-select-symbolic",
    .key = GDK_KEY_v,
    .kept_size = sizeof(Grab),
    .begin = begin,
    .move = move,
    .end = end,
    .tidy = tidy,
    .paint_ghost = paint_ghost,
    .double_click = edit_logic,
    .hint_now = hint_now,
    .describe = describe,
};
