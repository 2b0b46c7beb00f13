/* The part of form.h that reads and writes the text of a setting. */
#include <glib/gi18n.h>

#include "editor/project/form.h"
#include "editor/project/names.h"
#include "nodes/compiler/graph.h"
#include "nodes/compiler/words.h"

char *jw_setting_write(const JwSetting *setting, gint64 word) {
  switch (setting->shape.kind) {
  case JW_SETTING_WHOLE:
    return g_strdup_printf("%" G_GINT64_FORMAT, word);
  case JW_SETTING_TRUTH:
    return g_strdup(word ? "true" : "false");
  case JW_SETTING_CHOICE:
    return g_strdup(setting->choices[word].name);
  case JW_SETTING_COLOUR:
    return word >> 24 == 0xFF
               ? g_strdup_printf("#%06x", (guint)word & 0xFFFFFF)
               : g_strdup_printf("#%06x%02x", (guint)word & 0xFFFFFF, (guint)word >> 24);
  default:
    return g_strdup(jw_number_format(word).text);
  }
}

char *jw_setting_default(const JwSetting *setting) {
  if (jw_setting_is_word(setting))
    return jw_setting_write(setting, setting->shape.fallback);
  return g_strdup(setting->text ? setting->text : "");
}

/* Keys and buttons are keywords with no spaces, not the maker's own names. */
static bool holds_keywords(const JwShape *shape) {
  return shape->names == JW_NAMES_KEY || shape->names == JW_NAMES_PAD_BUTTON;
}

/* A comma between numbers parts them: "1,2" is far more often two frames than a fraction. */
static const char *separators(const JwShape *shape) {
  if (shape->kind == JW_SETTING_NUMBERS ||
      (shape->kind == JW_SETTING_NAMES && holds_keywords(shape)))
    return " ,;|";
  return shape->kind == JW_SETTING_NAMES ? "," : "";
}

GStrv jw_setting_items(const JwSetting *setting, const char *text) {
  g_autoptr(GStrvBuilder) items = g_strv_builder_new();
  g_autofree char *line = jw_name_clean(text);
  g_auto(GStrv) words = g_strsplit_set(line, separators(&setting->shape), -1);
  for (char **word = words; *word; word++) {
    g_autofree char *item = jw_words_trim(*word);
    if (*item)
      g_strv_builder_add(items, item);
  }
  return g_strv_builder_end(items);
}

static char *read_number(const JwShape *shape, const char *text, gint64 *word) {
  bool is_whole = shape->kind == JW_SETTING_WHOLE;
  JwNumber unit = is_whole ? JW_ONE : 1, number = 0;
  const char *fault = jw_words_number(text, &number);
  if (fault && !is_whole)
    return g_strdup(fault);
  if (fault || number % unit || number / unit < shape->least || number / unit > shape->most)
    return g_strdup_printf(is_whole ? _("must be a whole number from %s to %s.")
                                    : _("must be a number from %s to %s."),
                           jw_number_format(shape->least * unit).text,
                           jw_number_format(shape->most * unit).text);
  *word = number / unit;
  return NULL;
}

static char *read_word(const JwSetting *setting, const char *text, gint64 *word) {
  bool truth = false;
  JwColour colour = 0;
  switch (setting->shape.kind) {
  case JW_SETTING_TRUTH:
    if (!jw_words_truth(text, &truth))
      return g_strdup(_("must be true or false."));
    *word = truth;
    return NULL;
  case JW_SETTING_COLOUR:
    if (!jw_words_colour(text, true, &colour))
      return g_strdup(_("is not a colour. Write one like #ff8800."));
    *word = colour;
    return NULL;
  case JW_SETTING_CHOICE: {
    JwNumber place = 0;
    char *fault = jw_field_read(&(JwField){.kind = JW_FIELD_CHOICE, .choices = setting->choices},
                                text, &place);
    *word = jw_number_whole(place);
    return fault;
  }
  default:
    return read_number(&setting->shape, text, word);
  }
}

static char *read_items(const JwSetting *setting, const char *text, char **standard) {
  g_auto(GStrv) items = jw_setting_items(setting, text);
  bool are_numbers = setting->shape.kind == JW_SETTING_NUMBERS;
  for (char **item = items; *item; item++) {
    gint64 number = 0;
    g_autofree char *fault = are_numbers ? read_number(&setting->shape, *item, &number) : NULL;
    if (fault)
      return g_strdup_printf(_("holds “%s”, and that %s"), *item, fault);
    g_autofree char *typed = *item;
    *item = are_numbers                       ? g_strdup(jw_number_format(number).text)
            : holds_keywords(&setting->shape) ? g_ascii_strdown(typed, -1)
                                              : g_strdup(typed);
  }
  *standard = g_strjoinv(are_numbers ? " " : ", ", items);
  return NULL;
}

char *jw_setting_read(const JwSetting *setting, const char *text, char **standard, gint64 *word) {
  g_autofree char *trimmed = jw_words_trim(text), *written = NULL;
  gint64 read = 0;
  char *fault = NULL;
  if (setting->shape.kind == JW_SETTING_TEXT)
    written = g_steal_pointer(&trimmed);
  else if (!jw_setting_is_word(setting))
    fault = read_items(setting, trimmed, &written);
  else if (!*trimmed)
    read = setting->shape.fallback;
  else
    fault = read_word(setting, trimmed, &read);
  if (fault)
    return fault;
  if (standard)
    *standard = written ? g_steal_pointer(&written) : jw_setting_write(setting, read);
  if (word)
    *word = read;
  return NULL;
}
