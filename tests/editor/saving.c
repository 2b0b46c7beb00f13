/* Saving a document, and what goes wrong with files. Each test has an empty folder of its own. */
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>

#include "editor/project/files.h"
#include "editor/project/reader.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/sketch.h"

static char *folder(void) {
  char *path = g_build_filename(own_folder(), "Zoë's games", "ゲーム 1", NULL);
  g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
  return path;
}

static char *path_of(const char *name) {
  g_autofree char *parent = folder();
  return g_build_filename(parent, name, NULL);
}

static int files_in_folder(void) {
  g_autofree char *parent = folder();
  g_autoptr(GDir) entries = g_dir_open(parent, 0, NULL);
  int count = 0;
  while (g_dir_read_name(entries))
    count++;
  return count;
}

static void run(const char *const *command) {
  g_autoptr(GSubprocess) process = g_subprocess_newv(command, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
}

static void save(JwDocument *document, const char *name) {
  g_autofree char *path = path_of(name);
  g_autoptr(GError) error = NULL;
  jw_document_save(document, path, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(jw_document_path(document), ==, path);
  g_assert_false(jw_document_is_unsaved(document));
}

/* Saved as "game", with the title "First". */
static JwDocument *saved_document(void) {
  g_autoptr(JwProject) project = game_in_file("formats/format-1.jumpwire");
  JwDocument *document = jw_document_new(project, NULL);
  retitle(document, "First");
  save(document, "game");
  return document;
}

static void expect_title_in(const char *name, const char *title) {
  g_autofree char *path = path_of(name);
  g_auto(JwReading) reading = jw_read_game_file(path);
  g_assert_cmpuint(reading.problems->len, ==, 0);
  g_assert_cmpstr(reading.project->title, ==, title);
}

static void test_the_backup_is_the_previous_version(void) {
  g_autoptr(JwDocument) document = saved_document();
  g_assert_cmpint(files_in_folder(), ==, 1);
  retitle(document, "Second");
  save(document, "game");
  retitle(document, "Third");
  save(document, "game");
  save(document, "game");
  expect_title_in("game", "Third");
  expect_title_in("game~", "Second");
  g_assert_cmpint(files_in_folder(), ==, 2);
}

/* The system refuses to write any file's bytes from `size` on. */
static bool save_with_room_for(JwDocument *document, const char *path, gsize size, GError **error) {
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, usual.rlim_max}));
  bool saved = jw_document_save(document, path, error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  return saved;
}

static void test_a_save_that_fails_at_any_byte_loses_nothing(void) {
  g_autoptr(JwDocument) document = saved_document();
  g_autofree char *path = path_of("game"), *other = path_of("other");
  /* The game more than doubles, so that from the middle on it is not the backup that fails. */
  g_autofree char *title = g_strnfill(20000, 'x');
  retitle(document, title);
  g_autofree char *text = saved_text(jw_document_project(document));
  const gsize sizes[] = {0, 1000, strlen(text) / 2, strlen(text) - 1};
  FOR_EACH_ROW (i, sizes) {
    g_autoptr(GError) error = NULL;
    g_assert_false(save_with_room_for(document, path, sizes[i], &error));
    expect_match(error->message, "The file could not be written (*");
    g_assert_false(save_with_room_for(document, other, sizes[i], NULL));
    expect_title_in("game", "First");
    g_assert_cmpint(files_in_folder(), ==, i < 2 ? 1 : 2);
    g_assert_true(jw_document_is_unsaved(document));
    g_assert_cmpstr(jw_document_path(document), ==, path);
  }
  g_assert_true(save_with_room_for(document, path, strlen(text), NULL));
  expect_title_in("game", title);
  expect_title_in("game~", "First");
}

static void test_a_zeroed_or_cut_file_leaves_its_backup_to_go_on_from(void) {
  g_autoptr(JwDocument) document = saved_document();
  retitle(document, "Second");
  save(document, "game");
  g_autofree char *path = path_of("game"), *backup = jw_file_backup_path(path);
  g_autofree char *text = saved_text(jw_document_project(document));
  gsize size = strlen(text);
  g_autofree char *zeros = g_malloc0(size), *holed = g_strdup(text);
  memset(strstr(holed, "  <room"), 0, 100);
  const struct {
    const char *bytes;
    gsize size;
    const char *message;
  } rows[] = {{zeros, size, "*damaged*"},
              {holed, size, "*damaged*"},
              {text, size / 2, "*cut short*another copy*"},
              {text, 0, "*empty*another copy*"}};
  FOR_EACH_ROW (i, rows) {
    g_assert_true(g_file_set_contents(path, rows[i].bytes, (gssize)rows[i].size, NULL));
    g_auto(JwReading) reading = jw_read_game_file(path);
    g_assert_null(reading.project);
    only_problem(reading.problems, JW_BROKEN, rows[i].message);
    g_autoptr(GBytes) left = jw_file_read(path, NULL);
    g_assert_cmpmem(g_bytes_get_data(left, NULL), g_bytes_get_size(left), rows[i].bytes,
                    rows[i].size);

    g_auto(JwReading) earlier = jw_read_game_file(backup);
    g_autoptr(JwDocument) rescued = jw_document_new(earlier.project, path);
    retitle(rescued, "Rescued");
    save(rescued, "game");
    expect_title_in("game", "Rescued");
    expect_title_in("game~", "First");
  }
}

