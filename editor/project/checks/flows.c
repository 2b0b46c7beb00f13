#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "nodes/compiler/reuse/ports.h"

static bool is_set_to(const JwNode *node, const char *type, const char *field, const char *choice) {
  return jw_node_is_named(node, type) && g_str_equal(jw_node_choice(node, field)->name, choice);
}

static bool waits(const JwNode *node) {
  static const char *const names[] = {"wait", "wait-until", "wait-no-key", "say", "menu", NULL};
  return node->type &&
         (g_strv_contains(names, node->type->name) || is_set_to(node, "tween", "then", "wait"));
}

/* The ways by which a flow can come to a node, as bits. */
enum { ORDINARY = 1, AFTER_KILL = 2, AFTER_DESTROYED = 4, SPECIAL = 8 };

/* Gives the ways by which flows leave a node, given those by which they come. */
typedef guint8 Passing(const JwLinks *links, int index, guint8 ways);

/* For each node, the ways by which flows come to it. */
static guint8 *follow(const JwLinks *links, Passing *pass) {
  guint8 *ways = g_new0(guint8, links->graph->nodes->len + 1);
  JW_EACH (const int, index, links->order) {
    const JwNode *node = jw_graph_node_at(links->graph, *index);
    if (!ways[*index] && !jw_node_is(node, JW_ROLE_TRIGGER) && !jw_node_is_named(node, "flow-in"))
      continue;
    guint8 leaving = pass(links, *index, ways[*index]);
    JW_EACH_LINK_FROM (link, links, *index)
      if (link->is_flow)
        ways[link->to] |= leaving;
  }
  return ways;
}

static bool acts_on_itself(const JwLinks *links, int index) {
  const JwNode *node = jw_graph_node_at(links->graph, index);
  const JwLink *link = jw_links_input(links, index, jw_type_find_field(node->type, "object"));
  return !link || jw_node_is_named(jw_graph_node_at(links->graph, link->from), "this-object");
}

/* Only the first wait is blamed. */
static guint8 pass_death(const JwLinks *links, int index, guint8 ways) {
  const JwNode *node = jw_graph_node_at(links->graph, index);
  if (jw_node_is_named(node, "destroyed"))
    return AFTER_DESTROYED;
  if (jw_node_is_named(node, "kill") && acts_on_itself(links, index))
    return AFTER_KILL;
  return !ways || waits(node) ? ORDINARY : ways;
}

/* There may be nothing after the subgraph that a Flow Out leaves. */
static bool has_more_after(const JwLinks *links, int index) {
  JW_EACH_LINK_FROM (link, links, index)
    if (link->is_flow && !jw_node_is_named(jw_graph_node_at(links->graph, link->to), "flow-out"))
      return true;
  return false;
}

static void check_waits(const JwCheck *check, const JwAsset *owner) {
  const JwLinks *links = jw_check_links(check, owner);
  g_autofree guint8 *ways = follow(links, pass_death);
  for (int index = 0; index < (int)owner->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(owner->logic, index);
    if (!ways[index] || ways[index] & ORDINARY || !waits(node) || !has_more_after(links, index))
      continue;
    if (ways[index] & AFTER_DESTROYED)
      jw_check_slip(check, owner, node,
                    _("waits after Destroyed, and the object is gone by then, so what follows "
                      "never runs. Use Send to Game, and do the rest in the game's logic."));
    /* The glide of an object that is gone is over at once. */
    else if (!jw_node_is_named(node, "tween") || !acts_on_itself(links, index))
      jw_check_slip(check, owner, node,
                    _("waits after Kill has destroyed this object, so what follows never runs. "
                      "Put Kill last, or use Send to Game and do the rest in the game's logic."));
  }
}

static bool is_touch(JwEvent event) {
  return event == JW_EVENT_HIT || event == JW_EVENT_LEFT || event == JW_EVENT_TOUCH_TILE;
}

static bool needs_room_to_run(JwEvent event) {
  return is_touch(event) || event == JW_EVENT_BUTTON || event == JW_EVENT_TIMER ||
         event == JW_EVENT_ALWAYS || event == JW_EVENT_LATE;
}

/* SPECIAL is a flow of a room or an object that can get this far in spite of a pause. */
static guint8 pass_pause(const JwLinks *links, int index, guint8 ways) {
  const JwNode *node = jw_graph_node_at(links->graph, index);
  if (!ways)
    return needs_room_to_run(node->type->event) ? ORDINARY : SPECIAL;
  return jw_node_is_named(node, "pause") ? SPECIAL : waits(node) ? ORDINARY : ways;
}

static bool ends_pause(const JwNode *node) {
  static const char *const names[] = {"pause", "reset-game", "load-game", "quit", NULL};
  return node->type && g_strv_contains(names, node->type->name) &&
         !is_set_to(node, "pause", "mode", "pause");
}

