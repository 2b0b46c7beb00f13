#include "editor/guide/lessons.h"

#include "editor/guide/steps.h"

#define WIRE(from, output, to, input) .wire = {JW_PLAN_##from, output, JW_PLAN_##to, input}
#define UNLESS(one, other) .unless = {JW_PLAN_##one, JW_PLAN_##other}

static const JwLessonStep ROOM[] = {
    {&jw_step_pause,
     N_("You will make a little game in which a player runs and jumps. A pink ring shows where to "
        "go next, and Ctrl+Z undoes any slip. With no mouse, press Alt+S."),
     .ask = N_("Welcome!"), .name = "welcome", .is_check = true},
    {&jw_step_asset, N_("Floors and walls are painted with tiles, one square at a time."),
     .part = JW_CAST_TILE},
    {&jw_step_look,
     N_("Jumpwire comes with pictures that any game may use. You can draw your own later."),
     .part = JW_CAST_TILE, .name = "Grass"},
    {&jw_step_top_only,
     N_("A tile that is solid only on top can be stood on, and jumped up through from below.")},
    {&jw_step_floor, N_("A room is a place to play in, and this one needs a floor."),
     .part = JW_CAST_ROOM},
    {&jw_step_ledge, N_("A ledge one square high will be something to jump onto."), .column = 4,
     .length = 3},
    {&jw_step_asset, N_("Anything that moves or acts is an object. The first is your hero."),
     .part = JW_CAST_PLAYER},
    {&jw_step_look, N_("A plain box would do, but a hero should have a face."),
     .part = JW_CAST_PLAYER, .name = "Hero"},
    {&jw_step_place, N_("An object starts the game wherever you put it."), .part = JW_CAST_PLAYER,
     .column = 9},
    {&jw_step_collides, N_("Without this, the player would fall through the floor."),
     .is_check = true},
    {0}};

static const JwLessonStep MOVING[] = {
    {&jw_step_node,
     N_("Logic is made of boxes called nodes, and a red one starts things off. Always does so 60 "
        "times a second: each time is one frame."),
     .node = JW_PLAN_MOVEMENT},
    {&jw_step_node,
     N_("Wires start at the little shapes on a node’s edge. A thick one says what happens next, "
        "and nodes that it joins are a flow."),
     .node = JW_PLAN_MOVE,
     .wire = {JW_PLAN_MOVEMENT, "next", JW_PLAN_MOVE, "run", .via = JW_PLAN_IN_THE_AIR}},
    {&jw_step_node,
     N_("Move Object needs a place to go. X is how far across that is, and a sum will work it out. "
        "Thin wires carry numbers."),
     .node = JW_PLAN_NEW_X, WIRE(NEW_X, "result", MOVE, "x")},
    {&jw_step_node, N_("The sum starts from where the player is now."), .node = JW_PLAN_POSITION,
     WIRE(POSITION, "x", NEW_X, "a")},
    {&jw_step_value, N_("Where it is now, plus 1, is one pixel further to the right."),
     .node = JW_PLAN_NEW_X, .name = "b", .value = "1", .takes_any_value = true,
     UNLESS(STRIDE, ARROWS)},
    {&jw_step_play, N_("That is enough to see something happen."), .ask = N_("Watch the player."),
     .witness = jw_has_gone_right, .demo = "", UNLESS(STRIDE, ARROWS)},
    {&jw_step_pause,
     N_("On every frame, your flow moves it one pixel. Next, the arrow keys will decide which "
        "way."),
     .ask = N_("It moves!"), UNLESS(STRIDE, ARROWS), .is_check = true},
    {0}};

