/* The bytes of a saved game. Every later release must read what any earlier one wrote.
 *
 *   "JWSV", a version, records, and jw_storage_sum of all that in eight bytes
 *
 * A record is a letter, a size and that many bytes, so one that is not known is passed over, as is
 * more at the end of one that is. The version goes up only if that would be wrong. Whole numbers
 * are little-endian, in four bytes. A number is eight bytes of millionths. A text is its size and
 * its UTF-8. Everything is named by a text, never by an index or a hash. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/reader.h"

enum { JW_SAVE_VERSION = 1 };

/* Those from VARIABLE to PATH are about the game, screen, location or object before them.
 *
 * A VARIABLE may go on with whether it held objects that could not be saved. A CELL may go on with
 * how many earlier layers have its layer's name and how many earlier tiles its tile's, and then
 * with its JwTurn. */
typedef enum {
  JW_RECORD_WHERE = 'W', /* The screen and the location. */
  JW_RECORD_GAME = 'G',
  JW_RECORD_SCREEN = 'S',    /* Its name. */
  JW_RECORD_LOCATION = 'L',  /* Its name, and whether it has been initialised. */
  JW_RECORD_OBJECT = 'O',    /* A placed object, and whether it has been initialised. */
  JW_RECORD_VARIABLE = 'V',  /* Its name, a typed value, and whether that is still how it starts. */
  JW_RECORD_PROPERTY = 'P',  /* Its name and a typed value. */
  JW_RECORD_FLAG = 'F',      /* Its name, and whether it is set. */
  JW_RECORD_POSITION = 'X',  /* A location, x and y. */
  JW_RECORD_ANIMATION = 'A', /* A changed sprite, the animation, a step and whether it is over. */
  JW_RECORD_PATH = 'M',      /* See paths.h. */
  JW_RECORD_GONE = 'D',      /* A placed object. */
  JW_RECORD_CELL = 'C',      /* A location, a column, a row, a tint, a layer and a tile. */
  JW_RECORD_FACES = 'E',     /* A location, a column, a row and its solid faces. */
  JW_RECORD_BINDINGS = 'B',  /* A text, as jw_bindings_write has it. */
} JwRecordKind;

/* Its bytes are in the game's scratch. Past JW_MAX_SAVE_SIZE it fails, and takes no more. */
typedef struct {
  JwGame *game;
  uint32_t size, record_start;
  bool failed;
} JwSaveWriter;

JwSaveWriter jw_record_start_save(JwGame *game);
void jw_record_start(JwSaveWriter *out, JwRecordKind kind);

/* Empty if it failed. */
JwBlob jw_record_finish_save(JwSaveWriter *out);

/* Room for more of the record, or NULL. */
uint8_t *jw_record_extend(JwSaveWriter *out, size_t size);
void jw_record_put_whole(JwSaveWriter *out, uint32_t whole);
void jw_record_put_number(JwSaveWriter *out, JwNumber number);
void jw_record_put_text(JwSaveWriter *out, JwValue text);
void jw_record_put_name(JwSaveWriter *out, const char *name);

typedef enum {
  JW_SAVE_IS_SOUND,
  JW_SAVE_IS_MISSING,
  JW_SAVE_IS_DAMAGED,
  JW_SAVE_IS_NEWER
} JwSaveHealth;

/* Unless the save is sound, `records` has none. */
JwSaveHealth jw_record_open_save(JwBlob save, JwReader *records);

/* Gives its kind, or 0 after the last. */
int jw_record_next(JwReader *records, JwReader *record);

/* It is inside the save, and has no terminator. */
JwText jw_record_text(JwReader *record);

/* The value of a text, for looking a name up. */
JwValue jw_record_name(JwReader *record);
