/* The nodes that the tutorial gives the player. The lessons' steps say how they are wired. */
#pragma once

#include "editor/drawing/shape.h"

/* In the order that they are taught. */
typedef enum {
  JW_PLAN_NONE,
  JW_PLAN_MOVEMENT,
  JW_PLAN_MOVE,
  JW_PLAN_NEW_X,
  JW_PLAN_POSITION,
  JW_PLAN_STRIDE,
  JW_PLAN_SPEED,
  JW_PLAN_DIRECTION,
  JW_PLAN_ARROWS,
  JW_PLAN_NEW_Y,
  JW_PLAN_FALL_SPEED,
  JW_PLAN_JUMP,
  JW_PLAN_IF_JUMPING,
  JW_PLAN_BUTTON,
  JW_PLAN_LAUNCH,
  JW_PLAN_UPWARD,
  JW_PLAN_STRENGTH,
  JW_PLAN_FALLING,
  JW_PLAN_GRAVITY,
  JW_PLAN_KEEP_LIMITED,
  JW_PLAN_LIMIT,
  JW_PLAN_UNLIMITED,
  JW_PLAN_LANDING,
  JW_PLAN_IF_LANDED,
  JW_PLAN_ALLOW_JUMP,
  JW_PLAN_BOTH,
  JW_PLAN_MAY_JUMP,
  JW_PLAN_SPEND_JUMP,
  JW_PLAN_IN_THE_AIR,
  JW_PLAN_COUNT
} JwPlanned;

/* A variable's name is not yet translated. */
typedef struct {
  const char *field, *text;
} JwPlanSetting;

enum { JW_PLAN_SETTINGS = 2 };

typedef struct {
  const char *type;
  JwPoint place;
  /* What it must hold from the start. The palette fills in the first, and the rest are defaults. */
  JwPlanSetting settings[JW_PLAN_SETTINGS];
  bool commutes; /* Its A and B may change places. */
} JwPlanNode;

extern const JwPlanNode JW_PLAN[JW_PLAN_COUNT];

/* A flow's wire counts even if other actions lie along it. */
typedef struct {
  JwPlanned from;
  const char *output;
  JwPlanned to;
  const char *input;
  JwPlanned via; /* An action that a later step puts into it, and that it then starts from. */
} JwPlanWire;

static inline bool jw_plan_wire_is_flow(const JwPlanWire *wire) {
  return g_str_equal(wire->input, "run");
}

/* The trigger of the flow that a node is part of. */
JwPlanned jw_plan_flow(JwPlanned node);

/* All of that flow, from its trigger's top left. */
JwRect jw_plan_flow_rect(JwPlanned node);
