/* Whole games, played by the real road from XML to the core. */
#pragma once

#include "editor/export/packer.h"
#include "runtime/core/world.h"
#include "tests/support/expect.h"

typedef struct {
  JwProject *project;
  JwPack *pack;
  JwGame *game;
  GPtrArray *warnings, *log; /* Warnings as the shell words them, and Log's bare texts. */
} Play;

/* `text` is a <game>, or else what is inside one whose screen is 40 by 30 with tiles of 10. Between
 * [[ and ]] is a <logic> as sketch.h writes it. A <use> of a built-in behaviour brings that in, and
 * attaches what it needs. The game must compile. */
Play *play_new(const char *text);

/* Likewise, with a listener's storage. */
Play *play_with_storage(const char *text, const struct JwStorage *storage);

/* The game as it is once it has been saved and opened. */
Play *play_saved(const JwProject *project);

void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

/* What is wrong with such a game, a line for each problem. */
const char *play_problems(const char *text);
const char *problems_of_game(const JwProject *project);
#define expect_no_problem(project) g_assert_cmpstr(problems_of_game(project), ==, "")

Play *play_frames(Play *play, int frames, JwButtons held);

/* `watched` is as for --watch, and the result is a row of the trace without its frame. */
const char *play_read(const Play *play, const char *watched);
#define expect_play(play, watched, row) g_assert_cmpstr(play_read(play, watched), ==, row)

/* The texts of Log so far, with spaces between them, which are then forgotten. */
const char *play_take_log(Play *play);
#define expect_log(play, texts) g_assert_cmpstr(play_take_log(play), ==, texts)

/* The object must exist. */
JwObject *play_object(const Play *play, const char *name);
bool play_has(const Play *play, const char *name);

/* Of an object. Both must exist. */
JwValue *play_variable(const Play *play, const char *object, const char *name);

/* NULL asks about any sound. */
bool play_is_sounding(const Play *play, const char *sound);

/* A play that must have given no warning by the time that it is freed. */
typedef Play QuietPlay;
void quiet_play_free(QuietPlay *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuietPlay, quiet_play_free)

/* As the Spawn node does. NULL past the limit. */
JwObject *spawn_object(JwGame *game, uint32_t type, int64_t location, JwNumber x, JwNumber y);
