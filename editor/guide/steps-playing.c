/* Steps that leave the game as it is: playing, reading, saving and exporting. */
#include "editor/guide/steps.h"
#include "editor/level/place.h"
#include "editor/replay/live-value.h"
#include "runtime/core/world.h"

/* Far enough to have been noticed. */
enum { A_WALK = 20 };

/* The player's variable, or else the game's, or else 0. */
static JwNumber value_of(const JwGame *game, const JwObject *player, const char *name) {
  const JwObject *const owners[] = {player, jw_game_owner(game)};
  for (size_t i = 0; i < G_N_ELEMENTS(owners); i++)
    for (uint32_t slot = JW_SLOT_FIRST_VARIABLE;
         slot < JW_SLOT_FIRST_VARIABLE + jw_object_type(game, owners[i])->variable_count; slot++)
      if (g_str_equal(jw_slot_label(game, owners[i], slot), name))
        return owners[i]->slots[slot];
  return 0;
}

static JwNumber way_gone(const JwCast *cast, const JwObject *player) {
  return player->slots[JW_SLOT_X] - jw_cast_placed(cast, JW_CAST_PLAYER)->x;
}

static JwNumber fall_speed(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return value_of(game, player, jw_cast_variable_name(cast, "y_velocity"));
}

static bool is_off_the_floor(const JwCast *cast, const JwObject *player) {
  JwBox body = jw_type_hitbox(cast->project, (const JwObjectType *)cast->assets[JW_CAST_PLAYER]);
  return player->slots[JW_SLOT_Y] + body.y + body.height <
         JW_ONE * cast->floor_row * cast->project->tile_size;
}

bool jw_has_gone_right(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return way_gone(cast, player) >= A_WALK * JW_ONE;
}

bool jw_has_gone_left(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return way_gone(cast, player) <= -A_WALK * JW_ONE;
}

bool jw_is_rising(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return fall_speed(cast, game, player) < 0;
}

bool jw_is_falling(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return fall_speed(cast, game, player) > 0 && is_off_the_floor(cast, player);
}

bool jw_has_scored(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return value_of(game, player, "score") > 0;
}

bool jw_is_hurt(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return game->state.frame > 0 &&
         value_of(game, player, "Health.health") < value_of(game, player, "Health.hit points");
}

bool jw_has_left_the_room(const JwCast *cast, const JwGame *game, const JwObject *player) {
  return game->state.location != cast->project->start;
}

/* NULL if there is no play, or it has gone from that. */
static const JwObject *player_in_play(const JwProgress *progress, const JwSituation *where) {
  const char *name = jw_cast_placed(&progress->cast, JW_CAST_PLAYER)->name;
  return where->play ? jw_world_find(where->play, jw_value_of(name)) : NULL;
}

static bool is_lost(const JwProgress *progress, const JwObject *player) {
  JwRect room = jw_room_rect(progress->project, jw_cast_room(&progress->cast, JW_CAST_ROOM));
  return !player || !jw_rect_has(jw_rect_grown(room, 2 * A_WALK),
                                 (JwPoint){(double)player->slots[JW_SLOT_X] / JW_ONE,
                                           (double)player->slots[JW_SLOT_Y] / JW_ONE});
}

static bool witnesses_play(const JwProgress *progress, const JwSituation *where) {
  const JwObject *player = player_in_play(progress, where);
  return player && progress->step->witness(&progress->cast, where->play, player);
}

/* Gives whether the game has an error. */
static bool advise_on_error(const JwSituation *where, JwAdvice *advice) {
  if (!where->error)
    return false;
  jw_fault(advice, "%s", where->error);
  if (jw_control_is(where, "#problems_button", JW_CONTROL_IS_ON))
    jw_ask(advice, jw_control("#problems"), _("Mend the problem in this list, or undo it."));
  else
    jw_ask(advice, jw_control("#problems_button"), _("Press <b>F8</b> to see what is wrong."));
  return true;
}

