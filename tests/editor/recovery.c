/* Recovery drafts, and files that another program changes. Each test has a folder of its own. */
#include "editor/project/recovery.h"

#include <glib/gstdio.h>

#include "editor/project/document-file.h"
#include "editor/project/files.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

#define THEIRS "<game format='1' title='Theirs'><room name='Cave' columns='1' rows='1'/></game>"

/* The folder's name is not UTF-8. */
static const char *path_of(const char *name) {
  g_autofree char *folder = g_build_filename(own_folder(), "Zo\xEB's ゲーム", NULL);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_intern_string(path);
}

static void put(const char *path, const char *text) {
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* `name` is NULL for one with no file. */
static JwDocument *document_in(const char *name) {
  g_autoptr(JwProject) project = parts_game(NULL);
  JwDocument *document = jw_document_new(project, NULL);
  if (name)
    g_assert_true(jw_document_save(document, path_of(name), NULL));
  return document;
}

static JwRecovery *draft_of(JwDocument *document) {
  JwRecovery *recovery = jw_recovery_new(path_of("drafts"), NULL);
  g_assert_true(jw_recovery_write(recovery, document, NULL));
  return recovery;
}

static GPtrArray *left_over(guint count) {
  GPtrArray *found = jw_recovery_claim_left_over(path_of("drafts"));
  g_assert_cmpuint(found->len, ==, count);
  return found;
}

static void expect_state(JwDocument *document, JwFileState state, bool is_unsaved) {
  g_auto(JwReading) reading = {0};
  g_assert_cmpint(jw_document_check_file(document, &reading), ==, state);
  g_assert_cmpint(jw_document_is_unsaved(document), ==, is_unsaved);
}

static void test_a_draft_is_the_whole_game_without_the_gesture_in_progress(void) {
  const char *const names[] = {NULL, "game.jumpwire"};
  FOR_EACH_ROW (i, names) {
    g_autoptr(JwDocument) document = document_in(names[i]);
    retitle(document, "[Zoë] = \\edited");
    jw_set_text(&jw_document_edit(document)->title, "Half done");
    jw_recovery_leave(draft_of(document));
    jw_document_cancel(document);

    g_autoptr(GPtrArray) found = left_over(1);
    JwRecovery *recovery = g_ptr_array_steal_index(found, 0);
    g_assert_cmpstr(recovery->title, ==, "[Zoë] = \\edited");
    g_autoptr(JwDocument) recovered = jw_recovery_open(recovery);
    expect_saved_alike(jw_document_project(recovered), jw_document_project(document));
    g_assert_cmpstr(jw_document_path(recovered), ==, jw_document_path(document));
    expect_state(recovered, JW_FILE_AS_KNOWN, true);
    jw_recovery_discard(recovery);
    g_assert_cmpint(g_rmdir(path_of("drafts")), ==, 0); /* Only an empty folder goes. */
  }
}

static void test_no_editor_takes_a_draft_that_another_has(void) {
  g_autoptr(JwDocument) document = document_in("game.jumpwire");
  JwRecovery *first = draft_of(document), *second = draft_of(document);
  jw_recovery_leave(jw_recovery_new(path_of("drafts"), NULL));
  put(path_of("drafts/stray"), "");
  g_ptr_array_unref(left_over(0));
  g_autofree char *folder = g_strdup(first->folder);
  jw_recovery_leave(first);
  GPtrArray *offered = left_over(1);
  g_assert_cmpstr(((JwRecovery *)offered->pdata[0])->folder, ==, folder);
  g_ptr_array_unref(left_over(0));
  g_ptr_array_unref(offered);
  jw_recovery_discard(second);
  g_ptr_array_unref(left_over(1));
}

static void test_a_recovered_game_knows_that_its_file_has_moved_on(void) {
  g_autoptr(JwDocument) document = document_in("game.jumpwire");
  jw_recovery_leave(draft_of(document));
  put(path_of("game.jumpwire"), THEIRS);
  g_autoptr(GPtrArray) found = left_over(1);
  g_autoptr(JwDocument) recovered = jw_recovery_open(found->pdata[0]);
  expect_state(recovered, JW_FILE_CHANGED, true);
  g_assert_true(jw_document_is_edited(recovered));

  g_autofree char *game = jw_recovery_game_path(found->pdata[0]);
  put(game, "<game");
  g_assert_null(jw_recovery_open(found->pdata[0]));
}

static void test_a_draft_with_nowhere_to_go_is_an_error(void) {
  g_autoptr(GError) error = NULL;
  put(path_of("drafts"), "");
  g_assert_null(jw_recovery_new(path_of("drafts"), &error));
  g_assert_nonnull(error);
  g_ptr_array_unref(left_over(0));
}

static void test_a_game_is_unsaved_while_its_file_does_not_hold_it(void) {
  const char *path = path_of("game.jumpwire");
  g_autoptr(JwDocument) document = document_in("game.jumpwire");
  g_autofree char *whole = saved_text(jw_document_project(document));
  g_autofree char *half = g_strndup(whole, strlen(whole) / 2);
  const struct {
    const char *text;
    JwFileState state;
  } rows[] = {{whole, JW_FILE_AS_KNOWN}, {"", JW_FILE_BROKEN}, {half, JW_FILE_BROKEN},
              {THEIRS, JW_FILE_CHANGED}, {NULL, JW_FILE_GONE}, {whole, JW_FILE_AS_KNOWN}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *before = jw_file_stamp(path);
    if (rows[i].text)
      put(path, rows[i].text);
    else
      g_remove(path);
    g_autofree char *after = jw_file_stamp(path);
    g_assert_cmpstr(before, !=, after);
    expect_state(document, rows[i].state, rows[i].state != JW_FILE_AS_KNOWN);
    g_assert_false(jw_document_is_edited(document));
  }
}

static void test_loading_the_changed_file_is_one_step(void) {
  g_autoptr(JwDocument) document = document_in("game.jumpwire");
  retitle(document, "Mine");
  g_autoptr(JwProject) mine = jw_project_ref(jw_document_project(document));
  g_autoptr(JwProject) theirs = game_from(THEIRS);
  put(path_of("game.jumpwire"), THEIRS);
  g_auto(JwReading) reading = {0};
  jw_document_check_file(document, &reading);
  jw_document_reload(document, &reading);
  expect_saved_alike(jw_document_project(document), theirs);
  expect_state(document, JW_FILE_AS_KNOWN, false);
  jw_document_undo(document);
  expect_saved_alike(jw_document_project(document), mine);
  expect_state(document, JW_FILE_AS_KNOWN, true);
}

static void test_a_copy_takes_no_other_files_name(void) {
  g_autoptr(JwDocument) document = document_in("v1.2.jumpwire");
  const char *const names[] = {"v1.2 (my version).jumpwire", "v1.2 (my version 2).jumpwire"};
  FOR_EACH_ROW (i, names) {
    g_autofree char *path = jw_document_path_for_copy(document);
    g_assert_cmpstr(path, ==, path_of(names[i]));
    put(path, "");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("recovery", a_draft_is_the_whole_game_without_the_gesture_in_progress);
  ADD_TEST("recovery", no_editor_takes_a_draft_that_another_has);
  ADD_TEST("recovery", a_recovered_game_knows_that_its_file_has_moved_on);
  ADD_TEST("recovery", a_draft_with_nowhere_to_go_is_an_error);
  ADD_TEST("recovery", a_game_is_unsaved_while_its_file_does_not_hold_it);
  ADD_TEST("recovery", loading_the_changed_file_is_one_step);
  ADD_TEST("recovery", a_copy_takes_no_other_files_name);
  return g_test_run();
}
