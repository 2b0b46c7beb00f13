/* An exported desktop game: finds its bundle, then plays it or, given options, simulates it. */
#pragma once

#include "runtime/desktop/simulate.h"

JwExit jw_standalone_run(int argc, char **argv, JwCallFinder *find_call);
