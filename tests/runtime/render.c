#include "runtime/core/picture/view.h"
#include "tests/support/pixels.h"

/* A red box, a picture that is green on one diagonal, a blue box and a yellow one. */
#define TILES                                                                     \
  "<tile id='1' name='Red' colour='#f00'/><tile id='2' name='Bar'>{g / g}</tile>" \
  "<tile id='3' name='Blue' colour='#00f'/><tile id='4' name='Yellow' colour='#ff0'/>"
#define TYPES                                                                                      \
  "<object-type name='Box' colour='#00f'><hitbox x='1' y='0' width='2' height='1'/></object-type>" \
  "<object-type name='Bar'>{g / g}</object-type><object-type name='Dot'>{w}</object-type>"

static Play *two_by_two(const char *inside) {
  return play_drawn(4, 3, TILES TYPES "<room name='R' columns='2' rows='2'>%s</room>", inside);
}

static const char *room_letters(const Play *play, uint32_t width, uint32_t height) {
  JwColour pixels[25] = {0};
  JwSurface surface = {width, height, pixels};
  jw_render_tiles(play->pack, &play->pack->rooms[0], &surface);
  return letters_of(&surface);
}

static void test_a_rooms_picture_has_any_size_and_leaves_empty_cells_clear(void) {
  g_autoptr(Play) play = two_by_two("<layer name='A' parallax-x='0.5'>1 2 2 0</layer>");
  g_assert_cmpstr(room_letters(play, 3, 3), ==, "rrg/rr /g  ");
  g_assert_cmpstr(room_letters(play, 5, 5), ==, "rrg  /rr g /g    / g   /     ");
}

static void test_later_layers_are_in_front(void) {
  g_autoptr(Play) play =
      two_by_two("<layer name='A'>1 2 0 0</layer><layer name='B'>2 1 0 0</layer>");
  g_assert_cmpstr(room_letters(play, 4, 2), ==, "grrr/rgrr");
  expect_frame(play, "grrr/rgrr/....");
}

static void test_a_front_layer_covers_objects_and_later_layers(void) {
  g_autoptr(Play) play =
      two_by_two("<layer name='A' front='true'>2 0 0 0</layer><layer name='B'>1 0 0 0</layer>"
                 "<object name='o' type='Box' x='-1' y='0'/>");
  expect_frame(play, "gb../rg../....");
  g_assert_cmpstr(room_letters(play, 2, 2), ==, "gr/rg");
}

static void test_an_object_with_no_picture_is_its_hitbox(void) {
  g_autoptr(Play) play =
      two_by_two("<layer name='A'>1 0 0 0</layer><object name='o' type='Box' x='0.75' y='1.5'/>");
  expect_frame(play, "rr../rbb./....");
}

static void test_later_objects_are_in_front_and_hidden_ones_do_not_show(void) {
  g_autoptr(Play) play = two_by_two("<object name='a' type='Box' x='0' y='0'/>"
                                    "<object name='b' type='Bar' x='1' y='0' active='false'/>"
                                    "<object name='c' type='Dot' x='0' y='0' visible='false'/>");
  expect_frame(play, ".gb./..g./....");
}

static void test_objects_are_cut_at_every_edge(void) {
  g_autoptr(Play) play = two_by_two(
      "<object name='a' type='Bar' x='-0.25' y='-0.25'/><object name='b' type='Bar' x='3' y='2'/>"
      "<object name='c' type='Bar' x='-1000000000000' y='1000000000000'/>"
      "<object name='d' type='Box' x='1000000000000' y='-1000000000000'/>");
  expect_frame(play, "g.../..../...g");
}

static void test_the_highest_draw_order_shows_and_ties_go_to_the_later(void) {
  enum { COUNT = 300, PLACES = 20 };
  g_autoptr(Play) play = play_drawn(PLACES, 1, TYPES "<room name='R' columns='1' rows='1'/>");
  g_autoptr(GRand) random = seeded_random();
  JwColour expected[PLACES];
  int highest[PLACES] = {0};
  for (int i = 0; i < COUNT; i++) {
    int place = i % PLACES, order = random_in(random, 0, 5);
    JwObject *dot = spawn_object(play->game, 2, 0, place * JW_ONE, 0);
    dot->look.draw_order = order - 3;
    dot->look.tint = JW_OPAQUE | i;
    if (order >= highest[place]) {
      highest[place] = order;
      expected[place] = JW_OPAQUE | i;
    }
  }
  uint64_t hash = jw_state_hash(&play->game->state);
  g_autofree JwColour *pixels = pixels_of(play);
  g_assert_cmpmem(pixels, sizeof expected, expected, sizeof expected);
  g_assert_cmpuint(jw_state_hash(&play->game->state), ==, hash);
}

