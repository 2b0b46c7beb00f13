/* The WebAssembly module's side of the page. core.js is the other side, and calls these by name.
 *
 * Messages go to standard error and traces to standard output, where the page collects them. */
#pragma once

#include "runtime/core/render.h"
#include "runtime/shell/controller.h"

#define JW_WEB_EXPORT __attribute__((visibility("default")))

typedef struct JwWebPlayer JwWebPlayer;

/* As in language.h. */
JW_WEB_EXPORT void jw_web_use_language(const char *table, size_t size);

/* NULL means that a message has said why the game cannot start. */
JwWebPlayer *jw_web_open_with(const void *pack, size_t size, JwCallFinder *find_call);

/* The same, with the catalogue's calls. It is defined where the player is put together. */
JW_WEB_EXPORT JwWebPlayer *jw_web_open(const void *pack, size_t size);

/* It is another after a restart or a simulation. */
JW_WEB_EXPORT JwGame *jw_web_game(JwWebPlayer *player);

JW_WEB_EXPORT uint32_t jw_web_width(const JwWebPlayer *player);
JW_WEB_EXPORT uint32_t jw_web_height(const JwWebPlayer *player);
JW_WEB_EXPORT uint32_t jw_web_frame(const JwWebPlayer *player);
JW_WEB_EXPORT bool jw_web_has_quit(const JwWebPlayer *player);

/* False means that a message has said why not. */
JW_WEB_EXPORT bool jw_web_restart(JwWebPlayer *player);

/* These three are lists, which end with an empty text. Keys count from 1, and the rest from 0. */
JW_WEB_EXPORT const char *jw_web_key_code(JwKey key);
JW_WEB_EXPORT const char *jw_web_action_name(const JwWebPlayer *player, int action);
JW_WEB_EXPORT const char *jw_web_bound_key(const JwWebPlayer *player, uint32_t who, int action,
                                           int place);

JW_WEB_EXPORT uint32_t jw_web_player_count(const JwWebPlayer *player);
JW_WEB_EXPORT bool jw_web_is_on_touch_screens(const JwWebPlayer *player, int action);
JW_WEB_EXPORT JwJumpUse jw_web_jump_use(const JwWebPlayer *player);
JW_WEB_EXPORT bool jw_web_uses_mouse(const JwWebPlayer *player);

/* As in controller.h. An action is the first player's, and mouse buttons count from 0. */
JW_WEB_EXPORT JwKeyOwner jw_web_key_owner(const JwWebPlayer *player, JwKey key, bool with_ctrl,
                                          bool with_alt);
JW_WEB_EXPORT void jw_web_label_key(JwWebPlayer *player, JwKey key, const char *label);
JW_WEB_EXPORT void jw_web_set_key(JwWebPlayer *player, JwKey key, bool down);
JW_WEB_EXPORT void jw_web_set_action(JwWebPlayer *player, uint32_t action, bool down);
JW_WEB_EXPORT void jw_web_set_pad(JwWebPlayer *player, uint32_t pad, uint32_t buttons);
JW_WEB_EXPORT void jw_web_set_mouse_button(JwWebPlayer *player, uint32_t button, bool down);
JW_WEB_EXPORT void jw_web_point(JwWebPlayer *player, int32_t x, int32_t y);
JW_WEB_EXPORT void jw_web_turn_wheel(JwWebPlayer *player, bool up);
JW_WEB_EXPORT void jw_web_release_all(JwWebPlayer *player);

/* Starts counting time from now, so that none passes for the game while it is paused. */
JW_WEB_EXPORT void jw_web_resume(JwWebPlayer *player, double milliseconds);

/* Runs the frames that are due, and gives how many. */
JW_WEB_EXPORT uint32_t jw_web_advance(JwWebPlayer *player, double milliseconds);

/* The current frame as a canvas takes it: red, green, blue and alpha bytes. */
JW_WEB_EXPORT const void *jw_web_draw(JwWebPlayer *player);

/* Starts the game afresh and runs it as `jumpwire simulate` does. `script` is the text itself. */
JW_WEB_EXPORT bool jw_web_simulate(JwWebPlayer *player, uint32_t frames, const char *script,
                                   const char *watch, uint32_t every, bool hash);
