#include "runtime/core/input/bindings.h"

#include <string.h>

#include "runtime/core/input/input.h"
#include "runtime/core/texts.h"

/* The first player has the second's steering keys too, while there is no second. */
static const uint8_t USUAL_KEYS[2][JW_BUTTON_COUNT] = {
    {JW_KEY_LEFT, JW_KEY_RIGHT, JW_KEY_UP, JW_KEY_DOWN, JW_KEY_SPACE},
    {JW_KEY_A, JW_KEY_D, JW_KEY_W, JW_KEY_S, JW_KEY_F}};
static const uint8_t USUAL_PAD_BUTTONS[JW_BUTTON_COUNT][2] = {{JW_PAD_LEFT, JW_PAD_STICK_LEFT},
                                                              {JW_PAD_RIGHT, JW_PAD_STICK_RIGHT},
                                                              {JW_PAD_UP, JW_PAD_STICK_UP},
                                                              {JW_PAD_DOWN, JW_PAD_STICK_DOWN},
                                                              {JW_PAD_A, JW_PAD_B}};
static const char DEVICE_WORDS[JW_DEVICE_COUNT][8] = {"keys", "gamepad"};

/* About what it costs to look up one name, and to go through every binding. */
enum { STEPS_FOR_A_NAME = 32, STEPS_FOR_ALL = 512 };

static bool has(int64_t list, uint32_t control) {
  for (uint64_t rest = (uint64_t)list; rest; rest >>= 8)
    if ((rest & 0xFF) == control)
      return true;
  return false;
}

/* A list that is full, or has it already, stays as it is. */
static int64_t with(int64_t list, uint32_t control) {
  for (int place = 0; place < JW_MOST_BOUND && !has(list, control); place++)
    if (!((uint64_t)list >> 8 * place))
      return (int64_t)((uint64_t)list | (uint64_t)control << 8 * place);
  return list;
}

static int64_t without(int64_t list, uint32_t control) {
  int64_t others = 0;
  for (uint64_t rest = (uint64_t)list; rest; rest >>= 8)
    if ((rest & 0xFF) != control)
      others = with(others, rest & 0xFF);
  return others;
}

uint32_t jw_bound_actions(const JwGame *game, JwDevice device, uint32_t player, uint32_t control) {
  uint32_t actions = 0;
  for (int action = 0; action < jw_action_count(game); action++)
    if (has(game->state.input.bindings.of[device][player][action], control))
      actions |= 1U << action;
  return actions;
}

bool jw_key_is_bound(const JwGame *game, JwKey key) {
  for (uint32_t player = 0; player < jw_player_count(game); player++)
    if (jw_bound_actions(game, JW_KEYBOARD, player, key))
      return true;
  return false;
}

static int64_t list_of(const JwGame *game, JwDevice device, JwValue setting) {
  JwList names = jw_game_list(game, setting);
  int64_t list = 0;
  for (uint32_t i = 0; i < names.count && i < JW_MOST_BOUND; i++) {
    JwText name = jw_game_text(game, names.items[i]);
    list = with(list, jw_control_named(device, name.bytes, name.size));
  }
  return list;
}

/* A usual key gives way where the file hands it to another player. */
static int64_t with_usual(int64_t list, const JwBindings *chosen, uint32_t player, JwKey key) {
  for (uint32_t other = 0; other < JW_MOST_PLAYERS; other++)
    for (int action = 0; other != player && action < JW_MOST_ACTIONS; action++)
      if (has(chosen->of[JW_KEYBOARD][other][action], key))
        return list;
  return with(list, key);
}

static JwBindings from_the_file(const JwGame *game) {
  uint32_t players = jw_player_count(game);
  JwBindings chosen = {0};
  for (int action = 0; action < jw_action_count(game); action++) {
    const JwAction *part = jw_action_part(game, action);
    for (uint32_t player = 0; part && player < players; player++) {
      const JwValue keys[] = {part->keys, part->keys_2, part->keys_3, part->keys_4};
      chosen.of[JW_KEYBOARD][player][action] = list_of(game, JW_KEYBOARD, keys[player]);
      chosen.of[JW_GAMEPAD][player][action] = list_of(game, JW_GAMEPAD, part->pad_buttons);
    }
  }
  JwBindings all = chosen;
  for (uint32_t player = 0; player < players; player++)
    for (int action = 0; action < JW_BUTTON_COUNT; action++) {
      int64_t *keys = &all.of[JW_KEYBOARD][player][action];
      int64_t *buttons = &all.of[JW_GAMEPAD][player][action];
      if (!*buttons)
        *buttons = with(USUAL_PAD_BUTTONS[action][0], USUAL_PAD_BUTTONS[action][1]);
      if (*keys || player >= 2)
        continue;
      *keys = with_usual(0, &chosen, player, USUAL_KEYS[player][action]);
      if (players == 1 && action != JW_BUTTON_JUMP)
        *keys = with(*keys, USUAL_KEYS[1][action]);
    }
  return all;
}

