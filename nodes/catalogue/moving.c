#include "nodes/catalogue/node.h"

JW_CATEGORY(moving, NULL);
