#include "runtime/desktop/script-file.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "runtime/shell/language.h"
#include "runtime/system/system.h"

enum { LARGEST_SCRIPT = 64 << 20 };

static char *read_bytes(const char *path, size_t *size) {
  FILE *file = jw_system_open(path);
  if (!file) {
    if (errno == EISDIR)
      fprintf(stderr, jw_translate("%s: This is a folder. Name an input script in it.\n"), path);
    else
      fprintf(stderr, jw_translate("%s: The input script cannot be read (%s). Check its name.\n"),
              path, strerror(errno));
    return NULL;
  }
  /* The spare bytes end a text in any encoding. */
  char *bytes = SDL_calloc(LARGEST_SCRIPT + 4, 1);
  *size = bytes ? fread(bytes, 1, LARGEST_SCRIPT + 1, file) : 0;
  fclose(file);
  if (bytes && *size <= LARGEST_SCRIPT)
    return bytes;
  fprintf(stderr, jw_translate("%s: The input script is larger than the limit of 64 MB.\n"), path);
  SDL_free(bytes);
  return NULL;
}

JwScriptFile jw_script_file_read(const char *path) {
  size_t size = 0;
  char *bytes = read_bytes(path, &size);
  if (!bytes || (memcmp(bytes, "\xFF\xFE", 2) != 0 && memcmp(bytes, "\xFE\xFF", 2) != 0))
    return (JwScriptFile){bytes, size};
  char *text = SDL_iconv_string("UTF-8", "UTF-16", bytes, size + 2);
  SDL_free(bytes);
  if (!text)
    fprintf(stderr,
            jw_translate("%s: The input script cannot be read as UTF-16. Save it as UTF-8.\n"),
            path);
  return (JwScriptFile){text, text ? strlen(text) : 0};
}

void jw_script_file_clear(JwScriptFile *file) {
  SDL_free(file->text);
}
