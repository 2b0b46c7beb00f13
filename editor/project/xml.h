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

/* A tag or an attribute takes 50 times its bytes once it is read, so each has a limit of its own.
 */
enum { JW_MAX_TAGS = 1000000, JW_MAX_ATTRIBUTES = 3000000 };
enum { JW_DEEPEST_ELEMENT = 32, JW_MAX_TAG_ATTRIBUTES = 100 };
/* Past this, only a graver problem than the last is listed. */
enum { JW_MOST_READING_PROBLEMS = 100000 };

/* What has been read so far, of files that share the limits. It starts as zeros. */
typedef struct {
  gint64 tags, attributes;
  bool is_past_limit; /* Any limit above was the cause of the last problem. */
} JwXmlTally;

/* Counts each "<" as a tag and each "=" as an attribute. Gives NULL, or the limit that is passed,
 * as "1000000 XML tags". */
char *jw_xml_count(JwXmlTally *tally, GBytes *bytes);
xmlDoc *jw_xml_parse_counting(GBytes *bytes, JwXmlTally *tally, GArray *problems);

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
/* The same with no copy, if the element holds nothing else. Otherwise NULL. */
const char *jw_element_lone_text(JwElement *element);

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
