/* Art is what a PNG, a GIF or an Aseprite sheet holds, read but not yet part of a game. */
#pragma once

#include "editor/import/cut.h"
#include "editor/import/import.h"

enum { JW_MOST_FRAMES = 4096 };

/* A run of frames that becomes an animation. */
typedef struct {
  char *name;
  int first, last; /* From 0. */
  bool is_reversed, is_ping_pong;
  int passes; /* 0 for ever. Each way of a ping-pong is one. */
} JwTag;

typedef struct {
  const char *source; /* For a JwImportSource. */
  char *name;
  char *picture_path; /* The picture that a JSON file led to, or NULL. */
  GdkPixbuf *pixels;
  /* If the file itself has frames, they lie in rows in the pixels. Otherwise there are no delays.
   */
  JwCut cut;
  GArray *delays;   /* An int for each frame, in milliseconds. */
  GArray *tags;     /* JwTag. */
  GPtrArray *notes; /* What is not carried over. */
} JwArt;

/* By the ending of its name. */
bool jw_is_art(const char *path);

/* NULL, with the reason in `refusal`, if it cannot be read. A PNG that has Aseprite's JSON beside
 * it, under the same name, is read with that. */
JwArt *jw_art_read(const char *path, char **refusal);
void jw_art_free(JwArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwArt, jw_art_free)

static inline bool jw_art_has_frames(const JwArt *art) {
  return art->delays->len > 0;
}

/* For the reader of each format. All that give `char *` give NULL or a refusal. */

char *jw_art_read_gif(JwArt *art, GBytes *bytes);
char *jw_art_read_aseprite(JwArt *art, GBytes *bytes, const char *path);
GdkPixbuf *jw_png_read(const char *path, char **refusal);

/* Makes clear pixels with room for the frames. */
char *jw_art_lay_out(JwArt *art, int count, int width, int height);

/* A view of a frame's pixels. */
GdkPixbuf *jw_art_frame(const JwArt *art, int index);

/* Its name is made fit and unlike the others'. */
void jw_art_add_tag(JwArt *art, const char *name, JwTag tag);
