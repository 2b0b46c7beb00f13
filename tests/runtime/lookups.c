/* The core's ways to find one thing among many, each held to a plain search. */
#include "runtime/core/box-tree.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/places/map.h"
#include "runtime/core/table.h"
#include "tests/support/play.h"

static void test_a_table_agrees_with_an_array(void) {
  g_autoptr(GRand) random = seeded_random();
  JwPool table = {0};
  int64_t values[300] = {0};
  for (int i = 0; i < 12000; i++) {
    /* It fills and drains by turns. */
    int key = random_in(random, 1, G_N_ELEMENTS(values) - 1);
    values[key] = i / 2000 % 2 ? 0 : random_in(random, 0, 3);
    g_assert_true(jw_table_set(&table, key, values[key], 0));
    if (i % 40)
      continue;
    uint32_t held = 0;
    for (key = 1; key < (int)G_N_ELEMENTS(values); key++) {
      g_assert_cmpint(jw_table_get(&table, key, 0), ==, values[key]);
      held += values[key] != 0;
    }
    g_assert_cmpuint(table.count, <=, 33 + 18 * held);
  }
  jw_pool_clear(&table);
}

static JwBox random_box(GRand *random, int reach) {
  JwNumber x = random_in(random, -reach, reach), y = random_in(random, -reach, reach);
  JwNumber width = random_in(random, 1, reach), height = random_in(random, 1, reach);
  return (JwBox){x * JW_ONE, y * JW_ONE, width * JW_ONE, height * JW_ONE};
}

static void test_a_box_tree_gives_each_box_that_overlaps_once(void) {
  enum { MOST = 70 };
  g_autoptr(GRand) random = seeded_random();
  for (uint32_t count = 0; count <= MOST; count++) {
    int reach = count % 2 ? 8 : 1000000000;
    JwPool tree = {0};
    JwBox boxes[MOST];
    for (uint32_t i = 0; i < count; i++)
      g_assert_true(jw_box_tree_add(&tree, boxes[i] = random_box(random, reach), i));
    g_assert_true(jw_box_tree_finish(&tree));
    for (int search = 0; search < 20; search++) {
      JwBox box = random_box(random, reach);
      int times[MOST] = {0};
      JW_EACH_IN_BOX (item, &tree, box)
        times[item]++;
      for (uint32_t i = 0; i < MOST; i++)
        g_assert_cmpint(times[i], ==, i < count && jw_boxes_overlap(boxes[i], box));
    }
    jw_pool_clear(&tree);
  }
}

/* The pattern has the number wherever it has a #. */
static char *numbered(int count, const char *pattern) {
  g_auto(GStrv) pieces = g_strsplit(pattern, "#", -1);
  GString *all = g_string_new(NULL);
  for (int i = 0; i < count; i++) {
    g_autofree char *digits = g_strdup_printf("%d", i), *one = g_strjoinv(digits, pieces);
    g_string_append(all, one);
  }
  return g_string_free(all, FALSE);
}

