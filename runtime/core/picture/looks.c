#include "runtime/core/picture/looks.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/objects.h"

/* Looks at `hint` first, as this is asked for each object on each frame. */
static const void *child_at(const JwPack *pack, const JwPackPart *parent, uint32_t kind,
                            JwValue name, int64_t hint) {
  if (!name)
    return NULL;
  const JwPackPart *child = (uint64_t)hint < parent->child_count ? parent->children[hint] : NULL;
  return child && child->kind == kind && child->name == name
             ? child
             : jw_pack_child(pack, parent, kind, name);
}

static const JwSprite *sprite_of(const JwPack *pack, const JwLookState *look) {
  return child_at(pack, &pack->settings->part, JW_PART_SPRITE, look->sprite, look->sprite_at);
}

static const JwAnimation *animation_of(const JwPack *pack, const JwSprite *sprite,
                                       const JwLookState *look) {
  return sprite
             ? child_at(pack, &sprite->part, JW_PART_ANIMATION, look->animation, look->animation_at)
             : NULL;
}

JwPlayResult jw_looks_play(const JwGame *game, JwObject *object, JwValue sprite, JwValue animation,
                           int64_t step, bool must_restart) {
  const JwPackPart *all = &game->pack->settings->part;
  JwLookState next = object->look;
  if (sprite && sprite != next.sprite) {
    next.sprite = sprite;
    next.sprite_at = jw_child_place(&game->pack->names, all, JW_PART_SPRITE, sprite);
    must_restart = true;
  }
  const JwSprite *found = sprite_of(game->pack, &next);
  if (!found)
    return JW_NO_SUCH_SPRITE;
  next.animation_at = jw_find_animation(game->pack, found, animation);
  if (next.animation_at < 0 && animation)
    return JW_NO_SUCH_ANIMATION;
  next.animation = next.animation_at < 0 ? 0 : found->part.children[next.animation_at]->name;
  /* With no animation there is nothing to interrupt, and the step picks a frame of the sheet. */
  if (!must_restart && next.animation && next.animation == object->look.animation)
    return JW_PLAYS;
  JwReel reel = jw_reel_of(game->pack, found, animation_of(game->pack, found, &next));
  next.step = jw_between(step, 0, jw_reel_length(&reel) - 1);
  next.progress = next.is_finished = 0;
  next.is_new = true;
  next.started = object->frames_run;
  object->look = next;
  return JW_PLAYS;
}

bool jw_looks_can_play(const JwGame *game, const JwObject *object, JwValue animation) {
  const JwSprite *sprite = sprite_of(game->pack, &object->look);
  return sprite && animation && jw_find_animation(game->pack, sprite, animation) >= 0;
}

void jw_looks_begin(JwGame *game, JwObject *object) {
  const JwTypePart *settings = jw_object_type(game, object)->settings;
  object->look = (JwLookState){.speed = JW_ONE,
                               .tint = JW_NO_TINT,
                               .scale_x = JW_ONE,
                               .scale_y = JW_ONE,
                               .draw_order = settings->draw_order * JW_ONE};
  if (jw_looks_play(game, object, settings->sprite, settings->animation, 0, true) != JW_PLAYS)
    jw_looks_play(game, object, settings->sprite, 0, 0, true);
}

/* Runs the events of the step that shows. False if one of them ended the animation. */
static bool run_cues(JwGame *game, JwObject *object, const JwAnimation *animation) {
  JW_EACH_CHILD (JwCue, cue, &animation->part, JW_PART_CUE)
    if (cue->step - 1 == object->look.step) {
      JwValue outputs[] = {cue->part.name, animation->part.name};
      jw_fire(game, object, JW_EVENT_ANIMATION_CUE, cue->part.name, outputs, 2);
      if (object->look.is_new || !jw_object_is_active(object))
        return false;
    }
  return true;
}

/* How many steps fall in this frame. What is left over is kept whole, so no error builds up. */
static int64_t steps_due(JwLookState *look, JwNumber rate, uint32_t fps) {
  int64_t step = fps * JW_ONE * JW_ONE;
  int64_t pace = jw_least(rate * jw_between(look->speed, 0, JW_MAX_ANIMATION_SPEED * JW_ONE),
                          JW_MAX_ANIMATION_RATE * JW_ONE * JW_ONE);
  int64_t progress = jw_between(look->progress, 0, step - 1) + pace;
  look->progress = progress % step;
  return progress / step;
}

