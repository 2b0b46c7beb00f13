#include "nodes/catalogue/node.h"

JW_CATEGORY(look, NULL);
