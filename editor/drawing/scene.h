/* A graph with all that is worked out for showing it. Good until the graph changes. */
#pragma once

#include "editor/drawing/shape.h"
#include "nodes/compiler/sides.h"
#include "nodes/compiler/wiring.h"

typedef struct {
  JwRect rect;
  int rank, rank_count;     /* A trigger's place, from 1, among so many of its kind. */
  const JwProblem *problem; /* Its gravest, or NULL. */
} JwSceneNode;

typedef struct {
  JwGraph *graph; /* Its own copy, with the wires noted. */
  JwLinks *links;
  JwSides *sides;
  JwTypes *types;
  bool *dormant;      /* By index: whether only disabled flows use it. */
  JwSceneNode *nodes; /* By index. */
} JwScene;

/* The scope may be NULL. Otherwise it must outlive the scene. */
JwScene *jw_scene_new(const JwGraph *shown, const JwScope *scope);
void jw_scene_free(JwScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwScene, jw_scene_free)

/* Marks the nodes that have a problem of that asset. The problems must outlive the scene. */
void jw_scene_mark_problems(JwScene *scene, const GArray *problems, int asset);

/* Keeps a rare port in sight though it has no wire, as while its wire is being dragged. */
void jw_scene_keep_port(JwScene *scene, JwPort port);

JwCurve jw_scene_curve(const JwScene *scene, const JwLink *link);

/* Whether a field has a value to show and edit, which it has not while a wire feeds it. */
bool jw_scene_shows_value(const JwScene *scene, int node, int field);

/* What goes through a port, or along a wire. */
typedef struct {
  bool is_flow;
  JwValueType type;
} JwCargo;

JwCargo jw_scene_cargo(const JwScene *scene, JwPort port);

static inline JwCargo jw_scene_link_cargo(const JwScene *scene, const JwLink *link) {
  return jw_scene_cargo(scene, (JwPort){link->from, true, link->output});
}

/* How that value is shown and edited. */
typedef enum {
  JW_STYLE_WIRE_ONLY,
  JW_STYLE_LINE,  /* Typed on one line. */
  JW_STYLE_LINES, /* Typed in a larger editor. */
  JW_STYLE_TICK,
  JW_STYLE_COLOUR,
  JW_STYLE_CHOICE, /* The rest are picked from a list. */
  JW_STYLE_TRUTH,
  JW_STYLE_NAME,
  JW_STYLE_VARIABLE,
  JW_STYLE_SIDES,
} JwValueStyle;

JwValueStyle jw_scene_value_style(const JwScene *scene, int index, int field);

/* A number, a yes/no or a colour as it is typed, or else the field's default. */
JwNumber jw_scene_value_number(const JwScene *scene, int index, int field);

/* A field's value as the maker sees it. `is_hint` is set for words that stand in for no value. */
char *jw_scene_value_text(const JwScene *scene, int index, int field, bool *is_hint);
