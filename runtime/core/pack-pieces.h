/* The pieces that pack.c reads a pack in. After a fault, what they give must not be used. */
#pragma once

#include "runtime/core/pack.h"
#include "runtime/core/reader.h"

void jw_unpack_store(JwReader *reader, JwStore *store);
JwBlob jw_unpack_blob(JwReader *reader);

/* A part of that kind, as its struct, with all that it holds. */
const void *jw_unpack_part(JwReader *reader, JwPartKind kind);

/* It has yet to be verified. */
void jw_unpack_program(JwReader *reader, JwProgram *program, JwCallFinder *find_call);
