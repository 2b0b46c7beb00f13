/* Asking why a node did not run, and being shown the node that an answer tells of. */
#include "editor/why/why.h"
#include "editor/ui/logic/canvas/live.h"

void jw_canvas_ask_why(JwCanvas *self) {
  int index = jw_canvas_node_for_breakpoint(self);
  if (index < 0) {
    jw_toast(self, _("Select the one node that you want to ask about."));
    return;
  }
  JwQuestion question = {JW_ASK_NODE, .asset = self->asset, .node = jw_canvas_node(self, index)->id,
                         .venue = self->is_live ? self->venue : NULL};
  jw_workspace_open_preview(self->workspace); /* Its Why? page may have yet to be made. */
  jw_workspace_ask_why(self->workspace, &question);
}

void jw_canvas_point_out(JwCanvas *self, int id) {
  if (jw_canvas_reveal_node(self, id))
    jw_canvas_select_only(self, id);
}
