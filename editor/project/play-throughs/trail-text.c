/* Marks as text: 0:152 21:145-6.5+0.5 for numbers, 90:"Cave" for texts, and 9000:? for an end. */
#include "editor/project/play-throughs/trail.h"
#include "nodes/compiler/each.h"
#include "nodes/compiler/words.h"

enum { LINE_WIDTH = 90 };

static void append_signed(GString *word, JwNumber number) {
  g_string_append_printf(word, "%s%s", number < 0 ? "" : "+", jw_number_format(number).text);
}

static void append_quoted(GString *word, const char *text) {
  g_string_append_c(word, '"');
  for (; *text; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf(word, "\\%c", *text);
    else if ((guchar)*text < ' ')
      g_string_append_printf(word, "\\%03o", (guint)*text);
    else
      g_string_append_c(word, *text);
  g_string_append_c(word, '"');
}

static void write_mark(GString *word, const JwTrailMark *mark) {
  g_string_printf(word, "%d:", mark->frame);
  if (mark->text)
    append_quoted(word, mark->text);
  else
    g_string_append(word, mark->is_end ? "?" : jw_number_format(mark->number).text);
  if (mark->speed || mark->acceleration)
    append_signed(word, mark->speed);
  if (mark->acceleration)
    append_signed(word, mark->acceleration);
}

char *jw_marks_write(const GArray *marks) {
  GString *text = g_string_new(NULL);
  g_autoptr(GString) word = g_string_new(NULL);
  gsize line_start = 0;
  JW_EACH (const JwTrailMark, mark, marks) {
    write_mark(word, mark);
    bool is_full = text->len - line_start + word->len >= LINE_WIDTH;
    if (text->len)
      g_string_append_c(text, is_full ? '\n' : ' ');
    line_start = is_full ? text->len : line_start;
    g_string_append(text, word->str);
  }
  return g_string_free(text, FALSE);
}

/* Each of these moves `text` past what it reads, and gives false if that is not there. */

static bool take_number(const char **text, JwNumber *number) {
  size_t sign = **text == '+' || **text == '-', digits = strspn(*text + sign, "0123456789.");
  g_autofree char *word = g_strndup(*text, sign + digits);
  *text += sign + digits;
  return digits && !jw_words_number(word, number);
}

static bool take_quoted(const char **text, char **unquoted) {
  const char *start = *text + 1, *end = start;
  while (*end && *end != '"')
    end += *end == '\\' && end[1] ? 2 : 1;
  if (!*end)
    return false;
  g_autofree char *escaped = g_strndup(start, (gsize)(end - start));
  *unquoted = g_strcompress(escaped);
  *text = end + 1;
  return g_utf8_validate(*unquoted, -1, NULL);
}

static bool take_mark(const char **text, JwTrailMark *mark) {
  char *end;
  guint64 frame = g_ascii_strtoull(*text, &end, 10);
  if (end == *text || *end != ':' || frame > G_MAXINT)
    return false;
  mark->frame = (int)frame;
  mark->is_end = end[1] == '?';
  *text = end + 1 + mark->is_end;
  if (mark->is_end)
    return true;
  if (**text == '"')
    return take_quoted(text, &mark->text);
  return take_number(text, &mark->number) &&
         (!strspn(*text, "+-") || take_number(text, &mark->speed)) &&
         (!strspn(*text, "+-") || take_number(text, &mark->acceleration));
}

GArray *jw_marks_read(const char *text) {
  g_autoptr(GArray) marks = jw_marks_new();
  while (*(text += strspn(text, " \t\r\n"))) {
    g_array_set_size(marks, marks->len + 1);
    JwTrailMark *mark = &g_array_index(marks, JwTrailMark, marks->len - 1);
    if (marks->len > JW_MAX_TRAIL_MARKS || !take_mark(&text, mark) ||
        (marks->len == 1 ? mark->frame != 0 : mark->frame <= mark[-1].frame))
      return NULL;
  }
  return marks->len ? g_steal_pointer(&marks) : NULL;
}
