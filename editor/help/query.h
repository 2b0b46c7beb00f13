/* Words as a beginner types them into a search: in a question, in the plural, or misspelt.
 *
 * Both what is typed and what is searched are brought to stems, which are compared whole. The
 * endings and the filler words are translatable lists, so each language can have its own. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* "Jumping" and "jumps" both give "jump". A stem need not be a word. */
GStrv jw_stems_of(const char *text);

/* Likewise, without the filler of "how do I make it jump?", unless that is all that there is. */
GStrv jw_query_stems(const char *typed);

/* Whether one is the other with a slip of the hand. Short words must be spelt right. */
bool jw_stem_is_slip_for(const char *typed, const char *stem);
