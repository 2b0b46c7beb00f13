#include "editor/level/jump-arc.h"

#include <math.h>

#include "editor/export/packer.h"
#include "editor/level/jump-trial.h"
#include "runtime/core/objects.h"

enum { MOST_RUN_UP_SECONDS = 3, MOST_FLIGHT_SECONDS = 6, STEADY_FRAMES = 8, CELLS_BELOW = 4 };

typedef struct {
  JwGame *game;
  JwValue jumper;
  JwPoint feet, moved; /* After the last frame, and in it. */
} Trial;

static JwObject *jumper_of(const Trial *trial) {
  JwObject *object = jw_state_object(&trial->game->state, trial->jumper);
  return object && object->location == trial->game->pack->start_location ? object : NULL;
}

/* False once the jumper has gone. */
static bool step(Trial *trial, JwButtons held) {
  jw_game_step(trial->game, held);
  if (!jumper_of(trial))
    return false;
  JwBox body = jw_object_hitbox(jumper_of(trial));
  JwPoint feet = {(double)body.x / JW_ONE, (double)(body.y + body.height) / JW_ONE};
  trial->moved = (JwPoint){feet.x - trial->feet.x, feet.y - trial->feet.y};
  trial->feet = feet;
  return true;
}

static bool is_nothing(double pixels) {
  return fabs(pixels) < 0.5 / JW_ONE;
}

/* Until its speed is steady. */
static bool run_up(Trial *trial, JwButtons held) {
  int steady = 0;
  for (guint i = 0; i < MOST_RUN_UP_SECONDS * trial->game->pack->fps && steady < STEADY_FRAMES;
       i++) {
    double speed = trial->moved.x;
    if (!step(trial, held))
      return false;
    steady = is_nothing(trial->moved.x - speed) && is_nothing(trial->moved.y) ? steady + 1 : 0;
  }
  return is_nothing(trial->moved.y);
}

static void lift(Trial *trial) {
  int pixels = CELLS_BELOW * (int)trial->game->pack->tile_size;
  JwObject *jumper = jumper_of(trial);
  jw_object_transport(trial->game, jumper, jumper->location, jumper->slots[JW_SLOT_X],
                      jumper->slots[JW_SLOT_Y] - pixels * JW_ONE);
  trial->feet.y -= pixels;
}

/* Once it is falling it is lifted, so that it has further to fall. NULL if it never lands. */
static GArray *jump(Trial *trial, JwButtons run, JwButtons held) {
  if (!run_up(trial, run))
    return NULL;
  g_autoptr(GArray) way = jw_array_new(sizeof(JwPoint), NULL);
  JwPoint at = {0};
  g_array_append_val(way, at);
  double ground = trial->feet.y;
  bool is_lifted = false;
  for (guint i = 0; i < MOST_FLIGHT_SECONDS * trial->game->pack->fps; i++) {
    if (!step(trial, run | held) || (way->len == 1 && i > trial->game->pack->fps))
      return NULL;
    if (way->len == 1 && trial->moved.y > -0.5 / JW_ONE)
      continue;
    at = (JwPoint){at.x + trial->moved.x, at.y + trial->moved.y};
    g_array_append_val(way, at);
    if (trial->feet.y >= ground - 0.5 / JW_ONE)
      return g_steal_pointer(&way);
    if (!is_lifted && trial->moved.y > 0) {
      is_lifted = true;
      lift(trial);
    }
  }
  return NULL;
}

static void measure(JwJumpArc *arc) {
  JwPoint last = {0};
  JW_EACH (const JwPoint, point, arc->ways[1]) {
    arc->height = fmax(arc->height, -point->y);
    if (last.y < 0 && point->y >= 0)
      arc->reach = last.x + (point->x - last.x) * -last.y / (point->y - last.y);
    last = *point;
  }
}

/* To the right first, which makes room for the way back. */
static JwJumpArc *try_button(const JwPack *pack, JwButton button) {
  Trial trial = {jw_game_new(pack, (JwListener){0})};
  if (!trial.game)
    return NULL;
  JwJumpArc *arc = g_new0(JwJumpArc, 1);
  JW_EACH_OBJECT (object, trial.game)
    if (!trial.jumper && jw_object_placement(trial.game, object)) {
      trial.jumper = object->self;
      arc->body_width = (double)object->body.hitbox.width / JW_ONE;
      arc->body_height = (double)object->body.hitbox.height / JW_ONE;
    }
  arc->ways[1] = run_up(&trial, 0) ? jump(&trial, 1 << JW_BUTTON_RIGHT, 1U << button) : NULL;
  if (arc->ways[1] && run_up(&trial, 1 << JW_BUTTON_RIGHT) && run_up(&trial, 0))
    arc->ways[0] = jump(&trial, 1 << JW_BUTTON_LEFT, 1U << button);
  jw_game_free(trial.game);
  if (arc->ways[0])
    measure(arc);
  else
    g_clear_pointer(&arc, jw_jump_arc_free);
  return arc;
}

/* The game's own logic may set the gravity, but it may as well begin with a talk or a pause. */
JwJumpArc *jw_jump_arc_new(const JwProject *project, const JwRoom *room) {
  g_autoptr(GPtrArray) candidates = jw_jump_candidates(project, room);
  JwJumpArc *arc = NULL;
  JW_EACH_POINTER (const JwPlacedObject, jumper, candidates)
    for (int with_game = jw_project_game(project)->logic->nodes->len > 0; with_game >= 0 && !arc;
         with_game--) {
      g_autoptr(JwPack) pack = jw_jump_trial_pack(project, jumper, with_game);
      arc = pack ? try_button(pack, JW_BUTTON_JUMP) : NULL;
      arc = arc || !pack ? arc : try_button(pack, JW_BUTTON_UP);
    }
  return arc;
}

void jw_jump_arc_free(JwJumpArc *arc) {
  g_clear_pointer(&arc->ways[0], g_array_unref);
  g_clear_pointer(&arc->ways[1], g_array_unref);
  g_free(arc);
}
