/* Plays each ready flow, and sees that it does what its title says. arena.h has the room. */
#include "editor/graphics/surface.h"
#include "nodes/compiler/edit.h"
#include "runtime/core/render.h"
#include "tests/support/arena.h"
#include "tests/support/games.h"
#include "tests/support/sketch.h"

#define WALK .with = "Walk Left and Right"
#define FLY .with = "Walk in Every Direction"
/* This takes the hero to the friend, whom it touches on frame 353, at y = 31.5. */
#define CHASE .with = "Chase the Player", .friend_is_player = true
#define COUNT(type) .probe = "count object-type=" type
#define PROBED "game:probe"
/* The enemy is at x = 176, so the touches begin on frames 33, 53 and 73. */
#define THREE_HITS "1-40 right\n41-50 left\n51-60 right\n61-70 left\n71-73 right\n"

typedef struct {
  const char *flow, *script;
  int frames;
  const char *watched, *expected; /* A pattern, or after a ! one that must not match. */
  const char *with, *also;        /* Other flows. */
  const char *probe;              /* A node, whose first output the game's variable follows. */
  const char *said;
  int y;
  bool friend_is_player;
} Trial;

static const Trial TRIALS[] = {
    {"Walk Left and Right", "1-10 right\n11-13 left", 20, "hero.x,hero.y", "110,208"},
    {"Walk in Every Direction", "1-5 right up", 9, "hero.x,hero.y", "106,198"},
    /* 5.7 + 5.4 + 5.1, for the second press is in the air. */
    {"Jump", "2 jump\n4 jump", 4, "hero.y", "191.8"},
    {"Jump", "2 jump", 60, "hero.y", "208"},
    {"Fall with Gravity", "", 3, "hero.y", "101.8", .y = 100},
    {"Fall with Gravity", "", 60, "hero.y,hero:fall speed", "208,0", .y = 100},
    {"Flap to Fly", "1 jump\n3 jump", 3, "hero.y", "89.2", .y = 100},
    {"Shoot", "1 key:x\n5 key:x\n20 key:x", 21, PROBED, "2", COUNT("Shot")},
    {"Shoot", "1 key:x", 90, PROBED, "0", COUNT("Shot")},
    {"Collect Coins for a Score", "1-40 right", 40, "game:score," PROBED, "30,0", WALK,
     COUNT("Coin")},
    {"Score for Staying Alive", "", 130, "game:score", "2"},
    {"Keep a High Score", "", 130, "game:best", "2", .with = "Score for Staying Alive"},
    {"Lose a Life When Hit", THREE_HITS, 60, "game:lives", "1", WALK},
    {"Lose a Life When Hit", THREE_HITS, 75, "game:lives,hero.x", "3,96", WALK},
    {"Squash an Enemy", "1-20 up\n21-60 right\n61-80 down", 80, PROBED, "0", FLY, COUNT("Enemy")},
    {"Squash an Enemy", "1-40 right", 40, PROBED, "1", FLY, COUNT("Enemy")},
    {"Chase the Player", "", 10, "hero.x,hero.y", "101,203", .friend_is_player = true},
    /* It is at the wall, x = 288, on frame 192, and is stopped on the next. */
    {"Pace Between Walls", "", 203, "hero.x", "278"},
    {"Bounce Off Walls", "", 100, "hero.x,hero.y", "282,8"},
    {"Wander About", "", 59, "hero.x,hero.y", "96,208"},
    {"Wander About", "", 300, "hero.x,hero.y", "!96,208"},
    /* One comes every 30 frames, and takes 120 to cross the screen. */
    {"Drop Rocks from the Sky", "", 315, PROBED, "4", COUNT("Rock")},
    /* The first comes on frame 60, and is missed 120 frames later unless it is caught. */
    {"Catch Falling Apples", "", 190, "game:score,game:lives", "0,2", .y = -40},
    {"Catch Falling Apples", "", 3000, "game:score", "!0"},
    {"Race Against the Clock", "", 61, "game:time left", "29"},
    {"Race Against the Clock", "1850 jump", 1855, "game:time left", "30", .said = "Time is up!"},
    {"Talk When Touched", "", 400, "hero.y", "31.5", CHASE, .said = "Hello!*"},
    {"Ask a Question", "1 key:e\n5 down\n9 jump", 15, .said = "That is right!"},
    {"Ask a Question", "1 key:e\n9 jump", 15, .said = "Not quite*"},
    {"Go to the Next Level", "1-57 right", 120, "game.location,hero.x,hero.y", "Cave,32,192", WALK,
     .friend_is_player = true},
    {"Win When All Coins Are Gone", "1-20 right", 40, "game:score", "20", WALK},
    {"Win When All Coins Are Gone", "1-30 right\n70 jump", 75, "game:score", "0", WALK,
     .said = "You win!"},
    {"Show a Game Over Screen", THREE_HITS, 80, "game.screen", "Game Over", WALK,
     .also = "Lose a Life When Hit"},
    /* The game stays as it ended. */
    {"Lose a Life When Hit", THREE_HITS, 200, "game:lives,hero.x", "0,162", WALK,
     .also = "Show a Game Over Screen"},
    {"Show a Game Over Screen", THREE_HITS "81 jump", 85, "game.screen,game:lives", "Play,3", WALK,
     .also = "Lose a Life When Hit"},
    {"Start with a Title Screen", "", 4, "game.screen", "Title"},
    {"Start with a Title Screen", "5 jump", 9, "game.screen", "Play"},
    /* It moves on frames 1 to 11, and from 32 on. */
    {"Pause the Game", "11 key:p\n31 key:p", 40, "hero.x", "116", .with = "Pace Between Walls"},
    {"Play a Tune", "", 900, PROBED, "yes", .probe = "is-sound-playing sound=Little~Tune"},
    {"Make a Noise", "2 key:e", 3, PROBED, "yes", .probe = "is-sound-playing sound=Ding"},
    {"Save and Load", "1-10 right\n11 key:k\n12-21 right\n22 key:l", 23, "hero.x", "116", WALK},
    {"Save and Load", "1 key:l", 3, .said = "There is no saved*"},
    {"Follow the Mouse", "1 mouse:120,50", 1, "hero.x,hero.y", "120,50"},
    {"Click It for Points", "1 mouse:104,216 mouse:left\n5 mouse:120,216 mouse:left", 9,
     "game:score", "1"},
    {"Open a Gate with a Key", "1-70 right", 70, "hero.x", "192", WALK},
    {"Open a Gate with a Key", "1-10 left\n11-90 right", 90, "hero.x", "236", WALK},
    {"Start Again After Lava", "1-9 right", 9, "hero.x", "96", WALK},
    /* It passes y = 240 on frame 8. */
    {"Start Again After a Fall", "", 9, "hero.y", "230.3", .with = "Fall with Gravity", .y = 230},
    {"Break Bricks", "1-20 right", 20, "hero.x", "136", WALK},
    {"Teleport", "1-41 right", 41, "hero.x,hero.y", "32,176", WALK},
    {"Come Back on the Other Side", "1-57 left", 57, "hero.x", "638", WALK, .y = -40},
    {"Stay Inside the Room", "1-60 left", 60, "hero.x", "0", WALK, .y = -40},
    {"Face the Way You Walk", "1 left", 2, PROBED, "-1", .probe = "facing"},
    {"Face the Way You Walk", "1 left\n3 right", 4, PROBED, "1", .probe = "facing"},
    {"Play an Animation", "", 2, PROBED, "twinkle", .probe = "current-animation"},
    {"Explode When Hit", "", 360, PROBED, "1", CHASE, COUNT("Hero")},
    {"Explode When Hit", "", 375, PROBED, "0", CHASE, COUNT("Hero")},
    /* Half the sum of the sines of 6, 12 and so on up to 90 degrees. */
    {"Bob Up and Down", "", 15, "hero.y", "202.97*"},
    {"Blink", "", 20, PROBED, "no", .probe = "get-flags"},
    {"Blink", "", 35, PROBED, "yes", .probe = "get-flags"},
    {"Vanish After a While", "", 179, PROBED, "1", COUNT("Hero")},
    {"Vanish After a While", "", 182, PROBED, "0", COUNT("Hero")},
    {"Grow with a Power-up", "1-20 left", 20, "drawn", "32 wide at *", WALK},
    {"Grow with a Power-up", "1-20 left", 330, "drawn", "16 wide at *", WALK},
    {"Shake the Screen", "1-33 right", 34, "drawn", "!* at 208", WALK},
    {"Shake the Screen", "1-33 right", 50, "drawn", "* at 208", WALK},
    /* Its middle ends at x = 224, and the screen is 320 wide. */
    {"Keep It in the Middle of the View", "1-60 right", 62, PROBED, "64", WALK,
     .probe = "view-position", .friend_is_player = true},
    {"Show a Health Bar", "1-40 right", 50, "game:energy", "82", WALK},
};

