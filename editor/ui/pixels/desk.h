/* What the parts of the pixel editor share: the frame that is being drawn on, and how.
 *
 * The parts read its fields, and call jw_desk_announce after setting one. "changed" follows that,
 * and every change to the game. "drawn" follows each move of a stroke. */
#pragma once

#include "editor/project/pixels/frames.h"
#include "editor/project/pixels/sketch.h"
#include "editor/ui/tools/toolbox.h"

#define JW_TYPE_DESK (jw_desk_get_type())
G_DECLARE_FINAL_TYPE(JwDesk, jw_desk, JW, DESK, GObject)

struct _JwDesk {
  GObject parent;
  JwWorkspace *workspace;
  JwToolbox *toolbox;
  JwPen pen;
  JwColour colours[2]; /* For the left button and the right. */
  bool shows_onion_skin;
  int neighbours[2]; /* The frames before and after this one, or 0. */
  bool has_last_end; /* Where the pencil left off, for Shift to draw a line from. */
  JwPixel last_end;

  /* jw_desk_show sets the rest. There always is a sketch. */
  int asset, frame;
  JwSheet sheet;
  JwPicture *picture;
  JwColour blank;
  JwSketch *sketch;
};

JwDesk *jw_desk_new(JwWorkspace *workspace);

/* The sketch is made afresh if it is not of that frame as the game now has it. */
void jw_desk_show(JwDesk *self, int id, int frame);

void jw_desk_announce(JwDesk *self);

void jw_desk_show_stroke(JwDesk *self);

/* NULL if it has gone. */
const JwAsset *jw_desk_asset(JwDesk *self);

/* Whether there is something to draw on. A toast explains a damaged picture. */
bool jw_desk_is_ready(JwDesk *self);

/* Puts what has changed in the sketch into the draft. */
void jw_desk_store(JwDesk *self);

/* Likewise, and makes it an undo step. */
void jw_desk_commit(JwDesk *self, const char *label);

/* The first is the pencil. */
extern const JwToolSet JW_PIXEL_TOOLS;
extern const JwTool jw_pixel_select_tool;

/* Which of the pen's options mean something to a tool. */
enum { JW_TOOL_HAS_SIZE = 1, JW_TOOL_IS_FREEHAND = 2, JW_TOOL_FILLS = 4 };

static inline JwPixel jw_spot_pixel(JwSpot spot) {
  enum { FURTHEST = 2 * JW_MAX_PICTURE_SIDE };
  return (JwPixel){CLAMP(spot.column, -FURTHEST, FURTHEST), CLAMP(spot.row, -FURTHEST, FURTHEST)};
}
