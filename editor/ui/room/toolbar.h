/* The bar above the room: the tools and their keys, the tile, the layer and the overlay. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/widgets/common.h"

GtkWidget *jw_room_toolbar_new(JwWorkspace *workspace, JwRoomOptions *options);