static void add_probe(JwProject *arena, const char *node) {
  g_autofree char *text =
      g_strdup_printf("probe:text=; 1 late; 2 set-variable variable=probe; 3 %s; "
                      "4 get-player; 1.next>2.run",
                      node);
  g_autoptr(JwGraph) probe = sketch(text);
  const JwNodeType *type = jw_graph_node(probe, 3)->type;
  sketch_wire(probe, 3, type->outputs[0].name, 2, "value");
  if (jw_type_find_field(type, "object") >= 0)
    sketch_wire(probe, 4, "object", 3, "object");
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  jw_graph_paste(jw_project_edit_asset(arena, jw_project_game(arena)->id)->logic, probe, 0, 0,
                 added);
}

/* The top row of the screen that has the hero's colour, and how much of it does. */
static const char *drawn(const Play *play) {
  g_auto(JwSurface) surface = jw_surface_new(320, 240);
  jw_render_game(play->game, &surface);
  JwColour colour = jw_project_find(play->project, JW_ASSET_TYPE, "Hero")->colour;
  int row = -1, count = 0;
  while (!count && ++row < 240)
    for (int x = 0; x < 320; x++)
      count += surface.pixels[row * 320 + x] == colour;
  g_autofree char *text = g_strdup_printf("%d wide at %d", count, row);
  return lasting(text);
}