static const JwLessonStep WALKING[] = {
    {&jw_step_variable,
     N_("A variable is a number with a name. This one will say how fast the player walks."),
     .name = N_("speed")},
    {&jw_step_start, N_("That is one pixel on each frame. You can make it faster later."),
     .name = "speed", .value = "1"},
    {&jw_step_node, N_("In place of the 1, each step will be a direction times the speed."),
     .node = JW_PLAN_STRIDE, WIRE(STRIDE, "result", NEW_X, "b")},
    {&jw_step_node, N_("Get Variable gives whatever number the variable holds."),
     .node = JW_PLAN_SPEED, WIRE(SPEED, "value", STRIDE, "b")},
    {&jw_step_node, N_("The direction will be the Left key and the Right key added together."),
     .node = JW_PLAN_DIRECTION, WIRE(DIRECTION, "result", STRIDE, "a")},
    {&jw_step_node,
     N_("Controller Input gives 1 for a key that is held, and 0 for one that is not."),
     .node = JW_PLAN_ARROWS, WIRE(ARROWS, "left", DIRECTION, "a")},
    {&jw_step_wire, N_("Left is wired already. Right is the other half of the sum."),
     WIRE(ARROWS, "right", DIRECTION, "b")},
    {&jw_step_value,
     N_("Going left makes X smaller. The sum is then −1 for left, 1 for right and 0 for standing "
        "still."),
     .node = JW_PLAN_ARROWS, .name = "left", .value = "-1"},
    {&jw_step_play, N_("Now the keys are in charge."),
     .ask = N_("Hold the <b>Left</b> arrow key to walk."), .witness = jw_has_gone_left,
     .demo = "1-40 left\n50-90 right"},
    {&jw_step_pause, N_("Walk about for as long as you like. Next comes the jump."),
     .ask = N_("It walks!"), .is_check = true},
    {0}};

static const JwLessonStep JUMPING[] = {
    {&jw_step_variable,
     N_("This will say how fast the player is going down. Below 0, it is going up."),
     .name = N_("y_velocity")},
    {&jw_step_node, N_("Y is how far down the player is. It needs a sum of its own, as X has."),
     .node = JW_PLAN_NEW_Y, WIRE(POSITION, "y", NEW_Y, "a")},
    {&jw_step_node, N_("Where it is now, plus how fast it is going down, is where it goes next."),
     .node = JW_PLAN_FALL_SPEED, WIRE(FALL_SPEED, "value", NEW_Y, "b")},
    {&jw_step_wire, N_("From now on, whatever changes y_velocity moves the player up or down."),
     WIRE(NEW_Y, "result", MOVE, "y")},
    {&jw_step_variable, N_("This will say how fast a jump starts."), .name = N_("jump_strength")},
    {&jw_step_start, N_("That will be just enough to get onto the ledge."), .name = "jump_strength",
     .value = "7"},
    {&jw_step_node, N_("Jumping gets a flow of its own, below the first."), .node = JW_PLAN_JUMP},
    {&jw_step_node,
     N_("The If node asks a question. The flow goes on from True only when the answer is yes."),
     .node = JW_PLAN_IF_JUMPING, WIRE(JUMP, "next", IF_JUMPING, "run")},
    {&jw_step_node,
     N_("“Just pressed” counts a key only as it goes down, so one press is one jump."),
     .node = JW_PLAN_BUTTON},
    {&jw_step_wire,
     N_("Jump is the Space key. It gives 1 when it is pressed, and the question will be about "
        "that."),
     WIRE(BUTTON, "jump", IF_JUMPING, "a"), UNLESS(BOTH, MAY_JUMP)},
    {&jw_step_value, N_("The question is then: is Jump equal to 1?"), .node = JW_PLAN_IF_JUMPING,
     .name = "b", .value = "1"},
    {&jw_step_node, N_("Set Variable puts a new number in a variable. This one starts the jump."),
     .node = JW_PLAN_LAUNCH, WIRE(IF_JUMPING, "true", LAUNCH, "run")},
    {&jw_step_node, N_("Up is below 0, and taking a number away from 0 makes it so."),
     .node = JW_PLAN_UPWARD, WIRE(UPWARD, "result", LAUNCH, "value")},
    {&jw_step_node, N_("0 − 7 is −7, which is seven pixels up on each frame."),
     .node = JW_PLAN_STRENGTH, WIRE(STRENGTH, "value", UPWARD, "b")},
    {&jw_step_play, N_("Time for a first jump. What do you think will happen?"),
     .ask = N_("Tap <b>Space</b> to jump."), .witness = jw_is_rising, .demo = "20 jump"},
    {&jw_step_pause, N_("It never comes back, because nothing pulls it down. It needs gravity."),
     .ask = N_("Lift-off!"), .is_check = true},
    {0}};

