#include "editor/ui/logic/palette.h"

#include "editor/graphics/surface.h"
#include "editor/ui/logic/pick-list.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/tooltip.h"

struct _JwPalette {
  GtkBox parent;
  JwSuggester *suggester;
  gpointer owner;
  bool in_popover;
  GArray *offers; /* JwSuggestion, for each row. */
  GtkEditable *search;
  GtkListBox *list;
  GtkScrolledWindow *scroller;
  GtkWidget *categories;
};

G_DEFINE_FINAL_TYPE(JwPalette, jw_palette, GTK_TYPE_BOX)

static JwSuggestion *copy_offer(const JwSuggestion *offer) {
  return g_memdup2(offer, sizeof *offer);
}

static void free_offer(JwSuggestion *offer) {
  g_free(offer);
}

/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
G_DEFINE_BOXED_TYPE(JwSuggestion, jw_suggestion, copy_offer, free_offer)

enum { CHOSEN, ASKED, DISMISSED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static bool is_searching(JwPalette *self) {
  return *gtk_editable_get_text(self->search) != '\0';
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour) {
  jw_rounded_rectangle(cr, 0, 0, width, height, 3);
  jw_set_colour(cr, GPOINTER_TO_UINT(colour), 1);
  cairo_fill(cr);
}

static void on_drag_begin(GtkDragSource *source, GdkDrag *drag, GtkWidget *row) {
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(row);
  gtk_drag_source_set_icon(source, icon, 0, 0);
}

static void make_draggable(GtkWidget *row, const JwSuggestion *suggestion) {
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_typed(JW_TYPE_SUGGESTION, suggestion);
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_content(source, content);
  g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), row);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
}

static GtkWidget *mark_new(const JwSuggestion *suggestion) {
  if (!suggestion->offer.type)
    return g_object_new(GTK_TYPE_IMAGE, "pixel-size", 12, "icon-name",
                        jw_asset_icon(suggestion->flow ? JW_ASSET_SUBGRAPH : JW_ASSET_BEHAVIOUR),
                        NULL);
  GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 12, "content-height", 12,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func(
      GTK_DRAWING_AREA(swatch), draw_swatch,
      GUINT_TO_POINTER(jw_catalogue_category(suggestion->offer.type->category)->colour), NULL);
  return swatch;
}

static GtkWidget *row_new(JwPalette *self, const JwSuggestion *suggestion) {
  g_autofree char *title = jw_suggestion_title(suggestion);
  /* Cut short, a behaviour's variables would all read alike. */
  bool wraps = suggestion->flow || suggestion->offer.value;
  GtkWidget *label = wraps ? jw_paragraph_new(title, NULL) : jw_label_new(title, NULL);
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_grid_attach(grid, mark_new(suggestion), 0, 0, 1, 1);
  gtk_grid_attach(grid, label, 1, 0, 1, 1);

  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
  jw_set_label(row, title);
  if (self->in_popover) {
    GtkWidget *help = jw_paragraph_new(jw_suggestion_help(suggestion), "palette-help");
    gtk_label_set_max_width_chars(GTK_LABEL(help), 1);
    gtk_grid_attach(grid, help, 1, 1, 1, 1);
  } else {
    jw_set_tooltip(row, jw_suggestion_help(suggestion));
    make_draggable(GTK_WIDGET(grid), suggestion);
  }
  return row;
}

static const JwSuggestion *offer_of(JwPalette *self, GtkListBoxRow *row) {
  return &g_array_index(self->offers, JwSuggestion, gtk_list_box_row_get_index(row));
}

static const char *heading_of(JwPalette *self, GtkListBoxRow *row) {
  const JwSuggestion *suggestion = offer_of(self, row);
  if (!suggestion->offer.type)
    return suggestion->flow ? _("Ready Flows") : _("Behaviours");
  return is_searching(self) ? _("Nodes")
                            : _(jw_catalogue_category(suggestion->offer.type->category)->label);
}

/* What a search finds is taken to be nodes until a heading says otherwise. */
static void update_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self) {
  const char *heading = heading_of(self, row);
  bool starts = !g_str_equal(heading, before ? heading_of(self, before) : _("Nodes"));
  gtk_list_box_row_set_header(row, starts ? jw_label_new(heading, "palette-heading") : NULL);
}

static void select_row(JwPalette *self, int index) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
  graphene_rect_t bounds;
  if (!row)
    return;
  gtk_list_box_select_row(self->list, row);
  if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                              index ? bounds.origin.y : 0, bounds.origin.y + bounds.size.height);
}

static void refill(JwPalette *self) {
  gtk_list_box_set_header_func(self->list, NULL, NULL, NULL);
  jw_empty_list_box(self->list);
  g_clear_pointer(&self->offers, g_array_unref);
  self->offers = self->suggester(self->owner, gtk_editable_get_text(self->search));
  JW_EACH (const JwSuggestion, offer, self->offers)
    gtk_list_box_append(self->list, row_new(self, offer));
  gtk_list_box_set_header_func(self->list, update_heading, self, NULL);
  if (self->in_popover || is_searching(self))
    select_row(self, 0);
}

