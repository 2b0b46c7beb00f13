/* What the editor shows of a game in motion must be what the game does: the jump arc, a path's
 * timeline, the camera's limits and a screen's instruments. */
#include "editor/level/camera-limits.h"
#include "editor/level/instruments.h"
#include "editor/level/jump-arc.h"
#include "editor/level/jump-trial.h"
#include "editor/level/paths.h"
#include "editor/project/tree.h"
#include "runtime/core/picture/view.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

static void expect_rect(JwRect rect, double x, double y, double width, double height) {
  g_autofree char *found = g_strdup_printf("%g %g %g %g", rect.x, rect.y, rect.width, rect.height);
  g_autofree char *wanted = g_strdup_printf("%g %g %g %g", x, y, width, height);
  g_assert_cmpstr(found, ==, wanted);
}

/* A low ceiling, a title screen and a second player, none of which may spoil the measure. */
static Play *hero_game(const char *uses, const char *own_values) {
  g_autofree char *text = g_strdup_printf(
      "<tile id='1' name='Rock' collision='all'/><object-type name='Hero'>%s</object-type>"
      "<object-type name='Pet' solid='yes'/><screen name='Title' game-window='none'/>"
      "<room name='Hall' columns='2' rows='3'><layer name='Ground'>1,1 0,0 1,1</layer>"
      "<object name='pet' type='Pet' x='10' y='10' player='true'/>"
      "<object name='hero' type='Hero' x='0' y='10' collide-tiles='true'>%s</object></room>",
      uses, own_values);
  return play_new(text);
}

static JwJumpArc *arc_of(const JwProject *project) {
  return jw_jump_arc_new(project, first_room(project));
}

static JwPoint last_of(const GArray *way) {
  return g_array_index(way, JwPoint, way->len - 1);
}

static void test_the_arc_is_as_high_as_platformer_says(void) {
  const struct {
    const char *own;
    double height, speed;
  } rows[] = {{"", 40, 2},
              {"<set variable='Platformer.jump height' value='90'/>"
               "<set variable='Platformer.run speed' value='3'/>",
               90, 3}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = hero_game(
        "<use behaviour='Platformer'><set variable='jump height' value='40'/></use>", rows[i].own);
    g_autoptr(JwJumpArc) arc = arc_of(play->project);
    /* Platformer aims a tenth of a pixel over. */
    g_assert_cmpfloat_with_epsilon(arc->height, rows[i].height, 0.101);
    /* It takes 0.35 seconds to the top, at full speed. */
    JwPoint top = g_array_index(arc->ways[1], JwPoint, 21);
    g_assert_cmpfloat_with_epsilon(top.y, -rows[i].height, 0.101);
    g_assert_cmpfloat_with_epsilon(top.x, 21 * rows[i].speed, 0.01);
    g_assert_cmpfloat_with_epsilon(last_of(arc->ways[1]).y, 40, 0.01);
    g_assert_cmpfloat_with_epsilon(last_of(arc->ways[0]).x, -last_of(arc->ways[1]).x, 0.01);
  }
}

/* The tutorial's hero is wired by hand. Its own game, with the same buttons, is the measure. */
static void test_the_arc_of_a_wired_jump_is_the_games_own(void) {
  g_autoptr(JwProject) project = game_in_file("cases/tutorial.jumpwire");
  g_autoptr(JwJumpArc) arc = arc_of(project);
  g_autoptr(Play) play = play_frames(play_saved(project), 120, 0);
  const JwObject *hero = play_object(play, object_at(first_room(project), 0)->name);
  JwNumber ground = hero->slots[JW_SLOT_Y], highest = ground;
  for (int frame = 0; frame < 120; frame++) {
    play_frames(play, 1, JUMP);
    highest = MIN(highest, hero->slots[JW_SLOT_Y]);
  }
  g_assert_cmpint(highest, <, ground);
  g_assert_cmpfloat_with_epsilon(arc->height, (double)(ground - highest) / JW_ONE, 1e-5);
  g_assert_cmpfloat(arc->reach, >, 0);
  g_assert_cmpfloat(last_of(arc->ways[0]).x, <, -arc->reach);
}

