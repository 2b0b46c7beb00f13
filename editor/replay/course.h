/* Where one object was, and what one of its variables held, frame by frame.
 *
 * A course is read from a history by playing it again, so it is true however late it is begun. */
#pragma once

#include "editor/replay/history.h"

/* An object, in a way that lasts through edits, restarts and its room being entered again. */
typedef struct {
  int owner;    /* The asset that has its logic. */
  int id;       /* The placed object or the location, or JW_NO_ID. */
  JwValue self; /* What it was last found as. Only a spawned object is known by this alone. */
} JwSubject;

JwSubject jw_subject_of(const JwReplay *replay, const JwObject *object);
bool jw_subjects_equal(JwSubject a, JwSubject b);

/* NULL while it is not in the game. */
const JwObject *jw_subject_find(JwSubject *subject, const JwReplay *replay);

typedef struct {
  bool is_there;      /* If not, the numbers are 0. */
  int location, room; /* Ids. */
  JwNumber x, y;
  JwNumber middle_x, middle_y; /* Of its hitbox. */
  JwNumber value;
  bool lacks_slot; /* The object is in play, but has no such number. */
} JwWhereabouts;

/* `slot` is a jw_slot_key, or NULL for none. An object with no such number is not there. */
JwWhereabouts jw_whereabouts_of(JwSubject *subject, const JwReplay *replay, const char *slot);

typedef struct {
  JwSubject subject;
  char *slot;
  uint32_t first; /* The frame of the first spot. */
  GArray *spots;
  JwReplay spare;
} JwCourse;

JwCourse *jw_course_new(JwSubject subject, const char *slot);
void jw_course_free(JwCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwCourse, jw_course_free)

/* Makes it hold just those frames of the history, playing only those that it lacks. */
void jw_course_cover(JwCourse *course, const JwHistory *history, uint32_t first, uint32_t last);

/* Takes the frame that was just played if it is the next, which spares playing it again. */
void jw_course_follow(JwCourse *course, const JwReplay *live);

/* For when the history has changed from that frame on. */
void jw_course_forget_from(JwCourse *course, uint32_t frame);

/* The least and the greatest value. False if the object is never there. */
bool jw_course_range(const JwCourse *course, JwNumber *least, JwNumber *greatest);
