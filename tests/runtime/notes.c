/* The text of a track's notes. */
#include "runtime/core/sound/notes.h"
#include "tests/support/expect.h"

/* Each mark as its note, - or ., with its places after a colon. Then "!" and where a fault is. */
static char *read_notes(const char *text, bool is_drums) {
  GString *out = g_string_new(NULL);
  JwNotes notes = jw_notes_start((JwText){text, (uint32_t)strlen(text)}, is_drums);
  for (JwMark mark; jw_notes_next(&notes, &mark);) {
    if (mark.kind == JW_MARK_NOTE)
      g_string_append_printf(out, "%d", mark.note);
    else
      g_string_append_c(out, mark.kind == JW_MARK_HOLD ? '-' : '.');
    g_string_append_printf(out, mark.places > 1 ? ":%d " : " ", mark.places);
  }
  if (notes.fault)
    g_string_append_printf(out, "!%u %s", notes.at, notes.fault);
  return g_strchomp(g_string_free(out, false));
}

static void test_notes_are_read_as_people_type_them(void) {
  static const char *const rows[][2] = {
      {"", ""},
      {"C D E F G A B", "-9 -7 -5 -4 -2 0 2"},
      {"A5 A a0,A8|\n\tF#4 Bb bb B♭ F♯", "12 12 -48 48 -3 1 1 1 -3"},
      {"CEG-.–", "-9 -5 -2 - . -"},
      {"A:3 -:2 .:999", "0:3 -:2 .:999"},
      {"(A A5)x2 A", "0 12 0 12 12"},
      {"((A) X 2 B)*2 (.)×2 (C)", "0 0 2 0 0 2 . . -9"},
      {"((((A))))", "0"},
      {"(((((A)))))", "!4 Brackets go at most four deep*"},
      {"A H", "0 !2 That is not a note*"},
      {"A9", "0 !1 That is not a note*"},
      {"A:0", "!2 A count from 1 to 999*"},
      {"A:1000", "!2 A count from 1 to 999*"},
      {"(A)x B", "0 !5 A count from 1 to 999*"},
      {"A) B", "0 !1 This bracket closes nothing*"},
      {"(A", "0 !2 A bracket is still open*"},
      {"(((()x999)x999)x999)x999", "!* over 100,000 letters*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *marks = read_notes(rows[i][0], false);
    expect_match(marks, rows[i][1]);
  }
  g_autofree char *drums = read_notes("K s Ho . C", true);
  expect_match(drums, "0 1 2 3 . !9 That is not a drum*");
  for (uint32_t size = JW_MAX_NOTE_LETTERS; size <= JW_MAX_NOTE_LETTERS + 1; size++) {
    g_autofree char *text = g_strnfill(size, 'A');
    JwNotes notes = jw_notes_start((JwText){text, size}, false);
    g_assert_cmpint(jw_notes_measure(&notes), ==, size > JW_MAX_NOTE_LETTERS ? 0 : size);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("notes", notes_are_read_as_people_type_them);
  return g_test_run();
}
