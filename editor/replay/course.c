#include "editor/replay/course.h"

#include "editor/replay/live-value.h"
#include "runtime/core/objects.h"
#include "runtime/core/world.h"

static const JwLocation *location_at(const JwReplay *replay, int64_t index) {
  return &g_array_index(replay->edition->project->locations, JwLocation, index);
}

JwSubject jw_subject_of(const JwReplay *replay, const JwObject *object) {
  const JwAsset *owner = jw_project_owner_at(replay->edition->project, object->type);
  int id = owner->kind == JW_ASSET_TYPE ? JW_NO_ID : owner->id;
  if (object->home != JW_NOWHERE)
    id = jw_edition_placed(replay->edition, object->home, object->placement)->id;
  else if (owner->kind == JW_ASSET_ROOM)
    id = location_at(replay, object->location)->id;
  return (JwSubject){owner->id, id, object->self};
}

bool jw_subjects_equal(JwSubject a, JwSubject b) {
  return a.owner == b.owner && a.id == b.id && (a.id != JW_NO_ID || a.self == b.self);
}

static bool is_subject(const JwSubject *subject, const JwReplay *replay, const JwObject *object) {
  return object && object->self && !(object->flags & JW_OBJECT_IS_GONE) &&
         jw_subjects_equal(*subject, jw_subject_of(replay, object));
}

const JwObject *jw_subject_find(JwSubject *subject, const JwReplay *replay) {
  const JwState *state = &replay->game->state;
  const JwObject *object = jw_state_object(state, subject->self);
  if (is_subject(subject, replay, object))
    return object;
  for (int64_t i = 0; subject->id != JW_NO_ID && i < state->object_count; i++)
    if (is_subject(subject, replay, state->objects[i])) {
      subject->self = state->objects[i]->self;
      return state->objects[i];
    }
  return NULL;
}

static bool read_number(const JwGame *game, const JwObject *object, const char *name,
                        JwNumber *value) {
  int slot = jw_slot_with_key(jw_object_type(game, object), name);
  if (slot < 0)
    return false;
  *value = object->slots[slot];
  return jw_slot_type(game, object, (uint32_t)slot) <= JW_VALUE_TRUTH;
}

JwWhereabouts jw_whereabouts_of(JwSubject *subject, const JwReplay *replay, const char *slot) {
  const JwObject *object = jw_subject_find(subject, replay);
  JwNumber value = 0;
  if (!object || (slot && !read_number(replay->game, object, slot, &value)))
    return (JwWhereabouts){.lacks_slot = object != NULL};
  const JwLocation *location = location_at(replay, jw_object_whereabouts(replay->game, object));
  JwBox box = jw_object_hitbox(object);
  return (JwWhereabouts){true,
                         location->id,
                         location->room,
                         object->slots[JW_SLOT_X],
                         object->slots[JW_SLOT_Y],
                         box.x + box.width / 2,
                         box.y + box.height / 2,
                         value};
}

JwCourse *jw_course_new(JwSubject subject, const char *slot) {
  JwCourse *course = g_new(JwCourse, 1);
  *course = (JwCourse){subject, g_strdup(slot), 0, jw_array_new(sizeof(JwWhereabouts), NULL)};
  return course;
}

void jw_course_free(JwCourse *course) {
  jw_replay_clear(&course->spare);
  g_array_unref(course->spots);
  g_free(course->slot);
  g_free(course);
}

static void read_frame(JwCourse *course, const JwHistory *history, uint32_t frame) {
  jw_history_seek(history, &course->spare, frame);
  JwWhereabouts spot = jw_whereabouts_of(&course->subject, &course->spare, course->slot);
  g_array_insert_val(course->spots, frame - course->first, spot);
}

void jw_course_cover(JwCourse *course, const JwHistory *history, uint32_t first, uint32_t last) {
  jw_course_forget_from(course, last + 1);
  if (first > course->first)
    g_array_remove_range(course->spots, 0, MIN(first - course->first, course->spots->len));
  uint32_t kept = course->spots->len ? course->first : first;
  course->first = first;
  for (uint32_t frame = first; frame < kept; frame++)
    read_frame(course, history, frame);
  for (uint32_t frame = first + course->spots->len; frame <= last; frame++)
    read_frame(course, history, frame);
}

void jw_course_follow(JwCourse *course, const JwReplay *live) {
  /* Nothing may be asking for it, and then it must not grow without end. */
  enum { MOST_SPOTS = 4096 };
  if (live->game->state.frame != course->first + course->spots->len ||
      course->spots->len >= MOST_SPOTS)
    return;
  JwWhereabouts spot = jw_whereabouts_of(&course->subject, live, course->slot);
  g_array_append_val(course->spots, spot);
}

void jw_course_forget_from(JwCourse *course, uint32_t frame) {
  g_array_set_size(course->spots,
                   frame > course->first ? MIN(frame - course->first, course->spots->len) : 0);
}

bool jw_course_range(const JwCourse *course, JwNumber *least, JwNumber *greatest) {
  bool has_any = false;
  JW_EACH (const JwWhereabouts, spot, course->spots)
    if (spot->is_there) {
      *least = has_any ? MIN(*least, spot->value) : spot->value;
      *greatest = has_any ? MAX(*greatest, spot->value) : spot->value;
      has_any = true;
    }
  return has_any;
}
