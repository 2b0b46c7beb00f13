/* The history of one play: the input of every frame, and copies of the state at intervals.
 *
 * Any frame is had again by playing on from the copy before it. "At" a frame means after it has
 * run, and after whatever the maker changed before the next one. Each copy keeps the edition that
 * it belongs to. Past the limit on memory, the oldest frames fall away.
 *
 * `live` is the replay that is being recorded. The other functions take any replay, even an empty
 * one, and leave its game with no listener. */
#pragma once

#include "editor/replay/marks.h"
#include "editor/replay/start.h"
#include "runtime/shell/script.h"

enum { JW_HISTORY_BYTES = 64000000 };

/* A pure play is one that its input alone would repeat, in a game with no saved games. */
typedef enum {
  JW_PLAY_IS_PURE,
  JW_PLAY_WAS_EDITED,
  JW_PLAY_HAD_VALUE_SET,
  JW_PLAY_BEGAN_ELSEWHERE,
  JW_PLAY_BEGAN_WITH_SAVES,
  JW_PLAY_IS_PARTLY_FORGOTTEN,
} JwPurity;

/* The input from one frame until that of the next run. Actions go by their place in the edition
 * that played the frame. */
typedef struct {
  uint32_t first;
  uint32_t actions; /* As bits, those that any player held, by whatever key. */
  JwSample sample;
} JwInputRun;

typedef struct JwHistory JwHistory;

JwHistory *jw_history_new(size_t most_bytes);
void jw_history_free(JwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwHistory, jw_history_free)

/* Forgets everything. Until it is started again, nothing else may be asked of it. */
void jw_history_clear(JwHistory *history);

/* Begins a play in `live`, as jw_replay_start does, in place of the one before. */
void jw_history_start(JwHistory *history, JwReplay *live, JwEdition *edition, const JwPool *saves,
                      JwStartPlace place, JwListener listener);

/* Adds the frame that `live` has just run, which must be the one after the last. */
void jw_history_record(JwHistory *history, JwReplay *live);

/* Makes the frame that `live` is at the last. */
void jw_history_drop_future(JwHistory *history, const JwReplay *live);

/* Likewise, and takes its state and edition as they now are, since the maker has changed them. */
void jw_history_amend(JwHistory *history, JwReplay *live, JwPurity why, const char *mark);

/* For the last frame or the one being run. A frame keeps only its first few of each kind. */
void jw_history_mark(JwHistory *history, uint32_t frame, JwPlayMarkKind kind, const char *text);

uint32_t jw_history_first(const JwHistory *history);
uint32_t jw_history_last(const JwHistory *history);

/* Puts a replay at a frame from the first to the last. Going on a little is cheap. */
void jw_history_seek(const JwHistory *history, JwReplay *replay, uint32_t frame);

/* Runs a frame again, for a listener to hear, and leaves the replay as it was before any change by
 * the maker. It must be after the first, or be 0, the start, while that is the first. */
void jw_history_rerun(const JwHistory *history, JwReplay *replay, uint32_t frame,
                      JwListener listener);

/* Begins in another edition as this play began. Frame 0 must still be the first. */
void jw_history_start_spare(const JwHistory *history, JwReplay *replay, JwEdition *edition);

/* The edition that such a frame was run with. */
JwEdition *jw_history_edition(const JwHistory *history, uint32_t frame);

/* What a frame after the first was given. */
const JwSample *jw_history_input(const JwHistory *history, uint32_t frame);

/* JwInputRun and JwPlayMark, by frame. The first run may begin before the first frame. */
const GArray *jw_history_inputs(const JwHistory *history);
const GArray *jw_history_marks(const JwHistory *history);

/* Of the play as far as a frame. */
JwPurity jw_history_purity(const JwHistory *history, uint32_t frame);

/* Fills an empty script with the input as far as a frame. */
void jw_history_script(const JwHistory *history, uint32_t frame, JwScript *script);

/* The memory that it holds, with the packs of all editions but the latest. */
size_t jw_history_size(const JwHistory *history);
