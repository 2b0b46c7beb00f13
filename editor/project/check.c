#include "nodes/compiler/check.h"
#include "editor/project/behaviours.h"
#include "editor/project/checks/checking.h"
#include "editor/project/room.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/emitter.h"
#include "nodes/compiler/steps.h"
#include <glib/gi18n.h>

void jw_copy_problems(GArray *to, const GArray *from, JwSeverity least) {
  JW_EACH (const JwProblem, problem, from)
    if (problem->severity >= least)
      jw_problems_add(to, problem->severity, problem->place, "%s", problem->message);
}

/* One misspelt trigger or port would have every action after it blamed for never running, so slips
 * wait until all nodes and wires can be followed. */
static void add_graphs_problems(GArray *problems, const JwGraph *logic, const GArray *found) {
  bool can_be_followed = true;
  JW_EACH (const JwNode, node, logic->nodes)
    can_be_followed &= node->type != NULL;
  JW_EACH (const JwProblem, problem, found)
    can_be_followed &= problem->place.fix != JW_FIX_REMOVE_WIRE;
  jw_copy_problems(problems, found, can_be_followed ? JW_SLIP : JW_WARNING);
}

static void clear_program(gpointer program) {
  g_clear_pointer(&((JwOwnerProgram *)program)->compiled, jw_compiled_free);
}

static void free_checked(gpointer checked) {
  if (checked)
    jw_checked_free(checked);
}

/* Gives false once `steps` has passed the limit, and says so the first time. */
static bool add_steps(const JwCheck *check, const JwAsset *owner, gint64 *steps, gint64 more) {
  if (*steps <= JW_MAX_INSTRUCTIONS && *steps + more > JW_MAX_INSTRUCTIONS)
    jw_problems_add(check->problems, JW_ERROR, jw_asset_place(owner),
                    _("With “%.200s” the game's logic takes more than the limit of %d steps. Keep "
                      "values that many actions read in variables."),
                    owner->name, JW_MAX_INSTRUCTIONS);
  *steps += more;
  return *steps <= JW_MAX_INSTRUCTIONS;
}

/* All are checked and counted before any is compiled, so that too many steps cost no time. */
static GArray *compile_all(const JwCheck *check) {
  GArray *programs = jw_array_new(sizeof(JwOwnerProgram), clear_program);
  g_autoptr(GPtrArray) all_checked = g_ptr_array_new_with_free_func(free_checked);
  gint64 steps = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(JW_PROGRAM_ORDER); i++)
    JW_EACH_POINTER (const JwAsset, owner, check->project->assets[JW_PROGRAM_ORDER[i]]) {
      g_autoptr(GArray) found = jw_problems_new();
      const JwScope *scope = jw_project_scope_for(check->scope, owner->id);
      JwChecked *checked = jw_checked_new(owner->logic, scope, owner->id, found);
      g_ptr_array_add(all_checked, checked);
      g_array_append_vals(programs, &(JwOwnerProgram){owner}, 1);
      add_graphs_problems(check->problems, owner->logic, found);
      if (checked)
        add_steps(check, owner, &steps,
                  jw_links_count_steps(checked->links, JW_MAX_INSTRUCTIONS - steps));
    }

  /* A node may take several instructions, so those are counted too. */
  bool fits = steps <= JW_MAX_INSTRUCTIONS;
  gint64 instructions = 0;
  for (guint i = 0; fits && i < programs->len; i++) {
    JwOwnerProgram *program = &g_array_index(programs, JwOwnerProgram, i);
    g_autoptr(JwChecked) checked = g_steal_pointer(&all_checked->pdata[i]);
    if (!checked)
      continue;
    const JwScope *scope = jw_project_scope_for(check->scope, program->owner->id);
    program->compiled = jw_compile_checked(checked, scope, NULL, check->problems);
    fits = program->compiled &&
           add_steps(check, program->owner, &instructions, program->compiled->code->len);
  }
  return programs;
}

/* On their own, so that a fault shows even in one that nothing uses yet. */
static void check_shared_graphs(const JwCheck *check, JwAssetKind kind) {
  JW_EACH_POINTER (const JwAsset, asset, check->project->assets[kind]) {
    g_autoptr(GArray) found = jw_problems_new();
    jw_graph_check(asset->logic, jw_project_scope_for(check->scope, asset->id), asset->id, found);
    add_graphs_problems(check->problems, asset->logic, found);
  }
}

static GHashTable *link_all(const JwProject *project) {
  GHashTable *links = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)jw_links_free);
  JW_EACH_ASSET (asset, project)
    if (asset->logic)
      g_hash_table_insert(links, (gpointer)asset,
                          jw_links_new_direct(asset->logic, asset->id, NULL));
  return links;
}

/* The compiler leaves disabled flows out. The later checks see them, so that disabling the hearer
 * of a message does not have its sender blamed, but what they find in one is dropped. */
static void spare_disabled_flows(const JwCheck *check, guint first) {
  g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = check->problems->len; i-- > first;) {
    JwPlace place = g_array_index(check->problems, JwProblem, i).place;
    const JwAsset *asset = place.part ? NULL : jw_project_asset(check->project, place.asset);
    int index = asset && asset->logic ? jw_graph_node_index(asset->logic, place.item) : -1;
    if (index < 0)
      continue;
    if (!g_hash_table_contains(known, asset))
      g_hash_table_insert(known, (gpointer)asset, jw_links_dormant(jw_check_links(check, asset)));
    if (((const bool *)g_hash_table_lookup(known, asset))[index])
      g_array_remove_index(check->problems, i);
  }
}

GArray *jw_project_compile(const JwProject *project, GArray *problems) {
  guint errors_before = jw_problems_count(problems, JW_ERROR);
  g_autoptr(JwProjectScope) scope = jw_project_scope_new_fixed(project);
  g_autoptr(JwDeclarations) declarations = jw_declarations_new(project);
  if (!jw_check_size(&(JwCheck){project, scope, declarations, problems}))
    return NULL;
  g_autoptr(GHashTable) links = link_all(project);
  g_autoptr(GHashTable) hosts = jw_subgraph_hosts(project);
  JwCheck check = {project, scope, declarations, problems, links, hosts};
  jw_check_media(&check);
  check_shared_graphs(&check, JW_ASSET_SUBGRAPH);
  check_shared_graphs(&check, JW_ASSET_BEHAVIOUR);
  g_autoptr(GArray) programs = compile_all(&check);
  jw_problems_drop_repeats(problems);
  guint first_of_the_rest = problems->len;
  jw_check_owners(&check);
  jw_check_flows(&check);
  jw_check_for_a_player(&check);
  jw_check_names(&check);
  spare_disabled_flows(&check, first_of_the_rest);
  jw_check_parts(&check);
  jw_check_screens(&check);
  jw_check_rooms(&check, programs);
  jw_check_doors(&check);
  jw_check_map(&check);
  jw_check_play_throughs(&check);
  return jw_problems_count(problems, JW_ERROR) > errors_before ? NULL : g_steal_pointer(&programs);
}

void jw_project_check(const JwProject *project, GArray *problems) {
  GArray *programs = jw_project_compile(project, problems);
  if (programs)
    g_array_unref(programs);
}
