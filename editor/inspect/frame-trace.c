#include "editor/inspect/frame-trace.h"

#include <glib/gi18n.h>

#include "nodes/compiler/sides.h"
#include "runtime/core/texts.h"

enum { LONGEST_TEXT = 200 };

JwFrameTrace *jw_frame_trace_new(JwChart *chart) {
  JwFrameTrace *trace = g_new(JwFrameTrace, 1);
  *trace = (JwFrameTrace){
      chart ? jw_chart_ref(chart) : NULL, .deeds = g_array_new(FALSE, FALSE, sizeof(JwDeed)),
      .values = g_array_new(FALSE, FALSE, sizeof(JwPortValue)),
      .changes = g_array_new(FALSE, FALSE, sizeof(JwChange)), .texts = g_string_chunk_new(1024)};
  return trace;
}

void jw_frame_trace_empty(JwFrameTrace *trace) {
  g_array_set_size(trace->deeds, 0);
  g_array_set_size(trace->values, 0);
  g_array_set_size(trace->changes, 0);
  g_string_chunk_clear(trace->texts);
  trace->is_cut_short = false;
}

void jw_frame_trace_free(JwFrameTrace *trace) {
  g_array_unref(trace->deeds);
  g_array_unref(trace->values);
  g_array_unref(trace->changes);
  g_string_chunk_free(trace->texts);
  g_clear_pointer(&trace->chart, jw_chart_unref);
  g_free(trace);
}

const JwPortValue *jw_deed_value(const JwFrameTrace *trace, const JwDeed *deed, bool is_output,
                                 int port) {
  for (guint i = 0; i < deed->value_count; i++) {
    const JwPortValue *value = jw_deed_value_at(trace, deed, i);
    if (value->is_known && value->tap->is_output == is_output && value->tap->port == port)
      return value;
  }
  return NULL;
}

int jw_frame_trace_source(const JwFrameTrace *trace, const JwPortValue *value) {
  guint flow = jw_deed_at(trace, (int)value->deed)->flow;
  for (int i = (int)value->deed - 1; value->tap->from && i >= 0; i--)
    if (jw_deed_at(trace, i)->flow == flow && jw_deed_at(trace, i)->actor == value->tap->from)
      return i;
  return -1;
}

const JwChange *jw_frame_trace_last_change(const JwFrameTrace *trace, JwValue object, int slot,
                                           int before) {
  for (guint i = trace->changes->len; i-- > 0;) {
    const JwChange *change = &g_array_index(trace->changes, JwChange, i);
    if (change->object == object && change->slot == slot && (int)change->deeds_before <= before)
      return change;
  }
  return NULL;
}

const char *jw_frame_trace_keep_text(JwFrameTrace *trace, const JwGame *game, JwValue value,
                                     JwValueType type) {
  if (jw_value_is_numeric(type))
    return NULL;
  char room[LONGEST_TEXT];
  return g_string_chunk_insert_const(trace->texts,
                                     jw_value_text(game, value, type, room, sizeof room).bytes);
}

char *jw_number_words(JwNumber number) {
  JwNumber size = ABS(number), unit = JW_ONE / 100;
  while (unit > 1 && size < 10 * unit)
    unit /= 10;
  if (size % (JW_ONE / 1000) == 0 || size % unit == 0)
    return g_strdup(jw_number_format(number).text);
  JwNumber nearest = (size + unit / 2) / unit * unit;
  return g_strconcat(JW_ABOUT, jw_number_format(number < 0 ? -nearest : nearest).text, NULL);
}

char *jw_value_words(JwValue value, JwValueType type, const char *text) {
  if (type == JW_VALUE_NUMBER)
    return jw_number_words(value);
  if (type == JW_VALUE_TRUTH)
    return g_strdup(value ? _("yes") : _("no"));
  g_autofree char *valid = g_strdelimit(g_utf8_make_valid(text, -1), "\n", ' ');
  if (type & JW_LIST_OF)
    return g_strdup_printf("[%s]", valid);
  if (type == JW_VALUE_TEXT)
    return g_strdup_printf(_("“%s”"), valid);
  return g_strdup(value ? valid : _("nothing"));
}

char *jw_port_value_words(const JwPortValue *value) {
  const JwTap *tap = value->tap;
  g_autofree char *sides = tap->is_sides && value->value ? jw_sides_words(value->value) : NULL;
  if (sides)
    return g_strdup_printf("%s (%s)", jw_number_format(value->value).text, sides);
  if (tap->is_colour && tap->type == JW_VALUE_NUMBER && value->value >= 0)
    return g_strdup_printf("#%06x", (guint)jw_number_whole(value->value) & 0xFFFFFF);
  return jw_value_words(value->value, tap->type, value->text);
}
