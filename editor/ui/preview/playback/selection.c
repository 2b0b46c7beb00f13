/* Which object is watched. */
#include "editor/export/steering.h"
#include "editor/ui/preview/playback/private.h"
#include "runtime/core/objects.h"

const JwObject *jw_playback_selected(JwPlayback *self) {
  const JwGame *game = jw_playback_game(self);
  return game ? jw_state_object(&game->state, self->selected) : NULL;
}

static int placed_id(JwPlayback *self, const JwObject *object) {
  return object->home == JW_NOWHERE
             ? JW_NO_ID
             : jw_edition_placed(jw_playback_shown(self)->edition, object->home, object->placement)
                   ->id;
}

/* The maker's choice comes first, then whatever the player steers, then whatever has variables. */
static int interest_of(JwPlayback *self, const JwObject *object) {
  const JwGame *game = jw_playback_game(self);
  const JwPackType *type = jw_object_type(game, object);
  if (self->wanted != JW_NO_ID && placed_id(self, object) == self->wanted)
    return G_MAXINT;
  if (object->flags & JW_OBJECT_IS_PLAYER)
    return G_MAXINT - 1;
  int steering = (int)jw_type_steering(type);
  return steering ? 1 + steering : type->variable_count > 0;
}

void jw_playback_select_the_most_interesting(JwPlayback *self) {
  const JwGame *game = jw_playback_game(self);
  int most = -1;
  self->selected = 0;
  if (!game)
    return;
  JW_EACH_OBJECT (object, game) {
    int interest = interest_of(self, object);
    if (interest > most)
      self->selected = object->self;
    most = MAX(most, interest);
  }
}

void jw_playback_select(JwPlayback *self, JwValue value) {
  const JwGame *game = jw_playback_game(self);
  const JwObject *object = game ? jw_state_object(&game->state, value) : NULL;
  if (object) {
    self->selected = value;
    self->wanted = placed_id(self, object);
    g_signal_emit_by_name(self, "picked");
  }
  g_signal_emit_by_name(self, "changed");
}

void jw_playback_select_placed(JwPlayback *self, int id) {
  const JwGame *game = jw_playback_game(self);
  if (!game || id == JW_NO_ID)
    return;
  JW_EACH_OBJECT (object, game)
    if (placed_id(self, object) == id)
      jw_playback_select(self, object->self);
}

bool jw_playback_is_in_room(JwPlayback *self, const JwObject *object) {
  const JwGame *game = jw_playback_game(self);
  const JwGrid *grid = &jw_game_room(game)->grid;
  JwBox box = jw_object_hitbox(object);
  /* A room that is smaller than the screen has space round it that shows. */
  int64_t width = jw_greatest((int64_t)grid->columns * grid->tile_size, game->pack->width);
  int64_t height = jw_greatest((int64_t)grid->rows * grid->tile_size, game->pack->height);
  return object->location == game->state.location && box.x + box.width > 0 &&
         box.y + box.height > 0 && box.x < width * JW_ONE && box.y < height * JW_ONE;
}
