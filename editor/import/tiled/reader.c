/* Tiled's XML files, and the values in them. */
#include "editor/import/tiled/reader.h"

#include "editor/project/files.h"
#include <glib/gi18n.h>
#include <math.h>

enum { PROLOGUE = 1024, MOST_PROPERTIES_NAMED = 20 };

void jw_tmx_refuse(JwTmxReader *reader, const xmlNode *node, const char *format, ...) {
  if (reader->refusal)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  int line = node ? jw_element((xmlNode *)node, NULL).line : 0;
  if (reader->side && line)
    reader->refusal = g_strdup_printf(_("In “%s”, line %d: %s"), reader->side, line, cause);
  else if (reader->side)
    reader->refusal = g_strdup_printf(_("The map needs “%s”. %s"), reader->side, cause);
  else if (line)
    reader->refusal = g_strdup_printf(_("Line %d: %s"), line, cause);
  else
    reader->refusal = g_steal_pointer(&cause);
}

/* Early versions of Tiled wrote a DOCTYPE, which says nothing. One that defines entities is left
 * for the parser to refuse. */
static GBytes *without_doctype(GBytes *bytes, bool *has_entities) {
  gsize size = 0;
  char *text = g_bytes_unref_to_data(bytes, &size);
  char *start = g_strstr_len(text, (gssize)MIN(size, PROLOGUE), "<!DOCTYPE");
  char *end = start ? memchr(start, '>', size - (gsize)(start - text)) : NULL;
  *has_entities = end && memchr(start, '[', (gsize)(end - start));
  for (; end && !*has_entities && start <= end; start++)
    *start = *start == '\n' ? '\n' : ' ';
  return g_bytes_new_take(text, size);
}

GBytes *jw_tmx_read_file(JwTmxReader *reader, const char *path, char **refusal) {
  g_autoptr(GBytes) bytes = jw_import_read(path, refusal);
  if (!bytes || (reader->bytes += (gint64)g_bytes_get_size(bytes)) <= (gint64)JW_MAX_FILE_MEGABYTES
                                                                          << 20)
    return g_steal_pointer(&bytes);
  *refusal = g_strdup_printf(
      _("With it, the map's files pass the limit of %d MB in all. Use smaller ones."),
      JW_MAX_FILE_MEGABYTES);
  return NULL;
}

xmlDoc *jw_tmx_open(JwTmxReader *reader, const char *root) {
  g_autofree char *refusal = NULL;
  g_autoptr(GBytes) bytes = jw_tmx_read_file(reader, reader->path, &refusal);
  if (!bytes) {
    jw_tmx_refuse(reader, NULL, "%s", refusal);
    return NULL;
  }
  bool has_entities = false;
  bytes = without_doctype(bytes, &has_entities);
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(xmlDoc) document = jw_xml_parse_counting(bytes, &reader->tally, problems);
  const xmlNode *top = document ? xmlDocGetRootElement(document) : NULL;
  if (top && jw_tmx_is(top, root))
    return g_steal_pointer(&document);
  if (has_entities)
    jw_tmx_refuse(reader, NULL,
                  _("The file defines XML entities, which Tiled never does. Remove its DOCTYPE."));
  else if (reader->tally.is_past_limit)
    jw_tmx_refuse(reader, NULL, "%s",
                  g_array_index(problems, JwProblem, problems->len - 1).message);
  else if (*(const char *)g_bytes_get_data(bytes, NULL) == '{')
    jw_tmx_refuse(reader, NULL,
                  _("The file is in Tiled's JSON format. In Tiled, save a map as TMX and a tile "
                    "set as TSX."));
  else if (top)
    jw_tmx_refuse(reader, NULL,
                  _("The file starts with <%.40s>, and Tiled would start it with <%s>. Check that "
                    "it is the right file."),
                  (const char *)top->name, root);
  else
    jw_tmx_refuse(reader, NULL,
                  _("The file is damaged or cut short at line %d, or is not from Tiled. Save it "
                    "again in Tiled, or use another copy."),
                  g_array_index(problems, JwProblem, 0).place.line);
  return NULL;
}

