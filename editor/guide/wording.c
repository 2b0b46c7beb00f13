/* What to call a node, and what to type to find it. Both come from the palette itself, so they hold
 * in any language. */
#include "editor/guide/steps.h"
#include "editor/project/scope.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/offers.h"

const char *jw_node_title(const JwNode *node) {
  if (!node->type)
    return node->type_name;
  JwOffer offer = {node->type};
  if (jw_node_variable(node))
    offer = (JwOffer){node->type, "variable", jw_node_variable(node)};
  else if (jw_type_find_field(node->type, "op") >= 0)
    offer = (JwOffer){node->type, "op", jw_node_choice(node, "op")->name};
  g_autofree char *title = jw_offer_title(&offer);
  return g_intern_string(title);
}

static bool comes_first(const JwProgress *progress, const JwScope *scope, const char *words,
                        const char *title) {
  g_autoptr(GArray) offers = jw_offers_search(words, progress->match.graph, scope, NULL);
  g_autofree char *first = offers->len ? jw_offer_title(&g_array_index(offers, JwOffer, 0)) : NULL;
  return g_strcmp0(first, title) == 0;
}

char *jw_words_for_offer(const JwProgress *progress, const JwOffer *offer) {
  const char *field = offer->field, *value = offer->value;
  g_autofree char *title = jw_offer_title(offer);
  g_autofree char *label = g_utf8_strdown(_(offer->type->label), -1);
  g_autofree char *verb = g_strndup(label, strcspn(label, " "));
  const JwChoice *choice =
      field ? offer->type->fields[jw_type_find_field(offer->type, field)].choices : NULL;
  while (choice && !g_str_equal(choice->name, value))
    choice++;
  /* An operation's label starts with its sign, which no keyboard has. */
  const char *detail = choice ? _(choice->label) : value;
  while (detail && *detail && !g_unichar_isalnum(g_utf8_get_char(detail)))
    detail = g_utf8_next_char(detail);
  g_autofree char *short_form = field ? g_strjoin(" ", verb, detail, NULL) : g_strdup(label);
  const char *const tries[] = {choice ? detail : short_form, short_form};

  g_autoptr(JwProjectScope) whole = jw_project_scope_new(progress->project);
  const JwScope *scope = jw_project_scope_for(whole, progress->cast.assets[JW_CAST_PLAYER]->id);
  for (size_t i = 0; i < G_N_ELEMENTS(tries); i++)
    if (comes_first(progress, scope, tries[i], title))
      return g_strdup(tries[i]);
  return g_steal_pointer(&title);
}
