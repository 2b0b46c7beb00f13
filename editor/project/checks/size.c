/* The limits that must be known to hold before any logic is expanded, as a small file can ask for
 * more than there is memory for. The cost here follows the file, whatever it asks for. */
#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/checks/checking.h"
#include "nodes/compiler/reuse/expand.h"
#include "nodes/compiler/reuse/ports.h"

/* What a graph becomes once all that it uses is copied into it. */
typedef struct {
  const JwAsset *asset;
  double pieces, bytes; /* These can pass any whole number's range. */
  guint next_node;
  enum { UNSEEN, OPEN, DONE } progress;
} Weight;

typedef struct {
  const JwProject *project;
  GHashTable *subgraphs, *behaviours; /* Each Weight, by name. */
} Scales;

static double length_of(const char *text) {
  return text ? (double)strlen(text) : 0;
}

static void add_variables(Weight *weight, const GArray *variables, const char *prefix) {
  double in_prefix = length_of(prefix);
  JW_EACH (const JwVariable, variable, variables) {
    const char *texts[] = {variable->name,    variable->text,  variable->help, variable->unit,
                           variable->choices, variable->label, variable->group};
    weight->pieces++;
    weight->bytes += in_prefix;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
      weight->bytes += length_of(texts[i]);
  }
}

static bool is_in_word(char letter) {
  return g_ascii_isalnum(letter) || letter == '_' || letter == '.';
}

/* About as many as its steps, and never fewer. */
static int count_words_and_signs(const char *formula) {
  int count = 0;
  for (const char *at = formula; at && *at; at = g_utf8_next_char(at))
    count += *at != ' ' && !(is_in_word(at[0]) && is_in_word(at[1]));
  return count;
}

static void add_node(Weight *weight, const JwNode *node) {
  bool is_formula = jw_node_is_named(node, "formula");
  weight->pieces++;
  if (is_formula || jw_node_is_named(node, "subgraph"))
    weight->pieces += jw_type_field_count(node->type) + jw_type_output_count(node->type);
  if (is_formula)
    weight->pieces += count_words_and_signs(jw_node_get(node, "formula"));
  JW_EACH (const JwAttribute, attribute, node->attributes)
    weight->bytes += length_of(attribute->text);
}

/* Each piece that is brought in may have the name of where it came from put before its own. */
static void bring_in(Weight *weight, const Weight *used) {
  weight->pieces += used->pieces;
  weight->bytes += used->bytes + used->pieces * length_of(used->asset->name);
}

/* Depth first. A subgraph that uses itself adds nothing, as it is never expanded. */
static void weigh_graph(const Scales *scales, Weight *first) {
  g_autoptr(GPtrArray) path = g_ptr_array_new();
  if (first->progress == UNSEEN)
    g_ptr_array_add(path, first);
  while (path->len) {
    Weight *weight = path->pdata[path->len - 1];
    const JwGraph *graph = weight->asset->logic;
    weight->progress = OPEN;
    if (weight->next_node == graph->nodes->len) {
      weight->pieces += graph->wires->len;
      add_variables(weight, graph->variables, NULL);
      weight->progress = DONE;
      g_ptr_array_set_size(path, (int)path->len - 1);
      continue;
    }
    const JwNode *node = jw_graph_node_at(graph, (int)weight->next_node);
    const char *name = jw_node_is_named(node, "subgraph") ? jw_node_get(node, "subgraph") : NULL;
    Weight *used = name ? g_hash_table_lookup(scales->subgraphs, name) : NULL;
    if (used && used->progress == UNSEEN) {
      g_ptr_array_add(path, used);
      continue;
    }
    if (used && used->progress == DONE)
      bring_in(weight, used);
    add_node(weight, node);
    weight->next_node++;
  }
}

static double weigh(const Scales *scales, Weight *own) {
  weigh_graph(scales, own);
  Weight weight = *own;
  const JwAsset *asset = own->asset;
  if (asset->kind == JW_ASSET_TYPE)
    JW_EACH (const JwAttachment, use, ((const JwObjectType *)asset)->uses) {
      Weight *used = g_hash_table_lookup(scales->behaviours, use->behaviour);
      if (used) {
        weigh_graph(scales, used);
        bring_in(&weight, used);
      }
    }
  g_autoptr(GPtrArray) needs =
      asset->needs ? jw_behaviour_all_needs(scales->project, asset->name) : g_ptr_array_new();
  JW_EACH_POINTER (const char, need, needs) {
    const Weight *lender = g_hash_table_lookup(scales->behaviours, need);
    if (lender)
      add_variables(&weight, lender->asset->logic->variables, need);
  }
  return JW_PIECES_IN_GRAPH + weight.pieces + weight.bytes / JW_BYTES_IN_PIECE;
}

