/* Puts one node into words, by the `reading` of its definition.
 *
 * A reading is a sentence for an action or a trigger, and a noun for a value. After it may come
 * "; output=words" for any output, or several with spaces between, or "*" for the rest. A flow
 * output's words head its branch. One with none carries straight on.
 *
 *   {field}        what is typed there, or the words for what is wired to it
 *   {+field}       likewise, after its label
 *   {field:a|b}    words for each choice; or for no, for yes and for a wire
 *   {#field:a|b}   a if it is 1, else b
 *   {*field field} each of those that is set, with its label; or of all the inputs
 *   {@} {=}        the output's label, and the field of the output's name
 *   {~}            the fields "time" and "unit"
 *   {?}            the fields "a", "test" and "b"
 *   {?field}       the field as a statement; {-field} is its opposite
 *   [a|b]          a if the first field in it is set or wired, else b, which may be left out
 *   {!field}       nothing, but it counts for that, as {>output} does if the output is wired
 *
 * Words that start with ? are a statement, which is true or false. Those that start with ^ need
 * brackets inside another value's. */
#pragma once

#include "editor/drawing/scene.h"

/* `links` are the scene's graph's, from jw_links_new_direct. With an `output` of -1 it is the
 * node's own words. NULL if a flow output has none. */
char *jw_phrase_of(const JwScene *scene, const JwLinks *links, int node, int output);
