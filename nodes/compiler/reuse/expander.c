#include "nodes/compiler/reuse/expander.h"

#include "nodes/compiler/emitter.h"

static const JwNode *expanded(const JwExpansion *out, int id) {
  return jw_graph_node_at(out->graph, id);
}

const JwOrigin *jw_usage_origin(const JwUsage *usage, const JwNode *node) {
  const JwSource *source = usage->source;
  JwOrigin *origin = g_new(JwOrigin, 1);
  *origin = (JwOrigin){.asset = source->asset,
                       .node = node->id,
                       .line = node->line,
                       .label = node->type ? node->type->label : node->type_name,
                       .turn = usage->turn,
                       .type = node->type};
  if (usage->user) {
    origin->kind = source->kind;
    origin->graph = source->name;
  }
  if (origin->kind == JW_NAMES_SUBGRAPH)
    origin->use = expanded(usage->out, usage->first_port)->origin;
  g_ptr_array_add(usage->out->origins, origin);
  return origin;
}

const JwVariable *jw_usage_variable(const JwUsage *usage, const char *name, char **full_name) {
  const JwScope *scope = usage->sources->scope;
  for (; usage; usage = usage->user) {
    const JwVariable *variable = g_hash_table_lookup(usage->variables, name);
    if (variable) {
      *full_name = g_strconcat(usage->prefix, name, NULL);
      return variable;
    }
  }
  *full_name = g_strdup(name);
  if (scope->game_variable)
    return scope->game_variable(scope, name);
  return scope->game_variables ? jw_variables_find(scope->game_variables, name) : NULL;
}

JwNode *jw_expansion_add(JwExpansion *out, const JwOrigin *origin, const JwNodeType *type) {
  JwNode *node = jw_graph_add_typed(out->graph, (int)out->graph->nodes->len, type);
  node->origin = origin;
  node->line = origin->line;
  return node;
}

void jw_expansion_wire(JwExpansion *out, JwPin from, JwPin to) {
  g_array_append_vals(out->graph->wires, &(JwWire){from, to, expanded(out, to.node)->line}, 1);
  g_array_append_vals(out->wire_origins, &(int){-1}, 1);
}

JwPin jw_expansion_first_field(const JwExpansion *out, int id) {
  const JwField *field = expanded(out, id)->type->fields;
  while (!jw_field_takes_wire(field))
    field++;
  return (JwPin){id, field->name};
}

JwPin jw_expansion_first_output(const JwExpansion *out, int id) {
  return (JwPin){id, expanded(out, id)->type->outputs[0].name};
}

/* The flow leaves by the first output anyway. */
static void pass_on(JwEmitter *emitter) {
  const JwNodeType *type = jw_graph_node_at(emitter->links->graph, emitter->node)->type;
  for (const JwField *field = type->fields; field->name; field++)
    if (field->kind == JW_FIELD_INPUT)
      jw_emit_output(emitter, type->outputs[0].name, jw_emit_field(emitter, field->name));
}

static const JwNodeType *passing_type(JwField field, JwOutput output) {
  JwDraftType draft;
  jw_made_start(&draft, &(JwNodeType){.name = "port",
                                      .label = "",
                                      .role = output.is_flow ? JW_ROLE_ACTION : JW_ROLE_VALUE,
                                      .compile = pass_on});
  jw_made_add_field(&draft, field);
  jw_made_add_output(&draft, output);
  return jw_made_finish(&draft);
}

static JwOutput output_for(const JwField *field) {
  return (JwOutput){field->name, field->label, .is_flow = field->kind == JW_FIELD_FLOW,
                    .type = field->type};
}

/* What `make` gives for a type, which is made only the first time. */
static gconstpointer remembered(GHashTable **known, const JwNodeType *type,
                                gconstpointer (*make)(const JwNodeType *)) {
  static GMutex mutex;
  g_mutex_lock(&mutex);
  if (!*known)
    *known = g_hash_table_new(NULL, NULL);
  gconstpointer made = g_hash_table_lookup(*known, type);
  if (!made)
    g_hash_table_insert(*known, (gpointer)type, (gpointer)(made = make(type)));
  g_mutex_unlock(&mutex);
  return made;
}

