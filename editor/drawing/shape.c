#include "editor/drawing/shape.h"

#include <math.h>

#include "nodes/compiler/rare.h"

enum { INSET = 12, GAP = 5, LEAST_LABEL = 42, LONGEST_LABEL = 130, WIDEST_NODE = 460 };

/* The room that each kind of value needs. */
enum { NUMBER_WIDTH = 48, COLOUR_WIDTH = 84, NAME_WIDTH = 104, TEXT_WIDTH = 136, ARROW = 20 };
enum { WIDEST_NUMBER = 68 };
enum { NOTE_WIDTH = 420, NOTE_LETTER = 7, LEAST_NOTE_WIDTH = JW_NODE_WIDTH };

static bool is_picked_from_list(const JwField *field) {
  return field->kind == JW_FIELD_CHOICE || field->kind == JW_FIELD_VARIABLE;
}

static bool is_formula(const JwField *field) {
  return field->kind == JW_FIELD_TEXT && g_str_equal(field->name, "formula");
}

static bool takes_whole_row(const JwField *field) {
  return field->kind == JW_FIELD_CHOICE || is_formula(field) || field->names == JW_NAMES_SUBGRAPH;
}

typedef struct {
  int of_port[2][JW_MAX_ARGUMENTS]; /* Fields, then outputs. -1 while it is folded away. */
  int count, fold;
} Rows;

/* An output is below the one before, and beside the field of its own name if there is one. */
static Rows rows_of(const JwNode *node) {
  const JwNodeType *type = node->type;
  Rows rows = {.fold = -1};
  bool is_whole[2 * JW_MAX_ARGUMENTS + 1] = {0};
  for (int i = 0, count = jw_type_field_count(type); i < count; i++) {
    rows.of_port[false][i] = jw_node_shows_port(node, false, i) ? rows.count++ : -1;
    if (rows.of_port[false][i] >= 0 && takes_whole_row(&type->fields[i]))
      is_whole[rows.of_port[false][i]] = true;
  }
  for (int i = 0, row = -1, count = jw_type_output_count(type); i < count; i++) {
    rows.of_port[true][i] = -1;
    if (!jw_node_shows_port(node, true, i))
      continue;
    int namesake = jw_type_find_field(type, type->outputs[i].name);
    row = MAX(row + 1, namesake < 0 ? 0 : rows.of_port[false][namesake]);
    while (row >= 0 && is_whole[row])
      row++;
    rows.of_port[true][i] = row;
    rows.count = MAX(rows.count, row + 1);
  }
  if (jw_node_spare_ports(node))
    rows.fold = rows.count++;
  rows.count = MAX(rows.count, 1);
  return rows;
}

static JwNode with_every_port(const JwNodeType *type) {
  return (JwNode){.type = type, .wired_fields = G_MAXUINT16, .wired_outputs = G_MAXUINT16};
}

/* Rows count from 0. A port that is folded away is on the row of the arrow that unfolds it. */
static int port_row(const JwNode *node, bool is_output, int index) {
  Rows rows = rows_of(node);
  return rows.of_port[is_output][index] < 0 ? rows.fold : rows.of_port[is_output][index];
}

int jw_row_count(const JwNode *node) {
  return rows_of(node).count;
}

int jw_fold_row(const JwNode *node) {
  return rows_of(node).fold;
}

int jw_row_port(const JwNode *node, bool is_output, int row) {
  Rows rows = rows_of(node);
  for (int i = (is_output ? jw_type_output_count : jw_type_field_count)(node->type); i-- > 0;)
    if (row >= 0 && rows.of_port[is_output][i] == row)
      return i;
  return -1;
}

/* A slightly generous guess. */
static double text_width(const char *text) {
  double width = 0;
  for (; text && *text && width < WIDEST_NODE; text = g_utf8_next_char(text))
    width += g_unichar_iswide(g_utf8_get_char(text)) ? 13
             : strchr("mwMW", *text)                 ? 11.5
             : strchr(" .,'()Iijl", *text)           ? 3.7
             : strchr("frt", *text)                  ? 5
             : g_ascii_islower(*text)                ? 7.5
                                                     : 8.7;
  return ceil(width);
}

