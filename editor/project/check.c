#include "editor/project/check.h"

#include <glib/gi18n.h>

#include "editor/project/room.h"
#include "nodes/compiler/check.h"
#include "nodes/compiler/compile.h"

/* The editor checks after every edit, so the search for walls gives up after this many cells. */
enum { MOST_CELLS_SEARCHED = 4000000 };

static JwPlace place_of(const JwAsset *asset) {
  return jw_place(asset->line, asset->id, JW_NO_ID);
}

static void check_picture(const JwAsset *asset, GArray *problems) {
  JwPicture *picture = asset->picture;
  if (MAX(picture->width, picture->height) > JW_MAX_PICTURE_SIDE)
    jw_problems_add(problems, JW_WARNING, place_of(asset),
                    _("The picture of “%s” is past the limit of %d pixels a side, so a plain box "
                      "shows. Choose a smaller one."),
                    asset->name, JW_MAX_PICTURE_SIDE);
  else if (!jw_picture_pixels(picture))
    jw_problems_add(
        problems, JW_WARNING, place_of(asset),
        _("The picture of “%s” is damaged or is not a PNG, so a plain box shows. Choose "
          "the picture again."),
        asset->name);
}

/* Past the limit no picture is unpacked. */
static void check_pictures(const JwProject *project, GArray *problems) {
  gint64 pixels = 0;
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    JW_EACH_POINTER (const JwAsset, asset, project->assets[kind]) {
      if (!asset->picture)
        continue;
      int least = kind == JW_ASSET_TILE ? project->tile_size : 0;
      pixels += (gint64)CLAMP(asset->picture->width, least, JW_MAX_PICTURE_SIDE) *
                CLAMP(asset->picture->height, least, JW_MAX_PICTURE_SIDE);
      if (pixels > JW_MAX_GAME_PIXELS) {
        jw_problems_add(problems, JW_ERROR, place_of(asset),
                        _("With “%s” the game's pictures pass the limit of %d pixels in all. Use "
                          "smaller ones."),
                        asset->name, JW_MAX_GAME_PIXELS);
        return;
      }
      check_picture(asset, problems);
    }
}

/* What is known of each object type, so that a crowd of objects costs no search each. */
typedef struct {
  const JwObjectType *type;
  GHashTable *variables;
  bool has_collided_flow;
  guint memories; /* Each takes the room of a variable. */
} TypeFacts;

static void free_facts(gpointer facts) {
  g_hash_table_unref(((TypeFacts *)facts)->variables);
  g_free(facts);
}

static GHashTable *gather_facts(const JwProject *project) {
  GHashTable *all = g_hash_table_new_full(NULL, NULL, NULL, free_facts);
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE]) {
    TypeFacts *facts = g_new(TypeFacts, 1);
    *facts = (TypeFacts){type, jw_variables_index(type->logic->variables)};
    JW_EACH (const JwWire, wire, type->logic->wires) {
      const JwNode *from = jw_graph_node(type->logic, wire->from.node);
      facts->has_collided_flow |=
          from && jw_node_is(from, JW_ROLE_TRIGGER) && from->type->event == JW_EVENT_COLLIDED;
    }
    JW_EACH (const JwNode, node, type->logic->nodes)
      facts->memories += node->type && node->type->has_memory;
    g_hash_table_insert(all, GINT_TO_POINTER(type->asset.id), facts);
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
  GHashTable *types, *tiles;
  GArray *problems;
  gint64 cells, values, cells_searched;
} RoomCheck;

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
      if (is_wall(jw_room_faces(room, (int)column, (int)row, check->tiles))) {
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

static void check_object(RoomCheck *check, const JwRoom *room, const JwPlacedObject *object,
                         const TypeFacts *facts) {
  const GArray *variables = facts->type->logic->variables;
  JW_EACH (const JwVariable, value, object->values)
    if (!g_hash_table_contains(facts->variables, value->name)) {
      /* The name is repeated for each value, so its length must not multiply their number. */
      g_autofree char *user = g_strdup_printf(_("The object “%.200s”"), object->name);
      jw_report_unknown_variable(check->problems, jw_place(value->line, room->asset.id, object->id),
                                 user, value->name, variables);
    }

  JwPlace place = jw_place(object->line, room->asset.id, object->id);
  if (add_passes(&check->values, variables->len + facts->memories, JW_MAX_GAME_VALUES))
    jw_problems_add(check->problems, JW_ERROR, place,
                    _("With “%s” the game's objects pass the limit of %d variables in all. Use "
                      "fewer objects or fewer variables."),
                    object->name, JW_MAX_GAME_VALUES);
  if (!object->collides_with_tiles && facts->has_collided_flow) {
    place.fix = JW_FIX_COLLIDE_WITH_TILES;
    jw_problems_add(check->problems, JW_SLIP, place,
                    _("“%s” does not collide with tiles, so its Collided flow never runs. Turn on "
                      "Collide with tiles."),
                    object->name);
  }
  if (object->collides_with_tiles &&
      find_wall(check, room, jw_object_hitbox(check->project, object), &place))
    jw_problems_add(check->problems, JW_SLIP, place,
                    _("“%s” starts inside a wall, at column %d, row %d, and can pass through it. "
                      "Move it clear of the wall."),
                    object->name, place.column, place.row);
}

static void check_rooms(const JwProject *project, GArray *problems) {
  g_autoptr(GHashTable) types = gather_facts(project);
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  RoomCheck check = {project, types, tiles, problems};
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM]) {
    gint64 cells = (gint64)room->columns * room->rows * MAX(room->layers->len, 1);
    if (add_passes(&check.cells, cells, JW_MAX_GAME_CELLS))
      jw_problems_add(problems, JW_ERROR, place_of(&room->asset),
                      _("With “%s” the game's layers pass the limit of %d cells in all. Use "
                        "smaller rooms or fewer layers."),
                      room->asset.name, JW_MAX_GAME_CELLS);
    JW_EACH (const JwPlacedObject, object, room->objects) {
      /* A broken file is checked too, and its objects may have no type. */
      const TypeFacts *facts = g_hash_table_lookup(types, GINT_TO_POINTER(object->type));
      if (facts)
        check_object(&check, room, object, facts);
    }
  }
}

