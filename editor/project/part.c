#include "editor/project/part.h"

#include <glib/gi18n.h>

#include "editor/project/project.h"

static void drop_child(gpointer child) {
  jw_part_unref(child);
}

JwPart *jw_part_new(JwPartKind kind, int id) {
  const JwForm *form = jw_form(kind);
  JwPart *part = g_malloc0(sizeof *part + form->setting_count * sizeof *part->texts);
  g_ref_count_init(&part->references);
  part->form = form;
  part->id = id;
  part->children = g_ptr_array_new_with_free_func(drop_child);
  return part;
}

const JwPart *jw_part_ref(const JwPart *part) {
  if (part)
    g_ref_count_inc(&((JwPart *)part)->references);
  return part;
}

void jw_part_unref(const JwPart *shared) {
  JwPart *part = (JwPart *)shared;
  if (!part || !g_ref_count_dec(&part->references))
    return;
  for (guint i = 0; i < part->form->setting_count; i++)
    g_free(part->texts[i]);
  g_ptr_array_unref(part->children);
  jw_data_unref(part->data);
  g_free(part->name);
  g_free(part);
}

JwPart *jw_part_own(const JwPart **slot) {
  JwPart *shared = (JwPart *)*slot;
  if (g_ref_count_compare(&shared->references, 1))
    return shared;
  JwPart *own = jw_part_new(shared->form->kind, shared->id);
  own->line = shared->line;
  own->name = g_strdup(shared->name);
  own->data = jw_data_ref(shared->data);
  for (guint i = 0; i < own->form->setting_count; i++)
    own->texts[i] = g_strdup(shared->texts[i]);
  JW_EACH_POINTER (const JwPart, child, shared->children)
    g_ptr_array_add(own->children, (gpointer)jw_part_ref(child));
  jw_part_unref(shared);
  *slot = own;
  return own;
}

void jw_part_renew(const JwPart **slot, int id) {
  JwPart *part = jw_part_own(slot);
  part->id = id;
  for (guint i = 0; i < part->children->len; i++)
    jw_part_renew(jw_part_child_slot(part, i), jw_new_id());
}

static const JwSetting *find_setting(const JwPart *part, const char *attribute) {
  const JwSetting *setting = jw_form_setting(part->form, attribute);
  g_assert(setting);
  return setting;
}

const char *jw_part_get(const JwPart *part, const char *attribute) {
  return part->texts[find_setting(part, attribute) - part->form->settings];
}

char *jw_part_text(const JwPart *part, const char *attribute) {
  const char *text = jw_part_get(part, attribute);
  return text ? g_strdup(text) : jw_setting_default(find_setting(part, attribute));
}

gint64 jw_part_word(const JwPart *part, const char *attribute) {
  const JwSetting *setting = find_setting(part, attribute);
  const char *text = part->texts[setting - part->form->settings];
  gint64 word = setting->shape.fallback;
  if (text)
    g_free(jw_setting_read(setting, text, NULL, &word));
  return word;
}

void jw_part_keep(JwPart *part, const JwSetting *setting, const char *text) {
  g_autofree char *standard = NULL, *fallback = text ? jw_setting_default(setting) : NULL;
  if (text)
    g_free(jw_setting_read(setting, text, &standard, NULL));
  const char *kept = standard ? standard : text;
  jw_set_text(&part->texts[setting - part->form->settings],
              g_strcmp0(kept, fallback) == 0 ? NULL : kept);
}

char *jw_part_set(JwPart *part, const char *attribute, const char *text) {
  const JwSetting *setting = find_setting(part, attribute);
  g_autofree char *fault = text ? jw_setting_read(setting, text, NULL, NULL) : NULL;
  if (fault)
    return g_strdup_printf(_("“%s” %s"), text, fault);
  jw_part_keep(part, setting, text);
  return NULL;
}

void jw_part_set_word(JwPart *part, const char *attribute, gint64 word) {
  const JwSetting *setting = find_setting(part, attribute);
  g_autofree char *text =
      jw_setting_write(setting, CLAMP(word, setting->shape.least, setting->shape.most));
  jw_part_keep(part, setting, text);
}

bool jw_part_applies(const JwPart *part, const JwSetting *setting) {
  if (!setting->only_for)
    return true;
  g_auto(GStrv) words = g_strsplit_set(setting->only_for, "= ", -1);
  if (g_str_equal(words[0], "holds"))
    return g_str_equal(words[1], part->data ? "data" : part->children->len ? "track" : "nothing");
  g_autofree char *text = jw_part_text(part, words[0]);
  return g_strv_contains((const char *const *)words + 1, text) &&
         jw_part_applies(part, find_setting(part, words[0]));
}

void jw_part_set_data(JwPart *part, JwData *data) {
  jw_data_ref(data);
  jw_data_unref(part->data);
  part->data = data;
}

const JwPart *jw_part_child(const JwPart *part, JwPartKind kind, const char *name) {
  JW_EACH_POINTER (const JwPart, child, part->children)
    if (child->form->kind == kind && g_strcmp0(child->name, name) == 0)
      return child;
  return NULL;
}

JwPart *jw_part_append(JwPart *parent, JwPartKind kind, const char *name) {
  JwPart *child = jw_part_new(kind, jw_new_id());
  child->name = g_strdup(name);
  guint index = parent->children->len;
  while (index && (*jw_part_child_slot(parent, index - 1))->form->kind > kind)
    index--;
  g_ptr_array_insert(parent->children, (int)index, child);
  return child;
}
