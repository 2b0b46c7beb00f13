#include "editor/replay/code-match.h"

#include "runtime/core/hash.h"

typedef enum { MATTERS_NOT, KEEPS_VALUE, REMEMBERS, KEEPS_PLACE, WAITS } Role;

/* All that a flow can get to. */
typedef struct {
  bool *has;         /* For each instruction. */
  GHashTable *nodes; /* The keys of those that do something. */
  bool waits;
} Reach;

typedef struct {
  const JwProgram *program;
  uint32_t first_memory;
  uint64_t *nodes;     /* For each site, a key that is the same in any edition. */
  GHashTable *reaches; /* By entry, as they are needed. */
} Code;

struct JwCodeMatch {
  Code old, new;
  int64_t *pairs;     /* For each old instruction that has a role, the new one, or -1. */
  int64_t *registers; /* Likewise for each kept register. */
  bool *holds_place;
  uint32_t *memories;
  GArray *places; /* The old instructions that name a place. */
};

static void free_reach(gpointer data) {
  Reach *reach = data;
  g_free(reach->has);
  g_hash_table_unref(reach->nodes);
  g_free(reach);
}

static Code code_of(const JwEdition *edition, uint32_t index) {
  const JwPackType *type = &edition->pack->types[index];
  Code code = {&type->program, jw_pack_slot_count(type),
               g_new(uint64_t, type->program.site_count + 1),
               g_hash_table_new_full(NULL, NULL, NULL, free_reach)};
  for (uint32_t i = 0; i < type->program.site_count; i++) {
    const JwSite *site = &type->program.sites[i];
    const JwAsset *graph =
        site->graph && *site->graph
            ? jw_project_find(edition->project,
                              site->is_behaviour ? JW_ASSET_BEHAVIOUR : JW_ASSET_SUBGRAPH,
                              site->graph)
            : NULL;
    uint64_t key = jw_hash_mix(site->use ? code.nodes[site->use - 1] : JW_HASH_START,
                               graph ? (uint64_t)graph->id : 0);
    code.nodes[i] = jw_hash_mix(key, site->node_id);
  }
  return code;
}

static JwOperand written_by(const JwInstruction *instruction) {
  if (jw_opcode_use(instruction->opcode, 0) == JW_USE_WRITE)
    return instruction->a;
  return jw_opcode_use(instruction->opcode, 1) == JW_USE_WRITE ? instruction->b
                                                               : JW_OPERAND(JW_BANK_CONSTANT, 0);
}

static Role role_of(const Code *code, const JwInstruction *instruction) {
  if (jw_opcode_use(instruction->opcode, 0) == JW_USE_PLACE)
    return instruction->opcode == JW_OP_WAIT ? WAITS : KEEPS_PLACE;
  JwOperand written = written_by(instruction);
  if (JW_OPERAND_BANK(written) == JW_BANK_SLOT && JW_OPERAND_INDEX(written) >= code->first_memory)
    return REMEMBERS;
  return JW_OPERAND_BANK(written) == JW_BANK_REGISTER &&
                 JW_OPERAND_INDEX(written) < code->program->kept_register_count
             ? KEEPS_VALUE
             : MATTERS_NOT;
}

/* From a key to 1 + an instruction. The key is of its node, its role, and how many of that node's
 * had that role before it. A node's id may be used again, so its label counts too. */
static GHashTable *instructions_of(const Code *code) {
  const JwProgram *program = code->program;
  GHashTable *found = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (uint32_t i = 0; i < program->code_count; i++) {
    Role role = role_of(code, &program->code[i]);
    if (role == MATTERS_NOT)
      continue;
    uint32_t site = program->site_of[i];
    uint64_t key =
        jw_hash_mix(jw_hash_mix(code->nodes[site], role), g_str_hash(program->sites[site].label));
    while (g_hash_table_contains(found, &key))
      key++;
    g_hash_table_insert(found, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(i + 1));
  }
  return found;
}

