#include "editor/replay/live-value.h"

#include <glib/gi18n.h>

#include "nodes/compiler/literal.h"
#include "runtime/core/picture/view.h"
#include "runtime/core/places/travel.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

const char *jw_slot_key(const JwPackType *type, int slot) {
  if (slot < JW_SLOT_FIRST_VARIABLE)
    return slot == JW_SLOT_X ? JW_X_KEY : JW_Y_KEY;
  return type->variables[slot - JW_SLOT_FIRST_VARIABLE].name;
}

int jw_slot_with_key(const JwPackType *type, const char *key) {
  for (int slot = 0; slot < (int)jw_pack_slot_count(type); slot++)
    if (g_str_equal(jw_slot_key(type, slot), key))
      return slot;
  return -1;
}

const char *jw_slot_label(const JwGame *game, const JwObject *owner, uint32_t slot) {
  if (slot < JW_SLOT_FIRST_VARIABLE)
    return slot == JW_SLOT_X ? "x" : "y";
  return jw_object_type(game, owner)->variables[slot - JW_SLOT_FIRST_VARIABLE].name;
}

JwValueType jw_slot_type(const JwGame *game, const JwObject *owner, uint32_t slot) {
  return slot < JW_SLOT_FIRST_VARIABLE
             ? JW_VALUE_NUMBER
             : jw_object_type(game, owner)->variables[slot - JW_SLOT_FIRST_VARIABLE].type;
}

char *jw_slot_text(const JwGame *game, const JwObject *owner, uint32_t slot) {
  JwValueType type = jw_slot_type(game, owner, slot);
  const JwValue *value = &owner->slots[slot];
  JwList list = type & JW_LIST_OF ? jw_game_list(game, *value) : (JwList){value, 1};
  g_autofree char *room = g_malloc(JW_MAX_TEXT_BYTES + 1);
  GString *text = g_string_new(NULL);
  for (uint32_t i = 0; i < list.count; i++) {
    JwText words =
        jw_value_text(game, list.items[i], jw_item_type(type), room, JW_MAX_TEXT_BYTES + 1);
    g_autofree char *item = g_utf8_make_valid(words.bytes, words.size);
    bool is_quoted =
        *item ? strchr(" \"", *item) || g_str_has_suffix(item, " ") : type & JW_LIST_OF;
    g_string_append_printf(text, is_quoted ? "%s\"%s\"" : "%s%s", i ? " | " : "", item);
  }
  return g_string_free(text, FALSE);
}

static const JwObject *object_called(const JwGame *game, JwValue name) {
  const JwObject *found = jw_world_find(game, name);
  JW_EACH_OBJECT (object, game)
    if (!found && jw_object_type(game, object)->settings->part.name == name)
      found = object;
  return found;
}

/* Turns what was read as a number or a text into a value of its type. */
static char *settle_item(const JwGame *game, JwValueType type, JwValue *item) {
  const char *text = jw_game_text(game, *item).bytes;
  if (type == JW_VALUE_TRUTH)
    *item = jw_number_from_truth(*item != 0);
  if (type == JW_VALUE_LOCATION && *item && jw_pack_find_location(game->pack, *item) == JW_NOWHERE)
    return g_strdup_printf(_("No location is called “%s”. Type a name from the Map."), text);
  if (type != JW_VALUE_OBJECT || !*item)
    return NULL;
  const JwObject *object = object_called(game, *item);
  if (!object && !g_str_equal(text, "nothing"))
    return g_strdup_printf(_("No object in play is called “%s”. Type a name from the list."), text);
  *item = object ? object->self : 0;
  return NULL;
}

static char *read_value(JwGame *game, JwValueType type, const char *text, JwValue *value) {
  JwValueType item = jw_item_type(type);
  JwField field = {.type = jw_value_is_numeric(item) ? type : type - item + JW_VALUE_TEXT};
  g_autofree char *fault = jw_literal_read(&field, text, &game->state.store, value);
  if (fault)
    return g_strdup_printf(_("“%s” %s"), text, fault);
  if (!(type & JW_LIST_OF))
    return settle_item(game, type, value);
  JwList list = jw_game_list(game, *value);
  g_autofree JwValue *items = g_memdup2(list.items, list.count * sizeof *items);
  for (uint32_t i = 0; i < list.count; i++) {
    char *refusal = settle_item(game, item, &items[i]);
    if (refusal)
      return refusal;
  }
  *value = jw_store_add_list(&game->state.store, items, list.count);
  return NULL;
}

char *jw_slot_set_text(JwGame *game, JwObject *owner, uint32_t slot, const char *text) {
  /* What is added to the store decides when it is next tidied, so a refusal must add nothing. */
  JwState trial = {0};
  JwGame spare = *game;
  if (!jw_state_copy(&trial, &game->state))
    return g_strdup(_("There is not enough memory. Close another program."));
  spare.state = trial;
  JwValue value = 0;
  char *refusal = read_value(&spare, jw_slot_type(game, owner, slot), text, &value);
  if (!refusal)
    jw_store_keep(&game->state.store, &spare.state.store, value);
  jw_state_clear(&spare.state);
  if (refusal)
    return refusal;
  owner->slots[slot] = value;
  if (slot < JW_SLOT_FIRST_VARIABLE) {
    jw_travel_put(game, owner, owner->location, owner->slots[JW_SLOT_X], owner->slots[JW_SLOT_Y]);
    jw_view_settle(game);
  }
  return NULL;
}
