#include "editor/project/play-throughs/file.h"

void jw_write_play_through(JwXml *xml, const JwPlayThrough *play_through) {
  jw_xml_open(xml, "play-through");
  jw_xml_put(xml, "name", play_through->name);
  jw_xml_put_whole(xml, "frames", play_through->frames);
  JW_EACH (const JwExpectation, expectation, play_through->expectations) {
    jw_xml_open(xml, "expect");
    jw_xml_put(xml, "that", expectation->subject);
    jw_xml_put(xml, JW_RELATION_WORDS[expectation->relation], expectation->value);
    jw_xml_close(xml, "expect");
  }
  jw_xml_open(xml, "input");
  jw_xml_lines(xml, play_through->input);
  jw_xml_close(xml, "input");
  JW_EACH (const JwTrailTrack, track, play_through->trail) {
    g_autofree char *marks = jw_marks_write(track->marks);
    jw_xml_open(xml, "trail");
    jw_xml_put(xml, "of", track->subject);
    jw_xml_lines(xml, marks);
    jw_xml_close(xml, "trail");
  }
  jw_xml_close(xml, "play-through");
}

static bool written_alike(const JwPlayThrough *play_through, const JwPlayThrough *other) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) other_text = g_string_new(NULL);
  jw_write_play_through(&(JwXml){text}, play_through);
  jw_write_play_through(&(JwXml){other_text}, other);
  return g_string_equal(text, other_text);
}

bool jw_play_throughs_equal(const JwProject *project, const JwProject *other) {
  const GPtrArray *all = project->play_throughs, *others = other->play_throughs;
  bool equal = all->len == others->len;
  for (guint i = 0; equal && i < all->len; i++)
    equal = all->pdata[i] == others->pdata[i] || written_alike(all->pdata[i], others->pdata[i]);
  return equal;
}
