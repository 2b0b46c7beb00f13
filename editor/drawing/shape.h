/* Where each part of a node is, in canvas units.
 *
 * No font is measured, so a graph is laid out alike on every machine. Fields go down the left, one
 * to a row, and outputs down the right. Rare ports have a row only as nodes/compiler/rare.h says.
 */
#pragma once

#include "editor/graphics/geometry.h"
#include "nodes/compiler/graph.h"

/* JW_NODE_WIDTH is the least. A node with longer labels or with words to show is wider. */
enum { JW_NODE_WIDTH = 180, JW_NODE_HEADER = 28, JW_NODE_ROW = 22, JW_NODE_PADDING = 4 };
enum { JW_NOTE_PADDING = 10, JW_NOTE_LINE = 18, JW_CANVAS_GRID = 10 };
enum { JW_FRAME_TITLE = 30, JW_LEAST_FRAME = 80, JW_POINT_SIZE = 20 };

JwRect jw_node_rect(const JwNode *node);

/* All the nodes. With none it is empty. */
JwRect jw_graph_rect(const JwGraph *graph);

int jw_row_count(const JwNode *node);

/* The field or the output that shows on a row, or -1. */
int jw_row_port(const JwNode *node, bool is_output, int row);

/* The row of that arrow, or -1. */
int jw_fold_row(const JwNode *node);

JwRect jw_row_rect(const JwNode *node, int row);
JwPoint jw_port_point(const JwNode *node, bool is_output, int index);

/* A field with no label of its own: its value says enough, or its row's output names it. */
bool jw_field_is_unlabelled(const JwNodeType *type, int field);

/* Where the name of a field or an output is written. Empty for a field that is unlabelled. */
JwRect jw_label_rect(const JwNode *node, bool is_output, int index);

/* The box that shows a field's value. Empty for the flow input. */
JwRect jw_value_rect(const JwNode *node, int field);

/* Where a trigger shows its place among those of its kind. */
JwRect jw_rank_rect(const JwNode *node);

/* A wire's curve: its ends and, between them, two control points. */
typedef struct {
  JwPoint points[4];
} JwCurve;

JwCurve jw_wire_curve(JwPoint from, JwPoint to);
JwPoint jw_curve_at(const JwCurve *curve, double t);
JwRect jw_curve_rect(const JwCurve *curve);
double jw_curve_distance(const JwCurve *curve, JwPoint point);