/* For each field and then each output. */
static gconstpointer make_passing_types(const JwNodeType *type) {
  GPtrArray *types = g_ptr_array_new();
  for (const JwField *field = type->fields; field->name; field++)
    g_ptr_array_add(types, (gpointer)passing_type(*field, output_for(field)));
  for (const JwOutput *output = type->outputs; output->name; output++) {
    JwField field = {output->name, output->label,
                     .kind = output->is_flow ? JW_FIELD_FLOW : JW_FIELD_INPUT,
                     .type = output->type};
    g_ptr_array_add(types, (gpointer)passing_type(field, *output));
  }
  return types;
}

int jw_expansion_add_ports(JwExpansion *out, const JwOrigin *origin, const JwNode *node) {
  static GHashTable *known;
  const GPtrArray *types = remembered(&known, node->type, make_passing_types);
  int first = (int)out->graph->nodes->len;
  JW_EACH_POINTER (const JwNodeType, type, types)
    jw_expansion_add(out, origin, type);
  for (int i = 0; node->type->fields[i].name; i++) {
    const JwField *field = &node->type->fields[i];
    const char *text = field->kind == JW_FIELD_INPUT ? jw_node_get(node, field->name) : NULL;
    if (text)
      jw_node_set(jw_graph_node_at(out->graph, first + i), field->name, text);
  }
  return first;
}

static void give_blank(JwEmitter *emitter) {
  const JwNodeType *type = jw_graph_node_at(emitter->links->graph, emitter->node)->type;
  jw_emit_output(emitter, type->outputs[0].name, jw_emit_constant(emitter, 0));
}

int jw_expand_blank(const JwUsage *usage, const JwTypes *types, const JwLink *link) {
  const JwNode *node = jw_graph_node_at(usage->source->graph, link->from);
  JwOutput output = node->type->outputs[link->output];
  output.type = jw_types_output(types, link->from, link->output);
  JwDraftType draft;
  jw_made_start(&draft, &(JwNodeType){.name = "blank", .label = "", .compile = give_blank});
  jw_made_add_output(&draft, output);
  return jw_expansion_add(usage->out, jw_usage_origin(usage, node), jw_made_finish(&draft))->id;
}

static gconstpointer make_joined_type(const JwNodeType *type) {
  JwDraftType draft;
  jw_made_start(&draft, type);
  draft.made.type.compile = pass_on;
  if (type->role == JW_ROLE_TRIGGER) {
    draft.made.type.role = JW_ROLE_ACTION;
    jw_made_add_field(&draft, (JwField)JW_RUN);
    return jw_made_finish(&draft);
  }
  for (const JwField *field = type->fields; field->name; field++)
    if (jw_field_takes_wire(field))
      jw_made_add_output(&draft, output_for(field));
  return jw_made_finish(&draft);
}

const JwNodeType *jw_joined_type(const JwNodeType *type) {
  static GHashTable *known;
  return remembered(&known, type, make_joined_type);
}

JwPlace jw_expansion_trace(const JwExpansion *expansion, JwPlace place) {
  if (place.item == JW_NO_ID)
    return place;
  const JwOrigin *origin = expanded(expansion, place.item)->origin;
  place.asset = origin->asset;
  place.item = origin->node;
  if (place.fix == JW_FIX_REMOVE_WIRE) {
    int wire = g_array_index(expansion->wire_origins, int, place.wire);
    place.fix = wire < 0 ? JW_FIX_NONE : JW_FIX_REMOVE_WIRE;
    place.wire = (guint)MAX(wire, 0);
  }
  return place;
}

void jw_expansion_free(JwExpansion *expansion) {
  jw_graph_free(expansion->graph);
  g_ptr_array_unref(expansion->origins);
  g_array_unref(expansion->wire_origins);
  g_free(expansion);
}