static void test_things_of_different_kinds_may_share_a_name(void) {
  enum { COUNT = 100 };
  g_autofree char *text = numbered(
      COUNT, "<sprite name='n#'/><sound name='n#'/><tile id='1#' name='n#'/>"
             "<brush name='n#' columns='1' rows='1'/><object-type name='t#'>[[n#=1; all=2]]"
             "</object-type><room name='n#' columns='1' rows='1'><marker name='n#'/>"
             "<object name='first' type='t0'/><object name='n#' type='t#'/></room>");
  g_autoptr(Play) play = play_new(text);
  const JwPack *pack = play->pack;
  for (int i = 0; i < COUNT; i++) {
    g_autofree char *spelt = g_strdup_printf("n%d", i);
    JwValue name = jw_value_of(spelt);
    for (JwPartKind kind = 0; kind < JW_PART_KIND_COUNT; kind++) {
      const JwPackPart *part = jw_pack_child(pack, &pack->settings->part, kind, name);
      g_assert_cmpint(part != NULL, ==, kind == JW_PART_SPRITE || kind == JW_PART_SOUND);
      g_assert_true(!part || (part->kind == kind && part->name == name));
    }
    g_assert_cmpint(jw_pack_find_tile(pack, name), ==, i);
    g_assert_cmpint(jw_pack_find_brush(pack, name), ==, i);
    g_assert_cmpint(jw_pack_find_room(pack, name), ==, i);
    g_assert_cmpint(jw_pack_find_screen(pack, name), ==, -1);
    for (int holder = 0; holder < COUNT; holder++) {
      const JwPackRoom *room = &pack->rooms[holder];
      g_assert_cmpint(jw_pack_find_variable(pack, &pack->types[holder], name), ==,
                      holder == i ? 0 : -1);
      g_assert_cmpint(jw_pack_find_placed(pack, room, name), ==, holder == i ? 1 : -1);
      g_assert_cmpint(jw_pack_child(pack, room->part, JW_PART_MARKER, name) != NULL, ==,
                      holder == i);
    }
  }
}

/* Rooms of 10 by 10 pixels, in a row that leaves out every tenth. */
static Play *row_of_locations(int count) {
  g_autoptr(GString) text = g_string_new("<room name='Room' columns='1' rows='1'/><map start='0'>");
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "<location name='%d' room='Room' x='%d'/>", i, (i + i / 9) * 10);
  return play_new(g_string_append(text, "</map>")->str);
}

static uint64_t steps_to_look_round(int count) {
  g_autoptr(Play) play = row_of_locations(count);
  JwGame *game = play->game;
  uint64_t before = game->steps;
  g_assert_cmpint(jw_map_at(game, 105 * JW_ONE, 0), ==, 9);
  g_assert_cmpint(jw_map_at(game, 95 * JW_ONE, 0), ==, JW_NOWHERE);
  g_assert_cmpint(jw_map_beside(game, 9, JW_SIDE_RIGHT), ==, 10);
  g_assert_cmpint(jw_map_beside(game, 9, JW_SIDE_LEFT), ==, JW_NOWHERE);
  g_assert_cmpint(jw_map_beyond(game, 9, 85 * JW_ONE, 0), ==, 17);
  g_assert_cmpint(jw_map_beyond(game, 9, 105 * JW_ONE, 0), ==, 9); /* That is past a gap. */
  return game->steps - before;
}

static void test_far_locations_add_no_work(void) {
  g_assert_cmpuint(steps_to_look_round(1000), ==, steps_to_look_round(30));
}

/* Each of the crowd asks, as it starts and on each frame, about the few that come after it. */
static uint64_t steps_of_a_crowd(int count) {
  g_autofree char *crowd = numbered(count, "<object name='a#' type='Asker'/>");
  g_autofree char *text = g_strdup_printf(
      "<object-type name='Boss'>[[heard=0; 1 on-message message=hi;"
      "2 change-variable variable=heard by=1; 1.next>2.run]]</object-type>"
      "<object-type name='Asker'>[[bosses=0; near:object=; player:object=; 1 always; 2 initialise;"
      "3 send-to-type to=Boss message=hi; 4 count object-type=Boss; 5 set-variable variable=bosses;"
      "6 nearest object-type=Boss; 7 set-variable variable=near; 8 get-player;"
      "9 set-variable variable=player; 1.next>3.run; 2.next>3.run; 3.next>5.run; 5.next>7.run;"
      "7.next>9.run; 4.result>5.value; 6.object>7.value; 8.object>9.value]]</object-type>"
      "<room name='Room' columns='1' rows='1'>%s<object name='far' type='Boss' x='90' "
      "on-map='true'/>"
      "<object name='boss' type='Boss' x='9' player='true'/></room>",
      crowd);
  g_autoptr(Play) play = play_new(text);
  expect_play(play_frames(play, 1, 0), "a0:bosses,a0:near,a0:player", "2,boss,boss");
  g_assert_cmpint(
      *jw_game_variable(play->game, play_object(play, "far"), jw_value_of("heard"), NULL), ==,
      2 * count * JW_ONE);
  return play->game->steps;
}

