/* What the checks' files share. */
#pragma once

#include "editor/project/check.h"
#include "editor/project/holders.h"
#include "editor/project/scope.h"

typedef struct {
  const JwProject *project;
  JwProjectScope *scope;
  JwDeclarations *declarations;
  GArray *problems;
} JwCheck;

/* check-media.c: pictures, sprites and sounds. */
void jw_check_media(const JwCheck *check);

/* check-parts.c: settings, the names in them, actions and starting values. */
void jw_check_parts(const JwCheck *check);

/* check-owners.c: nodes that can do nothing in the logic that they are in. */
void jw_check_owners(const JwCheck *check);

/* check-rooms.c: sizes, and where objects start. `programs` has NULL for what did not compile. */
void jw_check_rooms(const JwCheck *whole, const GArray *programs);

static inline JwPlace jw_asset_place(const JwAsset *asset) {
  JwPlace place = jw_place(asset->line, asset->id, JW_NO_ID);
  place.part = asset->id;
  return place;
}

JwPlace jw_site_place(const JwPartSite *site);

/* "The animation “walk” of “Hero”", to start a message. */
char *jw_site_describe(const JwPartSite *site);
