/* The Linux and Windows players: the runtime, joined to the nodes' calls. */
#include <SDL.h> /* On Windows it calls main, with the arguments in UTF-8. */

#include "nodes/catalogue/catalogue.h"
#include "runtime/desktop/standalone.h"

int main(int argc, char **argv) {
  return (int)jw_standalone_run(argc, argv, jw_catalogue_find_call);
}
