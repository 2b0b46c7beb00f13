#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "editor/project/room.h"
#include "editor/project/slopes.h"
#include "nodes/compiler/disabled.h"

/* The editor checks after every edit, so the search for walls gives up after this many cells. */
enum { MOST_CELLS_SEARCHED = 4000000 };

/* What is known of each owner of logic, so that a crowd of objects costs no search each. */
typedef struct {
  bool has_collided_flow;
  guint slots; /* For its variables, and for what nodes such as Once remember. */
  JwBox hitbox;
} Facts;

static bool has_collided_flow(const JwGraph *logic) {
  JW_EACH (const JwWire, wire, logic->wires) {
    const JwNode *from = jw_graph_node(logic, wire->from.node);
    if (from && jw_node_is(from, JW_ROLE_TRIGGER) && from->type->event == JW_EVENT_COLLIDED &&
        !jw_node_is_disabled(from))
      return true;
  }
  return false;
}

static GHashTable *gather_facts(const JwProject *project, const GArray *programs) {
  GHashTable *all = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  JW_EACH (const JwOwnerProgram, program, programs) {
    const JwAsset *owner = program->owner;
    const JwCompiled *compiled = program->compiled;
    Facts facts = {has_collided_flow(owner->logic),
                   compiled ? compiled->variables->len + compiled->memory_count : 0};
    if (owner->kind == JW_ASSET_TYPE)
      facts.hitbox = jw_type_hitbox(project, (const JwObjectType *)owner);
    g_hash_table_insert(all, GINT_TO_POINTER(owner->id), g_memdup2(&facts, sizeof facts));
  }
  return all;
}

/* A one-way platform is made to be passed through, so only opposite faces make a wall. */
static bool is_wall(unsigned faces) {
  return (faces & JW_FACE_TOP && faces & JW_FACE_BOTTOM) ||
         (faces & JW_FACE_LEFT && faces & JW_FACE_RIGHT);
}

typedef struct {
  const JwProject *project;
  GHashTable *facts, *tiles;
  GArray *problems;
  gint64 cells, values, cells_searched;
} RoomCheck;

static bool is_in_wall(const RoomCheck *check, const JwRoom *room, int column, int row, JwBox box) {
  if (!is_wall(jw_room_faces(room, column, row, check->tiles)))
    return false;
  JwSlope shape = jw_room_shape(check->project, room, column, row, check->tiles);
  return jw_shape_overlaps(&shape, (JwBox){box.x - column * shape.size, box.y - row * shape.size,
                                           box.width, box.height});
}

static bool find_wall(RoomCheck *check, const JwRoom *room, JwBox box, JwPlace *place) {
  JwNumber cell = check->project->tile_size * JW_ONE;
  gint64 left = MAX(jw_floor_divide(box.x, cell), 0), top = MAX(jw_floor_divide(box.y, cell), 0);
  gint64 right = MIN(jw_ceiling_divide(box.x + box.width, cell), room->columns);
  gint64 bottom = MIN(jw_ceiling_divide(box.y + box.height, cell), room->rows);
  if (!room->layers->len || left >= right)
    return false;
  for (gint64 row = top; row < bottom && check->cells_searched < MOST_CELLS_SEARCHED; row++)
    for (gint64 column = left; column < right; column++) {
      check->cells_searched += room->layers->len;
      if (is_in_wall(check, room, (int)column, (int)row, box)) {
        place->has_cell = true;
        place->column = (int)column;
        place->row = (int)row;
        return true;
      }
    }
  return false;
}

/* True only for the amount that takes the total past the limit. */
static bool add_passes(gint64 *total, gint64 amount, gint64 limit) {
  *total += amount;
  return *total > limit && *total - amount <= limit;
}

static void count_values(RoomCheck *check, const Facts *facts, const JwPartSite *site) {
  if (add_passes(&check->values, facts->slots, JW_MAX_GAME_VALUES))
    jw_problems_add(check->problems, JW_ERROR, jw_site_place(site),
                    _("With “%s” the game's objects pass the limit of %d variables in all. Use "
                      "fewer objects or fewer variables."),
                    site->name, JW_MAX_GAME_VALUES);
}

static void check_object(RoomCheck *check, const JwRoom *room, const JwPlacedObject *object,
                         const Facts *facts) {
  JwPartSite site = {object->part, object->name, room->asset.part, &room->asset, .object = object};
  count_values(check, facts, &site);
  JwPlace place = jw_site_place(&site);
  JwBox box = facts->hitbox;
  box.x += object->x;
  box.y += object->y;
  if (jw_placed_is_mirrored(object))
    box = jw_placed_hitbox(check->project, object);
  if (!object->collides_with_tiles && facts->has_collided_flow) {
    place.fix = JW_FIX_COLLIDE_WITH_TILES;
    jw_problems_add(check->problems, JW_SLIP, place,
                    _("“%s” does not collide with tiles, so its Collided flow never runs. Turn on "
                      "Collide with tiles."),
                    object->name);
  }
  if (object->collides_with_tiles && find_wall(check, room, box, &place))
    jw_problems_add(check->problems, JW_SLIP, place,
                    _("“%s” starts inside a wall, at column %d, row %d, and can pass through it. "
                      "Move it clear of the wall."),
                    object->name, place.column, place.row);
}

static void check_room(RoomCheck *check, const JwRoom *room) {
  gint64 cells = (gint64)room->columns * room->rows * MAX(room->layers->len, 1);
  if (add_passes(&check->cells, cells, JW_MAX_GAME_CELLS))
    jw_problems_add(check->problems, JW_ERROR, jw_asset_place(&room->asset),
                    _("With “%s” the game's layers pass the limit of %d cells in all. Use "
                      "smaller rooms or fewer layers."),
                    room->asset.name, JW_MAX_GAME_CELLS);
  JW_EACH (const JwPlacedObject, object, room->objects) {
    /* A broken file is checked too, and its objects may have no type. */
    const Facts *facts = g_hash_table_lookup(check->facts, GINT_TO_POINTER(object->type));
    if (facts)
      check_object(check, room, object, facts);
  }
}

void jw_check_rooms(const JwCheck *whole, const GArray *programs) {
  const JwProject *project = whole->project;
  g_autoptr(GHashTable) all_facts = gather_facts(project, programs);
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  RoomCheck check = {project, all_facts, tiles, whole->problems};
  JW_EACH_ASSET (asset, project)
    if (jw_asset_form(asset->kind)->has_cells)
      check_room(&check, (const JwRoom *)asset);
  JW_EACH (const JwLocation, location, project->locations) {
    const Facts *facts = g_hash_table_lookup(all_facts, GINT_TO_POINTER(location->room));
    if (facts)
      count_values(&check, facts, &(JwPartSite){location->part, location->name});
  }
}