void jw_copy_problems(GArray *to, const GArray *from, JwSeverity least) {
  JW_EACH (const JwProblem, problem, from)
    if (problem->severity >= least)
      jw_problems_add(to, problem->severity, problem->place, "%s", problem->message);
}

/* One misspelt trigger or port would have every action after it blamed for never running, so slips
 * wait until all nodes and wires can be followed. */
static JwCompiled *compile_type(const JwObjectType *type, GArray *problems) {
  g_autoptr(GArray) found = jw_problems_new();
  JwCompiled *compiled = jw_compile(type->logic, type->logic->variables, type->asset.id, found);
  bool can_be_followed = true;
  JW_EACH (const JwNode, node, type->logic->nodes)
    can_be_followed &= node->type != NULL;
  JW_EACH (const JwProblem, problem, found)
    can_be_followed &= problem->place.fix != JW_FIX_REMOVE_WIRE;
  jw_copy_problems(problems, found, can_be_followed ? JW_SLIP : JW_WARNING);
  return compiled;
}

static void free_compiled(gpointer compiled) {
  if (compiled)
    jw_compiled_free(compiled);
}

GPtrArray *jw_project_compile(const JwProject *project, GArray *problems) {
  guint errors_before = jw_problems_count(problems, JW_ERROR);
  check_pictures(project, problems);
  g_autoptr(GPtrArray) programs = g_ptr_array_new_with_free_func(free_compiled);
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE])
    g_ptr_array_add(programs, compile_type(type, problems));
  check_rooms(project, problems);
  return jw_problems_count(problems, JW_ERROR) > errors_before ? NULL : g_steal_pointer(&programs);
}

void jw_project_check(const JwProject *project, GArray *problems) {
  GPtrArray *programs = jw_project_compile(project, problems);
  if (programs)
    g_ptr_array_unref(programs);
}

void jw_project_fix(JwProject *project, const JwPlace *place) {
  const JwRoom *room = jw_project_room(project, place->asset);
  int type = room ? jw_room_object(room, place->item)->type : place->asset;
  switch (place->fix) {
  case JW_FIX_REMOVE_WIRE:
    g_array_remove_index(jw_project_edit_type(project, type)->logic->wires, place->wire);
    break;
  case JW_FIX_ADD_VARIABLE:
    jw_variables_add(jw_project_edit_type(project, type)->logic->variables, place->variable, 0);
    break;
  case JW_FIX_COLLIDE_WITH_TILES:
    jw_room_object(jw_project_edit_room(project, place->asset), place->item)->collides_with_tiles =
        true;
    break;
  case JW_FIX_NONE:
    break;
  }
}
