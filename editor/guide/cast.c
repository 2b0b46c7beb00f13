#include "editor/guide/cast.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/room.h"

const JwCastForm JW_CAST_FORMS[JW_CAST_COUNT] = {
    [JW_CAST_ROOM] = {JW_ASSET_ROOM, N_("Room")},
    [JW_CAST_TILE] = {JW_ASSET_TILE, N_("Platform")},
    [JW_CAST_PLAYER] = {JW_ASSET_TYPE, N_("Player")},
    [JW_CAST_COIN] = {JW_ASSET_TYPE, N_("Coin")},
    [JW_CAST_ENEMY] = {JW_ASSET_TYPE, N_("Enemy")},
    [JW_CAST_SCREEN] = {JW_ASSET_SCREEN, N_("Scoreboard")},
    [JW_CAST_SECOND_ROOM] = {JW_ASSET_ROOM, N_("Cave")},
};

static bool is_called(const char *name, const char *untranslated) {
  g_autofree char *folded = g_utf8_casefold(name, -1);
  g_autofree char *wanted = g_utf8_casefold(_(untranslated), -1);
  return g_str_equal(folded, wanted) || g_ascii_strcasecmp(name, untranslated) == 0;
}

static bool acts_the_part(const JwAsset *asset, JwCastPart part) {
  const JwObjectType *type = (const JwObjectType *)asset;
  switch (part) {
  case JW_CAST_TILE:
    return ((const JwTile *)asset)->faces == JW_FACE_TOP;
  case JW_CAST_PLAYER:
    return asset->logic->nodes->len && (!type->uses->len || jw_type_use(type, "Health"));
  case JW_CAST_COIN:
    return jw_type_use(type, "Collectable");
  case JW_CAST_ENEMY:
    return jw_type_use(type, "Patrol") || jw_type_use(type, "Hazard");
  default:
    return false;
  }
}

static bool is_cast(const JwCast *cast, const JwAsset *asset) {
  for (JwCastPart part = 0; part < JW_CAST_COUNT; part++)
    if (cast->assets[part] == asset)
      return true;
  return false;
}

/* From the surest sign. */
typedef enum { BY_BOTH, BY_DEEDS, BY_NAME, BY_PLACE, SIGN_COUNT } Sign;

static const JwAsset *audition(const JwCast *cast, JwCastPart part, Sign sign) {
  JW_EACH_POINTER (const JwAsset, asset, cast->project->assets[JW_CAST_FORMS[part].kind]) {
    bool acts = sign > BY_DEEDS || acts_the_part(asset, part);
    bool is_named =
        sign == BY_DEEDS || sign == BY_PLACE || is_called(asset->name, JW_CAST_FORMS[part].name);
    if (acts && is_named && !is_cast(cast, asset))
      return asset;
  }
  return NULL;
}

static JwFooting footing(const JwRoom *room, int row, GHashTable *tiles) {
  JwFooting found = {0, -1, -1};
  for (int column = 0; column < room->columns; column++) {
    if (jw_room_faces(room, column, row, tiles) & JW_FACE_TOP) {
      found.count++;
      continue;
    }
    found.first_gap = found.first_gap < 0 ? column : found.first_gap;
    found.last_gap = column;
  }
  return found;
}

JwFooting jw_cast_footing(const JwCast *cast, const JwRoom *room, int row) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(cast->project);
  return footing(room, row, tiles);
}

/* A few stray cells are no floor, and nor is a row with no room above it for a ledge. */
static int floor_row(const JwProject *project, const JwRoom *room) {
  enum { HEADROOM = 3 };
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  int best = room->rows - 1, most = room->columns / 2;
  for (int row = room->rows - 1; row >= HEADROOM; row--) {
    int count = footing(room, row, tiles).count;
    if (count > most) {
      most = count;
      best = row;
    }
  }
  return best;
}

JwCast jw_cast_of(const JwProject *project) {
  JwCast cast = {project};
  cast.assets[JW_CAST_ROOM] = jw_project_asset(project, jw_project_start(project)->room);
  for (Sign sign = 0; sign < SIGN_COUNT; sign++)
    for (JwCastPart part = 0; part < JW_CAST_COUNT; part++)
      if (!cast.assets[part])
        cast.assets[part] = audition(&cast, part, sign);
  cast.floor_row = floor_row(project, jw_cast_room(&cast, JW_CAST_ROOM));
  return cast;
}

const JwPlacedObject *jw_cast_placed(const JwCast *cast, JwCastPart part) {
  const JwPlacedObject *found = NULL;
  JW_EACH (const JwPlacedObject, object, jw_cast_room(cast, JW_CAST_ROOM)->objects)
    if (cast->assets[part] && object->type == cast->assets[part]->id &&
        (!found || jw_part_word(object->part, "player")))
      found = object;
  return found;
}

const JwVariable *jw_cast_variable(const JwCast *cast, const char *name, const JwAsset **owner) {
  const JwAsset *const owners[] = {cast->assets[JW_CAST_PLAYER], jw_project_game(cast->project)};
  for (size_t i = !owners[0]; i < G_N_ELEMENTS(owners); i++)
    JW_EACH (const JwVariable, variable, owners[i]->logic->variables)
      if (is_called(variable->name, name)) {
        if (owner)
          *owner = owners[i];
        return variable;
      }
  return NULL;
}

const char *jw_cast_variable_name(const JwCast *cast, const char *name) {
  const JwVariable *variable = jw_cast_variable(cast, name, NULL);
  return variable ? variable->name : _(name);
}
