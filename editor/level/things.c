#include "editor/level/things.h"

#include "editor/level/paths.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"

JwBox jw_object_look_box(const JwProject *project, const JwPlacedObject *object) {
  const JwAsset *type = jw_project_asset(project, object->type);
  JwPixel origin = jw_type_origin(type);
  int width = 0, height = 0;
  if (!jw_type_picture_size(project, type, &width, &height))
    return jw_placed_hitbox(project, object);
  if ((origin.x || origin.y) && jw_placed_is_mirrored(object))
    origin.x = width - origin.x;
  return (JwBox){object->x - origin.x * JW_ONE, object->y - origin.y * JW_ONE, width * JW_ONE,
                 height * JW_ONE};
}

JwRect jw_object_rect(const JwProject *project, const JwPlacedObject *object) {
  JwBox box = jw_object_look_box(project, object);
  return (JwRect){(double)jw_floor_divide(box.x, JW_ONE), (double)jw_floor_divide(box.y, JW_ONE),
                  (double)jw_ceiling_divide(box.width, JW_ONE),
                  (double)jw_ceiling_divide(box.height, JW_ONE)};
}

JwThing jw_object_thing(const JwProject *project, const JwPlacedObject *object) {
  return (JwThing){object->id,
                   JW_THING_OBJECT,
                   JW_NO_ID,
                   jw_object_place(object),
                   jw_box_rect(jw_object_look_box(project, object)),
                   jw_box_rect(jw_placed_hitbox(project, object))};
}

static void add_part(GArray *things, const JwPart *part, JwThingKind kind, int path, JwRect rect) {
  JwPoint place = jw_part_place(part);
  rect = rect.width > 0 ? rect : (JwRect){place.x, place.y};
  g_array_append_vals(things, &(JwThing){part->id, kind, path, place, rect, rect}, 1);
}

GArray *jw_things_of(const JwProject *project, const JwRoom *room, const JwScreenShot *shot) {
  GArray *things = jw_array_new(sizeof(JwThing), NULL);
  JW_EACH (const JwPlacedObject, object, room->objects) {
    JwThing thing = jw_object_thing(project, object);
    g_array_append_val(things, thing);
  }
  JW_EACH_POINTER (const JwPart, child, room->asset.part->children) {
    if (child->form->kind == JW_PART_MARKER)
      add_part(things, child, JW_THING_MARKER, JW_NO_ID, (JwRect){0});
    if (child->form->kind == JW_PART_INSTRUMENT)
      add_part(things, child, JW_THING_INSTRUMENT, JW_NO_ID,
               shot ? jw_screen_shot_rect(shot, child->id) : (JwRect){0});
    if (child->form->kind == JW_PART_PATH)
      JW_EACH_POINTER (const JwPart, point, child->children)
        add_part(things, point, JW_THING_POINT, child->id, (JwRect){0});
  }
  return things;
}

const JwThing *jw_things_find(const GArray *things, int id) {
  JW_EACH (const JwThing, thing, things)
    if (thing->id == id)
      return thing;
  return NULL;
}

bool jw_thing_is_boxed(const JwThing *thing, JwRect box) {
  JwRect rect = thing->rect;
  bool is_backdrop = jw_rect_has(rect, jw_rect_corner(box)) &&
                     jw_rect_has(rect, (JwPoint){box.x + box.width, box.y + box.height});
  return !is_backdrop && jw_rects_meet(jw_rect_grown(box, rect.width > 0 ? 0 : 0.5), rect);
}

JwRect jw_things_rect(const GArray *things) {
  JwRect all = g_array_index(things, JwThing, 0).rect;
  JW_EACH (const JwThing, thing, things)
    all = jw_rect_union(all, thing->rect);
  return all;
}

void jw_thing_shift(JwThing *thing, JwPoint way) {
  thing->place = jw_point_plus(thing->place, way);
  thing->rect = jw_rect_moved(thing->rect, way);
  thing->body = jw_rect_moved(thing->body, way);
}

