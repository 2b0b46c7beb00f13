/* Locations, the edges between them, and the nodes about places. */
#include "nodes/catalogue/catalogue.h"
#include "runtime/core/physics/moves.h"
#include "runtime/core/places/cells.h"
#include "tests/support/logging.h"
#include "tests/support/model.h"

#define WALKS(x, y) "8 always; 9 move-by x=" #x " y=" #y "; 8.next>9.run"

/* West is 40 by 30. East is 10 lower on its right, and South is under it. The hero is 10 by 10. */
static Play *world(const char *map, const char *hero, const char *objects, const char *more) {
  return play_new(formatted(
      "<tile id='1' name='Wall' collision='all'/><object-type name='Hero'>[[%s]]</object-type>"
      "<object-type name='Bat'>[[" WALKS(
          4, 0) "]]</object-type><object-type name='Rock'/>"
                "<brush name='Dot' columns='2' rows='1'><layer>1 1</layer></brush>"
                "<room name='Home' columns='4' rows='3'><layer>0 0 0 0 0 0 0 0 0 0 0 0</layer>"
                "<marker name='bed' x='3' y='4'/>"
                "<object name='hero' type='Hero' x='20' y='10' player='true' "
                "collide-tiles='true'/>%s</room>"
                "<room name='Field' columns='5' rows='2'><layer>0 0 0 1 0 0 0 0 0 0</layer>"
                "<marker name='gate' x='7' y='8'/><object name='rock' type='Rock'/>"
                "[[visits=0; 1 room-entered; 2 change-variable variable=visits by=1; "
                "1.next>2.run]]</room>"
                "<map %s><location name='West' room='Home' x='100' y='200'/>"
                "<location name='East' room='Field' x='140' y='210'/>"
                "<location name='South' room='Field' x='80' y='230'/>%s</map>",
      hero, objects, map, more));
}

static Play *hero_with(const char *logic) {
  return world("", logic, "", "");
}

#define WHERE "game.location,hero.x,hero.y"

static void test_a_player_enters_the_staggered_location_when_its_middle_leaves(void) {
  g_autoptr(Play) play = hero_with(WALKS(1, 0));
  expect_play(play_frames(play, 14, 0), WHERE, "West,34,10");
  expect_play(play_frames(play, 1, 0), WHERE, "East,-5,0");
  g_assert_nonnull(jw_world_find(play->game, jw_value_of("rock")));
  expect_play(play_frames(play, 40, 0), WHERE, "East,20,0");

  g_autoptr(Play) falling = hero_with(WALKS(0, 5));
  expect_play(play_frames(falling, 3, 0), WHERE, "South,40,-5");
  g_autoptr(Play) landing = hero_with(WALKS(-2, 5));
  expect_play(play_frames(landing, 3, 0), WHERE, "West,14,20");
}

static void test_nothing_changes_where_no_location_is_joined_on(void) {
  g_autoptr(Play) play = world("", WALKS(-10, 0), "",
                               "<location name='Apart' room='Field' x='20' y='205'/>"
                               "<location name='Under' room='Field' x='60' y='205'/>");
  /* Under overlaps West, and is all that Apart could be reached by. */
  expect_play(play_frames(play, 12, 0), WHERE, "West,-100,10");
}

static void test_a_fast_player_meets_and_enters_a_neighbours_neighbour(void) {
  g_autoptr(Play) play = world("", WALKS(-1000, 0), "",
                               "<location name='Far' room='Field' x='0' y='210'/>"
                               "<location name='Near' room='Field' x='50' y='200'/>");
  expect_play(play_frames(play, 1, 0), WHERE, "Far,40,0");
}

static void test_only_travellers_cross_and_only_a_player_is_followed(void) {
  g_autoptr(Play) play =
      world("", "",
            "<object name='tame' type='Bat' x='20' y='10' collide-tiles='true'/>"
            "<object name='wild' type='Bat' x='20' y='10' collide-tiles='true' on-map='true'/>",
            "");
  expect_play(play_frames(play, 20, 0), "game.location,tame.location,tame.x,wild.location,wild.x",
              "West,West,100,East,20");
}

