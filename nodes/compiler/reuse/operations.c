#include "nodes/compiler/reuse/operations.h"

#include <glib.h>

/* clang-format off */
#define MATH(op) "math", {"a", "b"}, "op", op
#define TEST(test) JW_BINDS_AS_TEST, "compare", {"a", "b"}, "test", test
#define FUNCTION JW_BINDS_AS_FUNCTION
#define LINE {"from-x", "from-y", "to-x", "to-y"}

static const JwOperation OPERATIONS[] = {
    {{"or", "||", "|"}, JW_BINDS_AS_OR, "or", {"a", "b"}},
    {{"xor"}, JW_BINDS_AS_XOR, "xor", {"a", "b"}},
    {{"and", "&&", "&"}, JW_BINDS_AS_AND, "and", {"a", "b"}},
    {{"not", "!"}, JW_BINDS_AS_NOT, "not", {"a"}},
    {{"=", "=="}, TEST("equal")},
    {{"≠", "!=", "<>"}, TEST("not-equal")},
    {{"<"}, TEST("less")},
    {{"≤", "<=", "=<"}, TEST("less-or-equal")},
    {{">"}, TEST("greater")},
    {{"≥", ">=", "=>"}, TEST("greater-or-equal")},
    {{"+"}, JW_BINDS_AS_SUM, MATH("add")},
    {{"-", "−", "–"}, JW_BINDS_AS_SUM, MATH("subtract")},
    {{"*", "×", "·", "⋅"}, JW_BINDS_AS_PRODUCT, MATH("multiply")},
    {{"/", "÷", "∕"}, JW_BINDS_AS_PRODUCT, MATH("divide")},
    {{"%", "mod"}, JW_BINDS_AS_PRODUCT, "modulo", {"a", "b"}},
    {{"-", "−", "–"}, JW_BINDS_AS_NEGATION, "math", {"b"}, "op", "subtract"},
    {{"+"}, JW_BINDS_AS_NEGATION, "math", {"b"}, "op", "add"},
    {{"^", "**"}, JW_BINDS_AS_POWER, "power", {"value", "power"}},

    {{"min"}, FUNCTION, "min", {"a", "b"}, .takes_more = true},
    {{"max"}, FUNCTION, "max", {"a", "b"}, .takes_more = true},
    {{"abs"}, FUNCTION, "abs", {"value"}},
    {{"sign"}, FUNCTION, "sign", {"value"}},
    {{"round"}, FUNCTION, "round", {"value"}},
    {{"floor"}, FUNCTION, "round", {"value"}, "mode", "down"},
    {{"ceiling", "ceil"}, FUNCTION, "round", {"value"}, "mode", "up"},
    {{"whole", "trunc", "int"}, FUNCTION, "round", {"value"}, "mode", "toward-zero"},
    {{"clamp"}, FUNCTION, "clamp", {"value", "min", "max"}},
    {{"wrap"}, FUNCTION, "wrap", {"value", "min", "max"}},
    {{"modulo", "mod"}, FUNCTION, "modulo", {"a", "b"}},
    {{"power", "pow"}, FUNCTION, "power", {"value", "power"}},
    {{"root", "sqrt"}, FUNCTION, "root", {"value"}},
    {{"lerp"}, FUNCTION, "lerp", {"from", "to", "part"}},
    {{"approach"}, FUNCTION, "approach", {"value", "goal", "step"}},
    {{"random"}, FUNCTION, "random", {"min", "max"}},
    {{"random_fraction"}, FUNCTION, "random", {"min", "max"}, "mode", "fractions"},
    {{"sine", "sin"}, FUNCTION, "sine", {"angle"}},
    {{"cosine", "cos"}, FUNCTION, "cosine", {"angle"}},
    {{"angle"}, FUNCTION, "angle", LINE},
    {{"distance"}, FUNCTION, "distance", LINE},
};
/* clang-format on */

const JwOperation *jw_operation_at(size_t index) {
  return index < G_N_ELEMENTS(OPERATIONS) ? &OPERATIONS[index] : NULL;
}

static JwNotation notation_of(const JwOperation *operation) {
  if (operation->binding == JW_BINDS_AS_FUNCTION)
    return JW_WITH_BRACKETS;
  return operation->inputs[1] ? JW_BETWEEN_TWO : JW_BEFORE_ONE;
}

const JwOperation *jw_operation_find(const char *spelling, JwNotation notation) {
  for (size_t i = 0; i < G_N_ELEMENTS(OPERATIONS); i++)
    for (const char *const *own = OPERATIONS[i].spellings; *own; own++)
      if (**own == *spelling && notation_of(&OPERATIONS[i]) == notation &&
          g_str_equal(*own, spelling))
        return &OPERATIONS[i];
  return NULL;
}

int jw_operation_input_count(const JwOperation *operation) {
  int count = 0;
  while (operation->inputs[count])
    count++;
  return count;
}
