/* Games with actions and several players, played by input scripts. */
#pragma once

#include "runtime/shell/script.h"
#include "tests/support/play.h"

#define FIRE "<action name='fire' keys='x mouse-left' keys-2='g' gamepad='right-trigger'/>"

/* The game's variable "v" is set on each frame from an output of node 2. */
#define WATCH(node, output) \
  "[[v=0; 1 always; 2 " node "; 3 set-variable variable=v; 1.next>3.run; 2." output ">3.value]]"

static inline Play *game_for(int players, const char *elements) {
  g_autofree char *text = g_strdup_printf(
      "<game width='40' height='30' tile-size='10' players='%d'>%s%s</game>", players, elements,
      strstr(elements, "<room") ? "" : "<room name='R' columns='1' rows='1'/>");
  return play_new(text);
}

/* Plays a script, and compares a row for each frame. The rows have spaces between them. */
static inline void expect_rows(Play *play, const char *text, const char *watched,
                               const char *rows) {
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, play->game, text, strlen(text), "script", stderr));
  g_auto(GStrv) expected = g_strsplit(rows, " ", -1);
  g_autoptr(GString) seen = g_string_new(NULL);
  for (char **row = expected; *row; row++) {
    jw_script_step(&script, play->game);
    g_string_append_printf(seen, "%s%s", row == expected ? "" : " ", play_read(play, watched));
  }
  g_assert_cmpstr(seen->str, ==, rows);
  jw_script_clear(&script);
}
