#include "editor/replay/history.h"

#include "runtime/core/input/input.h"

/* A seek plays at most this many frames, or about this much work, on from a copy. */
enum { FRAMES_IN_CHAPTER = 120, STEPS_IN_CHAPTER = 2000000, STEPS_FOR_OBJECT = 64 };
enum { MOST_MARKS_OF_A_KIND = 3, LONGEST_MARK = 160 };
/* What the allocator adds to a block. An array may also have twice the room that it uses. */
enum { BLOCK = 24 };

/* A copy of the state, from which the frames up to the next copy are played. */
typedef struct {
  JwEdition *edition;
  JwState state;
  size_t size;
} Chapter;

struct JwHistory {
  size_t most_bytes;
  size_t held_bytes; /* By the chapters and the marks' texts. */
  guint64 revision;  /* Changes whenever a frame that was recorded is no longer as it was. */
  GPtrArray *chapters;
  GArray *inputs, *marks;
  uint32_t last;
  uint64_t work; /* Since the last chapter. */
  JwLookout lookout;
  struct {
    JwEdition *edition; /* NULL once frame 0 has fallen away. */
    JwPool saves;
    JwStartPlace place;
  } start;
  JwPurity impurity; /* The first, and the frame at which it came. */
  uint32_t impure_from;
};

static Chapter *chapter_at(const JwHistory *history, guint index) {
  return history->chapters->pdata[index];
}

static Chapter *last_chapter(const JwHistory *history) {
  return chapter_at(history, history->chapters->len - 1);
}

static void free_chapter(gpointer data) {
  Chapter *chapter = data;
  jw_state_clear(&chapter->state);
  jw_edition_unref(chapter->edition);
  g_free(chapter);
}

static size_t pool_size(const JwPool *pool) {
  return pool->capacity ? BLOCK + pool->capacity * sizeof(int64_t) : 0;
}

static size_t chapter_size(const JwState *state) {
  size_t size = 3 * BLOCK + sizeof(Chapter) + state->object_capacity * sizeof(JwObject *) +
                pool_size(&state->store.entries) + pool_size(&state->store.index);
  for (int pool = 0; pool < JW_POOL_COUNT; pool++)
    size += pool_size(&state->pools[pool]);
  for (int64_t i = 0; i < state->object_count; i++)
    size += BLOCK + sizeof(JwObject) + (size_t)state->objects[i]->capacity * sizeof(JwNumber);
  return size;
}

/* The last chapter of an edition that is no longer played is what keeps its pack. */
static size_t size_with_pack(const JwHistory *history, guint index) {
  const Chapter *chapter = chapter_at(history, index);
  bool keeps_pack = index + 1 < history->chapters->len &&
                    chapter_at(history, index + 1)->edition != chapter->edition;
  return chapter->size + (keeps_pack ? 2 * chapter->edition->size : 0);
}

static void count_what_is_held(JwHistory *history) {
  history->held_bytes = pool_size(&history->start.saves);
  for (guint i = 0; i < history->chapters->len; i++)
    history->held_bytes += size_with_pack(history, i);
  JW_EACH (const JwPlayMark, mark, history->marks)
    history->held_bytes += BLOCK + strlen(mark->text);
}

size_t jw_history_size(const JwHistory *history) {
  return history->held_bytes +
         2 * (history->inputs->len * sizeof(JwInputRun) + history->marks->len * sizeof(JwPlayMark));
}

uint32_t jw_history_first(const JwHistory *history) {
  return chapter_at(history, 0)->state.frame;
}

uint32_t jw_history_last(const JwHistory *history) {
  return history->last;
}

