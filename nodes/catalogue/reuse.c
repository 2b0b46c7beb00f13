#include "nodes/catalogue/node.h"

JW_CATEGORY(reuse, NULL);
