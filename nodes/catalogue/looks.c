#include "runtime/core/picture/looks.h"

#include "nodes/catalogue/duration.h"
#include "runtime/core/calls.h"
#include "runtime/core/physics/body.h"

#define WHITE (0xFFFFFF * JW_ONE)

static void play_animation(const JwCallContext *context) {
  enum { OBJECT, ANIMATION, SPRITE, SPEED, STEP, RESTART };
  const JwValue *given = context->arguments;
  JwObject *object = jw_call_object(context, OBJECT);
  if (!object)
    return;
  JwPlayResult result = jw_looks_play(context->game, object, given[SPRITE], given[ANIMATION],
                                      jw_number_whole(given[STEP]) - 1, given[RESTART]);
  if (result == JW_PLAYS) {
    object->look.speed = given[SPEED];
    if (given[SPRITE])
      jw_body_turn(context->game, object);
    return;
  }
  if (result == JW_NO_SUCH_ANIMATION)
    jw_call_warn_about(context,
                       "found no animation called “%s” in the sprite, so it did nothing. "
                       "Check the name.",
                       given[ANIMATION]);
  else if (given[SPRITE])
    jw_call_warn_about(context, "found no sprite called “%s”, so it did nothing. Check the name.",
                       given[SPRITE]);
  else
    jw_call_warn(context, "was given an object with no sprite, so it did nothing. Choose a Sprite "
                          "here or in the object's type.");
}

static void read_animation(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  if (!object || !object->look.sprite)
    return;
  context->results[0] = jw_number_limit(object->look.animation);
  context->results[1] = jw_number_limit(jw_number_from_whole(object->look.step) + JW_ONE);
  context->results[2] = jw_number_from_truth(object->look.is_finished);
  context->results[3] = jw_number_limit(object->look.sprite);
}

static void find_animation(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  context->results[0] = jw_number_from_truth(
      object && jw_looks_can_play(context->game, object, context->arguments[1]));
}

/* Stands for an input that is unset. The lowest number is no colour, and no useful opacity. */
#define STAYS (-JW_NUMBER_MAX)

/* The flash comes first, with its unit, as jw_duration_frames takes them. */
static void colour_object(const JwCallContext *context) {
  enum { FLASH, UNIT, FLASH_COLOUR, OBJECT, TINT, OPACITY };
  const JwValue *given = context->arguments;
  JwObject *object = jw_call_object(context, OBJECT);
  if (!object)
    return;
  JwLookState *look = &object->look;
  if (given[TINT] != STAYS)
    look->tint = (look->tint & JW_OPAQUE) | (jw_colour_of(given[TINT]) & ~JW_OPAQUE);
  if (given[OPACITY] != STAYS)
    look->tint = jw_colour_with_opacity((JwColour)look->tint, given[OPACITY]);
  if (given[FLASH] > 0) {
    look->flash = jw_colour_of(given[FLASH_COLOUR]);
    look->flash_until = object->frames_run + jw_duration_frames(context);
  }
}

JW_COMPILE(compile_colour) {
  JwOperand stays = jw_emit_constant(emitter, STAYS), arguments[6];
  arguments[3] = jw_emit_field(emitter, "object");
  arguments[4] = jw_emit_is_set(emitter, "tint") ? jw_emit_field(emitter, "tint") : stays;
  arguments[5] = jw_emit_is_set(emitter, "opacity") ? jw_emit_field(emitter, "opacity") : stays;
  arguments[0] = jw_emit_field(emitter, "flash");
  arguments[1] = jw_emit_constant(emitter, 0);
  arguments[2] = jw_emit_field(emitter, "flash-colour");
  jw_emit_call(emitter, arguments);
}

static void mirror_object(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, 0);
  if (!object)
    return;
  object->look.is_mirrored = context->arguments[1] != 0;
  object->look.is_flipped = context->arguments[2] != 0;
  jw_body_turn(context->game, object);
}

static void read_facing(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  if (!object)
    return;
  context->results[0] = jw_look_is_mirrored(&object->look) ? -JW_ONE : JW_ONE;
  context->results[1] = jw_number_from_truth(jw_look_is_mirrored(&object->look));
  context->results[2] = jw_number_from_truth(jw_look_is_flipped(&object->look));
}

static void scale_object(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, 0);
  if (!object)
    return;
  object->look.scale_x = context->arguments[1];
  object->look.scale_y = context->arguments[2];
  jw_body_turn(context->game, object);
}

