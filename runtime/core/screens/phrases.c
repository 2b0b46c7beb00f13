#include "runtime/core/screens/phrases.h"

#include <string.h>

#include "runtime/core/input/actions.h"
#include "runtime/core/objects.h"
#include "runtime/core/texts.h"

#define KEY_PREFIX "key:"

/* What is between the braces that the text starts with, or nothing. */
static JwText name_in_braces(JwText text) {
  for (uint32_t i = 1; i < text.size && text.bytes[i] != '{'; i++)
    if (text.bytes[i] == '}')
      return (JwText){text.bytes + 1, i - 1};
  return (JwText){0};
}

static const char *key_named(JwPhrasing phrasing, JwText name) {
  size_t prefix = strlen(KEY_PREFIX);
  if (name.size < prefix || memcmp(name.bytes, KEY_PREFIX, prefix))
    return NULL;
  int action = jw_action_named(phrasing.game, name.bytes + prefix, name.size - prefix);
  if (action == JW_NO_ACTION)
    return NULL;
  return phrasing.is_only_drawn ? jw_action_label(phrasing.game, 0, action)
                                : jw_action_plain_label(phrasing.game, 0, action);
}

/* Writes what a name stands for. Gives its size, or -1 if it is not known. */
static int64_t fill_in(JwPhrasing phrasing, JwText name, char *room, size_t size) {
  JwValue key = jw_value_of_text(name.bytes, name.size);
  JwValueType type = JW_VALUE_NUMBER;
  const JwValue *value =
      phrasing.speaker ? jw_object_variable(phrasing.game, phrasing.speaker, key, &type) : NULL;
  value = value ? value : jw_game_variable(phrasing.game, phrasing.screen, key, &type);
  if (value)
    return jw_value_text(phrasing.game, *value, type, room, size).size;
  const char *label = key_named(phrasing, name);
  if (!label)
    return -1;
  size_t fitting = jw_text_fitting((JwText){label, (uint32_t)strlen(label)}, size - 1);
  memcpy(room, label, fitting);
  room[fitting] = '\0';
  return (int64_t)fitting;
}

JwText jw_phrase(JwPhrasing phrasing, JwText text, JwPhraseRoom *room) {
  uint32_t used = 0;
  for (uint32_t at = 0; at < text.size && used + 1 < sizeof room->bytes; at++) {
    JwText rest = {text.bytes + at, text.size - at};
    JwText name = *rest.bytes == '{' ? name_in_braces(rest) : (JwText){0};
    int64_t size =
        name.size ? fill_in(phrasing, name, room->bytes + used, sizeof room->bytes - used) : -1;
    if (size >= 0) {
      used += (uint32_t)size;
      at += name.size + 1;
    } else if (rest.size > 1 && !memcmp(rest.bytes, "\\n", 2)) {
      room->bytes[used++] = '\n';
      at++;
    } else {
      room->bytes[used++] = *rest.bytes;
    }
  }
  room->bytes[used] = '\0';
  return (JwText){room->bytes, used};
}
