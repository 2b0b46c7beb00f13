/* The language that the shells speak.
 *
 * A player has no gettext, so its export carries a table of the maker's translations: an English
 * text and then its translation, each ending in a zero, and so on up to an empty text. In Jumpwire
 * itself gettext stands in for the table. The language never changes how a game plays. */
#pragma once

#include "runtime/core/input/keys.h"

/* Marks a text for translation. It is spelt as GLib spells it, so that both may define it. */
#define N_(String) (String)

/* A desktop player has room for a small table of its own, to say that it cannot find the whole one.
 * The room starts with a zero, and the exporter finds it by the mark that follows. */
#define JW_LANGUAGE_MARK "JWLANGUAGE"
enum { JW_LANGUAGE_ROOM = 4096 };

/* Call either before any thread starts. A table must last, and is ignored unless it is whole. */
void jw_language_use_table(const char *table, size_t size);
void jw_language_use(char *(*translate)(const char *english));

/* The text itself, if there is no translation. */
__attribute__((format_arg(1))) const char *jw_translate(const char *english);

/* For a few words that mean other things elsewhere. The context is joined on as gettext does it. */
const char *jw_translate_in(const char *context, const char *english);

/* What a key or a gamepad's button is called. */
const char *jw_translate_control(JwDevice device, uint32_t control);
