#include "nodes/compiler/types.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reuse/ports.h"

typedef struct {
  JwValueType type;
  JwNames names; /* What the variable that it came from is picked from. */
} Shared;

struct JwTypes {
  const JwLinks *links;
  const JwScope *scope;
  GArray *with_behaviours;
  GHashTable *variables;
  Shared *shared; /* For each node. */
};

static const JwNode *node_at(const JwTypes *types, int node) {
  return jw_graph_node_at(types->links->graph, node);
}

static bool is_shared(JwValueType type) {
  return jw_item_type(type) == JW_VALUE_SHARED;
}

JwValueType jw_value_settled(JwValueType type, JwValueType shared) {
  return is_shared(type) ? shared | (type & JW_LIST_OF) : type;
}

const JwVariable *jw_types_find_variable(const JwTypes *types, const char *name) {
  const JwVariable *own = name ? g_hash_table_lookup(types->variables, name) : NULL;
  const JwScope *scope = types->scope;
  return name && !own && scope->game_variable ? scope->game_variable(scope, name) : own;
}

const GArray *jw_types_owners_variables(const JwTypes *types, int node, int field) {
  const JwNode *found = node_at(types, node);
  const char *owner_field = found->type->fields[field].owner_field;
  const char *owner = owner_field ? jw_node_get(found, owner_field) : NULL;
  return owner && types->scope->variables_of ? types->scope->variables_of(types->scope, owner)
                                             : NULL;
}

const JwVariable *jw_types_variable(const JwTypes *types, int node, int field) {
  const JwField *known = &node_at(types, node)->type->fields[field];
  const char *name = jw_node_get(node_at(types, node), known->name);
  if (!known->owner_field)
    return jw_types_find_variable(types, name);
  const JwScope *scope = types->scope;
  const char *owner = jw_node_get(node_at(types, node), known->owner_field);
  return owner && name && scope->variable_of ? scope->variable_of(scope, owner, name) : NULL;
}

/* Lists hold no lists, so then the shared type is never one. */
static bool shares_items(const JwNodeType *type) {
  for (int i = 0; i < jw_type_field_count(type); i++)
    if (type->fields[i].type == (JW_LIST_OF | JW_VALUE_SHARED))
      return true;
  for (int i = 0; i < jw_type_output_count(type); i++)
    if (type->outputs[i].type == (JW_LIST_OF | JW_VALUE_SHARED))
      return true;
  return false;
}

/* What a field says of the shared type, the strongest first. */
typedef enum {
  BY_VARIABLE,
  BY_LIST_WIRE,
  BY_WIRE,
  BY_UNKNOWN,
  BY_LIST_TEXT,
  BY_TEXT,
  BY_NOTHING
} Clue;

static Clue clue_from(const JwTypes *types, int node, int index, Shared *shared) {
  const JwNode *found = node_at(types, node);
  const JwField *field = &found->type->fields[index];
  const JwLink *link = jw_links_input(types->links, node, index);
  const char *text = jw_node_get(found, field->name);
  bool is_list = field->type & JW_LIST_OF;
  *shared = (Shared){JW_VALUE_SHARED};
  if (field->kind == JW_FIELD_VARIABLE) {
    const JwVariable *variable = jw_types_variable(types, node, index);
    if (variable)
      *shared = (Shared){variable->type, variable->names};
    return variable ? BY_VARIABLE : BY_UNKNOWN;
  }
  if (link) {
    shared->type = jw_types_output(types, link->from, link->output);
    return is_shared(shared->type) ? BY_UNKNOWN : is_list ? BY_LIST_WIRE : BY_WIRE;
  }
  if (jw_node_is_point(found))
    return BY_UNKNOWN;
  if (!text)
    return BY_NOTHING;
  shared->type = jw_literal_type(text, is_list);
  if (is_list)
    return BY_LIST_TEXT;
  /* A test of typed words, with no wire, is far likelier to be a mistyped number. */
  bool is_slip = shared->type == JW_VALUE_TEXT && found->type->compares_inputs && *text != '"';
  return shared->type == JW_VALUE_NUMBER || is_slip ? BY_NOTHING : BY_TEXT;
}

/* The field `ignored` has no say. */
static Clue infer(const JwTypes *types, int node, int ignored, Shared *shared) {
  const JwNodeType *type = node_at(types, node)->type;
  Clue best = BY_NOTHING;
  *shared = (Shared){JW_VALUE_NUMBER};
  for (int i = 0; i < jw_type_field_count(type); i++) {
    Shared said = {0};
    Clue clue = i != ignored && is_shared(type->fields[i].type) ? clue_from(types, node, i, &said)
                                                                : BY_NOTHING;
    if (clue < best || (clue == BY_TEXT && best == BY_TEXT && said.type == JW_VALUE_TEXT)) {
      best = clue;
      *shared = said;
    }
  }
  if (shared->type & JW_LIST_OF && shares_items(type))
    shared->type = jw_item_type(shared->type);
  return best;
}

static void index_variables(GHashTable *index, const GArray *variables) {
  for (guint i = 0; variables && i < variables->len; i++) {
    JwVariable *variable = &g_array_index(variables, JwVariable, i);
    g_hash_table_replace(index, variable->name, variable);
  }
}

