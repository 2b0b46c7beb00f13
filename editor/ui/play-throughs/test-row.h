/* One play-through on the Tests page: how it fares, and what can be done with it. */
#pragma once

#include "editor/ui/play-throughs/testing.h"

#define JW_TYPE_TEST_ROW (jw_test_row_get_type())
G_DECLARE_FINAL_TYPE(JwTestRow, jw_test_row, JW, TEST_ROW, GtkListBoxRow)

GtkWidget *jw_test_row_new(JwWorkspace *workspace);
void jw_test_row_show(JwTestRow *self, const JwPlayThrough *play_through);
