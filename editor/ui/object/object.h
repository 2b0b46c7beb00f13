/* The Object editor: a type's hitbox and origin on its picture, over its animations. */
#pragma once

#include "editor/ui/tools/toolbox.h"

GtkWidget *jw_object_editor_new(JwWorkspace *workspace, int type);

/* Its plane has the picture's top left corner at 0, 0. */
#define JW_TYPE_OBJECT_CANVAS (jw_object_canvas_get_type())
G_DECLARE_FINAL_TYPE(JwObjectCanvas, jw_object_canvas, JW, OBJECT_CANVAS, JwViewport)

struct _JwObjectCanvas {
  JwViewport parent;
  JwWorkspace *workspace;
  JwToolbox *toolbox;
  int type, frame;
  JwRect fitted;
};

JwObjectCanvas *jw_object_canvas_new(JwWorkspace *workspace, int type);
void jw_object_canvas_show(JwObjectCanvas *self, int frame);

/* On the plane. The frame is the picture's, or else one tile. Once the type has gone they are 0. */
JwRect jw_object_canvas_frame(JwObjectCanvas *self);
JwBox jw_object_canvas_hitbox(JwObjectCanvas *self);

/* Edits the draft. A box that is where it was goes on following the picture, if it did. */
void jw_object_canvas_set_hitbox(JwObjectCanvas *self, JwBox box);

/* Their owner is the canvas. */
extern const JwToolSet JW_OBJECT_TOOLS;
extern const JwTool jw_hitbox_tool;
