/* A graph as its maker left it, faults and all.
 *
 * It can hold unknown nodes, unreadable values and wires to nowhere, so that a game with faulty
 * logic opens and saves with nothing lost. Keywords come from jw_words_intern, and are compared
 * as pointers. */
#pragma once

#include "nodes/catalogue/catalogue.h"
#include "nodes/compiler/problems.h"
#include "nodes/compiler/words.h"

enum { JW_MAX_GRAPH_NODES = 150000 }; /* A larger graph is an error. */
enum { JW_MAX_NODE_ID = 2000000000, JW_MAX_CANVAS = 100000000, JW_MAX_COUNT = 1000000000 };

typedef struct {
  const char *name;
  char *text;
} JwAttribute;

/* The node that a maker sees, for a node of an expanded graph. */
typedef struct JwOrigin {
  int asset, node, line;
  const char *label;
  /* For one that was brought in: JW_NAMES_SUBGRAPH or JW_NAMES_BEHAVIOUR, and its name. */
  JwNames kind;
  const char *graph;
  const struct JwOrigin *use; /* The Subgraph node that it came through, or NULL. */
  guint turn;                 /* Behaviours take their turns in order, and then their owner. */
  const JwNodeType *type;     /* With the ports that the maker sees. */
} JwOrigin;

typedef struct {
  int id;
  const char *type_name;
  const JwNodeType *type; /* NULL when the name is not known. */
  bool placed;            /* Whether x and y mean anything yet. */
  int x, y;
  GArray *attributes; /* JwAttribute, for the fields that are set. */
  int line;
  const JwOrigin *origin; /* Only in an expanded graph. */
  /* For showing it: a bit for each port that had a wire at the last jw_graph_note_wires. */
  guint16 wired_fields, wired_outputs;
} JwNode;

typedef struct {
  int node;
  const char *port;
} JwPin;

typedef struct {
  JwPin from, to;
  int line;
} JwWire;

typedef struct {
  char *name;
  JwNumber value; /* How a number or a yes/no starts. */
  int line;
  JwValueType type;
  /* How any other type starts, or NULL: a text, the name of a location or a placed object, or a
   * list's items with "|" between them. */
  char *text;
  bool is_stored; /* One of the game's that lasts from play to play, as a high score does. */
  /* One of a behaviour's that the inspector offers for each type and object. */
  bool is_field;
  char *help, *unit; /* Either may be NULL. */
  JwNames names;     /* What a text is picked from. */
  /* Any of these may be NULL. A text may hold one of its choices, which have "|" between them. */
  char *choices;
  char *label, *group; /* What the inspector calls a field, and the heading that it folds under. */
} JwVariable;

typedef struct {
  GArray *variables; /* JwVariable. */
  GArray *nodes;     /* JwNode, by rising id. */
  GArray *wires;     /* JwWire. */
} JwGraph;

JwGraph *jw_graph_new(void);
JwGraph *jw_graph_copy(const JwGraph *graph);
void jw_graph_free(JwGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwGraph, jw_graph_free)

static inline JwNode *jw_graph_node_at(const JwGraph *graph, int index) {
  return &g_array_index(graph->nodes, JwNode, index);
}

/* -1 and NULL stand for no such node. */
int jw_graph_node_index(const JwGraph *graph, int id);
JwNode *jw_graph_node(const JwGraph *graph, int id);

/* As jw_catalogue_find, and quick for a name that it has been asked before. */
const JwNodeType *jw_type_named(const char *name);

/* With JW_NO_ID the node takes an id that no node or wire has. Pointers to other nodes go stale. */
JwNode *jw_graph_add_node(JwGraph *graph, int id, const char *type_name);

/* Likewise. The type may be NULL, and the caller then names it. */
JwNode *jw_graph_add_typed(JwGraph *graph, int id, const JwNodeType *type);

/* The ids of the triggers of one kind, as ints, in the order that they run. */
GArray *jw_graph_triggers(const JwGraph *graph, JwEvent event);

/* Variables and objects' own values are both arrays of JwVariable. */
GArray *jw_variables_new(void);
GArray *jw_variables_copy(const GArray *variables);
JwVariable *jw_variables_find(const GArray *variables, const char *name);
JwVariable *jw_variables_add(GArray *variables, const char *name, JwNumber value);
JwVariable *jw_variables_add_copy(GArray *variables, const JwVariable *variable);
void jw_variables_remove(GArray *variables, const char *name);

/* Adds copies with a prefix to their names. Those in `values`, which may be NULL, start as there.
 */
void jw_variables_add_prefixed(GArray *variables, const char *prefix, const GArray *added,
                               const GArray *values);

/* Offers their names. The array may be NULL. */
void jw_variables_offer(JwNearest *search, const GArray *variables);

/* Maps each name to its JwVariable, for as long as the array is unchanged. */
GHashTable *jw_variables_index(const GArray *variables);

/* A field's text, or NULL when it is unset. */
const char *jw_node_get(const JwNode *node, const char *field);

/* NULL unsets the field. Text that the field understands is stored in its standard form. A field
 * that decides the node's ports changes its type. */
void jw_node_set(JwNode *node, const char *field, const char *text);

/* A number field's value or a choice's place in its list; the default if unset or unreadable. */
JwNumber jw_node_number(const JwNode *node, const char *field);

const JwChoice *jw_node_choice(const JwNode *node, const char *field);

/* "Math", in the maker's language. */
const char *jw_node_label(const JwNode *node);

/* "Math (node 6)", where two of a kind must be told apart with no pointing. */
char *jw_node_identify(const JwNode *node);

/* For messages. It is the same, as a file has the number, until jw_nodes_hide_numbers. */
char *jw_node_describe(const JwNode *node);

/* From now on messages say only “Math”. It is for the window, whose nodes show no number and whose
 * messages lead to them. Call it before any thread starts. */
void jw_nodes_hide_numbers(void);

static inline bool jw_node_is(const JwNode *node, JwRole role) {
  return node->type && node->type->role == role;
}

static inline bool jw_node_is_point(const JwNode *node) {
  return node->type && node->type->shape == JW_NODE_POINT;
}

static inline bool jw_node_is_frame(const JwNode *node) {
  return node->type && node->type->shape == JW_NODE_FRAME;
}

/* Whether it names a variable that its graph sees, and not another owner's. */
static inline bool jw_field_is_own_variable(const JwField *field) {
  return field->kind == JW_FIELD_VARIABLE && !field->owner_field;
}

/* Gives NULL, or the rest of a sentence that starts with the text and says what is wrong. A text or
 * a list leaves `number` as it was. */
char *jw_field_read(const JwField *field, const char *text, JwNumber *number);
