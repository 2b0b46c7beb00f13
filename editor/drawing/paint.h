/* Paints nodes and wires with cairo, for the Logic tab and for `render --logic` alike.
 *
 * The flow has arrow-shaped ports and thick wires with an arrowhead. Values have round ports and
 * thin wires, in the colour of their type, and a list's port is square. */
#pragma once

#include <pango/pangocairo.h>

#include "editor/drawing/scene.h"
#include "editor/graphics/surface.h"

/* Each is 0xRRGGBB. */
typedef struct {
  guint32 canvas, dots, body, edge, text, faint_text, box, flow, accent, note, error, slip;
  guint32 values[JW_VALUE_SHARED + 1]; /* By JwValueType. */
} JwGraphColours;

const JwGraphColours *jw_graph_colours(bool dark);

guint32 jw_cargo_colour(const JwGraphColours *colours, JwCargo cargo);

/* Faded if it is in a disabled flow. */
guint32 jw_link_colour(const JwGraphColours *colours, const JwScene *scene, const JwLink *link);

/* Of its header, or of a frame or a note. */
guint32 jw_node_colour(const JwGraphColours *colours, const JwNode *node);

/* Frames lie behind the wires, and jw_paint_node leaves them out. `rect` is where it is shown. In a
 * far view the title grows, so that it can still be read. */
void jw_paint_frame(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene, int index,
                    JwRect rect, double zoom);

/* How far beyond its rectangle a node's ports, marks and shadow reach. */
enum { JW_NODE_OVERHANG = 14 };

/* Without detail it is two boxes, for when it is too small to read. */
void jw_paint_node(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene, int index,
                   bool detailed);

void jw_paint_wire(cairo_t *cr, const JwCurve *curve, bool is_flow, guint32 colour);

/* Adds a port's outline to the path, `scale` times its usual size. */
void jw_port_outline(cairo_t *cr, JwPoint at, JwCargo cargo, double scale);

/* For text that takes the same room at every zoom, and is cut short with an ellipsis. */
PangoLayout *jw_graph_layout_new(cairo_t *cr);

/* The font of a note's text, which its editor matches. */
#define JW_GRAPH_FONT_FAMILY "Cantarell, sans-serif"
