#include "nodes/catalogue/node.h"

JW_CATEGORY(view, NULL);
