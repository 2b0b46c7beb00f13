#include "nodes/compiler/offers.h"

#include <glib/gi18n.h>

#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/ports.h"

/* From the best. A detail is the choice or the variable that an offer fills in. */
typedef enum {
  WHOLE_TITLE,
  WHOLE_DETAIL,
  WHOLE_TITLE_WORD,
  TITLE_START,
  WHOLE_SEARCH_WORD,
  IN_TITLE,
  IN_DETAIL,
  IN_SEARCH_WORDS,
  AS_TYPED,
  IN_HELP,
  NO_MATCH
} Match;

typedef struct {
  JwOffer offer;
  Match match;
  int rank; /* Among equal matches. */
} Found;

typedef struct {
  const char *typed, *text; /* The second is folded. */
  const JwScope *scope;
  const JwWiring *wiring;
  GPtrArray *variables;
  GArray *found;
} Search;

static const JwField *field_of(const JwOffer *offer) {
  return &offer->type->fields[jw_type_find_field(offer->type, offer->field)];
}

/* A subgraph's node is called after it already. */
static const char *detail_of(const JwOffer *offer) {
  if (!offer->field || field_of(offer)->names == JW_NAMES_SUBGRAPH)
    return NULL;
  const JwChoice *choice = field_of(offer)->choices;
  while (choice && !g_str_equal(choice->name, offer->value))
    choice++;
  return choice ? _(choice->label) : offer->value;
}

char *jw_offer_title(const JwOffer *offer) {
  const char *label = _(offer->type->label), *detail = detail_of(offer);
  return detail ? g_strdup_printf(_("%s: %s"), label, detail) : g_strdup(label);
}

/* How many words come before these, which must be there just as they are. Else -1. */
static int phrase_place(const char *text, const char *words) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  g_autofree char *whole = g_strconcat(" ", folded, " ", NULL);
  g_autofree char *part = g_strconcat(" ", words, " ", NULL);
  const char *found = strstr(whole, part);
  int place = found ? 0 : -1;
  for (const char *at = whole; found && at < found; at++)
    place += *at == ' ';
  return place;
}

static bool has_phrase(const char *text, const char *words) {
  return phrase_place(text, words) >= 0;
}

/* Whether each starts a word. Signs such as + are no words to GLib. */
static bool has_words(const char *text, const char *words) {
  g_auto(GStrv) tokens = g_str_tokenize_and_fold(words, NULL, NULL);
  return *tokens ? g_str_match_string(words, text, TRUE) : has_phrase(text, words);
}

/* The nodes that nearly every graph has come first, so that "set" is Set Variable. */
static const char *const COMMON[] = {"always",          "if",      "get-variable", "set-variable",
                                     "change-variable", "move-by", "move-object",  "math",
                                     "formula",         "compare", "wait",         "initialise"};
enum { UNCOMMON = G_N_ELEMENTS(COMMON) };

static int commonness(const JwNodeType *type) {
  int place = 0;
  while (place < UNCOMMON && !g_str_equal(COMMON[place], type->name))
    place++;
  return place;
}

/* As "*" means Math: × multiply in a formula, and "floor" Round: down. */
static bool is_operation(const char *text, JwNotation notation, const JwOffer *offer) {
  const JwOperation *operation = jw_operation_find(text, notation);
  return operation && g_str_equal(operation->node, offer->type->name) &&
         !g_strcmp0(operation->choice, offer->value);
}

static Match match_detail(const Search *search, const JwOffer *offer, const char *title) {
  g_autofree char *value = g_utf8_casefold(offer->value, -1);
  if ((g_str_equal(value, search->text) && commonness(offer->type) < UNCOMMON) ||
      is_operation(search->text, JW_BETWEEN_TWO, offer) ||
      is_operation(search->text, JW_WITH_BRACKETS, offer))
    return WHOLE_DETAIL;
  return has_words(title, search->text) ? IN_DETAIL : NO_MATCH;
}

static Match match_of(const Search *search, const JwOffer *offer) {
  g_autofree char *title = jw_offer_title(offer), *folded = g_utf8_casefold(title, -1);
  if (!*search->text || g_str_equal(folded, search->text))
    return WHOLE_TITLE;
  if (detail_of(offer))
    return match_detail(search, offer, title);
  const char *search_words = offer->field ? _("subgraph") : _(offer->type->search_words);
  if (has_phrase(title, search->text))
    return WHOLE_TITLE_WORD;
  if (g_str_has_prefix(folded, search->text))
    return TITLE_START;
  if (has_phrase(search_words, search->text))
    return WHOLE_SEARCH_WORD;
  if (has_words(title, search->text))
    return IN_TITLE;
  g_autofree char *words = g_strjoin(" ", title, search_words, NULL);
  if (has_words(words, search->text))
    return IN_SEARCH_WORDS;
  return !offer->field && has_words(_(offer->type->help), search->text) ? IN_HELP : NO_MATCH;
}

