/* What the parts of jw_tmx_read share.
 *
 * The first refusal is kept. A value that cannot be read gives its fallback, so a caller need only
 * look for a refusal before it does much work. */
#pragma once

#include "editor/import/tiled/tmx.h"
#include "editor/project/xml.h"

/* Of any distance, in pixels or in cells. It keeps sums of them within an int. */
enum { JW_TMX_FARTHEST = 1000000 };

typedef struct {
  JwTmxMap *map;
  JwImportReport *report;
  char *refusal;
  const char *path;     /* Of the file that is being read. */
  const char *side;     /* That file's name, or NULL while it is the map itself. */
  gint64 cells, pixels; /* How many have been unpacked. */
  /* A map and all the files that it names share the limits of one file. */
  gint64 bytes;
  JwXmlTally tally;
  GPtrArray *properties; /* The names of the custom properties, as many as will be listed. */
} JwTmxReader;

/* `node` gives the line, and may be NULL. */
void jw_tmx_refuse(JwTmxReader *reader, const xmlNode *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* As jw_import_read, for the map or a file that it names. */
GBytes *jw_tmx_read_file(JwTmxReader *reader, const char *path, char **refusal);
/* Reads `reader->path`, whose outermost element must be `root`. */
xmlDoc *jw_tmx_open(JwTmxReader *reader, const char *root);

/* Where a file is that the one being read names. */
char *jw_tmx_beside(const JwTmxReader *reader, const char *name);

bool jw_tmx_is(const xmlNode *node, const char *name);

/* The first of that name, or NULL. These three accept NULL for the node. */
xmlNode *jw_tmx_child(const xmlNode *node, const char *name);

/* NULL when it is missing or empty. */
const char *jw_tmx_get(const xmlNode *node, const char *attribute);

/* Tiled has called this both a type and a class. */
const char *jw_tmx_class(const xmlNode *node);

#define JW_TMX_EACH(child, parent, name)                                \
  for (xmlNode *child = (parent)->children; child; child = child->next) \
    if (jw_tmx_is(child, name))

double jw_tmx_number(JwTmxReader *reader, const xmlNode *node, const char *attribute,
                     double fallback);

/* With a fallback outside the range, the attribute is required. */
gint64 jw_tmx_whole(JwTmxReader *reader, const xmlNode *node, const char *attribute, gint64 least,
                    gint64 most, gint64 fallback);

JwColour jw_tmx_colour(JwTmxReader *reader, const xmlNode *node, const char *attribute,
                       JwColour fallback);

/* The first remembers an element's custom properties, and the second lists them all as left out. */
void jw_tmx_gather_properties(JwTmxReader *reader, const xmlNode *node);
void jw_tmx_note_properties(const JwTmxReader *reader);

/* Adds the chunks of a <layer>. */
void jw_tmx_read_cells(JwTmxReader *reader, const xmlNode *layer, GArray *chunks);

/* An <image> as 8-bit RGBA, with its transparent colour made clear. */
GdkPixbuf *jw_tmx_read_image(JwTmxReader *reader, const xmlNode *image);

/* Adds a map's <tileset> to the map. */
void jw_tmx_read_set(JwTmxReader *reader, const xmlNode *node);
void jw_tmx_set_free(gpointer data);
