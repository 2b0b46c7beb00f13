#include "editor/guide/match.h"

#include "nodes/compiler/rare.h"

/* A wire says more of what a node is for than a setting does, which may be a slip. */
enum { FOR_BEING = JW_PLAN_COUNT, FOR_VALUE = 100, FOR_SETTING = 200, FOR_WIRE = 300 };
/* These bound the work for a graph that is nothing like the plan. */
enum { MOST_CANDIDATES = 16, LONGEST_DETOUR = 8, MOST_WIRES_IN = 4 };

typedef struct {
  const JwNode *node;
  int worth[2]; /* Of its own fields: as they are, and with A and B swapped. */
} Candidate;

typedef struct {
  Candidate candidates[MOST_CANDIDATES];
  int count;
  JwPlanWire wires[MOST_WIRES_IN]; /* Those that end here. */
  int wire_count;
} Part;

typedef struct {
  const JwMatch *match;
  Part parts[JW_PLAN_COUNT];
} Search;

typedef struct {
  const Candidate *chosen[JW_PLAN_COUNT];
  bool is_settled[JW_PLAN_COUNT];
} Pairing;

static const char *swapped(const char *field, bool is_swapped) {
  if (is_swapped && g_str_equal(field, "a"))
    return "b";
  return is_swapped && g_str_equal(field, "b") ? "a" : field;
}

const char *jw_match_field(const JwMatch *match, JwPlanned node, const char *field) {
  return swapped(field, match->is_swapped[node]);
}

const char *jw_match_text(const JwMatch *match, JwPlanSetting setting) {
  return g_str_equal(setting.field, "variable") ? jw_cast_variable_name(match->cast, setting.text)
                                                : setting.text;
}

static bool holds(const JwMatch *match, const JwNode *node, JwPlanSetting setting, bool takes_any) {
  const JwField *field = &node->type->fields[jw_type_find_field(node->type, setting.field)];
  if (field->kind == JW_FIELD_VARIABLE)
    return g_strcmp0(jw_node_get(node, setting.field), jw_match_text(match, setting)) == 0;
  if (field->kind == JW_FIELD_CHOICE)
    return g_str_equal(jw_node_choice(node, setting.field)->name, setting.text);
  const char *text = jw_node_get(node, setting.field);
  JwNumber wanted = 0, number = field->fallback;
  if (text ? jw_words_number(text, &number) != NULL : field->when_unset != NULL)
    return false;
  jw_words_number(setting.text, &wanted);
  return takes_any ? number > 0 : number == wanted;
}

bool jw_match_holds(const JwMatch *match, JwPlanned node, JwPlanSetting setting, bool takes_any) {
  setting.field = jw_match_field(match, node, setting.field);
  return holds(match, match->nodes[node], setting, takes_any);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as LONGEST_DETOUR. */
static bool leads(const JwMatch *match, JwPin from, JwPin to, int detours) {
  const GArray *wires = g_hash_table_lookup(match->wires, GINT_TO_POINTER(from.node));
  if (!wires)
    return false;
  JW_EACH (const JwWire, wire, wires) {
    if (!g_str_equal(wire->from.port, from.port))
      continue;
    if (wire->to.node == to.node && g_str_equal(wire->to.port, to.port))
      return true;
    if (detours && g_str_equal(wire->to.port, "run"))
      return leads(match, (JwPin){wire->to.node, "next"}, to, detours - 1);
  }
  return false;
}

static bool joins(const JwMatch *match, const JwPlanWire *wire, const JwNode *from,
                  const JwNode *to, bool is_swapped) {
  return leads(match, (JwPin){from->id, wire->output},
               (JwPin){to->id, swapped(wire->input, is_swapped)}, LONGEST_DETOUR);
}

bool jw_match_has_wire(const JwMatch *match, const JwPlanWire *wire) {
  const JwNode *from = match->nodes[wire->from], *to = match->nodes[wire->to];
  return from && to && joins(match, wire, from, to, match->is_swapped[wire->to]);
}

JwPlanned jw_match_part_of(const JwMatch *match, int id) {
  for (JwPlanned part = JW_PLAN_MOVEMENT; part < JW_PLAN_COUNT; part++)
    if (match->nodes[part] && match->nodes[part]->id == id)
      return part;
  return JW_PLAN_NONE;
}

/* A flow may come by way of the maker's own actions, or before one that is yet to be put in. */
static bool is_planned(const JwMatch *match, const JwWire *wire, JwPlanned to) {
  JwPlanned from = jw_match_part_of(match, wire->from.node);
  bool is_flow = g_str_equal(wire->to.port, "run");
  JW_EACH_STEP (step) {
    const JwPlanWire *planned = &step->wire;
    if (planned->to != to || !g_str_equal(jw_match_field(match, to, planned->input), wire->to.port))
      continue;
    if (from ? (from == planned->from || from == planned->via) &&
                   g_str_equal(planned->output, wire->from.port)
             : is_flow && jw_match_has_wire(match, planned))
      return true;
  }
  return false;
}

const JwWire *jw_match_stray_wire(const JwMatch *match) {
  JW_EACH (const JwNode, node, match->graph->nodes) {
    const GArray *wires = g_hash_table_lookup(match->wires, GINT_TO_POINTER(node->id));
    if (wires)
      JW_EACH (const JwWire, wire, wires) {
        JwPlanned to = jw_match_part_of(match, wire->to.node);
        if (to && !is_planned(match, wire, to))
          return wire;
      }
  }
  return NULL;
}

static void add_wire(GHashTable *wires, JwWire wire) {
  GArray *leaving = g_hash_table_lookup(wires, GINT_TO_POINTER(wire.from.node));
  if (!leaving)
    g_hash_table_insert(wires, GINT_TO_POINTER(wire.from.node),
                        leaving = jw_array_new(sizeof(JwWire), NULL));
  g_array_append_val(leaving, wire);
}

static GHashTable *wires_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
}

