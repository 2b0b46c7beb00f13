#include "editor/ui/import/cut-fields.h"

#include "editor/ui/inspector/panel.h"

enum { WIDTH, HEIGHT, COLUMNS, ROWS, MARGIN, SPACING, FIELD_COUNT };

static const struct {
  const char *label, *help;
  int least;
} FIELDS[FIELD_COUNT] = {
    {N_("Width"), N_("How wide each piece is, in pixels."), 1},
    {N_("Height"), N_("How high each piece is, in pixels."), 1},
    {N_("Columns"), N_("How many pieces lie side by side. It sets the width."), 1},
    {N_("Rows"), N_("How many pieces lie one above another. It sets the height."), 1},
    {N_("Margin"), N_("The pixels to leave out at the left and the top."), 0},
    {N_("Spacing"), N_("The pixels to leave out between one piece and the next."), 0},
};

typedef struct {
  JwCut *cut;
  const GdkPixbuf *pixels;
  void (*changed)(gpointer data);
  gpointer data;
  GtkWidget *spins[FIELD_COUNT];
  bool is_showing;
} Fields;

static void show_all_but(Fields *self, const GtkWidget *typed_in) {
  JwCut cut = *self->cut;
  JwCutGrid grid = jw_cut_grid(cut, self->pixels);
  int values[FIELD_COUNT] = {cut.width, cut.height, grid.columns,
                             grid.rows, cut.margin, cut.spacing};
  self->is_showing = true;
  for (int i = 0; i < FIELD_COUNT; i++)
    if (self->spins[i] != typed_in)
      gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->spins[i]), values[i]);
  self->is_showing = false;
}

static int size_for(JwCut cut, int length, int count) {
  return MAX(1, (length - cut.margin + cut.spacing) / count - cut.spacing);
}

static void on_typed(Fields *self, GtkWidget *spin) {
  int field = 0;
  while (self->spins[field] != spin)
    field++;
  gint64 typed = 0;
  if (self->is_showing ||
      !g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(spin)), 10, FIELDS[field].least,
                                JW_MAX_PICTURE_SIDE, &typed, NULL))
    return;
  JwCut *cut = self->cut;
  if (field == COLUMNS)
    cut->width = size_for(*cut, gdk_pixbuf_get_width(self->pixels), (int)typed);
  else if (field == ROWS)
    cut->height = size_for(*cut, gdk_pixbuf_get_height(self->pixels), (int)typed);
  else
    *(int *[]){&cut->width, &cut->height, [MARGIN] = &cut->margin, &cut->spacing}[field] =
        (int)typed;
  show_all_but(self, spin);
  self->changed(self->data);
}

void jw_cut_fields_refresh(GtkWidget *card) {
  show_all_but(g_object_get_data(G_OBJECT(card), "fields"), NULL);
}

GtkWidget *jw_cut_fields_new(JwCut *cut, const GdkPixbuf *pixels, void (*changed)(gpointer data),
                             gpointer data) {
  GtkWidget *card = jw_card_new();
  Fields *self = g_new(Fields, 1);
  *self = (Fields){cut, pixels, changed, data};
  g_object_set_data_full(G_OBJECT(card), "fields", self, g_free);
  for (int i = 0; i < FIELD_COUNT; i++) {
    GtkWidget *spin = gtk_spin_button_new_with_range(FIELDS[i].least, JW_MAX_PICTURE_SIDE, 1);
    self->spins[i] = spin;
    jw_set_label(spin, _(FIELDS[i].label));
    gtk_widget_set_tooltip_text(jw_append(card, jw_row_new(_(FIELDS[i].label), NULL, spin, false)),
                                _(FIELDS[i].help));
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_typed), self);
  }
  show_all_but(self, NULL);
  return card;
}
