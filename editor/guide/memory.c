#include "editor/guide/memory.h"

#include "editor/guide/steps.h"

struct JwGuideMemory {
  char *group;
  GKeyFile *file;
};

static char *settings_path(void) {
  return g_build_filename(g_get_user_config_dir(), "jumpwire", "tutorial.ini", NULL);
}

static GKeyFile *load(void) {
  g_autofree char *path = settings_path();
  GKeyFile *file = g_key_file_new();
  g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

JwGuideMemory *jw_guide_memory_load(const JwProject *project) {
  g_autofree char *id = jw_part_text(jw_project_game(project)->part, "id");
  g_autofree char *escaped = g_uri_escape_string(id, NULL, FALSE);
  JwGuideMemory *memory = g_new(JwGuideMemory, 1);
  *memory = (JwGuideMemory){g_strconcat("game ", escaped, NULL), load()};
  return memory;
}

void jw_guide_memory_free(JwGuideMemory *memory) {
  g_free(memory->group);
  g_key_file_unref(memory->file);
  g_free(memory);
}

/* Another window may have written of its own game meanwhile. */
static void keep(JwGuideMemory *memory, const char *key, bool value) {
  g_autofree char *path = settings_path(), *folder = g_path_get_dirname(path);
  g_autoptr(GKeyFile) latest = load();
  g_key_file_set_boolean(latest, memory->group, key, value);
  g_key_file_set_boolean(memory->file, memory->group, key, value);
  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(latest, path, NULL);
}

static char *key_of(const JwLessonStep *step) {
  return g_strdup_printf("%s-%s", step->name ? step->name : jw_chapter_of(step)->name,
                         step->kind->remembered_as);
}

bool jw_guide_memory_is_blank(const JwGuideMemory *memory) {
  return !g_key_file_has_group(memory->file, memory->group);
}

bool jw_guide_memory_is_open(const JwGuideMemory *memory) {
  return g_key_file_get_boolean(memory->file, memory->group, "open", NULL);
}

bool jw_guide_memory_has(const JwGuideMemory *memory, const JwLessonStep *step) {
  g_autofree char *key = key_of(step);
  return g_key_file_get_boolean(memory->file, memory->group, key, NULL);
}

void jw_guide_memory_set_open(JwGuideMemory *memory, bool is_open) {
  keep(memory, "open", is_open);
}

void jw_guide_memory_add(JwGuideMemory *memory, const JwLessonStep *step) {
  g_autofree char *key = key_of(step);
  keep(memory, key, true);
}
