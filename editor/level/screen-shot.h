/* A screen as the core itself draws it, before any logic has run. */
#pragma once

#include <cairo.h>

#include "editor/graphics/geometry.h"
#include "editor/project/project.h"

typedef struct {
  cairo_surface_t *display;
  GHashTable *rects; /* From an instrument's id to the JwRect that it covers. */
} JwScreenShot;

/* NULL if the game has an error outside its logic. */
JwScreenShot *jw_screen_shot_new(const JwProject *project, const JwAsset *screen,
                                 bool with_samples);
void jw_screen_shot_free(JwScreenShot *shot);

/* Empty for what is no instrument, or draws nothing. */
JwRect jw_screen_shot_rect(const JwScreenShot *shot, int instrument);
