/* A game as its maker edits it.
 *
 * A copy of a project shares its assets with the original. An asset is changed only through a
 * jw_project_edit_ function, which first gives the project its own copy. That makes a whole
 * project cheap enough to be an undo step.
 *
 * Assets and placed objects have ids that last through renames, undo and redo, but are not saved.
 * Views keep those, never pointers. */
#pragma once

#include "editor/project/layer.h"
#include "editor/project/picture.h"
#include "nodes/compiler/graph.h"
#include "runtime/core/bounds.h"
#include "runtime/core/pack.h"

enum { JW_FORMAT = 1, JW_MAX_LAYERS = 64 };

typedef enum { JW_ASSET_TILE, JW_ASSET_TYPE, JW_ASSET_ROOM, JW_ASSET_KIND_COUNT } JwAssetKind;

/* Tiles, object types and rooms all start with this. */
typedef struct {
  grefcount references;
  JwAssetKind kind;
  int id;
  char *name;
  int line;
  /* How a tile or an object type looks: its picture, or else a box of its colour. */
  JwColour colour;
  JwPicture *picture;
} JwAsset;

typedef struct {
  JwAsset asset;
  int number; /* What cells hold, and the file calls its id. */
  unsigned faces;
} JwTile;

typedef struct {
  JwAsset asset;
  bool has_hitbox; /* See jw_type_hitbox. */
  JwBox hitbox;
  JwGraph *logic;
} JwObjectType;

typedef struct {
  int id;
  char *name;
  int type; /* An asset's id. */
  JwNumber x, y;
  bool collides_with_tiles;
  GArray *values; /* JwVariable, for each variable that starts differently in this object. */
  int line;
} JwPlacedObject;

typedef struct {
  JwAsset asset;
  int columns, rows;
  GArray *layers;  /* JwLayer, from the back. */
  GArray *objects; /* JwPlacedObject, in the order that they run. */
} JwRoom;

typedef struct {
  char *name;
  int room; /* An asset's id. */
  int x, y;
} JwLocation;

typedef struct {
  char *title;
  int width, height, fps, tile_size;
  JwColour background;
  int icon; /* The id of the object type whose picture is the game's icon. It may be of none. */
  GPtrArray *assets[JW_ASSET_KIND_COUNT]; /* There is always a room. */
  GArray *locations;                      /* JwLocation. There is always one. */
  guint start;                            /* An index into the locations. */
} JwProject;

/* The format's defaults and nothing else: not yet a game. See jw_project_new_game. */
JwProject *jw_project_new(void);

JwProject *jw_project_copy(const JwProject *project);
JwProject *jw_project_ref(const JwProject *project);
void jw_project_unref(JwProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwProject, jw_project_unref)

/* No id is given out twice, so one that a view kept can never come to mean something else. */
int jw_new_id(void);

/* Adds an empty asset, as it is: assets.h has what a maker means by adding one. */
JwAsset *jw_project_append(JwProject *project, JwAssetKind kind, const char *name);

/* An asset with the same id and contents that belongs to no project yet. */
JwAsset *jw_asset_copy(const JwAsset *asset);

/* Each gives NULL when there is no such asset of that kind. */
const JwAsset *jw_project_asset(const JwProject *project, int id);
const JwTile *jw_project_tile(const JwProject *project, int id);
const JwObjectType *jw_project_type(const JwProject *project, int id);
const JwRoom *jw_project_room(const JwProject *project, int id);
const JwAsset *jw_project_find(const JwProject *project, JwAssetKind kind, const char *name);

/* The asset must exist. */
JwAsset *jw_project_edit_asset(JwProject *project, int id);
JwTile *jw_project_edit_tile(JwProject *project, int id);
JwObjectType *jw_project_edit_type(JwProject *project, int id);
JwRoom *jw_project_edit_room(JwProject *project, int id);

static inline const JwLocation *jw_project_start(const JwProject *project) {
  return &g_array_index(project->locations, JwLocation, project->start);
}

/* Its own hitbox, or else its picture's size, or else one tile. */
JwBox jw_type_hitbox(const JwProject *project, const JwObjectType *type);

/* Replaces an owned text. */
static inline void jw_set_text(char **text, const char *value) {
  char *copy = g_strdup(value);
  g_free(*text);
  *text = copy;
}
