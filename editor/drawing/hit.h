/* What is under the pointer in a graph, and what to tell the maker about it. */
#pragma once

#include "editor/drawing/scene.h"
#include "nodes/compiler/wiring.h"

typedef enum {
  JW_HIT_NOTHING,
  JW_HIT_WIRE,
  JW_HIT_NODE,    /* The rest are parts of a node. */
  JW_HIT_PROBLEM, /* The mark on its corner. */
  JW_HIT_RANK,
  JW_HIT_FOLD,  /* The arrow for its rare ports. */
  JW_HIT_EDGE,  /* Of a frame. */
  JW_HIT_LABEL, /* The rest are parts of a field or an output. */
  JW_HIT_VALUE,
  JW_HIT_PORT,
} JwHitKind;

typedef struct {
  JwHitKind kind;
  JwPort port;        /* As much of it as the kind has. */
  const JwLink *link; /* For a wire. */
  int across, down;   /* Which edges: -1 for the left or the top, 1 for the opposite, or 0. */
} JwHit;

/* `slack` is how far from a wire still counts as on it. */
JwHit jw_scene_hit(const JwScene *scene, JwPoint point, double slack);

/* Where a loose wire would go if it were let go on a part of a node. Away from any port, that is
 * the port which suits it best. False if the node has no ports at all. */
bool jw_hit_wire_target(const JwScene *scene, JwHit hit, const JwWiring *wiring, JwPort *target);

/* One line of help, or NULL where there is nothing. */
char *jw_hit_help(const JwScene *scene, JwHit hit);

/* A node's rows in words, one to a line, for a screen reader. */
char *jw_scene_describe_node(const JwScene *scene, int index);

/* What a screen reader calls a node: "Set Variable (node 4)". */
char *jw_scene_name_node(const JwScene *scene, int index);

/* What a list calls a port: "B of Math (node 4)". */
char *jw_node_name_port(const JwNode *node, bool is_output, int index);

/* One field or output in words, with what is wired to it. */
char *jw_scene_describe_port(const JwScene *scene, JwPort port);

/* The wire that passes under a box nearest to a point, or NULL. */
const JwLink *jw_scene_wire_under(const JwScene *scene, JwRect rect, JwPoint point);

/* Steps through the ports that a node shows, inputs first. Start with an index of -1. */
bool jw_scene_next_port(const JwScene *scene, JwPort *port);

JwPoint jw_scene_port_point(const JwScene *scene, JwPort port);

/* A link at the port, or NULL. */
const JwLink *jw_scene_port_link(const JwScene *scene, JwPort port);

static inline JwPort jw_link_end(const JwLink *link, bool is_output) {
  return is_output ? (JwPort){link->from, true, link->output}
                   : (JwPort){link->to, false, link->field};
}
