#include "editor/ui/preview/what-if/paths.h"

#include <math.h>

#include "editor/ui/widgets/look.h"
#include "runtime/core/picture/looks.h"

/* In the game's pixels. A longer step is taken for a teleport, and gets no line. */
enum { LONGEST_STEP = 48 };
/* In the widget's. Cairo's range is small. */
enum { FARTHEST = 20000, FADES = 6 };

static JwPoint to_widget(const JwPathCanvas *canvas, double x, double y) {
  JwView view = canvas->view;
  return (JwPoint){CLAMP(view.origin.x + x * view.zoom, -FARTHEST, FARTHEST),
                   CLAMP(view.origin.y + y * view.zoom, -FARTHEST, FARTHEST)};
}

static JwPoint middle_of(const JwPathCanvas *canvas, const JwWhereabouts *spot) {
  return to_widget(canvas, (double)spot->middle_x / JW_ONE, (double)spot->middle_y / JW_ONE);
}

static bool shows(const JwPathCanvas *canvas, const JwWhereabouts *spot) {
  return spot->is_there && (spot->location == canvas->place || spot->room == canvas->place);
}

static void trace(const JwPathCanvas *canvas, const GArray *spots, guint from, guint end) {
  for (guint i = from; i < end; i++) {
    const JwWhereabouts *spot = &g_array_index(spots, JwWhereabouts, i);
    if (!shows(canvas, spot))
      continue;
    bool joins = i > from && spot[-1].is_there && spot[-1].location == spot->location &&
                 MAX(ABS(spot->x - spot[-1].x), ABS(spot->y - spot[-1].y)) <= LONGEST_STEP * JW_ONE;
    JwPoint point = middle_of(canvas, spot);
    (joins ? cairo_line_to : cairo_move_to)(canvas->cr, point.x, point.y);
  }
}

/* With a dark edge, so that it shows on any game. */
static void stroke(cairo_t *cr, guint32 colour, double width, double alpha) {
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, width + 2);
  jw_set_colour(cr, 0, 0.45 * alpha);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, width);
  jw_set_colour(cr, colour, alpha);
  cairo_stroke(cr);
}

void jw_paint_trail(const JwPathCanvas *canvas, const GArray *spots) {
  cairo_save(canvas->cr);
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
  for (guint part = 0; part < FADES; part++) {
    trace(canvas, spots, spots->len * part / FADES,
          MIN(spots->len * (part + 1) / FADES + 1, spots->len));
    stroke(canvas->cr, JW_TRAIL_COLOUR, 3, MIN((part + 2.0) / FADES, 1));
  }
  cairo_restore(canvas->cr);
}

/* A cross marks the last that is seen of an object that goes. */
static void paint_path(const JwPathCanvas *canvas, const GArray *spots, guint32 colour,
                       double width) {
  trace(canvas, spots, 0, spots->len);
  stroke(canvas->cr, colour, width, 1);
  cairo_set_dash(canvas->cr, NULL, 0, 0);
  for (guint i = 0; i + 1 < spots->len; i++) {
    const JwWhereabouts *spot = &g_array_index(spots, JwWhereabouts, i);
    JwPoint at = middle_of(canvas, spot);
    for (int way = -6; way <= 6 && shows(canvas, spot) && !spot[1].is_there; way += 12) {
      cairo_move_to(canvas->cr, at.x - 6, at.y - way);
      cairo_line_to(canvas->cr, at.x + 6, at.y + way);
    }
  }
  stroke(canvas->cr, colour, width, 1);
}

static void paint_ghost(const JwPathCanvas *canvas, const JwTrial *trial) {
  JwSubject subject = trial->subject;
  const JwObject *object = jw_subject_find(&subject, &trial->outcome);
  if (!object ||
      !shows(canvas, &g_array_index(trial->new_path, JwWhereabouts, trial->new_path->len - 1)))
    return;
  const JwProject *project = trial->outcome.edition->project;
  JwArea area = jw_looks_figure(trial->outcome.game, object).area;
  JwPoint corner = to_widget(canvas, (double)area.x, (double)area.y);
  JwRect box = {round(corner.x), round(corner.y), round((double)area.width * canvas->view.zoom),
                round((double)area.height * canvas->view.zoom)};
  JwLook look = jw_look_of(project, jw_project_asset(project, subject.owner));
  if (box.width > 0 && box.height > 0)
    jw_paint_look(canvas->cr, &look, box, 0.6);
  jw_rounded_rectangle(canvas->cr, box.x - 2, box.y - 2, box.width + 4, box.height + 4, 2);
  stroke(canvas->cr, JW_NEW_PATH_COLOUR, 2, 1);
}

void jw_paint_trial(const JwPathCanvas *canvas, const JwTrial *trial) {
  cairo_save(canvas->cr);
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash(canvas->cr, (const double[]){4, 6}, 2, 0);
  paint_path(canvas, trial->old_path, JW_OLD_PATH_COLOUR, 2);
  if (jw_trial_differs(trial)) {
    paint_path(canvas, trial->new_path, JW_NEW_PATH_COLOUR, 3);
    paint_ghost(canvas, trial);
  }
  cairo_restore(canvas->cr);
}
