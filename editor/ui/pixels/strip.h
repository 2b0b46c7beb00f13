/* A row of a sheet's frames to choose from and drag into order, perhaps with events beneath.
 *
 * It edits nothing: it tells its owner what was asked for. Places count from 1. */
#pragma once

#include "editor/project/pixels/frames.h"
#include "editor/ui/widgets/viewport.h"

typedef struct {
  const char *label, *place_name; /* Not yet translated. The second has a %d. */
  void (*choose)(gpointer owner, int place);
  void (*activate)(gpointer owner, int place); /* A double click. */
  void (*move)(gpointer owner, int from, int to);
  void (*remove)(gpointer owner);
  /* With these it has a lane for events. */
  void (*choose_event)(gpointer owner, int id);
  void (*move_event)(gpointer owner, int id, int place);
  void (*add_event)(gpointer owner, int place);
} JwStripKind;

typedef struct {
  JwPicture *picture; /* It may be NULL. */
  JwSheet sheet;
  GArray *frames;          /* An int for each place. With NULL, every frame in turn. */
  const JwPart *animation; /* That has the events, or NULL. */
  int chosen, chosen_event;
  JwColour blank; /* What a frame with no picture is filled with. */
} JwStripContents;

GtkWidget *jw_strip_new(const JwStripKind *kind, gpointer owner);

/* It takes references to what it needs. */
void jw_strip_show(GtkWidget *strip, JwStripContents contents);
