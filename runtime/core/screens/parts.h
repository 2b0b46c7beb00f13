/* Screens and their instruments, the look of dialogue, and what the state knows of them. */
#pragma once

#include "runtime/core/bounds.h"
#include "runtime/core/part.h"

/* The choices of the settings below, in order. */
enum { JW_WORLD_PLAYS, JW_WORLD_IS_STILL, JW_WORLD_IS_HIDDEN };
enum { JW_SHOWS_TEXT, JW_SHOWS_NUMBER, JW_SHOWS_TILE, JW_SHOWS_BAR, JW_SHOWS_ICONS, JW_SHOWS_KEY };
enum { JW_ALIGN_LEFT, JW_ALIGN_CENTRE, JW_ALIGN_RIGHT };
enum { JW_SHADOW_DROP, JW_SHADOW_OUTLINE, JW_SHADOW_NONE };
enum { JW_FILLS_RIGHT, JW_FILLS_LEFT, JW_FILLS_UP, JW_FILLS_DOWN };

enum { JW_MOST_TEXT_SCALE = 16, JW_MOST_ICONS = 1000 };

/* clang-format off */
#define JW_ON_SCREEN(fallback) JW_A_WHOLE(-JW_MAX_SCREEN_SIDE, JW_MAX_SCREEN_SIDE, fallback)
#define JW_SCREEN_SIZE(fallback) JW_A_WHOLE(0, JW_MAX_SCREEN_SIDE, fallback)

/* It holds the instruments. */
#define JW_SCREEN_SETTINGS(S) \
  S(world, "game-window", JW_A_CHOICE(3), N_("Game window"), \
    N_("Whether the room shows on this screen, and whether it goes on playing."), \
    .choices = JW_CHOICES({"playing", N_("playing")}, {"paused", N_("paused")}, \
                          {"none", N_("none")})) \
  S(window_x, "window-x", JW_ON_SCREEN(0), N_("Window X"), N_("From the screen's left edge."), \
    .unit = N_("pixels"), .only_for = "game-window=playing paused") \
  S(window_y, "window-y", JW_ON_SCREEN(0), N_("Window Y"), N_("From the screen's top edge."), \
    .unit = N_("pixels"), .only_for = "game-window=playing paused") \
  S(window_width, "window-width", JW_SCREEN_SIZE(0), N_("Window width"), \
    N_("0 reaches to the screen's right edge."), .unit = N_("pixels"), \
    .only_for = "game-window=playing paused") \
  S(window_height, "window-height", JW_SCREEN_SIZE(0), N_("Window height"), \
    N_("0 reaches to the screen's bottom edge."), .unit = N_("pixels"), \
    .only_for = "game-window=playing paused") \
  S(background, "background", JW_A_COLOUR(0), N_("Background"), \
    N_("The colour round the game window. A clear one lets the game's background show.")) \
  S(over, "over", JW_A_NAME(SCREEN), N_("Lies over"), \
    N_("A screen that shows beneath this one, and whose game window it shares.")) \
  S(dim, "dim", JW_A_WHOLE(0, 100, 0), N_("Dim"), \
    N_("How much to darken what is beneath this screen's tiles and items."), \
    .unit = N_("percent"))
JW_PART(JwScreenPart, JW_SCREEN_SETTINGS);

