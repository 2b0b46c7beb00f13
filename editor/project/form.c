#include "editor/project/form.h"

#include <glib/gi18n.h>

#define SETTING(member, ...) {__VA_ARGS__},
#define SETTINGS_OF(kind, Struct, SETTINGS) \
  static const JwSetting kind##_SETTINGS[] = {SETTINGS(SETTING){0}};
JW_PART_KINDS(SETTINGS_OF)

#define FORM(name, ...)                                                         \
  [JW_PART_##name] = {JW_PART_##name, __VA_ARGS__, .settings = name##_SETTINGS, \
                      .setting_count = G_N_ELEMENTS(name##_SETTINGS) - 1}
#define A(name) (&FORMS[JW_PART_##name])
#define HOLDS(...) .children = ((const JwForm *const[]){__VA_ARGS__, NULL})
#define HOLDS_NOTHING .children = ((const JwForm *const[]){NULL})

static const JwForm FORMS[JW_PART_KIND_COUNT] = {
    FORM(GAME, "game", N_("Game"), N_("Games"), N_("The game as a whole."), .has_picture = true,
         HOLDS_NOTHING),
    FORM(ACTION, "action", N_("Action"), N_("Actions"),
         N_("Something that a player does, with its keys and gamepad buttons."), JW_NAMES_ACTION,
         HOLDS_NOTHING),
    FORM(SPRITE, "sprite", N_("Sprite"), N_("Sprites"),
         N_("A picture that is cut into frames, for objects and tiles to show."), JW_NAMES_SPRITE,
         .has_picture = true, HOLDS(A(ANIMATION))),
    FORM(ANIMATION, "animation", N_("Animation"), N_("Animations"),
         N_("Frames of a sprite that are shown in turn."), JW_NAMES_ANIMATION, HOLDS(A(CUE))),
    FORM(CUE, "event", N_("Event"), N_("Events"),
         N_("A moment of an animation that logic can act on."), JW_NAMES_EVENT, HOLDS_NOTHING),
    FORM(SOUND, "sound", N_("Sound"), N_("Sounds"),
         N_("An effect or a piece of music: a WAV or Ogg file, or synthesised."), JW_NAMES_SOUND,
         .has_data = true, HOLDS(A(TRACK))),
    FORM(TRACK, "track", N_("Track"), N_("Tracks"), N_("One voice of a synthesised tune."),
         HOLDS_NOTHING),
    FORM(TILE, "tile", N_("Tile"), N_("Tiles"), N_("What a room's cells are painted with."),
         JW_NAMES_TILE, .has_picture = true, HOLDS_NOTHING),
    FORM(TYPE, "object-type", N_("Object Type"), N_("Object Types"),
         N_("How objects of one kind look and behave."), JW_NAMES_TYPE, .has_picture = true,
         HOLDS_NOTHING),
    FORM(OBJECT, "object", N_("Object"), N_("Objects"), N_("An object that is placed in a room."),
         JW_NAMES_OBJECT, HOLDS_NOTHING),
    FORM(ROOM, "room", N_("Room"), N_("Rooms"), N_("Layers of tiles, and what is placed on them."),
         JW_NAMES_ROOM, HOLDS(A(MARKER), A(PATH))),
    FORM(LAYER, "layer", N_("Layer"), N_("Layers"),
         N_("One sheet of the cells of a room, a screen or a brush."), JW_NAMES_LAYER,
         HOLDS_NOTHING),
    FORM(MARKER, "marker", N_("Marker"), N_("Markers"),
         N_("A place in a room that logic can find by name."), JW_NAMES_MARKER, HOLDS_NOTHING),
    FORM(PATH, "path", N_("Path"), N_("Paths"), N_("A way through a room for objects to follow."),
         JW_NAMES_PATH, HOLDS(A(POINT))),
    FORM(POINT, "point", N_("Point"), N_("Points"),
         N_("A place on a path, and when it is reached."), HOLDS_NOTHING),
    FORM(BRUSH, "brush", N_("Brush"), N_("Brushes"),
         N_("A pattern of tiles to use again and again."), JW_NAMES_BRUSH, HOLDS_NOTHING),
    FORM(MAP, "map", N_("Map"), N_("Maps"), N_("Where the rooms lie in the world."), HOLDS_NOTHING),
    FORM(LOCATION, "location", N_("Location"), N_("Locations"),
         N_("A room's place on the map, with variables of its own."), JW_NAMES_LOCATION,
         HOLDS_NOTHING),
    FORM(SCREEN, "screen", N_("Screen"), N_("Screens"),
         N_("What fills the display, such as a title, or the room with a score over it."),
         JW_NAMES_SCREEN, HOLDS(A(INSTRUMENT))),
    FORM(INSTRUMENT, "instrument", N_("Screen Item"), N_("Screen Items"),
         N_("Something on a screen that shows a text or a value."), JW_NAMES_INSTRUMENT,
         HOLDS_NOTHING),
};

const JwForm *jw_form(JwPartKind kind) {
  return &FORMS[kind];
}

const JwSetting *jw_form_setting(const JwForm *form, const char *attribute) {
  JW_EACH_SETTING (setting, form)
    if (g_str_equal(setting->attribute, attribute))
      return setting;
  return NULL;
}
