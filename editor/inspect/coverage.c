#include "editor/inspect/coverage.h"

typedef struct {
  const JwVenue *venue;
  int node;
  const char *type, *exit; /* A deleted node's id may go to one of another type. */
  uint32_t first_frame;
} Run;

struct JwCoverage {
  GHashTable *runs;
};

static guint hash_run(gconstpointer data) {
  const Run *run = data;
  return (g_direct_hash(run->venue) * 31 + (guint)run->node) * 31 + g_str_hash(run->exit);
}

static gboolean runs_are_equal(gconstpointer first, gconstpointer second) {
  const Run *a = first, *b = second;
  return a->venue == b->venue && a->node == b->node && g_str_equal(a->type, b->type) &&
         g_str_equal(a->exit, b->exit);
}

static Run run_of(const JwVenue *venue, int node, const JwNodeType *type, int exit) {
  return (Run){venue, node, type->name, exit < 0 ? "" : type->outputs[exit].name};
}

JwCoverage *jw_coverage_new(void) {
  JwCoverage *coverage = g_new(JwCoverage, 1);
  coverage->runs = g_hash_table_new_full(hash_run, runs_are_equal, g_free, NULL);
  return coverage;
}

void jw_coverage_free(JwCoverage *coverage) {
  g_hash_table_unref(coverage->runs);
  g_free(coverage);
}

void jw_coverage_note(JwCoverage *coverage, const JwActor *actor, int exit, uint32_t frame) {
  Run run = run_of(actor->venue, actor->origin->node, actor->origin->type, exit);
  run.first_frame = frame;
  Run *known = g_hash_table_lookup(coverage->runs, &run);
  if (known)
    known->first_frame = MIN(known->first_frame, frame);
  else
    g_hash_table_add(coverage->runs, g_memdup2(&run, sizeof run));
}

static gboolean is_after(gpointer run, gpointer unused, gpointer frame) {
  return ((Run *)run)->first_frame > *(gint64 *)frame;
}

void jw_coverage_forget_after(JwCoverage *coverage, gint64 frame) {
  g_hash_table_foreach_remove(coverage->runs, is_after, &frame);
}

bool jw_coverage_has(const JwCoverage *coverage, const JwVenue *venue, const JwNode *node, int exit,
                     uint32_t frame) {
  if (!node->type)
    return false;
  Run run = run_of(venue, node->id, node->type, exit);
  const Run *known = g_hash_table_lookup(coverage->runs, &run);
  return known && known->first_frame <= frame;
}
