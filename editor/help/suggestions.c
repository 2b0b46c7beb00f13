#include "editor/help/suggestions.h"

#include <glib/gi18n.h>

#include "editor/help/query.h"
#include "editor/project/behaviours.h"
#include "editor/project/translate.h"

enum { MOST_LEADING_NODES = 3, SHORTEST_START = 3, NOWHERE = 1000 };

/* Translators: what a beginner might type to find each behaviour, the likeliest first. */
static const char *const BEHAVIOUR_WORDS[][2] = {
    {"Platformer", N_("jump run walk gravity move fall player hero controls platform sideways")},
    {"Double Jump", N_("twice air higher")},
    {"Wall Jump", N_("climb slide cling ninja")},
    {"Ladder", N_("climb rope vine stairs")},
    {"Dash", N_("sprint run fast boost dodge roll speed")},
    {"Top-down", N_("walk move maze above player hero controls directions")},
    {"Camera", N_("scroll follow view shake screen")},
    {"Collectable", N_("coin collect score points pickup gem star treasure money")},
    {"Spring", N_("bounce trampoline launch bouncy")},
    {"Lift", N_("elevator platform moving ride")},
    {"Crumbling Platform", N_("falling break vanish disappear collapse")},
    {"Checkpoint", N_("respawn flag save restart")},
    {"Door", N_("level room exit teleport portal goal next")},
    {"Patrol", N_("enemy monster guard pace baddie bad")},
    {"Stompable", N_("stomp squash squish enemy kill defeat")},
    {"Hazard", N_("hurt spikes damage danger trap hit enemy lava kill")},
    {"Health", N_("lives life hit hurt die dead death damage hearts hp respawn heal")},
    {"Projectile", N_("bullet shoot shot fire missile laser throw")},
};

typedef struct {
  JwSuggestion suggestion;
  GStrv stems; /* The likeliest first. */
  int found;   /* How many of the typed words it has. */
  int places;  /* Where among its own they are, added up. */
} Entry;

static void add_entry(GArray *entries, JwSuggestion suggestion, const char *text,
                      const char *more) {
  g_autofree char *all = g_strjoin(" ", text, more, NULL);
  Entry entry = {suggestion, jw_stems_of(all)};
  g_array_append_val(entries, entry);
}

static const char *words_for(const JwLibraryEntry *behaviour) {
  for (size_t i = 0; i < G_N_ELEMENTS(BEHAVIOUR_WORDS); i++)
    if (g_str_equal(BEHAVIOUR_WORDS[i][0], behaviour->name))
      return _(BEHAVIOUR_WORDS[i][1]);
  return behaviour->help;
}

/* Everything that can be found. It is made at the first search, and lasts. */
static const GArray *all_entries(void) {
  static GArray *entries, *behaviours;
  if (entries)
    return entries;
  entries = jw_array_new(sizeof(Entry), NULL);
  behaviours = jw_library_list();
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, flow, examples)
    if (flow->words)
      add_entry(entries, (JwSuggestion){.flow = flow}, flow->words, flow->title);
  JW_EACH (const JwLibraryEntry, behaviour, behaviours)
    add_entry(entries, (JwSuggestion){.behaviour = behaviour},
              jw_name_words(JW_NAMES_BEHAVIOUR, behaviour->name), words_for(behaviour));
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    add_entry(entries, (JwSuggestion){{type}}, _(type->label), _(type->search_words));
  return entries;
}

/* A word that is still being typed counts for less than a whole one. */
static int place_of(const char *stem, const Entry *entry) {
  enum { UNFINISHED = 100 };
  int place = NOWHERE;
  for (int i = 0; entry->stems[i]; i++)
    if (g_str_equal(entry->stems[i], stem))
      return i;
    else if (strlen(stem) >= SHORTEST_START && g_str_has_prefix(entry->stems[i], stem))
      place = MIN(place, UNFINISHED + i);
  return place;
}

static void mend_slip(char **typed) {
  const GArray *entries = all_entries();
  const char *meant = NULL;
  JW_EACH (const Entry, entry, entries)
    if (place_of(*typed, entry) < NOWHERE)
      return;
  JW_EACH (const Entry, entry, entries)
    for (char **stem = entry->stems; !meant && *stem; stem++)
      meant = jw_stem_is_slip_for(*typed, *stem) ? *stem : NULL;
  if (meant)
    jw_set_text(typed, meant);
}

static int by_fit(gconstpointer a, gconstpointer b) {
  const Entry *entry = a, *other = b;
  return entry->found != other->found ? jw_compare(other->found, entry->found)
                                      : jw_compare(entry->places, other->places);
}