JW_COMPILE(compile_scale) {
  JwOperand object = jw_emit_field(emitter, "object"), x = jw_emit_field(emitter, "scale");
  JwOperand y = jw_emit_is_set(emitter, "scale-y") ? jw_emit_field(emitter, "scale-y") : x;
  jw_emit_call(emitter, (JwOperand[]){object, x, y});
}

static void order_object(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, 0);
  if (object)
    object->look.draw_order = context->arguments[1];
}

/* clang-format off */
JW_NODE(sprite_animation, JW_CALL("sprite-animation", play_animation, 6, 0),
  .name = "sprite-animation", .label = N_("Sprite Animation"),
  .reading = N_("Play [the animation {animation}|the first animation][ of the sprite {sprite}][ "
                "on {object}][, with {*speed step restart}]"),
  .help = N_("Plays an animation. Asking for the one that is playing lets it carry on."),
  .search_words = N_("play animate frame picture costume walk run idle change"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"animation", N_("Animation"), N_("Which to play. With none chosen, it is the sprite's first."),
     JW_NAME_OF(ANIMATION), .when_unset = N_("first")},
    {"sprite", N_("Sprite"), N_("Another sprite to show from now on."), JW_NAME_OF(SPRITE),
     .when_unset = N_("stays")},
    {"speed", N_("Speed"), N_("1 is the animation's own rate, 2 is twice that, and 0 holds it."),
     JW_FIELD_INPUT, JW_ONE, .is_rare = true},
    {"step", N_("From step"), N_("Which of its frames it starts on, counting from 1."),
     JW_FIELD_INPUT, JW_ONE, .is_rare = true},
    {"restart", N_("Restart"), N_("Whether it starts again if it is playing or has finished."),
     JW_FIELD_INPUT, .type = JW_VALUE_TRUTH, .is_rare = true}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(animation_event, JW_NO_CALL,
  .name = "animation-event", .label = N_("Animation Event"),
  .reading = N_("When the animation gets to [the event {event}|an event]; *=the {@}'s name"),
  .help = N_("Starts a flow when the object's animation reaches a step that has an event."),
  .search_words = N_("sprite frame cue footstep moment"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_ANIMATION_CUE,
  .fields = JW_FIELDS(
    {"event", N_("Event"), N_("The one event to listen for. With none chosen, it hears them all."),
     JW_FILTER_OF(EVENT)},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"event", N_("Event"), N_("The event's name."), .type = JW_VALUE_TEXT},
    {"animation", N_("Animation"), N_("The animation that it is in."), .type = JW_VALUE_TEXT}));

JW_NODE(animation_finished, JW_NO_CALL,
  .name = "animation-finished", .label = N_("Animation Finished"),
  .reading = N_("When [the animation {animation}|an animation] finishes; animation=the "
                "animation's name"),
  .help = N_("Starts a flow when an animation that does not loop has shown its last frame."),
  .search_words = N_("sprite end done over complete"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_ANIMATION_FINISHED,
  .fields = JW_FIELDS(
    {"animation", N_("Animation"), N_("Which to listen for. With none chosen, it hears them all."),
     JW_FILTER_OF(ANIMATION)},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"animation", N_("Animation"), N_("The one that finished."), .type = JW_VALUE_TEXT}));

JW_NODE(current_animation, JW_CALL("current-animation", read_animation, 1, 4),
  .name = "current-animation", .label = N_("Current Animation"),
  .reading = N_("{object}'s {@}; step=the step of {object}'s animation; finished=?{object}'s "
                "animation has finished"),
  .help = N_("Tells which animation an object is playing, and how far it has got."),
  .search_words = N_("sprite frame playing finished get"), .category = JW_CATEGORY_LOOKS,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"animation", N_("Animation"), N_("Its name, or empty if none."), .type = JW_VALUE_TEXT},
    {"step", N_("Step"), N_("Which of its frames shows, counting from 1. With no sprite, 0.")},
    {"finished", N_("Finished"), N_("Whether it has played to its end. One that loops never has."),
     .type = JW_VALUE_TRUTH},
    {"sprite", N_("Sprite"), N_("The sprite's name, or empty if none."), .type = JW_VALUE_TEXT}));