/* A word counts for more the sooner it comes in a title or in the search words. */
static int rank_of(const Search *search, const JwNodeType *type, Match match, JwFit fit) {
  enum { PLACES = 100 };
  int rank = commonness(type) * PLACES;
  if (match == WHOLE_TITLE_WORD)
    rank += MIN(phrase_place(_(type->label), search->text), PLACES - 1);
  else if (match == WHOLE_SEARCH_WORD)
    rank = phrase_place(_(type->search_words), search->text) * PLACES + commonness(type);
  return rank + (fit != JW_FITS) * PLACES * PLACES;
}

static void add(const Search *search, JwOffer offer, Match match, JwValueType shared) {
  JwFit fit = search->wiring ? jw_wiring_how_fits(search->wiring, offer.type, shared) : JW_FITS;
  if (match == NO_MATCH || fit == JW_FITS_NOT)
    return;
  /* With no words the palette is in its categories, which must stay together. */
  Found found = {offer, match, *search->text ? rank_of(search, offer.type, match, fit) : 0};
  g_array_append_val(search->found, found);
}

/* With the ports that the node has once the field is filled in. */
static JwOffer filled_in(const JwNodeType *type, const char *field, const char *value) {
  g_autoptr(JwGraph) graph = jw_graph_new();
  JwNode *node = jw_graph_add_typed(graph, 1, type);
  jw_node_set(node, field, value);
  return (JwOffer){node->type, field, jw_words_intern(value)};
}

static bool takes_variable(const JwField *field, JwValueType type) {
  return jw_field_is_own_variable(field) && jw_value_fit(type, field->type) == JW_FITS;
}

static void consider_details(const Search *search, const JwNodeType *type, const JwField *field,
                             Match plain) {
  /* A choice is offered when it is what was asked for, not whenever its node is. */
  bool is_named = plain <= IN_TITLE && plain != WHOLE_SEARCH_WORD;
  for (const JwChoice *choice = field->choices; !is_named && choice && choice->name; choice++) {
    Match match = match_of(search, &(JwOffer){type, field->name, choice->name});
    if (match != NO_MATCH)
      add(search, filled_in(type, field->name, choice->name), match, JW_VALUE_SHARED);
  }
  JW_EACH_POINTER (const JwVariable, variable, search->variables)
    if (takes_variable(field, variable->type)) {
      JwOffer offer = {type, field->name, jw_words_intern(variable->name)};
      add(search, offer, match_of(search, &offer),
          field->type & JW_LIST_OF ? jw_item_type(variable->type) : variable->type);
    }
}

/* A subgraph cannot use itself, or one that uses it. */
static bool would_make_circle(const JwScope *scope, const char *name, const JwGraph *subgraph) {
  if (scope->kind != JW_NAMES_SUBGRAPH)
    return false;
  g_autoptr(GPtrArray) used = jw_graph_subgraphs(subgraph, scope);
  return !g_strcmp0(name, scope->name) ||
         g_ptr_array_find(used, jw_words_intern(scope->name), NULL);
}

static void consider_subgraphs(const Search *search) {
  const JwScope *scope = search->scope;
  const GPtrArray *names = scope && scope->names ? scope->names(scope, JW_NAMES_SUBGRAPH) : NULL;
  for (guint i = 0; names && i < names->len; i++) {
    int asset = JW_NO_ID;
    const char *name = jw_words_intern(names->pdata[i]);
    const JwGraph *subgraph = scope->graph(scope, JW_NAMES_SUBGRAPH, name, &asset);
    JwOffer offer = {jw_subgraph_type(name, subgraph, asset), "subgraph", name};
    Match match = match_of(search, &offer);
    if (match != NO_MATCH && !would_make_circle(scope, name, subgraph))
      add(search, offer, match, JW_VALUE_SHARED);
  }
}

/* Some nodes get the port that a loose wire needs only from a setting. */
static JwOffer fitted(const Search *search, const JwNodeType *type) {
  if (!search->wiring || jw_wiring_is_flow(search->wiring))
    return (JwOffer){type};
  JwField loose = jw_wiring_field(search->wiring);
  if (jw_type_is_port(type) && jw_type_find_field(type, "kind") >= 0)
    return filled_in(type, "kind", jw_port_kind(&loose));
  if (g_str_equal(type->name, "formula") && jw_wiring_anchor(search->wiring).is_output)
    return filled_in(type, "formula", "a");
  return (JwOffer){type};
}

