/* The type of every port of a graph, and which types may be wired together.
 *
 * A node's JW_VALUE_SHARED ports all have one type. It comes from the node's variable; else from a
 * wired list; else from its first wired input; else from what is typed; else it is a number. Where
 * it comes from a variable that is not known it stays JW_VALUE_SHARED, which fits anything. */
#pragma once

#include "nodes/compiler/links.h"
#include "nodes/compiler/literal.h"
#include "nodes/compiler/scope.h"

typedef struct JwTypes JwTypes;

/* The links and the scope must outlive it. Nodes, fields and outputs go by their indexes. */
JwTypes *jw_types_new(const JwLinks *links, const JwScope *scope);
void jw_types_free(JwTypes *types);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwTypes, jw_types_free)

JwValueType jw_types_shared(const JwTypes *types, int node);
JwValueType jw_types_output(const JwTypes *types, int node, int output);

/* The field as it is in this node: with its type, what its text is picked from, and its default. */
JwField jw_types_field(const JwTypes *types, int node, int index);

/* What a new wire to the field must fit, which may be more than its present type does. */
JwValueType jw_types_wanted(const JwTypes *types, int node, int field);

/* Whether a new wire to the field would set the shared type in place of a later field's wire. */
bool jw_types_would_lead(const JwTypes *types, int node, int field);

/* As jw_types_wanted, for a node that is yet to be added. */
JwValueType jw_type_wanted(const JwNodeType *type, int field);

/* The variable of that name that the graph sees, or NULL. */
const JwVariable *jw_types_find_variable(const JwTypes *types, const char *name);

/* The variable that a variable field names, which may be another owner's, or NULL. */
const JwVariable *jw_types_variable(const JwTypes *types, int node, int field);

/* For another owner's variable: that owner's variables, or NULL if they are not known. */
const GArray *jw_types_owners_variables(const JwTypes *types, int node, int field);

/* For jw_types_wanted alone: any value that is not a list. */
#define JW_VALUE_ANY_ITEM ((JwValueType)(JW_VALUE_SHARED + 1))

typedef enum {
  JW_FITS_NOT,
  JW_FITS_AS_TEXT, /* It is written out, as anything can be. */
  JW_FITS,
} JwFit;

JwFit jw_value_fit(JwValueType from, JwValueType to);

/* A port's type, in a node with that shared type. */
JwValueType jw_value_settled(JwValueType type, JwValueType shared);

/* "a number", "a list of texts". */
const char *jw_value_type_words(JwValueType type);

/* What to do about a wire that does not fit. */
const char *jw_value_fit_advice(JwValueType from, JwValueType to);
