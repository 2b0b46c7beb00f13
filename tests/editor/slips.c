/* Slips that show only in the game as a whole, each beside the games that must not be blamed. */
#include "tests/support/play.h"

#define ROOMS(objects) "<room name='R' columns='1' rows='1'>" objects "</room>"
#define MAP "<map><location name='Start' room='R'/></map>"
#define TYPE(logic) "<object-type name='T'>[[" logic "]]</object-type>"
#define TWO(a, b) "1 " a "; 2 " b "; 1.next>2.run;"
#define THREE(a, b, c) TWO(a, b) "3 " c "; 2.next>3.run;"
#define FOUR(a, b, c, d) THREE(a, b, c) "4 " d "; 3.next>4.run;"
#define GAME(logic) "[[" logic "]]"
#define BEHAVIOUR(logic) "<behaviour name='B'>[[" logic "]]</behaviour>"
#define SCREEN(name, logic) "<screen name='" name "'>[[" logic "]]</screen>"
#define WIRED(field) "v:text=x; 9 get-variable variable=v; 9.value>2." field ";"

/* Each row is what is in a game, and the one problem that it has, if any. */
static void expect_rows(const char *const (*rows)[2], size_t count) {
  for (size_t i = 0; i < count; i++) {
    g_autofree char *text =
        g_strconcat(rows[i][0], strstr(rows[i][0], "<room") ? "" : ROOMS("") MAP, NULL);
    g_autofree char *found = g_strchomp(g_strdup(play_problems(text)));
    if (strchr(found, '\n') || !g_pattern_match_simple(rows[i][1], found))
      g_error("%s\nhas \"%s\", not \"%s\"", text, found, rows[i][1]);
  }
}

#define EXPECT_ROWS(...)                              \
  static const char *const rows[][2] = {__VA_ARGS__}; \
  expect_rows(rows, G_N_ELEMENTS(rows))

static void test_a_dead_object_cannot_wait(void) {
  EXPECT_ROWS(
      {TYPE(FOUR("object-hit", "kill", "wait", "quit")), "Wait (node 3) waits after Kill*"},
      {TYPE(FOUR("object-hit", "kill", "say text=a", "quit") "5 this-object; 5.object>2.object"),
       "Say (node 3) waits after Kill*"},
      {TYPE(FOUR("destroyed", "menu", "wait", "quit")), "Menu (node 2) waits after Destroyed*"},
      {BEHAVIOUR(THREE("destroyed", "tween x=1", "quit")), "Glide (node 2) waits after*"},
      {TYPE(THREE("destroyed", "tween x=1 then=go-on", "quit")), ""},
      {TYPE(THREE("object-hit", "kill", "say text=a")), ""},
      {TYPE(FOUR("object-hit", "wait", "kill", "quit")), ""},
      {TYPE(FOUR("object-hit", "kill", "wait", "quit") "1.other>2.object"), ""},
      {TYPE(FOUR("object-hit", "kill", "wait", "quit") "5 timer; 5.next>3.run"), ""});
}

static void test_a_pause_needs_a_way_out(void) {
#define PAUSES TYPE(TWO("button-pressed", "pause"))
  EXPECT_ROWS({TYPE(TWO("button-pressed", "pause mode=toggle")), "Pause (node 2) stops the game*"},
              {TYPE(FOUR("object-hit", "pause", "wait", "pause mode=resume")), "Pause (node 2) *"},
              {GAME(TWO("button-pressed", "pause")), "Pause (node 2) *"},
              {GAME(TWO("button-pressed", "pause mode=toggle")), ""},
              {TYPE(THREE("object-hit", "pause", "reset-game")), ""},
              {PAUSES GAME(TWO("timer", "reset-game")), ""},
              {PAUSES "<screen name='S'>" GAME(TWO("timer", "pause mode=resume")) "</screen>", ""},
              {PAUSES BEHAVIOUR(TWO("on-message", "pause mode=resume")), ""});
}

