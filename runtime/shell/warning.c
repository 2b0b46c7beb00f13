#include "runtime/shell/warning.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "runtime/shell/quote.h"

enum { LONGEST_NAME = 400 };

JwWarningText jw_warning_text(const JwWarning *warning) {
  static const char *const causes[] = {
      [JW_WARNING_DIVIDED_BY_ZERO] = "divided by zero, which gives 0. Check what feeds its B.",
      [JW_WARNING_ROOT_OF_NEGATIVE] =
          "was given a number below 0, which has no root, so it gave 0. Check what feeds it.",
      [JW_WARNING_NO_SUCH_POWER] = "has no answer, so it gave 0. A number below 0 needs a whole "
                                   "power, and 0 needs one that is not below 0.",
      [JW_WARNING_ENDLESS_LOOP] =
          "went round and round without end, so its flow is stopped until the game starts again. "
          "Give the loop a way to finish, or put a Wait in it.",
      [JW_WARNING_TOO_MANY_WAITS] = "ended its flow, because too many flows are waiting already. "
                                    "Start it less often, or put a Cooldown before it.",
  };
  JwWarningText out;
  const char *name = warning->type->name;
  int shown = jw_quotable_length(name, strlen(name), LONGEST_NAME);
  snprintf(out.text, sizeof out.text, "On frame %" PRIu32 ", %s (node %" PRIu32 ") in “%.*s%s” %s",
           warning->frame, warning->site->label, warning->site->node_id, shown, name,
           name[shown] ? "…" : "", causes[warning->kind]);
  return out;
}