static double label_width(const char *label) {
  return fmin(text_width(label) + GAP, LONGEST_LABEL);
}

static double output_width(const JwNode *node, int row) {
  int output = jw_row_port(node, true, row);
  return output < 0 ? 0 : label_width(node->type->outputs[output].label);
}

static bool is_plain_number(const JwField *field) {
  return field->type <= JW_VALUE_TRUTH && !field->is_colour && field->kind != JW_FIELD_TEXT &&
         !is_picked_from_list(field);
}

static double least_value_width(const JwField *field) {
  double words = field->when_unset ? text_width(field->when_unset) + 10 : 0;
  for (const JwChoice *choice = field->choices; choice && choice->name; choice++)
    words = fmax(words, text_width(choice->label) + ARROW);
  if (field->names || field->type == JW_VALUE_LOCATION || field->kind == JW_FIELD_VARIABLE)
    return fmax(words + ARROW, NAME_WIDTH);
  if (field->is_colour || (field->type == JW_VALUE_TRUTH && field->when_unset))
    return fmax(words + ARROW, COLOUR_WIDTH);
  bool is_long =
      field->kind == JW_FIELD_TEXT || field->type == JW_VALUE_TEXT || field->type & JW_LIST_OF;
  return fmax(words, is_long ? TEXT_WIDTH : NUMBER_WIDTH);
}

typedef struct {
  double labels, whole;
} Widths;

static Widths measure(const JwNodeType *type) {
  if (!type)
    return (Widths){0};
  JwNode whole = with_every_port(type);
  double labels = LEAST_LABEL, inside = fmin(text_width(type->label) * 1.15, 220);
  for (int i = 0; i < jw_type_field_count(type); i++)
    if (type->fields[i].kind != JW_FIELD_FLOW && !jw_field_is_unlabelled(type, i))
      labels = fmax(labels, label_width(type->fields[i].label));
  for (int i = 0; i < jw_type_field_count(type); i++) {
    const JwField *field = &type->fields[i];
    double left = field->kind == JW_FIELD_FLOW
                      ? label_width(field->label)
                      : (jw_field_is_unlabelled(type, i) ? 0 : labels) + least_value_width(field);
    inside = fmax(inside, left + output_width(&whole, i));
  }
  return (Widths){labels, inside + 2 * INSET};
}

/* Types last for ever, and every port of every wire that is drawn asks this. */
static Widths widths_of(const JwNodeType *type) {
  static GMutex mutex;
  static GHashTable *known;
  g_mutex_lock(&mutex);
  if (!known)
    known = g_hash_table_new(NULL, NULL);
  const Widths *widths = g_hash_table_lookup(known, type);
  if (!widths) {
    Widths measured = measure(type);
    widths = g_memdup2(&measured, sizeof measured);
    g_hash_table_insert(known, (gpointer)type, (gpointer)widths);
  }
  g_mutex_unlock(&mutex);
  return *widths;
}

