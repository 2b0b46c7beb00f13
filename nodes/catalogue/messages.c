#include "nodes/catalogue/node.h"

JW_CATEGORY(message, NULL);