char *jw_tmx_beside(const JwTmxReader *reader, const char *name) {
  g_autofree char *folder = g_path_get_dirname(reader->path);
  g_autofree char *forward = g_strdelimit(g_strdup(name), "\\", '/');
  return g_path_is_absolute(forward) ? g_steal_pointer(&forward)
                                     : g_build_filename(folder, forward, NULL);
}

bool jw_tmx_is(const xmlNode *node, const char *name) {
  return node->type == XML_ELEMENT_NODE && g_str_equal((const char *)node->name, name);
}

xmlNode *jw_tmx_child(const xmlNode *node, const char *name) {
  if (node)
    JW_TMX_EACH (child, node, name)
      return child;
  return NULL;
}

const char *jw_tmx_get(const xmlNode *node, const char *attribute) {
  const xmlAttr *found = node ? xmlHasProp(node, (const xmlChar *)attribute) : NULL;
  const char *text = found && found->children ? (const char *)found->children->content : NULL;
  return text && *text ? text : NULL;
}

const char *jw_tmx_class(const xmlNode *node) {
  return jw_tmx_get(node, "type") ? jw_tmx_get(node, "type") : jw_tmx_get(node, "class");
}

static void reject(JwTmxReader *reader, const xmlNode *node, const char *attribute) {
  g_autofree char *shown = jw_import_name(jw_tmx_get(node, attribute), "");
  jw_tmx_refuse(reader, node,
                _("<%s> has %s=\"%s\", which cannot be used. Correct it, or save the file again "
                  "in Tiled."),
                (const char *)node->name, attribute, shown);
}

/* NAN unless the whole text is a number. */
static double number_in(const char *text) {
  char *end = NULL;
  double number = g_ascii_strtod(text, &end);
  return end == text || end[strspn(end, " ")] ? NAN : number;
}

double jw_tmx_number(JwTmxReader *reader, const xmlNode *node, const char *attribute,
                     double fallback) {
  const char *text = jw_tmx_get(node, attribute);
  double number = text ? number_in(text) : fallback;
  if (fabs(number) <= JW_TMX_FARTHEST)
    return number;
  reject(reader, node, attribute);
  return fallback;
}

gint64 jw_tmx_whole(JwTmxReader *reader, const xmlNode *node, const char *attribute, gint64 least,
                    gint64 most, gint64 fallback) {
  const char *text = jw_tmx_get(node, attribute);
  double number = text ? number_in(text) : (double)fallback;
  if (number >= (double)least && number <= (double)most && number == floor(number))
    return (gint64)number;
  reject(reader, node, attribute);
  return CLAMP(fallback, least, most);
}

JwColour jw_tmx_colour(JwTmxReader *reader, const xmlNode *node, const char *attribute,
                       JwColour fallback) {
  const char *text = jw_tmx_get(node, attribute);
  if (!text)
    return fallback;
  text += *text == '#';
  guint64 colour = 0;
  if ((strlen(text) == 6 || strlen(text) == 8) &&
      g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT32, &colour, NULL))
    return (JwColour)colour | (strlen(text) == 6 ? 0xFF000000 : 0);
  reject(reader, node, attribute);
  return fallback;
}

void jw_tmx_gather_properties(JwTmxReader *reader, const xmlNode *node) {
  const xmlNode *properties = jw_tmx_child(node, "properties");
  if (!properties)
    return;
  JW_TMX_EACH (property, properties, "property") {
    g_autofree char *name = jw_import_name(jw_tmx_get(property, "name"), "");
    if (reader->properties->len <= MOST_PROPERTIES_NAMED &&
        !g_ptr_array_find_with_equal_func(reader->properties, name, g_str_equal, NULL))
      g_ptr_array_add(reader->properties, g_steal_pointer(&name));
  }
}

void jw_tmx_note_properties(const JwTmxReader *reader) {
  guint count = reader->properties->len;
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < MIN(count, MOST_PROPERTIES_NAMED); i++)
    g_string_append_printf(names, "%s“%s”", i ? ", " : "", (char *)reader->properties->pdata[i]);
  if (count)
    jw_import_note(reader->report, _("Custom properties are left out: %s%s."), names->str,
                   count > MOST_PROPERTIES_NAMED ? _(" and more") : "");
}
