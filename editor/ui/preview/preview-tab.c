#include "editor/ui/preview/preview-tab.h"

GtkWidget *jw_preview_tab_new(JwWorkspace *workspace) {
  return adw_bin_new();
}
