/* What the files of JwPlayback share. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "runtime/desktop/speaker.h"
#include "runtime/shell/pacer.h"

struct _JwPlayback {
  GObject parent;
  JwProject *latest;
  JwEdition *today; /* Made from the latest, or NULL if that has errors. */
  GArray *errors;

  JwHistory *history;
  JwReplay live, moment;
  bool shows_moment;
  bool is_carried; /* `live` was carried to today's edition, which the history is yet to hear. */
  JwEdition *announced; /* The one that views have pointers into. */
  JwStartPlace place;
  JwPool saves; /* Those that the maker's latest play began with. */

  JwScript script;
  uint32_t script_end;   /* Its last frame, or 0 while the maker plays. */
  bool is_demonstration; /* The play began with a script, so its saved games are not the maker's. */

  JwController controller;
  JwPacer pacer;
  guint slowness;
  bool paused, clock_is_running;
  JwSpeaker *speaker;
  JwEdition *heard; /* Whose sounds the speaker has. */
  const struct JwObserver *observer;

  GArray *warnings, *warning_frames;
  GQueue log;
  guint64 lines_logged;

  JwValue selected;
  int wanted; /* The placed object that the maker selected, which outlasts edits and restarts. */
};

static inline const JwReplay *jw_playback_shown(JwPlayback *self) {
  return self->shows_moment ? &self->moment : &self->live;
}

/* playback.c: mends the selection, and emits "reloaded" if it must. */
void jw_playback_mend_views(JwPlayback *self);

/* Likewise, and then emits "changed". */
void jw_playback_announce(JwPlayback *self);

/* time.c: runs the frame after the one that shows, with the maker's or the script's input.
 */
void jw_playback_play_frame(JwPlayback *self);

/* news.c: gathers the warnings and the log. */
JwListener jw_playback_listener(JwPlayback *self);
void jw_playback_forget_warnings(JwPlayback *self);
void jw_playback_forget_news_from(JwPlayback *self, uint32_t frame);

/* selection.c */
void jw_playback_select_the_most_interesting(JwPlayback *self);
