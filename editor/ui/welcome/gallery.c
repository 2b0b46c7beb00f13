#include "editor/ui/welcome/gallery.h"

#include "editor/start/samples.h"

enum { COLUMNS = 4 };

#define JW_TYPE_GALLERY (jw_gallery_get_type())
G_DECLARE_FINAL_TYPE(JwGallery, jw_gallery, JW, GALLERY, GtkBox)

struct _JwGallery {
  GtkBox parent;
  GQueue blank; /* The GtkPictures that have none yet, each with the "path" of its game. */
  bool is_busy;
};

G_DEFINE_FINAL_TYPE(JwGallery, jw_gallery, GTK_TYPE_BOX)

static void make_picture(GTask *task, gpointer source, gpointer path, GCancellable *cancellable) {
  g_task_return_pointer(task, jw_sample_picture(path), g_object_unref);
}

static void make_next(JwGallery *self);

static void on_picture_made(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(JwGallery) self = data;
  g_autoptr(GtkPicture) picture = g_queue_pop_head(&self->blank);
  g_autoptr(GdkPixbuf) pixels = g_task_propagate_pointer(G_TASK(result), NULL);
  gtk_picture_set_pixbuf(picture, pixels);
  self->is_busy = false;
  make_next(self);
  g_application_release(g_application_get_default());
}

static void make_next(JwGallery *self) {
  GObject *picture = g_queue_peek_head(&self->blank);
  if (!picture || self->is_busy || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->is_busy = true;
  g_application_hold(g_application_get_default()); /* The process must not end under the thread. */
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_picture_made, g_object_ref(self));
  g_task_set_task_data(task, g_object_get_data(picture, "path"), NULL);
  g_task_run_in_thread(task, make_picture);
}

static gboolean on_drawn(gpointer self) {
  make_next(self);
  return G_SOURCE_REMOVE;
}

/* Drawing comes before what is idle, so the first frame has the processor to itself. */
static gboolean on_first_frame(GtkWidget *self, GdkFrameClock *clock, gpointer unused) {
  g_idle_add_full(G_PRIORITY_LOW, on_drawn, g_object_ref(self), g_object_unref);
  return G_SOURCE_REMOVE;
}

static void on_map(GtkWidget *self) {
  gtk_widget_add_tick_callback(self, on_first_frame, NULL, NULL);
}

/* With no path, it is the card of the empty game. */
static GtkWidget *card_new(JwGallery *self, const char *title, const char *description,
                           const char *path) {
  g_autoptr(GtkBuilder) parts = gtk_builder_new_from_resource(JW_RESOURCE("welcome/game-card.ui"));
  gpointer card = g_object_ref(gtk_builder_get_object(parts, "card"));
  g_object_set(gtk_builder_get_object(parts, "title"), "label", title, NULL);
  g_object_set(gtk_builder_get_object(parts, "description"), "label", description, NULL);
  jw_set_label(card, title);
  jw_set_description(card, description);
  if (path) {
    GObject *picture = g_object_ref(gtk_builder_get_object(parts, "picture"));
    g_object_set_data_full(picture, "path", g_strdup(path), g_free);
    g_queue_push_tail(&self->blank, picture);
    gtk_actionable_set_action_target(card, "s", path);
  } else {
    g_object_set(gtk_builder_get_object(parts, "icon"), "icon-name", "list-add-symbolic", NULL);
  }
  gtk_actionable_set_action_name(card, path ? "win.open-sample" : "win.new");
  return card;
}

static void add_card(GtkGrid *grid, int place, GtkWidget *card) {
  gtk_grid_attach(grid, card, place % COLUMNS, place / COLUMNS, 1, 1);
  g_object_unref(card);
}

/* It frees the games, and leaves the places before `first` for the caller to fill. */
static GtkGrid *add_shelf(JwGallery *self, const char *heading, const char *line, GArray *games,
                          int first) {
  GtkBox *words = g_object_new(GTK_TYPE_BOX, "spacing", 12, "margin-top", first ? 0 : 8, NULL);
  GtkWidget *labels[] = {jw_label_new(heading, "title-4"), jw_label_new(line, "dim-label")};
  for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
    gtk_widget_set_valign(labels[i], GTK_ALIGN_BASELINE);
    gtk_box_append(words, labels[i]);
  }
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                               "row-spacing", 12, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(words));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
  JW_EACH (const JwSampleGame, game, games)
    add_card(
        grid, first++,
        card_new(self, _(game->title), *game->description ? _(game->description) : "", game->path));
  g_array_unref(games);
  return grid;
}

GtkWidget *jw_gallery_new(void) {
  JwGallery *self =
      g_object_new(JW_TYPE_GALLERY, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "galleries");
  GtkGrid *templates = add_shelf(self, _("New Game"), _("Start from one that plays already"),
                                 jw_sample_templates(), 1);
  add_card(templates, 0,
           card_new(self, _("Empty"), _("One bare room. The rest is up to you."), NULL));
  add_shelf(self, _("Examples"), _("Play them and take them apart: each opens as a copy"),
            jw_sample_examples(), 0);
  g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
  return GTK_WIDGET(self);
}

static void jw_gallery_finalize(GObject *object) {
  g_queue_clear_full(&JW_GALLERY(object)->blank, g_object_unref);
  G_OBJECT_CLASS(jw_gallery_parent_class)->finalize(object);
}

static void jw_gallery_class_init(JwGalleryClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_gallery_finalize;
}

static void jw_gallery_init(JwGallery *self) {}
