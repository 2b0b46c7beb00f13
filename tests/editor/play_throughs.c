/* Play-throughs in the document: their trails, renaming, uses and undo. */
#include "editor/export/packer.h"
#include "editor/play-throughs/verdict.h"
#include "editor/project/assets.h"
#include "editor/project/rename.h"
#include "editor/project/uses.h"
#include "editor/project/variables.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

static GArray *marks_of(const JwReadout *values, int count) {
  JwTracker tracker = {jw_marks_new()};
  for (int frame = 0; frame < count; frame++)
    jw_tracker_record(&tracker, frame, values[frame]);
  return tracker.marks;
}

static void test_a_jump_is_one_mark(void) {
  static const int heights[] = {152, 152, 152, 146, 141, 137, 134, 132, 131, 131, 132, 136, 136};
  JwReadout values[G_N_ELEMENTS(heights) + 2] = {[13] = {""}, {"a \"b\"\n"}};
  FOR_EACH_ROW (i, heights)
    values[i].number = heights[i] * JW_ONE;
  g_autoptr(GArray) marks = marks_of(values, G_N_ELEMENTS(values));
  g_autofree char *text = jw_marks_write(marks);
  g_assert_cmpstr(text, ==, "0:152 3:146-5+1 11:136 13:\"\" 14:\"a \\\"b\\\"\\012\"");
}

static void test_any_values_come_back_from_a_trails_text(void) {
  static const char *const texts[] = {"", "Cave", "1", "\\", "ゲーム \"1\" <&>\t|", "0:?"};
  static const JwNumber steps[] = {0, 1, -JW_ONE, 350000, JW_NUMBER_MAX, -2 * JW_NUMBER_MAX};
  g_autoptr(GRand) random = seeded_random();
  JwReadout values[3000], value = {0};
  JwNumber speed = 0;
  FOR_EACH_ROW (i, values) {
    int roll = random_in(random, 0, 59);
    value.text = roll < 6 ? texts[roll] : roll < 40 ? NULL : value.text;
    speed = roll >= 6 && roll < 12 ? steps[roll - 6] : speed + (roll == 12);
    value.number = jw_number_limit(value.number + speed);
    values[i] = value;
  }
  g_autoptr(GArray) marks = marks_of(values, G_N_ELEMENTS(values));
  g_autofree char *text = jw_marks_write(marks);
  g_autoptr(GArray) read = jw_marks_read(text);
  JwTracker tracker = {read};
  FOR_EACH_ROW (i, values) {
    g_assert_true(jw_tracker_follow(&tracker, (int)i, &value));
    g_assert_true(jw_readouts_equal(value, values[i]));
  }
}

static void test_a_restless_value_ends_its_track_at_the_limit(void) {
  g_autoptr(GArray) marks = jw_marks_new();
  JwTracker tracker = {marks};
  for (int frame = 0; frame < JW_MAX_TRAIL_MARKS + 10; frame++)
    jw_tracker_record(&tracker, frame, (JwReadout){frame % 2 ? "a" : "b"});
  g_autofree char *text = jw_marks_write(marks), *longer = g_strconcat(text, " 6000:1", NULL);
  expect_match(text, "* 4998:\"b\"?4999:?");
  g_autoptr(GArray) read = jw_marks_read(text);
  tracker = (JwTracker){read};
  for (int frame = 0; frame < JW_MAX_TRAIL_MARKS + 10; frame++)
    g_assert_cmpint(jw_tracker_follow(&tracker, frame, &(JwReadout){0}), ==, frame < 4999);
  const char *const damaged[] = {longer, "",     "1:5",   "0:1 0:2",
                                 "0:",   "0:1+", "0:\"a", "0:\"\\377\""};
  FOR_EACH_ROW (i, damaged)
    g_assert_null(jw_marks_read(damaged[i]));
}

/* Each frame adds 1 to the score, which starts at 10, and 2 to the bat's total. */
static const char RUN[] =
    "</map><play-through name='Run' frames='4'>"
    "<expect that='game.location' is='Start'/><expect that='game.screen' is='Play'/>"
    "<expect that='game:score' is='14'/><expect that='bat:Count.total' is='8'/>"
    "<expect that='bat:friend' is='pup'/><expect that='bat:Count.noise' is='Tune'/>"
    "<expect that='Play:page' is='1'/><expect that='Far Yard:sign' is='Keep out'/>"
    "<expect that='pup.x' is='20'/>"
    "<input>1 FIRE, jump # fire\n2 p1:\"fire\"</input>"
    "<trail of='game.location'>0:\"Start\"</trail><trail of='game:score'>0:10+1</trail>"
    "<trail of='bat:friend'>0:\"pup\"</trail>"
    "</play-through>";

static const JwPlayThrough *first_of(const JwProject *project) {
  return project->play_throughs->pdata[0];
}

static void expect_to_pass_alike(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwPack) pack = jw_pack_from_project(project, problems);
  g_assert_cmpuint(jw_problems_count(problems, JW_WARNING), ==, 0);
  g_autoptr(JwVerdict) verdict = jw_verdict_new(first_of(project), pack, false, NULL);
  g_assert_cmpstr(verdict->faults->len ? verdict->faults->pdata[0] : NULL, ==, NULL);
  g_assert_cmpstr(verdict->difference, ==, NULL);
}

