/* A bundle: all that a desktop player needs to be one particular game.
 *
 * It is read from its end, so that it can follow a program in the same file. In little-endian
 * order it holds the pack, the icon's pixels, the licence notices and the table that language.h
 * describes. Then come the sizes of those four and a checksum of them, each in 4 bytes, and
 * JW_BUNDLE_MAGIC. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define JW_BUNDLE_MAGIC "JWGAME01"

/* The icon is square, with four bytes to a pixel: red, green, blue and alpha. */
enum { JW_ICON_SIDE = 64, JW_ICON_SIZE = JW_ICON_SIDE * JW_ICON_SIDE * 4 };

typedef enum {
  JW_PART_PACK,
  JW_PART_ICON,
  JW_PART_NOTICES,
  JW_PART_LANGUAGE,
  JW_PART_COUNT
} JwBundlePart;

/* Points into the bytes that it was found in. */
typedef struct {
  const uint8_t *parts[JW_PART_COUNT];
  uint32_t sizes[JW_PART_COUNT];
} JwBundle;

/* False unless the bytes end in a whole, unchanged bundle. */
bool jw_bundle_find(JwBundle *bundle, const uint8_t *bytes, size_t size);

/* Any one changed byte changes it. */
uint32_t jw_bundle_checksum(const uint8_t *bytes, size_t size);
