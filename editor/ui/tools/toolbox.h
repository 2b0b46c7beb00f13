/* An editor's tools: which one is in hand, and the strokes that it makes on the editor's canvas.
 *
 * It sets the canvas's cursor and the status bar's hint, and scrolls when a stroke passes an edge.
 * During a stroke it takes every key. Escape, or losing the focus, cancels the stroke.
 *
 * Signals:
 *   "changed"  a tool was taken up, perhaps the same one again.
 *   "pressed"  a button went down on the canvas, and the tool's `begin` follows. */
#pragma once

#include "editor/ui/tools/tool.h"

#define JW_TYPE_TOOLBOX (jw_toolbox_get_type())
G_DECLARE_FINAL_TYPE(JwToolbox, jw_toolbox, JW, TOOLBOX, GObject)

typedef struct {
  const JwTool *const *tools; /* Ended by NULL. The first is in hand at first. */
  /* The side of a cell on the plane. With NULL it is 1. */
  int (*cell_size)(const JwStroke *stroke);
  /* What is under the pointer, to follow the hint. It may be NULL, or give NULL. */
  char *(*describe)(const JwStroke *stroke);
  /* It is beside the page's main canvas, and gives its hint only with the pointer or the focus. */
  bool is_aside;
} JwToolSet;

/* `set` must last. `owner` is for the tools, and must keep the reference. */
JwToolbox *jw_toolbox_new(JwWorkspace *workspace, const JwToolSet *set, gpointer owner);

/* Once, for the canvas that the tools work on. */
void jw_toolbox_attach(JwToolbox *self, JwViewport *canvas);

const JwToolSet *jw_toolbox_set(JwToolbox *self);
const JwTool *jw_toolbox_tool(JwToolbox *self);

/* Cancels any stroke. */
void jw_toolbox_take_up(JwToolbox *self, const JwTool *tool);

/* The stroke under way, or else where the pointer is. */
const JwStroke *jw_toolbox_stroke(JwToolbox *self);

/* Whether the pointer is over the canvas, or in a stroke. */
bool jw_toolbox_has_pointer(JwToolbox *self);

void jw_toolbox_cancel(JwToolbox *self);

/* For the end of the canvas's `snapshot`. */
void jw_toolbox_paint_ghost(JwToolbox *self, cairo_t *cr);

/* Redraws and hints again, after a change to the editor's own options. */
void jw_toolbox_refresh(JwToolbox *self);
