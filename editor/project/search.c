/* The part of uses.h that looks for words. */
#include <glib/gi18n.h>

#include "editor/project/site.h"
#include "editor/project/uses.h"

typedef struct {
  const JwProject *project;
  GStrv words;
  GArray *found;
} Search;

static char *folded(const char *text) {
  g_autofree char *whole = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
  return g_utf8_casefold(whole ? whole : "", -1);
}

static bool matches(const Search *search, const char *text) {
  g_autofree char *plain = folded(text);
  for (char **word = search->words; *word; word++)
    if (!strstr(plain, *word))
      return false;
  return true;
}

static void append(GString *all, const char *text) {
  if (text)
    g_string_append_printf(all, "\n%s", text);
}

static void search_logic(const Search *search, const JwAsset *asset) {
  g_autoptr(GString) all = g_string_new(NULL);
  JW_EACH (const JwVariable, variable, asset->logic->variables) {
    g_string_assign(all, variable->name);
    append(all, variable->text);
    append(all, variable->label);
    if (matches(search, all->str))
      jw_uses_add(search->found, search->project, jw_place(variable->line, asset->id, JW_NO_ID),
                  g_strdup_printf(_("The variable “%s”"), variable->name));
  }
  JW_EACH (const JwNode, node, asset->logic->nodes) {
    g_string_assign(all, node->type ? _(node->type->label) : node->type_name);
    JW_EACH (const JwAttribute, attribute, node->attributes)
      append(all, g_str_equal(attribute->text, "true") ? attribute->name : attribute->text);
    if (matches(search, all->str))
      jw_uses_add(search->found, search->project, jw_place(node->line, asset->id, node->id),
                  jw_use_describe_node(node));
  }
}

static bool search_part(const JwPartSite *site, gpointer data) {
  const Search *search = data;
  g_autoptr(GString) all = g_string_new(site->name);
  g_autoptr(GString) settings = g_string_new(NULL);
  const JwForm *form = site->part->form;
  JW_EACH_SETTING (setting, form) {
    const char *text = site->part->texts[setting - form->settings];
    if (!text || jw_setting_is_word(setting) || setting->shape.kind == JW_SETTING_NUMBERS)
      continue;
    append(all, text);
    if (matches(search, text))
      g_string_append_printf(settings, "%s%s “%s”", settings->len ? ", " : ": ", _(setting->label),
                             text);
  }
  g_autofree char *name = matches(search, all->str) ? jw_site_describe(site) : NULL;
  if (name)
    jw_uses_add(search->found, search->project, jw_site_place(site),
                g_strconcat(name, settings->str, NULL));
  return true;
}

GArray *jw_project_search(const JwProject *project, const char *words) {
  g_autofree char *plain = folded(words);
  g_auto(GStrv) each = g_strsplit(g_strstrip(plain), " ", -1);
  Search search = {project, each, jw_uses_new()};
  if (!*plain)
    return search.found;
  JW_EACH_ASSET (asset, project) {
    g_autofree char *noun = g_utf8_strdown(_(jw_asset_form(asset->kind)->label), -1);
    /* The rest are found as parts. */
    if (!asset->part && matches(&search, asset->name))
      jw_uses_add(search.found, project, jw_place(asset->line, asset->id, JW_NO_ID),
                  g_strdup_printf(_("The %s “%s”"), noun, asset->name));
    if (asset->logic)
      search_logic(&search, asset);
  }
  jw_project_walk(project, search_part, &search);
  return search.found;
}
