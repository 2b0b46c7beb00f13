#include "nodes/catalogue/node.h"

JW_CATEGORY(list, NULL);
