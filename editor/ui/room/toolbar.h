/* The bar above the room: what is in hand, the layer, the overlay, Explore and the settings. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/widgets/common.h"

GtkWidget *jw_room_toolbar_new(JwWorkspace *workspace, JwRoomOptions *options);
