/* Limits that both a game file and a pack must keep to. The manual states each of them. */
#pragma once

enum {
  JW_MAX_SCREEN_SIDE = 4096,
  JW_MAX_PICTURE_SIDE = 4096,
  JW_MAX_TILE_SIZE = 512,
  JW_MAX_FPS = 1000,
  JW_MAX_TILES = 65535,
  JW_MAX_ROOM_SIDE = 100000,
  JW_MAX_ROOM_CELLS = 16000000,
  /* In pixels, for each of a hitbox's four numbers. */
  JW_MAX_HITBOX = 1000000,
  /* For one graph. */
  JW_MAX_INSTRUCTIONS = 4000000,
  /* A flow that goes round a loop after this many instructions, with no wait, is endless. */
  JW_MAX_STEPS = 20000000,
  JW_STEPS_IN_CALL = 32,
  /* Waiting flows: how many one object may have, and the room for all of them. */
  JW_MAX_WAITS = 1000,
  JW_MAX_WAITING_WORDS = 8000000,
  /* Flows that were each started by a node of the one before, as by messages. */
  JW_MAX_FLOW_DEPTH = 64,
  /* Nothing is spawned past either. */
  JW_MAX_LIVE_OBJECTS = 100000,
  JW_MAX_OBJECT_WORDS = 32000000,
  /* The most work in one frame, before the flow that passes it is stopped. */
  JW_MAX_FRAME_STEPS = 100000000,
  /* Pairs of objects that are looked at for overlaps in one frame. */
  JW_MAX_OVERLAPS = 1000000,
  /* Texts and lists that are made in play: each, and all together. */
  JW_MAX_TEXT_BYTES = 100000,
  JW_MAX_LIST_ITEMS = 10000,
  JW_MAX_STORE_WORDS = 4000000,
};