static void test_a_trigger_needs_an_owner_that_it_happens_to(void) {
#define FINISHES TWO("animation-finished", "quit")
#define SPRITE "<sprite name='S'/>"
  EXPECT_ROWS(
      {TYPE(TWO("screen-shown", "quit")), "Screen Shown (node 1) never starts here*"},
      {ROOMS(GAME(TWO("screen-shown", "quit"))) MAP, "Screen Shown (node 1) never starts here*"},
      {GAME(TWO("screen-shown", "quit")), ""},
      {TYPE(FINISHES), "Animation Finished (node 1) never starts, because “T” has no sprite*"},
      {TYPE(TWO("animation-event", "quit")), "Animation Event (node 1) never starts*"},
      {SPRITE "<object-type name='T' sprite='S'>" GAME(FINISHES) "</object-type>", ""},
      {SPRITE TYPE(FINISHES "3 initialise; 4 sprite-animation sprite=S; 3.next>4.run"), ""},
      {SPRITE TYPE(FINISHES) BEHAVIOUR(TWO("initialise", "sprite-animation sprite=S")), ""});
}

static void test_a_message_needs_both_ends(void) {
#define HEARS TYPE(TWO("on-message message=open", "quit"))
  EXPECT_ROWS(
      {HEARS, "On Message (node 1) listens for “open”, which nothing sends. Send it*"},
      {HEARS BEHAVIOUR(TWO("timer", "send-to-all message=opens")), "*Did you mean “opens”?"},
      {HEARS GAME(TWO("timer", "send-to-all message=opne")), "Send to All*Did you mean “open”?"},
      {HEARS GAME(TWO("timer", "send-to-all message=open")), ""},
      {HEARS GAME(TWO("timer", "send-to-all message=stale") WIRED("message")), ""},
      {BEHAVIOUR(TWO("on-message message=open", "quit")), ""});
}

static void test_a_checked_layer_needs_something_on_it(void) {
#define CHECKS "<object-type name='C' checks-layers='enemys'/>"
  EXPECT_ROWS({CHECKS "<object-type name='E' on-layers='enemies'/>",
               "*“C” checks the layer “enemys”, which nothing is on. Did you mean “enemies”?"},
              {TYPE(TWO("timer", "set-layers which=checks layers=a")), "Set Layers*layer “a”*"},
              {CHECKS ROOMS("<object name='o' type='C' on-layers='a, enemys'/>") MAP, ""},
              {CHECKS TYPE(TWO("timer", "set-layers layers=a|enemys")), ""},
              {CHECKS TYPE(TWO("timer", "set-layers") "v:texts=x; 9 get-variable variable=v;"
                                                      "9.value>2.layers"),
               ""});
}

static void test_tags_and_tiles_must_be_clear(void) {
#define TILES \
  "<tile id='1' name='A' tags='hot, lava'/><tile id='2' name='A'/><tile id='3' name='B'/>"
  EXPECT_ROWS(
      {TILES TYPE(TWO("touch-tile tag=lvaa", "quit")), "*“lvaa”, which no tile has*mean “lava”?"},
      {TILES TYPE(TWO("touch-tile tag=lava", "set-tile tile=B")), ""},
      {TILES BEHAVIOUR(TWO("touch-tile tag=ice", "quit")), ""},
      {TILES TYPE(TWO("timer", "set-tile tile=A")), "Set Tile (node 2) names the tile “A”, but*"},
      {TILES TYPE(TWO("timer", "set-tile tile=A") WIRED("tile")), ""},
      {TILES "<screen name='S'><instrument name='i' kind='tile' tile='A'/></screen>",
       "The screen item “i” of “S” names the tile “A”, but*"});
}

static void test_braces_need_a_name_that_the_speaker_sees(void) {
#define USER_OF_B(logic) "<object-type name='T'><use behaviour='B'/>[[" logic "]]</object-type>"
#define SAYS_ALL TWO("timer", "say text={a}{b}{c}{B.d}{key:Up}{}{")
  EXPECT_ROWS(
      {TYPE("coins=0;" TWO("timer", "say text={coinz}")), "Say*“{coinz}”*Did you mean “coins”?"},
      {GAME(TWO("timer", "menu choices=a|{n}")) TYPE("n=0"), "Menu (node 2) shows “{n}”*"},
      {GAME(TWO("timer", "say text={key:jmup}")), "*“{key:jmup}”*Did you mean “jump”?"},
      {GAME("a=0") SCREEN("S", "b=0") BEHAVIOUR("d=0") USER_OF_B("c=0;" SAYS_ALL), ""},
      {BEHAVIOUR(TWO("timer", "say text={n}")) TYPE("n=0"), ""},
      {BEHAVIOUR(TWO("timer", "say text={n}")), "Say (node 2) shows “{n}”*"});
}

