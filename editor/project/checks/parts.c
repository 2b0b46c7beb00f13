#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "editor/project/mentions.h"
#include "nodes/compiler/check.h"
#include "nodes/compiler/words.h"
#include "runtime/core/input/sample.h"

static void report_unknown(const JwCheck *check, JwPlace place, const char *user, JwNames kind,
                           const char *name, const JwAsset *home) {
  JwNearest search = {name};
  g_autoptr(GPtrArray) known =
      jw_check_may_advise(check) ? jw_project_scope_names_in(check->scope, home, kind) : NULL;
  for (guint i = 0; known && i < MIN(known->len, JW_MOST_NAMES_SEARCHED); i++)
    jw_nearest_offer(&search, known->pdata[i]);
  bool is_fixed = kind == JW_NAMES_KEY || kind == JW_NAMES_PAD_BUTTON;
  g_autofree char *advice =
      jw_nearest_advice(&search, is_fixed ? _("Choose another.") : _("Add it, or choose another."));
  jw_problems_add(check->problems, JW_WARNING, place, _("%s names the unknown %s “%s”. %s"), user,
                  _(jw_keyword_of(JW_NAME_KINDS, kind)->label), name, advice);
}

/* A behaviour cannot know what its users' sprites and rooms hold, so it may only suggest names. */
static bool is_suggestion(const JwMention *mention) {
  JwNames kind = mention->kind;
  return mention->asset && mention->asset->kind == JW_ASSET_BEHAVIOUR &&
         (kind == JW_NAMES_ANIMATION || kind == JW_NAMES_MARKER || kind == JW_NAMES_PATH);
}

/* The compiler checks the names in nodes, and the behaviours that a type uses. */
static void check_mention(const JwMention *mention, gpointer data) {
  const JwCheck *check = data;
  const JwPartSite *site = mention->site;
  JwNames kind = mention->kind;
  if ((mention->use && !mention->variable) || kind >= JW_NAMES_FIRST_MADE_UP ||
      is_suggestion(mention) ||
      (mention->setting && !jw_part_applies(site->part, mention->setting)) ||
      (kind == JW_NAMES_ACTION && jw_action_is_built_in(mention->name)))
    return;
  const JwAsset *home = mention->setting ? jw_site_home_of(check->project, site, kind) : NULL;
  if (jw_project_scope_has_in(check->scope, home, kind, mention->name))
    return;
  g_assert(site || mention->variable);
  JwPlace place = site           ? jw_site_place(site)
                  : mention->use ? jw_attachment_place(mention->asset, mention->use)
                                 : jw_place(0, mention->asset->id, JW_NO_ID);
  place.line = mention->variable ? mention->variable->line : place.line;
  g_autofree char *user = site ? jw_site_describe(site)
                               : g_strdup_printf(_("The variable “%.200s” of “%.200s”"),
                                                 mention->variable->name, mention->asset->name);
  report_unknown(check, place, user, kind, mention->name, home);
}

static void check_length(const JwCheck *check, const JwVariable *value, JwPlace place) {
  if (value->type == JW_VALUE_TEXT && value->text && strlen(value->text) > JW_MAX_TEXT_BYTES)
    jw_problems_add(check->problems, JW_ERROR, place,
                    _("“%.200s” starts as a text that is past the limit of %d bytes. Shorten it."),
                    value->name, JW_MAX_TEXT_BYTES);
}

static void check_values(const JwCheck *check, const GArray *values, const JwAsset *owner,
                         JwPlace place, const char *user) {
  JW_EACH (const JwVariable, value, values) {
    place.line = value->line;
    check_length(check, value, place);
    const JwVariable *variable = jw_declarations_find(check->declarations, owner, value->name);
    if (!variable) {
      jw_report_unknown_variable(check->problems, place, user, value->name,
                                 jw_declarations_of(check->declarations, owner));
    } else if (value->type != variable->type || variable->choices) {
      JwVariable tried = {.type = variable->type};
      g_autofree char *text = jw_variable_text(value),
                      *fault = jw_value_read(&tried, variable, text);
      g_free(tried.text);
      if (fault)
        jw_problems_add(check->problems, JW_ERROR, place, _("%s starts “%s” as “%s”, which %s"),
                        user, value->name, text, fault);
    }
  }
}

char *jw_next_in_braces(const char **text, bool *is_key) {
  for (const char *open; (open = strchr(*text, '{'));) {
    *text = open + 1 + strcspn(open + 1, "{}");
    *is_key = !strncmp(open + 1, JW_KEY_IN_BRACES, strlen(JW_KEY_IN_BRACES));
    const char *name = open + 1 + (*is_key ? strlen(JW_KEY_IN_BRACES) : 0);
    if (**text == '}' && name < *text)
      return g_strndup(name, (gsize)(*text - name));
  }
  return NULL;
}

