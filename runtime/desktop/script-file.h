/* An input script's file, as a text editor saves it: in UTF-8, or in UTF-16 with its mark. */
#pragma once

#include <stddef.h>

typedef struct {
  char *text; /* In UTF-8, unchecked, and with any byte order mark that a UTF-8 file has. */
  size_t size;
} JwScriptFile;

/* `text` is NULL if a message on standard error has said why it cannot be read. */
JwScriptFile jw_script_file_read(const char *path);

void jw_script_file_clear(JwScriptFile *file);