static void test_a_tile_plays_its_sprite_and_stands_still_in_a_pause(void) {
  g_autoptr(Play) play = play_drawn(
      2, 1,
      "<sprite name='S' width='2'>{rrggbb/rrggbb}<animation name='all' rate='5'/>"
      "<animation name='back' frames='3 1' rate='10'/></sprite>"
      "<tile id='1' name='A' sprite='S'/><tile id='2' name='B' sprite='S' animation='back'/>"
      "<room name='R' columns='2' rows='1'><layer name='A'>1 2</layer></room>");
  jw_view_set(play->game, JW_ONE, 0, false);
  expect_film(play, 8, "rb rr gb gr bb br rb rr");
  play->game->state.is_paused = true;
  expect_film(play, 3, "rr rr rr");
}

static const char *seen_from(Play *play, int64_t x, int64_t y) {
  jw_view_set(play->game, x * JW_ONE, y * JW_ONE, true);
  return frame_letters(play);
}

static void test_a_tiles_sprite_is_stretched_to_its_cell(void) {
  g_autoptr(Play) play =
      play_drawn(3, 3,
                 "<sprite name='S' width='1'>{rb/gb}</sprite><tile id='1' name='T' sprite='S'/>"
                 "<room name='R' columns='1' rows='1'><layer name='A'>1</layer></room>");
  expect_frame(play, "rr./gg./...");
}

