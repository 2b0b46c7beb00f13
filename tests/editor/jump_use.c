/* What the action jump does in a game, which decides how lists of the controls show it. */
#include "editor/project/jump-use.h"
#include "tests/support/play.h"

#define USER(values) "<object-type name='T'><use behaviour=" values "</use></object-type>"
#define LOGS(node, output) "[[1 always; 2 log; 1.next>2.run; 3 " node "; 3." output ">2.text;"
#define ON(trigger, action) "[[1 " trigger "; 2 " action "; 1.next>2.run]]"

static void test_jump_counts_only_where_logic_that_runs_reads_it(void) {
  static const struct {
    const char *game;
    JwJumpUse use;
  } rows[] = {
      {"", JW_JUMP_DOES_NOTHING},
      {USER("'Platformer'>"), JW_JUMP_IS_READ},
      {USER("'Top-down'>"), JW_JUMP_DOES_NOTHING},
      {USER("'Door'>"), JW_JUMP_DOES_NOTHING},
      {USER("'Door'><set variable='button' value='jump'/>"), JW_JUMP_IS_READ},
      {LOGS("controller-input", "left") "]]", JW_JUMP_DOES_NOTHING},
      {LOGS("controller-input", "jump") "]]", JW_JUMP_IS_READ},
      {LOGS("action-input action=up", "result") "]]", JW_JUMP_DOES_NOTHING},
      {LOGS("action-input action=JUMP", "result") "]]", JW_JUMP_IS_READ},
      {LOGS("action-input action=up", "result") "v:text=up; 4 get-variable variable=v;"
                                                "4.value>3.action]]",
       JW_JUMP_IS_READ},
      {ON("button-pressed", "quit"), JW_JUMP_IS_READ},
      {"<behaviour name='Unused'>" ON("button-pressed", "quit") "</behaviour>",
       JW_JUMP_DOES_NOTHING},
      {ON("timer", "configure-controller"), JW_JUMP_DOES_NOTHING},
      {ON("button-pressed button=any", "quit"), JW_JUMP_CONFIRMS},
      {ON("timer", "say text=Hello"), JW_JUMP_CONFIRMS},
      {ON("timer", "menu"), JW_JUMP_CONFIRMS},
      {ON("button-pressed", "menu"), JW_JUMP_IS_READ},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text =
        g_strconcat(rows[i].game, "<room name='R' columns='1' rows='1'/>", NULL);
    g_autoptr(Play) play = play_new(text);
    if (jw_project_jump_use(play->project) != rows[i].use)
      g_error("%s\nhas the use %d", text, jw_project_jump_use(play->project));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("jump", jump_counts_only_where_logic_that_runs_reads_it);
  return g_test_run();
}
