/* What reader.c, reader-logic.c and reader-room.c share. */
#pragma once

#include "editor/project/xml.h"

typedef struct {
  JwProject *project;
  GArray *problems;
  GHashTable *tiles;         /* By number. */
  GHashTable *types, *rooms; /* By name. */
} JwGameReader;

void jw_read_logic(JwGraph *graph, xmlNode *node, GArray *problems);

/* <variable> and <set> differ only in what they call the name. */
void jw_read_variables(GArray *variables, JwElement *parent, const char *element,
                       const char *name_attribute);

/* Tiles and object types must have been read. */
void jw_read_room(JwGameReader *reader, JwRoom *room, JwElement *element);

/* The asset that an attribute names in `assets`, or NULL and a problem. */
const JwAsset *jw_read_reference(JwElement *element, const char *attribute, GHashTable *assets);

/* Adds a name to a table, unless it is there, which is a problem. The table keeps the pointer. */
bool jw_read_claim_name(const JwElement *element, GHashTable *names, char *name, gpointer value);
