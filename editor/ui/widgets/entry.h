/* An entry for one value of the game.
 *
 * What is typed is applied on Enter or on leaving, as one undo step. If it is refused, a toast says
 * why and the entry goes back to the game's value, as it does on Escape.
 *
 * A text that is too long for a JwEntry ends in "…", and shows whole as its tooltip. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "runtime/core/number.h"

#define JW_TYPE_ENTRY (jw_entry_get_type())
G_DECLARE_FINAL_TYPE(JwEntry, jw_entry, JW, ENTRY, GtkEntry)

/* Gives NULL, or a refusal for the maker. `owner` is what the entry was given. */
typedef char *JwEntryApply(gpointer owner, const char *text, GtkWidget *entry);

/* For an entry from a .ui file. */
void jw_entry_attach(gpointer entry, JwEntryApply *apply, gpointer owner);

GtkWidget *jw_entry_new(const char *label, JwEntryApply *apply, gpointer owner);

/* Shows the game's value. Half-typed text stays for as long as that value does. */
void jw_entry_show(gpointer entry, const char *text);
void jw_entry_show_number(gpointer entry, JwNumber number);

/* Each gives NULL, or a refusal that quotes the text. A decimal comma is understood. */
char *jw_entry_read_number(const char *text, JwNumber *number);
char *jw_entry_read_whole(const char *text, int least, int most, int *whole);