static void test_exited_then_entered_run_with_the_player_in_each(void) {
  g_autoptr(Play) play = hero_with(
      formatted(WALKS(20, 0) "; 1 room-exited; 2 room-entered; 3 object-position; 4 room-entered "
                             "location=East %s %s %s",
                logging("1.next", 1, "location"), logging("2.next", 2, "location"),
                logging("4.next", 3, "x")));
  expect_log(play, "West");
  expect_log(play_frames(play, 1, 0), "West East 0");
}

static void test_locations_of_one_room_have_their_own_variables_and_cells(void) {
  g_autoptr(Play) play = hero_with(
      at_start("set-tile column=3 location=East; change-location location=East; wait time=2 "
               "unit=frames; change-location location=South; wait time=1 unit=frames; "
               "change-location location=East"));
  expect_play(play_frames(play, 3, 0), WHERE ",East:visits,South:visits", "East,20,10,2,1");
  g_assert_cmpuint(jw_cell_at(play->game, 1, 0, 3, 0).tile, ==, 0);
  g_assert_cmpuint(jw_cell_at(play->game, 2, 0, 3, 0).tile, ==, 1);
}

static void test_a_slide_changes_at_once_and_holds_the_world(void) {
  g_autoptr(Play) play = world("transition='slide' transition-time='0.1'", WALKS(15, 0), "", "");
  const JwTravelState *travel = &play->game->state.travel;
  expect_play(play_frames(play, 1, 0), WHERE, "East,-5,0");
  g_assert_true(travel->kind == JW_TRANSITION_SLIDE && travel->length == 6 && travel->done == 0);
  g_assert_true(travel->from == 0 && travel->across == 1 && travel->down == 0);
  expect_play(play_frames(play, 6, 0), WHERE, "East,-5,0");
  expect_play(play_frames(play, 1, 0), WHERE, "East,10,0");
}

static void test_a_fade_changes_half_way(void) {
  g_autoptr(Play) play = world("transition='fade' transition-time='0.1'", WALKS(15, 0), "", "");
  expect_play(play_frames(play, 3, 0), WHERE, "West,35,10");
  expect_play(play_frames(play, 1, 0), WHERE, "East,-5,0");
  expect_play(play_frames(play, 3, 0), WHERE, "East,-5,0");
  expect_play(play_frames(play, 1, 0), WHERE, "East,10,0");
}

static void test_a_slide_to_a_location_that_does_not_touch_is_a_fade(void) {
  g_autoptr(Play) play = world("", at_start("change-location location=Cave transition=slide"), "",
                               "<location name='Cave' room='Field'/>");
  play_frames(play, 1, 0);
  g_assert_cmpint(play->game->state.travel.kind, ==, JW_TRANSITION_FADE);
  expect_play(play_frames(play, 15, 0), WHERE, "Cave,20,10");
}

static void test_a_change_asked_for_in_a_transition_follows_it(void) {
  g_autoptr(Play) play = world(
      "transition='slide' transition-time='0.1'",
      WALKS(15, 0) "; 1 room-entered location=East; 2 change-location location=West marker=bed "
                   "transition=cut; 1.next>2.run",
      "", "");
  expect_play(play_frames(play, 6, 0), WHERE, "East,-5,0");
  expect_play(play_frames(play, 1, 0), WHERE, "West,3,4");
}

static void test_asking_again_for_the_journey_under_way_enters_once(void) {
  g_autoptr(Play) play = play_new(
      "<room name='Field' columns='4' rows='3'>[[visits=0; 1 room-entered;"
      "2 change-variable variable=visits by=1; 1.next>2.run]]</room><map transition='fade'>"
      "<location name='West' room='Field'/><location name='East' room='Field' x='40'/></map>"
      "[[coins=3; 1 always; 2 get-variable variable=coins; 3 if b=3;"
      "4 change-location location=East; 1.next>3.run; 2.value>3.a; 3.true>4.run;"
      "5 room-entered location=East; 6 set-variable variable=coins; 5.next>6.run]]");
  expect_play(play_frames(play, 100, 0), "game.location,East:visits", "East,1");
}

