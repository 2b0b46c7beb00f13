/* A formula's signs and functions. Each stands for one catalogue node, so that a formula gives
 * exactly what those nodes would. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* How tightly a sign holds what is beside it, from the loosest. */
typedef enum {
  JW_BINDS_AS_FUNCTION,
  JW_BINDS_AS_OR,
  JW_BINDS_AS_XOR,
  JW_BINDS_AS_AND,
  JW_BINDS_AS_NOT,
  JW_BINDS_AS_TEST,
  JW_BINDS_AS_SUM,
  JW_BINDS_AS_PRODUCT,
  JW_BINDS_AS_NEGATION,
  JW_BINDS_AS_POWER,
} JwBinding;

enum { JW_MOST_OPERANDS = 4, JW_MOST_SPELLINGS = 5 };

typedef struct {
  const char *spellings[JW_MOST_SPELLINGS + 1]; /* In lower case, the usual one first. */
  JwBinding binding;
  const char *node;
  const char *inputs[JW_MOST_OPERANDS + 1];
  const char *setting, *choice;
  bool takes_more; /* Any further numbers are taken in turn, as by min(a, b, c). */
} JwOperation;

typedef enum { JW_BEFORE_ONE, JW_BETWEEN_TWO, JW_WITH_BRACKETS } JwNotation;

/* Each in turn, then NULL. */
const JwOperation *jw_operation_at(size_t index);

const JwOperation *jw_operation_find(const char *spelling, JwNotation notation);
int jw_operation_input_count(const JwOperation *operation);