JwTypes *jw_types_new(const JwLinks *links, const JwScope *scope) {
  static const JwScope nothing;
  JwTypes *types = g_new(JwTypes, 1);
  *types = (JwTypes){links, scope ? scope : &nothing,
                     .variables = g_hash_table_new(g_str_hash, g_str_equal),
                     .shared = g_new0(Shared, links->graph->nodes->len + 1)};
  if (types->scope->behaviours)
    types->with_behaviours = jw_scope_variables(links->graph, scope);
  if (!types->scope->game_variable)
    index_variables(types->variables, types->scope->game_variables);
  index_variables(types->variables, types->with_behaviours);
  index_variables(types->variables, links->graph->variables);
  JW_EACH (const int, node, links->order) {
    Shared shared;
    infer(types, *node, -1, &shared);
    types->shared[*node] = shared;
  }
  return types;
}

void jw_types_free(JwTypes *types) {
  g_clear_pointer(&types->with_behaviours, g_array_unref);
  g_hash_table_unref(types->variables);
  g_free(types->shared);
  g_free(types);
}

JwValueType jw_types_shared(const JwTypes *types, int node) {
  return types->shared[node].type;
}

JwValueType jw_types_output(const JwTypes *types, int node, int output) {
  return jw_value_settled(node_at(types, node)->type->outputs[output].type,
                          types->shared[node].type);
}

/* What a formula's name stands for when its port is left alone. */
static const char *meaning_of(const JwTypes *types, const JwField *field) {
  if (jw_types_find_variable(types, field->label))
    return N_("variable");
  if (jw_formula_axis(field->label))
    return N_("position");
  return types->scope->kind ? field->when_unset : NULL;
}

JwField jw_types_field(const JwTypes *types, int node, int index) {
  JwField field = node_at(types, node)->type->fields[index];
  if (is_shared(field.type)) {
    field.type = jw_value_settled(field.type, types->shared[node].type);
    field.names = field.names ? field.names : types->shared[node].names;
    if (!jw_value_is_numeric(field.type) && field.type != JW_VALUE_SHARED)
      field.fallback = 0;
  }
  if (!field.names && jw_item_type(field.type) == JW_VALUE_LOCATION)
    field.names = JW_NAMES_LOCATION;
  if (field.kind == JW_FIELD_INPUT && jw_node_is_named(node_at(types, node), "formula"))
    field.when_unset = meaning_of(types, &field);
  return field;
}

JwValueType jw_type_wanted(const JwNodeType *type, int field) {
  JwValueType wanted = type->fields[field].type;
  return wanted == JW_VALUE_SHARED && shares_items(type) ? JW_VALUE_ANY_ITEM : wanted;
}

JwValueType jw_types_wanted(const JwTypes *types, int node, int field) {
  const JwNodeType *type = node_at(types, node)->type;
  Shared shared;
  bool is_settled = infer(types, node, field, &shared) < BY_UNKNOWN;
  return is_settled ? jw_value_settled(type->fields[field].type, shared.type)
                    : jw_type_wanted(type, field);
}

bool jw_types_would_lead(const JwTypes *types, int node, int field) {
  const JwField *fields = node_at(types, node)->type->fields;
  for (int i = 0; i < field; i++)
    if (is_shared(fields[i].type) && jw_links_input(types->links, node, i))
      return false;
  Shared shared;
  return fields[field].type == JW_VALUE_SHARED && infer(types, node, field, &shared) == BY_WIRE;
}

static JwValueType family_of(JwValueType type) {
  JwValueType item = jw_item_type(type);
  return item == JW_VALUE_TRUTH      ? JW_VALUE_NUMBER
         : item == JW_VALUE_LOCATION ? JW_VALUE_TEXT
                                     : item;
}

JwFit jw_value_fit(JwValueType from, JwValueType to) {
  bool both_or_neither_list = (from & JW_LIST_OF) == (to & JW_LIST_OF);
  if (from == JW_VALUE_SHARED || to == JW_VALUE_SHARED ||
      (both_or_neither_list && (is_shared(from) || is_shared(to) || to == JW_VALUE_ANY_ITEM ||
                                family_of(from) == family_of(to))))
    return JW_FITS;
  return to == JW_VALUE_TEXT ? JW_FITS_AS_TEXT : JW_FITS_NOT;
}

const char *jw_value_type_words(JwValueType type) {
  static const char *const words[][2] = {
      [JW_VALUE_NUMBER] = {N_("a number"), N_("a list of numbers")},
      [JW_VALUE_TRUTH] = {N_("a yes/no"), N_("a list of yes/nos")},
      [JW_VALUE_TEXT] = {N_("a text"), N_("a list of texts")},
      [JW_VALUE_OBJECT] = {N_("an object"), N_("a list of objects")},
      [JW_VALUE_LOCATION] = {N_("a location"), N_("a list of locations")},
      [JW_VALUE_SHARED] = {N_("any value"), N_("a list")},
      [JW_VALUE_ANY_ITEM] = {N_("a single value"), N_("a list")}};
  return _(words[jw_item_type(type)][(type & JW_LIST_OF) != 0]);
}

const char *jw_value_fit_advice(JwValueType from, JwValueType to) {
  if (from & JW_LIST_OF && !(to & JW_LIST_OF))
    return _("Take one item from the list first.");
  if (to & JW_LIST_OF && !(from & JW_LIST_OF))
    return _("Put it in a list first.");
  if (from == JW_VALUE_OBJECT && jw_value_is_numeric(to))
    return _("Read the object's position or one of its variables first.");
  return _("Take the wire to a port of the same colour.");
}
