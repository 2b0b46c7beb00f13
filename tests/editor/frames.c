/* Drawn pictures in a game: their frames, what follows those, and what an undo step costs. */
#include "editor/project/pixels/frames.h"

#include "editor/project/assets.h"
#include "editor/project/pixels/origin.h"
#include "editor/project/pixels/palette.h"
#include "editor/project/pixels/steps.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "tests/support/bitmaps.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

static void draw(JwProject *project, int id, const char *digits) {
  g_autofree JwBitmap *bitmap = bitmap_of(digits);
  g_autoptr(JwPicture) picture = jw_picture_from_bitmap(bitmap, NULL);
  jw_project_set_picture(project, id, picture);
}

static const char *drawing_of(const JwProject *project, int id) {
  JwPicture *picture = jw_project_asset(project, id)->picture;
  g_autofree JwBitmap *whole = jw_patches_cut(jw_picture_patches(picture),
                                              (JwPixelBox){0, 0, picture->width, picture->height});
  return digits_of(whole);
}

/* Each animation's frames, with the step of each event after an @. */
static const char *animations_of(const JwProject *project, int sprite) {
  g_autoptr(GString) text = g_string_new(NULL);
  JW_EACH_POINTER (const JwPart, animation, jw_project_part(project, sprite)->children) {
    const char *frames = jw_part_get(animation, "frames");
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", frames ? frames : "all");
    JW_EACH_POINTER (const JwPart, event, animation->children)
      g_string_append_printf(text, " @%d", (int)jw_part_word(event, "step"));
  }
  return g_intern_string(text->str);
}

static JwProject *walker(void) {
  JwProject *project =
      game_of("<sprite name='S' width='1' height='1'>"
              "<animation name='walk' frames='1 2 4 2'><event name='e' step='3'/></animation>"
              "<animation name='all'><event name='e' step='2'/></animation>"
              "<animation name='one' frames='2'/></sprite><room name='R' columns='1' rows='1'/>");
  draw(project, id_of(project, JW_ASSET_SPRITE, "S"), "12/34");
  return project;
}

static void test_animations_and_events_follow_their_frames(void) {
  g_autoptr(JwProject) project = walker();
  int sprite = id_of(project, JW_ASSET_SPRITE, "S");
  jw_project_move_frame(project, sprite, 2, 4);
  g_assert_cmpstr(drawing_of(project, sprite), ==, "13/42");
  g_assert_cmpstr(animations_of(project, sprite), ==, "1 4 3 4 @3, all @4, 4");
  expect_done(
      jw_project_add_frame(project, sprite, 1, true, part_id(project, JW_PART_ANIMATION, "walk")));
  g_assert_cmpstr(drawing_of(project, sprite), ==, "11342");
  g_assert_cmpstr(animations_of(project, sprite), ==, "1 2 5 4 5 @4, all @5, 5");
  expect_done(jw_project_remove_frame(project, sprite, 5));
  g_assert_cmpstr(animations_of(project, sprite), ==, "1 2 4 @3, all @4, 4");
  expect_done(jw_project_add_frame(project, sprite, 2, false, JW_NO_ID));
  g_assert_cmpstr(drawing_of(project, sprite), ==, "11.34");
  for (int i = 0; i < 4; i++)
    expect_done(jw_project_remove_frame(project, sprite, 1));
  g_assert_cmpstr(animations_of(project, sprite), ==, "1 @1, all @1, 1");
  expect_refusal(jw_project_remove_frame(project, sprite, 1), "*needs a frame*");
}

static void test_events_follow_their_steps(void) {
  g_autoptr(JwProject) project = walker();
  int sprite = id_of(project, JW_ASSET_SPRITE, "S");
  JwPart *walk = jw_project_edit_part(project, part_id(project, JW_PART_ANIMATION, "walk"));
  JwPart *all = jw_project_edit_part(project, part_id(project, JW_PART_ANIMATION, "all"));
  jw_animation_move_step(walk, 4, 3, 1);
  jw_animation_add_step(all, 4, 1, 4);
  g_assert_cmpstr(animations_of(project, sprite), ==, "4 1 2 2 @1, 1 4 2 3 4 @3, 2");
  g_assert_true(jw_animation_remove_step(walk, 4, 1) && jw_animation_remove_step(all, 4, 1));
  g_assert_false(jw_animation_remove_step(
      jw_project_edit_part(project, part_id(project, JW_PART_ANIMATION, "one")), 4, 1));
  g_assert_cmpstr(animations_of(project, sprite), ==, "1 2 2 @1, 4 2 3 4 @2, 2");
}

static void test_frames_go_into_rows_when_one_would_be_too_wide(void) {
  g_autoptr(JwProject) project = game_of("<sprite name='S' width='2048' height='1'>"
                                         "<animation name='a'/></sprite>"
                                         "<room name='R' columns='1' rows='1'/>");
  int sprite = id_of(project, JW_ASSET_SPRITE, "S");
  for (int count = 2; count <= 4; count++) {
    expect_done(jw_project_add_frame(project, sprite, 1, false, JW_NO_ID));
    JwSheet sheet = jw_asset_sheet(project, jw_project_asset(project, sprite));
    g_assert_cmpint(sheet.count, ==, count);
    g_assert_cmpint(sheet.columns, ==, count == 3 ? 1 : 2);
  }
  expect_refusal(jw_project_resize_frames(project, sprite, (JwResize){2049, 1025}),
                 "4 frames of 2049 × 1025 do not fit*");
}

