/* A graph with all that is worked out for showing it. Good until the graph changes. */
#pragma once

#include "editor/drawing/shape.h"
#include "nodes/compiler/sides.h"

typedef struct {
  JwRect rect;
  int rank, rank_count;     /* A trigger's place, from 1, among so many of its kind. */
  const JwProblem *problem; /* Its gravest, or NULL. */
} JwSceneNode;

typedef struct {
  const JwGraph *graph;
  JwLinks *links;
  JwSides *sides;
  JwSceneNode *nodes; /* By index. */
} JwScene;

JwScene *jw_scene_new(const JwGraph *graph);
void jw_scene_free(JwScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwScene, jw_scene_free)

/* Marks the nodes that have a problem of that asset. The problems must outlive the scene. */
void jw_scene_mark_problems(JwScene *scene, const GArray *problems, int asset);

JwCurve jw_scene_curve(const JwScene *scene, const JwLink *link);

/* Whether a field has a value to show and edit, which it has not while a wire feeds it. */
bool jw_scene_shows_value(const JwScene *scene, int node, int field);

/* Whether that value is shown and edited as sides, not as a number. */
bool jw_scene_shows_sides(const JwScene *scene, int node, int field);

/* A field's value as the maker sees it. `is_hint` is set for words that stand in for no value. */
char *jw_scene_value_text(const JwScene *scene, int index, int field, bool *is_hint);
