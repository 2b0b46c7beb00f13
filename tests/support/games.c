#include "tests/support/games.h"

#include "editor/project/reader.h"
#include "editor/project/tree.h"
#include "editor/project/writer.h"
#include "tests/support/expect.h"

static JwProject *take_project(JwReading reading) {
  JW_EACH (const JwProblem, problem, reading.problems)
    g_error("Line %d: %s", problem->place.line, problem->message);
  JwProject *project = g_steal_pointer(&reading.project);
  jw_reading_clear(&reading);
  return project;
}

JwProject *game_from(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return take_project(jw_read_game(bytes));
}

JwProject *game_of(const char *elements) {
  g_autofree char *text = g_strconcat("<game tile-size='10'>", elements, "</game>", NULL);
  return game_from(text);
}

JwProject *game_in_file(const char *path) {
  return take_project(jw_read_game_file(g_test_get_filename(G_TEST_DIST, path, NULL)));
}

JwProject *parts_game(const char *const *changes) {
  g_autofree char *kept = contents_of("formats/format-1-parts.jumpwire", NULL);
  /* A test's quotes are single. */
  g_autoptr(GString) text = g_string_new(g_strdelimit(kept, "\"", '\''));
  for (; changes && *changes; changes += 2)
    if (!g_string_replace(text, changes[0], changes[1], 0))
      g_error("The game does not hold %s", changes[0]);
  return game_from(text->str);
}

char *saved_text(const JwProject *project) {
  g_autoptr(GBytes) bytes = jw_write_game(project);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

int id_of(const JwProject *project, JwAssetKind kind, const char *name) {
  const JwAsset *asset = jw_project_find(project, kind, name);
  g_assert(asset);
  return asset->id;
}

typedef struct {
  JwPartKind kind;
  const char *name;
  const JwPart *part;
} Wanted;

static bool keep_looking(const JwPartSite *site, gpointer data) {
  Wanted *wanted = data;
  if (site->part->form->kind == wanted->kind && g_strcmp0(site->name, wanted->name) == 0)
    wanted->part = site->part;
  return !wanted->part;
}

int part_id(const JwProject *project, JwPartKind kind, const char *name) {
  Wanted wanted = {kind, name};
  jw_project_walk(project, keep_looking, &wanted);
  g_assert(wanted.part);
  return wanted.part->id;
}

void expect_saved(const JwProject *project, const char *pattern) {
  g_autofree char *text = saved_text(project);
  expect_match(g_strdelimit(text, "\"", '\''), pattern);
}

void retitle(JwDocument *document, const char *title) {
  jw_set_text(&jw_document_edit(document)->title, title);
  g_assert_true(jw_document_commit(document, "Title"));
}

void expect_saved_alike(const JwProject *project, const JwProject *expected) {
  g_autofree char *text = saved_text(project), *expected_text = saved_text(expected);
  g_assert_cmpstr(text, ==, expected_text);
}

const JwRoom *first_room(const JwProject *project) {
  return project->assets[JW_ASSET_ROOM]->pdata[0];
}

JwPlacedObject *object_at(const JwRoom *room, guint index) {
  g_assert_cmpuint(index, <, room->objects->len);
  return &g_array_index(room->objects, JwPlacedObject, index);
}

void expect_cells_at(const char *file, int line, const JwLayer *layer, const char *cells) {
  g_autoptr(GString) found = g_string_new(NULL);
  for (int row = 0; row < (int)layer->rows->len; row++) {
    g_string_append(found, row ? " " : "");
    for (int column = 0; column < layer->columns; column++)
      g_string_append_printf(found, "%d", jw_cell_tile(jw_layer_get(layer, column, row)));
  }
  expect_match_at(file, line, found->str, cells);
}

void expect_refusal_at(const char *file, int line, char *refusal, const char *pattern) {
  expect_match_at(file, line, refusal ? refusal : "(done)", pattern);
  g_free(refusal);
}

JwPicture *plain_picture(int width, int height, guint32 colour) {
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  gdk_pixbuf_fill(pixels, colour);
  g_autofree char *png = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(pixels, &png, &size, "png", NULL, NULL));
  g_autofree char *text = g_base64_encode((const guchar *)png, size);
  return jw_picture_from_base64(text);
}

void set_own_number(JwPlacedObject *object, const char *variable, JwNumber value) {
  JwVariable *own = jw_variables_find(object->values, variable);
  if (own)
    own->value = value;
  else
    jw_variables_add(object->values, variable, value);
}

JwProject *reopened(const JwProject *project) {
  g_autofree char *text = saved_text(project);
  return game_from(text);
}
