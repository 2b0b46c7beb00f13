/* Reading XML as people type it, for reader.c.
 *
 * Names of elements and attributes match in any letter case. An element remembers what it was
 * asked for, so that jw_element_finish can report all else with the nearest known name. A value
 * that cannot be read is a JW_BROKEN problem, and gives the fallback so that reading goes on. */
#pragma once

#include <libxml/tree.h>

#include "editor/project/project.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* NULL, with the causes in `problems`, unless the bytes are well-formed XML. */
xmlDoc *jw_xml_parse(GBytes *bytes, GArray *problems);

bool jw_xml_has_comments(const xmlDoc *document);

enum { JW_MOST_KNOWN_NAMES = 100 };

typedef struct {
  const char *names[JW_MOST_KNOWN_NAMES];
  int count;
} JwKnownNames;

typedef struct {
  xmlNode *node;
  int line;
  GArray *problems;
  JwKnownNames attributes, children;
  bool has_text;
} JwElement;

JwElement jw_element(xmlNode *node, GArray *problems);
bool jw_element_is(const JwElement *element, const char *name);

void jw_element_report(const JwElement *element, JwSeverity severity, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The child elements of that name, as xmlNode. */
GPtrArray *jw_element_children(JwElement *element, const char *name);

/* For a child that may appear once. NULL if there is none. */
xmlNode *jw_element_child(JwElement *element, const char *name);

/* The element's own text, with a line break for each line that comments and children take up. */
char *jw_element_text(JwElement *element);

/* As it is typed. NULL when it is missing. */
const char *jw_element_exact(JwElement *element, const char *attribute);

/* Trimmed. NULL when it is missing or blank. */
char *jw_element_get(JwElement *element, const char *attribute);

/* Likewise, and then that is a problem. */
char *jw_element_require(JwElement *element, const char *attribute);

/* As jw_element_get, made fit to be a name. */
char *jw_element_name(JwElement *element, const char *attribute, bool required);

/* Reports that an attribute's text is wrong. `fault` goes on from "which". */
void jw_element_reject(const JwElement *element, const char *attribute, const char *text,
                       const char *fault);

JwNumber jw_element_number(JwElement *element, const char *attribute, JwNumber fallback);

/* With a fallback outside the range, the attribute is required. */
int jw_element_whole(JwElement *element, const char *attribute, int least, int most, int fallback);

bool jw_element_truth(JwElement *element, const char *attribute, bool fallback);
JwColour jw_element_colour(JwElement *element, const char *attribute, JwColour fallback);
unsigned jw_element_faces(JwElement *element, const char *attribute);

void jw_element_finish(const JwElement *element);