static void test_actions_take_the_player_at_the_end_of_the_frame(void) {
  static const char *const rows[][3] = {
      {"change-location location=South", "West,20,10", "South,20,10"},
      {"change-location location=East marker=gate", "West,20,10", "East,7,8"},
      {"change-location marker=bed", "West,20,10", "West,3,4"},
      {"go-to-location-at x=85 y=231.5", "West,20,10", "South,5,1.5"},
      {"transport-to-marker marker=bed", "West,3,4", "West,3,4"},
      {"transport-to-marker marker=gate location=South", "West,20,10", "South,7,8"},
      {"tween x=0 then=go-on; transport-to-marker marker=bed", "West,3,4", "West,3,4"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = hero_with(at_start(rows[i][0]));
    expect_play(play, WHERE, rows[i][1]);
    expect_play(play_frames(play, 1, 0), WHERE, rows[i][2]);
    g_assert_cmpuint(play->warnings->len, ==, 0);
  }
}

static void test_change_location_takes_every_player_and_renews_the_room(void) {
  g_autoptr(Play) play = world(
      "", at_start("wait time=2 unit=frames; change-location marker=bed"),
      "<object name='twin' type='Rock' player='true'/><object name='bat' type='Bat' x='1'/>", "");
  expect_play(play_frames(play, 1, 0), "twin.x,bat.x", "0,5");
  expect_play(play_frames(play, 1, 0), "hero.x,twin.x,bat.x", "3,3,1");
}

static void test_a_place_that_is_not_there_warns_and_changes_nothing(void) {
  const char *const rows[][2] = {
      {at_start("change-location location=East marker=bed"), "*no marker called “bed”*"},
      {at_start("go-to-location-at x=0 y=0"), "*no location at that position*"},
      {formatted("%s%s", at_start("change-location"), wired_name(2, "location", "Moon")),
       "*no location called “Moon”*"},
      {formatted("%s; 7 get-object name=stone; 7.object>2.object",
                 at_start("transport-to-marker marker=gate location=East")),
       "*cannot take an object out of its room*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = world("", rows[i][0], "<object name='stone' type='Rock'/>", "");
    expect_play(play_frames(play, 1, 0), WHERE ",stone.x", "West,20,10,0");
    expect_warning(play, rows[i][1]);
  }
}

static void test_values_describe_the_map(void) {
  static const char *const rows[][3] = {
      {"current-location", "location width height", "West 40 30"},
      {"get-location location=East", "location width height exists", "East 50 20 yes"},
      {"get-location side=right", "location", "East"},
      {"get-location side=down", "location", "South"},
      {"get-location side=left", "exists width", "no 0"},
      {"get-location location=South side=up", "location", "West"},
      {"get-location location=East side=left", "location", "West"},
      {"location-at x=140 y=210", "location exists", "East yes"},
      {"location-at x=139.999999 y=210", "location", "West"},
      {"location-at x=140 y=209", "exists", "no"},
      {"marker-position marker=bed", "x y", "3 4"},
      {"marker-position marker=gate location=South", "x y", "7 8"},
      {"has-marker marker=bed", "result", "yes"},
      {"has-marker marker=gate", "result", "no"},
      {"has-marker marker=gate location=South", "result", "yes"},
      {"room-to-map x=1 y=-2", "x y", "101 198"},
      {"map-to-room x=1 y=-2 location=East", "x y", "-139 -212"},
      {"room-to-map x=1000000000000", "x", "1000000000000"},
  };
  FOR_EACH_ROW (i, rows) {
    /* Sliver shares less of West's lower edge than South does. */
    g_autoptr(Play) play = world("", asking(rows[i][0], rows[i][1]), "",
                                 "<location name='Sliver' room='Field' x='130' y='230'/>");
    expect_log(play, rows[i][2]);
  }
}

enum { SIDE = 12, MOVES = 150 };

typedef struct {
  int column, row, columns, rows;
} Piece;

/* Tile n has the faces of n's bits, so that every set of them turns up. */
static void write_room(GString *xml, int number, const int *cells, Piece piece, const char *hero) {
  g_string_append_printf(xml, "<room name='R%d' columns='%d' rows='%d'><layer>", number,
                         piece.columns, piece.rows);
  for (int row = piece.row; row < piece.row + piece.rows; row++)
    for (int column = piece.column; column < piece.column + piece.columns; column++)
      g_string_append_printf(xml, "%d ", cells[row * SIDE + column]);
  g_string_append_printf(xml, "</layer>%s</room>", number ? "" : hero);
}

static Play *map_of(const int *cells, const Piece *pieces, int count) {
  g_autoptr(GString) xml = g_string_new(
      "<object-type name='Hero'><hitbox x='1' y='2' width='7.5' height='13'/></object-type>");
  for (int n = 1; n <= JW_FACES_ALL; n++)
    g_string_append_printf(xml, "<tile id='%d' collision='%s %s %s %s'/>", n, n & 1 ? "top" : "",
                           n & 2 ? "bottom" : "", n & 4 ? "left" : "", n & 8 ? "right" : "");
  for (int i = 0; i < count; i++)
    write_room(xml, i, cells, pieces[i],
               "<object name='hero' type='Hero' player='true' collide-tiles='true'/>");
  g_string_append(xml, "<map>");
  for (int i = 0; i < count; i++)
    g_string_append_printf(xml, "<location name='L%d' room='R%d' x='%d' y='%d'/>", i, i,
                           pieces[i].column * 10, pieces[i].row * 10);
  return play_new(g_string_append(xml, "</map>")->str);
}

/* Upright strips, each cut at rows of its own, so that the rooms are staggered. */
static int cut_up(GRand *random, Piece *pieces) {
  int count = 0;
  for (int column = 0, columns; column < SIDE; column += columns) {
    columns = random_in(random, 1, MIN(5, SIDE - column));
    for (int row = 0; row < SIDE; row += pieces[count++].rows)
      pieces[count] = (Piece){column, row, columns, random_in(random, 1, MIN(6, SIDE - row))};
  }
  return count;
}

static JwBox move_on_map(Play *play, JwNumber x, JwNumber y) {
  JwObject *hero = play_object(play, "hero");
  const JwPackLocation *at = &play->pack->locations[hero->location];
  jw_object_move(play->game, hero, x - at->x, y - at->y);
  play_frames(play, 1, 0);
  g_assert_cmpint(hero->location, ==, play->game->state.location);
  at = &play->pack->locations[hero->location];
  return (JwBox){hero->slots[JW_SLOT_X] + at->x, hero->slots[JW_SLOT_Y] + at->y};
}

static void test_crossing_doorways_equals_moving_in_one_big_room(void) {
  g_autoptr(GRand) random = seeded_random();
  int crossings = 0, stops = 0;
  for (int round = 0; round < 20; round++) {
    int cells[SIDE * SIDE];
    FOR_EACH_ROW (i, cells)
      cells[i] = random_in(random, 0, 5) ? 0 : random_in(random, 1, JW_FACES_ALL);
    Piece pieces[SIDE * SIDE];
    g_autoptr(Play) many = map_of(cells, pieces, cut_up(random, pieces));
    g_autoptr(Play) one = map_of(cells, &(Piece){0, 0, SIDE, SIDE}, 1);
    for (int move = 0; move < MOVES; move++) {
      JwNumber x = random_in(random, -40, 260) * JW_ONE / 2;
      JwNumber y = random_in(random, -40, 260) * JW_ONE / 2;
      int64_t from = many->game->state.location;
      JwBox expected = move_on_map(one, x, y), got = move_on_map(many, x, y);
      g_assert_cmpint(got.x, ==, expected.x);
      g_assert_cmpint(got.y, ==, expected.y);

      Piece now = pieces[many->game->state.location];
      int64_t column = jw_floor_divide(got.x + number("4.75"), 10 * JW_ONE);
      int64_t row = jw_floor_divide(got.y + number("8.5"), 10 * JW_ONE);
      if (column >= 0 && row >= 0 && column < SIDE && row < SIDE)
        g_assert_true(column >= now.column && column < now.column + now.columns && row >= now.row &&
                      row < now.row + now.rows);
      else
        g_assert_cmpint(many->game->state.location, ==, from);
      crossings += many->game->state.location != from;
      stops += got.x != x || got.y != y;
    }
  }
  g_assert_cmpint(MIN(crossings, stops), >, 500);
}

static JwValue random_word(GRand *random, const Play *play) {
  static const char *const names[] = {"West", "East",   "bed", "gate",
                                      "Wall", "Ground", "lap", "Dot"};
  switch (random_in(random, 0, 5)) {
  case 0:
    return random_number(random);
  case 1:
    return jw_value_of(names[random_in(random, 0, G_N_ELEMENTS(names) - 1)]);
  case 2:
    return play_object(play, "hero")->self;
  case 3:
    return random_in(random, -2, 6) * JW_ONE;
  default:
    return 0;
  }
}

/* A wire or a damaged pack can give a call any word. */
static void test_calls_take_any_words_and_give_numbers(void) {
  g_auto(GStrv) names = g_strsplit(
      "get-location location-at change-location go-to-location-at marker-position room-to-map "
      "map-to-room has-marker transport-to-marker tile-information set-tile set-tile-collision "
      "set-tile-colour "
      "paste-brush pixel-to-tile tile-to-pixel raycast next-tile tween tween-is-over "
      "path-animation",
      " ", -1);
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) play =
      world("", "1 touch-tile; " WALKS(3, 1),
            "<path name='lap'><point/><point x='1000000000' time='0.01'/></path>", "");
  for (int round = 0; round < 2000; round++) {
    for (char **name = names; *name; name++) {
      const JwCall *call = jw_catalogue_find_call(*name);
      JwNumber arguments[JW_MAX_ARGUMENTS], results[JW_MAX_ARGUMENTS] = {0};
      for (uint32_t i = 0; i < call->argument_count; i++)
        arguments[i] = random_word(random, play);
      JwObject *hero = play_object(play, "hero");
      call->run(&(JwCallContext){play->game, hero, arguments, results,
                                 jw_object_type(play->game, hero)->program.code});
      for (uint32_t i = 0; i < call->result_count; i++)
        g_assert_cmpint(results[i], ==, jw_number_limit(results[i]));
    }
    play_frames(play, 2, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("map", a_player_enters_the_staggered_location_when_its_middle_leaves);
  ADD_TEST("map", nothing_changes_where_no_location_is_joined_on);
  ADD_TEST("map", a_fast_player_meets_and_enters_a_neighbours_neighbour);
  ADD_TEST("map", only_travellers_cross_and_only_a_player_is_followed);
  ADD_TEST("map", exited_then_entered_run_with_the_player_in_each);
  ADD_TEST("map", locations_of_one_room_have_their_own_variables_and_cells);
  ADD_TEST("map", a_slide_changes_at_once_and_holds_the_world);
  ADD_TEST("map", a_fade_changes_half_way);
  ADD_TEST("map", a_slide_to_a_location_that_does_not_touch_is_a_fade);
  ADD_TEST("map", a_change_asked_for_in_a_transition_follows_it);
  ADD_TEST("map", asking_again_for_the_journey_under_way_enters_once);
  ADD_TEST("map", actions_take_the_player_at_the_end_of_the_frame);
  ADD_TEST("map", change_location_takes_every_player_and_renews_the_room);
  ADD_TEST("map", a_place_that_is_not_there_warns_and_changes_nothing);
  ADD_TEST("map", values_describe_the_map);
  ADD_TEST("map", crossing_doorways_equals_moving_in_one_big_room);
  ADD_TEST("map", calls_take_any_words_and_give_numbers);
  return g_test_run();
}