static void test_a_crowd_that_asks_about_a_few_costs_in_step_with_its_number(void) {
  steps_of_a_crowd(10); /* So few are looked through, and must give the same answers. */
  g_assert_cmpuint(steps_of_a_crowd(1000), <=, 10 * steps_of_a_crowd(100));
}

/* Every third flow hears all messages, and each of the rest hears one of ten. */
static void test_a_message_starts_its_flows_in_order_among_many(void) {
  enum { FLOWS = 90, MESSAGES = 10 };
  for (int sent = 0; sent <= MESSAGES; sent++) {
    g_autoptr(GString) text = g_string_new(NULL), expected = g_string_new(NULL);
    g_string_printf(text,
                    "<room name='Room' columns='1' rows='1'/>[[1 initialise; 2 send-to-game "
                    "message=m%d; 1.next>2.run",
                    sent);
    for (int flow = 0, id = 10; flow < FLOWS; flow++, id += 2) {
      g_string_append_printf(text, "; %d log text=%d; %d.next>%d.run; %d on-message", id + 1, flow,
                             id, id + 1, id);
      if (flow % 3)
        g_string_append_printf(text, " message=m%d", flow % MESSAGES);
      if (flow % 3 == 0 || flow % MESSAGES == sent)
        g_string_append_printf(expected, "%s%d", expected->len ? " " : "", flow);
    }
    g_autoptr(Play) play = play_new(g_string_append(text, "]]")->str);
    expect_log(play, expected->str);
  }
}

/* Each On Start adds 1 to its own variable and to the game's, and moves the wall along. */
static void test_what_is_loaded_wins_in_a_crowd(void) {
  enum { EACH = 600 };
  g_autofree char *objects = numbered(EACH, "<object name='kept#' type='Keeper' keep='all'/>"
                                            "<object name='far#' type='Keeper' on-map='true'/>");
  g_autofree char *text = g_strdup_printf(
      "[[starts=0; 1 always; 2 once; 3 save-game; 4 load-game; 1.next>2.run; 2.first>3.run;"
      "3.next>4.run]]<tile id='1' name='Wall'/><object-type name='Keeper'>[[own=0; 1 initialise;"
      "2 change-variable variable=own by=1; 3 change-variable variable=starts by=1;"
      "4 get-variable variable=own; 5 set-tile tile=Wall; 6 log text=x; 4.value>5.column;"
      "1.next>2.run; 2.next>3.run; 3.next>5.run; 5.next>6.run]]</object-type>"
      "<room name='Room' columns='3' rows='1'><layer>0 0 0</layer>%s</room>",
      objects);
  g_autoptr(Play) play = play_new(text);
  play_take_log(play);
  g_assert_cmpuint(play_frames(play, 1, 0)->log->len, ==, 2 * EACH);
  expect_play(play, "game:starts,kept0:own,far0:own,kept599:own,far599:own", "1200,1,1,1,1");
  g_assert_cmpuint(jw_cell_at(play->game, 0, 0, 1, 0).tile, ==, 1);
  g_assert_cmpuint(jw_cell_at(play->game, 0, 0, 2, 0).tile, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("lookups", a_table_agrees_with_an_array);
  ADD_TEST("lookups", a_box_tree_gives_each_box_that_overlaps_once);
  ADD_TEST("lookups", things_of_different_kinds_may_share_a_name);
  ADD_TEST("lookups", far_locations_add_no_work);
  ADD_TEST("lookups", a_crowd_that_asks_about_a_few_costs_in_step_with_its_number);
  ADD_TEST("lookups", a_message_starts_its_flows_in_order_among_many);
  ADD_TEST("lookups", what_is_loaded_wins_in_a_crowd);
  return g_test_run();
}
