/* Saved games in the browser's storage. storage.js is the other side. */
#pragma once

#include "runtime/core/saves/storage.h"
#include "runtime/web/player.h"

const JwStorage *jw_web_storage(void);

/* For when the page is hidden, after which it may be closed with no warning. */
JW_WEB_EXPORT void jw_web_flush_saves(JwGame *game);