static bool can_end_pause(const JwCheck *check, const JwAsset *owner) {
  bool may_go_on = owner->kind == JW_ASSET_GAME || owner->kind == JW_ASSET_SCREEN ||
                   owner->kind == JW_ASSET_SUBGRAPH;
  g_autofree guint8 *ways = follow(jw_check_links(check, owner), pass_pause);
  for (int index = 0; index < (int)owner->logic->nodes->len; index++)
    if ((may_go_on || ways[index] & SPECIAL) && ends_pause(jw_graph_node_at(owner->logic, index)))
      return true;
  return false;
}

static void check_pauses(const JwCheck *check) {
  JW_EACH_ASSET (asset, check->project)
    if (asset->logic && can_end_pause(check, asset))
      return;
  JW_EACH_ASSET (asset, check->project) {
    if (!asset->logic || jw_check_is_of_behaviour(check, asset))
      continue;
    for (int index = 0; index < (int)asset->logic->nodes->len; index++) {
      const JwNode *node = jw_graph_node_at(asset->logic, index);
      if (jw_node_is_named(node, "pause") && !is_set_to(node, "pause", "mode", "resume") &&
          jw_field_is_wired(jw_check_links(check, asset), index, "run"))
        jw_check_slip(check, asset, node,
                      _("stops the game for good, as nothing resumes it: rooms and objects do not "
                        "run while it is paused. Resume it from the game's or a screen's logic."));
    }
  }
}

/* SPECIAL is a flow that can start with no player in the room. */
static guint8 pass_alone(const JwLinks *links, int index, guint8 ways) {
  if (ways)
    return ways;
  return is_touch(jw_graph_node_at(links->graph, index)->type->event) ? ORDINARY : SPECIAL;
}

/* As an opening scene does, which then goes on to where the player is. */
static bool may_fetch_player(const JwCheck *check, const JwAsset *owner) {
  const JwLinks *links = jw_check_links(check, owner);
  g_autofree guint8 *ways = follow(links, pass_alone);
  for (int index = 0; index < (int)owner->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(owner->logic, index);
    if (ways[index] & SPECIAL &&
        (node->type->category == JW_CATEGORY_PLACES || jw_node_get(node, "location") ||
         jw_field_is_wired(links, index, "location")))
      return true;
  }
  return false;
}

/* Of several locations that use its room, it is in the one that it names, or else the start. */
static bool is_at_start(const JwProject *project, GHashTable *by_name, const JwRoom *room,
                        const JwPlacedObject *object) {
  const JwLocation *start = jw_project_start(project);
  const char *name = jw_part_get(object->part, "location");
  const JwLocation *named = name ? g_hash_table_lookup(by_name, name) : NULL;
  return start->room == room->asset.id && (!named || named->room != start->room || named == start);
}

static void check_players(const JwCheck *check) {
  const JwProject *project = check->project;
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) on_map = g_hash_table_new(NULL, NULL);
  JW_EACH (JwLocation, location, project->locations) {
    g_hash_table_insert(by_name, location->name, location);
    g_hash_table_add(on_map, GINT_TO_POINTER(location->room));
  }
  JwPartSite astray = {0};
  bool has_one_at_start = false;
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects) {
      if (!jw_part_word(object->part, "player"))
        continue;
      JwPartSite site = {object->part, object->name, .asset = &room->asset, .object = object};
      if (!g_hash_table_contains(on_map, GINT_TO_POINTER(room->asset.id)))
        jw_problems_add(check->problems, JW_SLIP, jw_site_place(&site),
                        _("The player “%.200s” never appears, because its room “%.200s” is not on "
                          "the map. Add the room to the map."),
                        object->name, room->asset.name);
      else if (is_at_start(project, by_name, room, object))
        has_one_at_start = true;
      else if (!astray.part)
        astray = site;
    }
  if (has_one_at_start || !astray.part)
    return;
  JW_EACH_ASSET (asset, project)
    if (asset->logic && may_fetch_player(check, asset))
      return;
  jw_problems_add(check->problems, JW_SLIP, jw_site_place(&astray),
                  _("The player “%.200s” is not in “%.200s”, so the game starts without it. Put "
                    "the player there, or start the game where the player is."),
                  astray.name, jw_project_start(project)->name);
}

void jw_check_flows(const JwCheck *check) {
  JW_EACH_ASSET (asset, check->project)
    if (asset->kind == JW_ASSET_TYPE || asset->kind == JW_ASSET_BEHAVIOUR ||
        asset->kind == JW_ASSET_SUBGRAPH)
      check_waits(check, asset);
  check_pauses(check);
  /* A broken file is checked too, and it may have no start. */
  if (check->project->start < check->project->locations->len)
    check_players(check);
}
