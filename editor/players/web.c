/* The web player: the runtime, joined to the nodes' calls. */
#include "nodes/catalogue/catalogue.h"
#include "runtime/web/player.h"

JwWebPlayer *jw_web_open(const void *pack, size_t size) {
  return jw_web_open_with(pack, size, jw_catalogue_find_call);
}
