/* Variables' types and starting values, as the file has them and makers type them. */
#pragma once

#include "nodes/compiler/graph.h"

/* A word of the file, and what the editor shows for it, not yet translated. Lists end with an
 * entry that has no name. */
typedef struct {
  const char *name, *label;
  int value;
} JwKeyword;

extern const JwKeyword JW_VARIABLE_TYPES[]; /* Each JwValueType that a variable may have. */
extern const JwKeyword JW_NAME_KINDS[];     /* Each JwNames that a text may be picked from. */

/* NULL if the list has no such entry. A text may be in any letter case, and may be a label. */
const JwKeyword *jw_keyword_of(const JwKeyword *list, int value);
const JwKeyword *jw_keyword_find(const JwKeyword *list, const char *text);

/* How it starts, as text. Never NULL. */
char *jw_variable_text(const JwVariable *variable);

/* Sets how it starts, reading the text as its type. Gives NULL, or changes nothing and gives the
 * rest of a sentence that starts with the text and says what is wrong. */
char *jw_variable_read(JwVariable *variable, const char *text);

/* Likewise for a holder's value, which must be one of its variable's choices if that has any.
 * `variable` may be NULL. */
char *jw_value_read(JwVariable *value, const JwVariable *variable, const char *text);

/* Choices as a variable keeps them, with no blank or repeated one. NULL if that leaves none. */
char *jw_choices_tidy(const char *text);

/* As jw_variable_read, but gives the whole sentence, for the maker. */
char *jw_variable_set_text(JwVariable *variable, const char *text);

/* What its starting value, or each item of it, is the name of. */
JwNames jw_variable_names(const JwVariable *variable);

/* The items of a list, or else the one value. Nothing for an empty text, or for NULL. */
GStrv jw_value_items(JwValueType type, const char *text);
