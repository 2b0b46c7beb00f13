/* Files to import, which the tests make for themselves in own_folder(). */
#pragma once

#include "editor/import/batch.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

/* These give the file's path, which lasts. */
const char *put_file(const char *name, const void *bytes, gssize size);
const char *put_png(const char *name, GdkPixbuf *pixels);

/* Colours are 0xRRGGBBAA. Each number has an opaque one that is unlike the others', but 0 is clear.
 */
guint32 colour_of(int number);
guint32 colour_at(const GdkPixbuf *pixels, int x, int y);
void paint_box(GdkPixbuf *pixels, int x, int y, int width, int height, guint32 colour);

/* Pieces in the colours of the letters' places in the alphabet. A dot is clear, and a space starts
 * a row. */
GdkPixbuf *sheet_of(const char *letters, JwCut cut);
const char *put_sheet(const char *name, const char *letters, JwCut cut);

/* The letter of that colour, a dot if it is clear, or else a question mark. */
char letter_at(const GdkPixbuf *pixels, int x, int y);

/* Imports with the best guesses. Gives the refusals, what was done and the notes, a line each, with
 * "!" before a refusal and "?" before a note. The text lasts. */
const char *import(JwProject *project, const char *path);
const char *import_as(JwProject *project, const char *path, JwArtChoice choice);
