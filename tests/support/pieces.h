/* Short ways to write a game for play.h. */
#pragma once

#include "tests/support/play.h"

/* Pieces of a game's text. Every hitbox is 10 by 10. */
#define TYPE(name, logic) "<object-type name='" name "'>[[" logic "]]</object-type>"
#define ROOM(inside) "<room name='Room' columns='4' rows='3'>" inside "</room>"
#define PLACED(name, type, more) "<object name='" name "' type='" type "' " more "/>"

/* A flow of one action, whose id is 2. */
#define ONCE(node) "1 initialise; 2 " node "; 1.next>2.run;"
#define ALWAYS(node) "1 always; 2 " node "; 1.next>2.run;"
