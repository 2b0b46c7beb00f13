#include "editor/level/instruments.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/names.h"
#include "editor/project/tree.h"

/* Room for most new instruments. */
enum { NEW_WIDTH = 48, NEW_HEIGHT = 9 };

const JwInstrumentPreset JW_INSTRUMENT_PRESETS[] = {
    {N_("Score"),
     N_("A number that follows the game’s variable “score”, which coins add to."),
     N_("score"),
     "score",
     0,
     {"kind", "number", "digits", "5"}},
    {N_("Lives"),
     N_("A heart for each of the game’s “lives”."),
     N_("lives"),
     "lives",
     3,
     {"kind", "icons", "colour", "#ff5a6e"}},
    {N_("Health"),
     N_("A bar that follows the game’s variable “health”, and a player’s Health."),
     N_("health"),
     "health",
     3,
     {"kind", "bar", "colour", "#5ad46e", "maximum", "3"}},
    {N_("Text"),
     N_("Words, such as a title. Type them on the right."),
     N_("text"),
     NULL,
     0,
     {"text", "Text"}},
    {N_("Number"),
     N_("A number. Choose the variable that it shows on the right."),
     N_("number"),
     NULL,
     0,
     {"kind", "number"}},
    {N_("Picture"),
     N_("A tile or a sprite. Choose which on the right."),
     N_("picture"),
     NULL,
     0,
     {"kind", "tile"}},
    {N_("Key"),
     N_("The name of the key that an action is on."),
     N_("key"),
     NULL,
     0,
     {"kind", "key"}},
    {NULL},
};

/* The player's use of Health, or NULL. */
static const JwAttachment *players_health(const JwProject *project) {
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects) {
      const JwAttachment *use = jw_type_use(jw_project_type(project, object->type), "Health");
      if (use && jw_part_word(object->part, "player"))
        return use;
    }
  return NULL;
}

/* Health tells no variable of the game until it is given one. */
static void follow_health(JwProject *project, JwPart *bar) {
  const JwAttachment *use = players_health(project);
  if (!use)
    return;
  g_autoptr(GArray) usual = jw_holder_variables(project, use->id);
  const JwVariable *most = jw_variables_find(use->values, "hit points");
  const JwVariable *shown = jw_variables_find(use->values, "shown in");
  most = most ? most : jw_variables_find(usual, "hit points");
  if (most)
    jw_part_set_word(bar, "maximum", most->value);
  if (shown && shown->text && *shown->text)
    g_free(jw_part_set(bar, "variable", shown->text));
  else
    g_free(jw_holder_set_value(project, use->id, "shown in", jw_part_get(bar, "variable")));
}

int jw_screen_add_preset(JwProject *project, int screen, const JwInstrumentPreset *preset,
                         JwPoint place) {
  JwPart *parent = jw_project_edit_part(project, screen);
  g_autofree char *name = jw_name_for_child(parent, JW_PART_INSTRUMENT, _(preset->name));
  JwPart *added = jw_part_append(parent, JW_PART_INSTRUMENT, name);
  for (const char *const *pair = preset->settings; *pair; pair += 2)
    g_free(jw_part_set(added, pair[0], g_str_equal(pair[0], "text") ? _(pair[1]) : pair[1]));
  g_free(jw_part_set(added, "variable", preset->variable));
  jw_part_set_place(added, place);
  const GPtrArray *tiles = project->assets[JW_ASSET_TILE];
  if (jw_part_word(added, "kind") == JW_SHOWS_TILE && tiles->len)
    g_free(jw_part_set(added, "tile", ((const JwAsset *)tiles->pdata[0])->name));
  if (jw_part_word(added, "kind") == JW_SHOWS_BAR)
    follow_health(project, added);
  const char *variable = jw_part_get(added, "variable");
  if (variable && !jw_variables_find(jw_project_game(project)->logic->variables, variable) &&
      !jw_variables_find(jw_project_asset(project, screen)->logic->variables, variable))
    jw_variables_add(jw_project_edit_asset(project, jw_project_game(project)->id)->logic->variables,
                     variable, preset->starts_at * JW_ONE);
  return added->id;
}

JwPoint jw_screen_free_place(const JwProject *project, const GArray *things) {
  for (int x = JW_SCREEN_MARGIN; x + NEW_WIDTH <= project->width; x += NEW_WIDTH)
    for (int y = JW_SCREEN_MARGIN; y + NEW_HEIGHT <= project->height; y += JW_SCREEN_MARGIN) {
      bool is_free = true;
      JW_EACH (const JwThing, thing, things)
        is_free &=
            !jw_rects_meet(jw_rect_grown(thing->rect, 2), (JwRect){x, y, NEW_WIDTH, NEW_HEIGHT});
      if (is_free)
        return (JwPoint){x, y};
    }
  return (JwPoint){JW_SCREEN_MARGIN, JW_SCREEN_MARGIN};
}

