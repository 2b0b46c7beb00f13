/* The input that the nodes about tiles and places share, which jw_call_location reads. */
#pragma once

#include "nodes/catalogue/node.h"

/* clang-format off */
#define JW_LOCATION_FIELD(help) \
  {"location", N_("Location"), help, JW_FIELD_INPUT, .when_unset = N_("here"), \
   .type = JW_VALUE_LOCATION, .names = JW_NAMES_LOCATION}
/* clang-format on */