static void pair_instructions(JwCodeMatch *match) {
  g_autoptr(GHashTable) old = instructions_of(&match->old);
  g_autoptr(GHashTable) new = instructions_of(&match->new);
  for (uint32_t i = 0; i < match->old.program->code_count; i++)
    match->pairs[i] = -1;
  GHashTableIter each;
  g_hash_table_iter_init(&each, old);
  for (gpointer key, at; g_hash_table_iter_next(&each, &key, &at);)
    match->pairs[GPOINTER_TO_UINT(at) - 1] =
        (int64_t)GPOINTER_TO_UINT(g_hash_table_lookup(new, key)) - 1;
}

static void pair_what_is_written(JwCodeMatch *match) {
  const JwProgram *old = match->old.program;
  for (uint32_t i = 0; i < old->kept_register_count; i++)
    match->registers[i] = i < JW_TRIGGER_REGISTERS ? (int64_t)i : -1;
  for (uint32_t i = 0; i < old->code_count; i++) {
    Role role = role_of(&match->old, &old->code[i]);
    uint32_t written = JW_OPERAND_INDEX(written_by(&old->code[i]));
    if (role >= KEEPS_PLACE)
      g_array_append_val(match->places, i);
    if (role == KEEPS_PLACE)
      match->holds_place[written] = true;
    if (match->pairs[i] < 0 || role == WAITS)
      continue;
    uint32_t now = JW_OPERAND_INDEX(written_by(&match->new.program->code[match->pairs[i]]));
    if (role == REMEMBERS)
      match->memories[written - match->old.first_memory] = now;
    else
      match->registers[written] = now;
  }
  /* A loop copies the places of the loop round it. */
  for (const JwInstruction *copy = old->code; copy < old->code + old->code_count; copy++)
    if (copy->opcode == JW_OP_COPY && role_of(&match->old, copy) == KEEPS_VALUE &&
        JW_OPERAND_BANK(copy->b) == JW_BANK_REGISTER &&
        match->holds_place[JW_OPERAND_INDEX(copy->b)])
      match->holds_place[JW_OPERAND_INDEX(copy->a)] = true;
}

JwCodeMatch *jw_code_match_new(const JwEdition *from, uint32_t old_type, const JwEdition *to,
                               uint32_t type) {
  const JwProgram *old = &from->pack->types[old_type].program;
  JwCodeMatch *match = g_new(JwCodeMatch, 1);
  *match = (JwCodeMatch){code_of(from, old_type),
                         code_of(to, type),
                         g_new0(int64_t, old->code_count + 1),
                         g_new0(int64_t, old->kept_register_count + 1),
                         g_new0(bool, old->register_count + 1),
                         g_new0(uint32_t, old->memory_count + 1),
                         jw_array_new(sizeof(uint32_t), NULL)};
  pair_instructions(match);
  pair_what_is_written(match);
  return match;
}

void jw_code_match_free(JwCodeMatch *match) {
  g_hash_table_unref(match->old.reaches);
  g_hash_table_unref(match->new.reaches);
  g_free(match->old.nodes);
  g_free(match->new.nodes);
  g_free(match->pairs);
  g_free(match->registers);
  g_free(match->holds_place);
  g_free(match->memories);
  g_array_unref(match->places);
  g_free(match);
}

uint32_t jw_code_match_memory(const JwCodeMatch *match, uint32_t slot) {
  return match->memories[slot - match->old.first_memory];
}

/* One pass is enough: a place that lies back is one that the flow has been through. */
static const Reach *reach_of(const Code *code, int64_t entry) {
  Reach *reach = g_hash_table_lookup(code->reaches, GUINT_TO_POINTER(entry));
  if (reach)
    return reach;
  const JwProgram *program = code->program;
  reach = g_new(Reach, 1);
  *reach =
      (Reach){g_new0(bool, program->code_count + 1), g_hash_table_new(g_int64_hash, g_int64_equal)};
  g_hash_table_insert(code->reaches, GUINT_TO_POINTER(entry), reach);
  reach->has[entry] = true;
  for (int64_t i = entry; i < program->code_count; i++) {
    if (!reach->has[i])
      continue;
    uint32_t opcode = program->code[i].opcode;
    bool only_leaves = opcode == JW_OP_END || opcode == JW_OP_RETURN || opcode == JW_OP_JUMP;
    if (jw_opcode_use(opcode, 0) == JW_USE_TARGET || jw_opcode_use(opcode, 0) == JW_USE_PLACE)
      reach->has[program->code[i].a] = true;
    reach->has[i + 1] |= !only_leaves && opcode != JW_OP_WAIT;
    reach->waits |= opcode == JW_OP_WAIT;
    if (!only_leaves)
      g_hash_table_add(reach->nodes, &code->nodes[program->site_of[i]]);
  }
  return reach;
}