JwRect jw_instrument_frame(const JwPart *instrument, JwRect covered) {
  double width = (double)jw_part_word(instrument, "width");
  return width > 0 ? (JwRect){jw_part_place(instrument).x, covered.y, width, covered.height}
                   : covered;
}

static void rescale(JwPart *instrument, JwRect was, JwRect rect, unsigned sides) {
  double scale = (double)jw_part_word(instrument, "scale");
  double growth = CLAMP(round(scale * rect.height / was.height), 1, JW_MOST_TEXT_SCALE) / scale;
  /* What is not dragged stays still: the far corner, or else the instrument's own X. */
  JwPoint place = jw_part_place(instrument);
  double still = sides & JW_SIDE_LEFT ? was.x + was.width : sides & JW_SIDE_RIGHT ? was.x : place.x;
  jw_part_set_place(instrument,
                    (JwPoint){still + (place.x - still) * growth,
                              place.y + (sides & JW_SIDE_UP ? was.height * (1 - growth) : 0)});
  jw_part_set_word(instrument, "scale", llround(scale * growth));
  jw_part_set_word(instrument, "width",
                   llround((double)jw_part_word(instrument, "width") * growth));
}

void jw_instrument_resize(JwPart *instrument, JwRect was, JwRect rect, unsigned sides) {
  bool is_bar = jw_part_word(instrument, "kind") == JW_SHOWS_BAR;
  if (!is_bar && sides & (JW_SIDE_UP | JW_SIDE_DOWN)) {
    rescale(instrument, was, rect, sides);
    return;
  }
  jw_part_set_place(instrument, (JwPoint){rect.x, is_bar ? rect.y : jw_part_place(instrument).y});
  jw_part_set_word(instrument, "width", MAX(llround(rect.width), 1));
  if (is_bar)
    jw_part_set_word(instrument, "height", llround(rect.height));
}

static JwRect display_of(const JwProject *project) {
  return (JwRect){0, 0, project->width, project->height};
}

bool jw_screen_window_rect(const JwProject *project, const JwAsset *screen, JwRect *window) {
  const JwPart *part = screen->part;
  gint64 x = jw_part_word(part, "window-x"), width = jw_part_word(part, "window-width");
  gint64 y = jw_part_word(part, "window-y"), height = jw_part_word(part, "window-height");
  *window = (JwRect){(double)x, (double)y, (double)(width ? width : MAX(project->width - x, 1)),
                     (double)(height ? height : MAX(project->height - y, 1))};
  return jw_part_word(part, "game-window") != JW_WORLD_IS_HIDDEN && !jw_part_get(part, "over");
}

void jw_screen_set_window(JwProject *project, int screen, JwRect window) {
  window = jw_rect_overlap(window, display_of(project));
  if (window.width < 1 || window.height < 1)
    return;
  JwPart *part = jw_project_edit_part(project, screen);
  if (jw_part_word(part, "game-window") == JW_WORLD_IS_HIDDEN)
    jw_part_set_word(part, "game-window", JW_WORLD_PLAYS);
  gint64 x = llround(window.x), y = llround(window.y);
  gint64 width = llround(window.width), height = llround(window.height);
  jw_part_set_word(part, "window-x", x);
  jw_part_set_word(part, "window-y", y);
  /* One that reaches the display's edge still does when the display is made larger. */
  jw_part_set_word(part, "window-width", x + width >= project->width ? 0 : width);
  jw_part_set_word(part, "window-height", y + height >= project->height ? 0 : height);
}

JwRect jw_playing_window(const JwProject *project) {
  JwRect window;
  JW_EACH_POINTER (const JwAsset, screen, project->assets[JW_ASSET_SCREEN])
    if (jw_screen_window_rect(project, screen, &window) &&
        jw_part_word(screen->part, "game-window") == JW_WORLD_PLAYS)
      return window;
  return display_of(project);
}

JwGuides jw_screen_guides(const JwProject *project, const JwAsset *screen, const GArray *things,
                          const GArray *moving) {
  JwGuides guides = jw_guides_new();
  JwRect window;
  jw_guides_add(&guides, display_of(project));
  jw_guides_add(&guides, jw_rect_grown(display_of(project), -JW_SCREEN_MARGIN));
  if (screen && jw_screen_window_rect(project, screen, &window))
    jw_guides_add(&guides, window);
  JW_EACH (const JwThing, thing, things)
    if (!jw_things_find(moving, thing->id))
      jw_guides_add(&guides, thing->rect);
  return guides;
}
