#include "editor/play-throughs/end-values.h"

#include "editor/export/steering.h"
#include "editor/project/play-throughs/subjects.h"
#include "runtime/core/input/sample.h"

static void add_once(GPtrArray *subjects, const char *owner, const char *joint, const char *part) {
  g_autofree char *subject = g_strconcat(owner, joint, part, NULL);
  if (!g_ptr_array_find_with_equal_func(subjects, subject, g_str_equal, NULL))
    g_ptr_array_add(subjects, g_steal_pointer(&subject));
}

static void add_position(GPtrArray *subjects, const JwPackObject *object) {
  add_once(subjects, object->name, ".", "x");
  add_once(subjects, object->name, ".", "y");
}

GPtrArray *jw_path_subjects(const JwGame *game) {
  const JwPack *pack = game->pack;
  GPtrArray *subjects = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(subjects, g_strdup(JW_GAME_LOCATION));
  if (pack->screen_count)
    g_ptr_array_add(subjects, g_strdup(JW_GAME_SCREEN));
  guint places = subjects->len, most = 0, start = pack->locations[pack->start_location].room;
  const JwPackObject *steered = NULL;
  for (guint i = 0; i < pack->room_count; i++) {
    const JwPackRoom *room = &pack->rooms[(start + i) % pack->room_count];
    for (guint j = 0; j < room->object_count; j++) {
      const JwPackObject *object = &room->objects[j];
      if (object->settings->is_player && subjects->len < places + 2 * JW_MOST_PLAYERS)
        add_position(subjects, object);
      guint steering = jw_type_steering(&pack->types[object->type]);
      steered = steering > most ? object : steered;
      most = MAX(most, steering);
    }
  }
  if (subjects->len == places && steered)
    add_position(subjects, steered);
  return subjects;
}

static void clear_offer(gpointer data) {
  JwEndValue *offer = data;
  g_free(offer->subject);
  g_free(offer->label);
  g_free(offer->value);
}

const JwEndValue *jw_end_values_find(const GArray *offers, const char *subject) {
  JW_EACH (const JwEndValue, offer, offers)
    if (g_str_equal(offer->subject, subject))
      return offer;
  return NULL;
}

typedef struct {
  const JwGame *game;
  GArray *offers;
  GHashTable *known;
  bool is_main;
} Gathering;

static void offer(const Gathering *gathering, const char *owner, const char *joint,
                  const char *part) {
  if (gathering->offers->len == JW_MOST_END_VALUES)
    return;
  g_autofree char *subject = g_strconcat(owner, joint, part, NULL);
  g_auto(JwProbe) probe = {0};
  if (g_hash_table_contains(gathering->known, subject) ||
      !jw_probe_init(&probe, subject, gathering->game))
    return;
  char *value = jw_readout_text(jw_probe_read(&probe, gathering->game));
  JwEndValue made = {subject, jw_probe_label(&probe), probe.type, value, gathering->is_main};
  g_array_append_val(gathering->offers, made);
  g_hash_table_add(gathering->known, g_steal_pointer(&subject));
}

static void offer_variables(const Gathering *gathering, const char *owner, uint32_t index) {
  const JwPackType *type = &gathering->game->pack->types[index];
  for (uint32_t i = 0; i < type->variable_count; i++)
    offer(gathering, owner, ":", type->variables[i].name);
}

static void offer_objects(const Gathering *gathering, bool players) {
  const JwPack *pack = gathering->game->pack;
  for (const JwPackRoom *room = pack->rooms; room < pack->rooms + pack->room_count; room++)
    for (uint32_t i = 0; i < room->object_count; i++) {
      const JwPackObject *object = &room->objects[i];
      if (players != (object->settings->is_player != 0))
        continue;
      offer(gathering, object->name, ".", "x");
      offer(gathering, object->name, ".", "y");
      offer_variables(gathering, object->name, object->type);
    }
}

GArray *jw_end_values_begin(const JwGame *game) {
  const JwPack *pack = game->pack;
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  Gathering gathering = {game, jw_array_new(sizeof(JwEndValue), clear_offer), known, true};
  g_autoptr(GPtrArray) path = jw_path_subjects(game);
  JW_EACH_POINTER (const char, subject, path)
    offer(&gathering, subject, "", "");
  offer_variables(&gathering, "game", pack->game_type);
  gathering.is_main = false;
  offer_objects(&gathering, true);
  for (uint32_t i = 0; i < pack->screen_count; i++)
    offer_variables(&gathering, pack->screens[i].name, pack->screens[i].logic);
  for (uint32_t i = 0; i < pack->location_count; i++)
    offer_variables(&gathering, pack->locations[i].name, jw_game_room_at(game, i)->logic);
  offer_objects(&gathering, false);
  return gathering.offers;
}

void jw_end_values_finish(GArray *offers, const JwGame *game) {
  g_autoptr(GPtrArray) positions = g_ptr_array_new();
  bool has_progress = false;
  guint suggested = 0;
  JW_EACH (JwEndValue, one, offers) {
    g_auto(JwProbe) probe = {0};
    jw_probe_init(&probe, one->subject, game);
    g_autofree char *first = one->value;
    one->value = jw_readout_text(jw_probe_read(&probe, game));
    one->type = jw_probe_is_absent(&probe, game) ? one->type : probe.type;
    bool has_changed = !g_str_equal(first, one->value);
    if (one->is_main && probe.watch.owner == JW_WATCH_OBJECT && !probe.watch.is_variable) {
      g_ptr_array_add(positions, one);
    } else if (one->is_main && suggested < JW_MAX_EXPECTATIONS) {
      one->is_suggested = has_changed || !probe.watch.is_variable;
      suggested += one->is_suggested;
      /* Most plays leave a title screen, so that says little. */
      has_progress |= has_changed && !g_str_equal(one->subject, JW_GAME_SCREEN);
    }
  }
  JW_EACH_POINTER (JwEndValue, position, positions)
    position->is_suggested = !has_progress;
}
