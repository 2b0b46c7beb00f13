/* The one thing to ask of the maker next, and what to point at, given where the window is. */
#pragma once

#include "editor/graphics/geometry.h"
#include "nodes/compiler/graph.h"
#include "runtime/core/game.h"

typedef enum { JW_TAB_ROOM, JW_TAB_LOGIC, JW_TAB_PREVIEW } JwTab;

/* A control goes by its translated label, or by "#" and its id in a .ui file. */
enum { JW_CONTROL_SHOWS = 1, JW_CONTROL_IS_ON = 2, JW_CONTROL_HAS_FOCUS = 4 };

typedef struct {
  JwPin pin; /* Its port is NULL for no port at all. */
  bool is_output;
} JwSidedPin;

static inline bool jw_sided_pins_equal(JwSidedPin one, JwSidedPin other) {
  return one.pin.port == other.pin.port &&
         (!one.pin.port || (one.pin.node == other.pin.node && one.is_output == other.is_output));
}

/* What the maker is in the middle of, on the logic's canvas. */
typedef struct {
  bool is_adding;   /* The list of nodes to add is open. */
  JwSidedPin loose; /* Where the wire is fixed that the new node will be on. */
  JwPin edited;     /* The field whose entry or list is open. */
  JwSidedPin cursor;
  int selected; /* The one selected node, or JW_NO_ID. */
} JwCanvasDoing;

typedef struct {
  JwTab tab;
  const char *room_tab_title;               /* It is called after what it shows. */
  int chosen, painted, logic, object, tile; /* Ids, as the workspace has them. */
  bool is_at_bench;
  JwCanvasDoing canvas;
  bool has_popover, has_dialog;
  /* JW_CONTROL_ bits. While a popover or a dialog is open, only its controls count. */
  unsigned (*probe)(const char *control, gpointer data);
  gpointer data;
  bool uses_keys; /* The focus is kept on the target, and the maker is told what to press. */

  const char *error;  /* The first reason why the game cannot be played, or NULL. */
  const JwGame *play; /* NULL unless it was started after the last edit. */
  bool is_paused;
} JwSituation;

typedef enum {
  JW_TARGET_NONE,
  JW_TARGET_CONTROL, /* `name`. */
  JW_TARGET_TAB,     /* `id` is a JwTab. */
  JW_TARGET_ASSET,   /* `id`, in the sidebar. */
  JW_TARGET_PLANE,   /* `rect`, on the canvas that shows. On a node, `port` too. */
  JW_TARGET_BUTTON,  /* The card's own main button. */
} JwTargetKind;

typedef struct {
  JwTargetKind kind;
  const char *name; /* Interned. For any kind, it is what a screen reader is told. */
  int id;
  JwRect rect;
  JwSidedPin port;
} JwGuideTarget;

typedef struct {
  char *ask;   /* Pango markup. It starts with what to do, and has what to type in quotes. */
  char *fault; /* What is wrong, or NULL. */
  JwGuideTarget at, to; /* A drag goes from the one to the other. */
  JwRect ghost;         /* Where a new node will be. It may be empty. */
  JwRect setting;       /* What else is worth having in sight on the plane. It may be empty. */
} JwAdvice;

void jw_advice_clear(JwAdvice *advice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwAdvice, jw_advice_clear)

bool jw_guide_targets_equal(const JwGuideTarget *one, const JwGuideTarget *other);
bool jw_advice_equal(const JwAdvice *one, const JwAdvice *other);