static void test_what_does_not_jump_has_no_arc(void) {
  const char *const uses[] = {
      "", "<use behaviour='Top-down'/>",
      "<use behaviour='Platformer'><set variable='jump height' value='0'/></use>"};
  FOR_EACH_ROW (i, uses) {
    g_autoptr(Play) play = hero_game(uses[i], "");
    g_assert_null(arc_of(play->project));
  }
}

static void test_only_a_change_to_the_jump_needs_a_new_arc(void) {
  g_autoptr(Play) play = hero_game("<use behaviour='Platformer'/>", "");
  g_autoptr(JwProject) edited = jw_project_copy(play->project);
  g_autofree char *before = jw_jump_fingerprint(play->project, first_room(play->project));
  JwPlacedObject *hero = object_at(jw_project_edit_room(edited, first_room(edited)->asset.id), 1);
  hero->x += JW_ONE;
  g_autofree char *moved = jw_jump_fingerprint(edited, first_room(edited));
  jw_variables_add(hero->values, "Platformer.jump height", JW_ONE);
  g_autofree char *changed = jw_jump_fingerprint(edited, first_room(edited));
  g_assert_cmpstr(moved, ==, before);
  g_assert_cmpstr(changed, !=, before);
}

static Play *path_game(const char *mode) {
  g_autofree char *text =
      g_strdup_printf("<object-type name='Bat'/><room name='Cave' columns='4' rows='3'>"
                      "<path name='beat' mode='%s'><point x='0' y='0' time='0.25' easing='out'/>"
                      "<point x='40' y='0' time='0.5' easing='in-out'/><point x='40' y='30' "
                      "time='0.3' easing='in'/>"
                      "</path><object name='bat' type='Bat' x='9' y='9' path='beat'/></room>",
                      mode);
  return play_new(text);
}

static const JwPart *beat(const JwProject *project) {
  return jw_path_of(first_room(project), object_at(first_room(project), 0)->id);
}

static void test_the_ghost_is_where_the_game_has_the_follower(void) {
  const char *const modes[] = {"loop", "back-and-forth", "once"};
  FOR_EACH_ROW (i, modes) {
    g_autoptr(Play) play = path_game(modes[i]);
    const JwPart *path = beat(play->project);
    for (int frame = 1; frame < 200; frame++) {
      const JwObject *bat = play_object(play_frames(play, 1, 0), "bat");
      JwPoint ghost = jw_path_place_at(path, jw_path_time_along(path, frame / 60.0));
      g_assert_cmpfloat_with_epsilon(ghost.x, (double)bat->slots[JW_SLOT_X] / JW_ONE, 1e-3);
      g_assert_cmpfloat_with_epsilon(ghost.y, (double)bat->slots[JW_SLOT_Y] / JW_ONE, 1e-3);
    }
  }
}

static void expect_keys(const JwProject *project, const char *wanted) {
  g_autoptr(GString) times = g_string_new(NULL);
  for (guint key = 0; key < jw_path_key_count(beat(project)); key++)
    g_string_append_printf(times, "%s%g", key ? " " : "", jw_path_key_time(beat(project), key));
  g_assert_cmpstr(times->str, ==, wanted);
}

static void test_a_path_is_drawn_at_a_steady_speed_and_retimed(void) {
  g_autoptr(JwProject) project =
      game_of("<object-type name='Bat'/><room name='Cave' columns='4' rows='3'>"
              "<object name='bat' type='Bat' x='0' y='0'/></room>");
  const JwRoom *room = first_room(project);
  jw_path_begin(project, room->asset.id, (JwPoint){0, 0}, object_at(room, 0)->id);
  int path = beat(project)->id;
  /* Three cells a second, round a triangle of 30, 40 and 50. */
  jw_path_append(project, path, (JwPoint){30, 0});
  jw_path_append(project, path, (JwPoint){30, 40});
  expect_keys(project, "0 1 2.33 4");
  g_assert_cmpuint(jw_path_line_at(beat(project), (JwPoint){16, 20}, 2), ==, 3);
  g_assert_cmpuint(jw_path_line_at(beat(project), (JwPoint){20, 10}, 2), ==, 0);
  int added = jw_path_insert(project, path, 1, (JwPoint){6, 0});
  expect_keys(project, "0 0.2 1 2.33 4");
  jw_path_retime(project, path, 1, 5, false);
  expect_keys(project, "0 1 1 2.33 4");
  jw_path_remove_point(project, added);
  expect_keys(project, "0 1 2.33 4");
  jw_path_retime(project, path, 1, 2, true);
  expect_keys(project, "0 2 3.33 5");
  jw_path_retime(project, path, 3, 0, false);
  expect_keys(project, "0 2 3.33 3.33");
  jw_path_add_event(project, path, 1);
  jw_path_add_event(project, path, 2);
  expect_saved(project, "*<point x='15' event='event'/>*<point x='30' event='event'/>*");
  expect_keys(project, "0 1 2 3.33 3.33");
}

