#include "editor/ui/pixels/swatches.h"

#include "editor/project/pixels/palette.h"
#include "editor/ui/pixels/paint.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/widgets/double-click.h"

enum { COLUMNS = 4, CHECK = 5, CORNER = 9 };

typedef struct {
  JwDeskPart part;
  const char *hint;
  guint count;
  JwColour colours[JW_MAX_PALETTE], marked[2];
} Swatches;

void jw_paint_swatch(cairo_t *cr, JwColour colour, int width, int height) {
  if (colour >> 24 != 255)
    jw_paint_checks(cr, (JwRect){0, 0, width, height}, CHECK);
  jw_set_colour(cr, colour, (colour >> 24) / 255.0);
  cairo_paint(cr);
}

static GtkWidget *swatch_at(const Swatches *self, guint index) {
  return gtk_grid_get_child_at(GTK_GRID(self->part.widget), (int)(index % COLUMNS),
                               (int)(index / COLUMNS));
}

static Swatches *owner_of(GtkWidget *button) {
  return jw_desk_part_of(gtk_widget_get_parent(button));
}

static JwColour colour_of(GtkWidget *button) {
  return owner_of(button)->colours[GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "index"))];
}

/* The first colour has a ring, and the second a folded corner. */
static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer button) {
  JwColour colour = colour_of(button);
  const JwColour *marked = owner_of(button)->marked;
  jw_paint_swatch(cr, colour, width, height);
  cairo_set_line_width(cr, 2);
  for (int inset = 1; inset <= 3 && colour == marked[0]; inset += 2) {
    cairo_rectangle(cr, inset, inset, width - 2 * inset, height - 2 * inset);
    jw_set_colour(cr, inset == 1 ? 0 : 0xFFFFFF, 1);
    cairo_stroke(cr);
  }
  if (colour != marked[1])
    return;
  cairo_move_to(cr, width + 1, height - CORNER);
  cairo_line_to(cr, width + 1, height + 1);
  cairo_line_to(cr, width - CORNER, height + 1);
  cairo_close_path(cr);
  jw_set_colour(cr, 0, 1);
  cairo_stroke_preserve(cr);
  jw_set_colour(cr, 0xFFFFFF, 1);
  cairo_fill(cr);
}

static void take_up(GtkWidget *button, int which) {
  JwDesk *desk = owner_of(button)->part.desk;
  desk->colours[which] = colour_of(button);
  jw_desk_announce(desk);
}

static void on_clicked(GtkWidget *button) {
  take_up(button, 0);
}

static void on_pressed(GtkWidget *button, int count, double x, double y, GtkGestureSingle *click) {
  guint pressed = gtk_gesture_single_get_current_button(click);
  /* Otherwise a tool's key would be typed into whichever entry was used last. */
  gtk_widget_grab_focus(
      GTK_WIDGET(jw_toolbox_stroke(owner_of(button)->part.desk->toolbox)->viewport));
  if (pressed == GDK_BUTTON_SECONDARY)
    take_up(button, 1);
  else if (pressed == GDK_BUTTON_PRIMARY && jw_click_is_second(GTK_GESTURE(click)))
    gtk_widget_activate_action(button, "palette.edit", NULL);
}

static void add_swatch(Swatches *self, guint index) {
  GtkWidget *area = gtk_drawing_area_new();
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", area, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "index", GUINT_TO_POINTER(index));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, button, NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
  GtkGesture *click = jw_click_gesture_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
  JW_CONNECT(click, "pressed", on_pressed, button);
  gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(click));
  gtk_grid_attach(GTK_GRID(self->part.widget), button, (int)(index % COLUMNS),
                  (int)(index / COLUMNS), 1, 1);
}

static void redraw(const Swatches *self, guint index) {
  gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(swatch_at(self, index))));
}

void jw_swatches_show(GtkWidget *swatches, const GArray *colours) {
  Swatches *self = jw_desk_part_of(swatches);
  while (self->count > colours->len)
    gtk_grid_remove(GTK_GRID(swatches), swatch_at(self, --self->count));
  for (guint i = 0; i < colours->len; i++) {
    JwColour colour = g_array_index(colours, JwColour, i);
    if (i == self->count)
      add_swatch(self, self->count++);
    else if (colour == self->colours[i])
      continue;
    self->colours[i] = colour;
    g_autofree char *name = jw_colour_text(colour);
    g_autofree char *tip = g_strdup_printf("%s\n%s", name, self->hint);
    jw_set_label(swatch_at(self, i), name);
    gtk_widget_set_tooltip_text(swatch_at(self, i), tip);
    redraw(self, i);
  }
}

static void refresh(gpointer part) {
  Swatches *self = part;
  if (memcmp(self->marked, self->part.desk->colours, sizeof self->marked) == 0)
    return;
  memcpy(self->marked, self->part.desk->colours, sizeof self->marked);
  for (guint i = 0; i < self->count; i++)
    redraw(self, i);
}

GtkWidget *jw_swatches_new(JwDesk *desk, const char *label, const char *hint) {
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 1, "column-spacing", 1, NULL);
  ((Swatches *)jw_desk_part_new(desk, grid, sizeof(Swatches), refresh))->hint = hint;
  gtk_widget_add_css_class(grid, "swatches");
  jw_set_label(grid, label);
  return grid;
}
