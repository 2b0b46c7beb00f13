/* What scope.c and scope-names.c share. */
#pragma once

#include "editor/project/holders.h"
#include "editor/project/scope.h"

/* Names in the order that they were first added. */
typedef struct {
  GPtrArray *list;
  GHashTable *set;
} JwNameSet;

struct JwProjectScope {
  const JwProject *project;
  JwDeclarations *declarations;
  GHashTable *views; /* By asset. */
  GHashTable *users; /* From jw_logic_users, once it is needed. */
  JwNameSet names[JW_NAMES_COUNT];
  GPtrArray *nodes_actions;             /* A node may also ask for any action. */
  GHashTable *names_in[JW_NAMES_COUNT]; /* For each home, a JwNameSet of its own. */
  /* Only in a fixed scope. */
  GHashTable *sources, *of_game;
  GHashTable *places[JW_ASSET_KIND_COUNT]; /* From each asset's name to 1 + its index. */
};

/* In the order that a name is looked for among them. */
static const JwAssetKind JW_OWNER_KINDS[] = {JW_ASSET_TYPE, JW_ASSET_ROOM, JW_ASSET_SCREEN};
