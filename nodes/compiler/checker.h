/* The state of a check, shared by check.c and check-values.c. It looks at an expanded graph, so its
 * problems are traced back to the real nodes afterwards. */
#pragma once

#include "nodes/compiler/check.h"
#include "nodes/compiler/reach.h"

typedef struct {
  const JwLinks *links;
  const JwTypes *types;
  const JwScope *scope;
  const JwReach *reach;
  GHashTable *running; /* The origins of the nodes that a trigger reaches, and of their uses. */
  GArray *problems;
} JwChecker;

static inline JwPlace jw_checker_place(const JwNode *node) {
  return jw_place(node->line, JW_NO_ID, node->id);
}

/* The message starts with the node's name. */
void jw_checker_report(const JwChecker *checker, JwSeverity severity, const JwNode *node,
                       const char *format, ...) G_GNUC_PRINTF(4, 5);

void jw_checker_check_values(const JwChecker *checker, int index);
