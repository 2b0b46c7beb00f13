/* A play of a game that is kept in its file as a test: the input, and what should come of it.
 *
 * Undo steps and threads share a play-through, so one that is in a project never changes: it is
 * copied, and the copy is put in its place. Its id lasts through that, but is not saved. It names
 * values as `simulate --watch` does, and may name things that have gone. */
#pragma once

#include "editor/project/play-throughs/trail.h"
#include "editor/project/project.h"

enum {
  JW_MAX_PLAY_THROUGHS = 100,
  JW_MAX_PLAY_THROUGH_FRAMES = 1000000,
  JW_MAX_INPUT_BYTES = 1000000,
  JW_MAX_EXPECTATIONS = 50,
  JW_MAX_TRAILS = 60,
};

typedef enum { JW_IS, JW_AT_LEAST, JW_AT_MOST, JW_RELATION_COUNT } JwRelation;

/* The attribute of an <expect> that stands for each. */
extern const char *const JW_RELATION_WORDS[JW_RELATION_COUNT];

/* What should hold after the last frame. */
typedef struct {
  char *subject; /* Such as "game.location", "game:score" or "hero.x". */
  JwRelation relation;
  char *value; /* As a variable's starting value is typed. */
  int line;
} JwExpectation;

typedef struct {
  int id, line;
  char *name;
  int frames;
  char *input; /* An input script. Each line is trimmed and ended, and neither end is blank. */
  int input_line;
  GArray *expectations; /* JwExpectation. */
  GArray *trail; /* JwTrailTrack: how the play went when it was last accepted. May be empty. */
} JwPlayThrough;

/* `input` is UTF-8. */
JwPlayThrough *jw_play_through_new(const char *name, const char *input, int frames);
JwPlayThrough *jw_play_through_copy(const JwPlayThrough *play_through);
JwPlayThrough *jw_play_through_ref(const JwPlayThrough *play_through);
void jw_play_through_unref(JwPlayThrough *play_through);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwPlayThrough, jw_play_through_unref)

JwExpectation *jw_play_through_expect(JwPlayThrough *play_through, const char *subject,
                                      JwRelation relation, const char *value);
void jw_play_through_set_trail(JwPlayThrough *play_through, const GArray *trail);

/* NULL, or which limit it is past, for the maker. */
char *jw_play_through_excess(const JwPlayThrough *play_through);

/* Each gives NULL if there is none. */
const JwPlayThrough *jw_project_play_through(const JwProject *project, int id);
const JwPlayThrough *jw_project_find_play_through(const JwProject *project, const char *name);

/* Puts it in place of the one with its id, or else last, and takes a reference. Gives NULL, or
 * changes nothing and gives the reason, for the maker. */
char *jw_project_put_play_through(JwProject *project, const JwPlayThrough *play_through);

/* Both need it to exist. What the first gives may be changed until the project is next copied. */
JwPlayThrough *jw_project_edit_play_through(JwProject *project, int id);
void jw_project_remove_play_through(JwProject *project, int id);

/* `wanted`, with a number after it if that is taken. */
char *jw_project_name_play_through(const JwProject *project, const char *wanted);

/* A play-through is in no asset, so its place has only an item. */
static inline JwPlace jw_play_through_place(const JwPlayThrough *play_through, int line) {
  return jw_place(line, JW_NO_ID, play_through->id);
}

static inline const JwPlayThrough *jw_play_through_at(const JwProject *project,
                                                      const JwPlace *place) {
  return place->asset == JW_NO_ID ? jw_project_play_through(project, place->item) : NULL;
}
