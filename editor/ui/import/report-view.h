/* Telling the maker how an import went. */
#pragma once

#include "editor/import/import.h"
#include "editor/ui/widgets/common.h"

/* A toast if all went well, and otherwise a dialog. `refusals` holds a sentence for each file that
 * was left out. */
void jw_import_report_present(gpointer window, const JwImportReport *report,
                              const GPtrArray *refusals);
