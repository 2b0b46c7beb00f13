#include "editor/explore/head-start.h"

#include "editor/play-throughs/verdict.h"

static bool is_wanted(const JwPack *pack, int64_t at, guint32 room, int64_t location) {
  return location == JW_NOWHERE ? pack->locations[at].room == room : at == location;
}

static JwHeadStart *head_start_new(const JwPlayThrough *play_through, const JwPack *pack) {
  JwHeadStart *self = g_new(JwHeadStart, 1);
  *self = (JwHeadStart){g_strdup(play_through->name), g_array_new(FALSE, FALSE, sizeof(JwSample)),
                        jw_game_new(pack, (JwListener){0})};
  if (!self->game)
    g_error("There is no memory for a copy of the game.");
  return self;
}

JwHeadStart *jw_head_start_find(const JwProject *project, const JwPack *pack, guint32 room,
                                int64_t location) {
  if (is_wanted(pack, pack->start_location, room, location))
    return NULL;
  guint frames_left = JW_MOST_HEAD_START_FRAMES;
  JW_EACH_POINTER (const JwPlayThrough, play_through, project->play_throughs) {
    g_autoptr(JwHeadStart) self = head_start_new(play_through, pack);
    const JwState *state = &self->game->state;
    JwScript script = {0};
    bool is_readable = jw_play_through_script(play_through, self->game, &script, NULL);
    bool is_there = false;
    for (; is_readable && !is_there && frames_left && (int)state->frame < play_through->frames;
         frames_left--) {
      const JwSample *sample = jw_script_play(&script, state->frame + 1);
      g_array_append_vals(self->samples, sample, 1);
      jw_game_step_sample(self->game, sample);
      is_there = is_wanted(pack, state->location, room, location) && jw_game_world_runs(self->game);
    }
    jw_script_clear(&script);
    if (is_there)
      return g_steal_pointer(&self);
  }
  return NULL;
}

void jw_head_start_free(JwHeadStart *self) {
  g_free(self->name);
  g_array_unref(self->samples);
  jw_game_free(self->game);
  g_free(self);
}
