#include "editor/inspect/venue.h"

static GHashTable *venues;
G_LOCK_DEFINE_STATIC(venues);

static guint hash_venue(gconstpointer data) {
  const JwVenue *venue = data;
  return (g_direct_hash(venue->outer) * 31 + (guint)venue->asset) * 31 + (guint)venue->node;
}

static gboolean venues_are_equal(gconstpointer first, gconstpointer second) {
  const JwVenue *a = first, *b = second;
  return a->outer == b->outer && a->asset == b->asset && a->node == b->node;
}

const JwVenue *jw_venue(const JwVenue *outer, int asset, int node) {
  JwVenue wanted = {outer, asset, node};
  G_LOCK(venues);
  if (!venues)
    venues = g_hash_table_new(hash_venue, venues_are_equal);
  JwVenue *venue = g_hash_table_lookup(venues, &wanted);
  if (!venue) {
    venue = g_memdup2(&wanted, sizeof wanted);
    g_hash_table_add(venues, venue);
  }
  G_UNLOCK(venues);
  return venue;
}

const JwVenue *jw_venue_of(int owner, const JwOrigin *origin) {
  if (origin->use)
    return jw_venue(jw_venue_of(owner, origin->use), origin->asset, origin->use->node);
  const JwVenue *own = jw_venue(NULL, owner, JW_NO_ID);
  return origin->kind == JW_NAMES_BEHAVIOUR ? jw_venue(own, origin->asset, JW_NO_ID) : own;
}
