/* One thing that a play-through may expect: a tick, how it is compared, and with what. */
#pragma once

#include "editor/ui/play-throughs/testing.h"

#define JW_TYPE_EXPECT_ROW (jw_expect_row_get_type())
G_DECLARE_FINAL_TYPE(JwExpectRow, jw_expect_row, JW, EXPECT_ROW, GtkListBoxRow)

/* `offer` is how the value ends now, or NULL if that is not known. */
GtkWidget *jw_expect_row_new(const JwProject *project, const JwExpectation *expectation,
                             const JwEndValue *offer, bool is_ticked);

/* Adds it to the play-through if it is ticked. Gives NULL, or takes the focus and gives the reason
 * why not, for the maker. */
char *jw_expect_row_collect(JwExpectRow *self, JwPlayThrough *play_through);

/* To stand alone: "Location", "score". */
const char *jw_end_value_title(const JwEndValue *offer);