static bool check_logic(const JwCheck *check) {
  g_autoptr(GArray) weights = jw_array_new(sizeof(Weight), NULL);
  JW_EACH_ASSET (asset, check->project)
    if (asset->logic)
      g_array_append_vals(weights, &(Weight){asset}, 1);
  g_autoptr(GHashTable) subgraphs = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) behaviours = g_hash_table_new(g_str_hash, g_str_equal);
  /* In a broken file, a name that two have means the first. */
  for (guint i = weights->len; i-- > 0;) {
    Weight *weight = &g_array_index(weights, Weight, i);
    JwAssetKind kind = weight->asset->kind;
    if (kind == JW_ASSET_SUBGRAPH || kind == JW_ASSET_BEHAVIOUR)
      g_hash_table_insert(kind == JW_ASSET_SUBGRAPH ? subgraphs : behaviours, weight->asset->name,
                          weight);
  }

  Scales scales = {check->project, subgraphs, behaviours};
  const JwAsset *largest = jw_project_game(check->project);
  gint64 total = 0, most = 0;
  JW_EACH (Weight, weight, weights) {
    double exact = total > JW_MAX_GAME_PIECES ? 0 : weigh(&scales, weight);
    gint64 pieces = exact < G_MAXINT ? (gint64)exact : G_MAXINT;
    total += pieces;
    largest = pieces > most ? weight->asset : largest;
    most = MAX(most, pieces);
  }
  if (total <= JW_MAX_GAME_PIECES)
    return true;

  /* One graph's own limit, or a circle, is the better thing to be told of. */
  const JwScope *scope = jw_project_scope_for(check->scope, largest->id);
  g_autoptr(GArray) found = jw_problems_new();
  if (jw_can_expand(largest->logic, scope, largest->id, found))
    jw_problems_add(check->problems, JW_ERROR, jw_asset_place(largest),
                    _("The game's logic passes the limit of %d pieces in all, and “%.200s” has the "
                      "most. A subgraph or a behaviour counts again for each use, so use fewer "
                      "copies."),
                    JW_MAX_GAME_PIECES, largest->name);
  else
    jw_copy_problems(check->problems, found, JW_ERROR);
  return false;
}

/* `fault` takes the asset's name and the limit. */
static bool is_within(const JwCheck *check, const JwAsset *asset, guint count, int limit,
                      const char *fault) {
  if (count > (guint)limit)
    jw_problems_add(check->problems, JW_ERROR, jw_asset_place(asset), _(fault), asset->name, limit);
  return count <= (guint)limit;
}

bool jw_check_size(const JwCheck *check) {
  guint tracks = 0, behaviours = 0;
  JW_EACH_ASSET (asset, check->project) {
    guint nodes = asset->logic ? asset->logic->nodes->len : 0;
    guint objects = asset->kind == JW_ASSET_ROOM ? ((const JwRoom *)asset)->objects->len : 0;
    tracks += asset->kind == JW_ASSET_SOUND ? asset->part->children->len : 0;
    behaviours += asset->kind == JW_ASSET_BEHAVIOUR;
    if (!is_within(check, asset, nodes, JW_MAX_GRAPH_NODES,
                   N_("The logic of “%.200s” has more than the limit of %d nodes. Use loops, or "
                      "share it among several objects.")) ||
        !is_within(
            check, asset, objects, JW_MAX_LIVE_OBJECTS,
            N_("“%.200s” has more than the limit of %d objects. Split it into several rooms.")) ||
        !is_within(check, asset, tracks, JW_MAX_GAME_TRACKS,
                   N_("With “%.200s” the game's tunes pass the limit of %d tracks in all. Remove "
                      "some.")) ||
        !is_within(check, asset, behaviours, JW_MAX_BEHAVIOURS,
                   N_("With “%.200s” the game passes the limit of %d behaviours. Remove some.")))
      return false;
  }
  return check_logic(check);
}
