#include "runtime/shell/warning.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "runtime/shell/quote.h"

enum { LONGEST_NAME = 400 };

JwWarningText jw_warning_text(const JwWarning *warning) {
  JwWarningText out;
  const JwSite *site = warning->site;
  const char *owner = site->graph && *site->graph ? site->graph : warning->type->name;
  int shown = jw_quotable_length(owner, strlen(owner), LONGEST_NAME);
  const char *gap = strstr(warning->cause, "%s"), *name = gap ? warning->name.bytes : "";
  int name_shown = jw_quotable_length(name, strlen(name), LONGEST_NAME);
  snprintf(out.text, sizeof out.text,
           "On frame %" PRIu32 ", %s (node %" PRIu32 ") in “%.*s%s” %.*s%.*s%s%s", warning->frame,
           site->label, site->node_id, shown, owner, owner[shown] ? "…" : "",
           (int)(gap ? (size_t)(gap - warning->cause) : strlen(warning->cause)), warning->cause,
           name_shown, name, name[name_shown] ? "…" : "", gap ? gap + 2 : "");
  return out;
}
