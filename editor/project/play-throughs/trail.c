#include "editor/project/play-throughs/trail.h"

#include "nodes/compiler/each.h"

static void clear_track(gpointer track) {
  g_free(((JwTrailTrack *)track)->subject);
  g_array_unref(((JwTrailTrack *)track)->marks);
}

GArray *jw_play_trail_new(void) {
  return jw_array_new(sizeof(JwTrailTrack), clear_track);
}

void jw_play_trail_add(GArray *trail, const char *subject, GArray *marks) {
  g_array_append_vals(trail, &(JwTrailTrack){g_strdup(subject), marks}, 1);
}

GArray *jw_play_trail_copy(const GArray *trail) {
  GArray *copy = jw_play_trail_new();
  JW_EACH (const JwTrailTrack, track, trail)
    jw_play_trail_add(copy, track->subject, g_array_ref(track->marks));
  return copy;
}

const JwTrailTrack *jw_play_trail_find(const GArray *trail, const char *subject) {
  JW_EACH (const JwTrailTrack, track, trail)
    if (g_str_equal(track->subject, subject))
      return track;
  return NULL;
}

static void clear_mark(gpointer mark) {
  g_free(((JwTrailMark *)mark)->text);
}

GArray *jw_marks_new(void) {
  return jw_array_new(sizeof(JwTrailMark), clear_mark);
}

bool jw_readouts_equal(JwReadout one, JwReadout other) {
  return g_strcmp0(one.text, other.text) == 0 && (one.text || one.number == other.number);
}

static JwReadout foretell(JwTracker *tracker) {
  JwTrailMark *now = &tracker->now;
  now->number = jw_number_limit(now->number + now->speed);
  now->speed = jw_number_limit(now->speed + now->acceleration);
  return (JwReadout){now->text, now->number};
}

bool jw_tracker_follow(JwTracker *tracker, int frame, JwReadout *value) {
  const GArray *marks = tracker->marks;
  foretell(tracker);
  if (tracker->passed < marks->len &&
      g_array_index(marks, JwTrailMark, tracker->passed).frame == frame)
    tracker->now = g_array_index(marks, JwTrailMark, tracker->passed++);
  *value = (JwReadout){tracker->now.text, tracker->now.number};
  return !tracker->now.is_end;
}

/* A number's second frame gives its mark a speed, and its third an acceleration. */
static void fit(JwTracker *tracker, int frame, JwNumber number) {
  JwTrailMark *mark = &g_array_index(tracker->marks, JwTrailMark, tracker->marks->len - 1),
              *now = &tracker->now;
  JwNumber speed = jw_number_limit(number - now->number);
  if (frame == mark->frame + 1)
    mark->speed = now->speed = speed;
  if (frame == mark->frame + 2) {
    mark->acceleration = now->acceleration = jw_number_limit(speed - mark->speed);
    now->speed = jw_number_limit(mark->speed + mark->acceleration);
  }
}

void jw_tracker_record(JwTracker *tracker, int frame, JwReadout value) {
  if (tracker->now.is_end)
    return;
  if (tracker->passed && !value.text && !tracker->now.text)
    fit(tracker, frame, value.number);
  if (tracker->passed && jw_readouts_equal(foretell(tracker), value))
    return;
  tracker->cost += 1 + (guint)(value.text ? strlen(value.text) / JW_BYTES_IN_MARK : 0);
  tracker->now =
      tracker->cost < JW_MAX_TRAIL_MARKS
          ? (JwTrailMark){frame, false, g_strdup(value.text), value.text ? 0 : value.number}
          : (JwTrailMark){frame, true};
  g_array_append_val(tracker->marks, tracker->now);
  tracker->passed++;
}
