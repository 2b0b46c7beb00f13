#include "editor/level/paths.h"

#include <glib/gi18n.h>

#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "runtime/core/places/proportion.h"

enum { USUAL_CELLS_A_SECOND = 3 };
static const double TIME_GRAIN = 0.01;

bool jw_object_follows(const JwPlacedObject *object, const JwPart *path) {
  return g_strcmp0(jw_part_get(object->part, "path"), path->name) == 0;
}

const JwPart *jw_path_of(const JwRoom *room, int id) {
  const JwPlacedObject *object = jw_room_object(room, id);
  JW_EACH_POINTER (const JwPart, path, room->asset.part->children) {
    if (path->form->kind != JW_PART_PATH)
      continue;
    if (path->id == id || (object && jw_object_follows(object, path)))
      return path;
    JW_EACH_POINTER (const JwPart, point, path->children)
      if (point->id == id)
        return path;
  }
  return NULL;
}

guint jw_path_key_count(const JwPart *path) {
  return path->children->len +
         (path->children->len > 1 && jw_part_word(path, "mode") == JW_PATH_LOOPS);
}

static JwPoint place_of(const JwPart *path, guint key) {
  return jw_part_place(jw_path_key(path, key));
}

/* Of the way to a key from the one before. */
static double time_to(const JwPart *path, guint key) {
  return (double)jw_part_word(jw_path_key(path, key), "time") / JW_ONE;
}

static double length_to(const JwPart *path, guint key) {
  return jw_distance(place_of(path, key - 1), place_of(path, key));
}

static JwPart *edit_key(JwPart *path, guint key) {
  return jw_part_own(jw_part_child_slot(path, key % path->children->len));
}

static void set_time_to(JwPart *path, guint key, double time) {
  jw_part_set_word(edit_key(path, key), "time", llround(time * JW_ONE));
}

static double rounded(double time) {
  return round(time / TIME_GRAIN) * TIME_GRAIN;
}

double jw_path_key_time(const JwPart *path, guint key) {
  double time = 0;
  for (guint i = 1; i <= key; i++)
    time += time_to(path, i);
  return time;
}

double jw_path_duration(const JwPart *path) {
  return path->children->len ? jw_path_key_time(path, jw_path_key_count(path) - 1) : 0;
}

double jw_path_time_along(const JwPart *path, double elapsed) {
  double duration = jw_path_duration(path);
  if (duration <= 0 || jw_part_word(path, "mode") == JW_PATH_STOPS)
    return fmin(elapsed, duration);
  return jw_part_word(path, "mode") == JW_PATH_LOOPS
             ? fmod(elapsed, duration)
             : duration - fabs(duration - fmod(elapsed, 2 * duration));
}

static double eased(const JwPart *from, const JwPart *to, const char *axis, JwNumber done) {
  JwNumber start = jw_part_word(from, axis);
  return (double)(start + jw_proportion_eased(jw_part_word(to, axis) - start, done,
                                              jw_part_word(to, "time"),
                                              jw_part_word(to, "easing"))) /
         JW_ONE;
}

JwPoint jw_path_place_at(const JwPart *path, double time) {
  JwNumber left = llround(fmax(time, 0) * JW_ONE);
  guint count = jw_path_key_count(path);
  for (guint key = 1; key < count; key++) {
    const JwPart *from = jw_path_key(path, key - 1), *to = jw_path_key(path, key);
    if (left < jw_part_word(to, "time"))
      return (JwPoint){eased(from, to, "x", left), eased(from, to, "y", left)};
    left -= jw_part_word(to, "time");
  }
  return place_of(path, count - 1);
}

guint jw_path_line_at(const JwPart *path, JwPoint point, double reach) {
  guint found = 0;
  for (guint key = 1; key < jw_path_key_count(path); key++) {
    double distance = jw_distance_to_line(point, place_of(path, key - 1), place_of(path, key));
    /* Of a line there and the same line back, the first. */
    if (distance < reach - 1.0 / JW_ONE) {
      reach = distance;
      found = key;
    }
  }
  return found;
}

