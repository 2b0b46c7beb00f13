/* Recovery drafts: copies of unsaved games that outlast a crash.
 *
 * Each is a folder of its own, and is locked by the editor that has it. The system lifts the lock
 * when that editor ends in any way, which is how a draft is known to be left over. */
#pragma once

#include "editor/project/document.h"

typedef struct {
  char *folder;
  int lock;
  /* These are for one that was left over. */
  char *title, *path, *fingerprint; /* The last two are NULL for a game that had no file. */
  GDateTime *written;
} JwRecovery;

/* Where the user's drafts are. */
char *jw_recovery_home(void);

/* An empty draft within `home`. The errors here are for the maker. */
JwRecovery *jw_recovery_new(const char *home, GError **error);

/* All or nothing. A gesture in progress is left out. */
bool jw_recovery_write(JwRecovery *self, JwDocument *document, GError **error);

/* The JwRecovery that no running editor has, the newest first. They are now the caller's. */
GPtrArray *jw_recovery_claim_left_over(const char *home);

/* The path of the draft's game file. */
char *jw_recovery_game_path(const JwRecovery *self);

/* Unsaved, and knowing its file as the editor that crashed did. NULL if the draft is damaged. */
JwDocument *jw_recovery_open(const JwRecovery *self);

/* Both free it. The first leaves it on the disk for the next editor to offer. */
void jw_recovery_leave(JwRecovery *self);
void jw_recovery_discard(JwRecovery *self);