static bool share_a_node(const Reach *a, const Reach *b) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, a->nodes);
  for (gpointer node; g_hash_table_iter_next(&each, &node, NULL);)
    if (g_hash_table_contains(b->nodes, node))
      return true;
  return false;
}

/* A sum of the loops that come before an instruction in a flow. */
static uint64_t loops_before(const Code *code, int64_t entry, int64_t at) {
  const Reach *reach = reach_of(code, entry);
  uint64_t sum = 0;
  for (int64_t i = entry; i < at; i++)
    if (reach->has[i] && code->program->code[i].opcode == JW_OP_KEEP_PLACE)
      sum += code->nodes[code->program->site_of[i]];
  return sum;
}

/* The old instruction of that role that names a place and has a new one, or -1. */
static int64_t namer_of(const JwCodeMatch *match, Role role, int64_t place, const Reach *within) {
  JW_EACH (const uint32_t, at, match->places) {
    const JwInstruction *instruction = &match->old.program->code[*at];
    if (instruction->a == place && within->has[*at] && match->pairs[*at] >= 0 &&
        role_of(&match->old, instruction) == role)
      return *at;
  }
  return -1;
}

/* Several triggers may lead to it, and then the one at the same place in the order comes first. */
static const JwFlow *flow_through(const JwCodeMatch *match, const JwWait *old, int64_t at) {
  const JwFlows *before = &match->old.program->events[old->event];
  const JwFlows *now = &match->new.program->events[old->event];
  uint32_t first = 0;
  while (first < before->count && before->flows[first].entry != old->entry)
    first++;
  for (uint32_t i = 0; i < now->count; i++) {
    const JwFlow *flow = &now->flows[(first + i) % now->count];
    if (reach_of(&match->new, flow->entry)->has[at])
      return flow;
  }
  return NULL;
}

bool jw_code_match_wait(JwCodeMatch *match, const JwWait *old, JwWait *wait) {
  const JwInstruction *code = match->new.program->code;
  const Reach *reach = reach_of(&match->old, old->entry);
  int64_t at = namer_of(match, WAITS, old->resume_at, reach);
  const JwFlow *flow = at < 0 ? NULL : flow_through(match, old, match->pairs[at]);
  if (!flow || loops_before(&match->old, old->entry, at) !=
                   loops_before(&match->new, flow->entry, match->pairs[at]))
    return false;
  wait->entry = flow->entry;
  wait->resume_at = code[match->pairs[at]].a;
  for (uint32_t i = 0; i < match->old.program->kept_register_count; i++) {
    JwNumber value = old->registers[i];
    if (value && match->holds_place[i]) {
      int64_t namer = namer_of(match, KEEPS_PLACE, value, reach);
      value = namer < 0 ? 0 : code[match->pairs[namer]].a;
    }
    if (match->registers[i] >= 0)
      wait->registers[match->registers[i]] = value;
  }
  return true;
}

const JwFlow *jw_code_match_flow(JwCodeMatch *match, const JwWait *old) {
  const JwFlows *now = &match->new.program->events[old->event];
  for (uint32_t i = 0; i < now->count; i++)
    if (share_a_node(reach_of(&match->old, old->entry), reach_of(&match->new, now->flows[i].entry)))
      return &now->flows[i];
  return NULL;
}

bool jw_code_match_is_new(JwCodeMatch *match, JwEvent event, const JwFlow *flow) {
  const Reach *reach = reach_of(&match->new, flow->entry);
  const JwFlows *before = &match->old.program->events[event];
  for (uint32_t i = 0; i < before->count; i++) {
    const Reach *old = reach_of(&match->old, before->flows[i].entry);
    if (share_a_node(old, reach) && (old->waits || !reach->waits))
      return false;
  }
  return g_hash_table_size(reach->nodes) > 0;
}
