#include "editor/ui/export/choices.h"

#define LAST "Last"

/* The mark keeps the kinds' names apart, and a program's from that of the game's own folder. */
static const struct {
  const char *key, *mark, *extension;
} KINDS[JW_EXPORT_KIND_COUNT] = {
    [JW_EXPORT_PAGE] = {"page", "", "html"},
    [JW_EXPORT_PAGE_ZIP] = {"page-zip", "-web", "zip"},
    [JW_EXPORT_LINUX] = {"linux", "-linux", NULL},
    [JW_EXPORT_WINDOWS] = {"windows", "-windows", "zip"},
};

static char *settings_path(void) {
  return g_build_filename(g_get_user_config_dir(), "jumpwire", "export.ini", NULL);
}

/* Read each time, as every open game is a process of its own. A damaged file counts as none. */
static GKeyFile *load(void) {
  g_autofree char *path = settings_path();
  GKeyFile *settings = g_key_file_new();
  g_key_file_load_from_file(settings, path, G_KEY_FILE_NONE, NULL);
  return settings;
}

/* Names of files need not be UTF-8, so they are kept escaped. */
static char *escape(const char *text) {
  return g_uri_escape_string(text, "/ ", TRUE);
}

static char *recall(const char *group, const char *key) {
  g_autoptr(GKeyFile) settings = load();
  g_autofree char *escaped_group = escape(group);
  g_autofree char *value = g_key_file_get_string(settings, escaped_group, key, NULL);
  return g_uri_unescape_string(value, NULL);
}

/* Exporting works without it, so a failure is not worth the maker's attention. */
static void remember(const char *group, const char *key, const char *value) {
  g_autoptr(GKeyFile) settings = load();
  g_autofree char *escaped_group = escape(group), *escaped_value = escape(value);
  g_autofree char *path = settings_path(), *folder = g_path_get_dirname(path);
  g_key_file_set_string(settings, escaped_group, key, escaped_value);
  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(settings, path, NULL);
}

JwExportKind jw_choices_kind(void) {
  g_autofree char *key = recall(LAST, "target");
  for (JwExportKind kind = 0; kind < JW_EXPORT_KIND_COUNT; kind++)
    if (g_strcmp0(key, KINDS[kind].key) == 0)
      return kind;
  return JW_EXPORT_PAGE;
}

void jw_choices_set_kind(JwExportKind kind) {
  remember(LAST, "target", KINDS[kind].key);
}

const char *jw_choices_extension(JwExportKind kind) {
  return KINDS[kind].extension;
}

static bool can_write_in(const char *folder) {
  if (!folder || !g_path_is_absolute(folder) || !g_file_test(folder, G_FILE_TEST_IS_DIR))
    return false;
  g_autoptr(GFile) file = g_file_new_for_path(folder);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE, 0, NULL, NULL);
  return info && g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
}

static char *suggest_folder(JwDocument *document) {
  const char *game = jw_document_path(document);
  g_autofree char *last = recall(LAST, "folder"), *beside = game ? g_path_get_dirname(game) : NULL;
  const char *folders[] = {last, beside, g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS)};
  for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
    if (can_write_in(folders[i]))
      return g_strdup(folders[i]);
  return g_strdup(g_get_home_dir());
}

/* The stem with the kind's extension, and with a number if that name is taken, unless by `own`. */
static char *unused_path(const char *stem, JwExportKind kind, const char *own) {
  for (int number = 1;; number++) {
    g_autoptr(GString) path = g_string_new(stem);
    if (number > 1)
      g_string_append_printf(path, " %d", number);
    if (KINDS[kind].extension)
      g_string_append_printf(path, ".%s", KINDS[kind].extension);
    if (!g_file_test(path->str, G_FILE_TEST_EXISTS) || g_strcmp0(path->str, own) == 0)
      return g_strdup(path->str);
  }
}

/* The document keeps it too, for a game that has no file to be known by. */
static char *own_path(JwDocument *document, JwExportKind kind) {
  const char *kept = g_object_get_data(G_OBJECT(document), KINDS[kind].key);
  const char *game = jw_document_path(document);
  return kept || !game ? g_strdup(kept) : recall(game, KINDS[kind].key);
}

char *jw_choices_path(JwDocument *document, JwExportKind kind) {
  g_autofree char *own = own_path(document, kind);
  g_autofree char *own_folder = own ? g_path_get_dirname(own) : NULL;
  if (own_folder && g_path_is_absolute(own) && g_file_test(own_folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer(&own);
  g_autofree char *folder = suggest_folder(document);
  g_autofree char *title = jw_export_safe_name(jw_document_project(document)->title);
  g_autofree char *name = g_strconcat(title, KINDS[kind].mark, NULL);
  g_autofree char *stem = g_build_filename(folder, name, NULL);
  return unused_path(stem, kind, NULL);
}

void jw_choices_set_path(JwDocument *document, JwExportKind kind, const char *path) {
  g_object_set_data_full(G_OBJECT(document), KINDS[kind].key, g_strdup(path), g_free);
  if (jw_document_path(document))
    remember(jw_document_path(document), KINDS[kind].key, path);
}

void jw_choices_choose(JwDocument *document, JwExportKind kind, const char *chosen) {
  g_autofree char *lower = g_ascii_strdown(chosen, -1), *own = own_path(document, kind);
  g_autofree char *ending = g_strconcat(".", KINDS[kind].extension, NULL);
  /* The chooser has asked about replacing the name as it was typed, but not any other. */
  bool is_complete = !KINDS[kind].extension || g_str_has_suffix(lower, ending);
  g_autofree char *path = is_complete ? g_strdup(chosen) : unused_path(chosen, kind, own);
  g_autofree char *folder = g_path_get_dirname(path);
  jw_choices_set_path(document, kind, path);
  remember(LAST, "folder", folder);
}
