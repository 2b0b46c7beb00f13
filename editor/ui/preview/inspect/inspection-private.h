/* What the inspection's files share. */
#pragma once

#include "editor/inspect/coverage.h"
#include "editor/inspect/tracer.h"
#include "editor/ui/preview/inspect/inspection.h"

struct _JwInspection {
  GObject parent;
  JwPlayback *playback;
  bool is_looking;
  JwWhose whose;
  JwValue pinned; /* The owner at a stop, which may be neither watched nor present. */

  JwTracer *live;
  JwChart *live_chart, *spare_chart;
  JwReplay spare;

  JwGlance *glance;
  JwValue glanced;      /* Whose it is. */
  gint64 glanced_frame; /* The latest in it, or -1. */
  bool is_still;        /* It holds just that frame. */

  GArray *breakpoints;
  bool has_hit;
  JwValue stepped; /* While a frame is run in search of this object's next node. */
  JwStop *stop;
  const JwGame *moment; /* What the playback shows for the stop, or NULL while it is being told. */

  /* The coverage has every frame up to `covered`, and those from `heard_from` to `heard_to`. */
  JwCoverage *coverage;
  gint64 covered, heard_from, heard_to;
  JwTracer *catcher;
  JwChart *catcher_chart;
  JwReplay catching;
  guint catching_up;
};

/* inspection-past.c */

void jw_inspection_init_past(JwInspection *self);
void jw_inspection_clear_past(JwInspection *self);
void jw_inspection_note_run(void *inspection, const JwActor *actor, int exit, uint32_t frame);

/* The live tracer is about to hear this frame. */
void jw_inspection_hear(JwInspection *self, uint32_t frame);

/* The frames after this one are no more. -1 is for a new play. */
void jw_inspection_forget_after(JwInspection *self, gint64 frame);

/* Starts or stops going through the frames that were played while nobody looked. */
void jw_inspection_catch_up(JwInspection *self);
