/* Moving through a play: starting it, playing on, going back, and carrying it over an edit. */
#include <glib/gi18n.h>

#include "editor/project/check.h"
#include "editor/replay/carry.h"
#include "editor/replay/course.h"
#include "editor/replay/live-value.h"
#include "editor/ui/preview/playback/private.h"
#include "runtime/core/input/input.h"
#include "runtime/core/saves/saves.h"

static uint32_t frame_of(JwPlayback *self) {
  return self->live.game->state.frame;
}

static bool is_in_the_past(JwPlayback *self) {
  return frame_of(self) < jw_history_last(self->history);
}

static void end_script(JwPlayback *self) {
  jw_script_clear(&self->script);
  self->script_end = 0;
}

/* A script is played forwards only. */
static void rewind_script(JwScript *script) {
  *script = (JwScript){script->spans, script->count, script->capacity};
}

/* Begins again with the saved games that this play began with. */
static void begin(JwPlayback *self) {
  self->shows_moment = self->is_carried = false;
  jw_replay_clear(&self->live);
  jw_history_clear(self->history);
  jw_playback_forget_news_from(self, 0);
  rewind_script(&self->script);
  if (self->today)
    jw_history_start(self->history, &self->live, self->today,
                     self->is_demonstration ? &(JwPool){0} : &self->saves, self->place,
                     jw_playback_listener(self));
  jw_edition_set(&self->announced, self->live.edition);
  jw_playback_select_the_most_interesting(self);
  jw_playback_stop_clock(self);
  g_signal_emit_by_name(self, "started");
  if (self->today)
    g_signal_emit_by_name(self, "played");
  jw_playback_announce(self);
}

/* A game writes its stored variables as it ends. */
static void end_play(JwPlayback *self) {
  JwGame *game = self->live.game;
  if (game && !self->is_demonstration) {
    jw_saves_flush(game);
    jw_need_memory(jw_pool_reserve(&self->saves, game->state.pools[JW_POOL_SAVES].count));
    jw_pool_copy(&self->saves, &game->state.pools[JW_POOL_SAVES]);
  }
  self->is_demonstration = false;
  end_script(self);
  jw_controller_forget_taps(&self->controller);
}

void jw_playback_restart(JwPlayback *self) {
  end_play(self);
  begin(self);
}

char *jw_playback_play_from(JwPlayback *self, JwStartPlace place) {
  char *refusal = self->today && place.is_set ? jw_start_refusal(self->today, place) : NULL;
  if (refusal)
    return refusal;
  self->place = place;
  self->paused = false;
  jw_playback_restart(self);
  return NULL;
}

bool jw_playback_has_saves(JwPlayback *self) {
  return self->live.game && !self->is_demonstration
             ? self->live.game->state.pools[JW_POOL_SAVES].count > 0
             : self->saves.count > 0;
}

void jw_playback_clear_saves(JwPlayback *self) {
  end_play(self);
  jw_pool_clear(&self->saves);
  begin(self);
}

void jw_playback_close(JwPlayback *self) {
  g_clear_pointer(&self->latest, jw_project_unref);
  g_clear_pointer(&self->today, jw_edition_unref);
  g_array_set_size(self->errors, 0);
  self->place = (JwStartPlace){0};
  jw_playback_clear_saves(self);
}

static bool is_todays(JwPlayback *self) {
  return jw_editions_play_alike(self->live.edition, self->today);
}

static void carry_to_today(JwPlayback *self) {
  JwListener listener = jw_playback_listener(self);
  listener.observer = NULL;
  self->shows_moment = false;
  self->is_carried = true;
  jw_playback_forget_warnings(self);
  jw_replay_carry(&self->live, self->today, listener);
  jw_playback_stop_clock(self);
}

static void announce_rewriting(JwPlayback *self) {
  jw_playback_forget_news_from(self, frame_of(self) + 1);
  jw_playback_mend_views(self);
  g_signal_emit_by_name(self, "rewritten");
}

