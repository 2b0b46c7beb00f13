/* Short ways to write a game for play.h, and to look at its warnings. */
#pragma once

#include "tests/support/play.h"

/* Asserts that there has been just one warning, and that it matches the glob pattern. */
#define expect_warning(play, pattern)           \
  do {                                          \
    const GPtrArray *warned = (play)->warnings; \
    g_assert_cmpuint(warned->len, ==, 1);       \
    expect_match(warned->pdata[0], pattern);    \
  } while (0)

/* Pieces of a game's text. Every hitbox is 10 by 10. */
#define TYPE(name, logic) "<object-type name='" name "'>[[" logic "]]</object-type>"
#define ROOM(inside) "<room name='Room' columns='4' rows='3'>" inside "</room>"
#define PLACED(name, type, more) "<object name='" name "' type='" type "' " more "/>"
