/* What one window's views share: the open game, and what is chosen in it.
 *
 * Signals:
 *   "changed"  the game or a choice changed. Views refresh from it, and must not edit meanwhile.
 *   "opened"   another game took this one's place. "changed" follows.
 *   "picked"   (int asset) the maker picked an asset in the sidebar, perhaps the same one again.
 *   "reveal"   (const JwPlace *) a view should bring this place into sight.
 *   "logic"    the maker asked for the Logic tab.
 *   "preview"  likewise the Preview tab.
 *   "why"      (const JwQuestion *) the maker asked something about the play.
 *   "hint"     (const char *) one line of help for the status bar, or NULL for none. */
#pragma once

#include "editor/project/document.h"

#define JW_TYPE_WORKSPACE (jw_workspace_get_type())
G_DECLARE_FINAL_TYPE(JwWorkspace, jw_workspace, JW, WORKSPACE, GObject)

/* An editor that takes the room's place while a tile, an object type or the game is chosen. */
typedef enum { JW_BENCH_NONE, JW_BENCH_PIXELS, JW_BENCH_OBJECT } JwBench;

/* It starts with a new game. */
JwWorkspace *jw_workspace_new(void);

void jw_workspace_open(JwWorkspace *self, JwDocument *document);

/* With no `title` the game has the usual one. */
void jw_workspace_open_new(JwWorkspace *self, const char *title);

/* Views ask each time and keep neither. */
JwDocument *jw_workspace_document(JwWorkspace *self);
const JwProject *jw_workspace_project(JwWorkspace *self);

/* Short for jw_document_edit and jw_document_commit on the workspace's document. */
JwProject *jw_workspace_edit(JwWorkspace *self);
void jw_workspace_commit(JwWorkspace *self, const char *label);

/* Commits, or with a refusal from the project drops the draft. Gives the refusal back. */
char *jw_workspace_commit_unless(JwWorkspace *self, const char *label, char *refusal);

/* Renames an asset, an object or a part, as an undo step. Gives a refusal, or NULL. */
char *jw_workspace_rename(JwWorkspace *self, int id, const char *name);

/* The id of the asset of that kind that was chosen last, such as the tile to paint with. It is
 * JW_NO_ID only when the game has none of that kind. */
int jw_workspace_current(JwWorkspace *self, JwAssetKind kind);

/* The asset that was chosen last, of whatever kind, or else the map's part. There always is one. */
int jw_workspace_chosen(JwWorkspace *self);

/* The room, screen or brush that the tools work on. There always is one. */
int jw_workspace_painted(JwWorkspace *self);

/* The asset whose logic shows. At first it is an object type, or JW_NO_ID in a game with none. */
int jw_workspace_logic(JwWorkspace *self);

/* The placed object that is selected in the current room, or JW_NO_ID. */
int jw_workspace_object(JwWorkspace *self);

/* What is selected within the chosen asset or the map, such as a marker, a location or a use of a
 * behaviour. It may be JW_NO_ID, or something that has gone. */
int jw_workspace_part(JwWorkspace *self);

/* Makes an asset, or the map, current and chosen, and selects nothing within it. Its logic shows,
 * unless it is a room or a screen, which any click on its background chooses. */
void jw_workspace_choose(JwWorkspace *self, int id);

/* Likewise, though any logic then shows, and then emits "picked". */
void jw_workspace_pick(JwWorkspace *self, int asset);

/* Makes an asset current, and no more. */
void jw_workspace_use(JwWorkspace *self, int id);

/* An object of the current room, whose type becomes current too; or JW_NO_ID. */
void jw_workspace_select_object(JwWorkspace *self, int id);

void jw_workspace_select_part(JwWorkspace *self, int id);

/* Chooses the place's asset, selects its object or part, and has the window turn to its tab. */
void jw_workspace_reveal(JwWorkspace *self, const JwPlace *place);

/* Whether a revealed place is for the Logic tab. */
bool jw_workspace_is_in_logic(JwWorkspace *self, const JwPlace *place);

/* Chooses an asset that has logic, and has the window turn to the Logic tab. */
void jw_workspace_open_logic(JwWorkspace *self, int asset);

/* NOLINTNEXTLINE: GLib names the struct. */
typedef struct _JwPlayback JwPlayback;

/* The window's one play. It hears of edits only while the Preview tab shows. */
JwPlayback *jw_workspace_playback(JwWorkspace *self);

/* Has the window turn to the Preview tab, after which the playback has the game as it is now. */
void jw_workspace_open_preview(JwWorkspace *self);

/* It lasts until an asset of another kind is chosen. */
JwBench jw_workspace_bench(JwWorkspace *self);
void jw_workspace_set_bench(JwWorkspace *self, JwBench bench);

/* Has Preview answer it, for the frame that shows. */
struct JwQuestion;
void jw_workspace_ask_why(JwWorkspace *self, const struct JwQuestion *question);

void jw_workspace_hint(JwWorkspace *self, const char *hint);