/* Makes the frame that shows the last, in today's game. */
static void make_it_the_present(JwPlayback *self) {
  bool is_edited = self->is_carried || !is_todays(self), has_future = is_in_the_past(self);
  /* Before the first frame there is nothing to keep, and a fresh start is a pure one. */
  if (is_edited && frame_of(self) == 0 &&
      jw_history_purity(self->history, 0) != JW_PLAY_HAD_VALUE_SET) {
    begin(self);
    return;
  }
  if (has_future)
    jw_history_drop_future(self->history, &self->live);
  if (!is_todays(self))
    carry_to_today(self);
  if (is_edited)
    jw_history_amend(self->history, &self->live, JW_PLAY_WAS_EDITED, _("The game was edited"));
  self->is_carried = false;
  if (is_edited || has_future)
    announce_rewriting(self);
}

void jw_playback_load(JwPlayback *self, const JwProject *project) {
  G_GNUC_UNUSED g_autoptr(JwProject) previous = self->latest; /* It may be the same one. */
  self->latest = jw_project_ref(project);
  g_autoptr(GArray) found = jw_problems_new();
  g_autoptr(JwEdition) edition = jw_edition_new(project, found);
  g_array_set_size(self->errors, 0);
  jw_copy_problems(self->errors, found, JW_ERROR);
  bool is_alike = edition && self->today && jw_editions_play_alike(edition, self->today);
  if (is_alike)
    jw_edition_adopt(self->today, edition);
  else
    jw_edition_set(&self->today, edition);
  if (!self->live.game) {
    begin(self);
    return;
  }
  if (!edition) {
    jw_playback_stop_clock(self);
  } else if (is_todays(self)) {
    jw_edition_adopt(self->live.edition, edition);
    jw_edition_set(&self->today, self->live.edition);
  } else if (!is_alike && is_in_the_past(self)) {
    carry_to_today(self); /* It shows at once, but the future stays until play goes on. */
  } else if (!is_alike) {
    make_it_the_present(self);
  }
  jw_playback_announce(self);
}

char *jw_playback_set_value(JwPlayback *self, JwValue owner, uint32_t slot, const char *text) {
  JwGame *game = self->live.game;
  JwObject *object = game ? jw_state_object(&game->state, owner) : NULL;
  if (!object || jw_playback_shown(self)->edition != self->live.edition)
    return g_strdup(_("That object has gone from the game. Pause, and choose another."));
  /* At a breakpoint, what the maker saw is not what the frame ended with. */
  const JwGame *shown = jw_playback_shown(self)->game;
  const JwObject *seen = jw_state_object(&shown->state, owner);
  g_autofree char *before =
      seen ? jw_slot_text(shown, seen, slot) : jw_slot_text(game, object, slot);
  if (g_str_equal(before, text))
    return NULL;
  char *refusal = jw_slot_set_text(game, object, slot, text);
  if (refusal)
    return refusal;
  g_autofree char *after = jw_slot_text(game, object, slot);
  g_autofree char *mark =
      g_strdup_printf(_("“%s” was set to %s"), jw_slot_label(game, object, slot), after);
  self->shows_moment = self->is_carried = false;
  jw_history_amend(self->history, &self->live, JW_PLAY_HAD_VALUE_SET, mark);
  announce_rewriting(self);
  jw_playback_announce(self);
  return NULL;
}

static bool maker_takes_over(JwPlayback *self) {
  const JwGame *game = self->live.game;
  JwController trial = self->controller;
  JwSample sample = jw_controller_sample(&trial);
  JW_EACH_DOWN (which, &sample)
    if (which >= JW_KEY_COUNT || which == JW_KEY_ENTER ||
        (jw_key_is_mouse(which) ? jw_input_aims_with_mouse(game)
                                : jw_key_owner(game, which, false, false) == JW_KEY_IS_THE_GAMES))
      return true;
  return false;
}

