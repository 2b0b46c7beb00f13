/* Asks the maker for a file, with the desktop's own dialog where it has one. */
#pragma once

#include "editor/ui/widgets/common.h"

/* `path` is NULL if the maker cancelled. */
typedef void JwFileChosen(gpointer owner, const char *path);

typedef struct {
  const char *title;
  const char *kind, *suffix; /* Such as "Sounds" and "wav ogg". With no suffix, any file. */
  const char *save_as;       /* The name to suggest. NULL to choose a file that exists. */
  const char *beside;        /* A file in whose folder to start, or NULL. */
} JwFileChoice;

/* `owner` is a widget. If it has gone by the time that a file is chosen, nothing is called. */
void jw_choose_file(gpointer owner, const JwFileChoice *choice, JwFileChosen *chosen);

/* Likewise for one file or more. Nothing is called if the maker cancels. */
typedef void JwFilesChosen(gpointer owner, GStrv paths);
void jw_choose_files(gpointer owner, const JwFileChoice *choice, JwFilesChosen *chosen);
