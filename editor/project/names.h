/* The names that makers give to things. */
#pragma once

#include "editor/project/project.h"

/* Typed text as a file will give it back: one line, trimmed, with no control characters. */
char *jw_name_clean(const char *text);

typedef bool JwNameTaken(const char *name, gconstpointer data);

/* `wanted` if it is free, else the first free one of "wanted 2", "wanted 3" and so on, with
 * `joint` before the number. A number that `wanted` already ends in is counted on from. */
char *jw_name_unique(const char *wanted, const char *joint, JwNameTaken *taken, gconstpointer data);

/* Likewise among a game's assets of one kind, and among a part's children of one kind. */
char *jw_name_for_asset(const JwProject *project, JwAssetKind kind, const char *wanted);
char *jw_name_for_child(const JwPart *parent, JwPartKind kind, const char *wanted);

/* NULL if something now called `current` (NULL if it is new) may be called `name`, which is clean.
 * Otherwise the reason, for the maker. */
char *jw_name_refusal(const char *name, const char *current, JwNameTaken *taken,
                      gconstpointer data);

/* Likewise for a name that a text can have in braces: a variable's, a behaviour's or an action's.
 */
char *jw_shown_name_refusal(const char *name, const char *current, JwNameTaken *taken,
                            gconstpointer data);
