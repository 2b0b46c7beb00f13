/* Compiled code as text, one instruction a line. */
#pragma once

#include "nodes/compiler/compile.h"

char *disassemble(const JwCompiled *compiled);
