#include "editor/ui/application.h"

#include <stdio.h>

#include "config.h"
#include "editor/ui/guide/guide.h"
#include "editor/ui/help/manual-window.h"
#include "editor/ui/welcome/welcome.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/press-count.h"
#include "editor/ui/widgets/uncomposited.h"
#include "editor/ui/widgets/whole-clicks.h"
#include "editor/ui/window/file-actions.h"

static void on_activate(GtkApplication *application, const char *path) {
  static const struct {
    const char *action, *keys[3];
  } shortcuts[] = {
      {"win.new", {"<Control>n"}},
      {"win.open", {"<Control>o"}},
      {"win.save", {"<Control>s"}},
      {"win.save-as", {"<Control><Shift>s"}},
      {"win.import", {"<Control>i"}},
      {"win.export", {"<Control>e"}},
      {"win.settings", {"<Control>comma"}},
      {"win.show-help-overlay", {"<Control>question"}},
      {"win.problems", {"F8"}},
      {"win.tab::room", {"<Alt>1"}},
      {"win.tab::logic", {"<Alt>2"}},
      {"win.tab::preview", {"<Alt>3"}},
      {"win.play", {"F5"}},
      {"window.close", {"<Control>q", "<Control>w"}},
      {"win.find", {"<Control><Shift>f"}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);
  jw_manual_install(application);
  gtk_window_set_default_icon_name(JW_APP_ID);
  jw_square_popovers_if_uncomposited(gdk_display_get_default());
  jw_keep_clicks_whole_in_windows();
  jw_guard_press_counts();
  g_type_ensure(JW_TYPE_ENTRY); /* Layout files name it. */

  JwWindow *window = jw_window_new(application);
  jw_guide_install(window);
  if (!path)
    jw_welcome_begin(window);
  gtk_window_present(GTK_WINDOW(window));
  jw_file_actions_begin(window, path);
}

int jw_application_run(const char *path) {
  g_set_prgname("jumpwire");
  g_set_application_name("Jumpwire");
  jw_nodes_hide_numbers();
  if (!gtk_init_check()) {
    fputs(_("The editor needs a desktop, and there is none here. See jumpwire --help for what "
            "works without one.\n"),
          stderr);
    return 1;
  }
  /* Each game has a process of its own, so that trouble in one cannot cost another's work. */
  g_autoptr(AdwApplication) application = adw_application_new(JW_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), (gpointer)path);
  return g_application_run(G_APPLICATION(application), 0, NULL);
}
