#include "editor/play-throughs/probe.h"

#include <glib/gi18n.h>

#include "editor/project/value-text.h"
#include "nodes/compiler/words.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

enum { LONGEST_QUOTE = 60 };

bool jw_probe_init(JwProbe *probe, const char *subject, const JwGame *game) {
  *probe = (JwProbe){{subject}};
  if (jw_watch_resolve(&probe->watch, game))
    probe->text = g_string_new(NULL);
  return probe->text != NULL;
}

void jw_probe_clear(JwProbe *probe) {
  if (probe->text)
    g_string_free(g_steal_pointer(&probe->text), TRUE);
}

static const char *item_text(const JwGame *game, JwValue value, JwValueType type,
                             JwNumberText *room) {
  if (type == JW_VALUE_NUMBER) {
    *room = jw_number_format(value);
    return room->text;
  }
  if (type == JW_VALUE_TRUTH)
    return value ? "true" : "false";
  const JwObject *object = type == JW_VALUE_OBJECT ? jw_state_object(&game->state, value) : NULL;
  if (object && !object->name)
    return jw_object_type(game, object)->name;
  JwText text = jw_game_text(game, object ? object->name : type == JW_VALUE_OBJECT ? 0 : value);
  return text.size ? text.bytes : "";
}

JwReadout jw_probe_read(JwProbe *probe, const JwGame *game) {
  JwValue value = jw_watch_value(&probe->watch, game, &probe->type);
  if (probe->type == JW_VALUE_NUMBER)
    return (JwReadout){NULL, value};
  JwList list = probe->type & JW_LIST_OF ? jw_game_list(game, value) : (JwList){&value, 1};
  g_string_truncate(probe->text, 0);
  for (uint32_t i = 0; i < list.count; i++) {
    JwNumberText room;
    g_string_append(probe->text, i ? "|" : "");
    g_string_append(probe->text, item_text(game, list.items[i], jw_item_type(probe->type), &room));
  }
  return (JwReadout){probe->text->str};
}

bool jw_probe_is_absent(const JwProbe *probe, const JwGame *game) {
  return probe->watch.owner == JW_WATCH_OBJECT && !jw_world_find(game, probe->watch.owner_name);
}

char *jw_probe_label(const JwProbe *probe) {
  const JwWatch *watch = &probe->watch;
  size_t length = 0;
  while (jw_value_of_text(watch->name, length) != watch->owner_name)
    length++;
  g_autofree char *owner = g_strndup(watch->name, length);
  const char *part = watch->name + length + 1;
  if (!watch->is_variable && watch->owner == JW_WATCH_GAME)
    return g_strdup(g_str_equal(part, "screen") ? _("the screen") : _("the location"));
  if (watch->owner == JW_WATCH_GAME)
    return g_strdup(part);
  bool is_location = !watch->is_variable && g_str_equal(part, "location");
  return g_strdup_printf(_("%s’s %s"), owner, is_location ? _("location") : part);
}

char *jw_readout_text(JwReadout readout) {
  return g_strdup(readout.text ? readout.text : jw_number_format(readout.number).text);
}

char *jw_expected_words(JwValueType type, const char *text) {
  if (!*text)
    return g_strdup(_("nothing"));
  if (type == JW_VALUE_TRUTH)
    return g_strdup(g_str_equal(text, "true") ? _("yes") : _("no"));
  glong length = g_utf8_strlen(text, -1);
  g_autofree char *start = g_utf8_substring(text, 0, MIN(length, LONGEST_QUOTE));
  return g_strdup_printf(type == JW_VALUE_NUMBER ? "%s%s" : _("“%s%s”"),
                         g_strdelimit(start, "\r\n", ' '), length > LONGEST_QUOTE ? "…" : "");
}

static JwNumber size_of(const char *text) {
  JwNumber number = g_str_equal(text, "true");
  jw_words_number(text, &number);
  return number;
}

/* An item that is wanted twice must be there twice. */
static bool holds_all(JwValueType type, const char *whole, const char *part) {
  if (!(type & JW_LIST_OF))
    return strstr(whole, part) != NULL;
  g_auto(GStrv) items = jw_value_items(type, whole);
  g_auto(GStrv) wanted = jw_value_items(type, part);
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **item = items; *item; item++)
    g_hash_table_insert(counts, *item,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, *item)) + 1));
  for (char **item = wanted; *item; item++) {
    int left = GPOINTER_TO_INT(g_hash_table_lookup(counts, *item));
    if (!left)
      return false;
    g_hash_table_insert(counts, *item, GINT_TO_POINTER(left - 1));
  }
  return true;
}

/* Spaces round a list's items cannot be typed, so they do not count. */
static bool is_alike(JwValueType type, const char *value, const char *expected) {
  g_auto(GStrv) items = jw_value_items(type, value);
  g_auto(GStrv) wanted = jw_value_items(type, expected);
  return g_strv_equal((const char *const *)items, (const char *const *)wanted);
}

bool jw_expected_holds(JwValueType type, const char *value, JwRelation relation,
                       const char *expected) {
  if (relation == JW_IS)
    return is_alike(type, value, expected);
  const char *more = relation == JW_AT_LEAST ? value : expected;
  const char *less = relation == JW_AT_LEAST ? expected : value;
  if (type > JW_VALUE_TRUTH)
    return holds_all(type, more, less);
  return *expected && size_of(more) >= size_of(less);
}
