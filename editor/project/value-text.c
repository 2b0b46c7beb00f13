#include "editor/project/value-text.h"

#include <glib/gi18n.h>

#include "editor/project/form.h"
#include "editor/project/names.h"
#include "nodes/compiler/words.h"
#include "runtime/core/bounds.h"

const JwKeyword JW_VARIABLE_TYPES[] = {
    {"number", N_("number"), JW_VALUE_NUMBER},
    {"yes-no", N_("yes/no"), JW_VALUE_TRUTH},
    {"text", N_("text"), JW_VALUE_TEXT},
    {"object", N_("object"), JW_VALUE_OBJECT},
    {"location", N_("location"), JW_VALUE_LOCATION},
    {"list-of-numbers", N_("list of numbers"), JW_LIST_OF | JW_VALUE_NUMBER},
    {"list-of-yes-nos", N_("list of yes/nos"), JW_LIST_OF | JW_VALUE_TRUTH},
    {"list-of-texts", N_("list of texts"), JW_LIST_OF | JW_VALUE_TEXT},
    {"list-of-objects", N_("list of objects"), JW_LIST_OF | JW_VALUE_OBJECT},
    {"list-of-locations", N_("list of locations"), JW_LIST_OF | JW_VALUE_LOCATION},
    {0},
};

const JwKeyword JW_NAME_KINDS[] = {
    {"object-type", N_("object type"), JW_NAMES_TYPE},
    {"room", N_("room"), JW_NAMES_ROOM},
    {"location", N_("location"), JW_NAMES_LOCATION},
    {"screen", N_("screen"), JW_NAMES_SCREEN},
    {"owner", N_("object type, room or screen"), JW_NAMES_OWNER},
    {"sprite", N_("sprite"), JW_NAMES_SPRITE},
    {"animation", N_("animation"), JW_NAMES_ANIMATION},
    {"sound", N_("sound"), JW_NAMES_SOUND},
    {"tile", N_("tile"), JW_NAMES_TILE},
    {"brush", N_("brush"), JW_NAMES_BRUSH},
    {"layer", N_("layer"), JW_NAMES_LAYER},
    {"marker", N_("marker"), JW_NAMES_MARKER},
    {"path", N_("path"), JW_NAMES_PATH},
    {"object", N_("object"), JW_NAMES_OBJECT},
    {"instrument", N_("screen item"), JW_NAMES_INSTRUMENT},
    {"action", N_("action"), JW_NAMES_ACTION},
    {"key", N_("key"), JW_NAMES_KEY},
    {"gamepad-button", N_("gamepad button"), JW_NAMES_PAD_BUTTON},
    {"subgraph", N_("subgraph"), JW_NAMES_SUBGRAPH},
    {"behaviour", N_("behaviour"), JW_NAMES_BEHAVIOUR},
    {"variable", N_("variable"), JW_NAMES_SHOWN_VARIABLE},
    {"message", N_("message"), JW_NAMES_MESSAGE},
    {"tag", N_("tag"), JW_NAMES_TAG},
    {"overlap-layer", N_("overlap layer"), JW_NAMES_OVERLAP_LAYER},
    {"event", N_("event"), JW_NAMES_EVENT},
    {0},
};

const JwKeyword *jw_keyword_of(const JwKeyword *list, int value) {
  for (; list->name; list++)
    if (list->value == value)
      return list;
  return NULL;
}

const JwKeyword *jw_keyword_find(const JwKeyword *list, const char *text) {
  for (; list->name; list++)
    if (!g_ascii_strcasecmp(text, list->name) || !g_ascii_strcasecmp(text, list->label))
      return list;
  return NULL;
}

static char *write_word(JwValueType type, JwNumber value) {
  if (type == JW_VALUE_TRUTH)
    return g_strdup(value ? "true" : "false");
  return g_strdup(jw_number_format(value).text);
}

char *jw_variable_text(const JwVariable *variable) {
  if (variable->text || variable->type > JW_VALUE_TRUTH)
    return g_strdup(variable->text ? variable->text : "");
  return write_word(variable->type, variable->value);
}

static const char *read_word(JwValueType type, const char *text, JwNumber *value) {
  g_autofree char *trimmed = jw_words_trim(text);
  bool truth = false;
  if (*trimmed && type == JW_VALUE_NUMBER)
    return jw_words_number(trimmed, value);
  if (*trimmed && !jw_words_truth(trimmed, &truth))
    return _("must be true or false.");
  *value = truth * JW_ONE;
  return NULL;
}