void jw_palette_refresh(JwPalette *self) {
  g_autoptr(GArray) offers = self->suggester(self->owner, gtk_editable_get_text(self->search));
  if (offers->len != self->offers->len ||
      (offers->len &&
       memcmp(offers->data, self->offers->data, offers->len * sizeof(JwSuggestion)) != 0))
    refill(self);
}

static void on_category_picked(gpointer palette, int index, const char *label) {
  JwPalette *self = palette;
  GtkListBoxRow *row = NULL;
  graphene_rect_t bounds;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
    GtkWidget *heading = gtk_list_box_row_get_header(row);
    if (heading && g_str_equal(gtk_label_get_text(GTK_LABEL(heading)), label) &&
        gtk_widget_compute_bounds(heading, GTK_WIDGET(self->list), &bounds))
      gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller),
                               bounds.origin.y);
  }
}

static void show_categories(JwPalette *self) {
  gtk_editable_set_text(self->search, "");
  GtkWidget *list = jw_pick_list_new(on_category_picked, self);
  JwCategory last = JW_CATEGORY_COUNT;
  JW_EACH (const JwSuggestion, offer, self->offers) {
    JwCategory category = offer->offer.type->category;
    const char *label = _(jw_catalogue_category(category)->label);
    if (category != last)
      jw_pick_list_add(list, label, label, false);
    last = category;
  }
  jw_popup(
      list, self,
      &(GdkRectangle){0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                      gtk_widget_get_allocated_height(gtk_widget_get_parent(self->categories))});
}

static void on_row_activated(JwPalette *self, GtkListBoxRow *row) {
  JwSuggestion offer = *offer_of(self, row);
  gtk_list_box_unselect_all(self->list);
  g_signal_emit(self, signals[CHOSEN], 0, &offer);
  if (!self->in_popover)
    gtk_editable_set_text(self->search, "");
}

static void on_search_activated(JwPalette *self) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (row)
    on_row_activated(self, row);
}

static void on_search_stopped(JwPalette *self) {
  gtk_editable_set_text(self->search, "");
  g_signal_emit(self, signals[DISMISSED], 0);
}

/* The arrows choose a row while the entry keeps the focus. */
static gboolean on_search_key(JwPalette *self, guint key) {
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  select_row(self, row ? gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1) : 0);
  return TRUE;
}

/* About the row that has the focus, or else the one that Enter would choose. */
static gboolean on_help_key(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  JwPalette *self = JW_PALETTE(widget);
  GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
  GtkListBoxRow *row = GTK_IS_LIST_BOX_ROW(focused) ? GTK_LIST_BOX_ROW(focused)
                                                    : gtk_list_box_get_selected_row(self->list);
  if (!row)
    return FALSE;
  JwSuggestion offer = *offer_of(self, row);
  g_signal_emit(self, signals[ASKED], 0, &offer);
  return TRUE;
}

void jw_palette_focus_search(JwPalette *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

GtkWidget *jw_palette_new(JwSuggester *suggester, gpointer owner, bool in_popover) {
  JwPalette *self = g_object_new(JW_TYPE_PALETTE, NULL);
  self->suggester = suggester;
  self->owner = owner;
  self->in_popover = in_popover;
  jw_set_label(self->search, in_popover ? _("Node to Add") : _("Search Nodes"));
  jw_set_label(self->list, in_popover ? _("Nodes to Add") : _("Nodes"));
  gtk_widget_set_visible(self->categories, !in_popover);
  refill(self);
  return GTK_WIDGET(self);
}

static void jw_palette_dispose(GObject *object) {
  gtk_list_box_set_header_func(JW_PALETTE(object)->list, NULL, NULL, NULL);
  G_OBJECT_CLASS(jw_palette_parent_class)->dispose(object);
}

static void jw_palette_finalize(GObject *object) {
  g_clear_pointer(&JW_PALETTE(object)->offers, g_array_unref);
  G_OBJECT_CLASS(jw_palette_parent_class)->finalize(object);
}

static void jw_palette_class_init(JwPaletteClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = jw_palette_dispose;
  G_OBJECT_CLASS(klass)->finalize = jw_palette_finalize;
  signals[CHOSEN] = g_signal_new("chosen", JW_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ASKED] = g_signal_new("asked", JW_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DISMISSED] = g_signal_new("dismissed", JW_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding(widget, GDK_KEY_F1, 0, on_help_key, NULL);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("logic/palette.ui"));
  gtk_widget_class_bind_template_child(widget, JwPalette, search);
  gtk_widget_class_bind_template_child(widget, JwPalette, list);
  gtk_widget_class_bind_template_child(widget, JwPalette, scroller);
  gtk_widget_class_bind_template_child(widget, JwPalette, categories);
  gtk_widget_class_bind_template_callback(widget, show_categories);
  gtk_widget_class_bind_template_callback(widget, refill);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
  gtk_widget_class_bind_template_callback(widget, on_search_activated);
  gtk_widget_class_bind_template_callback(widget, on_search_stopped);
  gtk_widget_class_bind_template_callback(widget, on_search_key);
}

static void jw_palette_init(JwPalette *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
