/* What the editor knows of each kind of part: its element, its settings and what it holds.
 *
 * The reader, the writer, the checks, the schema, the reference and the inspector all follow these
 * forms. Labels, help and units are marked for translation, not translated. */
#pragma once

#include <glib.h>

#include "nodes/catalogue/node.h"
#include "runtime/core/parts.h"

/* One line of a list of settings, as runtime/core/part.h describes it. */
typedef struct {
  const char *attribute;
  JwShape shape;
  const char *label, *help;
  const JwChoice *choices;
  const char *unit, *text, *only_for;
} JwSetting;

typedef struct JwForm JwForm;
struct JwForm {
  JwPartKind kind;
  const char *element, *label, *plural, *help;
  JwNames names; /* What its name is one of. JW_NAMES_NOTHING if it has none. */
  bool has_picture, has_data;
  const JwForm *const *children; /* The kinds that jw_project_add_part adds to it, then NULL. */
  const JwSetting *settings;
  guint setting_count;
};

const JwForm *jw_form(JwPartKind kind);

#define JW_EACH_SETTING(setting, form)              \
  for (const JwSetting *setting = (form)->settings; \
       (setting) < (form)->settings + (form)->setting_count; (setting)++)

/* NULL if it has no such setting. */
const JwSetting *jw_form_setting(const JwForm *form, const char *attribute);

/* Whether each part of the kind has a name that no other beside it has. */
static inline bool jw_form_names_differ(const JwForm *form) {
  return form->names && form->names < JW_NAMES_FIRST_MADE_UP;
}

/* Whether it is a number, a whole number, a yes/no, a choice or a colour. */
static inline bool jw_setting_is_word(const JwSetting *setting) {
  return setting->shape.kind < JW_SETTING_TEXT;
}

/* The text of such a setting that holds `word`, which is within its range. */
char *jw_setting_write(const JwSetting *setting, gint64 word);

/* A setting's text when it is not set. */
char *jw_setting_default(const JwSetting *setting);

/* Gives NULL, or the rest of a sentence that starts with the text and says what is wrong. Unless
 * it is wrong, `standard` gets the text as a file has it, and `word` what a number, a whole number,
 * a yes/no, a choice or a colour holds. Either may be NULL. */
char *jw_setting_read(const JwSetting *setting, const char *text, char **standard, gint64 *word);

/* The items of a list of names, which has commas between them, or of numbers, which has spaces.
 * A single name is one item. */
GStrv jw_setting_items(const JwSetting *setting, const char *text);
