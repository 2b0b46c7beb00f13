#include "nodes/compiler/offers.h"

#include <glib/gi18n.h>

#include "nodes/compiler/words.h"

typedef enum { WHOLE_TITLE, TITLE_START, IN_TITLE, IN_SEARCH_WORDS, IN_HELP, NO_MATCH } Match;

typedef struct {
  char *text; /* Folded. */
  GArray *found[NO_MATCH];
  guint variable_offers;
} Search;

static const JwField *field_of(const JwOffer *offer) {
  return &offer->type->fields[jw_type_find_field(offer->type, offer->field)];
}

char *jw_offer_title(const JwOffer *offer) {
  if (!offer->field)
    return g_strdup(_(offer->type->label));
  const JwChoice *choice = field_of(offer)->choices;
  while (choice && !g_str_equal(choice->name, offer->value))
    choice++;
  return g_strdup_printf(_("%s: %s"), _(offer->type->label),
                         choice ? _(choice->label) : offer->value);
}

/* Signs such as + are no words to GLib, so they are looked for as they are. */
static bool has_words(const char *text, const char *words) {
  g_auto(GStrv) tokens = g_str_tokenize_and_fold(words, NULL, NULL);
  return *tokens ? g_str_match_string(words, text, TRUE) : strstr(text, words) != NULL;
}

static Match match_of(const Search *search, const JwOffer *offer) {
  g_autofree char *title = jw_offer_title(offer), *folded = g_utf8_casefold(title, -1);
  if (g_str_has_prefix(folded, search->text))
    return g_str_equal(folded, search->text) ? WHOLE_TITLE : TITLE_START;
  if (has_words(title, search->text))
    return IN_TITLE;
  if (offer->field)
    return NO_MATCH;
  g_autofree char *words = g_strjoin(" ", title, _(offer->type->search_words), NULL);
  if (has_words(words, search->text))
    return IN_SEARCH_WORDS;
  return has_words(_(offer->type->help), search->text) ? IN_HELP : NO_MATCH;
}

static Match consider(Search *search, JwOffer offer) {
  Match match = match_of(search, &offer);
  if (match != NO_MATCH)
    g_array_append_val(search->found[match], offer);
  return match;
}

static void consider_type(Search *search, const JwNodeType *type, const JwGraph *graph) {
  Match plain = consider(search, (JwOffer){type});
  for (int i = 0; i < jw_type_field_count(type); i++) {
    const JwField *field = &type->fields[i];
    /* A choice is offered when it is what was asked for, not whenever its node is. */
    for (const JwChoice *choice = field->choices; plain > IN_TITLE && choice && choice->name;
         choice++)
      consider(search, (JwOffer){type, field->name, choice->name});
    if (field->kind != JW_FIELD_VARIABLE || !*search->text)
      continue;
    JW_EACH (const JwVariable, variable, graph->variables)
      if (search->variable_offers < JW_MOST_VARIABLE_OFFERS)
        search->variable_offers +=
            consider(search, (JwOffer){type, field->name, g_intern_string(variable->name)}) !=
            NO_MATCH;
  }
}

GArray *jw_offers_find(const char *words, const JwGraph *graph, const JwWiring *wiring) {
  g_autofree char *trimmed = jw_words_trim(words), *text = g_utf8_casefold(trimmed, -1);
  Search search = {text};
  for (Match match = 0; match < NO_MATCH; match++)
    search.found[match] = jw_array_new(sizeof(JwOffer), NULL);
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    if (!wiring || jw_wiring_fit(wiring, type) >= 0)
      consider_type(&search, type, graph);

  GArray *offers = jw_array_new(sizeof(JwOffer), NULL);
  for (Match match = 0; match < NO_MATCH; match++) {
    /* Help mentions many things in passing, so it counts only when nothing else does. */
    if (match < IN_HELP || !offers->len)
      g_array_append_vals(offers, search.found[match]->data, search.found[match]->len);
    g_array_unref(search.found[match]);
  }
  return offers;
}

GArray *jw_offers_for_variable(const char *name) {
  GArray *offers = jw_array_new(sizeof(JwOffer), NULL);
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    for (int field = 0; field < jw_type_field_count(type); field++)
      if (type->fields[field].kind == JW_FIELD_VARIABLE)
        g_array_append_vals(offers,
                            &(JwOffer){type, type->fields[field].name, g_intern_string(name)}, 1);
  return offers;
}

JwNode *jw_offer_add(const JwOffer *offer, JwGraph *graph) {
  JwNode *node = jw_graph_add_node(graph, JW_NO_ID, offer->type->name);
  if (offer->field)
    jw_node_set(node, offer->field, offer->value);
  if (offer->type->role != JW_ROLE_TRIGGER)
    return node;
  g_autoptr(GArray) triggers = jw_graph_triggers(graph, offer->type->event);
  const JwNode *last = jw_graph_node(graph, g_array_index(triggers, int, triggers->len - 1));
  if (last != node)
    jw_node_set(node, "order", jw_node_get(last, "order"));
  return node;
}