void jw_bindings_start(JwGame *game) {
  game->state.input.bindings = from_the_file(game);
}

static void change(JwGame *game, int64_t *list, int64_t to) {
  game->state.input.rebinds += *list != to;
  *list = to;
}

void jw_bindings_reset(JwGame *game, uint32_t player, uint32_t actions) {
  JwBindings usual = from_the_file(game);
  game->steps += STEPS_FOR_ALL + (uint64_t)jw_action_count(game) *
                                     (JW_MOST_BOUND * JW_MOST_PLAYERS * STEPS_FOR_A_NAME +
                                      game->pack->settings->part.child_count);
  for (JwDevice device = 0; device < JW_DEVICE_COUNT; device++)
    for (int action = 0; action < jw_action_count(game); action++)
      if (actions >> action & 1)
        change(game, &game->state.input.bindings.of[device][player][action],
               usual.of[device][player][action]);
}

void jw_bindings_set(JwGame *game, JwDevice device, uint32_t player, int action, uint32_t control) {
  change(game, &game->state.input.bindings.of[device][player][action], control);
}

void jw_bindings_swap(JwGame *game, JwDevice device, uint32_t player, int action,
                      uint32_t control) {
  JwBindings *bindings = &game->state.input.bindings;
  int64_t given_up = without(bindings->of[device][player][action], control);
  game->steps += STEPS_FOR_ALL;
  jw_bindings_set(game, device, player, action, control);
  for (uint32_t who = 0; who < jw_player_count(game); who++)
    for (int other = 0; other < jw_action_count(game); other++) {
      /* The keyboard is shared, but each player has a gamepad of their own. */
      if (who == player ? other == action : device == JW_GAMEPAD)
        continue;
      int64_t *list = &bindings->of[device][who][other], rest = without(*list, control);
      /* With nothing to give in return, the two share it, so that no action is out of reach. */
      if (rest != *list && (rest || given_up))
        change(game, list, rest ? rest : given_up);
    }
}

typedef struct {
  char *text;
  size_t room, size;
} Writer;

static void put(Writer *out, const char *text) {
  for (; *text; text++, out->size++)
    if (out->size < out->room)
      out->text[out->size] = *text;
}

size_t jw_bindings_write(const JwGame *game, char *text, size_t room) {
  JwBindings usual = from_the_file(game);
  Writer out = {text, room};
  for (uint32_t player = 0; player < jw_player_count(game); player++)
    for (int action = 0; action < jw_action_count(game); action++)
      for (JwDevice device = 0; device < JW_DEVICE_COUNT; device++) {
        if (game->state.input.bindings.of[device][player][action] ==
            usual.of[device][player][action])
          continue;
        put(&out, (char[]){(char)('1' + player), ' ', 0});
        put(&out, DEVICE_WORDS[device]);
        put(&out, " ");
        for (int place = 0; jw_bound(game, device, player, action, place); place++) {
          put(&out, place ? "," : "");
          put(&out, jw_control_name(device, jw_bound(game, device, player, action, place)));
        }
        put(&out, " ");
        put(&out, jw_action_name(game, action).bytes);
        put(&out, "\n");
      }
  return out.size;
}

/* Takes what comes before the next such mark, and the mark. */
static JwText take_until(JwText *rest, char mark) {
  JwText taken = {rest->bytes, 0};
  while (taken.size < rest->size && rest->bytes[taken.size] != mark)
    taken.size++;
  uint32_t used = taken.size + (taken.size < rest->size);
  *rest = (JwText){rest->bytes + used, rest->size - used};
  return taken;
}

static void read_line(JwGame *game, JwText line) {
  JwText who = take_until(&line, ' '), word = take_until(&line, ' ');
  JwText names = take_until(&line, ' ');
  uint32_t player = who.size == 1 ? (uint32_t)(*who.bytes - '1') : JW_MOST_PLAYERS;
  JwDevice device = jw_is_spelt(DEVICE_WORDS[JW_GAMEPAD], word.bytes, word.size);
  int action = jw_action_named(game, line.bytes, line.size);
  int64_t list = 0;
  while (names.size) {
    JwText name = take_until(&names, ',');
    list = with(list, jw_control_named(device, name.bytes, name.size));
  }
  if (list && player < jw_player_count(game) && action != JW_NO_ACTION &&
      jw_is_spelt(DEVICE_WORDS[device], word.bytes, word.size))
    game->state.input.bindings.of[device][player][action] = list;
}

void jw_bindings_read(JwGame *game, const char *text, size_t size) {
  jw_bindings_start(game);
  /* A game that no longer offers rebinding could never undo an old one. */
  if (!(game->state.input.reads & JW_READS_NEW_BINDINGS))
    return;
  for (JwText rest = {text, (uint32_t)size}; rest.size;)
    read_line(game, take_until(&rest, '\n'));
}
