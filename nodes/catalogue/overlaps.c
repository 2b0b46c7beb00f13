#include "nodes/catalogue/node.h"

JW_CATEGORY(overlap, NULL);