static const JwLessonStep FALLING[] = {
    {&jw_step_node, N_("Gravity never rests, so it starts from an Always too."),
     .node = JW_PLAN_FALLING},
    {&jw_step_turns,
     N_("Flows take turns in each frame: first moving, then jumping, then falling."),
     .is_check = true},
    {&jw_step_node,
     N_("Gravity makes things go down ever faster, so it keeps adding to y_velocity."),
     .node = JW_PLAN_GRAVITY, WIRE(FALLING, "next", GRAVITY, "run")},
    {&jw_step_value,
     N_("Frame by frame, −7 becomes −6, −5 and so on. The jump slows, stops, and turns into a "
        "fall."),
     .node = JW_PLAN_GRAVITY, .name = "by", .value = "1", .takes_any_value = true},
    {&jw_step_node, N_("A fall must not get faster for ever. The next few nodes set a limit."),
     .node = JW_PLAN_KEEP_LIMITED, WIRE(GRAVITY, "next", KEEP_LIMITED, "run")},
    {&jw_step_node, N_("Limit passes a number on, but never one that is too high or too low."),
     .node = JW_PLAN_LIMIT, WIRE(LIMIT, "result", KEEP_LIMITED, "value")},
    {&jw_step_node, N_("y_velocity goes through Limit, and back into itself."),
     .node = JW_PLAN_UNLIMITED, WIRE(UNLIMITED, "value", LIMIT, "value")},
    {&jw_step_value, N_("No fall will be faster than ten pixels a frame."), .node = JW_PLAN_LIMIT,
     .name = "max", .value = "10", .takes_any_value = true},
    {&jw_step_play, N_("What goes up should now come down."),
     .ask = N_("Tap <b>Space</b> to jump."), .witness = jw_is_falling,
     .demo = "20 jump\n50 jump\n58 jump\n66 jump"},
    {&jw_step_pause,
     N_("But tap Space quickly, and the player flies. It should only jump from the ground."),
     .ask = N_("A real jump!"), .is_check = true},
    {0}};

static const JwLessonStep LANDING[] = {
    {&jw_step_variable, N_("This will be 1 while there is ground underfoot, and 0 in the air."),
     .name = N_("can_jump")},
    {&jw_step_node, N_("Collided starts its flow when a tile stops the player."),
     .node = JW_PLAN_LANDING},
    {&jw_step_node, N_("Not every bump is a landing, so ask which kind it was."),
     .node = JW_PLAN_IF_LANDED, WIRE(LANDING, "next", IF_LANDED, "run")},
    {&jw_step_wire, N_("Down is 1 if the player was going down when it was stopped."),
     WIRE(LANDING, "down", IF_LANDED, "a")},
    {&jw_step_value, N_("The question is then: is Down equal to 1?"), .node = JW_PLAN_IF_LANDED,
     .name = "b", .value = "1"},
    {&jw_step_node, N_("If so, the player has landed, and may jump again."),
     .node = JW_PLAN_ALLOW_JUMP, WIRE(IF_LANDED, "true", ALLOW_JUMP, "run")},
    {&jw_step_value, N_("Here 1 means yes."), .node = JW_PLAN_ALLOW_JUMP, .name = "value",
     .value = "1"},
    {&jw_step_node,
     N_("Back in the jump flow, two things must now be true. AND gives 1 only if both are."),
     .node = JW_PLAN_BOTH, WIRE(BUTTON, "jump", BOTH, "a")},
    {&jw_step_node, N_("Jump was just pressed, AND there is ground underfoot."),
     .node = JW_PLAN_MAY_JUMP, WIRE(MAY_JUMP, "value", BOTH, "b")},
    {&jw_step_wire, N_("The new wire takes the place of the old one."),
     WIRE(BOTH, "result", IF_JUMPING, "a")},
    {&jw_step_node, N_("A jump leaves the ground, so it sets can_jump back to 0."),
     .node = JW_PLAN_SPEND_JUMP, WIRE(LAUNCH, "next", SPEND_JUMP, "run")},
    {&jw_step_node,
     N_("So does walking off a ledge. This sets it to 0 before each move, and only a landing makes "
        "it 1 again."),
     .node = JW_PLAN_IN_THE_AIR, WIRE(MOVEMENT, "next", IN_THE_AIR, "run")},
    {&jw_step_play, N_("All four flows are there. There is no more flying."),
     .ask = N_("Tap <b>Space</b> to jump."), .witness = jw_is_rising,
     .demo = "1-55 left\n36 jump\n42 jump\n70 jump"},
    {&jw_step_pause,
     N_("Try hopping onto the ledge. The hard part is over: four short chapters add a coin, an "
        "enemy and a second room, and share the game."),
     .ask = N_("You have made a platformer!"), .is_check = true},
    {0}};

