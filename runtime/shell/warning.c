#include "runtime/shell/warning.h"

#include <inttypes.h>
#include <stdio.h>

JwWarningText jw_warning_text(const JwWarning *warning) {
  static const char *const causes[] = {
      [JW_WARNING_DIVIDED_BY_ZERO] = "divided by zero, which gives 0. Check what feeds its B.",
  };
  JwWarningText out;
  snprintf(out.text, sizeof out.text, "On frame %" PRIu32 ", %s (node %" PRIu32 ") in “%s” %s",
           warning->frame, warning->site->label, warning->site->node_id, warning->type->name,
           causes[warning->kind]);
  return out;
}
