/* Whole games, for the tests of the editor's model. */
#pragma once

#include "editor/project/document.h"

/* The text must open with nothing to report, though its logic may be faulty. */
JwProject *game_from(const char *text);

/* A game with tiles of 10 px, from the elements inside <game>. */
JwProject *game_of(const char *elements);

/* From a path below tests/. */
JwProject *game_in_file(const char *path);

/* tests/formats/format-1-parts.jumpwire, which has one of everything. `changes` is pairs of a text
 * that it holds and what replaces that wherever it is, and then NULL. */
JwProject *parts_game(const char *const *changes);
#define parts_game_with(...) parts_game((const char *const[]){__VA_ARGS__, NULL})

char *saved_text(const JwProject *project);
JwProject *reopened(const JwProject *project);

/* The asset must exist. */
int id_of(const JwProject *project, JwAssetKind kind, const char *name);

/* Likewise for the first part of that kind and name. */
int part_id(const JwProject *project, JwPartKind kind, const char *name);

/* The pattern is a glob of the file's text, with ' for ". */
void expect_saved(const JwProject *project, const char *pattern);

/* One edit, as an undo step. */
void retitle(JwDocument *document, const char *title);

void expect_saved_alike(const JwProject *project, const JwProject *expected);

const JwRoom *first_room(const JwProject *project);
JwPlacedObject *object_at(const JwRoom *room, guint index);
void set_own_number(JwPlacedObject *object, const char *variable, JwNumber value);

/* A digit for each cell's tile, and a space between rows. */
#define expect_cells(layer, cells) expect_cells_at(__FILE__, __LINE__, layer, cells)
void expect_cells_at(const char *file, int line, const JwLayer *layer, const char *cells);

/* For functions that give a reason when they refuse. Both free it. */
#define expect_done(refusal) expect_refusal_at(__FILE__, __LINE__, refusal, "(done)")
#define expect_refusal(refusal, pattern) expect_refusal_at(__FILE__, __LINE__, refusal, pattern)
void expect_refusal_at(const char *file, int line, char *refusal, const char *pattern);

/* A picture of one colour, as 0xRRGGBBAA. */
JwPicture *plain_picture(int width, int height, guint32 colour);