/* Each point is passed once, since a file may have them in a circle. */
static void follow_through_points(JwMatch *match, JwWire first, GHashTable *from_points) {
  g_autoptr(GArray) waiting = jw_array_new(sizeof(JwWire), NULL);
  g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);
  g_array_append_val(waiting, first);
  for (guint i = 0; i < waiting->len; i++) {
    JwPin end = g_array_index(waiting, JwWire, i).to;
    const JwNode *node = jw_graph_node(match->graph, end.node);
    const GArray *onward = g_hash_table_lookup(from_points, GINT_TO_POINTER(end.node));
    if (node && !jw_node_is_point(node) && jw_type_find_field(node->type, end.port) >= 0)
      add_wire(match->wires, (JwWire){first.from, end});
    else if (onward && g_hash_table_add(passed, GINT_TO_POINTER(end.node)))
      g_array_append_vals(waiting, onward->data, onward->len);
  }
}

static void index_wires(JwMatch *match) {
  g_autoptr(GHashTable) from_points = wires_new();
  match->wires = wires_new();
  for (int wants_points = 1; wants_points >= 0; wants_points--)
    JW_EACH (const JwWire, wire, match->graph->wires) {
      const JwNode *node = jw_graph_node(match->graph, wire->from.node);
      if (!node || jw_type_find_output(node->type, wire->from.port) < 0 ||
          jw_node_is_point(node) != wants_points)
        continue;
      if (wants_points)
        add_wire(from_points, *wire);
      else
        follow_through_points(match, *wire, from_points);
    }
}

static void add_worth(const JwMatch *match, Part *part, JwPlanSetting setting, bool takes_any,
                      int worth) {
  for (Candidate *one = part->candidates; one < part->candidates + part->count; one++)
    for (int is_swapped = 0; is_swapped < 2; is_swapped++) {
      JwPlanSetting turned = {swapped(setting.field, is_swapped), setting.text};
      one->worth[is_swapped] += worth * holds(match, one->node, turned, takes_any);
    }
}

static void gather(Search *search) {
  const JwMatch *match = search->match;
  for (JwPlanned planned = JW_PLAN_MOVEMENT; planned < JW_PLAN_COUNT; planned++) {
    Part *part = &search->parts[planned];
    int being = 2 * FOR_BEING - (int)planned;
    JW_EACH (const JwNode, node, match->graph->nodes)
      if (node->type && part->count < MOST_CANDIDATES &&
          g_str_equal(node->type_name, JW_PLAN[planned].type))
        part->candidates[part->count++] = (Candidate){node, {being, being}};
    /* The rest are defaults, which a new node has whatever it is for. */
    if (JW_PLAN[planned].settings[0].field)
      add_worth(match, part, JW_PLAN[planned].settings[0], false, FOR_SETTING);
  }
  JW_EACH_STEP (step) {
    Part *end = &search->parts[step->wire.to];
    if (step->wire.to)
      end->wires[end->wire_count++] = step->wire;
    if (step->wire.via)
      end->wires[end->wire_count++] = (JwPlanWire){step->wire.via, "next", step->wire.to, "run"};
    if (step->node && step->value)
      add_worth(match, &search->parts[step->node], (JwPlanSetting){step->name, step->value},
                step->takes_any_value, FOR_VALUE);
  }
}

