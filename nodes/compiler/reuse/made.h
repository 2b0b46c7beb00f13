/* Node types that are made while the editor runs, as their ports depend on a text or a subgraph.
 *
 * Equal types are made once and last for ever, so a node holds one as it holds the catalogue's, and
 * they can be compared as pointers. A port's label is what its maker typed. Its name is for files:
 * an XML name in lower case, which is none of a node element's own attributes. */
#pragma once

#include "nodes/compiler/reuse/formula.h"

typedef struct {
  JwNodeType type;
  /* For a Subgraph: its asset, and the id of the node there that each port stands for. */
  int asset, field_nodes[JW_MAX_ARGUMENTS], output_nodes[JW_MAX_ARGUMENTS];
} JwMadeType;

typedef struct {
  JwMadeType made;
  JwField fields[JW_MAX_ARGUMENTS + 1];
  JwOutput outputs[JW_MAX_ARGUMENTS + 1];
} JwDraftType;

/* Starts a draft as a copy of a type. Drafts point into themselves, so are never copied. */
void jw_made_start(JwDraftType *draft, const JwNodeType *type);

/* These give the port's index. One with no name is given a free one, made from its label. */
int jw_made_add_field(JwDraftType *draft, JwField field);
int jw_made_add_output(JwDraftType *draft, JwOutput output);

/* The lasting type. The draft's texts are copied. */
const JwNodeType *jw_made_finish(const JwDraftType *draft);

/* Only for a type that jw_made_finish gave. */
static inline const JwMadeType *jw_made_type(const JwNodeType *type) {
  return (const JwMadeType *)type;
}
