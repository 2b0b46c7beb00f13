#include "editor/inspect/glance.h"

struct JwGlance {
  GHashTable *nodes;
};

static guint hash_node(gconstpointer data) {
  const JwNodeGlance *node = data;
  return g_direct_hash(node->venue) * 31 + (guint)node->node;
}

static gboolean nodes_are_equal(gconstpointer first, gconstpointer second) {
  const JwNodeGlance *a = first, *b = second;
  return a->venue == b->venue && a->node == b->node && a->type == b->type;
}

static void free_node(gpointer data) {
  JwNodeGlance *node = data;
  for (size_t i = 0; i < G_N_ELEMENTS(node->fields); i++) {
    g_free(node->fields[i].text);
    g_free(node->outputs[i].text);
  }
  g_free(node);
}

JwGlance *jw_glance_new(void) {
  JwGlance *glance = g_new(JwGlance, 1);
  glance->nodes = g_hash_table_new_full(hash_node, nodes_are_equal, free_node, NULL);
  return glance;
}

void jw_glance_empty(JwGlance *glance) {
  g_hash_table_remove_all(glance->nodes);
}

void jw_glance_free(JwGlance *glance) {
  g_hash_table_unref(glance->nodes);
  g_free(glance);
}

static JwNodeGlance *node_for(JwGlance *glance, const JwActor *actor) {
  JwNodeGlance wanted = {actor->venue, actor->origin->node, actor->origin->type};
  JwNodeGlance *node = g_hash_table_lookup(glance->nodes, &wanted);
  if (!node) {
    node = g_memdup2(&wanted, sizeof wanted);
    g_hash_table_add(glance->nodes, node);
  }
  return node;
}

static void take_value(JwNodeGlance *node, const JwPortValue *value) {
  JwPortGlance *port = &(value->tap->is_output ? node->outputs : node->fields)[value->tap->port];
  g_free(port->text);
  *port = (JwPortGlance){node->frame, *value->tap, value->value, g_strdup(value->text)};
  port->tap.from = NULL;
}

void jw_glance_add(JwGlance *glance, const JwFrameTrace *trace, JwValue object) {
  JW_EACH (const JwDeed, deed, trace->deeds) {
    if (deed->object != object)
      continue;
    JwNodeGlance *node = node_for(glance, deed->actor);
    node->frame = (guint64)trace->frame + 1;
    node->waits = deed->exit == JW_EXIT_WAITS;
    if (deed->exit >= 0)
      node->outputs[deed->exit].frame = node->frame;
    for (guint i = 0; i < deed->value_count; i++)
      if (jw_deed_value_at(trace, deed, i)->is_known)
        take_value(node, jw_deed_value_at(trace, deed, i));
  }
}

const JwNodeGlance *jw_glance_at(const JwGlance *glance, const JwVenue *venue, const JwNode *node) {
  return g_hash_table_lookup(glance->nodes, &(JwNodeGlance){venue, node->id, node->type});
}

char *jw_port_glance_words(const JwPortGlance *port) {
  return port->frame ? jw_port_value_words(
                           &(JwPortValue){&port->tap, .value = port->value, .text = port->text})
                     : NULL;
}
