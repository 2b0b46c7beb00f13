/* The attributes, children and text of one element. */
#include <glib/gi18n.h>

#include "editor/project/faces.h"
#include "editor/project/names.h"
#include "editor/project/xml.h"
#include "nodes/compiler/words.h"

static bool same_name(const xmlChar *name, const char *keyword) {
  /* Letters of either case differ in one bit, and most names differ in their first letter. */
  return (*name | 0x20) == ((xmlChar)*keyword | 0x20) &&
         g_ascii_strcasecmp((const char *)name, keyword) == 0;
}

static bool is_known(const JwKnownNames *known, const xmlChar *name) {
  for (int i = 0; i < known->count; i++)
    if (same_name(name, known->names[i]))
      return true;
  return false;
}

static void know(JwKnownNames *known, const char *name) {
  if (is_known(known, (const xmlChar *)name))
    return;
  g_assert(known->count < JW_MOST_KNOWN_NAMES);
  known->names[known->count++] = name;
}

static JwNearest nearest_known(const JwKnownNames *known, const xmlChar *name) {
  JwNearest search = {(const char *)name};
  for (int i = 0; i < known->count; i++)
    jw_nearest_offer(&search, known->names[i]);
  return search;
}

JwElement jw_element(xmlNode *node, GArray *problems) {
  return (JwElement){.node = node, .line = GPOINTER_TO_INT(node->_private), .problems = problems};
}

bool jw_element_is(const JwElement *element, const char *name) {
  return same_name(element->node->name, name);
}

static bool is_listed(const GArray *problems, JwSeverity severity) {
  return problems && (problems->len < JW_MOST_READING_PROBLEMS ||
                      severity > g_array_index(problems, JwProblem, problems->len - 1).severity);
}

void jw_element_report(const JwElement *element, JwSeverity severity, const char *format, ...) {
  if (!is_listed(element->problems, severity))
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  jw_problems_add(element->problems, severity, jw_place(element->line, JW_NO_ID, JW_NO_ID), "%s",
                  message);
}

GPtrArray *jw_element_children(JwElement *element, const char *name) {
  know(&element->children, name);
  GPtrArray *found = g_ptr_array_new();
  for (xmlNode *child = element->node->children; child; child = child->next)
    if (child->type == XML_ELEMENT_NODE && same_name(child->name, name))
      g_ptr_array_add(found, child);
  return found;
}

xmlNode *jw_element_child(JwElement *element, const char *name) {
  g_autoptr(GPtrArray) found = jw_element_children(element, name);
  for (guint i = 1; i < found->len; i++) {
    JwElement extra = jw_element(found->pdata[i], element->problems);
    jw_element_report(&extra, JW_BROKEN, _("<%s> takes only one <%s>. Remove this one."),
                      element->node->name, name);
  }
  return found->len ? found->pdata[0] : NULL;
}

char *jw_element_text(JwElement *element) {
  element->has_text = true;
  GString *text = g_string_new(NULL);
  int line = element->line;
  for (const xmlNode *child = element->node->children; child; child = child->next) {
    if (child->type == XML_ELEMENT_NODE)
      for (; line < GPOINTER_TO_INT(child->_private); line++)
        g_string_append_c(text, '\n');
    else
      for (const char *at = (const char *)child->content; at && (at = strchr(at, '\n')); at++) {
        line++;
        if (child->type != XML_TEXT_NODE)
          g_string_append_c(text, '\n');
      }
    g_string_append(text, child->type == XML_TEXT_NODE ? (const char *)child->content : " ");
  }
  return g_string_free(text, FALSE);
}

const char *jw_element_lone_text(JwElement *element) {
  const xmlNode *child = element->node->children;
  bool is_lone = child && !child->next && child->type == XML_TEXT_NODE;
  element->has_text |= is_lone;
  return is_lone ? (const char *)child->content : NULL;
}

const char *jw_element_exact(JwElement *element, const char *attribute) {
  know(&element->attributes, attribute);
  const xmlAttr *found = NULL;
  for (const xmlAttr *next = element->node->properties; next; next = next->next) {
    if (next->ns || !same_name(next->name, attribute))
      continue;
    if (found)
      jw_element_report(element, JW_BROKEN, _("<%s> has “%s” twice. Remove one."),
                        element->node->name, attribute);
    found = next;
  }
  /* With no DOCTYPE there are no entities, so a value is one piece of text. */
  return !found ? NULL : found->children ? (const char *)found->children->content : "";
}

char *jw_element_get(JwElement *element, const char *attribute) {
  const char *typed = jw_element_exact(element, attribute);
  g_autofree char *text = typed ? jw_words_trim(typed) : NULL;
  return text && *text ? g_steal_pointer(&text) : NULL;
}

