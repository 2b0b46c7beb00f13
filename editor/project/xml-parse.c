/* Bytes to a tree, with libxml2's complaints put into plain words. */
#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "editor/project/xml.h"

enum { DEEPEST = 32, MOST_SYNTAX_ERRORS = 50 };

typedef struct {
  GArray *problems;
  int lines_skipped, last_error_line, error_count;
  bool settled; /* Whatever libxml2 says from here on only follows from what it has said. */
} Parse;

static int current_line(const xmlParserCtxt *context) {
  return context->input->line + ((const Parse *)context->_private)->lines_skipped;
}

static void refuse(xmlParserCtxt *context, const char *message) {
  Parse *parse = context->_private;
  jw_problems_add(parse->problems, JW_BROKEN, jw_place(current_line(context), JW_NO_ID, JW_NO_ID),
                  "%s", message);
  parse->error_count++;
  parse->settled = true;
  xmlStopParser(context);
}

/* The option that lets a picture be large also lifts libxml2's guards on entities and depth. */
static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
  refuse(context, _("A game file cannot have a DOCTYPE. Remove it."));
}

static void on_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                       int namespace_count, const xmlChar **namespaces, int attribute_count,
                       int defaulted_count, const xmlChar **attributes) {
  xmlParserCtxt *context = data;
  if (context->nodeNr >= DEEPEST) {
    refuse(context, _("Elements are nested too deeply here. Check that each one ends in “/>”."));
    return;
  }
  xmlSAX2StartElementNs(data, name, prefix, uri, namespace_count, namespaces, attribute_count,
                        defaulted_count, attributes);
  /* libxml2's own line numbers for elements stop at 65,535. */
  if (context->node)
    context->node->_private = GINT_TO_POINTER(current_line(context));
}

static char *explain(const xmlParserCtxt *context, const xmlError *error, bool *settles) {
  const xmlParserInput *input = context->input;
  bool at_end = input->cur + strcspn((const char *)input->cur, ">") >= input->end;
  *settles = true;
  switch (error->code) {
  case XML_ERR_DOCUMENT_EMPTY:
    return g_strdup(_("This is not a Jumpwire game, or it is damaged: it does not start with "
                      "<game>. Check that it is the right file."));
  case XML_ERR_DOCUMENT_END:
    return g_strdup(_("There is more after </game>. Remove it, or move it inside."));
  case XML_ERR_UNSUPPORTED_ENCODING:
  case XML_ERR_INVALID_ENCODING:
    return g_strdup(_("The encoding that the file declares is unknown, or is not the one that it "
                      "is saved in. Declare UTF-8 and save it as UTF-8."));
  case XML_I18N_CONV_FAILED:
  case XML_IO_ENCODER:
  case XML_ERR_INVALID_CHAR:
    if (at_end && input->end - input->cur < 4)
      break;
    return g_strdup(_("The text here is damaged, or is not in the encoding that the file "
                      "declares. Save the file as UTF-8."));
  case XML_ERR_TAG_NAME_MISMATCH:
    if (at_end)
      break;
    return g_strdup_printf(_("</%s> comes while <%s> is still open. End each element with “/>” or "
                             "its own closing tag."),
                           error->str2, error->str1);
  default:
    break;
  }
  if (at_end || error->code == XML_ERR_TAG_NOT_FINISHED)
    return g_strdup(_("The file is cut short: it ends before </game>. Use its backup or another "
                      "copy, or type in the rest."));
  g_autofree char *detail = g_strstrip(g_strdup(error->message));
  bool ampersand = error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
                   error->code == XML_ERR_UNDECLARED_ENTITY || strstr(detail, "EntityRef");
  *settles = !ampersand && error->code != XML_ERR_ATTRIBUTE_REDEFINED;
  if (ampersand)
    return g_strdup(_("An “&” stands on its own here. Write it as “&amp;”."));
  if (error->code == XML_ERR_LT_IN_ATTRIBUTE)
    return g_strdup(_("A value here lacks its closing quote, or holds a “<”. Close it, or write "
                      "the sign as “&lt;”."));
  if (error->code == XML_ERR_ATTRIBUTE_NOT_STARTED)
    return g_strdup(_("A value here is not in straight quotes. Write it like name=\"value\"."));
  return g_strdup_printf(_("This is not well-formed XML (%s). Correct this line."), detail);
}

static void on_error(void *data, xmlError *error) {
  xmlParserCtxt *context = data;
  Parse *parse = context->_private;
  int line = current_line(context);
  if (error->level != XML_ERR_FATAL || parse->settled || line == parse->last_error_line)
    return;
  g_autofree char *message = explain(context, error, &parse->settled);
  jw_problems_add(parse->problems, JW_BROKEN, jw_place(line, JW_NO_ID, JW_NO_ID), "%s", message);
  parse->last_error_line = line;
  parse->settled |= ++parse->error_count == MOST_SYNTAX_ERRORS;
}

xmlDoc *jw_xml_parse(GBytes *bytes, GArray *problems) {
  Parse parse = {problems};
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  /* Pasted text often starts with a blank line, which XML forbids before its declaration. */
  for (; size && g_ascii_isspace(*text); size--)
    parse.lines_skipped += *text++ == '\n';
  if (!size) {
    jw_problems_add(problems, JW_BROKEN, jw_place(1, JW_NO_ID, JW_NO_ID),
                    _("The file is empty. Use its backup or another copy."));
    return NULL;
  }

  xmlParserCtxt *context = xmlNewParserCtxt();
  context->_private = &parse;
  context->sax->internalSubset = on_doctype;
  context->sax->startElementNs = on_element;
  /* Errors of encoding reach only the handler for the whole thread. */
  xmlSetStructuredErrorFunc(context, (xmlStructuredErrorFunc)on_error);
  xmlDoc *document = xmlCtxtReadMemory(context, text, (int)size, NULL, NULL,
                                       XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOCDATA);
  xmlSetStructuredErrorFunc(NULL, NULL);
  xmlFreeParserCtxt(context);
  if (!document && !parse.error_count)
    jw_problems_add(problems, JW_BROKEN, jw_place(1, JW_NO_ID, JW_NO_ID),
                    _("The file cannot be read as XML. Use its backup or another copy."));
  if (parse.error_count)
    g_clear_pointer(&document, xmlFreeDoc);
  return document;
}

bool jw_xml_has_comments(const xmlDoc *document) {
  const xmlNode *node = document->children;
  while (node && node->type != XML_COMMENT_NODE) {
    if (node->children) {
      node = node->children;
      continue;
    }
    while (!node->next && node->parent->type == XML_ELEMENT_NODE)
      node = node->parent;
    node = node->next;
  }
  return node != NULL;
}
