/* The colours that a maker draws with. A palette is a GArray of JwColour. */
#pragma once

#include "editor/project/project.h"

enum { JW_MAX_PALETTE = 256 };

typedef struct {
  const char *name; /* Not yet translated. */
  const char *colours;
} JwPalettePreset;

/* A game has the first until its maker changes a colour. The last has no name. */
extern const JwPalettePreset JW_PALETTES[];

/* From colours such as #ff8800, parted by spaces or commas. NULL if one is not a colour, or if
 * there are too many. */
GArray *jw_palette_read(const char *text);

GArray *jw_project_palette(const JwProject *project);
void jw_project_set_palette(JwProject *project, const GArray *palette);

/* The first colours of a picture, up to `most`, in the order of their hues. It may be NULL. */
GArray *jw_picture_colours(JwPicture *picture, guint most);

/* -1 if the palette lacks it. */
int jw_palette_find(const GArray *palette, JwColour colour);

/* #rrggbb, or #rrggbbaa for one that is not opaque. */
char *jw_colour_text(JwColour colour);
