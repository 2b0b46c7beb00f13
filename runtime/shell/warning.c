#include "runtime/shell/warning.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "runtime/shell/quote.h"

enum { LONGEST_NAME = 400 };

JwWarningText jw_warning_text(const JwWarning *warning) {
  static const char *const causes[] = {
      [JW_WARNING_DIVIDED_BY_ZERO] = "divided by zero, which gives 0. Check what feeds its B.",
  };
  JwWarningText out;
  const char *name = warning->type->name;
  int shown = jw_quotable_length(name, strlen(name), LONGEST_NAME);
  snprintf(out.text, sizeof out.text, "On frame %" PRIu32 ", %s (node %" PRIu32 ") in “%.*s%s” %s",
           warning->frame, warning->site->label, warning->site->node_id, shown, name,
           name[shown] ? "…" : "", causes[warning->kind]);
  return out;
}