static void test_every_renaming_follows_into_it(void) {
  g_autoptr(JwProject) before = parts_game_with("</map>", RUN), project = jw_project_copy(before);
  g_autofree char *text_before = saved_text(before);
  expect_to_pass_alike(project);
  static const struct {
    JwPartKind kind;
    const char *name, *new_name;
  } parts[] = {{JW_PART_ACTION, "fire", "let \"go\""}, {JW_PART_LOCATION, "Start", "Home"},
               {JW_PART_LOCATION, "Far Yard", "Yon"},  {JW_PART_SCREEN, "Play", "Main"},
               {JW_PART_OBJECT, "bat", "a:b.c"},       {JW_PART_OBJECT, "pup", "cub"},
               {JW_PART_SOUND, "Tune", "Song"}};
  FOR_EACH_ROW (i, parts)
    expect_done(jw_project_rename(project, part_id(before, parts[i].kind, parts[i].name),
                                  parts[i].new_name));
  expect_done(jw_project_rename(project, id_of(before, JW_ASSET_BEHAVIOUR, "Count"), "Sum"));
  JW_EACH_ASSET (asset, before)
    if (asset->logic)
      JW_EACH (const JwVariable, variable, asset->logic->variables) {
        g_autofree char *name = g_strconcat("new_", variable->name, NULL);
        expect_done(jw_project_rename_variable(project, asset->id, variable->name, name));
      }
  jw_project_settle(project);
  expect_to_pass_alike(project);
  g_autofree char *text = saved_text(project), *text_after = saved_text(before);
  expect_match(text, "*\"a:b.c:Sum.new_total\"*\"Main:new_page\"*\"Yon:new_sign\"*\"cub.x\"*"
                     "1 \"let \"\"go\"\"\", jump # fire\n*2 p1:\"let \"\"go\"\"\"\n*0:\"Home\"*"
                     "of=\"game:new_score\"*of=\"a:b.c:new_friend\"*0:\"cub\"*");
  g_assert_cmpstr(text_after, ==, text_before);
}

static bool lists_the_run(GArray *taken_uses) {
  g_autoptr(GArray) uses = taken_uses;
  JW_EACH (const JwFoundUse, use, uses)
    if (g_str_equal(use->what, "The play-through “Run”"))
      return true;
  return false;
}

static void test_it_is_a_use_of_what_it_names_and_deleting_that_only_warns(void) {
  g_autoptr(JwProject) project = parts_game_with("</map>", RUN);
  int fire = id_of(project, JW_ASSET_ACTION, "fire"), bat = id_of(project, JW_ASSET_TYPE, "Bat");
  const int used[] = {fire, bat, id_of(project, JW_ASSET_SCREEN, "Play"),
                      id_of(project, JW_ASSET_ROOM, "Yard")};
  FOR_EACH_ROW (i, used)
    g_assert_true(lists_the_run(jw_uses_of_asset(project, used[i])));
  g_assert_false(lists_the_run(jw_uses_of_asset(project, id_of(project, JW_ASSET_SOUND, "Tick"))));
  g_assert_true(lists_the_run(jw_uses_of_variable(project, bat, "friend")));
  g_assert_false(lists_the_run(jw_uses_of_variable(project, bat, "seen")));

  expect_done(jw_project_remove_location(project, part_id(project, JW_PART_LOCATION, "Far Yard")));
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwPack) pack = jw_pack_from_project(project, problems);
  g_assert_nonnull(pack);
  const JwProblem *last = &g_array_index(problems, JwProblem, problems->len - 1);
  expect_match(last->message, "The play-through “Run” looks at “Far Yard:sign”*");
  g_assert_true(jw_play_through_at(project, &last->place) == first_of(project));
}

static void test_it_is_undone_and_never_packed(void) {
  g_autoptr(JwProject) plain = parts_game(NULL), with_run = parts_game_with("</map>", RUN);
  g_autoptr(JwDocument) document = jw_document_new(plain, NULL);
  const JwPlayThrough *run = first_of(with_run);
  expect_done(jw_project_put_play_through(jw_document_edit(document), run));
  g_assert_true(jw_document_commit(document, "Add"));
  jw_project_edit_play_through(jw_document_edit(document), run->id);
  g_assert_false(jw_document_commit(document, "Nothing"));
  jw_project_edit_play_through(jw_document_edit(document), run->id)->frames++;
  g_assert_true(jw_document_commit(document, "Lengthen"));
  g_autoptr(JwPlayThrough) namesake = jw_play_through_new(" Run ", "", 1);
  expect_refusal(jw_project_put_play_through(jw_document_edit(document), namesake), "*in use*");
  jw_project_remove_play_through(jw_document_edit(document), run->id);
  g_assert_true(jw_document_commit(document, "Delete"));
  expect_saved_alike(jw_document_project(document), plain);
  jw_document_undo(document);
  jw_document_undo(document);
  expect_saved_alike(jw_document_project(document), with_run);

  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(GBytes) pack = jw_pack_write(plain, problems);
  g_autoptr(GBytes) other = jw_pack_write(with_run, problems);
  g_assert_true(g_bytes_equal(pack, other));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("play-throughs", a_jump_is_one_mark);
  ADD_TEST("play-throughs", any_values_come_back_from_a_trails_text);
  ADD_TEST("play-throughs", a_restless_value_ends_its_track_at_the_limit);
  ADD_TEST("play-throughs", every_renaming_follows_into_it);
  ADD_TEST("play-throughs", it_is_a_use_of_what_it_names_and_deleting_that_only_warns);
  ADD_TEST("play-throughs", it_is_undone_and_never_packed);
  return g_test_run();
}
