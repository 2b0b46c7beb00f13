#include "editor/drawing/sentences.h"

#include <glib/gi18n.h>

#include "editor/drawing/phrase.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/ports.h"

/* What is yet to be read: a node, or with a heading one of its branches. */
typedef struct {
  int depth, node, output;
  char *heading;
} Step;

typedef struct {
  const JwScene *scene;
  const JwLinks *links;
  GArray *sentences, *steps;
  int *read_at; /* For each node, one more than the index of its first sentence, or 0. */
} Reader;

static const JwNode *node_at(const Reader *reader, int index) {
  return jw_graph_node_at(reader->scene->graph, index);
}

static void say(const Reader *reader, int depth, int node, const char *format, const char *words) {
  GString *text = g_string_new(format);
  g_string_replace(text, "%s", words, 1);
  JwSentence sentence = {depth, node_at(reader, node)->id, g_string_free(text, FALSE)};
  g_array_append_val(reader->sentences, sentence);
}

static void push_node(const Reader *reader, int depth, int node) {
  g_array_append_vals(reader->steps, &(Step){depth, node}, 1);
}

/* A Subgraph's ways out are told apart by their labels. */
static char *heading_of(const Reader *reader, int node, int output) {
  const JwNodeType *type = node_at(reader, node)->type;
  bool has_many = jw_type_output_count(type) > 1 && type->outputs[1].is_flow;
  if (has_many && jw_node_is_named(node_at(reader, node), "subgraph"))
    return g_strdup_printf(_("If it leaves by “%s”"), type->outputs[output].label);
  return jw_phrase_of(reader->scene, reader->links, node, output);
}

/* Last first, as the steps are a stack. What has no heading comes after the branches: in a loop
 * when they are done, and elsewhere in place of them. */
static void push_outputs(const Reader *reader, int depth, int node, bool has_own_words) {
  const JwNodeType *type = node_at(reader, node)->type;
  guint first = reader->steps->len;
  const JwLink *onward = NULL;
  for (int output = jw_type_output_count(type); output-- > 0;) {
    const JwLink *link = jw_links_output(reader->links, node, output);
    bool is_all_there_is = !output && !has_own_words && reader->steps->len == first;
    if (!type->outputs[output].is_flow || !(link || is_all_there_is))
      continue;
    Step step = {depth, node, output, heading_of(reader, node, output)};
    if (step.heading)
      g_array_append_val(reader->steps, step);
    else
      onward = link;
  }
  if (!onward)
    return;
  Step step = type->nests || reader->steps->len == first
                  ? (Step){depth, onward->to}
                  : (Step){depth, node, onward->output, g_strdup(_("Otherwise"))};
  g_array_insert_val(reader->steps, first, step);
}

static void read_branch(const Reader *reader, Step step) {
  const JwLink *link = jw_links_output(reader->links, step.node, step.output);
  say(reader, step.depth, step.node, link ? _("%s:") : _("%s, do nothing."), step.heading);
  g_free(step.heading);
  if (link)
    push_node(reader, step.depth + 1, link->to);
}

static void read_action(const Reader *reader, Step step) {
  int earlier = reader->read_at[step.node];
  if (earlier) {
    const char *text = g_array_index(reader->sentences, JwSentence, earlier - 1).text;
    g_autofree char *start = g_utf8_substring(text, 0, MAX(g_utf8_strlen(text, -1) - 1, 0));
    say(reader, step.depth, step.node, _("Go on as above, from “%s”."), start);
    return;
  }
  reader->read_at[step.node] = (int)reader->sentences->len + 1;
  g_autofree char *words = jw_phrase_of(reader->scene, reader->links, step.node, -1);
  if (*words)
    say(reader, step.depth, step.node, _("%s."), words);
  push_outputs(reader, step.depth, step.node, *words);
}

static void read_steps(const Reader *reader) {
  while (reader->steps->len) {
    Step step = g_array_index(reader->steps, Step, reader->steps->len - 1);
    g_array_set_size(reader->steps, reader->steps->len - 1);
    (step.heading ? read_branch : read_action)(reader, step);
  }
}

static void read_flow(const Reader *reader, int start) {
  const JwNode *node = node_at(reader, start);
  g_autofree char *words = jw_node_is_named(node, "subgraph")
                               ? g_strdup_printf(_("When “%s” happens"), node->type->label)
                               : jw_phrase_of(reader->scene, reader->links, start, -1);
  push_outputs(reader, 1, start, true);
  const char *format = reader->steps->len ? _("%s:") : _("%s, do nothing.");
  g_autofree char *marked = g_strdup_printf(_("(Disabled) %s"), words);
  say(reader, 0, start, format, jw_node_is_disabled(node) ? marked : words);
  read_steps(reader);
}

static void read_stray(const Reader *reader, int index) {
  const JwNode *node = node_at(reader, index);
  if (jw_node_is(node, JW_ROLE_ACTION)) {
    say(reader, 0, index, "%s", _("No trigger starts this:"));
    push_node(reader, 1, index);
    read_steps(reader);
    return;
  }
  int output = jw_type_output_count(node->type) ? 0 : -1;
  while (output >= 0 && output + 1 < jw_type_output_count(node->type) &&
         jw_links_output(reader->links, index, output + 1) &&
         !jw_links_output(reader->links, index, output))
    output++;
  g_autofree char *words = jw_phrase_of(reader->scene, reader->links, index, output);
  say(reader, 0, index, output < 0 ? "%s" : _("A value: %s."), words ? words : "");
}

static void clear_sentence(gpointer sentence) {
  g_free(((JwSentence *)sentence)->text);
}

GArray *jw_scene_sentences(const JwScene *scene, GHashTable *ids) {
  int count = (int)scene->graph->nodes->len;
  g_autoptr(JwLinks) links = jw_links_new_direct(scene->graph, JW_NO_ID, NULL);
  g_autoptr(GArray) steps = jw_array_new(sizeof(Step), NULL);
  g_autofree int *read_at = g_new0(int, count + 1);
  Reader reader = {scene, links, jw_array_new(sizeof(JwSentence), clear_sentence), steps, read_at};
  g_autoptr(GArray) starts = jw_links_starts_of(scene->links, ids);
  for (int i = 0; !g_hash_table_size(ids) && i < count; i++)
    if (jw_node_starts_flow(node_at(&reader, i)))
      g_array_append_val(starts, i);
  g_autoptr(GHashTable) in_flows = g_hash_table_new(NULL, NULL);
  JW_EACH (const int, start, starts)
    read_flow(&reader, *start);
  jw_links_gather_flows(scene->links, starts, in_flows);
  JW_EACH (const int, index, links->order) {
    const JwNode *node = node_at(&reader, *index);
    if (jw_ids_have(ids, node->id) && !jw_ids_have(in_flows, node->id) && !read_at[*index] &&
        !jw_node_is_point(node))
      read_stray(&reader, *index);
  }
  return reader.sentences;
}

char *jw_sentences_text(const GArray *sentences) {
  enum { DEEPEST_INDENT = 40 };
  GString *text = g_string_new(NULL);
  JW_EACH (const JwSentence, sentence, sentences)
    g_string_append_printf(text, "%*s%s\n", 2 * MIN(sentence->depth, DEEPEST_INDENT), "",
                           sentence->text);
  return g_string_free(text, FALSE);
}
