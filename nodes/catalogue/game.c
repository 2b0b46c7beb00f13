#include "nodes/catalogue/node.h"

JW_CATEGORY(game, NULL);
