#include "editor/import/tiled/ledger.h"

#include <string.h>

JwLedger jw_ledger_open(const char *brought) {
  JwLedger ledger = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     g_string_new(NULL)};
  g_auto(GStrv) items = g_strsplit(brought ? brought : "", "|", -1);
  for (char **item = items; *item; item++) {
    const char *sign = strrchr(*item, '=');
    if (sign)
      g_hash_table_insert(ledger.before, g_strndup(*item, (gsize)(sign - *item)),
                          g_strdup(sign + 1));
  }
  return ledger;
}

void jw_ledger_clear(JwLedger *ledger) {
  g_hash_table_unref(ledger->before);
  g_string_free(ledger->now, TRUE);
}

const char *jw_ledger_before(const JwLedger *ledger, const char *kind, const char *name) {
  g_autofree char *key = g_strjoin(" ", kind, name, NULL);
  return g_hash_table_lookup(ledger->before, key);
}

bool jw_ledger_put(JwLedger *ledger, const char *kind, const char *name, const char *value) {
  g_autofree char *key = g_strjoin(" ", kind, name, NULL);
  if (value)
    g_string_append_printf(ledger->now, "%s%s=%s", ledger->now->len ? "|" : "", key, value);
  return g_strcmp0(g_hash_table_lookup(ledger->before, key), value) != 0;
}

const char *jw_ledger_text(const JwLedger *ledger) {
  return ledger->now->len ? g_intern_string(ledger->now->str) : NULL;
}
