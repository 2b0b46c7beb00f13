/* The small button on a row of Watch that asks why its value is as it is. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "runtime/core/game.h"

GtkWidget *jw_why_button_new(void);

/* It activates preview.why, with the object and the variable's name as a question has it. */
void jw_why_button_aim(GtkWidget *button, const JwGame *game, const JwObject *owner, int slot);
