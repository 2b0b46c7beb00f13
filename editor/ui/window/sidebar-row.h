/* One line of the sidebar: an asset, the map, or the heading of one kind of asset. Rows are reused.
 */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

#define JW_TYPE_SIDEBAR_ROW (jw_sidebar_row_get_type())
G_DECLARE_FINAL_TYPE(JwSidebarRow, jw_sidebar_row, JW, SIDEBAR_ROW, GtkBox)

/* Ids are above 0, so headings take what is not. */
#define JW_SIDEBAR_HEADING(kind) (-(int)(kind))

/* Headings fold, and so does a behaviour that has subgraphs nested under it. */
typedef enum {
  JW_SIDEBAR_PLAIN,
  JW_SIDEBAR_FOLDED,
  JW_SIDEBAR_UNFOLDED,
  JW_SIDEBAR_NESTED
} JwSidebarNesting;

JwSidebarRow *jw_sidebar_row_new(JwWorkspace *workspace);

/* An asset's id, the map's, or a heading. */
void jw_sidebar_row_show(JwSidebarRow *self, int item, JwSidebarNesting nesting);
void jw_sidebar_row_nest(JwSidebarRow *self, JwSidebarNesting nesting);
int jw_sidebar_row_item(JwSidebarRow *self);

/* Turns the name into an entry. */
void jw_sidebar_row_rename(JwSidebarRow *self);
