/* A game file to a project.
 *
 * Every problem is listed, not just the first. With a JW_BROKEN one there is no project. Faults in
 * logic are kept as they are, for check.h to find. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  JwProject *project; /* NULL if the file is broken. */
  GArray *problems;   /* With what check.h finds only if it is, as there is then no other way. */
  bool had_comments;  /* XML comments, which a project does not keep. */
  GBytes *bytes;      /* Of the file, if they were asked for and it could be read. */
} JwReading;

JwReading jw_read_game(GBytes *bytes);
JwReading jw_read_game_file(const char *path);
JwReading jw_read_game_file_and_bytes(const char *path);

void jw_reading_clear(JwReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwReading, jw_reading_clear)

/* A <logic> element on its own, as the clipboard holds it. NULL for any other text. */
JwGraph *jw_read_logic_text(const char *text);