static int worth_of(const Search *search, const Pairing *pairing, JwPlanned planned,
                    bool is_swapped) {
  const Candidate *chosen = pairing->chosen[planned];
  const Part *part = &search->parts[planned];
  if (!chosen || (is_swapped && !JW_PLAN[planned].commutes))
    return 0;
  int worth = chosen->worth[is_swapped];
  for (const JwPlanWire *wire = part->wires; wire < part->wires + part->wire_count; wire++)
    if (pairing->chosen[wire->from] &&
        joins(search->match, wire, pairing->chosen[wire->from]->node, chosen->node, is_swapped))
      worth += FOR_WIRE;
  return worth;
}

static int total_worth(const Search *search, const Pairing *pairing) {
  int total = 0;
  for (JwPlanned planned = JW_PLAN_MOVEMENT; planned < JW_PLAN_COUNT; planned++) {
    int straight = worth_of(search, pairing, planned, false);
    int turned = worth_of(search, pairing, planned, true);
    total += MAX(straight, turned);
  }
  return total;
}

/* Whichever part had the node gets this one's in exchange. Parts of one type list their candidates
 * alike. Gives false if that part is settled. */
static bool choose(const Search *search, Pairing *pairing, JwPlanned planned, int index) {
  const Candidate *all = search->parts[planned].candidates, *had = pairing->chosen[planned];
  for (JwPlanned other = JW_PLAN_MOVEMENT; other < JW_PLAN_COUNT; other++) {
    if (!pairing->chosen[other] || pairing->chosen[other]->node != all[index].node)
      continue;
    if (pairing->is_settled[other])
      return false;
    pairing->chosen[other] = had ? &search->parts[other].candidates[had - all] : NULL;
  }
  pairing->chosen[planned] = &all[index];
  return pairing->is_settled[planned] = true;
}

/* Settles the loose end of a wire on a node that is really wired there. */
static bool follow(const Search *search, Pairing *pairing, const JwPlanWire *wire) {
  if (pairing->is_settled[wire->from] == pairing->is_settled[wire->to])
    return false;
  bool is_forward = pairing->is_settled[wire->from];
  JwPlanned loose = is_forward ? wire->to : wire->from;
  const JwNode *fixed = pairing->chosen[is_forward ? wire->from : wire->to]->node;
  for (int is_swapped = 0; is_swapped <= JW_PLAN[wire->to].commutes; is_swapped++)
    for (int i = 0; i < search->parts[loose].count; i++) {
      const JwNode *node = search->parts[loose].candidates[i].node;
      if (joins(search->match, wire, is_forward ? fixed : node, is_forward ? node : fixed,
                is_swapped) &&
          choose(search, pairing, loose, i))
        return true;
    }
  return false;
}

/* One exchange seldom pays by itself when a whole group of nodes is taken for another. */
static void spread(const Search *search, Pairing *pairing) {
  for (bool goes_on = true; goes_on;) {
    goes_on = false;
    for (const Part *part = search->parts; part < search->parts + JW_PLAN_COUNT; part++)
      for (int i = 0; i < part->wire_count; i++)
        goes_on |= follow(search, pairing, &part->wires[i]);
  }
}

static Pairing best_pairing(const Search *search) {
  Pairing best = {0};
  for (int most = 0, before = -1; most > before;) {
    before = most;
    for (JwPlanned planned = JW_PLAN_MOVEMENT; planned < JW_PLAN_COUNT; planned++)
      for (int i = 0; i < search->parts[planned].count; i++) {
        if (best.chosen[planned] == &search->parts[planned].candidates[i])
          continue;
        Pairing tried[2] = {best};
        memset(tried[0].is_settled, 0, sizeof best.is_settled);
        choose(search, &tried[0], planned, i);
        tried[1] = tried[0];
        spread(search, &tried[1]);
        for (size_t each = 0; each < G_N_ELEMENTS(tried); each++) {
          int worth = total_worth(search, &tried[each]);
          best = worth > most ? tried[each] : best;
          most = MAX(worth, most);
        }
      }
  }
  return best;
}

void jw_match_init(JwMatch *match, const JwCast *cast) {
  const JwAsset *player = cast->assets[JW_CAST_PLAYER];
  *match = (JwMatch){cast, player ? jw_graph_copy(player->logic) : jw_graph_new()};
  jw_graph_note_wires(match->graph);
  index_wires(match);
  g_autofree Search *search = g_new0(Search, 1);
  search->match = match;
  gather(search);
  Pairing best = best_pairing(search);
  for (JwPlanned planned = JW_PLAN_MOVEMENT; planned < JW_PLAN_COUNT; planned++) {
    match->nodes[planned] = best.chosen[planned] ? best.chosen[planned]->node : NULL;
    match->is_swapped[planned] =
        worth_of(search, &best, planned, true) > worth_of(search, &best, planned, false);
  }
}

void jw_match_clear(JwMatch *match) {
  g_clear_pointer(&match->graph, jw_graph_free);
  g_clear_pointer(&match->wires, g_hash_table_unref);
}
