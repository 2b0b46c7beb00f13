/* What the reader's files share. */
#pragma once

#include "editor/project/holders.h"
#include "editor/project/xml.h"

typedef struct {
  JwProject *project;
  GArray *problems;
  GHashTable *tiles;                      /* By number. */
  GHashTable *named[JW_ASSET_KIND_COUNT]; /* Assets, by name. */
  JwDeclarations *declarations;
} JwGameReader;

void jw_read_logic(JwGraph *graph, xmlNode *node, GArray *problems);

/* The <variable> elements in a <logic>. */
void jw_read_variables(GArray *variables, JwElement *logic);

/* The <set> elements in a holder of the variables of `owner`, which is read already, or NULL. */
void jw_read_values(JwGameReader *reader, GArray *values, JwElement *holder, const JwAsset *owner);

/* A part's line, settings, data and children. */
void jw_read_part(const JwPart **slot, JwElement *element);

/* The text of a child that holds base64, or NULL if there is none. */
char *jw_read_base64(JwElement *parent, const char *name);

/* False, with a problem, if the layers would take too much memory. The settings must have been
 * read. */
bool jw_read_cell_count(JwGameReader *reader, JwElement *game);
/* With no layer the cells are only checked. */
void jw_read_cells(JwGameReader *reader, const JwRoom *room, JwLayer *layer, const char *text,
                   const JwElement *element);
/* A room, a screen or a brush. Tiles and object types must have been read. */
void jw_read_room(JwGameReader *reader, JwRoom *room, JwElement *element);

/* Rooms must have been read. */
void jw_read_map(JwGameReader *reader, JwElement *map);

/* play-throughs/reader.c: every <play-through> of the game. */
void jw_read_play_throughs(JwGameReader *reader, JwElement *game);

/* The asset of that kind that an attribute names, or NULL and a problem. */
const JwAsset *jw_read_reference(JwGameReader *reader, JwElement *element, const char *attribute,
                                 JwAssetKind kind);

/* What to do about a name that is not among a table's. */
char *jw_read_advice(const JwElement *element, GHashTable *names, const char *name);

/* Adds a name to a table, unless it is there, which is a problem. The table keeps the pointer. */
bool jw_read_claim_name(const JwElement *element, GHashTable *names, char *name, gpointer value);
