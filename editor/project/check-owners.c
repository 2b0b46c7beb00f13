#include <glib/gi18n.h>

#include "editor/project/checking.h"
#include "nodes/compiler/links.h"
#include "nodes/compiler/words.h"

/* Looking for the nearest name costs a pass over all names. */
enum { MOST_MESSAGES_SEARCHED = 200 };

static void report(const JwCheck *check, const JwAsset *owner, const JwNode *node, char *rest) {
  g_autofree char *name = jw_node_describe(node);
  jw_problems_add(check->problems, JW_SLIP, jw_place(node->line, owner->id, node->id), "%s %s",
                  name, rest);
  g_free(rest);
}

static bool happens_only_to_objects(JwEvent event) {
  return event == JW_EVENT_COLLIDED || event == JW_EVENT_HIT || event == JW_EVENT_LEFT ||
         event == JW_EVENT_TOUCH_TILE || event == JW_EVENT_ANIMATION_CUE ||
         event == JW_EVENT_ANIMATION_FINISHED || event == JW_EVENT_PATH ||
         event == JW_EVENT_DESTROYED;
}

static void check_logic_of_no_object(const JwCheck *check, const JwAsset *owner) {
  g_autoptr(JwLinks) links = jw_links_new(owner->logic, owner->id, NULL);
  for (int index = 0; index < (int)owner->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(owner->logic, index);
    if (jw_node_is(node, JW_ROLE_TRIGGER) && happens_only_to_objects(node->type->event))
      report(check, owner, node,
             g_strdup(_("never starts here, because it happens only to objects. Move this flow to "
                        "an object's logic.")));
    for (int i = 0; i < jw_type_field_count(node->type); i++) {
      const JwField *field = &node->type->fields[i];
      if (field->needs_object && !jw_links_input(links, index, i))
        report(check, owner, node,
               g_strdup_printf(_("needs an object, and this logic belongs to none. Wire one to its "
                                 "%s, as from Get Player or Get Object."),
                               _(field->label)));
    }
  }
}

static bool is_about_messages(const JwNode *node) {
  int field = jw_type_find_field(node->type, "message");
  return field >= 0 && node->type->fields[field].names == JW_NAMES_MESSAGE;
}

/* Gives false if some On Message hears every name. */
static bool gather_heard(const JwProject *project, GHashTable *heard) {
  JW_EACH_ASSET (asset, project)
    for (guint i = 0; asset->logic && i < asset->logic->nodes->len; i++) {
      const JwNode *node = jw_graph_node_at(asset->logic, (int)i);
      if (!jw_node_is(node, JW_ROLE_TRIGGER) || !is_about_messages(node))
        continue;
      if (!jw_node_get(node, "message"))
        return false;
      g_hash_table_add(heard, (gpointer)jw_node_get(node, "message"));
    }
  return true;
}

static char *unheard(const char *name, GHashTable *heard) {
  JwNearest search = {name};
  g_autoptr(GList) names = g_hash_table_size(heard) <= MOST_MESSAGES_SEARCHED
                               ? g_list_sort(g_hash_table_get_keys(heard), (GCompareFunc)strcmp)
                               : NULL;
  for (const GList *next = names; next; next = next->next)
    jw_nearest_offer(&search, next->data);
  g_autofree char *advice = jw_nearest_advice(&search, _("Add an On Message with that name."));
  return g_strdup_printf(_("sends “%s”, which nothing listens for. %s"), name, advice);
}

void jw_check_owners(const JwCheck *check) {
  g_autoptr(GHashTable) heard = g_hash_table_new(g_str_hash, g_str_equal);
  bool may_go_unheard = gather_heard(check->project, heard);
  JW_EACH_ASSET (asset, check->project) {
    if (asset->kind == JW_ASSET_GAME || asset->kind == JW_ASSET_ROOM ||
        asset->kind == JW_ASSET_SCREEN)
      check_logic_of_no_object(check, asset);
    /* A behaviour may well tell of things that this game has no use for. */
    if (!may_go_unheard || !asset->logic || asset->kind == JW_ASSET_BEHAVIOUR)
      continue;
    JW_EACH (const JwNode, node, asset->logic->nodes) {
      const char *name = is_about_messages(node) ? jw_node_get(node, "message") : NULL;
      if (name && !g_hash_table_contains(heard, name))
        report(check, asset, node, unheard(name, heard));
    }
  }
}
