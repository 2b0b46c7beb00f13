/* A searchable list of things to add, for the side panel and for a popover.
 *
 * Signals:
 *   "chosen"     (const JwSuggestion *)
 *   "asked"      (const JwSuggestion *) F1 was pressed on it.
 *   "dismissed"  Escape was pressed. */
#pragma once

#include "editor/help/suggestions.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_PALETTE (jw_palette_get_type())
G_DECLARE_FINAL_TYPE(JwPalette, jw_palette, JW, PALETTE, GtkBox)

/* What is dragged to the canvas. An offer with a value but no type is a variable. */
#define JW_TYPE_SUGGESTION (jw_suggestion_get_type())
GType jw_suggestion_get_type(void);

/* Gives a GArray of JwSuggestion. */
typedef GArray *JwSuggester(gpointer owner, const char *words);

/* In a popover each row shows its help. In the side panel it can be dragged. */
GtkWidget *jw_palette_new(JwSuggester *suggester, gpointer owner, bool in_popover);

/* Asks the suggester again. The rows stay as they are if it gives the same. */
void jw_palette_refresh(JwPalette *self);

void jw_palette_focus_search(JwPalette *self);
