#include "runtime/desktop/simulate.h"

#include <errno.h>
#include <string.h>

#include "runtime/desktop/screenshot.h"
#include "runtime/desktop/script-file.h"
#include "runtime/shell/language.h"
#include "runtime/shell/trace.h"

static bool load_script(JwScript *script, const JwGame *game, const char *path) {
  JwScriptFile file = jw_script_file_read(path);
  bool loaded = file.text && jw_script_parse(script, game, file.text, file.size, path, stderr);
  jw_script_file_clear(&file);
  return loaded;
}

static JwExit run(JwGame *game, const JwSimulation *simulation, JwScript *script,
                  const JwTrace *trace) {
  jw_trace_run(trace, game, script, simulation->frames, simulation->every, stdout);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fprintf(stderr, jw_translate("The trace could not be written (%s).\n"), strerror(errno));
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
