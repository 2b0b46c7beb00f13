#include "runtime/core/screens/dialogue.h"

#include "runtime/core/input/actions.h"
#include "runtime/core/input/input.h"
#include "runtime/core/screens/box-look.h"
#include "runtime/core/sound/sounds.h"

enum { BOX_WORDS = sizeof(JwDialogue) / sizeof(int64_t), BLIPS_A_SECOND = 15 };
enum { REPEATS_A_SECOND = 10, REPEATS_IN_DELAY = 4 };

static uint32_t box_count(const JwGame *game) {
  return game->state.pools[JW_POOL_DIALOGUE].count / BOX_WORDS;
}

static JwDialogue *box_at(const JwGame *game, uint32_t index) {
  return (JwDialogue *)game->state.pools[JW_POOL_DIALOGUE].words + index;
}

int64_t jw_dialogue_add(JwGame *game, const JwDialogue *box) {
  JwDialogue *added =
      box_count(game) < JW_MOST_BOXES
          ? (JwDialogue *)jw_pool_append(&game->state.pools[JW_POOL_DIALOGUE], BOX_WORDS)
          : NULL;
  if (!added)
    return 0;
  *added = *box;
  if (!box->choices && box->place == JW_CLEAR_OF_PLAYER)
    added->place = jw_say_clear_place(game, box);
  added->ticket = ++game->state.dialogue.last_ticket;
  return added->ticket;
}

JwDialogue *jw_dialogue_find(const JwGame *game, int64_t ticket) {
  for (uint32_t i = 0; i < box_count(game); i++)
    if (box_at(game, i)->ticket == ticket)
      return box_at(game, i);
  return NULL;
}

void jw_dialogue_remove(JwGame *game, const JwDialogue *box) {
  JwPool *boxes = &game->state.pools[JW_POOL_DIALOGUE];
  jw_pool_remove(boxes, (uint32_t)((const int64_t *)box - boxes->words), BOX_WORDS);
}

/* Nothing is left to wait for it, or to take its answer. */
static bool is_withdrawn(const JwGame *game, const JwDialogue *box) {
  const JwObject *owner = jw_state_object(&game->state, box->owner);
  if (box->is_closed)
    return !owner;
  int64_t screen = (int64_t)jw_object_index(box->owner) - 1;
  return screen >= 0 && screen < game->pack->screen_count && screen != game->state.screen;
}

JwDialogue *jw_dialogue_open(const JwGame *game) {
  for (uint32_t i = 0; i < box_count(game); i++)
    if (!box_at(game, i)->is_closed && !is_withdrawn(game, box_at(game, i)))
      return box_at(game, i);
  return NULL;
}

const JwDialogue *jw_dialogue_shown(const JwGame *game) {
  const JwDialogue *open = jw_dialogue_open(game);
  for (uint32_t i = 0; !open && i < box_count(game); i++)
    if (box_at(game, i)->is_closed && box_at(game, i)->closed_on_frame == game->state.frame)
      return box_at(game, i);
  return open;
}

/* Any player may work a box. */
static bool is_pressed(const JwGame *game, int action) {
  for (uint32_t player = 0; action != JW_NO_ACTION && player < JW_MOST_PLAYERS; player++)
    if (jw_input_actions(game, player, JW_JUST_PRESSED) >> action & 1)
      return true;
  return false;
}

static bool is_key_pressed(const JwGame *game, JwKey key) {
  return jw_input_key(game, key, JW_JUST_PRESSED);
}

static bool is_confirmed(const JwGame *game) {
  return is_pressed(game, JW_BUTTON_JUMP) || is_key_pressed(game, JW_KEY_ENTER) ||
         is_key_pressed(game, JW_KEY_KEYPAD_ENTER);
}

/* Each gives whether the box is done with. */
static bool step_say(const JwGame *game, JwDialogue *box) {
  if (is_confirmed(game) || is_key_pressed(game, JW_KEY_MOUSE_LEFT)) {
    JwPage page = jw_say_page(game, box);
    if (page.typed < page.end) {
      box->is_hurried = true;
    } else if (page.is_last) {
      return true;
    } else {
      box->page_start = page.end;
      box->frames = box->is_hurried = 0;
    }
  }
  box->frames++;
  return false;
}

static bool is_pointing_at(const JwGame *game, const JwBoxLook *look, JwArea dots) {
  const JwSample *now = &game->state.input.now;
  return !jw_area_is_empty(
      jw_area_overlap(jw_box_pixels(look, dots), (JwArea){now->mouse_x, now->mouse_y, 1, 1}));
}

