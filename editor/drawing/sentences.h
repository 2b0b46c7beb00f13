/* Reads flows back as plain sentences. */
#pragma once

#include "editor/drawing/scene.h"

typedef struct {
  int depth; /* How many branches it is within. */
  int node;  /* The id of the node that it tells of. */
  char *text;
} JwSentence;

/* JwSentence, for each flow that any of the nodes belongs to, and then for those of the nodes that
 * belong to none. With no ids, for every flow. */
GArray *jw_scene_sentences(const JwScene *scene, GHashTable *ids);

/* One to a line, with two spaces for each depth up to 40. */
char *jw_sentences_text(const GArray *sentences);
