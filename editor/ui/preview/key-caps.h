/* The keys of each player's actions, as they are bound now. Those that are down light up. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "runtime/core/game.h"

#define JW_TYPE_KEY_CAPS (jw_key_caps_get_type())
G_DECLARE_FINAL_TYPE(JwKeyCaps, jw_key_caps, JW, KEY_CAPS, GtkBox)

JwKeyCaps *jw_key_caps_new(void);

/* Costs little unless the bindings or the labels have changed. `game` may be NULL. */
void jw_key_caps_show(JwKeyCaps *self, const JwGame *game, const JwSample *held);

void jw_light_cap(GtkWidget *cap, bool is_held);

/* A built-in action's is translated. */
const char *jw_action_title(const JwGame *game, int action);
