#include "nodes/catalogue/node.h"

JW_CATEGORY(text, NULL);