JW_NODE(has_animation, JW_CALL("has-animation", find_animation, 2, 1),
  .name = "has-animation", .label = N_("Has Animation"),
  .reading = N_("?{object} has the animation {animation}"),
  .help = N_("Tells whether an object's sprite has an animation, for logic that many types share."),
  .search_words = N_("sprite exists can play optional"), .category = JW_CATEGORY_LOOKS,
  .fields = JW_FIELDS(
    JW_OBJECT_FIELD,
    {"animation", N_("Animation"), N_("The name to look for."), JW_FIELD_INPUT,
     .type = JW_VALUE_TEXT, .is_required = true}),
  .outputs = JW_ANSWER(N_("Yes if it has. An object with no sprite has none.")));

JW_NODE(set_colour, JW_CALL("set-colour", colour_object, 6, 0),
  .name = "set-colour", .label = N_("Set Colour"),
  .reading = N_("Colour {object}[ with {*tint opacity flash flash-colour}]"),
  .help = N_("Tints an object, makes it see-through, or flashes it in one flat colour."),
  .search_words = N_("color tint opacity alpha transparent fade flash blink hit hurt"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_ACTION, .compile = compile_colour,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"tint", N_("Tint"), N_("As if seen through glass of this colour. White takes the tint away."),
     JW_FIELD_INPUT, WHITE, N_("stays"), .is_colour = true},
    {"opacity", N_("Opacity"), N_("In percent: 100 is solid, and 0 cannot be seen."),
     JW_FIELD_INPUT, 100 * JW_ONE, N_("stays")},
    {"flash", N_("Flash for"), N_("How many seconds it shows as one flat colour, as after a hit."),
     JW_FIELD_INPUT},
    {"flash-colour", N_("Flash colour"), N_("The colour that it flashes."), JW_FIELD_INPUT, WHITE,
     .is_colour = true}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(mirror, JW_CALL("mirror", mirror_object, 3, 0),
  .name = "mirror", .label = N_("Mirror"),
  .reading = N_("Show {object} {mirrored:unmirrored|mirrored|mirrored if "
                "{?mirrored}}{upside-down:| and upside down|, and upside down if {?upside-down}}"),
  .help = N_("Sets whether an object's picture and hitbox face the other way, or are upside down."),
  .search_words = N_("flip face turn round left right direction reverse"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"mirrored", N_("Mirrored"), N_("Yes swaps left and right. No shows it as it was drawn."),
     JW_FIELD_INPUT, JW_ONE, .type = JW_VALUE_TRUTH},
    {"upside-down", N_("Upside down"), N_("Yes swaps top and bottom."), JW_FIELD_INPUT,
     .type = JW_VALUE_TRUTH}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(facing, JW_CALL("facing", read_facing, 1, 3),
  .name = "facing", .label = N_("Facing"),
  .reading = N_("the way that {object} faces; mirrored upside-down=?{object} is {@}"),
  .help = N_("Tells which way an object faces, taking its picture to be drawn facing right."),
  .search_words = N_("mirrored flipped direction left right get"), .category = JW_CATEGORY_LOOKS,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"across", N_("Across"), N_("1 for right, or -1 for left when it is mirrored.")},
    {"mirrored", N_("Mirrored"), N_("Yes if left and right are swapped."), .type = JW_VALUE_TRUTH},
    {"upside-down", N_("Upside down"), N_("Yes if top and bottom are."), .type = JW_VALUE_TRUTH}));

JW_NODE(set_scale, JW_CALL("set-scale", scale_object, 3, 0),
  .name = "set-scale", .label = N_("Set Scale"),
  .reading = N_("Draw {object} at {scale} times its [width and {scale-y} times its height|size]"),
  .help = N_("Draws an object larger or smaller about its origin or middle. Its hitbox stays."),
  .search_words = N_("size grow shrink stretch squash zoom big small"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_ACTION, .compile = compile_scale,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"scale", N_("Scale"), N_("1 is its own size, 2 is twice that, and 0.5 is half."),
     JW_FIELD_INPUT, JW_ONE},
    {"scale-y", N_("Height scale"), N_("Another scale for its height, to squash or stretch it."),
     JW_FIELD_INPUT, JW_ONE, N_("the same")}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(set_draw_order, JW_CALL("set-draw-order", order_object, 2, 0),
  .name = "set-draw-order", .label = N_("Set Draw Order"),
  .reading = N_("Give {object} the draw order {order}"),
  .help = N_("Puts an object in front of others, or behind them."),
  .search_words = N_("depth z layer sort front back top"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"order", N_("Draw order"), N_("Higher is in front. In a game seen from above, wire its Y."),
     JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(look, &sprite_animation, &animation_event, &animation_finished, &current_animation,
            &has_animation, &set_colour, &mirror, &facing, &set_scale, &set_draw_order);
