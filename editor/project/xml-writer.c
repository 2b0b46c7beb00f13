#include "editor/project/xml-writer.h"

#include "nodes/compiler/words.h"

enum { BASE64_LINE = 96 };

/* Left to itself the text would double, and a large game take twice the memory that it needs. */
static void make_room(GString *text) {
  gsize step = text->len / 16 + 1024;
  if (text->allocated_len - text->len >= step / 2)
    return;
  text->allocated_len += step;
  text->str = g_realloc(text->str, text->allocated_len);
}

void jw_xml_start_line(JwXml *xml) {
  make_room(xml->text);
  if (xml->tag_is_open)
    g_string_append(xml->text, ">\n");
  xml->tag_is_open = false;
  for (int i = 0; i < xml->depth; i++)
    g_string_append(xml->text, "  ");
}

void jw_xml_open(JwXml *xml, const char *name) {
  jw_xml_start_line(xml);
  g_string_append(g_string_append_c(xml->text, '<'), name);
  xml->tag_is_open = true;
  xml->depth++;
}

void jw_xml_close(JwXml *xml, const char *name) {
  xml->depth--;
  if (xml->tag_is_open) {
    g_string_append(xml->text, "/>\n");
    xml->tag_is_open = false;
  } else {
    jw_xml_start_line(xml);
    g_string_append_printf(xml->text, "</%s>\n", name);
  }
}

/* GLib's escaping is of no use here: it leaves line breaks, which an attribute would lose, and
 * writes control characters that XML forbids. */
static void append_escaped(GString *out, const char *text, bool is_attribute) {
  for (; *text; text = g_utf8_next_char(text)) {
    if (g_ascii_isalnum(*text)) {
      g_string_append_c(out, *text);
      continue;
    }
    gunichar letter = g_utf8_get_char(text);
    const char *entity = letter == '&'                   ? "&amp;"
                         : letter == '<'                 ? "&lt;"
                         : letter == '>'                 ? "&gt;"
                         : letter == '"' && is_attribute ? "&quot;"
                                                         : NULL;
    if (entity)
      g_string_append(out, entity);
    else if (letter == '\n' || letter == '\t' || letter == '\r')
      g_string_append_printf(out, "&#%u;", letter);
    else if (letter < ' ' || letter == 0xFFFE || letter == 0xFFFF)
      g_string_append(out, "\uFFFD");
    else
      g_string_append_unichar(out, letter);
  }
}

void jw_xml_put(JwXml *xml, const char *attribute, const char *text) {
  if (!text)
    return;
  g_string_append(g_string_append(g_string_append_c(xml->text, ' '), attribute), "=\"");
  append_escaped(xml->text, text, true);
  g_string_append_c(xml->text, '"');
}

void jw_xml_put_words(JwXml *xml, const char *attribute, const char *text) {
  g_autofree char *trimmed = jw_words_trim(text ? text : "");
  jw_xml_put(xml, attribute, *trimmed ? trimmed : NULL);
}

void jw_xml_put_number(JwXml *xml, const char *attribute, JwNumber number) {
  jw_xml_put(xml, attribute, jw_number_format(number).text);
}

void jw_xml_put_whole(JwXml *xml, const char *attribute, int whole) {
  jw_xml_put_number(xml, attribute, whole * JW_ONE);
}

void jw_xml_lines(JwXml *xml, const char *text) {
  while (*text) {
    size_t length = strcspn(text, "\n");
    g_autofree char *line = g_strndup(text, length);
    if (length)
      jw_xml_start_line(xml);
    append_escaped(xml->text, line, false);
    g_string_append_c(xml->text, '\n');
    text += length + (text[length] != '\0');
  }
}

void jw_xml_base64(JwXml *xml, const char *name, const char *text) {
  jw_xml_open(xml, name);
  for (const char *next = text; *next;) {
    const char *end = next;
    bool is_plain = true; /* Damaged text may need escaping. */
    for (int i = 0; i < BASE64_LINE && *end; i++, end = g_utf8_next_char(end))
      is_plain &= g_ascii_isalnum(*end) || *end == '+' || *end == '/';
    g_autofree char *line = g_strndup(next, (gsize)(end - next));
    jw_xml_start_line(xml);
    if (is_plain)
      g_string_append(xml->text, line);
    else
      append_escaped(xml->text, line, true);
    g_string_append_c(xml->text, '\n');
    next = end;
  }
  jw_xml_close(xml, name);
}
