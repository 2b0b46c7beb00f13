/* Telling the maker where a part is, in a problem or among the results of a search. */
#pragma once

#include "editor/project/tree.h"
#include "nodes/compiler/problems.h"

JwPlace jw_site_place(const JwPartSite *site);

/* "The animation “walk” of “Hero”", to start a message. */
char *jw_site_describe(const JwPartSite *site);

static inline JwPlace jw_asset_place(const JwAsset *asset) {
  JwPlace place = jw_place(asset->line, asset->id, JW_NO_ID);
  place.part = asset->id;
  return place;
}

static inline JwPlace jw_attachment_place(const JwAsset *type, const JwAttachment *use) {
  JwPlace place = jw_place(use->line, type->id, JW_NO_ID);
  place.part = use->id;
  return place;
}
