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

void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

/* What is wrong with such a game, a line for each problem. */
const char *play_problems(const char *text);

Play *play_frames(Play *play, int frames, JwButtons held);

/* `watched` is as for --watch, and the result is a row of the trace without its frame. */
const char *play_read(const Play *play, const char *watched);
#define expect_play(play, watched, row) g_assert_cmpstr(play_read(play, watched), ==, row)

/* The texts of Log so far, with spaces between them, which are then forgotten. */
const char *play_take_log(Play *play);
#define expect_log(play, texts) g_assert_cmpstr(play_take_log(play), ==, texts)

/* The object must exist. */
JwObject *play_object(const Play *play, const char *name);

/* As the Spawn node does. NULL past the limit. */
JwObject *spawn_object(JwGame *game, uint32_t type, int64_t location, JwNumber x, JwNumber y);
