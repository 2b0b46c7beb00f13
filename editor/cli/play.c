#include <glib/gi18n.h>
#include <stdlib.h>

#include "editor/cli/verbs.h"
#include "editor/project/files.h"
#include "runtime/desktop/play.h"
#include "runtime/desktop/save-folder.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwSaveFolder, jw_save_folder_close)

static JwExit write_recording(const JwScript *script, const JwGame *game, const char *path) {
  char *text = jw_script_text(script, game);
  if (!text)
    return jw_print_fault(path, _("There is not enough memory to write the recording."));
  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
  g_autoptr(GError) error = NULL;
  return jw_file_write(path, bytes, &error) ? JW_EXIT_DONE : jw_print_fault(path, error->message);
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *record = NULL;
  const GOptionEntry options[] = {{"record", 0, 0, G_OPTION_ARG_FILENAME, &record,
                                   N_("Write what is pressed as an input script"), "SCRIPT"},
                                  G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path || !jw_verb_may_write(verb, path, record))
    return JW_EXIT_USAGE;
  /* A recording has to replay without the saved games, so it is made without them. */
  g_auto(JwSaveFolder) saves = {0};
  g_auto(JwStarted) started =
      jw_verb_start_saving(path, record ? NULL : jw_save_folder_open(&saves));
  JwScript script = {0};
  JwExit status = JW_EXIT_FAULT;
  if (started.game && jw_play(started.game, NULL, record ? &script : NULL))
    status = record ? write_recording(&script, started.game, record) : JW_EXIT_DONE;
  jw_script_clear(&script);
  return status;
}

const JwVerb jw_play_verb = {"play", "FILE [--record SCRIPT]", N_("Plays a game in a window."),
                             run};
