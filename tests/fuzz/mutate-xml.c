/* Changes that leave XML well formed, since most others get no further than libxml2. */
#include "editor/project/xml.h"
#include "tests/fuzz/fuzz.h"

static xmlDoc *parse(GBytes *xml) {
  g_autoptr(GArray) problems = jw_problems_new();
  return jw_xml_parse(xml, problems);
}

static GPtrArray *elements_of(const xmlDoc *document) {
  GPtrArray *elements = g_ptr_array_new();
  g_ptr_array_add(elements, xmlDocGetRootElement(document));
  for (guint i = 0; i < elements->len; i++)
    for (xmlNode *child = xmlFirstElementChild(elements->pdata[i]); child;
         child = xmlNextElementSibling(child))
      g_ptr_array_add(elements, child);
  return elements;
}

static xmlNode *any_element(const GPtrArray *elements, Stock *stock) {
  return elements->pdata[any_below(stock, elements->len)];
}

/* These two take NULL. */

static const char *value_of(const xmlAttr *attribute) {
  return attribute && attribute->children ? (const char *)attribute->children->content : "";
}

static const char *value_named(const xmlNode *element, const xmlChar *name) {
  return value_of(xmlHasProp(element, name));
}

/* Each type of node has attributes of its own. */
static char *kind_of(const xmlNode *element) {
  bool is_node = xmlStrEqual(element->name, BAD_CAST "node");
  return g_strconcat((const char *)element->name, " ",
                     is_node ? value_named(element, BAD_CAST "type") : "", NULL);
}

void stock_learn_xml(Stock *stock, GBytes *xml) {
  xmlDoc *document = parse(xml);
  if (!document)
    return;
  g_ptr_array_add(stock->documents, document);
  g_autoptr(GPtrArray) elements = elements_of(document);
  JW_EACH_POINTER (xmlNode, element, elements) {
    g_autofree char *kind = kind_of(element);
    if (!g_hash_table_contains(stock->kin, kind))
      g_hash_table_insert(stock->kin, g_strdup(kind), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(stock->kin, kind), element);
  }
}

void stock_learn_seeds(Stock *stock) {
  JW_EACH_POINTER (GBytes, seed, stock->seeds)
    stock_learn_xml(stock, seed);
}

/* Another of its kind, or else itself. */
static xmlNode *any_kin(xmlNode *element, Stock *stock) {
  g_autofree char *kind = kind_of(element);
  const GPtrArray *kin = g_hash_table_lookup(stock->kin, kind);
  return kin ? any_element(kin, stock) : element;
}

/* NULL if it has none. */
static xmlAttr *any_attribute(const xmlNode *element, Stock *stock) {
  xmlAttr *chosen = NULL;
  gsize count = 0;
  for (xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
    chosen = any_below(stock, ++count) ? chosen : attribute;
  return chosen;
}

static void change_attribute(xmlNode *element, const GPtrArray *elements, Stock *stock) {
  const xmlAttr *model =
      any_attribute(any_below(stock, 2) ? element : any_kin(element, stock), stock);
  if (!model)
    return;
  g_autoptr(GString) value = g_string_new(value_of(model));
  const xmlNode *other = any_element(elements, stock);
  gsize way = any_below(stock, 6);
  if (way < 3 && value->len && !value->str[strspn(value->str, "-.0123456789")])
    g_string_assign(value, any_number(stock));
  else if (way == 2 && *value_named(other, model->name))
    g_string_assign(value, value_named(other, model->name));
  else if (way == 3)
    g_string_assign(value, value_of(any_attribute(other, stock)));
  else if (way == 4 || model->parent == element)
    mutate_text(value, stock);
  g_autofree char *valid = g_utf8_make_valid(value->str, -1);
  xmlSetProp(element, model->name, BAD_CAST valid);
}

/* Pictures, sounds and packed cells are changed beneath their base64. */
static void change_text(xmlNode *element, Stock *stock) {
  g_autoptr(GString) text = g_string_new((const char *)element->children->content);
  if (g_regex_match_simple("^\\s*[\\w+/]{12}[\\w+/=\\s]*$", text->str, G_REGEX_RAW, 0)) {
    g_base64_decode_inplace(text->str, &text->len);
    g_string_set_size(text, text->len);
    mutate_binary(text, stock);
    g_autofree char *encoded = g_base64_encode((const guchar *)text->str, text->len);
    g_string_assign(text, encoded);
  } else {
    mutate_text(text, stock);
  }
  g_autofree char *valid = g_utf8_make_valid(text->str, -1);
  xmlNodeSetContent(element->children, BAD_CAST valid);
}

static bool holds_text(const xmlNode *element) {
  return xmlNodeIsText(element->children) && !xmlIsBlankNode(element->children);
}

static void adopt_child(xmlNode *element, xmlNode *donor, Stock *stock) {
  xmlNode *child = xmlFirstElementChild(donor);
  for (gsize skipped = any_below(stock, xmlChildElementCount(donor)); skipped; skipped--)
    child = xmlNextElementSibling(child);
  if (child)
    xmlAddChild(element, xmlDocCopyNode(child, element->doc, true));
}

/* A twin with the same name would mostly be refused for that. */
static void add_twin(xmlNode *element, Stock *stock) {
  xmlNode *twin = xmlAddNextSibling(element, xmlCopyNode(element, true));
  static const char *const KEYS[] = {"name", "id"};
  FOR_EACH_ROW (i, KEYS)
    if (xmlHasProp(twin, BAD_CAST KEYS[i]) && any_below(stock, 4))
      xmlSetProp(twin, BAD_CAST KEYS[i], BAD_CAST any_number(stock));
}

static void change(const xmlDoc *document, Stock *stock) {
  g_autoptr(GPtrArray) elements = elements_of(document);
  xmlNode *element = any_element(elements, stock);
  bool is_root = element == elements->pdata[0];
  gsize way = any_below(stock, 16);
  if (way >= 8 && holds_text(element) && way < 14) {
    change_text(element, stock);
  } else if (way == 0) {
    xmlRemoveProp(any_attribute(element, stock));
  } else if (way == 1 && !is_root) {
    xmlUnlinkNode(element);
    xmlFreeNode(element);
  } else if (way == 2 && !is_root) {
    add_twin(element, stock);
  } else if (way == 3) {
    adopt_child(element, any_below(stock, 4) ? element : any_element(elements, stock), stock);
  } else if (way < 7 && !is_root) {
    adopt_child(element->parent, any_kin(element->parent, stock), stock);
  } else {
    change_attribute(element, elements, stock);
  }
}

void mutate_xml(GString *text, Stock *stock) {
  g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
  g_autoptr(xmlDoc) document = any_below(stock, 16) ? parse(bytes) : NULL;
  if (!document) {
    mutate_text(text, stock);
    return;
  }
  change(document, stock);
  xmlChar *changed = NULL;
  int size = 0;
  xmlDocDumpMemoryEnc(document, &changed, &size, "UTF-8");
  g_string_append_len(g_string_truncate(text, 0), (const char *)changed, size);
  xmlFree(changed);
}
