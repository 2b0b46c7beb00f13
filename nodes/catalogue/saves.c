#include "nodes/catalogue/node.h"

JW_CATEGORY(save, NULL);
