#include "editor/replay/marks.h"

#include <glib/gi18n.h>

#include "runtime/core/texts.h"
#include "runtime/core/world.h"

static void tell(JwMarkFound *found, void *data, JwPlayMarkKind kind, char *text) {
  found(kind, text, data);
  g_free(text);
}

static void compare(const JwLookout *lookout, const JwGame *game, JwMarkFound *found, void *data) {
  const JwState *state = &game->state;
  if (state->saves.loaded_on == state->frame)
    found(JW_MARK_PLACE, _("Loaded a saved game"), data);
  if (state->screen != lookout->screen)
    tell(found, data, JW_MARK_PLACE,
         g_strdup_printf(_("Showed the screen “%s”"), jw_game_screen(game)->name));
  if (state->location != lookout->location) {
    tell(found, data, JW_MARK_PLACE,
         g_strdup_printf(_("Entered “%s”"), game->pack->locations[state->location].name));
    return;
  }
  /* After a reset, or on coming in again by a door, each has a successor of the same name. */
  for (uint32_t i = 0; i < lookout->placed.count; i += 2) {
    JwValue name = lookout->placed.words[i + 1];
    if (!jw_state_object(state, lookout->placed.words[i]) && !jw_world_find(game, name))
      tell(found, data, JW_MARK_GONE,
           g_strdup_printf(_("“%s” was destroyed"), jw_game_text(game, name).bytes));
  }
}

void jw_lookout_look(JwLookout *lookout, const JwGame *game, JwMarkFound *found, void *data) {
  if (found && !game->state.has_quit)
    compare(lookout, game, found, data);
  lookout->location = game->state.location;
  lookout->screen = game->state.screen;
  lookout->placed.count = 0;
  JW_EACH_OBJECT (object, game) {
    int64_t *pair = object->name ? jw_pool_append(&lookout->placed, 2) : NULL;
    if (pair) {
      pair[0] = object->self;
      pair[1] = object->name;
    }
  }
}

void jw_lookout_clear(JwLookout *lookout) {
  jw_pool_clear(&lookout->placed);
}
