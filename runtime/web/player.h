/* The WebAssembly module's side of the page. core.js is the other side, and calls these by name.
 *
 * Messages go to standard error and traces to standard output, where the page collects them. */
#pragma once

#include "runtime/core/render.h"
#include "runtime/shell/controller.h"

#define JW_WEB_EXPORT __attribute__((visibility("default")))

typedef struct JwWebPlayer JwWebPlayer;

/* NULL means that a message has said why the game cannot start. */
JwWebPlayer *jw_web_open_with(const void *pack, size_t size, JwCallFinder *find_call);

/* The same, with the catalogue's calls. It is defined where the player is put together. */
JW_WEB_EXPORT JwWebPlayer *jw_web_open(const void *pack, size_t size);

JW_WEB_EXPORT uint32_t jw_web_width(const JwWebPlayer *player);
JW_WEB_EXPORT uint32_t jw_web_height(const JwWebPlayer *player);
JW_WEB_EXPORT uint32_t jw_web_frame(const JwWebPlayer *player);

JW_WEB_EXPORT void jw_web_set_button(JwWebPlayer *player, JwButton button, JwSource source,
                                     bool down);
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
