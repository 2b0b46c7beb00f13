#include "nodes/catalogue/node.h"

JW_CATEGORY(sound, NULL);
