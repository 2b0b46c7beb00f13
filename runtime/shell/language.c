#include "runtime/shell/language.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_IN_CONTEXT = 128 };

static const char *pairs = "";
static char *(*translator)(const char *english);

void jw_language_use_table(const char *table, size_t size) {
  size_t count = 0;
  for (const char *next = table, *end; (end = memchr(next, 0, size - (size_t)(next - table)));
       next = end + 1, count++)
    if (end == next && count % 2 == 0) {
      pairs = table;
      return;
    }
}

void jw_language_use(char *(*translate)(const char *english)) {
  translator = translate;
}

static const char *after(const char *text) {
  return text + strlen(text) + 1;
}

const char *jw_translate(const char *english) {
  /* For an empty text gettext would give its catalogue's header. */
  if (translator && *english)
    return translator(english);
  for (const char *pair = pairs; *pair; pair = after(after(pair)))
    if (strcmp(pair, english) == 0)
      return after(pair);
  return english;
}

const char *jw_translate_in(const char *context, const char *english) {
  char joined[LONGEST_IN_CONTEXT];
  if (snprintf(joined, sizeof joined, "%s\004%s", context, english) >= (int)sizeof joined)
    return english;
  const char *translation = jw_translate(joined);
  return translation == joined ? english : translation;
}

const char *jw_translate_control(JwDevice device, uint32_t control) {
  return jw_translate_in(device == JW_KEYBOARD ? "key" : "gamepad",
                         jw_control_label(device, control));
}
