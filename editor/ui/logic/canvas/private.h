/* What the canvas's files share. Nodes go by id in what lasts, and by index within one scene. */
#pragma once

#include "editor/drawing/arrange.h"
#include "editor/drawing/hit.h"
#include "editor/project/scope.h"
#include "editor/ui/logic/canvas/canvas.h"
#include "nodes/compiler/edit.h"

typedef enum {
  JW_GESTURE_NONE,
  JW_GESTURE_PRESS, /* Not yet a click or a drag. */
  JW_GESTURE_MOVE,
  JW_GESTURE_BOX,
  JW_GESTURE_WIRE,
  JW_GESTURE_RESIZE, /* Of the frame that was pressed. */
} JwGesture;

/* A wire with one free end, while it is dragged and while the palette asks where it goes. */
typedef struct {
  JwWiring *wiring; /* NULL when there is no such wire. */
  bool was_lifted;  /* It is out of a port, in a draft. */
  JwPoint end;
  bool has_target;
  JwPort target;
  bool is_by_keys; /* Then its node finds its own place. */
} JwLooseWire;

struct _JwCanvas {
  JwViewport parent;
  JwWorkspace *workspace;
  int asset;         /* The one whose logic shows, or JW_NO_ID. */
  GHashTable *views; /* Where each asset was left, as a JwView. */
  bool is_live;
  const JwVenue *venue; /* What a live canvas shows. */
  PangoLayout *pill_layout;

  /* These are dropped at every change. */
  JwProjectScope *scope;
  JwScene *scene;
  GHashTable *pictures; /* A GdkTexture for each node in sight, by index, at pictures_scale. */
  double pictures_scale;
  JwHit hover, pressed;
  int hovered_dot; /* The node whose breakpoint's place is under the pointer, or -1. */
  JwLooseWire loose;
  const JwLink *wire_under; /* Under the one node that is being dragged. */
  bool fits_wire;

  GHashTable *selection;
  JwWire selected_wire; /* Its ports are NULL when there is none. */
  guint settling;
  JwPoint size;
  char *copied; /* What this game last put on the clipboard. */

  /* Where the keys are. The cursor is on the one selected node. */
  int last_visited;
  bool has_cursor;
  JwPort cursor;

  GHashTable *moving; /* The selection, and all that is in its frames. */
  JwGesture gesture;
  JwPoint start, end; /* Of the gesture. */
  bool extends;       /* Shift or Ctrl was down at its start. */
  bool is_second_click;

  /* The field that is being edited in place. */
  GtkWidget *entry, *text_view, *editor; /* `editor` is one of the two, or NULL. */
  int edited_node, edited_field;
  int variable_owner;    /* The asset that gets the new variable whose name is being typed. */
  int game_variable_row; /* The row of the open list that makes that the game. */
};

/* canvas.c */

const JwScene *jw_canvas_scene(JwCanvas *self);

/* Ask for it before the edit that it is for begins. It lasts until that edit ends. */
const JwScope *jw_canvas_scope(JwCanvas *self);

/* Those that a loose wire can go to, or with NULL all. */
GArray *jw_canvas_offers_for(JwCanvas *self, const char *words, const JwWiring *wiring);

const JwNode *jw_canvas_node(JwCanvas *self, int index);

/* The draft's graph. Until the edit ends, the scene stays as it was before. */
JwGraph *jw_canvas_edit(JwCanvas *self);

/* With JW_NO_ID it selects nothing. */
void jw_canvas_select_only(JwCanvas *self, int id);
bool jw_canvas_is_selected(JwCanvas *self, int index);
void jw_canvas_select_wire(JwCanvas *self, const JwLink *link);
bool jw_canvas_wire_is_selected(JwCanvas *self, const JwLink *link);

/* For a change to the selection that those did not make. */
void jw_canvas_note_selection(JwCanvas *self);

/* The index of the selected node, or -1 unless there is just one. */
int jw_canvas_sole_node(JwCanvas *self);

/* A new set, which also has all that is in the selected frames. */
GHashTable *jw_canvas_selection_with_framed(JwCanvas *self);

/* The wire that is selected or at the cursor, or NULL. */
const JwLink *jw_canvas_chosen_wire(JwCanvas *self);
JwWire jw_canvas_wire(JwCanvas *self, const JwLink *link);

/* All the nodes. With none it is empty. */
JwRect jw_canvas_extent(JwCanvas *self);
void jw_canvas_bring_into_sight(JwCanvas *self, int index);

JwPoint jw_canvas_snap(JwPoint point);

/* Where a box of this size fits in sight, clear of nodes and wires if it can be. */
JwPoint jw_canvas_free_spot(JwCanvas *self, JwRect size);

/* The pointer if it is over the canvas, or else a free spot. */
JwPoint jw_canvas_spot(JwCanvas *self, JwRect size);

/* Shows a popover by a box or a point of the plane. */
void jw_canvas_popup(JwCanvas *self, GtkWidget *popover, JwRect at);

/* paint.c */

void jw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* pointer.c */

void jw_canvas_init_pointer(JwCanvas *self);

/* Ends a gesture and leaves the game as it was. Gives whether there was one. */
bool jw_canvas_cancel_gesture(JwCanvas *self);

