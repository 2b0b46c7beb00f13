/* Bytes to a tree, with libxml2's complaints put into plain words. */
#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "editor/project/xml.h"

enum { MOST_SYNTAX_ERRORS = 50 };

typedef struct {
  GArray *problems;
  xmlParserCtxt *context;
  const char *next, *end; /* What libxml2 has yet to be given. */
  int lines_skipped, last_error_line, error_count;
  bool settled; /* Whatever libxml2 says from here on only follows from what it has said. */
  JwXmlTally *tally;
  JwXmlTally parsed; /* Some encodings have other bytes for the signs that `tally` counts. */
} Parse;

static int current_line(const xmlParserCtxt *context) {
  return context->input->line + ((const Parse *)context->_private)->lines_skipped;
}

static void settle(Parse *parse, const char *message) {
  if (parse->settled)
    return;
  jw_problems_add(parse->problems, JW_BROKEN,
                  jw_place(current_line(parse->context), JW_NO_ID, JW_NO_ID), "%s", message);
  parse->error_count++;
  parse->settled = true;
}

static void refuse(xmlParserCtxt *context, const char *message) {
  settle(context->_private, message);
  xmlStopParser(context);
}

static void refuse_attributes(Parse *parse) {
  g_autofree char *message =
      g_strdup_printf(_("A tag here has more than the limit of %d attributes. Remove some."),
                      JW_MAX_TAG_ATTRIBUTES);
  parse->tally->is_past_limit |= !parse->settled;
  settle(parse, message);
}

static void count_bytes(gint64 *count, gint64 most, GBytes *bytes, char byte) {
  gsize size = 0;
  const char *at = g_bytes_get_data(bytes, &size), *start = at;
  for (; at && *count <= most && (at = memchr(at, byte, size - (gsize)(at - start))); at++)
    ++*count;
}

static char *limit_passed(const JwXmlTally *tally) {
  if (tally->tags > JW_MAX_TAGS)
    return g_strdup_printf(_("%d XML tags"), JW_MAX_TAGS);
  if (tally->attributes > JW_MAX_ATTRIBUTES)
    return g_strdup_printf(_("%d XML attributes"), JW_MAX_ATTRIBUTES);
  return NULL;
}

char *jw_xml_count(JwXmlTally *tally, GBytes *bytes) {
  count_bytes(&tally->tags, JW_MAX_TAGS, bytes, '<');
  count_bytes(&tally->attributes, JW_MAX_ATTRIBUTES, bytes, '=');
  return limit_passed(tally);
}

/* Takes the limit. */
static void refuse_size(const Parse *parse, char *limit) {
  jw_problems_add(
      parse->problems, JW_BROKEN, jw_place(0, JW_NO_ID, JW_NO_ID),
      _("The file passes the limit of %s. Check that it is the right one, or split it."), limit);
  parse->tally->is_past_limit = true;
  g_free(limit);
}

static void count_tag(xmlParserCtxt *context, int attributes) {
  Parse *parse = context->_private;
  parse->parsed.tags++;
  parse->parsed.attributes += attributes;
  char *limit = parse->settled ? NULL : limit_passed(&parse->parsed);
  if (!limit)
    return;
  refuse_size(parse, limit);
  parse->error_count++;
  parse->settled = true;
}

static void on_comment(void *context, const xmlChar *text) {
  count_tag(context, 0);
  xmlSAX2Comment(context, text);
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *text) {
  count_tag(context, 0);
  xmlSAX2ProcessingInstruction(context, target, text);
}

/* libxml2 takes quadratic time over one tag's attributes and over one comment's faults, and cannot
 * be stopped in the middle of either. So it is fed in pieces, and given no more once it goes wrong.
 * Its lists take up to 10 entries for each attribute, and 2 for each namespace. */
static int feed(void *data, char *buffer, int room) {
  Parse *parse = data;
  if (MAX(parse->context->maxatts, parse->context->nsNr) > 20 * JW_MAX_TAG_ATTRIBUTES)
    refuse_attributes(parse);
  int count = parse->settled ? 0 : (int)MIN(room, parse->end - parse->next);
  memcpy(buffer, parse->next, (size_t)count);
  parse->next += count;
  return count;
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
  if (context->nodeNr >= JW_DEEPEST_ELEMENT) {
    g_autofree char *message = g_strdup_printf(_("Elements are nested too deeply here: the limit "
                                                 "is %d. Check that each one ends in “/>”."),
                                               JW_DEEPEST_ELEMENT);
    Parse *parse = context->_private;
    parse->tally->is_past_limit |= !parse->settled;
    refuse(context, message);
    return;
  }
  count_tag(context, attribute_count + namespace_count);
  if (attribute_count + namespace_count > JW_MAX_TAG_ATTRIBUTES)
    refuse_attributes(context->_private);
  xmlSAX2StartElementNs(data, name, prefix, uri, namespace_count, namespaces, attribute_count,
                        defaulted_count, attributes);
  /* libxml2's own line numbers for elements stop at 65,535. */
  if (context->node)
    context->node->_private = GINT_TO_POINTER(current_line(context));
}

