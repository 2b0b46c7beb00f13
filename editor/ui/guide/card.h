/* The tutorial's words, progress and buttons. It is a bar of its own above the tabs, so it covers
 * nothing. Its buttons work the window's "guide." actions. */
#pragma once

#include "editor/guide/progress.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_GUIDE_CARD (jw_guide_card_get_type())
G_DECLARE_FINAL_TYPE(JwGuideCard, jw_guide_card, JW, GUIDE_CARD, GtkBox)

GtkWidget *jw_guide_card_new(void);

/* `ask` is markup, and `fault` may be NULL. */
void jw_guide_card_show(JwGuideCard *self, const JwProgress *progress, const char *ask,
                        const char *fault);

/* The part that takes the focus, and that a screen reader reads the whole step from. */
GtkWidget *jw_guide_card_words(JwGuideCard *self);

GtkWidget *jw_guide_card_ask(JwGuideCard *self);