static void report_missing(const JwElement *element, const char *attribute) {
  jw_element_report(element, JW_BROKEN, _("<%s> has no “%s”. Add %s=\"…\" to it."),
                    element->node->name, attribute, attribute);
}

char *jw_element_require(JwElement *element, const char *attribute) {
  char *text = jw_element_get(element, attribute);
  if (!text)
    report_missing(element, attribute);
  return text;
}

char *jw_element_name(JwElement *element, const char *attribute, bool required) {
  g_autofree char *text = jw_element_get(element, attribute);
  g_autofree char *name = jw_name_clean(text ? text : "");
  if (!*name && required)
    report_missing(element, attribute);
  return *name ? g_steal_pointer(&name) : NULL;
}

void jw_element_reject(const JwElement *element, const char *attribute, const char *text,
                       const char *fault) {
  jw_element_report(element, JW_BROKEN, _("<%s> has %s “%s”, which %s"), element->node->name,
                    attribute, text, fault);
}

JwNumber jw_element_number(JwElement *element, const char *attribute, JwNumber fallback) {
  g_autofree char *text = jw_element_get(element, attribute);
  const char *fault = text ? jw_words_number(text, &fallback) : NULL;
  if (fault)
    jw_element_reject(element, attribute, text, fault);
  return fallback;
}

int jw_element_whole(JwElement *element, const char *attribute, int least, int most, int fallback) {
  bool required = fallback < least || fallback > most;
  g_autofree char *text = (required ? jw_element_require : jw_element_get)(element, attribute);
  if (text && !jw_words_whole(text, least, most, &fallback)) {
    g_autofree char *fault =
        g_strdup_printf(_("must be a whole number from %d to %d."), least, most);
    jw_element_reject(element, attribute, text, fault);
  }
  return fallback;
}

bool jw_element_truth(JwElement *element, const char *attribute, bool fallback) {
  g_autofree char *text = jw_element_get(element, attribute);
  if (text && !jw_words_truth(text, &fallback))
    jw_element_reject(element, attribute, text, _("must be true or false."));
  return fallback;
}

JwColour jw_element_colour(JwElement *element, const char *attribute, JwColour fallback) {
  g_autofree char *text = jw_element_get(element, attribute);
  if (text && !jw_words_colour(text, false, &fallback))
    jw_element_reject(element, attribute, text, _("is not a colour. Write one like #ff8800."));
  return fallback;
}

unsigned jw_element_faces(JwElement *element, const char *attribute) {
  g_autofree char *text = jw_element_get(element, attribute);
  unsigned faces = 0;
  if (text && !jw_faces_read(text, &faces))
    jw_element_reject(element, attribute, text,
                      _("must list some of top, bottom, left and right, or be none."));
  return faces;
}

static void report_unknown_attribute(const JwElement *element, const xmlChar *name) {
  JwNearest search = nearest_known(&element->attributes, name);
  jw_element_report(element, JW_WARNING,
                    _("The attribute “%s” of <%s> is unknown, so it is ignored and will not be "
                      "saved. The nearest known one is “%s”."),
                    name, element->node->name, search.nearest);
}

static void report_unknown_child(const JwElement *element, xmlNode *node) {
  JwElement child = jw_element(node, element->problems);
  JwNearest search = nearest_known(&element->children, node->name);
  g_autofree char *advice =
      jw_nearest_advice(&search, _("Move it or remove it, or open the game in a newer Jumpwire."));
  jw_element_report(&child, JW_BROKEN, _("<%s> does not belong in <%s>. %s"), node->name,
                    element->node->name, advice);
}

void jw_element_finish(const JwElement *element) {
  for (const xmlAttr *next = element->node->properties; next; next = next->next) {
    if ((!next->ns && is_known(&element->attributes, next->name)) ||
        !is_listed(element->problems, JW_WARNING))
      continue;
    if (element->attributes.count)
      report_unknown_attribute(element, next->name);
    else
      jw_element_report(element, JW_WARNING,
                        _("<%s> takes no attributes, so “%s” is ignored and will not be saved."),
                        element->node->name, next->name);
  }
  for (xmlNode *child = element->node->children; child; child = child->next) {
    if (child->type == XML_ELEMENT_NODE && !is_known(&element->children, child->name) &&
        is_listed(element->problems, JW_BROKEN))
      report_unknown_child(element, child);
    if (child->type != XML_TEXT_NODE || element->has_text)
      continue;
    g_autofree char *stray =
        xmlIsBlankNode(child) ? NULL : jw_words_trim((const char *)child->content);
    if (stray && *stray)
      jw_problems_add(
          element->problems, JW_BROKEN,
          jw_place(GPOINTER_TO_INT(child->_private), JW_NO_ID, JW_NO_ID),
          _("<%s> holds the stray text “%s”. Remove it, or put it between <!-- and -->."),
          element->node->name, stray);
  }
}
