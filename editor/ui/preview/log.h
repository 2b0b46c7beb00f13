/* What the game's Log nodes have written. It is hidden until one has. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_LOG (jw_log_get_type())
G_DECLARE_FINAL_TYPE(JwLog, jw_log, JW, LOG, GtkBox)

JwLog *jw_log_new(JwPlayback *playback);

/* It follows single steps and restarts by itself, but not a game that is playing. */
void jw_log_show_lines(JwLog *self);
