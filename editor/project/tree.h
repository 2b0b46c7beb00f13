/* Finding and changing any part of a project by its id, wherever it is.
 *
 * An asset, a placed object and a location each have the id of the part that they carry. */
#pragma once

#include "editor/project/project.h"

/* Where a part is. Whatever does not apply is NULL. */
typedef struct {
  const JwPart *part;
  const char *name;     /* Its own, or that of what carries it. */
  const JwPart *parent; /* A layer's or an object's is its room's, and a location's the map's. */
  const JwAsset *asset; /* That it is, or is in. */
  const JwLayer *layer;
  const JwPlacedObject *object;
  const JwLocation *location;
} JwPartSite;

/* Visits each part before those that it holds, until `visit` gives false. It must not edit. */
typedef bool JwPartVisit(const JwPartSite *site, gpointer data);
void jw_project_walk(const JwProject *project, JwPartVisit *visit, gpointer data);

/* All NULL if there is no such part. */
JwPartSite jw_project_locate(const JwProject *project, int id);

static inline const JwPart *jw_project_part(const JwProject *project, int id) {
  return jw_project_locate(project, id).part;
}

/* From here on the part must exist. */
JwPart *jw_project_edit_part(JwProject *project, int id);

/* Adds a child of a kind that the parent's form lists, with a free name. Gives its id. */
int jw_project_add_part(JwProject *project, int parent, JwPartKind kind);

/* These three are for such children. The copy comes right after the original. */
int jw_project_duplicate_part(JwProject *project, int id);
void jw_project_remove_part(JwProject *project, int id);

/* Moves it later among those of its kind, or earlier if `steps` is negative, as far as it can. */
void jw_project_move_part(JwProject *project, int id, int steps);