void jw_looks_step(JwGame *game, JwObject *object) {
  JwLookState *look = &object->look;
  const JwSprite *sprite = sprite_of(game->pack, look);
  const JwAnimation *animation = animation_of(game->pack, sprite, look);
  if (!animation || look->is_finished || !jw_object_is_active(object))
    return;
  if (look->is_new) {
    look->is_new = false;
    /* One that another object began earlier in this frame has not been seen yet. */
    if (!run_cues(game, object, animation) || look->started == object->frames_run)
      return;
  }
  int64_t steps = steps_due(look, animation->rate, game->pack->fps);
  if (!steps)
    return;
  JwReel reel = jw_reel_of(game->pack, sprite, animation);
  for (int64_t last = jw_reel_length(&reel) - 1; steps; steps--) {
    if (look->step >= last && !reel.loops) {
      look->is_finished = true;
      look->progress = 0;
      jw_fire(game, object, JW_EVENT_ANIMATION_FINISHED, animation->part.name,
              &animation->part.name, 1);
      return;
    }
    look->step = look->step >= last ? 0 : look->step + 1;
    if (!run_cues(game, object, animation))
      return;
  }
}

static int64_t scaled(int64_t length, JwNumber scale) {
  scale = jw_between(scale, -JW_MAX_SCALE * JW_ONE, JW_MAX_SCALE * JW_ONE);
  return jw_floor_divide(length * (int64_t)jw_magnitude(scale) + JW_ONE / 2, JW_ONE);
}

/* Stretches one axis about a position, or with NULL about its middle. */
static void stretch(int64_t *start, int64_t *size, JwNumber scale, const JwNumber *about) {
  if (scale == JW_ONE)
    return;
  int64_t stretched = scaled(*size, scale), pivot = about ? jw_floor_divide(*about, JW_ONE) : 0;
  *start = about ? pivot - scaled(pivot - *start, scale)
                 : *start + jw_floor_divide(*size - stretched, 2);
  *size = stretched;
}

JwPose jw_looks_pose(const JwGame *game, const JwObject *object) {
  const JwSprite *sprite = sprite_of(game->pack, &object->look);
  if (sprite && sprite->part.look.pixels) {
    JwReel reel = jw_reel_of(game->pack, sprite, animation_of(game->pack, sprite, &object->look));
    return jw_pose_of(&sprite->part.look, jw_reel_area(&reel, object->look.step));
  }
  const JwPackLook *own = &jw_object_type(game, object)->look;
  return jw_pose_of(own, (JwArea){0, 0, own->width, own->height});
}

JwFigure jw_looks_figure(const JwGame *game, const JwObject *object) {
  const JwLookState *look = &object->look;
  JwPose pose = jw_looks_pose(game, object);
  const JwTypePart *type = jw_object_type(game, object)->settings;
  const JwNumber *x = &object->slots[JW_SLOT_X], *y = &object->slots[JW_SLOT_Y];
  bool has_origin = jw_type_has_origin(type);
  int64_t left =
      has_origin && jw_look_is_mirrored(look) ? pose.width - type->origin_x : type->origin_x;
  int64_t above =
      has_origin && jw_look_is_flipped(look) ? pose.height - type->origin_y : type->origin_y;
  JwBox box = pose.look->pixels ? (JwBox){*x - left * JW_ONE, *y - above * JW_ONE,
                                          pose.width * JW_ONE, pose.height * JW_ONE}
                                : jw_object_hitbox(object);
  JwArea area = {jw_floor_divide(box.x, JW_ONE), jw_floor_divide(box.y, JW_ONE),
                 jw_ceiling_divide(box.width, JW_ONE), jw_ceiling_divide(box.height, JW_ONE)};
  JwStyle style = {(JwColour)look->tint,
                   object->frames_run < look->flash_until ? (JwColour)look->flash : 0,
                   jw_look_is_mirrored(look), jw_look_is_flipped(look)};
  stretch(&area.x, &area.width, look->scale_x, has_origin ? x : NULL);
  stretch(&area.y, &area.height, look->scale_y, has_origin ? y : NULL);
  return (JwFigure){pose, area, style};
}
