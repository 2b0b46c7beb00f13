#include "editor/project/assets.h"
#include "editor/project/room.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/random_edit.h"

static JwDocument *new_document(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  return jw_document_new(project, NULL);
}

static bool set_fps(JwDocument *document, int fps, const char *run) {
  jw_document_edit(document)->fps = fps;
  return jw_document_commit_run(document, "Speed", run);
}

static int fps_of(JwDocument *document) {
  return jw_document_project(document)->fps;
}

static void count(int *times) {
  ++*times;
}

static void expect_saved_text(JwDocument *document, const char *expected) {
  g_autofree char *text = saved_text(jw_document_project(document));
  g_assert_cmpstr(text, ==, expected);
}

/* Gives whether the edit made a step, which it must if and only if it changed the file. */
static bool edit_at_random(JwDocument *document, GRand *random, int kind, GPtrArray *texts) {
  random_edit(jw_document_edit(document), random, kind);
  g_autofree char *text = saved_text(jw_document_project(document));
  bool changed = !g_str_equal(text, texts->pdata[texts->len - 1]);
  g_assert_cmpint(jw_document_commit(document, "Edit"), ==, changed);
  if (changed)
    g_ptr_array_add(texts, g_steal_pointer(&text));
  return changed;
}

static void test_200_edits_are_undone_and_redone(void) {
  enum { STEPS = 200, GAMES = 10 };
  g_autoptr(GRand) random = seeded_random();
  g_autofree int *steps_of_kind = g_new0(int, EDIT_KIND_COUNT);
  for (int game = 0; game < GAMES; game++) {
    g_autoptr(JwProject) project =
        game_in_file(game % 3 ? "formats/format-1-parts.jumpwire" : "formats/format-1.jumpwire");
    g_autoptr(JwDocument) document = jw_document_new(project, NULL);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(texts, saved_text(project));
    while (texts->len <= STEPS) {
      int kind = random_in(random, 0, EDIT_KIND_COUNT - 1);
      steps_of_kind[kind] += edit_at_random(document, random, kind, texts);
    }
    for (int step = STEPS - 1; step >= 0; step--) {
      jw_document_undo(document);
      expect_saved_text(document, texts->pdata[step]);
    }
    g_assert_null(jw_document_undo_label(document));
    for (int step = 1; step <= STEPS; step++) {
      jw_document_redo(document);
      expect_saved_text(document, texts->pdata[step]);
    }
    g_assert_null(jw_document_redo_label(document));
  }
  for (int kind = 0; kind < EDIT_KIND_COUNT; kind++)
    g_assert_cmpint(steps_of_kind[kind], >, 0);
}

static void test_an_edit_that_changes_nothing_leaves_no_trace(void) {
  g_autoptr(JwDocument) document = new_document();
  set_fps(document, 30, NULL);
  jw_document_undo(document);
  int changes = 0;
  g_signal_connect_swapped(document, "changed", G_CALLBACK(count), &changes);

  g_assert_false(jw_document_commit(document, "No Draft"));
  g_assert_false(set_fps(document, 60, NULL));
  JwProject *draft = jw_document_edit(document);
  JwLayer *layer = jw_room_layer(jw_project_edit_room(draft, first_room(draft)->asset.id), 0);
  jw_layer_set(layer, 1, 1, jw_cell_with_faces(0, JW_FACE_TOP));
  jw_layer_set(layer, 1, 1, 0);
  g_assert_false(jw_document_commit(document, "Paint"));

  g_assert_cmpint(changes, ==, 0);
  g_assert_null(jw_document_undo_label(document));
  g_assert_cmpstr(jw_document_redo_label(document), ==, "Speed");
  g_assert_false(jw_document_is_unsaved(document) || jw_document_is_editing(document));
}

static void test_the_unsaved_mark_follows_undo_and_redo(void) {
  g_autoptr(JwDocument) document = new_document();
  g_assert_false(jw_document_is_unsaved(document));
  set_fps(document, 30, NULL);
  g_assert_true(jw_document_is_unsaved(document));
  jw_document_undo(document);
  g_assert_false(jw_document_is_unsaved(document));
  jw_document_redo(document);
  g_assert_true(jw_document_is_unsaved(document));
  jw_document_undo(document);
  jw_document_mark_unsaved(document);
  g_assert_true(jw_document_is_unsaved(document));
}

static void test_a_gesture_is_shown_as_it_goes_and_is_one_step(void) {
  g_autoptr(JwDocument) document = new_document();
  int changes = 0;
  g_signal_connect_swapped(document, "changed", G_CALLBACK(count), &changes);
  for (int more = 1; more <= 3; more++) {
    jw_document_edit_afresh(document)->fps += more;
    jw_document_show(document);
    g_assert_cmpint(fps_of(document), ==, 60 + more);
  }
  jw_document_commit(document, "Drag");
  g_assert_cmpint(changes, ==, 4);
  g_assert_cmpstr(jw_document_undo_label(document), ==, "Drag");
  jw_document_undo(document);
  g_assert_cmpint(fps_of(document), ==, 60);
}

