/* A one-room game put together in memory, so that the lower layers are tested without the editor.
 *
 * Tiles are 16 px and a hitbox starts as 12x16. A test may change the pack until it starts. */
#pragma once

#include "nodes/compiler/scope.h"
#include "runtime/core/world.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

enum { STAGE_MOST = 8 };

typedef struct {
  JwPack pack;
  JwPackRoom room;
  JwPackLocation location;
  JwPackType types[STAGE_MOST + 1]; /* The last is for the game and the room, and is empty. */
  JwPackObject objects[STAGE_MOST];
  JwGraph *graphs[STAGE_MOST];
  uint32_t type_count; /* Of those that have been added. */
  GPtrArray *compiled, *memory;
  const JwScope *scope; /* What its graphs can see, or NULL. */
  JwGame *game;
  GPtrArray *warnings; /* As the shell words them. */
} Stage;

/* Rows end with "/". A cell is "." for none, "#" for all faces, or the one face T, B, L or R. */
Stage *stage_new(const char *cells);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

/* A part of that name with its default settings, as its struct. The stage owns it. */
void *stage_part(Stage *stage, JwPartKind kind, const char *name);

/* By its place in the order of turns. */
JwObject *stage_object(const Stage *stage, uint32_t index);

/* Takes the graph, which must compile. Gives the type's index. */
uint32_t stage_add_type(Stage *stage, const char *name, JwGraph *graph);

JwPackObject *stage_place(Stage *stage, const char *name, uint32_t type, JwNumber x, JwNumber y);
void stage_start(Stage *stage);

/* A started game whose one object, "player", runs the sketched graph and collides with tiles. */
Stage *stage_play(const char *cells, int x, int y, const char *graph);

/* Likewise, taking a graph that can see a scope, which may be NULL. */
Stage *stage_play_graph(const char *cells, int x, int y, const JwScope *scope, JwGraph *graph);

/* Runs so many frames with no button held. */
Stage *after_frames(Stage *stage, int frames);

/* APPEND is an action that adds a digit to "log", so that a log of 21 means 2 and then 1. */
#define LOG "log=0; 90 get-variable variable=log; 91 math op=multiply b=9; 90.value>91.a;"
#define APPEND(id, digit)                                           \
#id " change-variable variable=log; 10" #id " math b=" #digit ";" \
      "91.result>10" #id ".a; 10" #id ".result>" #id ".by;"

/* `name` is "x", "y" or a variable. The text lasts for ever. */
const char *stage_read(const Stage *stage, uint32_t object, const char *name);

/* Of the first object. */
#define expect_value(stage, name, value) g_assert_cmpstr(stage_read(stage, 0, name), ==, value)
