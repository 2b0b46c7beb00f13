#include "editor/project/names.h"

#include <glib/gi18n.h>

#include "nodes/compiler/words.h"

char *jw_name_clean(const char *text) {
  g_autoptr(GString) line = g_string_new(NULL);
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    bool unfit = g_unichar_iscntrl(letter) || letter == 0xFFFE || letter == 0xFFFF;
    g_string_append_unichar(line, unfit ? ' ' : letter);
  }
  return jw_words_trim(line->str);
}

char *jw_name_unique(const char *wanted, const char *joint, JwNameTaken *taken,
                     gconstpointer data) {
  if (!taken(wanted, data))
    return g_strdup(wanted);
  g_autofree char *stem = g_strdup(wanted);
  char *last_joint = g_strrstr(stem, joint);
  guint64 number = 1;
  if (last_joint && last_joint != stem &&
      g_ascii_string_to_unsigned(last_joint + strlen(joint), 10, 1, G_MAXINT, &number, NULL))
    *last_joint = '\0';
  for (;;) {
    g_autofree char *name = g_strdup_printf("%s%s%" G_GUINT64_FORMAT, stem, joint, ++number);
    if (!taken(name, data))
      return g_steal_pointer(&name);
  }
}

typedef struct {
  gconstpointer holder;
  int kind;
} Family;

static bool asset_has_name(const char *name, gconstpointer data) {
  const Family *family = data;
  return jw_project_find(family->holder, family->kind, name) != NULL;
}

char *jw_name_for_asset(const JwProject *project, JwAssetKind kind, const char *wanted) {
  return jw_name_unique(wanted, " ", asset_has_name, &(Family){project, kind});
}

static bool child_has_name(const char *name, gconstpointer data) {
  const Family *family = data;
  return jw_part_child(family->holder, family->kind, name) != NULL;
}

char *jw_name_for_child(const JwPart *parent, JwPartKind kind, const char *wanted) {
  return jw_name_unique(wanted, " ", child_has_name, &(Family){parent, kind});
}

char *jw_name_refusal(const char *name, const char *current, JwNameTaken *taken,
                      gconstpointer data) {
  if (!*name)
    return g_strdup(_("A name cannot be empty. Type one."));
  if (g_strcmp0(name, current) == 0)
    return NULL;
  if (strchr(name, '|'))
    return g_strdup(_("A name cannot have “|” in it, because that goes between the items of a "
                      "list. Leave it out."));
  if (taken(name, data))
    return g_strdup_printf(_("The name “%s” is already in use. Choose another."), name);
  return NULL;
}

char *jw_shown_name_refusal(const char *name, const char *current, JwNameTaken *taken,
                            gconstpointer data) {
  if (g_strcmp0(name, current) != 0 && strpbrk(name, "{}"))
    return g_strdup(_("This name cannot have “{” or “}” in it, because those go round it in a "
                      "text, as in {score}. Leave them out."));
  return jw_name_refusal(name, current, taken, data);
}
