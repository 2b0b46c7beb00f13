/* Writing XML with one element a line, for the writer and the schema. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "runtime/core/number.h"

typedef struct {
  GString *text;
  int depth;
  bool tag_is_open; /* Whether the last start tag has yet to get its ">" or "/>". */
} JwXml;

void jw_xml_open(JwXml *xml, const char *name);
void jw_xml_close(JwXml *xml, const char *name);

/* Attributes of the element that was just opened. NULL text writes nothing. */
void jw_xml_put(JwXml *xml, const char *attribute, const char *text);

/* Trimmed, as the reader will give it back, and left out if that leaves nothing. */
void jw_xml_put_words(JwXml *xml, const char *attribute, const char *text);

void jw_xml_put_number(JwXml *xml, const char *attribute, JwNumber number);
void jw_xml_put_whole(JwXml *xml, const char *attribute, int whole);

/* Indents a line of the element's own text. */
void jw_xml_start_line(JwXml *xml);

/* Whole lines of the element's own text. */
void jw_xml_lines(JwXml *xml, const char *text);

/* An element that holds a long text with no spaces. */
void jw_xml_base64(JwXml *xml, const char *name, const char *text);
