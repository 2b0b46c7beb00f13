/* <play-through>. Whether its names and its input mean anything is for check.c to say. */
#include <glib/gi18n.h>

#include "editor/project/play-throughs/play-through.h"
#include "editor/project/reading/shared.h"

static void read_expectation(JwPlayThrough *play_through, xmlNode *node, GArray *problems) {
  JwElement element = jw_element(node, problems);
  g_autofree char *subject = jw_element_name(&element, "that", true);
  bool has_value = false;
  for (JwRelation relation = 0; relation < JW_RELATION_COUNT; relation++) {
    const char *value = jw_element_exact(&element, JW_RELATION_WORDS[relation]);
    if (subject && value)
      jw_play_through_expect(play_through, subject, relation, value)->line = element.line;
    has_value |= value != NULL;
  }
  if (!has_value)
    jw_element_report(&element, JW_BROKEN,
                      _("<expect> has no value. Add is=\"…\", at-least=\"…\" or at-most=\"…\"."));
  jw_element_finish(&element);
}

static void read_track(JwPlayThrough *play_through, xmlNode *node, GArray *problems) {
  JwElement element = jw_element(node, problems);
  g_autofree char *subject = jw_element_name(&element, "of", true);
  g_autofree char *text = jw_element_text(&element);
  GArray *marks = subject ? jw_marks_read(text) : NULL;
  if (marks)
    jw_play_trail_add(play_through->trail, subject, marks);
  else if (subject)
    jw_element_report(&element, JW_WARNING,
                      _("The trail of “%s” is damaged or has over %d marks, and is left out. "
                        "“jumpwire test --accept” makes a new one."),
                      subject, JW_MAX_TRAIL_MARKS);
  jw_element_finish(&element);
}

static JwPlayThrough *read_input(JwElement *element, const char *name, int frames) {
  xmlNode *node = jw_element_child(element, "input");
  if (!node)
    return jw_play_through_new(name, "", frames);
  JwElement input = jw_element(node, element->problems);
  g_autofree char *text = jw_element_text(&input);
  JwPlayThrough *play_through = jw_play_through_new(name, text, frames);
  play_through->input_line += input.line - 1;
  jw_element_finish(&input);
  return play_through;
}

static JwPlayThrough *read_play_through(JwElement *element, GHashTable *names) {
  g_autofree char *name = jw_element_name(element, "name", true);
  int frames = jw_element_whole(element, "frames", 1, JW_MAX_PLAY_THROUGH_FRAMES, 0);
  JwPlayThrough *play_through = read_input(element, name ? name : "", MAX(frames, 1));
  play_through->line = element->line;
  if (name)
    jw_read_claim_name(element, names, play_through->name, NULL);
  g_autoptr(GPtrArray) expectations = jw_element_children(element, "expect");
  JW_EACH_POINTER (xmlNode, node, expectations)
    read_expectation(play_through, node, element->problems);
  g_autoptr(GPtrArray) tracks = jw_element_children(element, "trail");
  JW_EACH_POINTER (xmlNode, node, tracks)
    read_track(play_through, node, element->problems);
  g_autofree char *excess = jw_play_through_excess(play_through);
  if (excess)
    jw_element_report(element, JW_BROKEN, "%s", excess);
  jw_element_finish(element);
  return play_through;
}

void jw_read_play_throughs(JwGameReader *reader, JwElement *game) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) nodes = jw_element_children(game, "play-through");
  GPtrArray *all = reader->project->play_throughs;
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, reader->problems);
    if (all->len == JW_MAX_PLAY_THROUGHS) {
      jw_element_report(&element, JW_BROKEN, _("A game has at most %d play-throughs. Remove some."),
                        JW_MAX_PLAY_THROUGHS);
      return;
    }
    g_ptr_array_add(all, read_play_through(&element, names));
  }
}