static void test_parallax_scrolls_a_layer_at_its_own_pace_and_repeats_it(void) {
  static const struct {
    const char *parallax;
    int64_t x;
    const char *row;
  } cases[] = {
      {"1", 3, "byy."},
      {"1", -3, "...r"},
      {"0", 5, "rrbb"},
      {"0.5", 3, "rbby"},
      {"0.5", -1, "yrrb"},
      {"2", 2, "yyrr"},
      /* 10^14 is 4 more than a multiple of 6. */
      {"100", JW_WHOLE_MAX, "yyrr"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = play_drawn(4, 1,
                                      TILES "<room name='R' columns='3' rows='1'>"
                                            "<layer name='A' parallax-x='%s'>1 3 4</layer></room>",
                                      cases[i].parallax);
    g_assert_cmpstr(seen_from(play, cases[i].x, 0), ==, cases[i].row);
    g_assert_cmpstr(seen_from(play, cases[i].x, 2), ==, "....");
  }
  g_autoptr(Play) play = play_drawn(1, 4,
                                    TILES "<room name='R' columns='1' rows='3'>"
                                          "<layer name='A' parallax-y='0.5'>1 3 4</layer></room>");
  g_assert_cmpstr(seen_from(play, 0, 7), ==, "b/y/y/r");
}

/* A red room, 4 by 4 with a blue floor, and a yellow one whose floor is level with it. */
static Play *neighbours(void) {
  return play_drawn(4, 4,
                    TILES TYPES
                    "<room name='A' columns='2' rows='2'><layer name='A'>1 1 3 3</layer>"
                    "<object name='p' type='Box' x='-1' y='1' on-map='true'/></room>"
                    "<room name='B' columns='2' rows='2'><layer name='A'>3 3 4 4</layer></room>"
                    "<map start='A'><location name='A' room='A' x='0' y='0'/>"
                    "<location name='B' room='B' x='4' y='2'/></map>");
}

static void enter(Play *play, int64_t location) {
  jw_world_leave(play->game);
  g_assert_true(jw_world_enter(play->game, location));
  jw_view_settle(play->game);
}

static void test_a_slide_lines_the_rooms_up_as_on_the_map(void) {
  g_autoptr(Play) play = neighbours();
  JwTravelState *travel = &play->game->state.travel;
  expect_frame(play, "rrrr/bbrr/bbbb/bbbb");
  enter(play, 1);
  expect_frame(play, "bbbb/bbbb/yyyy/yyyy");
  *travel = (JwTravelState){.kind = JW_TRANSITION_SLIDE, .length = 2, .across = 1};
  expect_frame(play, "rrrr/bbrr/bbbb/bbbb");
  travel->done = 1;
  expect_frame(play, "rr../bbbb/bbbb/..yy");
  travel->done = 2;
  expect_frame(play, "bbbb/bbbb/yyyy/yyyy");
  /* Going back, the box stands across the seam and is drawn whole. */
  *travel =
      (JwTravelState){.kind = JW_TRANSITION_SLIDE, .done = 1, .length = 2, .from = 1, .across = -1};
  enter(play, 0);
  play_object(play, "p")->slots[JW_SLOT_X] = 2 * JW_ONE;
  expect_frame(play, "rbb./bbbb/bbbb/..yy");
}

static void test_a_slide_starts_from_the_view_that_was_left(void) {
  g_autoptr(Play) play = neighbours();
  jw_view_set(play->game, -JW_ONE, 0, true);
  play_frames(play, 1, 0);
  enter(play, 1);
  play->game->state.travel =
      (JwTravelState){.kind = JW_TRANSITION_SLIDE, .done = 1, .length = 4, .down = -1};
  expect_frame(play, "yyyy/.rrr/.bbr/.bbb");
}

static void test_a_fade_goes_evenly_through_black(void) {
  g_autoptr(Play) play = neighbours();
  static const int reds[] = {255, 170, 85, 0, 85, 170, 255};
  FOR_EACH_ROW (i, reds) {
    play->game->state.travel = (JwTravelState){.kind = JW_TRANSITION_FADE, .done = i, .length = 6};
    g_assert_cmphex(first_pixel(play), ==, JW_OPAQUE | reds[i] << 16);
  }
}

/* Two locations of one room, side by side, which the game's logic goes between in frame 1. */
static Play *travelling(const char *transition) {
  return play_drawn(4, 1,
                    TILES "[[1 initialise; 2 set-view x=2; 3 set-tile-colour tint=#00ff00 column=2;"
                          "4 wait unit=frames; 5 change-location location=B transition=%s;"
                          "1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run]]"
                          "<room name='R' columns='3' rows='1'><layer name='A'>1 3 4</layer></room>"
                          "<map start='A' transition-time='0.4'><location name='A' room='R'/>"
                          "<location name='B' room='R' x='6'/></map>",
                    transition);
}

static void test_a_change_of_location_leaves_the_view_and_changed_cells_behind(void) {
  g_autoptr(Play) cut = travelling("cut"), slide = travelling("slide"), fade = travelling("fade");
  expect_film(play_frames(cut, 1, 0), 2, "rrbb rrbb");
  expect_film(play_frames(slide, 1, 0), 6, "bbgg bggr ggrr grrb rrbb rrbb");
  expect_film(play_frames(fade, 1, 0), 5, "bbgg ???? .... ???? rrbb");
}

static void test_the_view_is_the_size_of_the_game_window(void) {
  g_autoptr(Play) play =
      play_drawn(6, 2,
                 TILES TYPES "<room name='R' columns='5' rows='1'><layer name='A'>1 3 4 1 3</layer>"
                             "<object name='p' type='Dot' x='5' player='true'/></room>"
                             "<screen name='S' window-x='2' window-y='1' window-width='3'/>");
  expect_frame(play, "....../..ywr.");
  JwNumber x = 3 * JW_ONE, y = JW_ONE;
  jw_view_screen_to_room(play->game, &x, &y);
  g_assert_cmpint(x, ==, 5 * JW_ONE);
  g_assert_cmpint(y, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("render", a_rooms_picture_has_any_size_and_leaves_empty_cells_clear);
  ADD_TEST("render", later_layers_are_in_front);
  ADD_TEST("render", a_front_layer_covers_objects_and_later_layers);
  ADD_TEST("render", an_object_with_no_picture_is_its_hitbox);
  ADD_TEST("render", later_objects_are_in_front_and_hidden_ones_do_not_show);
  ADD_TEST("render", objects_are_cut_at_every_edge);
  ADD_TEST("render", the_highest_draw_order_shows_and_ties_go_to_the_later);
  ADD_TEST("render", a_tile_plays_its_sprite_and_stands_still_in_a_pause);
  ADD_TEST("render", a_tiles_sprite_is_stretched_to_its_cell);
  ADD_TEST("render", parallax_scrolls_a_layer_at_its_own_pace_and_repeats_it);
  ADD_TEST("render", a_slide_lines_the_rooms_up_as_on_the_map);
  ADD_TEST("render", a_slide_starts_from_the_view_that_was_left);
  ADD_TEST("render", a_fade_goes_evenly_through_black);
  ADD_TEST("render", a_change_of_location_leaves_the_view_and_changed_cells_behind);
  ADD_TEST("render", the_view_is_the_size_of_the_game_window);
  return g_test_run();
}
