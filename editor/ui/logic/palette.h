/* A searchable list of nodes to add, for the side panel and for a popover.
 *
 * Signals:
 *   "chosen"     (const JwOffer *)
 *   "dismissed"  Escape was pressed. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "nodes/compiler/offers.h"

#define JW_TYPE_PALETTE (jw_palette_get_type())
G_DECLARE_FINAL_TYPE(JwPalette, jw_palette, JW, PALETTE, GtkBox)

/* What is dragged to the canvas. One with a value but no type is a variable. */
#define JW_TYPE_OFFER (jw_offer_get_type())
GType jw_offer_get_type(void);

/* Gives a GArray of JwOffer. */
typedef GArray *JwOfferFinder(gpointer owner, const char *words);

/* In a popover each row shows its help. In the side panel it can be dragged. */
GtkWidget *jw_palette_new(JwOfferFinder *finder, gpointer owner, bool in_popover);

/* Asks the finder again. The rows stay as they are if it gives the same. */
void jw_palette_refresh(JwPalette *self);

void jw_palette_focus_search(JwPalette *self);
