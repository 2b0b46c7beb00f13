/* A list of things that each fold open, with buttons over it to add, move, copy and delete them.
 *
 * The one that is open is the workspace's selected part, or holds it. So a click on a canvas opens
 * a row, and opening a row marks the canvas. */
#pragma once

#include "editor/ui/inspector/panel.h"

typedef struct {
  int id;
  char *title, *summary; /* The list frees them. The summary may be NULL. */
} JwFold;

typedef struct JwFoldList JwFoldList;

typedef struct {
  /* Appends a JwFold for each thing. */
  void (*list)(const JwFoldList *list, GArray *folds);
  GtkWidget *(*details_new)(JwWorkspace *workspace, int id);
  /* These edit the draft. `remove` gives NULL or a refusal. The other two may be NULL. */
  char *(*remove)(JwProject *project, int id);
  void (*move)(JwProject *project, int id, int steps);
  int (*duplicate)(JwProject *project, int id);
} JwFoldKind;

struct JwFoldList {
  JwPanel panel; /* Its id is that of what holds the things. */
  const JwFoldKind *kind;
  gconstpointer subject;
  GtkWidget *heading; /* The caller appends the button that adds one. */
  GtkWidget *card, *more, *note, *earlier, *later, *duplicate, *remove;
  GArray *folds; /* Only during a refresh. */
  guint most_rows;
  int open;
};

/* `noun` is such as "Marker". The note shows while the list is empty. */
JwFoldList *jw_fold_list_new(JwWorkspace *workspace, int holder, const JwFoldKind *kind,
                             const char *noun, const char *plural, const char *note);

/* Gives the list's widget, which follows the game from then on. */
GtkWidget *jw_fold_list_follow(JwFoldList *self);
