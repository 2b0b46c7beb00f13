#include "nodes/catalogue/node.h"

JW_CATEGORY(motion, NULL);
