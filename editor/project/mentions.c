#include "editor/project/mentions.h"

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/scope.h"
#include "nodes/compiler/types.h"

typedef struct {
  const JwProject *project;
  JwMentionVisit *visit;
  gpointer data;
  JwDeclarations *declarations;
} Tour;

static void visit_items(const Tour *tour, JwMention mention, GStrv items) {
  for (char **item = items; *item; item++) {
    mention.name = *item;
    if (**item)
      tour->visit(&mention, tour->data);
  }
  g_strfreev(items);
}

/* A holder's value is whatever kind of name its variable says. */
static void visit_value(const Tour *tour, JwMention mention, const JwVariable *value,
                        const JwVariable *variable) {
  mention.kind = variable ? jw_variable_names(variable) : JW_NAMES_NOTHING;
  mention.variable = value;
  if (mention.kind)
    visit_items(tour, mention, jw_value_items(variable->type, value->text));
}

static void visit_own_values(const Tour *tour, JwMention mention, const GArray *values,
                             const JwAsset *owner) {
  JW_EACH (const JwVariable, value, values)
    if (value->text)
      visit_value(tour, mention, value,
                  jw_declarations_find(tour->declarations, owner, value->name));
}

static bool visit_part(const JwPartSite *site, gpointer data) {
  const Tour *tour = data;
  const JwPart *part = site->part;
  JwMention mention = {.asset = site->asset, .site = site};
  if (site->object && site->object->values->len)
    visit_own_values(tour, mention, site->object->values,
                     jw_project_asset(tour->project, site->object->type));
  if (site->location && site->location->values->len)
    visit_own_values(tour, mention, site->location->values,
                     jw_project_asset(tour->project, site->location->room));
  JW_EACH_SETTING (setting, part->form) {
    const char *text = part->texts[setting - part->form->settings];
    mention.kind = setting->shape.names;
    mention.setting = setting;
    if (text && mention.kind)
      visit_items(tour, mention, jw_setting_items(setting, text));
  }
  return true;
}

/* What a field names may depend on the node's variable, or on what is wired to it. */
static void visit_nodes(const Tour *tour, const JwAsset *asset, const JwScope *scope) {
  g_autoptr(JwLinks) links = jw_links_new(asset->logic, asset->id, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, scope);
  for (int index = 0; index < (int)asset->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(asset->logic, index);
    for (int i = 0; i < jw_type_field_count(node->type); i++) {
      const char *text = jw_node_get(node, node->type->fields[i].name);
      JwField field = text ? jw_types_field(types, index, i) : (JwField){0};
      if (field.names && field.kind != JW_FIELD_VARIABLE)
        visit_items(tour, (JwMention){field.names, NULL, asset, .node = node, .field = &field},
                    jw_literal_items(text, field.type & JW_LIST_OF));
    }
  }
}

static void visit_uses(const Tour *tour, const JwObjectType *type) {
  JW_EACH (const JwAttachment, use, type->uses) {
    JwMention mention = {JW_NAMES_BEHAVIOUR, use->behaviour, &type->asset, .use = use};
    tour->visit(&mention, tour->data);
    visit_own_values(tour, mention, use->values,
                     jw_project_find(tour->project, JW_ASSET_BEHAVIOUR, use->behaviour));
  }
}

void jw_project_each_mention(const JwProject *project, bool in_nodes_too, JwMentionVisit *visit,
                             gpointer data) {
  g_autoptr(JwDeclarations) declarations = jw_declarations_new(project);
  g_autoptr(JwProjectScope) scope = jw_project_scope_new_fixed(project);
  Tour tour = {project, visit, data, declarations};
  jw_project_walk(project, visit_part, &tour);
  JW_EACH_ASSET (asset, project) {
    if (asset->logic)
      JW_EACH (const JwVariable, variable, asset->logic->variables)
        visit_value(&tour, (JwMention){.asset = asset}, variable, variable);
    if (asset->logic && in_nodes_too)
      visit_nodes(&tour, asset, jw_project_scope_for(scope, asset->id));
    if (asset->kind == JW_ASSET_TYPE)
      visit_uses(&tour, (const JwObjectType *)asset);
  }
}

typedef struct {
  JwProject *project;
  JwMentionRewrite *rewrite;
  gconstpointer data;
  const char *name, *new_name; /* Of the mention at hand. */
} Replacing;

static char *replace_item(const Replacing *replacing, GStrv items, const char *joint) {
  for (char **item = items; *item; item++)
    if (g_str_equal(*item, replacing->name))
      jw_set_text(item, replacing->new_name);
  char *text = g_strjoinv(joint, items);
  g_strfreev(items);
  return text;
}

static void replace_in_value(const Replacing *replacing, const JwMention *mention) {
  JwProject *project = replacing->project;
  GArray *values = mention->use ? jw_holder_edit_values(project, mention->use->id)
                   : mention->site
                       ? jw_holder_edit_values(project, mention->site->part->id)
                       : jw_project_edit_asset(project, mention->asset->id)->logic->variables;
  JwVariable *value = jw_variables_find(values, mention->variable->name);
  g_autofree char *text = replace_item(replacing, jw_value_items(value->type, value->text), "|");
  jw_set_text(&value->text, text);
}

static void replace(const JwMention *mention, gpointer data) {
  Replacing *replacing = data;
  JwProject *project = replacing->project;
  replacing->name = mention->name;
  replacing->new_name = replacing->rewrite(mention, replacing->data);
  if (!replacing->new_name)
    return;
  if (mention->variable) {
    replace_in_value(replacing, mention);
  } else if (mention->use) {
    jw_set_text(&jw_project_edit_use(project, mention->use->id)->behaviour, replacing->new_name);
  } else if (mention->node) {
    const JwField *field = mention->field;
    JwNode *node =
        jw_graph_node(jw_project_edit_asset(project, mention->asset->id)->logic, mention->node->id);
    g_autofree char *text = replace_item(
        replacing, jw_literal_items(jw_node_get(node, field->name), field->type & JW_LIST_OF), "|");
    jw_node_set(node, field->name, text);
  } else {
    const JwSetting *setting = mention->setting;
    JwPart *part = jw_project_edit_part(project, mention->site->part->id);
    g_autofree char *text = replace_item(
        replacing, jw_setting_items(setting, jw_part_get(part, setting->attribute)), ", ");
    jw_part_keep(part, setting, text);
  }
}

void jw_project_rewrite_mentions(JwProject *project, const JwProject *copy,
                                 JwMentionRewrite *rewrite, gconstpointer data) {
  jw_project_each_mention(copy, true, replace, &(Replacing){project, rewrite, data});
}

typedef struct {
  const char *name, *new_name;
  JwMentionTest *follows;
  gconstpointer data;
} OneName;

static const char *rewrite_one(const JwMention *mention, gconstpointer data) {
  const OneName *one = data;
  return g_str_equal(mention->name, one->name) && one->follows(mention, one->data) ? one->new_name
                                                                                   : NULL;
}

void jw_project_replace_mentions(JwProject *project, const char *name, const char *new_name,
                                 JwMentionTest *follows, gconstpointer data) {
  g_autoptr(JwProject) before = jw_project_copy(project);
  jw_project_rewrite_mentions(project, before, rewrite_one,
                              &(OneName){name, new_name, follows, data});
}
