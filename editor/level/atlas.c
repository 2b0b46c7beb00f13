#include "editor/level/atlas.h"

#include "editor/level/snap.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"

const JwLocation *jw_location_at(const JwProject *project, JwPoint point) {
  const JwLocation *found = NULL;
  JW_EACH (const JwLocation, location, project->locations)
    if (jw_rect_has(jw_location_rect(project, location), point))
      found = location;
  return found;
}

static double slide(double start, double length, double other, double other_length, double cell,
                    double reach) {
  double level = other + other_length - length;
  level = fabs(level - start) <= fabs(other - start) ? level : other;
  return fabs(level - start) <= reach ? level : other + jw_snapped(start - other, cell);
}

static bool is_clear(const JwProject *project, int moving, JwRect rect) {
  JW_EACH (const JwLocation, location, project->locations)
    if (location->id != moving && jw_rects_meet(rect, jw_location_rect(project, location)))
      return false;
  return true;
}

JwPoint jw_map_snap(const JwProject *project, int moving, JwRect wanted, double reach) {
  double cell = project->tile_size, least = INFINITY;
  const JwLocation *start = jw_project_start(project);
  JwPoint origin = start->id == moving ? (JwPoint){0} : (JwPoint){start->x, start->y};
  JwPoint best =
      jw_point_plus(origin, jw_point_snapped(jw_way_between(origin, jw_rect_corner(wanted)), cell));
  JW_EACH (const JwLocation, location, project->locations) {
    JwRect by = jw_location_rect(project, location), edge;
    if (location->id == moving || !jw_rects_meet(jw_rect_grown(by, reach), wanted))
      continue;
    /* A short reach along the edge, so that most cells there can still be had. */
    double x = slide(wanted.x, wanted.width, by.x, by.width, cell, reach / 2);
    double y = slide(wanted.y, wanted.height, by.y, by.height, cell, reach / 2);
    const JwPoint sides[] = {{by.x - wanted.width, y},
                             {by.x + by.width, y},
                             {x, by.y - wanted.height},
                             {x, by.y + by.height}};
    for (int i = 0; i < 4; i++) {
      JwRect tried = {sides[i].x, sides[i].y, wanted.width, wanted.height};
      double gap = fabs(i < 2 ? tried.x - wanted.x : tried.y - wanted.y);
      if (gap > reach || !jw_map_join(tried, by, &edge))
        continue;
      double cost = gap + (is_clear(project, moving, tried) ? 0 : 2 * reach);
      best = cost < least ? sides[i] : best;
      least = fmin(cost, least);
    }
  }
  return best;
}

JwPoint jw_map_snap_clear(const JwProject *project, JwRect wanted, double reach) {
  JwPoint best = jw_map_snap(project, JW_NO_ID, wanted, reach);
  if (is_clear(project, JW_NO_ID, (JwRect){best.x, best.y, wanted.width, wanted.height}))
    return best;
  double least = INFINITY;
  JW_EACH (const JwLocation, location, project->locations) {
    JwRect by = jw_location_rect(project, location);
    const JwPoint sides[] = {{by.x + by.width, by.y},
                             {by.x - wanted.width, by.y},
                             {by.x, by.y + by.height},
                             {by.x, by.y - wanted.height}};
    for (int i = 0; i < 4; i++) {
      JwRect tried = {sides[i].x, sides[i].y, wanted.width, wanted.height};
      /* In its own widths and heights, or a wide room would always go above or below. */
      double way = hypot((tried.x - wanted.x) / wanted.width, (tried.y - wanted.y) / wanted.height);
      if (way < least && is_clear(project, JW_NO_ID, tried)) {
        best = sides[i];
        least = way;
      }
    }
  }
  return best;
}

bool jw_map_join(JwRect one, JwRect other, JwRect *edge) {
  *edge = jw_rect_overlap(one, other);
  return jw_rects_meet(jw_rect_grown(one, 0.5), other) && (edge->width > 0) != (edge->height > 0);
}

static const JwPlacedObject *player_after(const JwProject *project, int skipped) {
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects)
      if (jw_part_word(object->part, "player") && skipped-- == 0)
        return object;
  return NULL;
}

const JwPlacedObject *jw_project_first_player(const JwProject *project) {
  return player_after(project, 0);
}

const JwPlacedObject *jw_project_only_player(const JwProject *project) {
  return player_after(project, 1) ? NULL : player_after(project, 0);
}

typedef struct {
  GHashTable *named, *usual; /* Locations by name, and by the id of their room. */
} Homes;

static void clear_homes(Homes *homes) {
  g_hash_table_unref(homes->named);
  g_hash_table_unref(homes->usual);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Homes, clear_homes)

static Homes homes_in(const JwProject *project) {
  Homes homes = {g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_new(NULL, NULL)};
  const JwLocation *start = jw_project_start(project);
  JW_EACH (JwLocation, location, project->locations) {
    gpointer room = GINT_TO_POINTER(location->room);
    g_hash_table_insert(homes.named, location->name, location);
    if (location == start || !g_hash_table_contains(homes.usual, room))
      g_hash_table_insert(homes.usual, room, location);
  }
  return homes;
}

/* The location that it names, or else the start, or else the first, of those that use its room. */
static const JwLocation *home_of(const Homes *homes, int room, const JwPlacedObject *object) {
  const char *name = jw_part_get(object->part, "location");
  const JwLocation *named = name ? g_hash_table_lookup(homes->named, name) : NULL;
  return named && named->room == room ? named
                                      : g_hash_table_lookup(homes->usual, GINT_TO_POINTER(room));
}

GArray *jw_map_travellers(const JwProject *project) {
  g_auto(Homes) homes = homes_in(project);
  GArray *travellers = jw_array_new(sizeof(JwTraveller), NULL);
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects) {
      JwTraveller traveller = {
          object, jw_object_is_on_map(object) ? home_of(&homes, room->asset.id, object) : NULL};
      if (traveller.home)
        g_array_append_val(travellers, traveller);
    }
  return travellers;
}

void jw_map_move_object(JwProject *project, int id, int location_id, JwPoint place) {
  const JwLocation *location = jw_project_location(project, location_id);
  JwRoom *from = jw_project_edit_room(project, jw_project_locate(project, id).asset->id);
  JwRoom *to = jw_project_edit_room(project, location->room);
  JwPlacedObject *object = jw_room_object(from, id);
  if (from != to) {
    object = jw_room_add_copy(to, object);
    object->id = id;
    jw_part_renew(&object->part, id);
    jw_room_remove_object(from, id);
    /* Its path stays behind, in the room that it left. */
    g_free(jw_part_set(jw_part_own(&object->part), "path", NULL));
    g_free(jw_part_set(jw_part_own(&object->part), "location", NULL));
  }
  jw_object_set_place(object, place);
  g_auto(Homes) homes = homes_in(project);
  if (home_of(&homes, location->room, object) != location)
    g_free(jw_part_set(jw_part_own(&object->part), "location", location->name));
}

void jw_map_start_with_players(JwProject *project, int location, JwPoint place) {
  jw_project_start_at(project, location);
  g_autoptr(GArray) players = jw_array_new(sizeof(JwThing), NULL);
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects)
      if (jw_part_word(object->part, "player"))
        g_array_append_vals(players, &(JwThing){object->id, .place = jw_object_place(object)}, 1);
  JW_EACH (const JwThing, player, players) {
    JwPoint way = jw_way_between(g_array_index(players, JwThing, 0).place, player->place);
    jw_map_move_object(project, player->id, location, jw_point_plus(place, way));
  }
}