/* From each one's id, so that thousands cost one pass over the room. */
static GHashTable *index_of(const GArray *things) {
  GHashTable *index = g_hash_table_new(NULL, NULL);
  JW_EACH (JwThing, thing, things)
    g_hash_table_insert(index, GINT_TO_POINTER(thing->id), thing);
  return index;
}

void jw_things_move(JwProject *project, int room, const GArray *things, JwPoint way) {
  g_autoptr(GHashTable) index = index_of(things);
  JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, room)->objects) {
    const JwThing *thing = g_hash_table_lookup(index, GINT_TO_POINTER(object->id));
    if (thing)
      jw_object_set_place(object, jw_point_plus(thing->place, way));
  }
  JW_EACH (const JwThing, thing, things) {
    const JwPart *part =
        thing->kind == JW_THING_OBJECT ? NULL : jw_project_part(project, thing->id);
    JwPoint place = jw_point_plus(thing->place, way);
    if (part && jw_distance(jw_part_place(part), place) > 0)
      jw_part_set_place(jw_project_edit_part(project, thing->id), place);
  }
}

void jw_things_delete(JwProject *project, int room, const GArray *things) {
  g_autoptr(GHashTable) index = index_of(things);
  GArray *objects = jw_project_edit_room(project, room)->objects;
  for (guint i = objects->len; i-- > 0;)
    if (g_hash_table_contains(index, GINT_TO_POINTER(g_array_index(objects, JwPlacedObject, i).id)))
      g_array_remove_index(objects, i);
  JW_EACH (const JwThing, thing, things)
    if (thing->kind == JW_THING_POINT)
      jw_path_remove_point(project, thing->id);
    else if (thing->kind != JW_THING_OBJECT)
      jw_project_remove_part(project, thing->id);
}

typedef struct {
  double start, length;
} Span;

static Span span_of(JwRect rect, bool across) {
  return across ? (Span){rect.x, rect.width} : (Span){rect.y, rect.height};
}

static void start_at(JwThing *thing, double start, bool across) {
  double way = floor(start - span_of(thing->rect, across).start + 0.5);
  jw_thing_shift(thing, across ? (JwPoint){way, 0} : (JwPoint){0, way});
}

static int by_middle(gconstpointer first, gconstpointer second, gpointer across) {
  Span a = span_of(((const JwThing *)first)->rect, *(bool *)across);
  Span b = span_of(((const JwThing *)second)->rect, *(bool *)across);
  double gap = a.start + a.length / 2 - (b.start + b.length / 2);
  return (gap > 0) - (gap < 0);
}

static void spread(GArray *things, bool across) {
  if (things->len < 3)
    return;
  g_array_sort_with_data(things, by_middle, &across);
  Span last = span_of(g_array_index(things, JwThing, things->len - 1).rect, across);
  double next = span_of(g_array_index(things, JwThing, 0).rect, across).start;
  double spare = last.start + last.length - next;
  JW_EACH (const JwThing, thing, things)
    spare -= span_of(thing->rect, across).length;
  JW_EACH (JwThing, thing, things) {
    start_at(thing, next, across);
    next += span_of(thing->rect, across).length + spare / (things->len - 1);
  }
}

void jw_things_arrange(GArray *things, JwLineUp how, JwRect within) {
  if (how >= JW_SPREAD_ACROSS) {
    spread(things, how == JW_SPREAD_ACROSS);
    return;
  }
  bool across = how < JW_LINE_UP_TOP;
  double share = (how - (across ? JW_LINE_UP_LEFT : JW_LINE_UP_TOP)) / 2.0;
  Span whole = span_of(within, across);
  JW_EACH (JwThing, thing, things)
    start_at(thing, whole.start + share * (whole.length - span_of(thing->rect, across).length),
             across);
}
