#include "editor/project/uses.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/mentions.h"
#include "editor/project/play-throughs/subjects.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/scope.h"
#include "editor/project/site.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"

enum { LONGEST_VALUE = 60 };

static void clear_use(gpointer use) {
  g_free(((JwFoundUse *)use)->where);
  g_free(((JwFoundUse *)use)->what);
}

GArray *jw_uses_new(void) {
  return jw_array_new(sizeof(JwFoundUse), clear_use);
}

void jw_uses_add(GArray *uses, const JwProject *project, JwPlace place, char *taken_what) {
  const JwAsset *asset = jw_project_asset(project, place.asset);
  const char *where = jw_play_through_at(project, &place) ? _("Tests")
                      : !asset                            ? _("Map")
                      : asset->kind == JW_ASSET_GAME      ? _("Game")
                                                          : asset->name;
  JwFoundUse use = {place, g_strdup(where), g_strdelimit(taken_what, "\n", ' ')};
  g_array_append_val(uses, use);
}

char *jw_use_describe_node(const JwNode *node) {
  GString *words = g_string_new(jw_node_label(node));
  for (int i = 0, count = 0; i < jw_type_field_count(node->type); i++) {
    const JwField *field = &node->type->fields[i];
    const char *text = jw_node_get(node, field->name);
    if (!text)
      continue;
    if (field->choices)
      text = _(jw_node_choice(node, field->name)->label);
    glong length = g_utf8_strlen(text, -1);
    g_autofree char *start = g_utf8_substring(text, 0, MIN(length, LONGEST_VALUE));
    g_string_append_printf(words, "%s%s “%s%s”", count++ ? ", " : ": ", _(field->label), start,
                           length > LONGEST_VALUE ? "…" : "");
  }
  return g_string_free(words, FALSE);
}

static void add_node(GArray *uses, const JwProject *project, const JwAsset *asset,
                     const JwNode *node) {
  jw_uses_add(uses, project, jw_place(node->line, asset->id, node->id), jw_use_describe_node(node));
}

static void add_in_site(GArray *uses, const JwProject *project, const JwPartSite *site,
                        const char *label) {
  g_autofree char *name = jw_site_describe(site);
  jw_uses_add(uses, project, jw_site_place(site), g_strdup_printf(_("%s: %s"), name, label));
}

static void add_start(GArray *uses, const JwProject *project, const JwAsset *asset,
                      const JwVariable *variable) {
  jw_uses_add(uses, project, jw_place(variable->line, asset->id, JW_NO_ID),
              g_strdup_printf(_("The starting value of “%s”"), variable->name));
}

/* `value` is NULL for the use itself. */
static void add_in_attachment(GArray *uses, const JwProject *project, const JwAsset *type,
                              const JwAttachment *use, const JwVariable *value) {
  jw_uses_add(uses, project, jw_attachment_place(type, use),
              value ? g_strdup_printf(_("The behaviour “%s”: %s"), use->behaviour, value->name)
                    : g_strdup_printf(_("Has the behaviour “%s”"), use->behaviour));
}

/* A game, and a copy of it in which one thing has been renamed. */
typedef struct {
  const JwProject *project, *renamed;
  GArray *uses;
  GHashTable *sites; /* The copy's JwPartSite, by id. */
  /* A shared graph keeps a variable's name while another user needs it, yet it is a use. */
  const GPtrArray *viewers;
  const char *variable;
  int asset; /* That was renamed, or 0. */
} Trial;

static bool nodes_differ(const JwNode *node, const JwNode *other) {
  JW_EACH (const JwAttribute, attribute, node->attributes)
    if (g_strcmp0(attribute->text, jw_node_get(other, attribute->name)) != 0)
      return true;
  return false;
}

static bool value_differs(const JwVariable *value, const GArray *others) {
  const JwVariable *other = jw_variables_find(others, value->name);
  return !other || g_strcmp0(value->text, other->text) != 0;
}

