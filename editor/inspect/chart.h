/* What a project's code means in terms of its maker's own nodes and ports.
 *
 * A chart fits any pack that was made from its project. An owner's logic is charted when it is
 * first asked for, so a chart that is never used costs nothing. */
#pragma once

#include "editor/inspect/venue.h"
#include "editor/project/project.h"
#include "nodes/compiler/cues.h"

typedef enum {
  JW_DEED_TRIGGER,
  JW_DEED_ACTION,
  JW_DEED_VALUE,  /* A whole Formula is one of these. */
  JW_DEED_INTO,   /* The flow or one value goes through an input of a Subgraph node. */
  JW_DEED_OUT_OF, /* Likewise through an output. */
  JW_DEED_NONE,   /* The maker sees no such node, as within a Formula. */
} JwDeedKind;

/* A maker's node in one use of its graph. A Subgraph node has one for each port. */
typedef struct {
  const JwOrigin *origin; /* Its asset, its id, and its type, which ports are indexes into. */
  const JwVenue *venue;
  JwDeedKind kind;
  int port;     /* For INTO and OUT_OF, the field or the output. */
  bool is_flow; /* Whether the flow goes through it. */
} JwActor;

/* A port whose value can be read. An input that is left unset to mean something has none. */
typedef struct {
  bool is_output;
  int port;
  JwValueType type; /* For a wired input, that of the wire. */
  bool is_sides, is_colour;
  const JwActor *from; /* What is wired to it, or NULL. */
  JwOperand operand;
} JwTap;

/* One owner's logic. */
typedef struct {
  int owner;
  GHashTable *assets; /* The ids of those whose nodes are in it. */
  JwCues *cues;
  JwActor *actors;   /* For each node of the expanded graph. */
  int *acts;         /* Likewise, the index of its JW_CUE_ACTS. */
  GArray *taps;      /* JwTap. */
  guint *first_taps; /* For each cue and one more. */
} JwLogicSheet;

static inline bool jw_actor_is(const JwActor *actor, const char *type_name) {
  return actor->origin->type && g_str_equal(actor->origin->type->name, type_name);
}

static inline const JwLinks *jw_logic_sheet_links(const JwLogicSheet *sheet) {
  return sheet->cues->checked->links;
}

static inline const JwNode *jw_logic_sheet_node(const JwLogicSheet *sheet, int index) {
  return jw_graph_node_at(jw_logic_sheet_links(sheet)->graph, index);
}

typedef struct JwChart JwChart;

/* The project must not be a draft. */
JwChart *jw_chart_new(const JwProject *project);
JwChart *jw_chart_ref(JwChart *chart);
void jw_chart_unref(JwChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwChart, jw_chart_unref)

/* Makes `chart`, which may hold NULL, a chart of that project, and gives it. */
JwChart *jw_chart_for(const JwProject *project, JwChart **chart);

const JwProject *jw_chart_project(const JwChart *chart);

/* For one of the pack's types. NULL if its logic has an error. It lasts as long as the chart. */
const JwLogicSheet *jw_chart_sheet(JwChart *chart, gint64 type);