static void test_drawn_limits_hold_the_games_view(void) {
  g_autoptr(Play) start =
      play_new("<object-type name='Hero'/><room name='Hall' columns='30' "
               "rows='20'><object name='hero' type='Hero' x='0' y='190'/></room>");
  JwProject *project = start->project;
  int hall = first_room(project)->asset.id;
  JwRect limits;
  expect_refusal(jw_camera_set_limits(project, hall, (JwRect){0, 0, 9, 9}), "*turn on Player*");
  jw_part_set_word(jw_project_edit_part(project, part_id(project, JW_PART_OBJECT, "hero")),
                   "player", true);
  g_assert_false(jw_camera_limits(project, first_room(project), &limits));
  const JwRect drawn[] = {{50, 20, 100, 100}, {100, 60, 20, 10}};
  const JwPoint views[] = {{50, 90}, {90, 50}};
  FOR_EACH_ROW (i, drawn) {
    expect_done(jw_camera_set_limits(project, hall, drawn[i]));
    g_assert_true(jw_camera_limits(project, first_room(project), &limits));
    expect_rect(limits, drawn[i].x, drawn[i].y, drawn[i].width, drawn[i].height);
    g_autoptr(Play) play = play_frames(play_saved(project), 2, 0);
    g_assert_cmpint(jw_view(play->game).x, ==, views[i].x);
    g_assert_cmpint(jw_view(play->game).y, ==, views[i].y);
    expect_rect(jw_camera_view(project, first_room(project), (JwPoint){5, 195}), views[i].x,
                views[i].y, 40, 30);
  }
  g_assert_cmpuint(first_room(project)->asset.part->children->len, ==, 2);
  jw_camera_clear_limits(project, hall);
  expect_no_problem(project);
  g_assert_false(jw_camera_limits(project, first_room(project), &limits));
}

static guint32 pixel_of(const JwScreenShot *shot, int x, int y) {
  const guint32 *pixels = (const void *)cairo_image_surface_get_data(shot->display);
  return pixels[y * cairo_image_surface_get_width(shot->display) + x] & 0xFFFFFF;
}

static void test_instruments_show_samples(void) {
  g_autoptr(JwProject) project =
      game_of("<logic><variable name='n'/></logic><room name='Hall' columns='1' rows='1'/>"
              "<screen name='Play'><instrument name='bar' kind='bar' variable='n' width='32'/>"
              "<instrument name='row' kind='icons' variable='n' y='20'/>"
              "<instrument name='sum' kind='number' variable='n' y='40'/></screen>");
  const JwAsset *screen = jw_project_find(project, JW_ASSET_SCREEN, "Play");
  JwScreenShot *plain = jw_screen_shot_new(project, screen, false);
  JwScreenShot *filled = jw_screen_shot_new(project, screen, true);
  g_assert_cmphex(pixel_of(plain, 1, 3), ==, 0x14121F);
  /* Two thirds of the 30 pixels inside its edge. */
  g_assert_cmphex(pixel_of(filled, 19, 3), ==, 0xFFFFFF);
  g_assert_cmphex(pixel_of(filled, 21, 3), ==, 0x14121F);
  expect_rect(jw_screen_shot_rect(filled, part_id(project, JW_PART_INSTRUMENT, "row")), 0, 20,
              3 * 7 + 2, 7);
  int sum = part_id(project, JW_PART_INSTRUMENT, "sum");
  g_assert_cmpfloat(jw_screen_shot_rect(filled, sum).width, >,
                    3 * jw_screen_shot_rect(plain, sum).width);
  jw_screen_shot_free(plain);
  jw_screen_shot_free(filled);
}

