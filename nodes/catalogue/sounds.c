#include "runtime/core/sound/sounds.h"
#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"

#define NO_SUCH_SOUND "found no sound called “%s”, so it did nothing. Check the name."

/* The first argument is always the sound. With a warning, the voice has none. */
static JwVoice voice_of(const JwCallContext *context, JwNumber volume, JwNumber pitch, bool loops) {
  JwGame *game = context->game;
  JwSoundBank bank = jw_sounds_bank(game->pack);
  JwValue name = context->arguments[0];
  JwVoice voice = jw_voice_new(&bank, name, game->state.frame, volume, pitch, loops, &game->steps);
  if (!voice.sound)
    jw_call_warn_about(context, NO_SUCH_SOUND, name);
  return voice;
}

/* For nodes to which no name means every sound. */
static bool names_any_sound(const JwCallContext *context) {
  JwValue name = context->arguments[0];
  const JwPackPart *holder = &context->game->pack->settings->part;
  return !name ||
         jw_call_found(context, jw_pack_child(context->game->pack, holder, JW_PART_SOUND, name),
                       name, NO_SUCH_SOUND);
}

static int64_t fade_frames(const JwCallContext *context, int argument) {
  JwNumber seconds = jw_between(context->arguments[argument], 0, JW_MAX_FADE_SECONDS * JW_ONE);
  return jw_number_whole(seconds * context->game->pack->fps + JW_ONE / 2);
}

/* A behaviour's field that is left empty asks for silence, and that is no fault. */
static void play_sound(const JwCallContext *context) {
  const JwNumber *arguments = context->arguments;
  if (!arguments[0])
    return;
  JwVoice voice = voice_of(context, arguments[1], arguments[2], arguments[3]);
  if (voice.sound)
    jw_voices_play_effect(&context->game->state.sound, voice);
}

static void stop_sound(const JwCallContext *context) {
  if (names_any_sound(context))
    jw_voices_stop_effects(&context->game->state.sound, context->arguments[0]);
}

static void play_music(const JwCallContext *context) {
  JwVoice voice = voice_of(context, context->arguments[1], 0, context->arguments[2]);
  if (voice.sound)
    jw_voices_play_music(&context->game->state.sound, voice, fade_frames(context, 3));
}

static void stop_music(const JwCallContext *context) {
  JwState *state = &context->game->state;
  jw_voices_stop_music(&state->sound, state->frame, fade_frames(context, 0));
}

static void set_volume(const JwCallContext *context) {
  jw_voices_set_volume(&context->game->state.sound, jw_call_choice(context, 0, JW_VOLUME_COUNT),
                       context->arguments[1]);
}

static void is_playing(const JwCallContext *context) {
  const JwState *state = &context->game->state;
  context->results[0] = jw_number_from_truth(
      names_any_sound(context) &&
      jw_voices_are_playing(&state->sound, context->arguments[0], state->frame));
}

/* clang-format off */
#define SOUND_FIELD \
  {"sound", N_("Sound"), N_("Which sound to play."), JW_NAME_OF(SOUND), .is_required = true}
#define VOLUME_FIELD \
  {"volume", N_("Volume"), N_("How loud, in percent of the sound's own volume, up to 400."), \
   JW_FIELD_INPUT, 100 * JW_ONE}
#define LOOP_FIELD(fallback) \
  {"loop", N_("Loop"), N_("Whether it plays over and over until it is stopped."), JW_FIELD_INPUT, \
   fallback, .type = JW_VALUE_TRUTH}

JW_NODE(play_sound_node, JW_CALL("play-sound", play_sound, 4, 0),
  .name = "play-sound", .label = N_("Play Sound"),
  .reading = N_("Play the sound {sound}[ with {*volume pitch}]{loop:|, over and over|, over and "
                "over if {?loop}}"),
  .help = N_("Plays a sound effect, over whatever else is playing."),
  .search_words = N_("audio sfx effect noise beep wav ogg"),
  .category = JW_CATEGORY_SOUND, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, SOUND_FIELD, VOLUME_FIELD,
    {"pitch", N_("Pitch"), N_("How many semitones higher and faster, from -24 to 24."),
     JW_FIELD_INPUT},
    LOOP_FIELD(0)),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(stop_sound_node, JW_CALL("stop-sound", stop_sound, 1, 0),
  .name = "stop-sound", .label = N_("Stop Sound"),
  .reading = N_("Stop [the sound {sound}|every sound effect]"),
  .help = N_("Stops a sound effect, or all of them. The music plays on."),
  .search_words = N_("audio sfx effect silence quiet end loop"),
  .category = JW_CATEGORY_SOUND, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN,
    {"sound", N_("Sound"), N_("Which sound to stop. With none chosen, it stops them all."),
     JW_NAME_OF(SOUND), .when_unset = N_("all")}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(play_music_node, JW_CALL("play-music", play_music, 4, 0),
  .name = "play-music", .label = N_("Play Music"),
  .reading = N_("Play {sound} as the music[, with {*volume loop fade}]"),
  .help = N_("Plays a sound in place of the music. If that is the music already, it carries on."),
  .search_words = N_("audio song tune theme track background soundtrack crossfade ogg"),
  .category = JW_CATEGORY_SOUND, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, SOUND_FIELD, VOLUME_FIELD, LOOP_FIELD(JW_ONE),
    {"fade", N_("Fade"), N_("For how many seconds it fades in, as the music before fades out."),
     JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(stop_music_node, JW_CALL("stop-music", stop_music, 1, 0),
  .name = "stop-music", .label = N_("Stop Music"),
  .reading = N_("Stop the music[, with a fade of {fade}]"),
  .help = N_("Stops the music, at once or with a fade."),
  .search_words = N_("audio song tune silence quiet end fade out"),
  .category = JW_CATEGORY_SOUND, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN,
    {"fade", N_("Fade"), N_("For how many seconds it fades out."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(set_volume_node, JW_CALL("set-volume", set_volume, 2, 0),
  .name = "set-volume", .label = N_("Set Volume"),
  .reading = N_("Set the volume of {of:everything|the music|the effects} to {volume}"),
  .help = N_("Turns everything, the music or the effects up or down, from now on."),
  .search_words = N_("audio sound music loudness mute quiet options"),
  .category = JW_CATEGORY_SOUND, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN,
    {"of", N_("Of"), N_("Which volume to set."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"all", N_("everything")}, {"music", N_("music")},
                           {"effects", N_("effects")})},
    {"volume", N_("Volume"), N_("From 0, which is silent, to 100."), JW_FIELD_INPUT, 100 * JW_ONE}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(is_playing_node, JW_CALL("is-sound-playing", is_playing, 1, 1),
  .name = "is-sound-playing", .label = N_("Is Sound Playing"),
  .reading = N_("?[the sound {sound}|any sound] is playing"),
  .help = N_("Tells whether a sound is playing, as an effect or as the music."),
  .search_words = N_("audio music finished over ended wait"),
  .category = JW_CATEGORY_SOUND,
  .fields = JW_FIELDS(
    {"sound", N_("Sound"), N_("Which sound. With none chosen, any will do."), JW_NAME_OF(SOUND),
     .when_unset = N_("any")}),
  .outputs = JW_ANSWER(N_("Yes until it ends or is stopped, even with no speakers.")));

JW_CATEGORY(sound, &play_sound_node, &stop_sound_node, &play_music_node, &stop_music_node,
  &set_volume_node, &is_playing_node);
/* clang-format on */
