#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/checks/checking.h"
#include "editor/project/mentions.h"
#include "nodes/compiler/literal.h"
#include "nodes/compiler/reuse/ports.h"

typedef struct {
  GHashTable *set;
  bool is_open; /* Play may add any name to it. */
} Names;

enum { SENT, HEARD, LAYERS, TAGS, TILES, SHARED_TILES, VARIABLES, SET_COUNT };

typedef struct {
  const JwCheck *check;
  Names names[SET_COUNT];
} Survey;

/* A field of a node that has names or phrases in it. */
typedef struct {
  const JwAsset *owner;
  const JwNode *node;
  const JwField *field;
  const char *text; /* One item of what is typed. NULL if it is wired or unset. */
  bool is_wired;
} Use;

typedef void UseVisit(Survey *survey, const Use *use);

static bool add(Names *names, const char *name) {
  return g_hash_table_add(names->set, g_strdup(name));
}

static bool lacks(const Names *names, const char *name) {
  return !names->is_open && !g_hash_table_contains(names->set, name);
}

/* "Did you mean “…”?", or else a copy of `otherwise`. */
static char *advise(const Survey *survey, JwNearest *search, const Names *names,
                    const char *otherwise) {
  bool is_cheap =
      jw_check_may_advise(survey->check) && g_hash_table_size(names->set) <= JW_MOST_NAMES_SEARCHED;
  g_autoptr(GList) sorted =
      is_cheap ? g_list_sort(g_hash_table_get_keys(names->set), (GCompareFunc)strcmp) : NULL;
  for (const GList *next = sorted; next; next = next->next)
    jw_nearest_offer(search, next->data);
  return jw_nearest_advice(search, otherwise);
}

static void visit_field(Survey *survey, Use use, UseVisit *visit) {
  const char *text = use.is_wired ? NULL : jw_node_get(use.node, use.field->name);
  if (!text) {
    visit(survey, &use);
    return;
  }
  g_auto(GStrv) items = jw_literal_items(text, use.field->type & JW_LIST_OF);
  for (char **item = items; *item; item++) {
    use.text = **item ? *item : NULL;
    visit(survey, &use);
  }
}

static void each_use(Survey *survey, UseVisit *visit) {
  JW_EACH_ASSET (asset, survey->check->project)
    for (int index = 0; asset->logic && index < (int)asset->logic->nodes->len; index++) {
      const JwNode *node = jw_graph_node_at(asset->logic, index);
      for (int i = 0, count = jw_type_field_count(node->type); i < count; i++) {
        const JwField *field = &node->type->fields[i];
        if (jw_item_type(field->type) == JW_VALUE_TEXT && field->kind != JW_FIELD_VARIABLE)
          visit_field(survey,
                      (Use){asset, node, field, NULL,
                            jw_links_input(jw_check_links(survey->check, asset), index, i) != NULL},
                      visit);
      }
    }
}

static bool sets_layers(const Use *use, const char *which) {
  return jw_node_is_named(use->node, "set-layers") &&
         g_str_equal(jw_node_choice(use->node, "which")->name, which);
}

/* A subgraph's port can be for messages too, but it is the node inside that sends. */
static bool is_message(const Use *use, JwRole role) {
  return use->field->names == JW_NAMES_MESSAGE && jw_node_is(use->node, role) &&
         use->node->type->category != JW_CATEGORY_REUSE;
}

static void gather_use(Survey *survey, const Use *use) {
  bool hears = is_message(use, JW_ROLE_TRIGGER);
  Names *names = hears                             ? &survey->names[HEARD]
                 : is_message(use, JW_ROLE_ACTION) ? &survey->names[SENT]
                 : sets_layers(use, "on")          ? &survey->names[LAYERS]
                                                   : NULL;
  if (names && use->text)
    add(names, use->text);
  else if (names)
    names->is_open |= hears || use->is_wired;
}

static bool is_in_setting(const JwMention *mention, const char *attribute) {
  return mention->setting && g_str_equal(mention->setting->attribute, attribute) &&
         jw_part_applies(mention->site->part, mention->setting);
}

static void gather_setting(const JwMention *mention, gpointer data) {
  Survey *survey = data;
  if (is_in_setting(mention, "on-layers"))
    add(&survey->names[LAYERS], mention->name);
  if (is_in_setting(mention, "tags"))
    add(&survey->names[TAGS], mention->name);
}

/* Each of these gives NULL, or the rest of a sentence that starts with what has the name. */
static char *layer_fault(const Survey *survey, const char *name) {
  if (!lacks(&survey->names[LAYERS], name))
    return NULL;
  g_autofree char *advice = advise(survey, &(JwNearest){name}, &survey->names[LAYERS],
                                   _("Add it to “Is on layers” of the objects to notice."));
  return g_strdup_printf(_("checks the layer “%s”, which nothing is on. %s"), name, advice);
}

static char *tile_fault(const Survey *survey, const char *name) {
  if (lacks(&survey->names[SHARED_TILES], name))
    return NULL;
  return g_strdup_printf(
      _("names the tile “%s”, but several are called that. Give each a name of its own."), name);
}

static char *tag_fault(const Survey *survey, const char *name) {
  if (!lacks(&survey->names[TAGS], name))
    return NULL;
  g_autofree char *advice =
      advise(survey, &(JwNearest){name}, &survey->names[TAGS], _("Add it to a tile's Tags."));
  return g_strdup_printf(_("looks for the tag “%s”, which no tile has. %s"), name, advice);
}

