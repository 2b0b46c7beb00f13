#include "runtime/desktop/simulate.h"

#include <SDL.h>
#include <errno.h>

#include "runtime/desktop/screenshot.h"
#include "runtime/shell/trace.h"
#include "runtime/system/system.h"

enum { LARGEST_SCRIPT = 64 << 20 };

static char *read_script_file(const char *path, size_t *size) {
  FILE *file = jw_system_open(path);
  if (!file) {
    if (errno == EISDIR)
      fprintf(stderr, "%s: This is a folder. Name an input script in it.\n", path);
    else
      fprintf(stderr, "%s: The input script cannot be read (%s). Check its name.\n", path,
              strerror(errno));
    return NULL;
  }
  /* The spare bytes end a text in any encoding. */
  char *bytes = SDL_calloc(LARGEST_SCRIPT + 4, 1);
  *size = bytes ? fread(bytes, 1, LARGEST_SCRIPT + 1, file) : 0;
  fclose(file);
  if (bytes && *size <= LARGEST_SCRIPT)
    return bytes;
  fprintf(stderr, "%s: The input script is larger than the limit of 64 MB.\n", path);
  SDL_free(bytes);
  return NULL;
}

static bool load_script(JwScript *script, const JwGame *game, const char *path) {
  size_t size = 0;
  char *text = read_script_file(path, &size);
  /* A script declares UTF-16 as XML does, by its byte order mark. */
  if (text && (SDL_memcmp(text, "\xFF\xFE", 2) == 0 || SDL_memcmp(text, "\xFE\xFF", 2) == 0)) {
    char *converted = SDL_iconv_string("UTF-8", "UTF-16", text, size + 2);
    SDL_free(text);
    text = converted;
    size = text ? SDL_strlen(text) : 0;
  }
  bool loaded = text && jw_script_parse(script, game, text, size, path, stderr);
  SDL_free(text);
  return loaded;
}

static JwExit run(JwGame *game, const JwSimulation *simulation, JwScript *script,
                  const JwTrace *trace) {
  jw_trace_run(trace, game, script, simulation->frames, simulation->every, stdout);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fprintf(stderr, "The trace could not be written (%s).\n", strerror(errno));
    return JW_EXIT_FAULT;
  }
  bool drawn = !simulation->screenshot || jw_screenshot_write(game, simulation->screenshot);
  return drawn ? JW_EXIT_DONE : JW_EXIT_FAULT;
}

JwExit jw_simulate(JwGame *game, const JwSimulation *simulation) {
  JwScript script = {0};
  JwTrace trace = {0};
  JwExit status = JW_EXIT_FAULT;
  if (!simulation->input || load_script(&script, game, simulation->input))
    status = jw_trace_init(&trace, game, simulation->watch, simulation->hash, stderr)
                 ? run(game, simulation, &script, &trace)
                 : JW_EXIT_USAGE;
  jw_trace_clear(&trace);
  jw_script_clear(&script);
  return status;
}
