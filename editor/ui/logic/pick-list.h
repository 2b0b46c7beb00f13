/* A popover with a list to pick one thing from. Unlike a menu's, its labels are plain text. A long
 * one can be searched. */
#pragma once

#include "editor/ui/widgets/common.h"

/* Called once the popover has closed, with the row's place and the value that it was given. */
typedef void JwPicked(gpointer owner, int index, const char *value);

GtkWidget *jw_pick_list_new(JwPicked *picked, gpointer owner);

/* `value` may be NULL. The current row is ticked, and starts with the focus. */
void jw_pick_list_add(GtkWidget *list, const char *label, const char *value, bool is_current);

/* Puts a line of help, or with NULL none, under the row that was added last. It is searched too. */
void jw_pick_list_explain(GtkWidget *list, const char *help);

/* For the rows that follow. It is not counted as one. */
void jw_pick_list_add_heading(GtkWidget *list, const char *text);

/* Lets the maker type something that is not listed, which is picked with the index JW_PICKED_TYPED.
 */
enum { JW_PICKED_TYPED = -1 };
void jw_pick_list_allow_typing(GtkWidget *list, const char *placeholder);

/* Has even a short list start with its search, for one that the keys bring up. */
void jw_pick_list_always_search(GtkWidget *list);
