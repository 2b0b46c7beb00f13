/* A game as its maker edits it.
 *
 * A copy of a project shares its assets with the original. An asset is changed only through a
 * jw_project_edit_ function, which first gives the project its own copy. That makes a whole
 * project cheap enough to be an undo step.
 *
 * Assets, parts, placed objects and locations have ids that last through renames, undo and redo,
 * but are not saved. Views keep those, never pointers. */
#pragma once

#include "editor/project/layer.h"
#include "editor/project/picture.h"
#include "editor/project/source.h"
#include "nodes/compiler/graph.h"
#include "runtime/core/bounds.h"
#include "runtime/core/pack.h"

enum { JW_FORMAT = 1, JW_MAX_LAYERS = 64 };

typedef enum {
  JW_ASSET_TILE, /* A JwTile. */
  JW_ASSET_TYPE, /* A JwObjectType. */
  JW_ASSET_ROOM, /* These three are each a JwRoom. */
  JW_ASSET_SCREEN,
  JW_ASSET_BRUSH,
  JW_ASSET_SPRITE, /* The rest are a JwAsset and no more. */
  JW_ASSET_SOUND,
  JW_ASSET_ACTION,
  JW_ASSET_SUBGRAPH,
  JW_ASSET_BEHAVIOUR,
  JW_ASSET_GAME, /* The game's own logic and settings. There is exactly one. */
  JW_ASSET_KIND_COUNT
} JwAssetKind;

/* What all assets of a kind have in common. The labels are not yet translated. */
typedef struct {
  const char *element, *label, *plural;
  JwNames names;
  JwPartKind part; /* JW_PART_KIND_COUNT for none. */
  bool has_logic, has_cells;
} JwAssetForm;

const JwAssetForm *jw_asset_form(JwAssetKind kind);

/* The order of a file, in which each kind comes after those that it needs. The game ends it. */
extern const JwAssetKind JW_FILE_ORDER[JW_ASSET_KIND_COUNT];

/* Every asset starts with this. */
typedef struct {
  JwGraph *logic; /* NULL for a kind that has none. */
  grefcount references;
  JwAssetKind kind;
  int id;
  char *name;
  int line;
  /* How a tile or an object type looks: its picture, or else a box of its colour. */
  JwColour colour;
  JwPicture *picture; /* Also a sprite's sheet, and the icon that is drawn for the game. */
  const JwPart *part; /* NULL for a subgraph or a behaviour. */
  char *help;         /* What a subgraph or a behaviour is for, or NULL. */
  GStrv needs;        /* The behaviours that a behaviour works only beside, or NULL. */
  JwImportSource source;
} JwAsset;

typedef struct {
  JwAsset asset;
  int number; /* What cells hold, and the file calls its id. */
  unsigned faces;
} JwTile;

/* A behaviour as one object type uses it. */
typedef struct {
  int id;
  char *behaviour; /* Its name. There may be none of that name. */
  GArray *values;  /* JwVariable, for each of its variables that starts differently here. */
  int line;
} JwAttachment;

typedef struct {
  union {
    JwAsset asset;
    JwGraph *logic; /* Short for asset.logic. */
  };
  bool has_hitbox; /* See jw_type_hitbox. */
  JwBox hitbox;
  GArray *uses; /* JwAttachment, in the order that they run. */
} JwObjectType;

typedef struct {
  int id;
  char *name;
  int type; /* An asset's id. */
  JwNumber x, y;
  bool collides_with_tiles;
  GArray *values; /* JwVariable, for each variable that starts differently in this object. */
  int line;
  const JwPart *part;
} JwPlacedObject;

/* A room, a screen or a brush. Only a room has objects. */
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
  int id, line;
  GArray *values; /* JwVariable, for each of its room's variables that starts differently here. */
  const JwPart *part;
} JwLocation;

typedef struct {
  char *title;
  int width, height, fps, tile_size;
  JwColour background;
  int icon; /* The id of the object type whose picture is the game's icon. It may be of none. */
  char *palette;                          /* See pixels/palette.h. */
  GPtrArray *assets[JW_ASSET_KIND_COUNT]; /* There is always a room. */
  GArray *locations;                      /* JwLocation. There is always one. */
  guint start;                            /* An index into the locations. */
  const JwPart *map;
  GPtrArray *play_throughs; /* const JwPlayThrough: see play-throughs/play-through.h. */
  GHashTable *places[JW_ASSET_KIND_COUNT]; /* See jw_project_index. Copies share them. */
} JwProject;

/* The format's defaults and no more: not yet a game. See jw_project_new_game. */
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

/* Each gives NULL when there is no such asset of that kind. A screen or a brush counts as a room
 * here, and in jw_project_edit_room. */
const JwAsset *jw_project_asset(const JwProject *project, int id);
const JwTile *jw_project_tile(const JwProject *project, int id);
const JwObjectType *jw_project_type(const JwProject *project, int id);
const JwRoom *jw_project_room(const JwProject *project, int id);
const JwAsset *jw_project_find(const JwProject *project, JwAssetKind kind, const char *name);

/* Notes where each name of a kind is, so that jw_project_find need not search for it. An edit may
 * outdate the notes, and then it only takes longer. */
void jw_project_index(JwProject *project, JwAssetKind kind);

/* The asset must exist. */
JwAsset *jw_project_edit_asset(JwProject *project, int id);
JwTile *jw_project_edit_tile(JwProject *project, int id);
JwObjectType *jw_project_edit_type(JwProject *project, int id);
JwRoom *jw_project_edit_room(JwProject *project, int id);

static inline const JwAsset *jw_project_game(const JwProject *project) {
  return project->assets[JW_ASSET_GAME]->pdata[0];
}

static inline const JwLocation *jw_project_start(const JwProject *project) {
  return &g_array_index(project->locations, JwLocation, project->start);
}

/* The point of its picture that is at an object's position. */
JwPixel jw_type_origin(const JwAsset *type);

/* From the origin. Its own hitbox, or else its sprite's frame or its picture, or else one tile. */
JwBox jw_type_hitbox(const JwProject *project, const JwObjectType *type);

/* The sprite that a tile or an object type shows, or NULL. */
const JwAsset *jw_asset_sprite(const JwProject *project, const JwAsset *asset);

/* The size of a sprite's frames. False, and 0 by 0, if it has no picture fit to show. */
bool jw_sprite_frame_size(const JwAsset *sprite, int *width, int *height);

/* `asset` is each asset of every kind in turn. */
#define JW_EACH_ASSET(asset, project)                                            \
  for (int asset##_kind = 0; asset##_kind < JW_ASSET_KIND_COUNT; asset##_kind++) \
    JW_EACH_POINTER (const JwAsset, asset, (project)->assets[asset##_kind])

/* Replaces an owned text. */
static inline void jw_set_text(char **text, const char *value) {
  char *copy = g_strdup(value);
  g_free(*text);
  *text = copy;
}
