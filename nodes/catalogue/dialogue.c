#include "nodes/catalogue/node.h"

JW_CATEGORY(dialogue, NULL);
