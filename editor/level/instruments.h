/* Laying out a screen by hand: ready-made instruments, their sizes, and the game window. */
#pragma once

#include "editor/level/snap.h"

/* How far from the display's edges a new instrument is put, and a guide lies. */
enum { JW_SCREEN_MARGIN = 4 };

typedef struct {
  const char *label, *help, *name; /* Not yet translated. */
  const char *variable;            /* Of the game, which is added if need be. Or NULL. */
  int starts_at;
  const char *settings[7]; /* Pairs of an attribute and its text. */
} JwInstrumentPreset;

/* Ended by one with no label. */
extern const JwInstrumentPreset JW_INSTRUMENT_PRESETS[];

/* Gives its id. */
int jw_screen_add_preset(JwProject *project, int screen, const JwInstrumentPreset *preset,
                         JwPoint place);

/* A place at the display's left, or else further right, that is clear of a screen's things. */
JwPoint jw_screen_free_place(const JwProject *project, const GArray *things);

/* `was` is what it covers, and `rect` that with the JW_SIDE_ edges in `sides` dragged. A bar takes
 * the size. For others a side edge sets the width to wrap at, and any other the scale. */
void jw_instrument_resize(JwPart *instrument, JwRect was, JwRect rect, unsigned sides);

/* As jw_instrument_resize takes it: as wide as its width, if it has one. */
JwRect jw_instrument_frame(const JwPart *instrument, JwRect covered);

/* False if the screen has no game window of its own. */
bool jw_screen_window_rect(const JwProject *project, const JwAsset *screen, JwRect *window);

/* It is cut to the display. A screen that had none gets one. */
void jw_screen_set_window(JwProject *project, int screen, JwRect window);

/* That of the first screen that plays the game, or else the whole display. */
JwRect jw_playing_window(const JwProject *project);

/* The display, its margins, the game window unless `screen` is NULL, and each of `things` that is
 * not in `moving`. */
JwGuides jw_screen_guides(const JwProject *project, const JwAsset *screen, const GArray *things,
                          const GArray *moving);
