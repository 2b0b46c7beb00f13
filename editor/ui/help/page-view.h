/* Shows a page of the manual. A long one is shown a chapter at a time.
 *
 * Signals:
 *   "followed"  (const char *address) a link to the manual was clicked. */
#pragma once

#include "editor/help/page.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_PAGE_VIEW (jw_page_view_get_type())
G_DECLARE_FINAL_TYPE(JwPageView, jw_page_view, JW, PAGE_VIEW, AdwBin)

/* From that block on. `next`, which may be NULL, is offered at the foot. */
void jw_page_view_show(JwPageView *self, const JwManualPage *page, int block,
                       const JwManualPage *next);
