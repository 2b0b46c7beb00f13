/* What an import brought, kept as a JwImportSource's `brought`: "key=value|key=value".
 *
 * Importing again applies only what the file has changed since, and so keeps the maker's changes.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  GHashTable *before;
  GString *now;
} JwLedger;

/* `brought` may be NULL. */
JwLedger jw_ledger_open(const char *brought);
void jw_ledger_clear(JwLedger *ledger);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwLedger, jw_ledger_clear)

/* A key is a kind of thing, and its name if there are several. NULL if it was not recorded. */
const char *jw_ledger_before(const JwLedger *ledger, const char *kind, const char *name);

/* Records a value, or none with NULL. Gives whether that is a change. */
bool jw_ledger_put(JwLedger *ledger, const char *kind, const char *name, const char *value);

/* From g_intern_string, or NULL if nothing has been put. */
const char *jw_ledger_text(const JwLedger *ledger);