/* How far the selection is being dragged. */
JwPoint jw_canvas_drag_offset(JwCanvas *self);

/* Selected, or within the box that is being dragged out. */
bool jw_canvas_looks_selected(JwCanvas *self, int index);

/* wire.c */

/* From a port or a wire. */
void jw_canvas_begin_wire(JwCanvas *self, JwHit from);
void jw_canvas_aim_wire(JwCanvas *self, JwHit hit);
void jw_canvas_drop_wire(JwCanvas *self);
void jw_canvas_forget_wire(JwCanvas *self);

/* Why the loose wire cannot go where it points, or NULL. */
const char *jw_canvas_wire_refusal(JwCanvas *self);

/* add.c */

void jw_canvas_init_drops(JwCanvas *self);

/* Asks which node to add at a point. It is joined to the loose wire, if there is one. */
void jw_canvas_ask_for_node(JwCanvas *self, JwPoint at);

/* actions.c */

void jw_canvas_install_actions(GtkWidgetClass *klass);

/* Turns to the subgraph that a node stands for. Gives whether it stands for one. */
bool jw_canvas_open_subgraph(JwCanvas *self, int index);

void jw_canvas_show_menu(JwCanvas *self, JwHit hit, JwPoint at);

/* arrange.c. Most act on the selection. */

void jw_canvas_add_frame(JwCanvas *self);
JwRect jw_canvas_resized_frame(JwCanvas *self);
void jw_canvas_finish_resizing(JwCanvas *self);
void jw_canvas_add_point(JwCanvas *self, const JwLink *link, JwPoint at);
void jw_canvas_bend_wire(JwCanvas *self);

/* During a move, and at its end. A node with no wires goes into a wire that it is dropped on. */
void jw_canvas_aim_node(JwCanvas *self);
void jw_canvas_drop_nodes(JwCanvas *self);

/* In the draft, if the node fits. The link may be NULL. */
bool jw_canvas_splice(JwCanvas *self, int id, const JwLink *link);

void jw_canvas_line_up(JwCanvas *self, JwLineUp how);
void jw_canvas_straighten(JwCanvas *self);
void jw_canvas_tidy(JwCanvas *self);

/* The indexes, as ints, of the starts of those that can be disabled. */
GArray *jw_canvas_selected_flows(JwCanvas *self, bool *are_disabled);
void jw_canvas_toggle_flows(JwCanvas *self);

void jw_canvas_toggle_rare_ports(JwCanvas *self, int index);
void jw_canvas_make_subgraph(JwCanvas *self);
void jw_canvas_expand_subgraph(JwCanvas *self);

/* clipboard.c */

void jw_canvas_duplicate(JwCanvas *self);
void jw_canvas_copy(JwCanvas *self);
void jw_canvas_cut(JwCanvas *self);
void jw_canvas_paste(JwCanvas *self);

/* help.c */

/* A ready flow or a behaviour. Gives whether it was one. */
bool jw_canvas_add_ready_made(JwCanvas *self, const JwSuggestion *suggestion);

/* Help for the one selected node, or else the one under the pointer, or else for the tab. */
void jw_canvas_show_help(JwCanvas *self);

/* keys.c */

/* A port, a value that takes no wire, the arrow for rare ports, or nothing. */
JwHit jw_canvas_cursor(JwCanvas *self);

/* Where the keys are and what they can do there. */
char *jw_canvas_describe_selection(JwCanvas *self);

/* Shows that in the status bar, and brings it into sight. */
void jw_canvas_follow_keys(JwCanvas *self);

/* To the next node in reading order, or with -1 to the one before. */
void jw_canvas_go_on(JwCanvas *self, int step);
void jw_canvas_go_toward(JwCanvas *self, JwPoint way, bool extends);

/* Gives whether there is a cursor. */
bool jw_canvas_move_cursor(JwCanvas *self, JwPoint way);

void jw_canvas_enter(JwCanvas *self);
void jw_canvas_add_at_port(JwCanvas *self);
void jw_canvas_wire_from_port(JwCanvas *self);

/* uses.c */

bool jw_canvas_can_find_uses(JwCanvas *self);
void jw_canvas_find_uses(JwCanvas *self);

/* fields.c */

void jw_canvas_edit_field(JwCanvas *self, int index, int field);
void jw_canvas_edit_rank(JwCanvas *self, int index);

/* The edited field as it is in its node, and the node's index. -1 if either has gone. */
int jw_canvas_edited_field(JwCanvas *self, JwField *field);

/* Sets it and commits. NULL or "" unsets it. */
void jw_canvas_set_field(JwCanvas *self, const char *text);

/* Likewise, but gives a refusal if the field cannot read the text. */
char *jw_canvas_try_field(JwCanvas *self, const char *text);

/* variables.c */

void jw_canvas_pick_variable(JwCanvas *self);

/* Makes the variable if there is none of that name, and sets the edited field to it. */
char *jw_canvas_name_variable(JwCanvas *self, const char *text);

/* typing.c */

void jw_canvas_init_typing(JwCanvas *self);

/* Lays an entry or a text view over the edited field. */
void jw_canvas_begin_typing(JwCanvas *self);
void jw_canvas_allocate_typing(JwCanvas *self);

/* Hides it without applying what it holds. */
void jw_canvas_stop_typing(JwCanvas *self);
