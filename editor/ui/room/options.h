/* What the parts of the Room tab share beside the game: the tool, the layer and the overlay.
 *
 * The "changed" signal follows every choice. None of it is saved or undone. */
#pragma once

#include "editor/level/screen-shot.h"
#include "editor/project/room.h"
#include "editor/ui/tools/toolbox.h"

typedef struct JwCellKit JwCellKit;
typedef struct _JwLayout JwLayout; /* NOLINT(clang-diagnostic-reserved-identifier) */

#define JW_TYPE_ROOM_OPTIONS (jw_room_options_get_type())
G_DECLARE_FINAL_TYPE(JwRoomOptions, jw_room_options, JW, ROOM_OPTIONS, GObject)

JwRoomOptions *jw_room_options_new(JwWorkspace *workspace);

/* Emits "changed". */
void jw_room_options_announce(JwRoomOptions *self);

JwCellKit *jw_room_options_kit(JwRoomOptions *self);
JwToolbox *jw_room_options_toolbox(JwRoomOptions *self);
const JwTool *jw_room_options_tool(JwRoomOptions *self);
void jw_room_options_set_tool(JwRoomOptions *self, const JwTool *tool);

JwLayout *jw_room_options_layout(JwRoomOptions *self);

/* The index of the layer to work on, which each room remembers. -1 for a room with no layers. */
int jw_room_options_layer(JwRoomOptions *self);
void jw_room_options_set_layer(JwRoomOptions *self, int layer);

bool jw_room_options_overlay(JwRoomOptions *self);
void jw_room_options_set_overlay(JwRoomOptions *self, bool shown);

/* The screen that is being painted, as the core draws it. NULL if this is no screen, or the game
 * has an error. It is stale after any change. */
const JwScreenShot *jw_room_options_screen(JwRoomOptions *self);

/* The room, screen or brush that is being painted. */
static inline const JwRoom *jw_current_room(JwWorkspace *workspace) {
  return jw_project_room(jw_workspace_project(workspace), jw_workspace_painted(workspace));
}

static inline JwRoom *jw_edit_current_room(JwWorkspace *workspace) {
  return jw_project_edit_room(jw_workspace_edit(workspace), jw_workspace_painted(workspace));
}

/* NULL when the game has no tiles. */
static inline const JwTile *jw_current_tile(JwWorkspace *workspace) {
  return jw_project_tile(jw_workspace_project(workspace),
                         jw_workspace_current(workspace, JW_ASSET_TILE));
}
