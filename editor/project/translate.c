#include "editor/project/translate.h"

#include <glib/gi18n.h>

static const struct {
  const char *type, *fields[5];
} WORDY_NODES[] = {
    {"note", {"text"}},           {"frame", {"text"}},
    {"say", {"text", "speaker"}}, {"menu", {"title", "choices"}},
    {"text", {"text"}},           {"join-text", {"a", "b", "c", "d"}},
    {"add-item", {"item"}},       {"find-item", {"item"}},
    {"set-item", {"item"}},       {"flow-in", {"help"}},
    {"flow-out", {"help"}},       {"input", {"help"}},
    {"output", {"help"}},
};

/* NULL if it stays as it is. */
static const char *translation_of(const char *text) {
  const char *translation = text && *text ? _(text) : text;
  return translation == text ? NULL : translation;
}

static void translate_text(char **text) {
  if (translation_of(*text))
    jw_set_text(text, translation_of(*text));
}

static void translate_node(JwNode *node) {
  for (size_t i = 0; i < G_N_ELEMENTS(WORDY_NODES); i++)
    for (const char *const *field = WORDY_NODES[i].fields;
         *field && g_str_equal(node->type_name, WORDY_NODES[i].type); field++) {
      const char *translation = translation_of(jw_node_get(node, *field));
      if (translation)
        jw_node_set(node, *field, translation);
    }
}

static void translate_logic(JwGraph *logic) {
  JW_EACH (JwNode, node, logic->nodes)
    translate_node(node);
  JW_EACH (JwVariable, variable, logic->variables) {
    translate_text(&variable->label);
    translate_text(&variable->help);
    translate_text(&variable->unit);
    translate_text(&variable->group);
    if (variable->type == (JW_LIST_OF | JW_VALUE_TEXT))
      translate_text(&variable->text);
  }
}

static void translate_instruments(JwPart *screen) {
  for (guint i = 0; i < screen->children->len; i++) {
    JwPart *instrument = jw_part_own(jw_part_child_slot(screen, i));
    const char *translation = translation_of(jw_part_get(instrument, "text"));
    if (translation)
      g_free(jw_part_set(instrument, "text", translation));
  }
}

void jw_project_translate(JwProject *project) {
  translate_text(&project->title);
  JW_EACH_ASSET (shared, project) {
    JwAsset *asset = jw_project_edit_asset(project, shared->id);
    translate_text(&asset->help);
    if (asset->logic)
      translate_logic(asset->logic);
    if (asset->kind == JW_ASSET_SCREEN)
      translate_instruments(jw_part_own(&asset->part));
  }
  jw_project_translate_names(project);
}