static const JwLessonStep COIN[] = {
    {&jw_step_save, N_("First, keep your work. Whenever you open the game again, the tutorial goes "
                       "on from where you were.")},
    {&jw_step_asset, N_("A coin is an object too."), .part = JW_CAST_COIN},
    {&jw_step_look, N_("Make it look worth having."), .part = JW_CAST_COIN, .name = "Coin"},
    {&jw_step_behaviour,
     N_("A behaviour is logic that is wired already. Collectable adds to the score when it is "
        "touched."),
     .part = JW_CAST_COIN, .name = "Collectable"},
    {&jw_step_place, N_("Later you can drag in as many as you like."), .part = JW_CAST_COIN,
     .column = 13},
    {&jw_step_player,
     N_("Only a player can take coins, so the game must know which object that is.")},
    {&jw_step_asset, N_("A screen lies over the room, and shows things such as the score."),
     .part = JW_CAST_SCREEN},
    {&jw_step_instrument, N_("This number keeps up with the score by itself."), .name = "score"},
    {&jw_step_play, N_("Watch the number in the corner."),
     .ask = N_("Hold the <b>Right</b> arrow key to get the coin."), .witness = jw_has_scored,
     .demo = "1-80 right"},
    {&jw_step_pause, N_("Now there is something to win. Next, something to lose."),
     .ask = N_("You scored!"), .is_check = true},
    {0}};

static const JwLessonStep ENEMY[] = {
    {&jw_step_asset, N_("An enemy is one more object, with two behaviours."),
     .part = JW_CAST_ENEMY},
    {&jw_step_look, N_("Make it look worth avoiding."), .part = JW_CAST_ENEMY, .name = "Slime"},
    {&jw_step_behaviour, N_("Patrol walks to and fro, and turns at walls and edges."),
     .part = JW_CAST_ENEMY, .name = "Patrol"},
    {&jw_step_behaviour, N_("Hazard hurts a player who touches it."), .part = JW_CAST_ENEMY,
     .name = "Hazard"},
    {&jw_step_place, N_("It will guard the floor. The ledge is a safe place to wait."),
     .part = JW_CAST_ENEMY, .column = 2},
    {&jw_step_behaviour, N_("Health lets the player be hurt three times before it loses a life."),
     .part = JW_CAST_PLAYER, .name = "Health"},
    {&jw_step_instrument, N_("A bar on the screen will show how much is left."), .name = "health"},
    {&jw_step_play, N_("Be brave, and watch the green bar."),
     .ask = N_("Hold the <b>Left</b> arrow key to walk into the enemy."), .witness = jw_is_hurt,
     .demo = "1-125 left"},
    {&jw_step_pause, N_("The player blinks, and is safe for a second. Next, somewhere to run to."),
     .ask = N_("Ouch!"), .is_check = true},
    {0}};

static const JwLessonStep SECOND_ROOM[] = {
    {&jw_step_asset, N_("A game can have as many rooms as you like."), .part = JW_CAST_SECOND_ROOM},
    {&jw_step_floor, N_("Its floor must be level with the first room’s, to walk straight in."),
     .part = JW_CAST_SECOND_ROOM},
    {&jw_step_map, N_("The map says which room lies beside which. A player who walks out of one "
                      "enters the next.")},
    {&jw_step_play, N_("The new room is to the right of the first."),
     .ask = N_("Hold the <b>Right</b> arrow key until you are in the new room."),
     .witness = jw_has_left_the_room, .demo = "1-220 right"},
    {&jw_step_pause, N_("Fill it with ledges, coins and enemies whenever you like."),
     .ask = N_("A bigger world!"), .is_check = true},
    {0}};

static const JwLessonStep SHARING[] = {
    {&jw_step_export, N_("Exporting makes one web page that holds the whole game. Your friends "
                         "need only a browser.")},
    {&jw_step_end,
     N_("Send the page to a friend. Then make the game your own: try a speed of 2, or choose the "
        "player and press Draw."),
     .ask = N_("You have made a game!"), .is_check = true},
    {0}};

const JwChapter JW_CHAPTERS[JW_CHAPTER_COUNT] = {
    {"room", N_("A Place to Stand"), ROOM},
    {"moving", N_("Make It Move"), MOVING},
    {"walking", N_("Walking"), WALKING},
    {"jumping", N_("Jumping"), JUMPING},
    {"falling", N_("Gravity"), FALLING},
    {"landing", N_("Landing"), LANDING},
    {"coin", N_("A Coin and a Score"), COIN},
    {"enemy", N_("An Enemy"), ENEMY},
    {"second-room", N_("A Second Room"), SECOND_ROOM},
    {"sharing", N_("Share It"), SHARING},
};