/* Entry, the best first: those that have all the words or, if `any_will_do`, the most of them. */
static GArray *find_entries(const char *words, bool any_will_do) {
  g_auto(GStrv) stems = jw_query_stems(words);
  for (char **stem = stems; *stem; stem++)
    mend_slip(stem);
  const GArray *entries = all_entries();
  GArray *found = jw_array_new(sizeof(Entry), NULL);
  JW_EACH (const Entry, known, entries) {
    Entry entry = *known;
    for (char **stem = stems; *stem; stem++) {
      int place = place_of(*stem, known);
      entry.found += place < NOWHERE;
      entry.places += place;
    }
    if (entry.found && (any_will_do || entry.found == (int)g_strv_length(stems)))
      g_array_append_val(found, entry);
  }
  g_array_sort(found, by_fit);
  while (found->len &&
         g_array_index(found, Entry, found->len - 1).found < g_array_index(found, Entry, 0).found)
    g_array_set_size(found, found->len - 1);
  return found;
}

static void add_offers(GArray *list, const GArray *offers, guint from, guint to) {
  for (guint i = from; i < to; i++)
    g_array_append_vals(list, &(JwSuggestion){g_array_index(offers, JwOffer, i)}, 1);
}

/* Those that have the words in their titles. The first may instead fit them better than any flow.
 */
static guint count_leading(const GArray *offers, const GArray *found, const char *words) {
  guint count = 0;
  for (; count < MIN(offers->len, MOST_LEADING_NODES); count++) {
    g_autofree char *title = jw_offer_title(&g_array_index(offers, JwOffer, count));
    if (!g_str_match_string(words, title, TRUE))
      break;
  }
  if (count || !offers->len || !found->len)
    return count;
  return g_array_index(found, Entry, 0).suggestion.offer.type ==
         g_array_index(offers, JwOffer, 0).type;
}

static void add_ready_made(GArray *list, const GArray *found, const JwObjectType *type) {
  guint most = list->len + JW_MOST_FLOWS_SUGGESTED;
  JW_EACH (const Entry, entry, found)
    if (entry->suggestion.flow && list->len < most)
      g_array_append_val(list, entry->suggestion);
  most = list->len + JW_MOST_BEHAVIOURS_SUGGESTED;
  JW_EACH (const Entry, entry, found)
    if (entry->suggestion.behaviour && list->len < most && type &&
        !jw_type_use(type, entry->suggestion.behaviour->name))
      g_array_append_val(list, entry->suggestion);
}

/* Unless it is listed already, or is not among those that the graph or the wire can take. */
static void add_node(GArray *list, const GArray *possible, const JwNodeType *type) {
  JW_EACH (const JwSuggestion, listed, list)
    if (listed->offer.type && g_str_equal(listed->offer.type->name, type->name))
      return;
  JW_EACH (const JwOffer, offer, possible)
    if (g_str_equal(offer->type->name, type->name)) {
      g_array_append_vals(list, &(JwSuggestion){*offer}, 1);
      return;
    }
}

/* Those that the words fit loosely, and then those by which the best ready flow does its job. */
static void add_more_nodes(GArray *list, const GArray *found, const GArray *possible) {
  const JwExample *flow = NULL;
  JW_EACH (const Entry, entry, found) {
    flow = flow ? flow : entry->suggestion.flow;
    if (entry->suggestion.offer.type)
      add_node(list, possible, entry->suggestion.offer.type);
  }
  if (flow)
    JW_EACH (const JwNode, node, flow->asset->logic->nodes)
      if (jw_example_explains(flow, node->type))
        add_node(list, possible, node->type);
}

GArray *jw_suggestions(const char *words, const JwGraph *graph, const JwScope *scope,
                       const JwWiring *wiring, const JwObjectType *type) {
  GArray *list = jw_array_new(sizeof(JwSuggestion), NULL);
  g_autoptr(GArray) offers = jw_offers_search(words, graph, scope, wiring);
  if (!*words) {
    add_offers(list, offers, 0, offers->len);
    return list;
  }
  g_autoptr(GArray) found = find_entries(words, offers->len == 0);
  guint leading = count_leading(offers, found, words);
  add_offers(list, offers, 0, leading);
  if (!wiring)
    add_ready_made(list, found, type);
  add_offers(list, offers, leading, offers->len);
  g_autoptr(GArray) possible = jw_offers_search("", graph, scope, wiring);
  add_more_nodes(list, found, possible);
  return list;
}

char *jw_suggestion_title(const JwSuggestion *suggestion) {
  if (suggestion->offer.type)
    return jw_offer_title(&suggestion->offer);
  return g_strdup(suggestion->flow
                      ? suggestion->flow->title
                      : jw_name_words(JW_NAMES_BEHAVIOUR, suggestion->behaviour->name));
}

const char *jw_suggestion_help(const JwSuggestion *suggestion) {
  const JwNodeType *type = suggestion->offer.type;
  if (type)
    return type->help ? _(type->help) : "";
  return suggestion->flow ? suggestion->flow->explanation : suggestion->behaviour->help;
}
