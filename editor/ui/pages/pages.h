/* The pages and views of the assets that are not painted or painted with. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* For the game, a sprite, a sound, an action, a behaviour or a subgraph. */
GtkWidget *jw_asset_page_new(JwWorkspace *workspace, int id);

/* It opens the logic of whatever is chosen. */
GtkWidget *jw_edit_logic_button_new(const char *label);

GtkWidget *jw_game_settings_new(JwWorkspace *workspace);
void jw_game_settings_focus(GtkWidget *settings);

/* The generator, sequencer or waveform of a sound, and its inspector. */
GtkWidget *jw_sound_view_new(JwWorkspace *workspace, int sound);
GtkWidget *jw_sound_page_new(JwWorkspace *workspace, int sound);

/* A sprite's sheet, under a row of its animations as they play. */
GtkWidget *jw_sprite_view_new(JwWorkspace *workspace, int sprite);
GtkWidget *jw_sprite_previews_new(JwWorkspace *workspace, int sprite);
