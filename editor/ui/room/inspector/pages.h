/* The inspector's pages, and the parts that they are made of.
 *
 * Each shows one thing for all its life and follows the game by itself. It may outlive that thing
 * by a moment, and then does nothing. */
#pragma once

#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/room/options.h"

GtkWidget *jw_tile_page_new(JwWorkspace *workspace, int tile);
GtkWidget *jw_type_page_new(JwWorkspace *workspace, int type);
GtkWidget *jw_object_page_new(JwWorkspace *workspace, int object);
GtkWidget *jw_room_page_new(JwWorkspace *workspace, JwRoomOptions *options, int room);

/* The name, colour and picture of a tile, an object type or a sprite. */
GtkWidget *jw_look_fields_new(JwWorkspace *workspace, int asset);

/* A tile's solid faces to click, or its slope's heights to drag. */
GtkWidget *jw_tile_diagram_new(JwWorkspace *workspace, int tile);

/* A slope's angle and heights, to type. It hides while the tile is a square. */
GtkWidget *jw_slope_fields_new(JwWorkspace *workspace, int tile);

/* The current room's layers. */
GtkWidget *jw_layer_list_new(JwWorkspace *workspace, JwRoomOptions *options);
