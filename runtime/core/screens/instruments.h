/* What instruments show.
 *
 * One that follows a variable reads it as it is drawn. The state holds only what nodes have set,
 * under the instrument's name, so a setting reaches that name on every screen. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/draw.h"

enum { JW_SETS_VALUE = 1, JW_SETS_MAXIMUM = 2, JW_SETS_COLOUR = 4, JW_SETS_VISIBLE = 8 };

/* Words only. */
typedef struct {
  JwValue name;
  int64_t sets; /* Which of the rest stand in for the instrument's own settings. */
  JwValue value;
  int64_t type; /* The value's JwValueType. */
  JwNumber maximum;
  int64_t colour, is_visible;
  int64_t is_followed; /* The value is a variable's, so a text is shown just as it is. */
} JwShownValue;

/* The first instrument of that name on the screen that shows, or else on any. NULL for none. */
const JwInstrument *jw_instrument_find(const JwGame *game, JwValue name);

/* What has been set under a name, to change. It goes stale when another is asked for. NULL means
 * no memory. */
JwShownValue *jw_instrument_changes(JwGame *game, JwValue name);

/* All that an instrument of that screen shows now. */
JwShownValue jw_instrument_read(const JwGame *game, int64_t screen, const JwInstrument *instrument);

/* Gives what it covers, whether or not it is visible. With no easel it only measures. */
JwArea jw_instrument_draw(const JwGame *game, int64_t screen, const JwInstrument *instrument,
                          const JwEasel *easel);

/* For one on the screen that shows. It is never empty, so that it can be picked in the editor. */
JwArea jw_instrument_area(const JwGame *game, const JwInstrument *instrument);