/* Gives a text the line of its first visible letter. libxml2 has just passed the piece's end. */
static void on_text(void *data, const xmlChar *text, int length) {
  xmlParserCtxt *context = data;
  xmlSAX2Characters(data, text, length);
  xmlNode *node = context->node ? context->node->last : NULL;
  if (!node || node->_private)
    return;
  int first = 0, line = current_line(context);
  while (first < length && g_ascii_isspace(text[first]))
    first++;
  for (int i = first; i < length; i++)
    line -= text[i] == '\n';
  if (first < length)
    node->_private = GINT_TO_POINTER(line);
}

static char *explain_mismatch(const xmlParserCtxt *context, const char *open, const char *closing) {
  if (g_ascii_strcasecmp(open, closing) == 0)
    return g_strdup_printf(_("</%s> must have the same capitals as its <%s>. Write </%s>."),
                           closing, open, open);
  for (const xmlNode *node = context->node; node; node = node->parent)
    if (node->type == XML_ELEMENT_NODE && g_str_equal((const char *)node->name, closing))
      return g_strdup_printf(_("</%s> comes while the <%s> on line %d is still open. End that one "
                               "with “/>” or </%s>."),
                             closing, open, GPOINTER_TO_INT(context->node->_private), open);
  return g_strdup_printf(_("</%s> has no <%s> to close. Add that above, or write </%s> here."),
                         closing, closing, open);
}

#define WRONG_ENCODING                                                                           \
  _("The text here is damaged, or is not in the encoding that the file declares. Declare UTF-8 " \
    "and save the file as UTF-8.")

/* NULL unless the error only says that the text ran out. */
static const char *explain_end(const xmlParserCtxt *context, const xmlError *error) {
  enum { LONGEST_LETTER = 4 };
  const xmlParserInput *input = context->input;
  const char *rest = (const char *)input->cur;
  gssize left = input->end - input->cur;
  const Parse *parse = context->_private;
  if (left && !*rest) /* libxml2 takes a zero byte for the end. */
    return error->code == XML_ERR_DOCUMENT_EMPTY ? NULL : WRONG_ENCODING;
  if (error->code == XML_ERR_DOCUMENT_END || (error->code == XML_ERR_DOCUMENT_EMPTY && left) ||
      (error->code == XML_ERR_INVALID_CHAR && left >= LONGEST_LETTER) ||
      (error->code != XML_ERR_TAG_NOT_FINISHED && (gssize)strcspn(rest, ">") < left))
    return NULL;
  /* The text also runs out at the first bytes that cannot be converted. */
  if (input->buf && input->buf->raw && xmlBufUse(input->buf->raw) >= LONGEST_LETTER)
    return WRONG_ENCODING;
  if (parse->next < parse->end)
    return NULL;
  if (error->code == XML_ERR_COMMENT_NOT_FINISHED)
    return _("The file is cut short, or a comment is never closed. End the comment with “-->”, or "
             "use another copy.");
  return _("The file is cut short: it ends before </game>. Type in the rest, or use another copy.");
}

static const char *explain_slip(const xmlError *error, bool *settles) {
  switch (error->code) {
  case XML_ERR_DOCUMENT_EMPTY:
    return _("This is not a Jumpwire game, or it is damaged: it does not start with <game>. Check "
             "that it is the right file.");
  case XML_ERR_DOCUMENT_END:
    return _("There is more after </game>. Remove it, or move it inside.");
  case XML_ERR_UNSUPPORTED_ENCODING:
  case XML_ERR_INVALID_ENCODING:
    return _("The encoding that the file declares is unknown, or is not the one that it is saved "
             "in. Declare UTF-8 and save the file as UTF-8.");
  case XML_ERR_INVALID_CHAR:
    return WRONG_ENCODING;
  case XML_ERR_VERSION_MISSING:
  case XML_ERR_XMLDECL_NOT_FINISHED:
    return _("The first line is mistyped. Write <?xml version=\"1.0\" encoding=\"UTF-8\"?>.");
  case XML_ERR_RESERVED_XML_NAME:
    return _("<?xml … ?> must be the first thing in the file. Move it or remove it.");
  case XML_ERR_HYPHEN_IN_COMMENT:
    return _("A comment cannot hold “--”. Remove it, or close the comment with “-->”.");
  case XML_ERR_LT_IN_ATTRIBUTE:
    return _("A value here, or just before, lacks its closing quote or holds a “<”. Close it, or "
             "write the sign as “&lt;”.");
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
    return _("A value here is not in straight quotes. Write it like name=\"value\".");
  case XML_ERR_ATTRIBUTE_REDEFINED:
    *settles = false;
    return _("A tag here has the same attribute twice. Remove one.");
  default:
    break;
  }
  *settles = error->code != XML_ERR_ENTITYREF_SEMICOL_MISSING &&
             error->code != XML_ERR_UNDECLARED_ENTITY && !strstr(error->message, "EntityRef");
  return *settles
             ? _("A tag here, or just before, is mistyped. Write it like <tag name=\"value\"/>.")
             : _("An “&” stands on its own here. Write it as “&amp;”.");
}

