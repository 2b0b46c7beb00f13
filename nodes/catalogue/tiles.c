#include "nodes/catalogue/node.h"

JW_CATEGORY(tile, NULL);
