#include "editor/ui/preview/inspect/venues.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reuse/ports.h"
#include "runtime/core/texts.h"

const JwVenue *jw_venue_of_object(JwPlayback *playback, const JwObject *object) {
  return jw_venue(NULL, jw_project_owner_at(jw_playback_project(playback), object->type)->id,
                  JW_NO_ID);
}

static GPtrArray *behaviours_of(const JwProject *project, int owner) {
  GPtrArray *behaviours = g_ptr_array_new();
  const JwObjectType *type = jw_project_type(project, owner);
  if (!type)
    return behaviours;
  JW_EACH (const JwAttachment, use, type->uses) {
    const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour);
    if (behaviour)
      g_ptr_array_add(behaviours, (gpointer)behaviour);
  }
  return behaviours;
}

const JwVenue *jw_venue_to_start_at(const JwProject *project, const JwVenue *own) {
  g_autoptr(GPtrArray) behaviours = behaviours_of(project, own->asset);
  if (!behaviours->len || jw_project_asset(project, own->asset)->logic->nodes->len)
    return own;
  return jw_venue(own, ((JwAsset *)behaviours->pdata[0])->id, JW_NO_ID);
}

static const JwAsset *subgraph_of(const JwProject *project, const JwNode *node) {
  const char *name =
      node && jw_node_is_named(node, "subgraph") ? jw_node_get(node, "subgraph") : NULL;
  return name ? jw_project_find(project, JW_ASSET_SUBGRAPH, name) : NULL;
}

const JwVenue *jw_venue_surviving(const JwProject *project, const JwVenue *venue) {
  const JwAsset *asset = jw_project_asset(project, venue->asset);
  if (!venue->outer)
    return asset ? venue : NULL;
  const JwVenue *outer = jw_venue_surviving(project, venue->outer);
  if (outer != venue->outer || !asset)
    return outer;
  if (venue->node == JW_NO_ID) {
    g_autoptr(GPtrArray) behaviours = behaviours_of(project, outer->asset);
    return g_ptr_array_find(behaviours, asset, NULL) ? venue : outer;
  }
  const JwNode *node = jw_graph_node(jw_project_asset(project, outer->asset)->logic, venue->node);
  return subgraph_of(project, node) == asset ? venue : outer;
}

char *jw_venue_title(JwPlayback *playback, const JwProject *project, const JwObject *object,
                     const JwVenue *venue) {
  const JwAsset *asset = jw_project_asset(project, venue->asset);
  if (venue->outer) {
    g_autofree char *outer = jw_venue_title(playback, project, object, venue->outer);
    return g_strdup_printf("%s › %s", outer, asset->name);
  }
  const JwGame *game = jw_playback_game(playback);
  if (asset->kind == JW_ASSET_GAME)
    return g_strdup(_("The Game"));
  if (asset->kind == JW_ASSET_ROOM)
    return g_strdup(game->pack->locations[object->location].name);
  return g_strdup(object->name ? jw_game_text(game, object->name).bytes : asset->name);
}

static void clear_offer(gpointer data) {
  JwVenueOffer *offer = data;
  g_free(offer->heading);
  g_free(offer->label);
}

static void offer_owner(GArray *offers, JwPlayback *playback, const JwProject *project,
                        JwWhose whose) {
  const char *const headings[] = {_("Watched Object"), _("Game"), _("Screen"), _("Location")};
  const JwObject *owner = jw_inspection_owner(jw_inspection_of(playback), whose);
  const JwVenue *own =
      owner ? jw_venue_surviving(project, jw_venue_of_object(playback, owner)) : NULL;
  if (!own)
    return;
  JwVenueOffer offer = {whose, own, g_strdup(headings[whose]),
                        jw_venue_title(playback, project, owner, own)};
  g_array_append_val(offers, offer);
  g_autoptr(GPtrArray) behaviours = behaviours_of(project, own->asset);
  JW_EACH_POINTER (const JwAsset, behaviour, behaviours) {
    const JwVenue *venue = jw_venue(own, behaviour->id, JW_NO_ID);
    offer = (JwVenueOffer){whose, venue, NULL, jw_venue_title(playback, project, owner, venue)};
    g_array_append_val(offers, offer);
  }
}

GArray *jw_venue_offers(JwPlayback *playback, const JwProject *project, const JwVenue *shown) {
  GArray *offers = jw_array_new(sizeof(JwVenueOffer), clear_offer);
  for (JwWhose whose = JW_WHOSE_OBJECT; whose <= JW_WHOSE_LOCATION; whose++)
    offer_owner(offers, playback, project, whose);
  if (!shown)
    return offers;
  guint first = offers->len;
  JW_EACH (const JwNode, node, jw_project_asset(project, shown->asset)->logic->nodes) {
    const JwAsset *subgraph = subgraph_of(project, node);
    if (!subgraph)
      continue;
    JwVenueOffer offer = {.venue = jw_venue(shown, subgraph->id, node->id),
                          .heading = offers->len == first ? g_strdup(_("Subgraphs Here")) : NULL,
                          .label = g_strdup(jw_node_label(node))};
    g_array_append_val(offers, offer);
  }
  return offers;
}
