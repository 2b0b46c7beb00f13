#include "editor/ui/logic/logic-tab.h"

GtkWidget *jw_logic_tab_new(JwWorkspace *workspace) {
  return adw_bin_new();
}