void jw_playback_play_frame(JwPlayback *self) {
  self->shows_moment = false;
  make_it_the_present(self);
  JwGame *game = self->live.game;
  int64_t location = game->state.location;
  if (self->script_end && (game->state.frame >= self->script_end || maker_takes_over(self)))
    end_script(self);
  game->listener = jw_playback_listener(self);
  if (self->script_end) {
    jw_controller_forget_taps(&self->controller);
    jw_script_step(&self->script, game);
  } else {
    jw_controller_step(&self->controller, game);
  }
  jw_history_record(self->history, &self->live);
  if (location != game->state.location)
    jw_playback_select_the_most_interesting(self);
  jw_playback_mend_views(self);
  g_signal_emit_by_name(self, "played");
  if (game->state.frame == self->script_end)
    jw_playback_set_paused(self, true);
}

static void go_to(JwPlayback *self, uint32_t frame) {
  int64_t location = self->live.game->state.location;
  self->shows_moment = self->is_carried = false;
  jw_history_seek(self->history, &self->live, frame);
  rewind_script(&self->script);
  jw_controller_forget_taps(&self->controller);
  if (location != self->live.game->state.location || self->wanted != JW_NO_ID)
    jw_playback_select_the_most_interesting(self);
}

void jw_playback_seek(JwPlayback *self, gint64 frame) {
  if (self->live.game)
    go_to(self,
          (uint32_t)CLAMP(frame, jw_history_first(self->history), jw_history_last(self->history)));
  jw_playback_set_paused(self, true);
}

void jw_playback_play_again(JwPlayback *self, uint32_t from, const GArray *input) {
  JwSubject watched = jw_subject_of(jw_playback_shown(self), jw_playback_selected(self));
  end_script(self);
  go_to(self, from);
  make_it_the_present(self);
  JW_EACH (const JwSample, sample, input) {
    self->live.game->listener = jw_playback_listener(self);
    self->live.game->listener.observer = NULL;
    jw_game_step_sample(self->live.game, sample);
    jw_history_record(self->history, &self->live);
  }
  self->selected = jw_subject_find(&watched, &self->live) ? watched.self : 0;
  jw_playback_set_paused(self, true);
}

void jw_playback_step(JwPlayback *self) {
  if (self->live.game && is_in_the_past(self) && !self->is_carried) {
    uint32_t frame = frame_of(self) + 1;
    jw_history_rerun(self->history, &self->live, frame, (JwListener){.observer = self->observer});
    go_to(self, frame);
    jw_playback_mend_views(self);
    g_signal_emit_by_name(self, "played");
  } else if (self->live.game && self->today && !jw_playback_has_quit(self)) {
    jw_playback_play_frame(self);
  }
  jw_playback_set_paused(self, true);
}

bool jw_playback_play_script(JwPlayback *self, const JwScript *script, uint32_t last,
                             uint32_t pause_at) {
  if (!self->today)
    return false;
  end_play(self);
  for (size_t i = 0; i < script->count; i++)
    jw_need_memory(jw_script_add(&self->script, script->spans[i]));
  self->script_end = last;
  self->is_demonstration = true;
  self->place = (JwStartPlace){0};
  self->paused = false;
  jw_controller_release_all(&self->controller);
  begin(self);
  while (frame_of(self) < pause_at && !self->paused && !jw_playback_has_quit(self))
    jw_playback_play_frame(self);
  jw_playback_set_paused(self, self->paused || pause_at || !last);
  return true;
}

bool jw_playback_follows_script(JwPlayback *self) {
  return self->live.game && frame_of(self) < self->script_end;
}

JwPurity jw_playback_script(JwPlayback *self, JwScript *script) {
  jw_history_script(self->history, frame_of(self), script);
  JwPurity purity = jw_history_purity(self->history, frame_of(self));
  bool is_edited = self->is_carried || !self->today || !is_todays(self);
  return purity == JW_PLAY_IS_PURE && is_edited ? JW_PLAY_WAS_EDITED : purity;
}

void jw_playback_show_moment(JwPlayback *self, const JwState *state) {
  self->shows_moment = state != NULL;
  if (state)
    jw_replay_load(&self->moment, jw_history_edition(self->history, state->frame), state);
  jw_playback_set_paused(self, self->paused || state);
}
