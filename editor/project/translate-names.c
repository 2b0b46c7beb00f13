/* The part of translate.h that is about names. */
#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/mentions.h"
#include "editor/project/names.h"
#include "editor/project/play-throughs/subjects.h"
#include "editor/project/rename.h"
#include "editor/project/translate.h"
#include "runtime/shell/language.h"

/* The rest are how pieces that were copied at different times, and so perhaps in different
 * languages, work together. po/make_pot.py gathers the same kinds. */
static bool is_translated(JwNames kind) {
  return kind == JW_NAMES_SUBGRAPH ||
         (kind > JW_NAMES_NOTHING && kind <= JW_NAMES_INSTRUMENT && kind != JW_NAMES_ANIMATION);
}

const char *jw_name_translation(const char *name) {
  /* The number of coin_2 stays. */
  const char *number = strrchr(name, '_');
  g_autofree char *stem = g_strndup(name, number ? (gsize)(number - name) : strlen(name));
  g_autofree char *whole = g_strconcat(jw_translate_in("name", stem), number, NULL);
  g_autofree char *clean = jw_name_clean(whole);
  /* These signs part the items of lists, and a comma keeps a piece of the starter set off offer. */
  bool is_fit = *clean && !strchr(clean, '|') && !strchr(clean, ',') == !strchr(name, ',');
  return is_fit && !g_str_equal(clean, name) ? g_intern_string(clean) : name;
}

typedef struct {
  int id;
  JwNames kind;
  const char *name;
} Named;

static void note(GArray *all, Named named) {
  if (named.name && is_translated(named.kind))
    g_array_append_val(all, named);
}

static bool note_part(const JwPartSite *site, gpointer all) {
  if (!site->asset || site->asset->id != site->part->id)
    note(all, (Named){site->part->id, site->part->form->names, site->name});
  return true;
}

typedef struct {
  const JwProject *project;
  GHashTable *given; /* For each key_of an English name, its new one. */
  GHashTable *taken; /* The key_of each name, old or new. */
} Glossary;

/* An owner is named with no word of whether it is a type, a room or a screen. */
static char *key_of(JwNames kind, const char *name) {
  bool owns = kind == JW_NAMES_TYPE || kind == JW_NAMES_ROOM || kind == JW_NAMES_SCREEN;
  return g_strdup_printf("%d %s", owns ? JW_NAMES_OWNER : kind, name);
}

/* NULL if it stays, as Rock must if its translation is also Stone's. */
static const char *new_name(const Glossary *glossary, JwNames kind, const char *name) {
  g_autofree char *key = key_of(kind, name);
  if (!g_hash_table_contains(glossary->given, key)) {
    const char *translation = jw_name_translation(name);
    bool is_free = g_hash_table_add(glossary->taken, key_of(kind, translation));
    g_hash_table_insert(glossary->given, g_strdup(key),
                        is_free && translation != name ? (gpointer)translation : NULL);
  }
  return g_hash_table_lookup(glossary->given, key);
}

static const char *rewrite(const JwMention *mention, gconstpointer data) {
  const Glossary *glossary = data;
  bool is_own = !mention->asset || jw_project_asset(glossary->project, mention->asset->id);
  return is_own && is_translated(mention->kind) ? new_name(glossary, mention->kind, mention->name)
                                                : NULL;
}

/* These hold a plain text, which an example tests a name against. */
static void follow_in_tests(const Glossary *glossary, JwGraph *logic) {
  JW_EACH (JwNode, node, logic->nodes) {
    bool is_if = g_str_equal(node->type_name, "if");
    const char *field = is_if ? "b" : "wanted";
    const char *text =
        is_if || g_str_equal(node->type_name, "find-text") ? jw_node_get(node, field) : NULL;
    g_autofree char *key = text ? key_of(JW_NAMES_OWNER, text) : NULL;
    if (key && g_hash_table_lookup(glossary->given, key))
      jw_node_set(node, field, g_hash_table_lookup(glossary->given, key));
  }
}

void jw_project_translate_names(JwProject *project) {
  g_autoptr(JwProject) before = jw_project_copy(project);
  g_autoptr(GArray) all = jw_array_new(sizeof(Named), NULL);
  JW_EACH_ASSET (asset, before)
    note(all, (Named){asset->id, jw_asset_form(asset->kind)->names, asset->name});
  jw_project_walk(before, note_part, all);

  g_autoptr(GHashTable) given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Glossary glossary = {project, given, taken};
  JW_EACH (const Named, named, all)
    g_hash_table_add(taken, key_of(named->kind, named->name));
  bool has_any = false;
  JW_EACH (const Named, named, all)
    has_any |= new_name(&glossary, named->kind, named->name) != NULL;
  if (!has_any)
    return;

  /* Only a behaviour knows which of its fields are names. */
  g_autoptr(JwProject) whole = jw_project_copy(before);
  jw_project_fetch_behaviours(whole);
  jw_project_rewrite_mentions(project, whole, rewrite, &glossary);
  JW_EACH_ASSET (asset, before)
    if (asset->logic)
      follow_in_tests(&glossary, jw_project_edit_asset(project, asset->id)->logic);
  JW_EACH (const Named, named, all) {
    const char *name = new_name(&glossary, named->kind, named->name);
    if (!name)
      continue;
    jw_play_throughs_follow_name(project, named->kind, named->name, name);
    jw_project_set_name(project, named->id, name);
  }
}

static const char *control_words(JwDevice device, const char *name) {
  uint32_t control = jw_control_named(device, name, strlen(name));
  const char *translation = jw_translate_control(device, control);
  return !control || translation == jw_control_label(device, control) ? name : translation;
}

static const char *action_words(const char *name) {
  static const char *const BUILT_IN[] = {NC_("action", "left"),
                                         NC_("action", "right"),
                                         NC_("action", "up"),
                                         NC_("action", "down"),
                                         NC_("action", "jump"),
                                         NC_("action", "any"),
                                         NULL};
  return g_strv_contains(BUILT_IN, name) ? jw_translate_in("action", name) : name;
}

static const char *behaviour_words(const char *name) {
  const char *translation = jw_translate_in("behaviour", name);
  if (g_str_equal(translation, name))
    return name;
  /* Translators: a behaviour in your language, and then the name that it has in a game. */
  g_autofree char *both = g_strdup_printf(C_("behaviour", "%s (%s)"), translation, name);
  return g_intern_string(both);
}

const char *jw_name_words(JwNames kind, const char *name) {
  switch (kind) {
  case JW_NAMES_KEY:
    return control_words(JW_KEYBOARD, name);
  case JW_NAMES_PAD_BUTTON:
    return control_words(JW_GAMEPAD, name);
  case JW_NAMES_ACTION:
    return action_words(name);
  case JW_NAMES_BEHAVIOUR:
    return behaviour_words(name);
  default:
    return name;
  }
}