#define JW_INSTRUMENT_SETTINGS(S) \
  S(kind, "kind", JW_A_CHOICE(6), N_("Kind"), N_("What it shows."), \
    .choices = JW_CHOICES({"text", N_("text")}, {"number", N_("number")}, {"tile", N_("tile")}, \
                          {"bar", N_("bar")}, {"icons", N_("row of icons")}, \
                          {"key", N_("key name")})) \
  S(x, "x", JW_ON_SCREEN(0), N_("X"), N_("From the screen's left edge."), .unit = N_("pixels")) \
  S(y, "y", JW_ON_SCREEN(0), N_("Y"), N_("From the screen's top edge."), .unit = N_("pixels")) \
  S(variable, "variable", JW_A_NAME(SHOWN_VARIABLE), N_("Shows"), \
    N_("A variable that it follows, with no wiring."), \
    .only_for = "kind=text number tile bar icons") \
  S(text, "text", JW_A_TEXT, N_("Text"), \
    N_("What it says. A variable's name in braces, like {score}, shows its value."), \
    .only_for = "kind=text") \
  S(value, "value", JW_A_NUMBER(-JW_WHOLE_MAX, JW_WHOLE_MAX, 0), N_("Value"), \
    N_("What it shows at first, if it follows no variable."), .only_for = "kind=number bar icons") \
  S(maximum, "maximum", JW_A_NUMBER(0, JW_WHOLE_MAX, 0), N_("Maximum"), \
    N_("The value that fills it. With 0, a bar is full at 100 and a row has no empty icons."), \
    .only_for = "kind=bar icons") \
  S(maximum_variable, "maximum-variable", JW_A_NAME(SHOWN_VARIABLE), N_("Maximum from"), \
    N_("A variable that the maximum follows."), .only_for = "kind=bar icons") \
  S(digits, "digits", JW_A_WHOLE(1, 13, 1), N_("Digits"), \
    N_("A number with fewer digits gets zeros in front."), .only_for = "kind=number") \
  S(decimals, "decimals", JW_A_WHOLE(0, 6, 0), N_("Decimal places"), \
    N_("How many digits to show after the point."), .only_for = "kind=number") \
  S(action, "action", JW_A_NAME(ACTION), N_("Action"), N_("The action whose key it names."), \
    .text = "jump", .only_for = "kind=key") \
  S(player, "player", JW_A_WHOLE(1, 4, 1), N_("Player"), N_("Whose key it names."), \
    .only_for = "kind=key") \
  S(tile, "tile", JW_A_NAME(TILE), N_("Tile"), \
    N_("The tile to show. A row with no tile or sprite shows hearts."), \
    .only_for = "kind=tile icons") \
  S(sprite, "sprite", JW_A_NAME(SPRITE), N_("Sprite"), \
    N_("A sprite to show in place of a tile."), .only_for = "kind=tile icons") \
  S(animation, "animation", JW_A_NAME(ANIMATION), N_("Animation"), \
    N_("Which animation to play. With none chosen, it is the sprite's first."), \
    .only_for = "kind=tile icons") \
  S(empty_tile, "empty-tile", JW_A_NAME(TILE), N_("Empty tile"), \
    N_("Shown from the value up to the maximum. With none chosen, it is the icon darkened."), \
    .only_for = "kind=icons") \
  S(gap, "gap", JW_A_WHOLE(-JW_MAX_TILE_SIZE, JW_MAX_TILE_SIZE, 1), N_("Gap"), \
    N_("The space between icons."), .unit = N_("pixels"), .only_for = "kind=icons") \
  S(fills, "fills", JW_A_CHOICE(4), N_("Fills"), N_("Which way it grows."), \
    .choices = JW_CHOICES({"right", N_("to the right")}, {"left", N_("to the left")}, \
                          {"up", N_("upwards")}, {"down", N_("downwards")}), \
    .only_for = "kind=bar") \
  S(width, "width", JW_SCREEN_SIZE(0), N_("Width"), \
    N_("Text and icons wrap at this width. 0 is as wide as they need, and 48 for a bar."), \
    .unit = N_("pixels")) \
  S(height, "height", JW_A_WHOLE(1, JW_MAX_SCREEN_SIDE, 7), N_("Height"), \
    N_("How high the bar is."), .unit = N_("pixels"), .only_for = "kind=bar") \
  S(align, "align", JW_A_CHOICE(3), N_("Align"), \
    N_("Where it sits within its width. With no width, which part of it is at X."), \
    .choices = JW_CHOICES({"left", N_("left")}, {"centre", N_("centre")}, {"right", N_("right")})) \
  S(scale, "scale", JW_A_WHOLE(1, JW_MOST_TEXT_SCALE, 1), N_("Scale"), \
    N_("How many times larger it is drawn."), .only_for = "kind=text number key tile icons") \
  S(colour, "colour", JW_A_COLOUR(0xFFFFFFFF), N_("Colour"), \
    N_("Of its letters, hearts or bar. It tints a tile or a sprite.")) \
  S(shadow, "shadow", JW_A_CHOICE(3), N_("Shadow"), \
    N_("What makes its letters stand out from whatever is behind."), \
    .choices = JW_CHOICES({"drop", N_("drop shadow")}, {"outline", N_("outline")}, \
                          {"none", N_("none")}), \
    .only_for = "kind=text number key icons") \
  S(back_colour, "back-colour", JW_A_COLOUR(0xFF14121F), N_("Back colour"), \
    N_("Of the shadow or outline, and of a bar's edge and empty part."), \
    .only_for = "kind=text number key icons bar") \
  S(blinks, "blink", JW_A_TRUTH(false), N_("Blink"), N_("Whether it blinks, once a second.")) \
  S(is_visible, "visible", JW_A_TRUTH(true), N_("Visible"), N_("Whether it shows at first."))
JW_PART(JwInstrument, JW_INSTRUMENT_SETTINGS);

/* Among the game's own settings: how Say and Menu look. */
#define JW_DIALOGUE_SETTINGS(S) \
  S(box_colour, "box-colour", JW_A_COLOUR(0xFF1B1A33), N_("Box colour"), \
    N_("The inside of dialogue boxes and menus.")) \
  S(box_text_colour, "box-text-colour", JW_A_COLOUR(0xFFF4F1E8), N_("Box text"), \
    N_("The letters and the edge of dialogue boxes and menus.")) \
  S(box_accent, "box-accent", JW_A_COLOUR(0xFFFFCD5A), N_("Box accent"), \
    N_("The speaker's name, and the choice that a menu is on.")) \
  S(box_scale, "box-scale", JW_A_WHOLE(0, JW_MOST_TEXT_SCALE, 0), N_("Box scale"), \
    N_("How many times larger boxes are drawn. 0 suits them to the screen's size.")) \
  S(box_lines, "box-lines", JW_A_WHOLE(1, 20, 3), N_("Box lines"), \
    N_("How many lines make a page of dialogue.")) \
  S(text_speed, "text-speed", JW_A_WHOLE(0, 1000, 45), N_("Text speed"), \
    N_("How fast dialogue is typed out. 0 shows each page at once."), \
    .unit = N_("letters a second")) \
  S(typing_sound, "typing-sound", JW_A_NAME(SOUND), N_("Typing sound"), \
    N_("A short sound that repeats while dialogue is typed out.")) \
  S(moving_sound, "moving-sound", JW_A_NAME(SOUND), N_("Moving sound"), \
    N_("Played when a menu moves to another choice.")) \
  S(choosing_sound, "choosing-sound", JW_A_NAME(SOUND), N_("Choosing sound"), \
    N_("Played when a menu's choice is picked."))
/* clang-format on */

/* Words only. The boxes themselves are in a pool: see dialogue.h. */
typedef struct {
  int64_t last_ticket;
} JwDialogueState;
