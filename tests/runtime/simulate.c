/* A simulation writes to the standard streams, so each one here runs in a process of its own. */
#include <glib/gstdio.h>

#include "runtime/desktop/simulate.h"
#include "tests/support/stage.h"

#define WALKED "frame,player:n\n2,1\n4,3\n5,3\n"

/* In the child: five frames with a script of these bytes, and then its status as a last line. */
static void simulate(const char *script, size_t size, const char *watch) {
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "Zoë's ゲーム.input", NULL);
  if (script)
    g_assert_true(g_file_set_contents_full(path, script, (gssize)size, 0, 0600, NULL));
  g_autoptr(Stage) stage = stage_play(".", 0, 0,
                                      "n=0; 1 always; 2 change-variable variable=n;"
                                      "3 controller-input; 1.next>2.run; 3.right>2.by");
  JwSimulation simulation = {.frames = 5, .every = 2, .input = path, .watch = watch};
  printf("status %d\n", jw_simulate(stage->game, &simulation));
  fflush(stdout);
  g_remove(path);
  g_rmdir(folder);
}

static void expect_run(const char *script, size_t size, const char *watch, const char *out,
                       const char *errors) {
  if (g_test_subprocess()) {
    simulate(script, size, watch);
    return;
  }
  g_test_trap_subprocess(NULL, 0, 0);
  g_test_trap_assert_passed();
  g_test_trap_assert_stdout(out);
  g_test_trap_assert_stderr(errors);
}

static void expect_walk_in(const char *encoding) {
  gsize size = 0;
  g_autofree char *script =
      g_convert("\uFEFF# ゲーム\r\n2–4 Right", -1, encoding, "UTF-8", NULL, &size, NULL);
  expect_run(script, size, "player:n", WALKED "status 0\n", "");
}

static void test_prints_every_nth_frame_and_the_last(void) {
  expect_walk_in("UTF-8");
}

static void test_a_script_in_little_endian_utf16(void) {
  expect_walk_in("UTF-16LE");
}

static void test_a_script_in_big_endian_utf16(void) {
  expect_walk_in("UTF-16BE");
}

static void test_an_empty_script(void) {
  expect_run("", 0, "player:n", "frame,player:n\n2,0\n4,0\n5,0\nstatus 0\n", "");
}

static void test_a_faulty_script_is_an_error(void) {
  expect_run("\n2 hop", 6, NULL, "status 1\n", "*ゲーム.input:2: “hop” is not a button*");
}

static void test_a_missing_script_is_an_error(void) {
  expect_run(NULL, 0, NULL, "status 1\n", "*ゲーム.input: The input script cannot be read*");
}

static void test_an_unknown_watch_is_wrong_usage(void) {
  expect_run("", 0, "hero.x", "status 2\n", "Cannot watch “hero.x”*");
}

static void expect_script_of_size(size_t size, const char *out, const char *errors) {
  g_autofree char *script = g_strnfill(size, '#');
  g_strlcpy(script + size - 10, "\n2-4 right", 11);
  expect_run(script, size, "player:n", out, errors);
}

static void test_the_largest_script(void) {
  expect_script_of_size(64 << 20, WALKED "status 0\n", "");
}

static void test_a_script_one_byte_larger(void) {
  expect_script_of_size((64 << 20) + 1, "status 1\n", "*limit of 64 MB*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("simulate", prints_every_nth_frame_and_the_last);
  ADD_TEST("simulate", a_script_in_little_endian_utf16);
  ADD_TEST("simulate", a_script_in_big_endian_utf16);
  ADD_TEST("simulate", an_empty_script);
  ADD_TEST("simulate", a_faulty_script_is_an_error);
  ADD_TEST("simulate", a_missing_script_is_an_error);
  ADD_TEST("simulate", an_unknown_watch_is_wrong_usage);
  ADD_TEST("simulate", the_largest_script);
  ADD_TEST("simulate", a_script_one_byte_larger);
  return g_test_run();
}