static char *explain(const xmlParserCtxt *context, const xmlError *error, bool *settles) {
  *settles = true;
  /* libxml2 has passed a closing tag before it compares it, and that may end a whole file. */
  if (error->code == XML_ERR_TAG_NAME_MISMATCH)
    return explain_mismatch(context, error->str1, error->str2);
  const char *end = explain_end(context, error);
  /* Text pasted from a web page has these, and they look like any other space. */
  if (!end && g_str_has_prefix((const char *)context->input->cur, "\u00A0"))
    return g_strdup(_("A tag here has a no-break space. Type its spaces again."));
  return g_strdup(end ? end : explain_slip(error, settles));
}

static void on_error(void *data, xmlError *error) {
  xmlParserCtxt *context = data;
  Parse *parse = context->_private;
  /* Conversion runs ahead of parsing, so its errors wait until the parser gets to their line. */
  if (error->domain == XML_FROM_I18N || error->domain == XML_FROM_IO)
    return;
  int line = current_line(context);
  if (error->level != XML_ERR_FATAL || parse->settled || line == parse->last_error_line)
    return;
  g_autofree char *message = explain(context, error, &parse->settled);
  jw_problems_add(parse->problems, JW_BROKEN, jw_place(line, JW_NO_ID, JW_NO_ID), "%s", message);
  parse->last_error_line = line;
  parse->settled |= ++parse->error_count == MOST_SYNTAX_ERRORS;
}

xmlDoc *jw_xml_parse(GBytes *bytes, GArray *problems) {
  return jw_xml_parse_counting(bytes, &(JwXmlTally){0}, problems);
}

xmlDoc *jw_xml_parse_counting(GBytes *bytes, JwXmlTally *tally, GArray *problems) {
  Parse parse = {problems, .tally = tally, .parsed = *tally};
  char *limit = jw_xml_count(tally, bytes);
  if (limit) {
    refuse_size(&parse, limit);
    return NULL;
  }
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  bool utf8 = size >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3);
  if (utf8) {
    text += 3;
    size -= 3;
  }
  /* Pasted text often starts with a blank line, which XML forbids before its declaration. */
  for (; size && g_ascii_isspace(*text); size--)
    parse.lines_skipped += *text++ == '\n';
  if (!size) {
    jw_problems_add(problems, JW_BROKEN, jw_place(1, JW_NO_ID, JW_NO_ID),
                    _("The file is empty. Use another copy of the game."));
    return NULL;
  }

  /* libxml2 does not know UTF-32's byte order mark, and trusts a declaration over UTF-8's. */
  bool utf32 = size >= 4 && (!memcmp(text, "\xFF\xFE\0\0", 4) || !memcmp(text, "\0\0\xFE\xFF", 4));
  xmlParserCtxt *context = xmlNewParserCtxt();
  parse.context = context;
  parse.next = text;
  parse.end = text + size;
  context->_private = &parse;
  context->sax->internalSubset = on_doctype;
  context->sax->startElementNs = on_element;
  context->sax->comment = on_comment;
  context->sax->processingInstruction = on_instruction;
  context->sax->characters = context->sax->ignorableWhitespace = on_text;
  /* Errors of encoding reach only the handler for the whole thread. */
  xmlSetStructuredErrorFunc(context, (xmlStructuredErrorFunc)on_error);
  xmlDoc *document =
      xmlCtxtReadIO(context, feed, NULL, &parse, NULL, utf32 ? "UTF-32" : NULL,
                    XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOCDATA | XML_PARSE_COMPACT |
                        (utf8 || utf32 ? XML_PARSE_IGNORE_ENC : 0));
  xmlSetStructuredErrorFunc(NULL, NULL);
  xmlFreeParserCtxt(context);
  tally->tags = MAX(tally->tags, parse.parsed.tags);
  tally->attributes = MAX(tally->attributes, parse.parsed.attributes);
  if (!document && !parse.error_count)
    jw_problems_add(problems, JW_BROKEN, jw_place(1, JW_NO_ID, JW_NO_ID),
                    _("The file cannot be read as XML. Use another copy of the game."));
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