static void test_each_preset_plays_and_health_follows_the_player(void) {
  g_autoptr(Play) start =
      play_new("<object-type name='Hero'><use behaviour='Health'><set variable='hit points' "
               "value='5'/></use>"
               "</object-type><screen name='Play'/><room name='Hall' columns='4' rows='3'>"
               "<object name='hero' type='Hero' x='0' y='0' player='true'/></room>");
  for (const JwInstrumentPreset *preset = JW_INSTRUMENT_PRESETS; preset->label; preset++)
    jw_screen_add_preset(start->project, id_of(start->project, JW_ASSET_SCREEN, "Play"), preset,
                         (JwPoint){0});
  expect_saved(start->project, "*'score' kind='number' variable='score' digits='5'*"
                               "'health' kind='bar' variable='health' maximum='5'*");
  g_autoptr(Play) play = play_frames(play_saved(start->project), 2, 0);
  expect_no_problem(start->project);
  expect_play(play, "game:score,game:lives,game:health", "0,3,5");
}

static void test_instruments_and_the_window_are_resized(void) {
  g_autoptr(JwProject) project =
      game_of("<room name='Hall' columns='1' rows='1'/><screen name='Play' game-window='none'>"
              "<instrument name='bar' kind='bar' x='100' y='10' align='right'/>"
              "<instrument name='word' x='100' y='50' align='centre'/></screen>");
  JwPart *bar = jw_project_edit_part(project, part_id(project, JW_PART_INSTRUMENT, "bar"));
  JwPart *word = jw_project_edit_part(project, part_id(project, JW_PART_INSTRUMENT, "word"));
  JwRect was = {52, 10, 48, 7};
  unsigned sides = jw_rect_sides_at(was, (JwPoint){51, 18}, 2);
  jw_instrument_resize(bar, was, jw_rect_stretched(was, sides, (JwPoint){40, 0}, 1), sides);
  expect_saved(project, "*'bar' kind='bar' x='40' y='10' width='60' height='1'*");
  was = (JwRect){90, 50, 20, 10};
  jw_instrument_resize(word, was, (JwRect){90, 31, 50, 29}, JW_SIDE_UP | JW_SIDE_RIGHT);
  expect_saved(project, "*'word' x='120' y='30' align='centre' scale='3'*");
  jw_instrument_resize(word, was, (JwRect){80, 31, 70, 29}, JW_SIDE_LEFT);
  expect_saved(project, "*'word' x='80' y='30' width='70'*");
  jw_screen_set_window(project, id_of(project, JW_ASSET_SCREEN, "Play"), (JwRect){-5, 16, 900, 99});
  expect_saved(project,
               "*<screen name='Play' columns='32' rows='24' window-y='16' window-height='99'*");
  expect_rect(jw_playing_window(project), 0, 16, project->width, 99);

  g_auto(JwGuides) guides = jw_guides_new();
  jw_guides_add(&guides, (JwRect){0, 0, 100, 100});
  JwCling cling = jw_guides_cling(&guides, (JwRect){42, 48, 20, 20}, 3);
  g_assert_cmpfloat(cling.way.x, ==, -2);
  g_assert_true(isnan(cling.way.y));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("level", the_arc_is_as_high_as_platformer_says);
  ADD_TEST("level", the_arc_of_a_wired_jump_is_the_games_own);
  ADD_TEST("level", what_does_not_jump_has_no_arc);
  ADD_TEST("level", only_a_change_to_the_jump_needs_a_new_arc);
  ADD_TEST("level", the_ghost_is_where_the_game_has_the_follower);
  ADD_TEST("level", a_path_is_drawn_at_a_steady_speed_and_retimed);
  ADD_TEST("level", drawn_limits_hold_the_games_view);
  ADD_TEST("level", instruments_show_samples);
  ADD_TEST("level", each_preset_plays_and_health_follows_the_player);
  ADD_TEST("level", instruments_and_the_window_are_resized);
  return g_test_run();
}