/* One item past the limit holds all the rest. */
static GStrv split_list(const char *text) {
  g_autofree char *trimmed = jw_words_trim(text);
  GStrv items = g_strsplit(trimmed, "|", JW_MAX_LIST_ITEMS + 1);
  for (char **item = items; *item; item++) {
    g_autofree char *typed = *item;
    *item = jw_words_trim(typed);
  }
  return items;
}

static char *read_list(JwValueType item_type, const char *text, char **standard) {
  g_auto(GStrv) items = split_list(text);
  if (item_type == JW_VALUE_OBJECT && *items)
    return g_strdup(_("cannot be used, as a list of objects always starts empty. Remove it."));
  if (g_strv_length(items) > JW_MAX_LIST_ITEMS)
    return g_strdup_printf(_("has more than the limit of %d items. Remove some."),
                           JW_MAX_LIST_ITEMS);
  for (char **item = items; item_type <= JW_VALUE_TRUTH && *item; item++) {
    JwNumber value = 0;
    const char *fault = read_word(item_type, *item, &value);
    if (fault)
      return g_strdup_printf(_("must have “|” between its items, and “%s” %s"), *item, fault);
    g_free(*item);
    *item = write_word(item_type, value);
  }
  *standard = g_strjoinv("|", items);
  return NULL;
}

char *jw_choices_tidy(const char *text) {
  g_autofree char *line = jw_name_clean(text);
  g_auto(GStrv) items = split_list(line);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GString) kept = g_string_new(NULL);
  for (char **item = items; *item; item++)
    if (**item && g_hash_table_add(seen, *item))
      g_string_append_printf(kept, "%s%s", kept->len ? "|" : "", *item);
  return kept->len ? g_strdup(kept->str) : NULL;
}

/* A blank is the first. */
static char *read_choice(const char *choices, const char *text, char **standard) {
  g_auto(GStrv) items = g_strsplit(choices, "|", -1);
  g_autofree char *word = jw_name_clean(text);
  const char *found = NULL;
  for (char **item = items; *item; item++)
    if (g_str_equal(*item, word) || (!found && (!*word || !g_ascii_strcasecmp(*item, word))))
      found = *item;
  *standard = g_strdup(found);
  g_autofree char *all = g_strjoinv(", ", items);
  return found ? NULL : g_strdup_printf(_("is not one of its choices. Use one of: %.500s."), all);
}

char *jw_value_read(JwVariable *value, const JwVariable *variable, const char *text) {
  g_autofree char *choice = NULL;
  char *fault =
      variable && variable->choices ? read_choice(variable->choices, text, &choice) : NULL;
  return fault ? fault : jw_variable_read(value, choice ? choice : text);
}

char *jw_variable_read(JwVariable *variable, const char *text) {
  JwNumber value = 0;
  g_autofree char *standard = NULL;
  char *fault = NULL;
  if (variable->choices)
    fault = read_choice(variable->choices, text, &standard);
  else if (variable->type <= JW_VALUE_TRUTH)
    fault = g_strdup(read_word(variable->type, text, &value));
  else if (variable->type & JW_LIST_OF)
    fault = read_list(jw_item_type(variable->type), text, &standard);
  else
    standard = jw_variable_names(variable) ? jw_name_clean(text) : g_strdup(text);
  if (fault)
    return fault;
  variable->value = value;
  g_free(variable->text);
  variable->text = standard && *standard ? g_steal_pointer(&standard) : NULL;
  return NULL;
}

char *jw_variable_set_text(JwVariable *variable, const char *text) {
  g_autofree char *fault = jw_variable_read(variable, text);
  return fault ? g_strdup_printf(_("“%s” %s"), text, fault) : NULL;
}

JwNames jw_variable_names(const JwVariable *variable) {
  switch (jw_item_type(variable->type)) {
  case JW_VALUE_OBJECT:
    return JW_NAMES_OBJECT;
  case JW_VALUE_LOCATION:
    return JW_NAMES_LOCATION;
  case JW_VALUE_TEXT:
    return variable->names;
  default:
    return JW_NAMES_NOTHING;
  }
}

GStrv jw_value_items(JwValueType type, const char *text) {
  if (text && type & JW_LIST_OF)
    return split_list(text);
  return g_strdupv((char *[]){text && *text ? (char *)text : NULL, NULL});
}
