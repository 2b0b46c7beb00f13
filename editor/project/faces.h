/* A set of solid faces in the file's words. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* "top left", or "none". */
char *jw_faces_write(unsigned faces);

bool jw_faces_read(const char *text, unsigned *faces);