static char *sending_fault(Survey *survey, const char *name) {
  if (!lacks(&survey->names[HEARD], name))
    return NULL;
  JwNearest search = {name};
  g_autofree char *guess = advise(survey, &search, &survey->names[HEARD], NULL);
  /* One misspelling is one slip, so the listener is not blamed as well. */
  if (guess)
    add(&survey->names[SENT], search.nearest);
  return g_strdup_printf(_("sends “%s”, which nothing listens for. %s"), name,
                         guess ? guess : _("Add an On Message with that name."));
}

static void check_braces(Survey *survey, const Use *use) {
  const JwCheck *check = survey->check;
  const JwAsset *owner = use->owner;
  const JwScope *scope = jw_project_scope_for(check->scope, owner->id);
  bool is_shared = owner->kind == JW_ASSET_SUBGRAPH || owner->kind == JW_ASSET_BEHAVIOUR;
  const char *text = use->text;
  bool is_key = false;
  for (char *name; (name = jw_next_in_braces(&text, &is_key)); g_free(name)) {
    JwNames kind = is_key ? JW_NAMES_ACTION : JW_NAMES_SHOWN_VARIABLE;
    if (is_key ? jw_scope_find_name(scope, kind, name) || jw_action_is_built_in(name)
               : jw_project_scope_has(check->scope, kind, name) ||
                     jw_declarations_find(check->declarations, owner, name) ||
                     (is_shared && !lacks(&survey->names[VARIABLES], name)))
      continue;
    JwNearest search = {name};
    const GPtrArray *known = jw_project_scope_names(check->scope, kind);
    guint most = jw_check_may_advise(check) ? JW_MOST_NAMES_SEARCHED : 0;
    if (most && !is_key)
      jw_variables_offer(&search, jw_declarations_of(check->declarations, owner));
    for (guint i = 0; i < MIN(known->len, most); i++)
      jw_nearest_offer(&search, known->pdata[i]);
    g_autofree char *advice = jw_nearest_advice(&search, _("Add it, or take the braces away."));
    jw_check_slip(check, owner, use->node,
                  is_key ? _("shows “{key:%s}” just as typed, as no action is called that. %s")
                         : _("shows “{%s}” just as typed, as no variable here is called that. %s"),
                  name, advice);
  }
}

/* A behaviour may well tell of things that this game has no use for, or look for them. */
static bool must_match(const Survey *survey, const Use *use) {
  return use->text && !jw_check_is_of_behaviour(survey->check, use->owner) &&
         use->node->type->category != JW_CATEGORY_REUSE;
}

static void check_use(Survey *survey, const Use *use) {
  JwNames kind = use->field->names;
  if (use->text && !kind &&
      (jw_node_is_named(use->node, "say") || jw_node_is_named(use->node, "menu")))
    check_braces(survey, use);
  if (!must_match(survey, use))
    return;
  g_autofree char *fault = is_message(use, JW_ROLE_ACTION) ? sending_fault(survey, use->text)
                           : sets_layers(use, "checks")    ? layer_fault(survey, use->text)
                           : kind == JW_NAMES_TAG          ? tag_fault(survey, use->text)
                           : kind == JW_NAMES_TILE         ? tile_fault(survey, use->text)
                                                           : NULL;
  if (fault)
    jw_check_slip(survey->check, use->owner, use->node, "%s", fault);
}

static void check_listener(Survey *survey, const Use *use) {
  if (!must_match(survey, use) || !is_message(use, JW_ROLE_TRIGGER) ||
      !lacks(&survey->names[SENT], use->text))
    return;
  g_autofree char *advice = advise(survey, &(JwNearest){use->text}, &survey->names[SENT],
                                   _("Send it with a node such as Send to All."));
  jw_check_slip(survey->check, use->owner, use->node,
                _("listens for “%s”, which nothing sends. %s"), use->text, advice);
}

static void check_setting(const JwMention *mention, gpointer data) {
  const Survey *survey = data;
  if (!mention->setting || !jw_part_applies(mention->site->part, mention->setting))
    return;
  g_autofree char *fault = is_in_setting(mention, "checks-layers")
                               ? layer_fault(survey, mention->name)
                           : mention->kind == JW_NAMES_TILE ? tile_fault(survey, mention->name)
                                                            : NULL;
  if (!fault)
    return;
  g_autofree char *user = jw_site_describe(mention->site);
  jw_problems_add(survey->check->problems, JW_SLIP, jw_site_place(mention->site), "%s %s", user,
                  fault);
}

void jw_check_names(const JwCheck *check) {
  Survey survey = {check};
  for (int i = 0; i < SET_COUNT; i++)
    survey.names[i].set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  JW_EACH_ASSET (asset, check->project) {
    if (asset->kind == JW_ASSET_TILE && !add(&survey.names[TILES], asset->name))
      add(&survey.names[SHARED_TILES], asset->name);
    if (!asset->logic)
      continue;
    JW_EACH (const JwVariable, variable, asset->logic->variables) {
      add(&survey.names[VARIABLES], variable->name);
      if (asset->kind == JW_ASSET_BEHAVIOUR)
        g_hash_table_add(survey.names[VARIABLES].set,
                         jw_behaviour_variable(asset->name, variable->name));
    }
  }
  each_use(&survey, gather_use);
  jw_project_each_mention(check->project, false, gather_setting, &survey);

  each_use(&survey, check_use);
  each_use(&survey, check_listener);
  jw_project_each_mention(check->project, false, check_setting, &survey);
  for (int i = 0; i < SET_COUNT; i++)
    g_hash_table_unref(survey.names[i].set);
}