/* How many records, each of which starts with a frame, are at or before this one. */
static guint count_until(GArray *records, uint32_t frame) {
  guint low = 0, high = records->len, size = g_array_get_element_size(records);
  while (low < high) {
    guint middle = (low + high) / 2;
    if (*(const uint32_t *)(const void *)(records->data + (size_t)middle * size) <= frame)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void forget_the_start(JwHistory *history) {
  g_clear_pointer(&history->start.edition, jw_edition_unref);
  jw_pool_clear(&history->start.saves);
}

static void keep_within_limit(JwHistory *history) {
  while (jw_history_size(history) > history->most_bytes && history->chapters->len > 1) {
    history->held_bytes -= size_with_pack(history, 0) + pool_size(&history->start.saves);
    g_ptr_array_remove_index(history->chapters, 0);
    forget_the_start(history);
    uint32_t first = jw_history_first(history);
    guint marks = count_until(history->marks, first - 1);
    for (guint i = 0; i < marks; i++)
      history->held_bytes -= BLOCK + strlen(g_array_index(history->marks, JwPlayMark, i).text);
    g_array_remove_range(history->marks, 0, marks);
    g_array_remove_range(history->inputs, 0, MAX(count_until(history->inputs, first), 1) - 1);
  }
}

static void add_chapter(JwHistory *history, const JwReplay *live) {
  Chapter *chapter = g_new0(Chapter, 1);
  chapter->edition = jw_edition_ref(live->edition);
  jw_need_memory(jw_state_copy(&chapter->state, &live->game->state));
  chapter->size = chapter_size(&chapter->state);
  g_ptr_array_add(history->chapters, chapter);
  history->held_bytes += chapter->size;
  history->work = 0;
}

static void clear_mark(gpointer mark) {
  g_free(((JwPlayMark *)mark)->text);
}

JwHistory *jw_history_new(size_t most_bytes) {
  JwHistory *history = g_new0(JwHistory, 1);
  history->most_bytes = most_bytes;
  history->chapters = g_ptr_array_new_with_free_func(free_chapter);
  history->inputs = jw_array_new(sizeof(JwInputRun), NULL);
  history->marks = jw_array_new(sizeof(JwPlayMark), clear_mark);
  return history;
}

void jw_history_clear(JwHistory *history) {
  g_ptr_array_set_size(history->chapters, 0);
  g_array_set_size(history->inputs, 0);
  g_array_set_size(history->marks, 0);
  forget_the_start(history);
  history->held_bytes = history->last = history->impure_from = 0;
  history->revision++;
}

void jw_history_free(JwHistory *history) {
  forget_the_start(history);
  g_ptr_array_unref(history->chapters);
  g_array_unref(history->inputs);
  g_array_unref(history->marks);
  jw_lookout_clear(&history->lookout);
  g_free(history);
}

static void note_place(const JwHistory *history, JwReplay *replay) {
  replay->revision = history->revision;
  replay->frame = replay->game->state.frame;
}

void jw_history_start(JwHistory *history, JwReplay *live, JwEdition *edition, const JwPool *saves,
                      JwStartPlace place, JwListener listener) {
  jw_history_clear(history);
  history->start.edition = jw_edition_ref(edition);
  history->start.place = place;
  jw_need_memory(jw_pool_reserve(&history->start.saves, saves->count));
  jw_pool_copy(&history->start.saves, saves);
  history->impurity = place.is_set   ? JW_PLAY_BEGAN_ELSEWHERE
                      : saves->count ? JW_PLAY_BEGAN_WITH_SAVES
                                     : JW_PLAY_IS_PURE;
  jw_replay_start(live, edition, saves, place, listener);
  add_chapter(history, live);
  count_what_is_held(history);
  jw_lookout_look(&history->lookout, live->game, NULL, NULL);
  note_place(history, live);
}

void jw_history_mark(JwHistory *history, uint32_t frame, JwPlayMarkKind kind, const char *text) {
  guint alike = 0, at = history->marks->len;
  for (; at > 0 && g_array_index(history->marks, JwPlayMark, at - 1).frame == frame; at--) {
    const JwPlayMark *other = &g_array_index(history->marks, JwPlayMark, at - 1);
    alike += other->kind != kind ? 0 : g_str_equal(other->text, text) ? MOST_MARKS_OF_A_KIND : 1;
  }
  if (frame < history->last || alike >= MOST_MARKS_OF_A_KIND)
    return;
  bool is_cut = g_utf8_strlen(text, -1) > LONGEST_MARK;
  g_autofree char *start = is_cut ? g_utf8_substring(text, 0, LONGEST_MARK) : NULL;
  JwPlayMark mark = {frame, kind, is_cut ? g_strconcat(start, "…", NULL) : g_strdup(text)};
  g_array_append_val(history->marks, mark);
  history->held_bytes += BLOCK + strlen(mark.text);
}

static void on_found(JwPlayMarkKind kind, const char *text, void *data) {
  JwHistory *history = data;
  jw_history_mark(history, history->last, kind, text);
}

void jw_history_record(JwHistory *history, JwReplay *live) {
  const JwGame *game = live->game;
  g_assert(game->state.frame == history->last + 1);
  JwInputRun run = {++history->last, 0, game->state.input.given};
  for (uint32_t player = 0; player < JW_MOST_PLAYERS; player++)
    run.actions |= jw_input_actions(game, player, JW_HELD) |
                   jw_sample_group(&run.sample, jw_action_switch(player, 0));
  GArray *inputs = history->inputs;
  const JwInputRun *open = inputs->len ? &g_array_index(inputs, JwInputRun, inputs->len - 1) : NULL;
  if (!open || open->actions != run.actions ||
      memcmp(&open->sample, &run.sample, sizeof run.sample) != 0)
    g_array_append_val(inputs, run);
  jw_lookout_look(&history->lookout, game, on_found, history);
  history->work += game->steps - game->steps_before_frame +
                   (uint64_t)game->state.pools[JW_POOL_TURNS].count * STEPS_FOR_OBJECT;
  if (history->last - last_chapter(history)->state.frame >= FRAMES_IN_CHAPTER ||
      history->work >= STEPS_IN_CHAPTER)
    add_chapter(history, live);
  keep_within_limit(history);
  note_place(history, live);
}

void jw_history_drop_future(JwHistory *history, const JwReplay *live) {
  uint32_t frame = history->last = live->game->state.frame;
  while (last_chapter(history)->state.frame > frame)
    g_ptr_array_remove_index(history->chapters, history->chapters->len - 1);
  g_array_set_size(history->inputs, count_until(history->inputs, frame));
  g_array_set_size(history->marks, count_until(history->marks, frame));
  if (history->impure_from > frame)
    history->impurity = JW_PLAY_IS_PURE;
  history->work = STEPS_IN_CHAPTER; /* How much was done since the last copy is not known. */
  history->revision++;
  count_what_is_held(history);
  jw_lookout_look(&history->lookout, live->game, NULL, NULL);
}

void jw_history_amend(JwHistory *history, JwReplay *live, JwPurity why, const char *mark) {
  jw_history_drop_future(history, live);
  if (last_chapter(history)->state.frame == history->last)
    g_ptr_array_remove_index(history->chapters, history->chapters->len - 1);
  add_chapter(history, live);
  if (history->impurity == JW_PLAY_IS_PURE) {
    history->impurity = why;
    history->impure_from = history->last;
  }
  jw_history_mark(history, history->last, JW_MARK_CHANGE, mark);
  count_what_is_held(history);
  keep_within_limit(history);
  note_place(history, live);
}

static const Chapter *chapter_of(const JwHistory *history, uint32_t frame) {
  guint index = history->chapters->len - 1;
  while (chapter_at(history, index)->state.frame > frame)
    index--;
  return chapter_at(history, index);
}

const JwSample *jw_history_input(const JwHistory *history, uint32_t frame) {
  return &g_array_index(history->inputs, JwInputRun, count_until(history->inputs, frame) - 1)
              .sample;
}

void jw_history_seek(const JwHistory *history, JwReplay *replay, uint32_t frame) {
  g_assert(frame >= jw_history_first(history) && frame <= history->last);
  const Chapter *chapter = chapter_of(history, frame);
  bool is_on_the_way = replay->revision == history->revision &&
                       replay->frame == replay->game->state.frame &&
                       replay->frame > chapter->state.frame && replay->frame <= frame;
  if (!is_on_the_way)
    jw_replay_load(replay, chapter->edition, &chapter->state);
  JwGame *game = replay->game;
  game->listener = (JwListener){0};
  while (game->state.frame < frame)
    jw_game_step_sample(game, jw_history_input(history, game->state.frame + 1));
  note_place(history, replay);
}

void jw_history_rerun(const JwHistory *history, JwReplay *replay, uint32_t frame,
                      JwListener listener) {
  if (frame == 0) {
    jw_replay_start(replay, history->start.edition, &history->start.saves, history->start.place,
                    listener);
    return;
  }
  jw_history_seek(history, replay, frame - 1);
  replay->game->listener = listener;
  jw_game_step_sample(replay->game, jw_history_input(history, frame));
  replay->game->listener = (JwListener){0};
  note_place(history, replay);
}

void jw_history_start_spare(const JwHistory *history, JwReplay *replay, JwEdition *edition) {
  jw_replay_start(replay, edition, &history->start.saves, history->start.place, (JwListener){0});
}

JwEdition *jw_history_edition(const JwHistory *history, uint32_t frame) {
  return frame ? chapter_of(history, frame - 1)->edition : history->start.edition;
}

const GArray *jw_history_inputs(const JwHistory *history) {
  return history->inputs;
}

const GArray *jw_history_marks(const JwHistory *history) {
  return history->marks;
}

JwPurity jw_history_purity(const JwHistory *history, uint32_t frame) {
  if (history->impurity != JW_PLAY_IS_PURE && frame >= history->impure_from)
    return history->impurity;
  return history->start.edition ? JW_PLAY_IS_PURE : JW_PLAY_IS_PARTLY_FORGOTTEN;
}

void jw_history_script(const JwHistory *history, uint32_t frame, JwScript *script) {
  g_autofree JwGame *given = g_new0(JwGame, 1); /* A script records no more of a game than this. */
  for (uint32_t at = jw_history_first(history) + 1; at <= frame; at++) {
    given->state.frame = at;
    given->state.input.given = *jw_history_input(history, at);
    jw_need_memory(jw_script_record(script, given));
  }
}
