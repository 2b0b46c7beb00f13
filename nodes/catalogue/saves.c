#include "runtime/core/saves/saves.h"
#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"

static bool has_spawned_player(const JwGame *game) {
  JW_EACH_OBJECT (object, game)
    if (object->flags & JW_OBJECT_IS_PLAYER && object->home == JW_NOWHERE)
      return true;
  return false;
}

static void save_game(const JwCallContext *context) {
  JwValue slot = context->arguments[0];
  JwSaveOutcome outcome = jw_saves_save(context->game, slot);
  if (outcome == JW_SAVE_WAS_REFUSED)
    jw_call_warn_about(context,
                       "could not write the slot “%s”, so any earlier save there stays. "
                       "Check that the disk or the browser has room, and allows saving.",
                       slot);
  else if (outcome == JW_SAVE_IS_TOO_LARGE)
    jw_call_warn(context, "saved nothing, because the save would pass the limit of 16 MB. Keep "
                          "shorter texts and lists, or change fewer tiles.");
  else if (has_spawned_player(context->game))
    jw_call_warn(context, "left the player out of the save, because spawned objects are not saved. "
                          "Place the player in a room, and mark it as Player there.");
  context->results[0] = jw_number_from_truth(outcome == JW_SAVED);
}

static void load_game(const JwCallContext *context) {
  JwValue slot = context->arguments[0];
  JwSaveHealth health = jw_saves_load(context->game, slot);
  if (health == JW_SAVE_IS_DAMAGED)
    jw_call_warn_about(context,
                       "found the slot “%s” damaged, so it loaded nothing. Saving there "
                       "again replaces it.",
                       slot);
  else if (health == JW_SAVE_IS_NEWER)
    jw_call_warn_about(context,
                       "cannot read the slot “%s”, which a newer version of the game "
                       "wrote. Play that version to load it.",
                       slot);
  context->results[0] = jw_number_from_truth(health == JW_SAVE_IS_SOUND);
}

static void has_save(const JwCallContext *context) {
  JwSaveHealth health = jw_saves_check(context->game, context->arguments[0]);
  context->results[0] = jw_number_from_truth(health == JW_SAVE_IS_SOUND);
}

static void delete_save(const JwCallContext *context) {
  if (!jw_saves_delete(context->game, context->arguments[0]))
    jw_call_warn_about(context,
                       "could not delete the slot “%s”. Check that the disk or the "
                       "browser allows saving.",
                       context->arguments[0]);
}

JW_COMPILE(compile_save) {
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, "failed", jw_emit_call_on_fields(emitter),
               jw_emit_constant(emitter, 0));
}

JW_COMPILE(compile_load) {
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, "no-save", jw_emit_call_on_fields(emitter),
               jw_emit_constant(emitter, 0));
}

/* clang-format off */
#define SLOT_FIELD \
  {"slot", N_("Slot"), N_("Any name or number. Each slot holds one saved game."), JW_FIELD_INPUT, \
   .type = JW_VALUE_TEXT, .text = "1"}

JW_NODE(save_node, JW_CALL("save-game", save_game, 1, 1),
  .name = "save-game", .label = N_("Save Game"),
  .reading = N_("Save the game in slot {slot}; failed=If that fails"),
  .help = N_("Saves the game in a slot, in place of what was there."),
  .search_words = N_("checkpoint progress store write autosave remember"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, SLOT_FIELD),
  .outputs = JW_OUTPUTS(
    {"next", N_("Next"), N_("The flow goes on from here once the game is saved."), .is_flow = true},
    {"failed", N_("Failed"), N_("It goes on from here if not, as when the disk is full."),
     .is_flow = true}),
  .compile = compile_save);

JW_NODE(load_node, JW_CALL("load-game", load_game, 1, 1),
  .name = "load-game", .label = N_("Load Game"),
  .reading = N_("Load the game in slot {slot}; no-save=If there is none"),
  .help = N_("Goes back to a saved game, at the end of this frame."),
  .search_words = N_("continue restore resume checkpoint progress read save"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, SLOT_FIELD),
  .outputs = JW_OUTPUTS(
    {"next", N_("Next"), N_("The flow goes on from here if there is a save, before it is loaded."),
     .is_flow = true},
    {"no-save", N_("No Save"), N_("It goes on from here if the slot is empty or damaged."),
     .is_flow = true}),
  .compile = compile_load);

JW_NODE(has_save_node, JW_CALL("has-save", has_save, 1, 1),
  .name = "has-save", .label = N_("Has Save"),
  .reading = N_("?slot {slot} holds a saved game"),
  .help = N_("Tells whether a slot holds a saved game that can be loaded."),
  .search_words = N_("exists continue slot empty load"),
  .category = JW_CATEGORY_GAME,
  .fields = JW_FIELDS(SLOT_FIELD),
  .outputs = JW_ANSWER(N_("Yes if Load Game would work.")));

JW_NODE(delete_node, JW_CALL("delete-save", delete_save, 1, 0),
  .name = "delete-save", .label = N_("Delete Save"),
  .reading = N_("Empty slot {slot}"),
  .help = N_("Empties a slot. Stored variables, such as a high score, stay."),
  .search_words = N_("erase clear remove wipe slot progress"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, SLOT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(loaded_node, JW_NO_CALL,
  .name = "game-loaded", .label = N_("Game Loaded"),
  .reading = N_("When a saved game has been loaded"),
  .help = N_("Starts a flow when its owner has come back from a saved game."),
  .search_words = N_("after load continue restored resume save"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_LOADED,
  .fields = JW_FIELDS(JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_CATEGORY(save, &save_node, &load_node, &has_save_node, &delete_node, &loaded_node);
/* clang-format on */
