/* A formula's text, read into the steps that work it out. Nothing recurses, so brackets may be as
 * deep as the text is long. */
#pragma once

#include "nodes/catalogue/node.h"
#include "nodes/compiler/each.h"
#include "nodes/compiler/reuse/operations.h"

/* A node's ports on one side, which leaves room for its one setting. */
enum { JW_MOST_PORTS = JW_MAX_ARGUMENTS - 1, JW_LONGEST_FORMULA = 1000 };

/* An operation takes its numbers from the steps before it, the last number first. */
typedef struct {
  const JwOperation *operation; /* NULL for a name or a number. */
  int name;                     /* An index into the names, or -1. */
  JwNumber number;
} JwStep;

typedef struct {
  GPtrArray *names; /* In the order of first use. A formula with a fault has them too. */
  GArray *steps;    /* JwStep. */
  /* NULL, or the rest of a sentence that starts with the node's name. */
  char *fault;
  int fault_start, fault_end; /* In letters, from 0. */
} JwFormula;

/* NULL counts as the empty text. */
JwFormula *jw_formula_read(const char *text);
void jw_formula_free(JwFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwFormula, jw_formula_free)

/* "x" or "y" for a name that can mean the owner's position, else NULL. */
const char *jw_formula_axis(const char *name);

/* The text with one name changed, and all else as it was typed. */
char *jw_formula_rename(const char *text, const char *name, const char *new_name);
