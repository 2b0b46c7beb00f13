/* Any part, by its form. Settings that cannot be read are kept, for the checks to report. */
#include "editor/project/reading/shared.h"

char *jw_read_base64(JwElement *parent, const char *name) {
  xmlNode *node = jw_element_child(parent, name);
  if (!node)
    return NULL;
  JwElement element = jw_element(node, parent->problems);
  char *text = jw_element_text(&element);
  jw_element_finish(&element);
  return text;
}

static void read_children(JwPart *parent, JwElement *around, const JwForm *form) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) nodes = jw_element_children(around, form->element);
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, around->problems);
    g_autofree char *name = form->names ? jw_element_name(&element, "name", true) : NULL;
    const JwPart *child = jw_part_append(parent, form->kind, name);
    if (name && jw_form_names_differ(form))
      jw_read_claim_name(&element, names, child->name, NULL);
    jw_read_part(&child, &element);
    jw_element_finish(&element);
  }
}

void jw_read_part(const JwPart **slot, JwElement *element) {
  JwPart *part = jw_part_own(slot);
  part->line = element->line;
  JW_EACH_SETTING (setting, part->form) {
    /* Blank is a value of its own where the default is not blank. */
    const char *typed = jw_element_exact(element, setting->attribute);
    if (typed)
      jw_part_keep(part, setting, typed);
  }
  g_autofree char *data = part->form->has_data ? jw_read_base64(element, "data") : NULL;
  if (data)
    part->data = jw_data_from_base64(data);
  for (const JwForm *const *form = part->form->children; *form; form++)
    read_children(part, element, *form);
}