static void test_a_cancelled_gesture_is_taken_off_the_screen(void) {
  g_autoptr(JwDocument) document = new_document();
  set_fps(document, 30, NULL);
  jw_document_edit(document)->fps = 10;
  jw_document_show(document);
  int changes = 0;
  g_signal_connect_swapped(document, "changed", G_CALLBACK(count), &changes);
  jw_document_undo(document); /* It is ignored in mid-gesture. */
  jw_document_cancel(document);
  g_assert_cmpint(changes, ==, 1);
  g_assert_cmpint(fps_of(document), ==, 30);
}

static void test_a_run_is_one_step_until_something_breaks_it(void) {
  g_autoptr(JwDocument) document = new_document();
  set_fps(document, 61, "up");
  set_fps(document, 62, "up");
  set_fps(document, 50, "down");
  jw_document_undo(document);
  g_assert_cmpint(fps_of(document), ==, 62);
  set_fps(document, 40, "down");
  g_assert_null(jw_document_redo_label(document));
  jw_document_undo(document);
  g_assert_cmpint(fps_of(document), ==, 62);
  jw_document_undo(document);
  g_assert_cmpint(fps_of(document), ==, 60);
}

static void test_a_run_that_comes_back_is_no_step(void) {
  g_autoptr(JwDocument) document = new_document();
  set_fps(document, 61, "fps");
  set_fps(document, 60, "fps");
  g_assert_null(jw_document_undo_label(document));
  g_assert_false(jw_document_is_unsaved(document));
}

static void test_the_last_1000_steps_are_kept(void) {
  for (int steps = 1000; steps <= 1001; steps++) {
    g_autoptr(JwDocument) document = new_document();
    for (int step = 1; step <= steps; step++)
      set_fps(document, 1 + step % 2, NULL);
    while (jw_document_undo_label(document))
      jw_document_undo(document);
    g_assert_cmpint(fps_of(document), ==, steps == 1000 ? 60 : 2);
  }
}

static void test_undo_and_redo_name_the_asset_that_changed(void) {
  g_autoptr(JwDocument) document = new_document();
  int tile = jw_project_add_asset(jw_document_edit(document), JW_ASSET_TILE);
  jw_document_commit(document, "Add");
  jw_project_edit_tile(jw_document_edit(document), tile)->faces = JW_FACE_TOP;
  jw_document_commit(document, "Faces");
  set_fps(document, 30, NULL);
  g_assert_cmpint(jw_document_undo(document), ==, JW_NO_ID);
  g_assert_cmpint(jw_document_undo(document), ==, tile);
  g_assert_cmpint(jw_document_undo(document), ==, JW_NO_ID);
  g_assert_cmpint(jw_document_redo(document), ==, tile);
}

static void test_problems_follow_the_edits_with_errors_first(void) {
  g_autoptr(JwDocument) document = new_document();
  int type = jw_project_add_asset(jw_document_edit(document), JW_ASSET_TYPE);
  JwGraph *logic = jw_project_edit_type(jw_document_edit(document), type)->logic;
  jw_node_set(jw_graph_add_node(logic, 1, "move-object"), "x", "1");
  jw_graph_add_node(logic, 2, "get-variable");
  jw_document_commit(document, "Add");
  const GArray *problems = jw_document_problems(document);
  g_assert_cmpuint(problems->len, ==, 2);
  expect_match(g_array_index(problems, JwProblem, 0).message, "*has no variable*");
  expect_match(g_array_index(problems, JwProblem, 1).message, "*never runs*");
  jw_document_undo(document);
  g_assert_cmpuint(jw_document_problems(document)->len, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("document", 200_edits_are_undone_and_redone);
  ADD_TEST("document", an_edit_that_changes_nothing_leaves_no_trace);
  ADD_TEST("document", the_unsaved_mark_follows_undo_and_redo);
  ADD_TEST("document", a_gesture_is_shown_as_it_goes_and_is_one_step);
  ADD_TEST("document", a_cancelled_gesture_is_taken_off_the_screen);
  ADD_TEST("document", a_run_is_one_step_until_something_breaks_it);
  ADD_TEST("document", a_run_that_comes_back_is_no_step);
  ADD_TEST("document", the_last_1000_steps_are_kept);
  ADD_TEST("document", undo_and_redo_name_the_asset_that_changed);
  ADD_TEST("document", problems_follow_the_edits_with_errors_first);
  return g_test_run();
}
