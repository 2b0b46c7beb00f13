/* The Tests page of Preview's panel: Save This Run, and each play-through with its state. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

#define JW_TESTS_PAGE_NAME "tests"

GtkWidget *jw_tests_page_new(JwWorkspace *workspace);