int jw_path_begin(JwProject *project, int room, JwPoint place, int follower) {
  int path = jw_project_add_part(project, room, JW_PART_PATH);
  if (follower != JW_NO_ID) {
    g_autofree char *name = g_strdup(jw_project_part(project, path)->name);
    g_free(jw_part_set(jw_project_edit_part(project, follower), "path", name));
  }
  return jw_path_append(project, path, place);
}

void jw_path_pace_end(JwProject *project, int id) {
  JwPart *path = jw_project_edit_part(project, id);
  if (path->children->len < 2)
    return;
  guint last = path->children->len - 1;
  double speed = USUAL_CELLS_A_SECOND * project->tile_size;
  for (guint key = 1; key < last; key++)
    if (length_to(path, key) > 0 && time_to(path, key) > 0)
      speed = length_to(path, key) / time_to(path, key);
  /* A point on top of the last is a pause. */
  set_time_to(path, last, length_to(path, last) > 0 ? rounded(length_to(path, last) / speed) : 1);
  set_time_to(path, 0, rounded(length_to(path, last + 1) / speed));
}

int jw_path_append(JwProject *project, int path, JwPoint place) {
  int id = jw_project_add_part(project, path, JW_PART_POINT);
  jw_part_set_place(jw_project_edit_part(project, id), place);
  jw_path_pace_end(project, path);
  return id;
}

static int split(JwProject *project, int id, guint key, JwPoint place, double time) {
  JwPart *path = jw_project_edit_part(project, id);
  double whole = time_to(path, key);
  JwPart *point = jw_part_new(JW_PART_POINT, jw_new_id());
  jw_part_set_place(point, place);
  jw_part_set_word(point, "easing", jw_part_word(jw_path_key(path, key), "easing"));
  g_ptr_array_insert(path->children, (int)key, point);
  set_time_to(path, key, fmin(time, whole));
  set_time_to(path, key + 1, whole - time);
  return point->id;
}

int jw_path_insert(JwProject *project, int id, guint key, JwPoint place) {
  const JwPart *path = jw_project_part(project, id);
  double before = jw_distance(place_of(path, key - 1), place);
  double both = before + jw_distance(place, place_of(path, key));
  return split(project, id, key, place,
               rounded(time_to(path, key) * (both > 0 ? before / both : 0.5)));
}

int jw_path_add_event(JwProject *project, int id, double time) {
  const JwPart *path = jw_project_part(project, id);
  time = CLAMP(time, 0, jw_path_duration(path));
  guint key = 0;
  while (jw_path_key_time(path, key) < time - TIME_GRAIN)
    key++;
  JwPoint place = jw_path_place_at(path, time);
  int point = jw_path_key_time(path, key) <= time + TIME_GRAIN
                  ? jw_path_key(path, key)->id
                  : split(project, id, key, (JwPoint){round(place.x), round(place.y)},
                          rounded(time - jw_path_key_time(path, key - 1)));
  if (!jw_part_get(jw_project_part(project, point), "event"))
    g_free(jw_part_set(jw_project_edit_part(project, point), "event", _("event")));
  return point;
}

void jw_path_remove_point(JwProject *project, int point) {
  JwPartSite site = jw_project_locate(project, point);
  int room = site.asset->id;
  JwPart *path = jw_project_edit_part(project, site.parent->id);
  guint key = 0;
  while (jw_path_key(path, key)->id != point)
    key++;
  if (key + 1 < jw_path_key_count(path) && (key || jw_part_word(path, "mode") == JW_PATH_LOOPS))
    set_time_to(path, key + 1, time_to(path, key) + time_to(path, key + 1));
  g_ptr_array_remove_index(path->children, key);
  if (path->children->len)
    return;
  JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, room)->objects)
    if (jw_object_follows(object, path))
      g_free(jw_part_set(jw_part_own(&object->part), "path", NULL));
  jw_project_remove_part(project, path->id);
}

void jw_path_retime(JwProject *project, int id, guint key, double time, bool with_later) {
  JwPart *path = jw_project_edit_part(project, id);
  double taken = fmax(time - jw_path_key_time(path, key - 1), 0);
  if (!with_later && key + 1 < jw_path_key_count(path)) {
    double both = time_to(path, key) + time_to(path, key + 1);
    taken = fmin(taken, both);
    set_time_to(path, key + 1, both - taken);
  }
  set_time_to(path, key, taken);
}
