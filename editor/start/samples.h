/* The games that come with Jumpwire: the templates in data/templates and the examples in projects.
 *
 * The build embeds both folders, so a maker only ever has a copy. A template names the built-in
 * behaviours that it uses, and is given today's when it opens. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "editor/project/project.h"

typedef struct {
  char *path; /* Such as "/examples/ramps.jumpwire". */
  char *title, *description;
  gsize size;
} JwSampleGame;

/* Arrays of JwSampleGame: templates in the order of their files' names, and examples from the
 * largest. Only the start of each file is read. */
GArray *jw_sample_templates(void);
GArray *jw_sample_examples(void);

/* The game as it comes, with its play-throughs. NULL if there is no such game. */
JwProject *jw_sample_read(const char *path);

/* Likewise, for a maker to change. It has no description and shares no saved games, and a template
 * has no play-through for the first edit to break. */
JwProject *jw_sample_copy(const char *path);

/* A wide part of the screen round the player, a little way into the game's first play-through. Any
 * thread may ask. NULL if the game does not play. */
GdkPixbuf *jw_sample_picture(const char *path);
