#include "editor/guide/plan.h"

#define VARIABLE(name) \
  { "variable", name }

const JwPlanNode JW_PLAN[JW_PLAN_COUNT] = {
    [JW_PLAN_MOVEMENT] = {"always", {0, 0}, {{"skip", "0"}}},
    [JW_PLAN_IN_THE_AIR] = {"set-variable", {220, 0}, {VARIABLE("can_jump"), {"value", "0"}}},
    [JW_PLAN_MOVE] = {"move-object", {880, 0}},
    [JW_PLAN_ARROWS] = {"controller-input", {0, 120}, {{"mode", "pressed"}, {"right", "1"}}},
    [JW_PLAN_DIRECTION] = {"math", {220, 140}, {{"op", "add"}}, true},
    [JW_PLAN_SPEED] = {"get-variable", {220, 270}, {VARIABLE("speed")}},
    [JW_PLAN_STRIDE] = {"math", {440, 170}, {{"op", "multiply"}}, true},
    [JW_PLAN_POSITION] = {"object-position", {440, 70}},
    [JW_PLAN_NEW_X] = {"math", {660, 70}, {{"op", "add"}}, true},
    [JW_PLAN_NEW_Y] = {"math", {660, 230}, {{"op", "add"}}, true},
    [JW_PLAN_FALL_SPEED] = {"get-variable", {440, 300}, {VARIABLE("y_velocity")}},

    [JW_PLAN_JUMP] = {"always", {0, 440}, {{"skip", "0"}}},
    [JW_PLAN_IF_JUMPING] = {"if", {440, 440}, {{"test", "equal"}}, true},
    [JW_PLAN_LAUNCH] = {"set-variable", {660, 440}, {VARIABLE("y_velocity")}},
    [JW_PLAN_SPEND_JUMP] = {"set-variable", {880, 440}, {VARIABLE("can_jump"), {"value", "0"}}},
    [JW_PLAN_BUTTON] = {"controller-input", {0, 540}, {{"mode", "just-pressed"}, {"jump", "1"}}},
    [JW_PLAN_BOTH] = {"and", {220, 560}, {{"mode", "logical"}}, true},
    [JW_PLAN_MAY_JUMP] = {"get-variable", {0, 750}, {VARIABLE("can_jump")}},
    [JW_PLAN_UPWARD] = {"math", {440, 600}, {{"op", "subtract"}, {"a", "0"}}},
    [JW_PLAN_STRENGTH] = {"get-variable", {220, 700}, {VARIABLE("jump_strength")}},

    [JW_PLAN_FALLING] = {"always", {0, 880}, {{"skip", "0"}}},
    [JW_PLAN_GRAVITY] = {"change-variable", {220, 880}, {VARIABLE("y_velocity")}},
    [JW_PLAN_KEEP_LIMITED] = {"set-variable", {660, 880}, {VARIABLE("y_velocity")}},
    [JW_PLAN_LIMIT] = {"clamp", {440, 980}},
    [JW_PLAN_UNLIMITED] = {"get-variable", {220, 1010}, {VARIABLE("y_velocity")}},

    [JW_PLAN_LANDING] = {"collided", {0, 1150}},
    [JW_PLAN_IF_LANDED] = {"if", {260, 1150}, {{"test", "equal"}}, true},
    [JW_PLAN_ALLOW_JUMP] = {"set-variable", {480, 1150}, {VARIABLE("can_jump")}},
};

/* Each flow has a band of its own. */
JwPlanned jw_plan_flow(JwPlanned node) {
  static const JwPlanned from_the_bottom[] = {JW_PLAN_LANDING, JW_PLAN_FALLING, JW_PLAN_JUMP};
  for (size_t i = 0; i < G_N_ELEMENTS(from_the_bottom); i++)
    if (JW_PLAN[node].place.y >= JW_PLAN[from_the_bottom[i]].place.y)
      return from_the_bottom[i];
  return JW_PLAN_MOVEMENT;
}

JwRect jw_plan_flow_rect(JwPlanned node) {
  JwPlanned flow = jw_plan_flow(node);
  JwRect all = {0};
  for (JwPlanned other = JW_PLAN_MOVEMENT; other < JW_PLAN_COUNT; other++)
    if (jw_plan_flow(other) == flow)
      all = jw_rect_union(
          all, jw_node_rect(&(JwNode){.type = jw_catalogue_find(JW_PLAN[other].type),
                                      .x = (int)(JW_PLAN[other].place.x - JW_PLAN[flow].place.x),
                                      .y = (int)(JW_PLAN[other].place.y - JW_PLAN[flow].place.y)}));
  return all;
}