/* An instrument's text shows variables as {name}, and an action's key as {key:action}. */
static void check_braces(const JwCheck *check, const JwPartSite *site, const char *text) {
  bool is_key = false;
  for (char *name; (name = jw_next_in_braces(&text, &is_key)); g_free(name)) {
    JwNames kind = is_key ? JW_NAMES_ACTION : JW_NAMES_SHOWN_VARIABLE;
    const JwAsset *home = is_key ? NULL : site->asset;
    if (jw_project_scope_has_in(check->scope, home, kind, name) ||
        (is_key && jw_action_is_built_in(name)))
      continue;
    g_autofree char *user = jw_site_describe(site);
    report_unknown(check, jw_site_place(site), user, kind, name, home);
  }
}

static void check_setting(const JwCheck *check, const JwPartSite *site, const JwSetting *setting,
                          const char *text) {
  const JwShape *shape = &setting->shape;
  g_autofree char *fault = jw_setting_read(setting, text, NULL, NULL);
  bool binds = shape->names == JW_NAMES_KEY || shape->names == JW_NAMES_PAD_BUTTON;
  g_auto(GStrv) bound = binds ? jw_setting_items(setting, text) : NULL;
  if (shape->kind == JW_SETTING_TEXT && site->part->form->kind == JW_PART_INSTRUMENT)
    check_braces(check, site, text);
  if (!fault && (!bound || g_strv_length(bound) <= JW_MOST_BOUND))
    return;
  g_autofree char *user = jw_site_describe(site);
  if (fault)
    jw_problems_add(check->problems, JW_ERROR, jw_site_place(site), _("%s has %s “%s”, which %s"),
                    user, setting->attribute, text, fault);
  else
    jw_problems_add(
        check->problems, JW_WARNING, jw_site_place(site),
        _("%s has more than the limit of %d in %s, so the rest do nothing. Remove some."), user,
        JW_MOST_BOUND, setting->attribute);
}

static bool check_part(const JwPartSite *site, gpointer data) {
  const JwCheck *check = data;
  const JwPart *part = site->part;
  JW_EACH_SETTING (setting, part->form) {
    const char *text = part->texts[setting - part->form->settings];
    if (text && jw_part_applies(part, setting))
      check_setting(check, site, setting, text);
  }
  const GArray *values = site->object     ? site->object->values
                         : site->location ? site->location->values
                                          : NULL;
  if (!values || !values->len)
    return true;
  /* A broken file is checked too, and there the type or the room may be missing. */
  const JwAsset *owner =
      jw_project_asset(check->project, site->object ? site->object->type : site->location->room);
  g_autofree char *user = jw_site_describe(site);
  if (owner)
    check_values(check, values, owner, jw_site_place(site), user);
  return true;
}

static void check_uses(const JwCheck *check, const JwObjectType *type) {
  JW_EACH (const JwAttachment, use, type->uses) {
    const JwAsset *behaviour = jw_project_find(check->project, JW_ASSET_BEHAVIOUR, use->behaviour);
    g_autofree char *user =
        g_strdup_printf(_("The behaviour “%.200s” of “%.200s”"), use->behaviour, type->asset.name);
    if (behaviour)
      check_values(check, use->values, behaviour, jw_attachment_place(&type->asset, use), user);
  }
}

static void check_actions(const JwCheck *check) {
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  int count = JW_BUTTON_COUNT;
  JW_EACH_POINTER (const JwAsset, action, check->project->assets[JW_ASSET_ACTION]) {
    JwPlace place = jw_asset_place(action);
    if (!g_ascii_strcasecmp(action->name, JW_ANY_ACTION_NAME))
      jw_problems_add(check->problems, JW_ERROR, place,
                      _("An action cannot be called “%s”, as that means any action. Rename it."),
                      action->name);
    else if (!g_hash_table_add(names, g_ascii_strdown(action->name, -1)))
      jw_problems_add(check->problems, JW_ERROR, place,
                      _("The action “%s” differs from an earlier one only in its capitals. Rename "
                        "or remove one of them."),
                      action->name);
    else if (!jw_action_is_built_in(action->name) && ++count == JW_MOST_ACTIONS + 1)
      jw_problems_add(check->problems, JW_ERROR, place,
                      _("With “%s” the game passes the limit of %d actions, counting the five that "
                        "every game has. Remove some."),
                      action->name, JW_MOST_ACTIONS);
  }
}

static void check_variables(const JwCheck *check, const JwAsset *owner) {
  JW_EACH (const JwVariable, variable, owner->logic->variables) {
    JwPlace place = jw_place(variable->line, owner->id, JW_NO_ID);
    check_length(check, variable, place);
    if (variable->is_stored && owner->kind != JW_ASSET_GAME)
      jw_problems_add(check->problems, JW_WARNING, place,
                      _("The variable “%s” of “%s” is not stored, as only the game's own can be. "
                        "Make it a variable of the game."),
                      variable->name, owner->name);
  }
}

void jw_check_parts(const JwCheck *check) {
  jw_project_walk(check->project, check_part, (gpointer)check);
  jw_project_each_mention(check->project, false, check_mention, (gpointer)check);
  JW_EACH_ASSET (asset, check->project) {
    if (asset->kind == JW_ASSET_TYPE)
      check_uses(check, (const JwObjectType *)asset);
    if (asset->logic)
      check_variables(check, asset);
  }
  check_actions(check);
}
