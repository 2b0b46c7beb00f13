/* A button that shows one piece of the starter set: its picture, its name and a line on it. */
#pragma once

#include "editor/project/project.h"
#include "editor/ui/widgets/common.h"

/* The set must outlast the card. */
GtkWidget *jw_piece_card_new(const JwProject *set, const JwAsset *piece);

const JwAsset *jw_piece_card_piece(GtkWidget *card);

/* Shows that the game has been given it. */
void jw_piece_card_tick(GtkWidget *card);