/* The Preview tab alone would go on with the last play, whose player may be far out of sight. */
static void advise_play(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  JwGuideTarget screen = jw_control(_("Game Screen"));
  if (jw_lead_out_of_popups(advice, where) || advise_on_error(where, advice))
    return;
  bool has_lost_player = where->play && is_lost(progress, player_in_play(progress, where));
  if (has_lost_player)
    jw_fault(advice, _("The player has gone out of the room."));
  if (where->tab != JW_TAB_PREVIEW || !where->play || where->is_paused || has_lost_player) {
    jw_ask(advice, (JwGuideTarget){JW_TARGET_TAB, g_intern_string(_("Preview")), JW_TAB_PREVIEW},
           _("Press <b>F5</b> to play from the start."));
  } else if (!jw_control_is(where, screen.name, JW_CONTROL_HAS_FOCUS)) {
    jw_ask(advice, screen, _("Click the game, to give it the keyboard."));
  } else {
    advice->ask = g_strdup(_(progress->step->ask));
    advice->at = screen;
  }
}

const JwStepKind jw_step_play = {.advise = advise_play,
                                 .deed = JW_DEED_PLAY,
                                 .remembered_as = "played",
                                 .witnesses = witnesses_play};

static void advise_button(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                          const char *button) {
  const char *cheer = _(progress->step->ask);
  JwGuideTarget at = {JW_TARGET_BUTTON};
  if (where->has_dialog)
    jw_ask(advice, (JwGuideTarget){0},
           _("<b>%s</b> Press <b>Escape</b> to close the other window."), cheer);
  else if (where->uses_keys)
    jw_ask(advice, at, _("<b>%s</b> Press <b>Alt+D</b> for <b>%s</b>."), cheer, button);
  else
    jw_ask(advice, at, _("<b>%s</b> Click <b>%s</b> when you are ready."), cheer, button);
}

static void advise_pause(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  advise_button(progress, where, advice, _("Continue"));
}

const JwStepKind jw_step_pause = {
    .advise = advise_pause, .deed = JW_DEED_READ, .remembered_as = "read"};

static bool is_never_met(const JwProgress *progress, const JwLessonStep *step) {
  return false;
}

static void advise_end(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  advise_button(progress, where, advice, _("Finish"));
}

const JwStepKind jw_step_end = {is_never_met, advise_end, .deed = JW_DEED_END};

static bool has_file(const JwProgress *progress, const JwLessonStep *step) {
  return progress->has_file;
}

static void advise_save(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  if (where->has_dialog)
    jw_ask(advice, (JwGuideTarget){0},
           _("Choose a folder and a name for the game, and press Enter."));
  else if (!jw_lead_out_of_popups(advice, where))
    jw_ask_to_click(advice, where, jw_control(_("Save")), _("Save"));
}

const JwStepKind jw_step_save = {has_file, advise_save, .deed = JW_DEED_SAVE};

static bool witnesses_export(const JwProgress *progress, const JwSituation *where) {
  return where->has_dialog && jw_control_is(where, "#run_button", JW_CONTROL_SHOWS);
}

static void advise_export(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  JwGuideTarget button = jw_control("#export_button");
  if (jw_control_is(where, button.name, JW_CONTROL_HAS_FOCUS))
    jw_ask(advice, button, _("Press <b>Enter</b>, or click <b>Export</b>."));
  else if (jw_control_is(where, button.name, JW_CONTROL_SHOWS))
    jw_ask_to_click(advice, where, button, _("Export"));
  else if (where->has_dialog && jw_control_is(where, "#progress_bar", JW_CONTROL_SHOWS))
    jw_ask(advice, (JwGuideTarget){0}, _("Wait while the game is exported."));
  else if (!jw_lead_out_of_popups(advice, where) && !advise_on_error(where, advice))
    jw_ask_to_click(advice, where, jw_control(_("Export…")), _("Export…"));
}

const JwStepKind jw_step_export = {.advise = advise_export,
                                   .deed = JW_DEED_EXPORT,
                                   .remembered_as = "exported",
                                   .witnesses = witnesses_export};
