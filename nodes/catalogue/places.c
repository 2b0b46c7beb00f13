#include "nodes/catalogue/node.h"

JW_CATEGORY(place, NULL);