static void test_a_player_belongs_at_the_start(void) {
#define PLAYER(more) "<object name='p' type='T' player='true' " more "/>"
#define FAR "<room name='F' columns='1' rows='1'>" PLAYER("") "</room>"
#define MAP_WITH(room) \
  "<map><location name='Start' room='R'/><location name='Far' room='" room "' x='99'/></map>"
#define GOES(trigger) TYPE(TWO(trigger, "change-location location=Far"))
  EXPECT_ROWS({TYPE("") ROOMS("") FAR MAP, "The player “p” never appears*“F” is not on the map*"},
              {GOES("object-hit") ROOMS("") FAR MAP_WITH("F"), "The player “p” is not in “Start”*"},
              {TYPE("") ROOMS(PLAYER("location='Far'")) MAP_WITH("R"), "*is not in “Start”*"},
              {TYPE("") ROOMS(PLAYER("")) MAP_WITH("R"), ""},
              {TYPE("") ROOMS(PLAYER("")) FAR MAP_WITH("F"), ""},
              {GOES("timer") ROOMS("") FAR MAP_WITH("F"), ""});
}

static void test_a_screen_needs_a_way_to_it(void) {
#define TO(name) TWO("timer", "switch-screen screen=" name)
#define PLAY SCREEN("Play", "")
  EXPECT_ROWS(
      {PLAY SCREEN("Title", TO("Play")),
       "The screen “Title” never shows, as the game starts on “Play”. Make it the First*"},
      {PLAY SCREEN("End", TO("End")), "The screen “End” never shows*"},
      {PLAY SCREEN("End", "") GAME(TWO("screen-shown screen=End", "quit")), "*“End” never*"},
      {SCREEN("Title", TO("Play")) PLAY, ""},
      {SCREEN("Title", TO("Play")) SCREEN("End", "") SCREEN("Play", TO("End")), ""},
      {PLAY SCREEN("End", "") TYPE(TWO("timer", "reset-game screen=End")), ""},
      {PLAY SCREEN("End", "") GAME(TO("Play") WIRED("screen")), ""},
      {"<screen name='Pause' over='Play'/>" PLAY, ""},
      {PLAY SCREEN("End", "") GAME(TO("Ned")), "Switch Screen (node 2)*“Ned”*"});
}

static void test_a_door_needs_somewhere_to_lead(void) {
#define SET(variable, value) "<set variable='" variable "' value='" value "'/>"
#define DOOR_TYPE(values, more) \
  "<object-type name='D'><use behaviour='Door'>" values "</use>" more "</object-type>"
#define DOOR(values)                                                          \
  ROOMS("<marker name='near'/><object name='d' type='D'>" values "</object>") \
  "<room name='Cave' columns='1' rows='1'><marker name='far'/></room>"        \
  "<map><location name='Start' room='R'/><location name='Below' room='Cave' y='99'/></map>"
#define ENTERED TWO("on-message message=entered", "quit")
  EXPECT_ROWS(
      {DOOR_TYPE("", "") DOOR(""), "The door “d” leads nowhere. Put a marker*"},
      {DOOR_TYPE("", ""), ""}, {DOOR_TYPE("", "") DOOR(SET("Door.marker", "near")), ""},
      {DOOR_TYPE("", "") DOOR(SET("Door.location", "Below")), ""},
      {DOOR_TYPE(SET("marker", "near"), "") DOOR(""), ""},
      {DOOR_TYPE(SET("marker", "near"), "") DOOR(SET("Door.marker", "")), "*leads nowhere*"},
      {DOOR_TYPE("", GAME(ENTERED)) DOOR(""), ""},
      {DOOR_TYPE("", GAME(TWO("on-message", "quit"))) DOOR(""), ""},
      {DOOR_TYPE("", GAME(TWO("on-message message=locked", "quit"))) DOOR(""), "*leads nowhere*"},
      {BEHAVIOUR(ENTERED) DOOR_TYPE("", "<use behaviour='B'/>") DOOR(""), ""},
      {BEHAVIOUR(ENTERED) DOOR_TYPE("", "") DOOR(""), "*leads nowhere*"},
      {DOOR_TYPE("", GAME(TWO("timer", "set-variable variable=Door.marker value=near"))) DOOR(""),
       ""},
      {"<behaviour name='Door'/>" DOOR_TYPE("", "") DOOR(""), ""},
      {DOOR_TYPE("", "") DOOR(SET("Door.marker", "far")),
       "The door “d” leads to the marker “far”, which is not in “R”. *In location*"},
      {DOOR_TYPE(SET("location", "Below"), "") DOOR(SET("Door.marker", "far")), ""},
      {DOOR_TYPE(SET("location", "Below"), "") DOOR(SET("Door.marker", "near")),
       "*“near”, which is not in “Cave”*"},
      {DOOR_TYPE("", "") DOOR(SET("Door.marker", "nero")), "*unknown marker “nero”*"},
      {DOOR_TYPE(SET("location", "Bellow"), "") DOOR(SET("Door.marker", "far")),
       "*unknown location “Bellow”*"});
}

