/* A tool of any canvas. toolbox.h turns the pointer into its strokes.
 *
 * A tool edits the draft as its stroke goes on. The toolbox shows the draft, commits it as one undo
 * step when the button comes up, and drops it on Escape. */
#pragma once

#include "editor/ui/widgets/viewport.h"
#include "editor/ui/workspace.h"

typedef struct JwTool JwTool;

/* A point of the plane and its cell, or its pixel. It may be outside what is being edited. */
typedef struct {
  JwPoint point;
  int column, row;
} JwSpot;

/* The pointer over a canvas, and what it has done since a button went down. */
typedef struct {
  JwWorkspace *workspace;
  JwViewport *viewport;
  gpointer owner; /* What the editor gave its toolbox. */
  const JwTool *tool;
  JwSpot start, last, now; /* While no button is held, all three are alike. */
  bool held;
  bool is_first; /* This is the `move` that follows `begin`. */
  bool erases;   /* It is the right button. */
  bool control, shift, alt;
  const char *step; /* What Undo will call it, not yet translated. A tool may change it. */
  gpointer kept;    /* The tool's `kept_size` bytes, zeroed. NULL between strokes. */
} JwStroke;

struct JwTool {
  const char *name, *hint; /* To be translated, as are the steps. */
  const char *icon, *cursor;
  guint key;
  GdkModifierType modifiers;
  const char *step, *erasing_step; /* What Undo calls a stroke of each button that edits. */
  bool starts_group;               /* The tool bar puts a line before it. */
  unsigned traits;                 /* For its editor to give a meaning to. */
  size_t kept_size;

  /* Each function may be NULL. */
  bool (*begin)(JwStroke *stroke); /* Gives false to have no stroke. */
  /* Follows `begin` at once, and then each move of the pointer and change of Ctrl, Shift or Alt.
   * Gives whether it edited the draft. */
  bool (*move)(JwStroke *stroke);
  void (*end)(JwStroke *stroke);
  /* Frees what is in `kept`. It follows every `begin`, however the stroke turns out. */
  void (*tidy)(JwStroke *stroke);
  void (*double_click)(const JwStroke *stroke);
  /* Shows what a click, or letting go, would do. `cr` is in the widget's pixels. */
  void (*paint_ghost)(const JwStroke *stroke, cairo_t *cr);
  /* A hint for this moment, not yet translated, or NULL for the usual one. */
  const char *(*hint_now)(const JwStroke *stroke);
  /* What follows the hint, such as the size of a drag, or NULL to leave that to the editor. */
  char *(*describe)(const JwStroke *stroke);
  /* Gives false to leave the tool off the bar for now. */
  bool (*is_offered)(const JwStroke *stroke);
};

/* Whether the pointer is in another cell than at the last `move`, or this is the first. */
static inline bool jw_stroke_is_in_new_cell(const JwStroke *stroke) {
  return stroke->is_first || stroke->now.column != stroke->last.column ||
         stroke->now.row != stroke->last.row;
}
