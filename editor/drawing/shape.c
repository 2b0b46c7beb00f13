#include "editor/drawing/shape.h"

#include <math.h>

enum { INSET = 12, LABEL_WIDTH = 42, OUTPUT_WIDTH = 50, VALUE_WIDTH = 60 };
enum { NOTE_WIDTH = 420, NOTE_LETTER = 7, LEAST_NOTE_WIDTH = JW_NODE_WIDTH };

JwRect jw_rect_union(JwRect a, JwRect b) {
  return jw_rect_between(
      (JwPoint){MIN(a.x, b.x), MIN(a.y, b.y)},
      (JwPoint){MAX(a.x + a.width, b.x + b.width), MAX(a.y + a.height, b.y + b.height)});
}

JwRect jw_rect_between(JwPoint a, JwPoint b) {
  return (JwRect){MIN(a.x, b.x), MIN(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

static bool is_picked_from_list(const JwField *field) {
  return field->kind == JW_FIELD_CHOICE || field->kind == JW_FIELD_VARIABLE;
}

/* A choice takes a whole row, so outputs go round it. */
static bool row_takes_output(const JwNodeType *type, int row) {
  return row >= jw_type_field_count(type) || type->fields[row].kind != JW_FIELD_CHOICE;
}

/* Each is below the one before, and beside the field of its own name if there is one. */
int jw_output_row(const JwNodeType *type, int output) {
  int row = -1;
  for (int i = 0; i <= output; i++) {
    row = MAX(row + 1, jw_type_find_field(type, type->outputs[i].name));
    while (!row_takes_output(type, row))
      row++;
  }
  return row;
}

int jw_row_output(const JwNodeType *type, int row) {
  for (int i = 0; i < jw_type_output_count(type); i++)
    if (jw_output_row(type, i) == row)
      return i;
  return -1;
}

/* A generous guess at how the text wraps, as no font is measured. */
static JwRect note_rect(const JwNode *node) {
  const char *text = jw_node_get(node, "text");
  const int per_line = (NOTE_WIDTH - 2 * JW_NOTE_PADDING) / NOTE_LETTER;
  int lines = 1, in_line = 0, in_word = 0, longest = 0;
  for (; text && *text; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    bool wide = g_unichar_iswide(letter);
    in_line += 1 + wide;
    in_word = letter == ' ' || wide || in_word >= per_line ? 0 : in_word + 1;
    longest = MAX(longest, in_line + (lines == 1 ? in_line / 4 : 0));
    if (letter == '\n' || in_line > per_line) {
      lines++;
      in_line = in_word = letter == '\n' ? 0 : in_word;
    }
  }
  int width = CLAMP(longest * NOTE_LETTER + 3 * JW_NOTE_PADDING, LEAST_NOTE_WIDTH, NOTE_WIDTH);
  return (JwRect){node->x, node->y, width, lines * JW_NOTE_LINE + 2 * JW_NOTE_PADDING};
}

JwRect jw_node_rect(const JwNode *node) {
  if (jw_node_is(node, JW_ROLE_NOTE))
    return note_rect(node);
  int outputs = jw_type_output_count(node->type);
  int rows = MAX(jw_type_field_count(node->type),
                 outputs ? jw_output_row(node->type, outputs - 1) + 1 : 1);
  return (JwRect){node->x, node->y, JW_NODE_WIDTH,
                  JW_NODE_HEADER + rows * JW_NODE_ROW + 2 * JW_NODE_PADDING};
}

JwRect jw_graph_rect(const JwGraph *graph) {
  JwRect all = graph->nodes->len ? jw_node_rect(jw_graph_node_at(graph, 0)) : (JwRect){0};
  JW_EACH (const JwNode, node, graph->nodes)
    all = jw_rect_union(all, jw_node_rect(node));
  return all;
}

JwRect jw_row_rect(const JwNode *node, int row) {
  return (JwRect){node->x, node->y + JW_NODE_HEADER + JW_NODE_PADDING + row * JW_NODE_ROW,
                  JW_NODE_WIDTH, JW_NODE_ROW};
}

JwPoint jw_port_point(const JwNode *node, bool is_output, int index) {
  JwRect row = jw_row_rect(node, is_output ? jw_output_row(node->type, index) : index);
  return (JwPoint){is_output ? row.x + row.width : row.x, row.y + row.height / 2};
}

bool jw_field_is_unlabelled(const JwNodeType *type, int field) {
  int output = jw_row_output(type, field);
  return is_picked_from_list(&type->fields[field]) ||
         (output >= 0 && !jw_field_takes_wire(&type->fields[field]) &&
          g_str_equal(type->fields[field].name, type->outputs[output].name));
}

JwRect jw_value_rect(const JwNode *node, int field) {
  const JwField *known = &node->type->fields[field];
  if (known->kind == JW_FIELD_FLOW)
    return (JwRect){0};
  if (known->kind == JW_FIELD_TEXT)
    return jw_node_rect(node);
  JwRect row = jw_row_rect(node, field);
  double left = INSET + (jw_field_is_unlabelled(node->type, field) ? 0 : LABEL_WIDTH);
  double right = row.width - INSET - (jw_row_output(node->type, field) < 0 ? 0 : OUTPUT_WIDTH - 6);
  double width = is_picked_from_list(known) ? right - left : MIN(right - left, VALUE_WIDTH + 8);
  return (JwRect){row.x + left, row.y + 2, width, row.height - 4};
}

JwRect jw_rank_rect(const JwNode *node) {
  return (JwRect){node->x + JW_NODE_WIDTH - 62, node->y + 5, 56, JW_NODE_HEADER - 10};
}

JwCurve jw_wire_curve(JwPoint from, JwPoint to) {
  double across = to.x - from.x;
  double pull =
      across >= 0 ? MAX(across / 2, MIN(fabs(to.y - from.y) / 2, 40)) : MIN(40 - across / 2, 160);
  return (JwCurve){{from, {from.x + pull, from.y}, {to.x - pull, to.y}, to}};
}

JwPoint jw_curve_at(const JwCurve *curve, double t) {
  const double s = 1 - t, weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
  JwPoint point = {0};
  for (int i = 0; i < 4; i++) {
    point.x += weights[i] * curve->points[i].x;
    point.y += weights[i] * curve->points[i].y;
  }
  return point;
}

JwRect jw_curve_rect(const JwCurve *curve) {
  return jw_rect_union(jw_rect_between(curve->points[0], curve->points[1]),
                       jw_rect_between(curve->points[2], curve->points[3]));
}

static double segment_distance(JwPoint a, JwPoint b, JwPoint point) {
  double dx = b.x - a.x, dy = b.y - a.y, length = dx * dx + dy * dy;
  double t = length > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / length : 0;
  t = CLAMP(t, 0, 1);
  return hypot(a.x + t * dx - point.x, a.y + t * dy - point.y);
}

double jw_curve_distance(const JwCurve *curve, JwPoint point) {
  enum { SEGMENTS = 32 };
  double nearest = INFINITY;
  for (int i = 0; i < SEGMENTS; i++)
    nearest = fmin(nearest, segment_distance(jw_curve_at(curve, (double)i / SEGMENTS),
                                             jw_curve_at(curve, (i + 1.0) / SEGMENTS), point));
  return nearest;
}
