/* The five actions that every game has, as bits. */
#pragma once

#include <stdint.h>

typedef enum {
  JW_BUTTON_LEFT,
  JW_BUTTON_RIGHT,
  JW_BUTTON_UP,
  JW_BUTTON_DOWN,
  JW_BUTTON_JUMP,
  JW_BUTTON_COUNT
} JwButton;

/* One bit for each button, 1 << JwButton. */
typedef uint32_t JwButtons;
