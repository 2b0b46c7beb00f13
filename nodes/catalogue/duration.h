/* The "so many seconds or frames" fields that the nodes about time share. */
#pragma once

#include "nodes/catalogue/node.h"
#include "runtime/core/game.h"

/* clang-format off */
#define JW_DURATION_FIELDS(kind, help) \
  {"time", N_("Time"), help, kind, JW_ONE}, \
  {"unit", N_("Unit"), N_("What the time is in. It is taken to the nearest frame, and at least 1."), \
   JW_FIELD_CHOICE, .choices = JW_CHOICES({"seconds", N_("seconds")}, {"frames", N_("frames")})}
/* clang-format on */

/* For a call whose first two arguments are those fields. */
static inline int64_t jw_duration_frames(const JwCallContext *context) {
  JwNumber rate = jw_number_from_whole(context->arguments[1] ? 1 : context->game->pack->fps);
  return jw_greatest(jw_number_whole(jw_number_multiply(context->arguments[0], rate) + JW_ONE / 2),
                     1);
}