static void compare_logic(const Trial *trial, const JwAsset *asset, const JwAsset *other) {
  for (guint i = 0; i < MIN(asset->logic->variables->len, other->logic->variables->len); i++) {
    const JwVariable *variable = &g_array_index(asset->logic->variables, JwVariable, i);
    if (g_strcmp0(variable->text, g_array_index(other->logic->variables, JwVariable, i).text) != 0)
      add_start(trial->uses, trial->project, asset, variable);
  }
  bool sees = trial->viewers && g_ptr_array_find((GPtrArray *)trial->viewers, asset, NULL);
  JW_EACH (const JwNode, node, asset->logic->nodes)
    if (nodes_differ(node, jw_graph_node(other->logic, node->id)) ||
        (sees && jw_node_uses_variable(node, trial->variable)))
      add_node(trial->uses, trial->project, asset, node);
  for (guint i = 0; asset->needs && asset->needs[i]; i++)
    if (!g_str_equal(asset->needs[i], other->needs[i]))
      jw_uses_add(trial->uses, trial->project, jw_asset_place(asset),
                  g_strdup_printf(_("Needs the behaviour “%s”"), asset->needs[i]));
}

static void compare_attachments(const Trial *trial, const JwObjectType *type) {
  JW_EACH (const JwAttachment, use, type->uses) {
    const JwAttachment *other = jw_project_use(trial->renamed, use->id, NULL);
    if (!g_str_equal(use->behaviour, other->behaviour))
      add_in_attachment(trial->uses, trial->project, &type->asset, use, NULL);
    JW_EACH (const JwVariable, value, use->values)
      if (value_differs(value, other->values))
        add_in_attachment(trial->uses, trial->project, &type->asset, use, value);
  }
}

static const GArray *values_at(const JwPartSite *site) {
  return site->object ? site->object->values : site->location ? site->location->values : NULL;
}

static bool index_site(const JwPartSite *site, gpointer sites) {
  g_hash_table_insert(sites, GINT_TO_POINTER(site->part->id), g_memdup2(site, sizeof *site));
  return true;
}

static bool compare_site(const JwPartSite *site, gpointer data) {
  const Trial *trial = data;
  const JwPartSite *other = g_hash_table_lookup(trial->sites, GINT_TO_POINTER(site->part->id));
  const JwForm *form = site->part->form;
  for (guint i = 0; i < form->setting_count; i++)
    if (g_strcmp0(site->part->texts[i], other->part->texts[i]) != 0)
      add_in_site(trial->uses, trial->project, site, _(form->settings[i].label));
  if (values_at(site))
    JW_EACH (const JwVariable, value, values_at(site))
      if (value_differs(value, values_at(other)))
        add_in_site(trial->uses, trial->project, site, value->name);
  return true;
}

/* The trail does not count, as a play-through does not fail for what that names. */
static void compare_play_through(const Trial *trial, const JwPlayThrough *play_through) {
  const JwPlayThrough *other = jw_project_play_through(trial->renamed, play_through->id);
  bool is_use = !g_str_equal(play_through->input, other->input);
  for (guint i = 0; !is_use && i < play_through->expectations->len; i++) {
    const JwExpectation *was = &g_array_index(play_through->expectations, JwExpectation, i);
    const JwExpectation *now = &g_array_index(other->expectations, JwExpectation, i);
    is_use = !g_str_equal(was->subject, now->subject) || !g_str_equal(was->value, now->value) ||
             jw_subject_needs(trial->project, was, trial->asset);
  }
  if (is_use)
    jw_uses_add(trial->uses, trial->project,
                jw_play_through_place(play_through, play_through->line),
                g_strdup_printf(_("The play-through “%s”"), play_through->name));
}

static void compare(Trial trial) {
  JW_EACH_ASSET (asset, trial.project) {
    if (asset->logic)
      compare_logic(&trial, asset, jw_project_asset(trial.renamed, asset->id));
    if (asset->kind == JW_ASSET_TYPE)
      compare_attachments(&trial, (const JwObjectType *)asset);
  }
  g_autoptr(GHashTable) sites = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  trial.sites = sites;
  jw_project_walk(trial.renamed, index_site, sites);
  jw_project_walk(trial.project, compare_site, &trial);
  JW_EACH_POINTER (const JwPlayThrough, play_through, trial.project->play_throughs)
    compare_play_through(&trial, play_through);
}

static char *unheard_of_name(void) {
  return g_strdelimit(g_uuid_string_random(), "-0123456789", 'x');
}

static void add_cells(GArray *uses, const JwProject *project, const JwRoom *room, int number) {
  JW_EACH (const JwLayer, layer, room->layers) {
    JwPlace place = jw_asset_place(&room->asset);
    gulong count = 0;
    for (int row = 0; row < room->rows; row++)
      for (int column = 0; column < room->columns; column++)
        if (jw_cell_tile(jw_layer_get(layer, column, row)) == number && !count++) {
          place.has_cell = true;
          place.column = column;
          place.row = row;
        }
    if (count)
      jw_uses_add(uses, project, place,
                  g_strdup_printf(ngettext("Painted in %lu cell of “%s”",
                                           "Painted in %lu cells of “%s”", count),
                                  count, layer->name));
  }
}