static void expect_box(JwBox box, int x, int y, int width, int height) {
  JwBox expected = {x * JW_ONE, y * JW_ONE, width * JW_ONE, height * JW_ONE};
  g_assert_cmpmem(&box, sizeof box, &expected, sizeof expected);
}

static void test_moving_the_origin_or_resizing_moves_nothing_in_the_room(void) {
  g_autoptr(JwProject) project =
      game_of("<object-type name='T'><hitbox x='1' y='0' width='1' height='2'/></object-type>"
              "<room name='R' columns='9' rows='9'><object type='T' x='20' y='30'/></room>");
  int type = id_of(project, JW_ASSET_TYPE, "T");
  draw(project, type, "12/34");
  int sprite = jw_project_make_sprite(project, type);
  g_assert_cmpstr(jw_asset_sprite(project, jw_project_asset(project, type))->name, ==, "T");
  jw_project_move_origin(project, type, (JwPixel){1, 2});
  expect_box(jw_type_hitbox(project, jw_project_type(project, type)), 0, -2, 1, 2);
  expect_done(jw_project_resize_frames(project, sprite, (JwResize){4, 3, {1, 2}}));
  g_assert_cmpstr(drawing_of(project, sprite), ==, "..../.12./.34.");
  JwPixel origin = jw_type_origin(jw_project_asset(project, type));
  g_assert_true(origin.x == 2 && origin.y == 3);
  expect_box(jw_placed_hitbox(project, object_at(first_room(project), 0)), 21, 30, 1, 2);
  expect_done(jw_project_resize_frames(project, sprite, (JwResize){8, 6, .stretches = true}));
  g_assert_cmpstr(drawing_of(project, sprite), ==,
                  "......../......../..1122../..1122../..3344../..3344..");
  expect_box(jw_placed_hitbox(project, object_at(first_room(project), 0)), 21, 28, 2, 4);
}

static void test_a_stroke_costs_one_patch_and_undoing_gives_the_png_back(void) {
  g_autoptr(JwProject) project = walker();
  int sprite = id_of(project, JW_ASSET_SPRITE, "S");
  g_autoptr(JwPicture) png = plain_picture(512, 512, 0x11223380);
  jw_project_set_picture(project, sprite, png);
  g_autofree char *before = saved_text(project);
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  g_autofree JwBitmap *dot = bitmap_of("7");
  for (int stroke = 0; stroke < 10; stroke++) {
    JwPicture *old = jw_project_asset(jw_document_project(document), sprite)->picture;
    g_assert_nonnull(jw_picture_pixels(old));
    for (int again = 0; again < 2; again++) {
      jw_project_put_frame(jw_document_edit(document), sprite, 1 + stroke * 100, dot,
                           jw_bitmap_box(dot));
      g_assert_cmpint(jw_document_commit(document, "Draw"), ==, !again);
    }
    const JwPicture *now = jw_project_asset(jw_document_project(document), sprite)->picture;
    g_assert_cmpuint(jw_patches_cost(now->patches, old->patches), <, 512 * 512 * 4 / 50);
    const JwProject *shown = jw_document_project(document);
    g_assert_cmpint(jw_asset_changed_frame(shown, jw_project_asset(shown, sprite), old), ==,
                    1 + stroke * 100);
    g_assert_true(!old->pixels && !now->base64);
  }
  g_autoptr(JwProject) opened = reopened(jw_document_project(document));
  const JwAsset *again = jw_project_find(opened, JW_ASSET_SPRITE, "S");
  g_autofree JwBitmap *on = jw_asset_frame(opened, again, 901),
                      *off = jw_asset_frame(opened, again, 902);
  g_assert_cmphex(on->pixels[0], ==, SHADE(7));
  g_assert_cmphex(off->pixels[0], ==, 0x80112233);
  g_assert_true(jw_picture_equal(again->picture,
                                 jw_project_asset(jw_document_project(document), sprite)->picture));
  while (jw_document_undo_label(document))
    jw_document_undo(document);
  g_autofree char *after = saved_text(jw_document_project(document));
  g_assert_cmpstr(after, ==, before);
}

static void test_the_palette_and_the_icon_are_kept_with_the_game(void) {
  for (const JwPalettePreset *preset = JW_PALETTES; preset->name; preset++) {
    g_autoptr(GArray) colours = jw_palette_read(preset->colours);
    g_assert_cmpuint(colours->len % 4, ==, 0);
  }
  g_autoptr(JwProject) project = game_in_file("formats/format-1-drawing.jumpwire");
  g_assert_cmpstr(project->palette, ==, "#ff0000 #00ff0080");
  g_assert_cmpstr(drawing_of(project, jw_project_game(project)->id), ==, "91/.9");
  g_autoptr(GArray) used = jw_picture_colours(jw_project_game(project)->picture, JW_MAX_PALETTE);
  jw_project_set_palette(project, used);
  g_autoptr(JwProject) opened = reopened(project);
  g_assert_cmpstr(opened->palette, ==, "#000001 #000009");
  g_assert_cmpstr(drawing_of(opened, jw_project_game(opened)->id), ==, "91/.9");
  g_assert_null(jw_palette_read("#ff0000 blue-ish"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("frames", animations_and_events_follow_their_frames);
  ADD_TEST("frames", events_follow_their_steps);
  ADD_TEST("frames", frames_go_into_rows_when_one_would_be_too_wide);
  ADD_TEST("frames", moving_the_origin_or_resizing_moves_nothing_in_the_room);
  ADD_TEST("frames", a_stroke_costs_one_patch_and_undoing_gives_the_png_back);
  ADD_TEST("frames", the_palette_and_the_icon_are_kept_with_the_game);
  return g_test_run();
}
