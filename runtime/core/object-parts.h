/* The settings of the game as a whole, of object types and of placed objects. */
#pragma once

#include "runtime/core/bounds.h"
#include "runtime/core/physics/parts.h"
#include "runtime/core/screens/parts.h"

enum { JW_KEEP_NOTHING, JW_KEEP_GONE, JW_KEEP_ALL };

/* clang-format off */
#define JW_GAME_SETTINGS(S) \
  S(id, "id", JW_A_TEXT, N_("Save name"), \
    N_("Saved games are kept under this name, so it must never change. Empty uses the title.")) \
  S(start_screen, "start-screen", JW_A_NAME(SCREEN), N_("First screen"), \
    N_("The screen that shows when the game starts. With none chosen, it is the first.")) \
  S(players, "players", JW_A_WHOLE(1, 4, 1), N_("Players"), \
    N_("How many people play at once, each with a gamepad or keys of their own.")) \
  JW_DIALOGUE_SETTINGS(S) \
  S(palette_columns, "palette-columns", JW_A_WHOLE(1, 256, 8), N_("Palette width"), \
    N_("How many tiles are in a row of the editor's palette. Match it to the sheet that they came from."), \
    .unit = N_("tiles"))
JW_PART(JwGamePart, JW_GAME_SETTINGS);

#define JW_OBJECT_TYPE_SETTINGS(S) \
  S(sprite, "sprite", JW_A_NAME(SPRITE), N_("Sprite"), \
    N_("A sprite to show in place of the picture.")) \
  S(animation, "animation", JW_A_NAME(ANIMATION), N_("Animation"), \
    N_("The animation that it starts with. With none chosen, it is the sprite's first.")) \
  S(draw_order, "draw-order", JW_A_WHOLE(-1000000, 1000000, 0), N_("Draw order"), \
    N_("Objects with a higher number are drawn in front.")) \
  JW_SOLID_SETTINGS(S) \
  S(spawns_colliding, "collide-tiles", JW_A_TRUTH(false), N_("Spawned ones collide"), \
    N_("Whether solid faces of tiles stop the objects that Spawn makes.")) \
  S(on_layers, "on-layers", JW_SOME_NAMES(OVERLAP_LAYER), N_("Is on layers"), \
    N_("Groups that it belongs to, such as enemies, for other objects to check.")) \
  S(checks_layers, "checks-layers", JW_SOME_NAMES(OVERLAP_LAYER), N_("Checks layers"), \
    N_("It notices only objects on one of these. With none, it notices every object.")) \
  S(origin_x, "origin-x", JW_A_WHOLE(-JW_MAX_PICTURE_SIDE, JW_MAX_PICTURE_SIDE, 0), N_("Origin X"), \
    N_("How far across its picture an object's position is."), .unit = N_("pixels")) \
  S(origin_y, "origin-y", JW_A_WHOLE(-JW_MAX_PICTURE_SIDE, JW_MAX_PICTURE_SIDE, 0), N_("Origin Y"), \
    N_("How far down its picture an object's position is."), .unit = N_("pixels"))
JW_PART(JwTypePart, JW_OBJECT_TYPE_SETTINGS);

#define JW_OBJECT_SETTINGS(S) \
  S(is_player, "player", JW_A_TRUTH(false), N_("Player"), \
    N_("The game follows it from room to room, so it is on the map as well.")) \
  S(is_on_map, "on-map", JW_A_TRUTH(false), N_("On the map"), \
    N_("There is one of it for the whole game. It always runs, and can travel between rooms.")) \
  S(location, "location", JW_A_NAME(LOCATION), N_("Starts in"), \
    N_("For a player or map object whose room is used by several locations: which one.")) \
  S(is_visible, "visible", JW_A_TRUTH(true), N_("Visible"), N_("Whether it is drawn.")) \
  S(is_mirrored, "mirrored", JW_A_TRUTH(false), N_("Mirrored"), \
    N_("It starts facing the other way, with its picture and hitbox turned left for right.")) \
  S(is_active, "active", JW_A_TRUTH(true), N_("Active"), \
    N_("An object that is not active stands still, touches nothing, and hears only messages.")) \
  S(keep, "keep", JW_A_CHOICE(3), N_("On coming back"), \
    N_("What becomes of it when the player leaves the room and returns."), \
    .choices = JW_CHOICES({"nothing", N_("starts afresh")}, {"gone", N_("stays gone if destroyed")}, \
                          {"all", N_("is as it was left")})) \
  S(path, "path", JW_A_NAME(PATH), N_("Path"), N_("A path that it follows from the start.")) \
  S(on_layers, "on-layers", JW_SOME_NAMES(OVERLAP_LAYER), N_("Is on layers"), \
    N_("Its own layers, in place of its type's.")) \
  S(checks_layers, "checks-layers", JW_SOME_NAMES(OVERLAP_LAYER), N_("Checks layers"), \
    N_("The layers that it checks, in place of its type's."))
JW_PART(JwObjectPart, JW_OBJECT_SETTINGS);
/* clang-format on */