static void test_locations_may_touch_but_not_overlap(void) {
#define BESIDE(place) \
  ROOMS("") "<map><location name='A' room='R'/><location name='B' room='R' " place "/></map>"
  EXPECT_ROWS({BESIDE(""), ""}, {BESIDE("x='1'"), "“B” overlaps “A” on the map*"},
              {BESIDE("x='-9' y='9'"), "“B” overlaps “A” on the map*"}, {BESIDE("x='10'"), ""},
              {BESIDE("x='3' y='-10'"), ""}, {BESIDE("x='10' y='10'"), ""});
}

static bool is_within(JwBox inner, JwBox outer) {
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
         inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static bool is_within_another(const JwBox *boxes, int count, int index) {
  for (int i = 0; i < count; i++)
    if (i != index && is_within(boxes[index], boxes[i]))
      return true;
  return false;
}

/* Against a comparison of every pair. A room's side is 10 pixels for each step of its number. */
static void test_overlaps_are_found_on_any_map(void) {
  enum { MAPS = 60, COUNT = 9 };
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  int clear_maps = 0;
  for (int map = 0; map < MAPS; map++) {
    g_autoptr(GString) text = g_string_new("<room name='1' columns='1' rows='1'/>"
                                           "<room name='2' columns='2' rows='2'/>"
                                           "<room name='3' columns='3' rows='3'/><map>");
    JwBox boxes[COUNT];
    for (int i = 0; i < COUNT; i++) {
      int room = g_rand_int_range(dice, 1, 4), x = 5 * g_rand_int_range(dice, -14, 14);
      int y = 5 * g_rand_int_range(dice, -14, 14), side = 10 * room;
      boxes[i] = (JwBox){x, y, side, side};
      g_string_append_printf(text, "<location name='%d' room='%d' x='%d' y='%d'/>", i, room, x, y);
    }
    const char *found = play_problems(g_string_append(text, "</map>")->str);
    bool is_clear = true;
    for (int i = 0; i < COUNT; i++)
      for (int j = 0; j < i; j++) {
        g_autofree char *pair = g_strdup_printf("“%d” overlaps “%d”", i, j);
        g_autofree char *one = g_strdup_printf("“%d”", i), *other = g_strdup_printf("“%d”", j);
        bool overlap = jw_boxes_overlap(boxes[i], boxes[j]) && !is_within(boxes[i], boxes[j]) &&
                       !is_within(boxes[j], boxes[i]);
        if (!overlap)
          g_assert_null(strstr(found, pair));
        else if (!is_within_another(boxes, COUNT, i) && !is_within_another(boxes, COUNT, j))
          g_assert_true(strstr(found, one) || strstr(found, other));
        is_clear &= !overlap;
      }
    clear_maps += is_clear;
  }
  g_assert_true(clear_maps > 0 && clear_maps < MAPS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("slips", a_dead_object_cannot_wait);
  ADD_TEST("slips", a_pause_needs_a_way_out);
  ADD_TEST("slips", a_trigger_needs_an_owner_that_it_happens_to);
  ADD_TEST("slips", a_message_needs_both_ends);
  ADD_TEST("slips", a_checked_layer_needs_something_on_it);
  ADD_TEST("slips", tags_and_tiles_must_be_clear);
  ADD_TEST("slips", braces_need_a_name_that_the_speaker_sees);
  ADD_TEST("slips", a_player_belongs_at_the_start);
  ADD_TEST("slips", a_screen_needs_a_way_to_it);
  ADD_TEST("slips", a_door_needs_somewhere_to_lead);
  ADD_TEST("slips", locations_may_touch_but_not_overlap);
  ADD_TEST("slips", overlaps_are_found_on_any_map);
  return g_test_run();
}