static void test_undoing_past_a_save_is_unsaved_work(void) {
  g_autoptr(JwDocument) document = saved_document();
  for (int fps = 1; fps <= 2; fps++) {
    save(document, "game");
    jw_document_edit(document)->fps = fps;
    jw_document_commit_run(document, "Speed", "fps");
  }
  /* The save broke the run, so the saved state is a step of its own. */
  jw_document_undo(document);
  g_assert_false(jw_document_is_unsaved(document));
  jw_document_undo(document);
  g_assert_true(jw_document_is_unsaved(document));
}

static void test_a_files_warnings_last_until_it_is_saved(void) {
  g_autoptr(JwDocument) document = saved_document();
  g_autoptr(GArray) warnings = jw_problems_new();
  jw_problems_add(warnings, JW_WARNING, jw_place(1, JW_NO_ID, JW_NO_ID), "Unknown");
  jw_document_add_file_warnings(document, warnings);
  retitle(document, "Second");
  only_problem(jw_document_problems(document), JW_WARNING, "Unknown");
  save(document, "game");
  g_assert_cmpuint(jw_document_problems(document)->len, ==, 0);
}

static char *text_with_half(const char *half) {
  g_autoptr(JwProject) project = game_in_file("formats/format-1.jumpwire");
  JwGraph *logic = jw_project_edit_type(project, id_of(project, JW_ASSET_TYPE, "Probe"))->logic;
  jw_node_set(jw_graph_node(logic, 3), "value", half);
  return saved_text(project);
}

static void test_a_german_locale_writes_the_same_file(void) {
  g_autofree char *plain = text_with_half("0.5");
  expect_match(plain, "*<node id=\"3\" type=\"number\" at=\"0,80\" value=\"0.5\"/>*");

  g_autofree char *locales = folder(), *german = path_of("de_DE.UTF-8");
  run((const char *[]){"localedef", "-i", "de_DE", "-f", "UTF-8", german, NULL});
  g_setenv("LOCPATH", locales, TRUE);
  g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  g_autofree char *comma = text_with_half("0,5"), *point = text_with_half("0.5");
  g_unsetenv("LOCPATH");
  setlocale(LC_NUMERIC, "C");
  g_assert_cmpstr(comma, ==, plain);
  g_assert_cmpstr(point, ==, plain);
}

static void test_a_picture_is_taken_only_from_a_sound_png(void) {
  static const struct {
    int width;
    gsize kept;
    const char *refusal;
  } rows[] = {{4096, G_MAXSIZE, NULL},
              {4097, G_MAXSIZE, "*4097 by 1 pixels*limit is 4096*"},
              {4, 40, "*damaged*"},
              {4, 3, "*not a PNG*"},
              {4, 0, "*not a PNG*"}};
  g_autofree char *path = path_of("絵.png");
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwPicture) source = plain_picture(rows[i].width, 1, 0x102030FF);
    gsize size = 0;
    g_autofree guchar *png = g_base64_decode(source->base64, &size);
    g_assert_true(g_file_set_contents(path, (char *)png, (gssize)MIN(size, rows[i].kept), NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(JwPicture) picture = jw_picture_from_file(path, &error);
    if (rows[i].refusal)
      expect_match(picture ? NULL : error->message, rows[i].refusal);
    else
      g_assert_cmpmem(gdk_pixbuf_read_pixels(jw_picture_pixels(picture)), 4, "\x10\x20\x30\xFF", 4);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  signal(SIGXFSZ, SIG_IGN);
  ADD_TEST("saving", the_backup_is_the_previous_version);
  ADD_TEST("saving", a_save_that_fails_at_any_byte_loses_nothing);
  ADD_TEST("saving", a_zeroed_or_cut_file_leaves_its_backup_to_go_on_from);
  ADD_TEST("saving", undoing_past_a_save_is_unsaved_work);
  ADD_TEST("saving", a_files_warnings_last_until_it_is_saved);
  ADD_TEST("saving", a_german_locale_writes_the_same_file);
  ADD_TEST("saving", a_picture_is_taken_only_from_a_sound_png);
  return g_test_run();
}
