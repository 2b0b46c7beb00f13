/* The "a test b" fields that If and Compare share. */
#pragma once

#include "nodes/catalogue/node.h"

/* clang-format off */
#define JW_TEST(name, label, op) {name, label, JW_OP_##op, JW_OP_JUMP_UNLESS_##op}

#define JW_TEST_FIELDS \
  {"a", N_("A"), N_("The value to test."), JW_FIELD_INPUT, .type = JW_VALUE_SHARED}, \
  {"test", N_("Test"), N_("How A must compare with B."), JW_FIELD_CHOICE, \
   .choices = JW_CHOICES( \
     JW_TEST("equal", N_("= equal"), EQUAL), \
     JW_TEST("not-equal", N_("≠ not equal"), NOT_EQUAL), \
     JW_TEST("less", N_("< less"), LESS), \
     JW_TEST("less-or-equal", N_("≤ less or equal"), LESS_OR_EQUAL), \
     JW_TEST("greater", N_("> greater"), GREATER), \
     JW_TEST("greater-or-equal", N_("≥ greater or equal"), GREATER_OR_EQUAL))}, \
  {"b", N_("B"), N_("The value that A is compared with."), JW_FIELD_INPUT, \
   .type = JW_VALUE_SHARED}
/* clang-format on */
