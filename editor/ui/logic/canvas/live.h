/* What the canvas's files share about breakpoints and a running game. */
#pragma once

#include "editor/drawing/paint.h"
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/preview/inspect/inspection.h"

/* breakpoints.c */

JwInspection *jw_canvas_inspection(JwCanvas *self);

static inline JwPoint jw_breakpoint_dot(JwRect node) {
  return (JwPoint){node.x + node.width, node.y};
}

const JwBreakpoint *jw_canvas_breakpoint(JwCanvas *self, int index);

/* The node whose dot, or place for one, is at a point, or -1. */
int jw_canvas_dot_at(JwCanvas *self, JwPoint point);
char *jw_canvas_dot_help(JwCanvas *self, int index);
void jw_canvas_toggle_breakpoint_at(JwCanvas *self, int index);

/* The one selected node if it can have a breakpoint, or -1. The next two act on it. */
int jw_canvas_node_for_breakpoint(JwCanvas *self);
void jw_canvas_toggle_breakpoint(JwCanvas *self);
void jw_canvas_ask_for_condition(JwCanvas *self);

/* why.c */
void jw_canvas_ask_why(JwCanvas *self);

/* live.c */

typedef struct {
  double heat; /* 1 if a flow took it in the frame that shows, and fading to 0. */
  bool never_ran;
  const JwPortGlance *value; /* What a value wire last carried, or NULL. */
} JwWireLife;

/* What the canvas is to show of the play just now. */
typedef struct {
  JwCanvas *canvas;
  const JwGlance *glance; /* NULL on a canvas that is not live. */
  guint64 frame;          /* As a glance counts them. */
  guint fading_frames;
  int stop;          /* The index of the node that the play is paused at, or -1. */
  JwWireLife *wires; /* For each of the scene's links. */
} JwLife;

JwLife jw_canvas_life(JwCanvas *self);
void jw_life_clear(JwLife *life);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwLife, jw_life_clear)

double jw_life_heat(const JwLife *life, guint64 frame);
const JwNodeGlance *jw_life_node(const JwLife *life, int index);
bool jw_life_never_ran(const JwLife *life, int index);
JwWireLife jw_life_wire(const JwLife *life, const JwLink *link);

/* The value of an input that the node does not show itself, or NULL. */
const JwPortGlance *jw_life_input(const JwLife *life, int index, int field);

/* Adds lines to a node's description, for a screen reader. */
void jw_life_describe(const JwLife *life, int index, GString *words);

/* live-paint.c. `rect` is where the node shows. */

void jw_life_paint_wire(const JwLife *life, cairo_t *cr, const JwGraphColours *colours,
                        const JwLink *link, const JwCurve *curve);
void jw_life_paint_node(const JwLife *life, cairo_t *cr, const JwGraphColours *colours, int index,
                        JwRect rect);

/* The values of outputs whose wires lead only to what is out of sight. */
void jw_life_paint_outputs(const JwLife *life, cairo_t *cr, const JwGraphColours *colours,
                           int index);
