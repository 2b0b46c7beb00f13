/* The player's running jump, as the game's own logic plays it with the buttons held. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/project/project.h"

typedef struct {
  /* JwPoint, to the left and to the right: where its feet are on each frame, from where they left
   * the ground until they are a few cells lower than that. */
  GArray *ways[2];
  double height; /* In pixels, as are the rest. */
  double reach;  /* How far to the right it has gone when it is level with the ground again. */
  double body_width, body_height;
} JwJumpArc;

/* NULL if no object of the game jumps and lands again, or its logic has an error. */
JwJumpArc *jw_jump_arc_new(const JwProject *project, const JwRoom *room);
void jw_jump_arc_free(JwJumpArc *arc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwJumpArc, jw_jump_arc_free)