typedef struct {
  const JwProject *project;
  GArray *uses;
  int asset;
  JwNames kind;
  const char *name;
} Hunt;

static bool add_if_made_of(const JwPartSite *site, gpointer data) {
  const Hunt *hunt = data;
  if ((site->object && site->object->type == hunt->asset && site->object->id == site->part->id) ||
      (site->location && site->location->room == hunt->asset))
    jw_uses_add(hunt->uses, hunt->project, jw_site_place(site), jw_site_describe(site));
  return true;
}

GArray *jw_uses_of_asset(const JwProject *project, int id) {
  GArray *uses = jw_uses_new();
  const JwAsset *asset = jw_project_asset(project, id);
  if (!asset)
    return uses;
  g_autoptr(JwProject) renamed = jw_project_copy(project);
  g_autofree char *name = unheard_of_name();
  g_free(jw_project_rename(renamed, id, name));
  compare((Trial){project, renamed, uses, .asset = id});
  jw_project_walk(project, add_if_made_of, &(Hunt){project, uses, id});
  JW_EACH_ASSET (grid, project)
    if (asset->kind == JW_ASSET_TILE && jw_asset_form(grid->kind)->has_cells)
      add_cells(uses, project, (const JwRoom *)grid, ((const JwTile *)asset)->number);
  if (project->icon == id)
    jw_uses_add(uses, project, jw_asset_place(jw_project_game(project)),
                g_strdup(_("The game's icon")));
  return uses;
}

/* The asset that declares it, or NULL. `name` loses a behaviour's name from its start. */
static const JwAsset *home_of(const JwProject *project, const JwAsset *viewer, const char **name) {
  if (jw_variables_find(viewer->logic->variables, *name))
    return viewer;
  JW_EACH_POINTER (const JwAsset, behaviour, project->assets[JW_ASSET_BEHAVIOUR]) {
    size_t length = strlen(behaviour->name);
    if (g_str_has_prefix(*name, behaviour->name) && (*name)[length] == '.' &&
        jw_variables_find(behaviour->logic->variables, *name + length + 1)) {
      *name += length + 1;
      return behaviour;
    }
  }
  g_autoptr(GArray) listed = jw_project_list_variables(project, viewer);
  JW_EACH (const JwListedVariable, other, listed) {
    const JwAsset *owner = jw_project_asset(project, other->owner);
    if (g_str_equal(g_array_index(owner->logic->variables, JwVariable, other->index).name, *name))
      return owner;
  }
  return NULL;
}

GArray *jw_uses_of_variable(const JwProject *project, int viewer, const char *name) {
  GArray *uses = jw_uses_new();
  const JwAsset *asset = jw_project_asset(project, viewer);
  if (!asset || !asset->logic)
    return uses;
  const JwAsset *home = home_of(project, asset, &name);
  g_autoptr(JwProject) renamed = jw_project_copy(project);
  g_autofree char *new_name = unheard_of_name();
  if (home)
    g_free(jw_project_rename_variable(renamed, home->id, name, new_name));
  g_autoptr(GPtrArray) viewers = jw_project_variable_viewers(project, home ? home : asset, name);
  compare((Trial){project, renamed, uses, .viewers = viewers, .variable = name});
  return uses;
}

static void add_mention(const JwMention *mention, gpointer data) {
  const Hunt *hunt = data;
  if (mention->kind != hunt->kind || !g_str_equal(mention->name, hunt->name))
    return;
  if (mention->node)
    add_node(hunt->uses, hunt->project, mention->asset, mention->node);
  else if (mention->use)
    add_in_attachment(hunt->uses, hunt->project, mention->asset, mention->use, mention->variable);
  else if (mention->site)
    add_in_site(hunt->uses, hunt->project, mention->site,
                mention->variable ? mention->variable->name : _(mention->setting->label));
  else
    add_start(hunt->uses, hunt->project, mention->asset, mention->variable);
}

GArray *jw_uses_of_name(const JwProject *project, JwNames kind, const char *name) {
  GArray *uses = jw_uses_new();
  jw_project_each_mention(project, true, add_mention, &(Hunt){project, uses, JW_NO_ID, kind, name});
  return uses;
}
