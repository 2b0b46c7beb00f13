#include "runtime/shell/watch.h"

#include <string.h>

#include "runtime/core/texts.h"
#include "runtime/core/world.h"
#include "runtime/shell/language.h"

enum { MOST_NAMES_LISTED = 12 };

typedef struct {
  JwWatch *watch;
  /* The last whose name fitted. */
  const char *owner;
  const JwPackType *type;
  JwWatchedOwner kind;
} Search;

static bool has_part(JwWatch *watch, const JwPackType *type, const char *part) {
  watch->is_variable = part[0] == ':';
  watch->part = jw_value_of(part + 1);
  for (uint32_t i = 0; watch->is_variable && i < type->variable_count; i++)
    if (type->variables[i].key == watch->part)
      return true;
  if (watch->owner == JW_WATCH_OBJECT && part[0] == '.' && part[1] && strchr("xXyY", part[1]) &&
      !part[2]) {
    watch->part = strchr("xX", part[1]) ? JW_SLOT_X : JW_SLOT_Y;
    return true;
  }
  return (watch->owner <= JW_WATCH_GAME && strcmp(part, ".location") == 0) ||
         (watch->owner == JW_WATCH_GAME && strcmp(part, ".screen") == 0);
}

/* Names may hold dots and colons themselves, so each owner's name is tried as the start. */
static bool try_owner(Search *search, JwWatchedOwner kind, const char *name,
                      const JwPackType *type) {
  JwWatch *watch = search->watch;
  size_t length = strlen(name);
  if (strncmp(watch->name, name, length) != 0 || !strchr(".:", watch->name[length]))
    return false;
  *search = (Search){watch, name, type, kind};
  watch->owner = kind;
  watch->owner_name = jw_value_of(name);
  return watch->name[length] && has_part(watch, type, watch->name + length);
}

static bool search_pack(Search *search, const JwPack *pack) {
  for (const JwPackRoom *room = pack->rooms; room < pack->rooms + pack->room_count; room++)
    for (uint32_t i = 0; i < room->object_count; i++)
      if (try_owner(search, JW_WATCH_OBJECT, room->objects[i].name,
                    &pack->types[room->objects[i].type]))
        return true;
  if (try_owner(search, JW_WATCH_GAME, "game", &pack->types[pack->game_type]))
    return true;
  for (uint32_t i = 0; i < pack->screen_count; i++)
    if (try_owner(search, JW_WATCH_SCREEN, pack->screens[i].name,
                  &pack->types[pack->screens[i].logic]))
      return true;
  for (uint32_t i = 0; i < pack->location_count; i++)
    if (try_owner(search, JW_WATCH_LOCATION, pack->locations[i].name,
                  &pack->types[pack->rooms[pack->locations[i].room].logic]))
      return true;
  return false;
}

bool jw_watch_resolve(JwWatch *watch, const JwGame *game) {
  return search_pack(&(Search){watch}, game->pack);
}

static void list_values(const Search *search, FILE *out) {
  const char *owner = search->owner;
  if (search->kind == JW_WATCH_OBJECT)
    fprintf(out, jw_translate("the object has no such value. It has %s.x, %s.y"), owner, owner);
  else if (search->kind == JW_WATCH_GAME)
    fputs(jw_translate("the game has no such value. It has game.location, game.screen"), out);
  else
    fprintf(out, jw_translate("“%s” has no such variable. It has %u"), owner,
            (unsigned)search->type->variable_count);
  for (uint32_t i = 0; i < search->type->variable_count && i < MOST_NAMES_LISTED; i++)
    fprintf(out, ", %s:%s", owner, search->type->variables[i].name);
}

void jw_watch_explain(const char *name, const JwGame *game, FILE *out) {
  Search search = {&(JwWatch){name}};
  search_pack(&search, game->pack);
  fprintf(out, jw_translate("Cannot watch “%s”: "), name);
  if (search.owner) {
    list_values(&search, out);
  } else {
    const JwPackRoom *room = jw_game_room(game);
    fputs(jw_translate("the game has no such object. Write OBJECT.x, OBJECT.y or OBJECT:VARIABLE"),
          out);
    for (uint32_t i = 0; i < room->object_count && i < MOST_NAMES_LISTED; i++)
      fprintf(out, "%s%s", i ? ", " : jw_translate(" with one of: "), room->objects[i].name);
  }
  fputs(".\n", out);
}

/* A location that has no object yet has its starting values, and must not be given one here. */
static JwValue location_value(const JwWatch *watch, const JwGame *game, JwValueType *type) {
  int64_t location = jw_pack_find_location(game->pack, watch->owner_name);
  int64_t index = game->state.pools[JW_POOL_LOCATIONS].words[location];
  const JwPackType *logic = &game->pack->types[jw_game_room_at(game, location)->logic];
  const JwNumber *slots =
      index ? game->state.objects[index]->slots : game->pack->locations[location].slots;
  uint32_t i = 0;
  while (logic->variables[i].key != watch->part)
    i++;
  *type = logic->variables[i].type;
  return slots[JW_SLOT_FIRST_VARIABLE + i];
}

static JwObject *owner_of(const JwWatch *watch, const JwGame *game) {
  if (watch->owner == JW_WATCH_SCREEN)
    return jw_screen_owner(game, jw_pack_find_screen(game->pack, watch->owner_name));
  return watch->owner == JW_WATCH_GAME ? jw_game_owner(game)
                                       : jw_world_find(game, watch->owner_name);
}

JwValue jw_watch_value(const JwWatch *watch, const JwGame *game, JwValueType *type) {
  *type = JW_VALUE_TEXT;
  if (watch->owner == JW_WATCH_LOCATION)
    return location_value(watch, game, type);
  JwObject *owner = owner_of(watch, game);
  if (!owner)
    return 0;
  if (watch->is_variable) {
    const JwValue *value = jw_object_variable(game, owner, watch->part, type);
    return value ? *value : 0;
  }
  if (watch->part == jw_value_of("screen"))
    return jw_game_screen(game) ? jw_game_screen(game)->part->name : 0;
  if (watch->part == jw_value_of("location"))
    return jw_location_name(game, jw_object_whereabouts(game, owner));
  *type = JW_VALUE_NUMBER;
  return owner->slots[watch->part];
}

const char *jw_watch_read(const JwWatch *watch, const JwGame *game, char *room, size_t size,
                          bool *is_number) {
  JwValueType type;
  JwValue value = jw_watch_value(watch, game, &type);
  *is_number = type == JW_VALUE_NUMBER || type == JW_VALUE_TRUTH;
  return jw_value_text(game, value, *is_number ? JW_VALUE_NUMBER : type, room, size).bytes;
}