static void expect_like(const Trial *trial, const char *found, const char *pattern) {
  bool is_negated = *pattern == '!';
  if (g_pattern_match_simple(pattern + is_negated, found) == is_negated)
    g_test_fail_printf("%s, frame %d: “%s” and not “%s”", trial->flow, trial->frames, found,
                       pattern);
}

/* `types` gets the names of the types of the nodes that ran. */
static void play_trial(const Trial *trial, GHashTable *types) {
  g_autoptr(JwProject) arena =
      arena_new(trial->y ? trial->y : ON_THE_FLOOR, trial->friend_is_player);
  if (trial->with)
    arena_insert(arena, trial->with);
  if (trial->also)
    arena_insert(arena, trial->also);
  arena_insert(arena, trial->flow);
  if (trial->probe)
    add_probe(arena, trial->probe);
  g_autoptr(GPtrArray) ran = g_ptr_array_new();
  g_autoptr(Play) play = arena_play(arena, trial->script, trial->frames, ran);
  const char *said = "";
  JW_EACH_POINTER (const JwNode, node, ran) {
    g_hash_table_add(types, (gpointer)node->type_name);
    if (g_str_equal(node->type_name, "say"))
      said = jw_node_get(node, "text");
  }
  expect_like(trial, said, trial->said ? trial->said : "");
  expect_like(trial, play->warnings->len ? play->warnings->pdata[0] : "", "");
  if (trial->watched)
    expect_like(
        trial, g_str_equal(trial->watched, "drawn") ? drawn(play) : play_read(play, trial->watched),
        trial->expected);
}

static void test_flow(gconstpointer data) {
  const JwExample *flow = data;
  g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
  for (size_t i = 0; i < G_N_ELEMENTS(TRIALS); i++)
    if (g_str_equal(TRIALS[i].flow, flow->asset->name))
      play_trial(&TRIALS[i], types);
  JW_EACH (const JwNode, node, flow->asset->logic->nodes)
    if (!jw_node_is(node, JW_ROLE_NOTE) && !g_hash_table_contains(types, node->type_name))
      g_test_fail_printf("No trial of %s runs its %s", flow->title, node->type->label);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* A trial whose flow is misspelt would never be played. */
  FOR_EACH_ROW (i, TRIALS)
    g_assert_nonnull(jw_example_named(TRIALS[i].flow)->words);
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, flow, examples) {
    g_autofree char *path = g_strdelimit(g_strconcat("/ready-flows/", flow->title, NULL), " ", '-');
    if (flow->words)
      g_test_add_data_func(path, flow, test_flow);
  }
  return g_test_run();
}