static void consider_type(const Search *search, const JwNodeType *type) {
  if (search->scope && search->scope->kind != JW_NAMES_SUBGRAPH && jw_type_is_port(type))
    return;
  Match plain = match_of(search, &(JwOffer){type});
  add(search, fitted(search, type), plain, JW_VALUE_SHARED);
  if (g_str_equal(type->name, "subgraph"))
    consider_subgraphs(search);
  for (int i = 0; *search->text && i < jw_type_field_count(type); i++)
    consider_details(search, type, &type->fields[i], plain);
}

/* A number or a sum that is typed into the palette is offered as it is. */
static void consider_typed(const Search *search) {
  JwNumber number = 0;
  g_autoptr(JwFormula) formula = jw_formula_read(search->typed);
  bool is_number = !jw_words_number(search->typed, &number);
  if (is_number)
    add(search, filled_in(jw_catalogue_find("number"), "value", search->typed), WHOLE_TITLE,
        JW_VALUE_SHARED);
  else if (!formula->fault && formula->steps->len > 1)
    add(search, filled_in(jw_catalogue_find("formula"), "formula", search->typed), AS_TYPED,
        JW_VALUE_SHARED);
}

static int by_match(gconstpointer a, gconstpointer b) {
  const Found *found = a, *other = b;
  return found->match != other->match ? jw_compare(found->match, other->match)
                                      : jw_compare(found->rank, other->rank);
}

/* The graph's own, and then those of the game's that they do not hide. */
static GPtrArray *variables_in_sight(const GArray *own, const JwScope *scope) {
  GPtrArray *variables = g_ptr_array_new();
  g_autoptr(GHashTable) index = jw_variables_index(own);
  JW_EACH (JwVariable, variable, own)
    g_ptr_array_add(variables, variable);
  if (scope && scope->game_variables)
    JW_EACH (JwVariable, variable, scope->game_variables)
      if (!g_hash_table_contains(index, variable->name))
        g_ptr_array_add(variables, variable);
  return variables;
}

GArray *jw_offers_search(const char *words, const JwGraph *graph, const JwScope *scope,
                         const JwWiring *wiring) {
  g_autofree char *trimmed = jw_words_trim(words), *text = g_utf8_casefold(trimmed, -1);
  g_autoptr(GArray) own = jw_scope_variables(graph, scope);
  g_autoptr(GPtrArray) variables = variables_in_sight(own, scope);
  g_autoptr(GArray) all = jw_array_new(sizeof(Found), NULL);
  Search search = {trimmed, text, scope, wiring, variables, all};
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    consider_type(&search, type);
  consider_typed(&search);
  g_array_sort(all, by_match); /* The sort is stable, so equals stay in the catalogue's order. */

  GArray *offers = jw_array_new(sizeof(JwOffer), NULL);
  guint variable_offers = 0;
  JW_EACH (const Found, found, all) {
    /* Help mentions many things in passing, so it counts only when nothing else does. */
    if (found->match == IN_HELP && g_array_index(all, Found, 0).match < IN_HELP)
      break;
    bool is_variable = found->offer.field && field_of(&found->offer)->kind == JW_FIELD_VARIABLE;
    if (!is_variable || variable_offers++ < JW_MOST_VARIABLE_OFFERS)
      g_array_append_val(offers, found->offer);
  }
  return offers;
}

GArray *jw_offers_using(const JwVariable *variable) {
  GArray *offers = jw_array_new(sizeof(JwOffer), NULL);
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    for (int field = 0; field < jw_type_field_count(type); field++)
      if (takes_variable(&type->fields[field], variable->type))
        g_array_append_vals(
            offers, &(JwOffer){type, type->fields[field].name, jw_words_intern(variable->name)}, 1);
  return offers;
}

JwNode *jw_offer_add(const JwOffer *offer, JwGraph *graph) {
  JwNode *node = jw_graph_add_typed(graph, JW_NO_ID, offer->type);
  if (offer->field)
    jw_node_set(node, offer->field, offer->value);
  if (jw_type_is_port(node->type))
    jw_graph_name_port(graph, node, jw_port_label(node));
  if (offer->type->role != JW_ROLE_TRIGGER)
    return node;
  g_autoptr(GArray) triggers = jw_graph_triggers(graph, offer->type->event);
  const JwNode *last = jw_graph_node(graph, g_array_index(triggers, int, triggers->len - 1));
  if (last != node)
    jw_node_set(node, "order", jw_node_get(last, "order"));
  return node;
}