/* A Formula grows with its text. */
static double node_width(const JwNode *node) {
  const double step = 2 * JW_CANVAS_GRID;
  double width = widths_of(node->type).whole;
  if (node->attributes && jw_type_field_count(node->type) && is_formula(node->type->fields))
    width = fmax(width, text_width(jw_node_get(node, "formula")) + 3 * INSET);
  return CLAMP(ceil(width / step) * step, JW_NODE_WIDTH, WIDEST_NODE);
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

static double frame_side(const JwNode *node, const char *field) {
  return (double)CLAMP(jw_number_whole(jw_node_number(node, field)), JW_LEAST_FRAME, JW_MAX_CANVAS);
}

JwRect jw_node_rect(const JwNode *node) {
  if (jw_node_is_frame(node))
    return (JwRect){node->x, node->y, frame_side(node, "width"), frame_side(node, "height")};
  if (jw_node_is_point(node))
    return (JwRect){node->x, node->y, JW_POINT_SIZE, JW_POINT_SIZE};
  if (jw_node_is(node, JW_ROLE_NOTE))
    return note_rect(node);
  return (JwRect){node->x, node->y, node_width(node),
                  JW_NODE_HEADER + jw_row_count(node) * JW_NODE_ROW + 2 * JW_NODE_PADDING};
}

JwRect jw_graph_rect(const JwGraph *graph) {
  JwRect all = graph->nodes->len ? jw_node_rect(jw_graph_node_at(graph, 0)) : (JwRect){0};
  JW_EACH (const JwNode, node, graph->nodes)
    all = jw_rect_union(all, jw_node_rect(node));
  return all;
}

JwRect jw_row_rect(const JwNode *node, int row) {
  return (JwRect){node->x, node->y + JW_NODE_HEADER + JW_NODE_PADDING + row * JW_NODE_ROW,
                  node_width(node), JW_NODE_ROW};
}

JwPoint jw_port_point(const JwNode *node, bool is_output, int index) {
  JwRect row = jw_node_is_point(node) ? jw_node_rect(node)
                                      : jw_row_rect(node, port_row(node, is_output, index));
  return (JwPoint){is_output ? row.x + row.width : row.x, row.y + row.height / 2};
}

bool jw_field_is_unlabelled(const JwNodeType *type, int field) {
  JwNode whole = with_every_port(type);
  int output = jw_row_port(&whole, true, field);
  return is_picked_from_list(&type->fields[field]) || takes_whole_row(&type->fields[field]) ||
         (output >= 0 && !jw_field_takes_wire(&type->fields[field]) &&
          g_str_equal(type->fields[field].name, type->outputs[output].name));
}

JwRect jw_label_rect(const JwNode *node, bool is_output, int index) {
  const JwNodeType *type = node->type;
  int at = port_row(node, is_output, index);
  JwRect row = jw_row_rect(node, at);
  double inside = row.width - 2 * INSET, output = output_width(node, at);
  if (is_output) {
    double width = jw_row_port(node, false, at) >= 0 ? output : inside;
    return (JwRect){row.x + INSET + inside - width, row.y, width, row.height};
  }
  double width = type->fields[index].kind == JW_FIELD_FLOW ? inside - output
                 : jw_field_is_unlabelled(type, index)     ? 0
                                                           : widths_of(type).labels;
  return (JwRect){row.x + INSET, row.y, width, row.height};
}

JwRect jw_value_rect(const JwNode *node, int field) {
  const JwField *known = &node->type->fields[field];
  if (known->kind == JW_FIELD_FLOW)
    return (JwRect){0};
  if (jw_node_is_frame(node))
    return (JwRect){node->x, node->y, jw_node_rect(node).width, JW_FRAME_TITLE};
  if (jw_node_is(node, JW_ROLE_NOTE))
    return jw_node_rect(node);
  int at = port_row(node, false, field);
  JwRect row = jw_row_rect(node, at);
  double left = INSET + jw_label_rect(node, false, field).width;
  double width = row.width - INSET - output_width(node, at) - left;
  if (is_plain_number(known))
    width = fmin(width, fmax(WIDEST_NUMBER, least_value_width(known)));
  return (JwRect){row.x + left, row.y + 2, width, row.height - 4};
}

JwRect jw_rank_rect(const JwNode *node) {
  return (JwRect){node->x + node_width(node) - 62, node->y + 5, 56, JW_NODE_HEADER - 10};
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

double jw_curve_distance(const JwCurve *curve, JwPoint point) {
  enum { SEGMENTS = 32 };
  double nearest = INFINITY;
  for (int i = 0; i < SEGMENTS; i++)
    nearest = fmin(nearest, jw_distance_to_line(point, jw_curve_at(curve, (double)i / SEGMENTS),
                                                jw_curve_at(curve, (i + 1.0) / SEGMENTS)));
  return nearest;
}
