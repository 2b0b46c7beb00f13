#include "nodes/compiler/literal.h"

#include <glib/gi18n.h>

#include "nodes/compiler/words.h"
#include "runtime/core/bounds.h"

enum { WHITE = 0xFFFFFF };

/* One item past the limit holds all the rest. */
static GStrv split(const char *text, bool is_list) {
  GStrv items = g_strsplit(text, "|", is_list ? JW_MAX_LIST_ITEMS + 1 : 1);
  for (char **item = items; *item; item++) {
    g_autofree char *typed = *item;
    *item = jw_words_trim(typed);
  }
  return items;
}

GStrv jw_literal_items(const char *text, bool is_list) {
  GStrv items = split(text, is_list);
  for (char **item = items; *item; item++) {
    size_t length = strlen(*item);
    if (length >= 2 && **item == '"' && (*item)[length - 1] == '"') {
      g_autofree char *quoted = *item;
      *item = g_strndup(quoted + 1, length - 2);
    }
  }
  return items;
}

JwValueType jw_literal_type(const char *text, bool is_list) {
  if (!jw_words_number(text, &(JwNumber){0}))
    return JW_VALUE_NUMBER;
  g_auto(GStrv) items = split(text, is_list);
  JwValueType type = JW_VALUE_NUMBER;
  for (char **item = items; *item; item++) {
    JwNumber number = 0;
    bool truth = false;
    if (!jw_words_number(*item, &number))
      continue;
    /* "on" and "off" are as likely to be the names of animations. */
    if (g_ascii_tolower(**item) == 'o' || !jw_words_truth(*item, &truth))
      return JW_VALUE_TEXT;
    type = JW_VALUE_TRUTH;
  }
  return type;
}

static const char *read_number(const JwField *field, JwValueType type, const char *text,
                               JwValue *value) {
  bool truth = false;
  JwColour colour = 0;
  const char *fault = jw_words_number(text, value);
  if (fault && field->is_colour) {
    if (!jw_words_colour(text, false, &colour))
      return _("is not a colour. Write one like #ff8800.");
    *value = jw_number_from_whole(colour & WHITE);
  } else if (fault && type == JW_VALUE_TRUTH) {
    if (!jw_words_truth(text, &truth))
      return _("is neither yes nor no. Write one of those.");
    *value = jw_number_from_truth(truth);
  } else {
    return fault;
  }
  return NULL;
}

static char *read_item(const JwField *field, JwValueType type, const char *text, JwStore *store,
                       JwValue *value) {
  if (jw_value_is_numeric(type))
    return g_strdup(read_number(field, type, text, value));
  if (type == JW_VALUE_OBJECT)
    return g_strdup(_("is typed where only a wire will do. Clear it, and wire an object there."));
  if (strlen(text) > JW_MAX_TEXT_BYTES)
    return g_strdup_printf(_("is past the limit of %d bytes. Shorten it."), JW_MAX_TEXT_BYTES);
  if (store)
    *value = jw_store_add_text(store, text, strlen(text));
  return NULL;
}

char *jw_literal_read(const JwField *field, const char *text, JwStore *store, JwValue *value) {
  bool is_list = field->type & JW_LIST_OF;
  JwValueType type = jw_item_type(field->type);
  if (type == JW_VALUE_SHARED)
    type = jw_literal_type(text, is_list);
  if (!is_list && jw_value_is_numeric(type) && !jw_words_number(text, value))
    return NULL;
  g_auto(GStrv) items =
      jw_value_is_numeric(type) ? split(text, is_list) : jw_literal_items(text, is_list);
  if (!is_list)
    return read_item(field, type, *items ? *items : "", store, value);
  guint count = g_strv_length(items);
  if (count > JW_MAX_LIST_ITEMS)
    return g_strdup_printf(_("is past the limit of %d items. Shorten it."), JW_MAX_LIST_ITEMS);
  g_autofree JwValue *values = g_new0(JwValue, count + 1);
  for (guint i = 0; i < count; i++) {
    g_autofree char *fault = read_item(field, type, items[i], store, &values[i]);
    if (fault)
      return g_strdup_printf(_("must have “|” between its items, and “%s” %s"), items[i], fault);
  }
  if (store)
    *value = jw_store_add_list(store, values, count);
  return NULL;
}

char *jw_literal_tidy(const JwField *field, const char *text) {
  JwNumber number = 0;
  bool is_plain_number = !jw_words_number(text, &number);
  /* Where the type is not settled, "no" may yet be a text. */
  if (!jw_value_is_numeric(field->type) && !(field->type == JW_VALUE_SHARED && is_plain_number))
    return g_strdup(text);
  read_number(field, field->type, text, &number);
  if (field->is_colour && number >= 0 && number <= WHITE * JW_ONE && number % JW_ONE == 0)
    return g_strdup_printf("#%06x", (guint)jw_number_whole(number));
  return g_strdup(is_plain_number ? jw_number_format(number).text : number ? "yes" : "no");
}
