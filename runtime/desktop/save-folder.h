/* Saved games as files in the user's data folder, one for each key. */
#pragma once

#include "runtime/core/saves/storage.h"

typedef struct {
  JwStorage storage;
  char *path;  /* Of the folder, which is looked for only when it is needed. */
  void *bytes; /* What was last read. */
  bool has_complained;
} JwSaveFolder;

/* What it gives is inside `folder`, which must outlive the game. */
const JwStorage *jw_save_folder_open(JwSaveFolder *folder);

/* It also takes one that is all zeros. */
void jw_save_folder_close(JwSaveFolder *folder);
