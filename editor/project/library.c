#include "editor/project/library.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/reader.h"
#include "editor/project/translate.h"

#define FOLDER "/behaviours/"
#define SUFFIX ".jumpwire"

/* Made by data/embed.sh. Calling it is what links the files into a program. */
GResource *jw_behaviours_get_resource(void);

enum { MOST_IN_A_GROUP = 16 };

/* The order in which a beginner is likely to want them. A file that is not named comes last. */
static const struct {
  const char *label, *files[MOST_IN_A_GROUP];
} GROUPS[] = {
    {N_("Players"),
     {"platformer", "double-jump", "wall-jump", "ladder", "dash", "top-down", "camera"}},
    {N_("Things in a Room"),
     {"collectable", "spring", "lift", "crumbling-platform", "checkpoint", "door"}},
    {N_("Enemies and Danger"), {"patrol", "stompable", "hazard", "health", "projectile"}},
};

static char *file_of(const char *name) {
  g_autofree char *stem = g_strdelimit(g_ascii_strdown(name, -1), " ", '-');
  return g_strconcat(stem, SUFFIX, NULL);
}

GBytes *jw_library_bytes(const char *name) {
  g_autofree char *file = file_of(name), *path = g_strconcat(FOLDER, file, NULL);
  return g_resource_lookup_data(jw_behaviours_get_resource(), path, 0, NULL);
}

JwProject *jw_library_open(const char *name) {
  g_autoptr(GBytes) bytes = jw_library_bytes(name);
  if (!bytes)
    return NULL;
  g_auto(JwReading) reading = jw_read_game(bytes);
  JW_EACH (const JwProblem, problem, reading.problems)
    g_critical("Built-in %s, line %d: %s", name, problem->place.line, problem->message);
  jw_project_translate(reading.project);
  return g_steal_pointer(&reading.project);
}

/* NULL unless it has just that name. */
static JwProject *open_exactly(const char *name) {
  g_autoptr(JwProject) file = jw_library_open(name);
  return file && jw_project_find(file, JW_ASSET_BEHAVIOUR, name) ? g_steal_pointer(&file) : NULL;
}

bool jw_library_has(const char *name) {
  g_autoptr(JwProject) file = open_exactly(name);
  return file != NULL;
}

static void clear_entry(gpointer entry) {
  g_free(((JwLibraryEntry *)entry)->name);
  g_free(((JwLibraryEntry *)entry)->help);
}

static void add_entry(GArray *entries, GHashTable *listed, const char *group, const char *stem) {
  g_autoptr(JwProject) file =
      g_hash_table_add(listed, (gpointer)stem) ? jw_library_open(stem) : NULL;
  if (!file)
    return;
  const JwAsset *behaviour = jw_library_behaviour(file);
  JwLibraryEntry entry = {group, g_strdup(behaviour->name), g_strdup(behaviour->help)};
  g_array_append_val(entries, entry);
}

GArray *jw_library_list(void) {
  GArray *entries = jw_array_new(sizeof(JwLibraryEntry), clear_entry);
  g_auto(GStrv) files =
      g_resource_enumerate_children(jw_behaviours_get_resource(), FOLDER, 0, NULL);
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++)
    for (size_t place = 0; place < MOST_IN_A_GROUP && GROUPS[i].files[place]; place++)
      add_entry(entries, listed, GROUPS[i].label, GROUPS[i].files[place]);
  for (char **file = files; file && *file; file++) {
    (*file)[strlen(*file) - strlen(SUFFIX)] = '\0';
    add_entry(entries, listed, N_("Others"), *file);
  }
  return entries;
}

/* False if the game has it, or the library does not. */
static bool copy_one(JwProject *project, const char *name) {
  g_autoptr(JwProject) file =
      jw_project_find(project, JW_ASSET_BEHAVIOUR, name) ? NULL : open_exactly(name);
  if (file)
    jw_library_import(project, file);
  return file != NULL;
}

void jw_library_copy(JwProject *project, const char *name) {
  copy_one(project, name);
  /* Each copy may need more. */
  for (bool has_grown = true; has_grown;) {
    g_autoptr(GPtrArray) needs = jw_behaviour_all_needs(project, name);
    has_grown = false;
    JW_EACH_POINTER (const char, need, needs)
      has_grown |= copy_one(project, need);
  }
}