/* The choice under the mouse, or -1. */
static int64_t choice_pointed_at(const JwGame *game, const JwDialogue *box,
                                 const JwMenuLayout *layout) {
  JwArea row = layout->first_row;
  for (int64_t i = 0; i < layout->rows; i++, row.y += row.height)
    if (is_pointing_at(game, &layout->look, row))
      return box->first_row + i;
  return -1;
}

/* A press that a box took stays muted for just as long as it is held. */
static bool is_still_held(const JwGame *game, uint32_t action) {
  for (uint32_t player = 0; player < JW_MOST_PLAYERS; player++)
    if (jw_sample_has(&game->state.input.muted, jw_action_switch(player, action)))
      return true;
  return false;
}

/* How far a held Up or Down moves the choice on this frame. */
static int64_t step_repeat(const JwGame *game, JwDialogue *box, int64_t pressed) {
  if (pressed || !box->held_way ||
      !is_still_held(game, box->held_way > 0 ? JW_BUTTON_DOWN : JW_BUTTON_UP)) {
    box->held_way = pressed;
    box->held_frames = 0;
    return 0;
  }
  int64_t period = jw_ceiling_divide(game->pack->fps, REPEATS_A_SECOND);
  box->held_frames++;
  bool is_due = box->held_frames >= REPEATS_IN_DELAY * period && box->held_frames % period == 0;
  return is_due ? box->held_way : 0;
}

static bool step_menu(const JwGame *game, JwDialogue *box) {
  const JwInputState *input = &game->state.input;
  JwMenuLayout layout = jw_menu_layout(game, box);
  box->first_row = jw_menu_first_row(&layout, box);

  /* A mouse that lies still over a choice does not hold the keys back. */
  bool is_clicked = is_key_pressed(game, JW_KEY_MOUSE_LEFT);
  bool has_moved =
      input->now.mouse_x != input->before.mouse_x || input->now.mouse_y != input->before.mouse_y;
  int64_t pointed = choice_pointed_at(game, box, &layout);
  if (pointed >= 0 && (has_moved || is_clicked))
    box->chosen = pointed;
  if (is_confirmed(game) || (is_clicked && pointed >= 0))
    return true;

  bool is_turned_down = is_key_pressed(game, JW_KEY_ESCAPE) ||
                        is_key_pressed(game, JW_KEY_MOUSE_RIGHT) ||
                        jw_input_pad(game, JW_PAD_BACK, JW_JUST_PRESSED) ||
                        (is_clicked && !is_pointing_at(game, &layout.look, layout.frame));
  if ((box->can_cancel && is_turned_down) ||
      is_pressed(game, jw_action_find(game, box->cancel_action))) {
    box->chosen = -1;
    return true;
  }

  int64_t down = is_pressed(game, JW_BUTTON_DOWN) - is_pressed(game, JW_BUTTON_UP);
  int64_t wheel = is_key_pressed(game, JW_KEY_WHEEL_DOWN) - is_key_pressed(game, JW_KEY_WHEEL_UP);
  box->chosen = (box->chosen + layout.count + down) % layout.count;
  /* Only a press goes round, so that holding a button finds the end of the list. */
  int64_t further = wheel + step_repeat(game, box, down);
  box->chosen = jw_between(box->chosen + further, 0, layout.count - 1);
  box->first_row = jw_menu_first_row(&layout, box);
  return false;
}

static void make_sounds(JwGame *game, const JwDialogue *box, int64_t was_chosen) {
  const JwGamePart *settings = game->pack->settings;
  if (box->choices) {
    if (box->chosen >= 0 && (box->is_closed || box->chosen != was_chosen))
      jw_sounds_play(game, box->is_closed ? settings->choosing_sound : settings->moving_sound);
  } else if (settings->typing_sound &&
             (box->frames - 1) % jw_ceiling_divide(game->pack->fps, BLIPS_A_SECOND) == 0) {
    JwPage page = jw_say_page(game, box);
    if (page.typed < page.end)
      jw_sounds_play(game, settings->typing_sound);
  }
}

void jw_dialogue_step(JwGame *game) {
  for (uint32_t i = box_count(game); i--;)
    if (is_withdrawn(game, box_at(game, i)))
      jw_dialogue_remove(game, box_at(game, i));
  JwDialogue *box = jw_dialogue_open(game);
  if (!box)
    return;
  int64_t was_chosen = box->chosen;
  if (box->choices ? step_menu(game, box) : step_say(game, box)) {
    box->is_closed = true;
    box->closed_on_frame = game->state.frame;
  }
  make_sounds(game, box, was_chosen);
  jw_input_take_presses(game);
}
