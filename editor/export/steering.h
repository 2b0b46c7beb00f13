/* A guess at the player, for a game that marks no object as that: it reads the controls most. */
#pragma once

#include <glib.h>

#include "runtime/core/pack.h"

/* How much the node or the call of that name reads the controls. 0 for not at all. */
guint jw_node_steering(const char *name);

guint jw_type_steering(const JwPackType *type);
