#include "editor/ui/room/room-tab.h"

GtkWidget *jw_room_tab_new(JwWorkspace *workspace) {
  return adw_bin_new();
}
