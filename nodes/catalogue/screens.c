#include "nodes/catalogue/node.h"

JW_CATEGORY(screen, NULL);
