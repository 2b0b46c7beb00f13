/* How the window names each kind of asset that a maker adds, and the menu that adds one. */
#pragma once

#include "editor/project/project.h"
#include "editor/ui/widgets/common.h"

typedef struct {
  JwAssetKind kind;
  const char *purpose; /* Not yet translated. */
  bool is_basic;       /* Its heading shows even while the game has none. */
} JwKindWords;

/* In the sidebar's order. The last has no purpose. */
extern const JwKindWords JW_KINDS[];

/* "Sprites" and "Add Sprite". */
const char *jw_kind_heading(JwAssetKind kind);
char *jw_kind_add_label(JwAssetKind kind);

/* With the way to the starter set beside it. */
GtkWidget *jw_add_menu_new(void);
