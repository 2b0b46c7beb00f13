#include "editor/ui/import/art-dialog.h"

#include "editor/import/tiles.h"
#include "editor/ui/import/cut-fields.h"
#include "editor/ui/import/cut-view.h"
#include "editor/ui/inspector/panel.h"

static const struct {
  const char *label, *help, *adding;
} USES[JW_AS_COUNT] = {
    {N_("Sprite"), N_("Frames to animate, for objects and tiles to show."), N_("A new sprite")},
    {N_("Tiles"), N_("A tile for each piece that is not empty, to paint rooms with."),
     N_("New tiles")},
    {N_("Picture"), N_("All of it as one picture, for an object or a tile."), N_("A new object")},
};

#define JW_TYPE_ART_DIALOG (jw_art_dialog_get_type())
G_DECLARE_FINAL_TYPE(JwArtDialog, jw_art_dialog, JW, ART_DIALOG, AdwWindow)

struct _JwArtDialog {
  AdwWindow parent;
  JwProject *project;
  JwArt *art;
  JwArtChoice choice;
  JwArtAnswered *answered;
  GPtrArray *targets;
  JwCutView *view;
  GtkWidget *uses[JW_AS_COUNT], *into, *fields, *solid_row, *size_row, *summary, *import,
      *import_all;
};

G_DEFINE_FINAL_TYPE(JwArtDialog, jw_art_dialog, ADW_TYPE_WINDOW)

static char *summary_of(JwArtDialog *self, JwCut cut) {
  const JwArt *art = self->art;
  JwArtUse use = self->choice.use;
  if (use == JW_AS_PICTURE)
    return g_strdup_printf(_("One picture of %d × %d."), cut.width, cut.height);
  JwCutGrid grid = jw_cut_grid(cut, art->pixels);
  int count = jw_art_has_frames(art) ? (int)art->delays->len : grid.columns * grid.rows;
  GString *text = g_string_new(NULL);
  g_string_printf(text,
                  use == JW_AS_TILES
                      ? ngettext("%d piece of %d × %d.", "%d pieces of %d × %d.", count)
                      : ngettext("%d frame of %d × %d.", "%d frames of %d × %d.", count),
                  count, cut.width, cut.height);
  if (jw_cut_loses_pixels(cut, art->pixels))
    g_string_append_printf(text, " %s", _("What is dimmed is left out."));
  for (guint i = 0; use == JW_AS_SPRITE && i < art->tags->len; i++)
    g_string_append_printf(text, "%s %s", i ? "," : _("\nAnimations:"),
                           g_array_index(art->tags, JwTag, i).name);
  return g_string_free(text, FALSE);
}

static void refresh(gpointer data) {
  JwArtDialog *self = data;
  const JwArtChoice *choice = &self->choice;
  GdkPixbuf *pixels = self->art->pixels;
  bool can_cut = !jw_art_has_frames(self->art), is_whole = can_cut && choice->use == JW_AS_PICTURE;
  JwCut cut =
      is_whole ? (JwCut){gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)} : choice->cut;
  g_autofree char *refusal = jw_cut_refusal(cut, pixels);
  g_autofree char *summary = refusal ? NULL : summary_of(self, cut);
  gtk_label_set_text(GTK_LABEL(self->summary), refusal ? refusal : summary);
  (refusal ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->summary, "error");
  gtk_widget_set_sensitive(self->import, !refusal);
  gtk_widget_set_sensitive(self->import_all, !refusal);
  gtk_button_set_label(GTK_BUTTON(self->import),
                       choice->target == JW_NO_ID ? _("Import") : _("Update"));
  gtk_widget_set_visible(self->fields, can_cut && !is_whole);
  gtk_widget_set_visible(self->solid_row, choice->use == JW_AS_TILES);
  gtk_widget_set_visible(self->size_row, jw_art_offers_tile_size(self->project, choice));
  jw_cut_view_show(self->view, cut);
}

static void on_target_chosen(JwArtDialog *self) {
  guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->into));
  bool is_asset = index > 0 && index <= self->targets->len;
  jw_art_choose_target(&self->choice, self->art, is_asset ? self->targets->pdata[index - 1] : NULL);
  jw_cut_fields_refresh(self->fields);
  refresh(self);
}

static void list_targets(JwArtDialog *self) {
  JwArtUse use = self->choice.use;
  g_clear_pointer(&self->targets, g_ptr_array_unref);
  self->targets = jw_art_targets(self->project, use);
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_(USES[use].adding), NULL});
  guint earlier = 0;
  for (guint i = 0; i < self->targets->len; i++) {
    const JwAsset *target = self->targets->pdata[i];
    gtk_string_list_append(names, use == JW_AS_TILES ? target->source.file : target->name);
    if (!earlier && target->source.file == self->art->source)
      earlier = i + 1;
  }
  g_signal_handlers_block_by_func(self->into, on_target_chosen, self);
  g_object_set(self->into, "model", names, "selected", earlier, NULL);
  g_signal_handlers_unblock_by_func(self->into, on_target_chosen, self);
  on_target_chosen(self);
}

static void on_use_toggled(JwArtDialog *self, GtkToggleButton *button) {
  if (!gtk_toggle_button_get_active(button))
    return;
  for (int use = 0; use < JW_AS_COUNT; use++)
    if (self->uses[use] == GTK_WIDGET(button))
      self->choice.use = use;
  list_targets(self);
}

static GtkWidget *uses_new(JwArtDialog *self) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                (const char *[]){"linked", NULL}, NULL);
  for (int use = 0; use < JW_AS_COUNT; use++) {
    self->uses[use] =
        jw_append(box, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(USES[use].label),
                                    "tooltip-text", _(USES[use].help), "group", self->uses[0],
                                    "active", use == (int)self->choice.use, NULL));
    JW_CONNECT(self->uses[use], "toggled", on_use_toggled, self);
  }
  return box;
}

static void on_switched(GtkSwitch *toggle, GParamSpec *unused, bool *value) {
  *value = gtk_switch_get_active(toggle);
}

static GtkWidget *switch_row_new(const char *label, const char *help, bool *value) {
  GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "active", (gboolean)*value, NULL);
  jw_set_label(toggle, label);
  g_signal_connect(toggle, "notify::active", G_CALLBACK(on_switched), value);
  GtkWidget *row = jw_row_new(label, NULL, toggle, false);
  gtk_widget_set_tooltip_text(row, help);
  return row;
}

static void add_name_label(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label = jw_label_new("", NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 18);
  gtk_list_item_set_child(item, label);
}

static void show_name(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The usual one would grow as wide as the longest name. */
static GtkWidget *into_new(JwArtDialog *self) {
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(add_name_label), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(show_name), NULL);
  self->into = g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, "tooltip-text",
                            _("Add it to the game, or update what is there and keep its uses and "
                              "settings."),
                            NULL);
  jw_set_label(self->into, _("Into"));
  JW_CONNECT(self->into, "notify::selected", on_target_chosen, self);
  return jw_row_new(_("Into"), NULL, self->into, false);
}

static GtkWidget *inspector_new(JwArtDialog *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
  gtk_widget_add_css_class(box, "inspector");
  jw_append(box, uses_new(self));
  GtkWidget *card = jw_append(box, jw_card_new());
  jw_append(card, into_new(self));
  self->solid_row = jw_append(card, switch_row_new(_("New tiles are solid"),
                                                   _("Each tile's faces can be changed later."),
                                                   &self->choice.is_solid));
  self->size_row = jw_append(
      card, switch_row_new(_("Use this tile size in the game"),
                           _("Otherwise these tiles are stretched to the size that the game has."),
                           &self->choice.sets_tile_size));
  self->fields =
      jw_append(box, jw_cut_fields_new(&self->choice.cut, self->art->pixels, refresh, self));
  self->summary = jw_append(box, jw_paragraph_new("", NULL));
  gtk_label_set_max_width_chars(GTK_LABEL(self->summary), 20);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                      "width-request", 300, "hexpand", FALSE, NULL);
}

static void answer(JwArtDialog *self, JwImportAnswer given) {
  g_autoptr(JwArtDialog) kept = g_object_ref(self);
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  gtk_window_destroy(GTK_WINDOW(self));
  kept->answered(window, given, self->art, &self->choice);
}

static void on_button_clicked(JwArtDialog *self, GObject *button) {
  answer(self, GPOINTER_TO_INT(g_object_get_data(button, "answer")));
}

static GtkWidget *add_button(JwArtDialog *self, GtkWidget *bar, JwImportAnswer given,
                             const char *label, const char *help) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", help, NULL);
  g_object_set_data(G_OBJECT(button), "answer", GINT_TO_POINTER(given));
  JW_CONNECT(button, "clicked", on_button_clicked, self);
  (given < JW_IMPORT_THIS ? adw_header_bar_pack_start
                          : adw_header_bar_pack_end)(ADW_HEADER_BAR(bar), button);
  return button;
}

static GtkWidget *header_new(JwArtDialog *self, guint waiting) {
  g_autofree char *more =
      g_strdup_printf(ngettext("%u more file to come", "%u more files to come", waiting), waiting);
  GtkWidget *bar = g_object_new(
      ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
      "title-widget",
      adw_window_title_new(gtk_window_get_title(GTK_WINDOW(self)), waiting ? more : ""), NULL);
  add_button(self, bar, JW_IMPORT_CANCEL, _("Cancel"), _("Leave the game as it was."));
  GtkWidget *skip =
      add_button(self, bar, JW_IMPORT_SKIP, _("Skip"), _("Leave out only this file."));
  self->import = add_button(self, bar, JW_IMPORT_THIS, _("Import"), _("Copy it into the game."));
  self->import_all = add_button(self, bar, JW_IMPORT_ALL, _("Import All"),
                                _("Import this, and the other files as they seem to be."));
  gtk_widget_add_css_class(self->import, "suggested-action");
  gtk_widget_set_visible(skip, waiting > 0);
  gtk_widget_set_visible(self->import_all, waiting > 0);
  return bar;
}

void jw_art_dialog_present(gpointer window, const JwProject *project, JwArt *art, guint waiting,
                           JwArtAnswered *answered) {
  g_autofree char *title = g_strdup_printf(_("Import “%s”"), art->source);
  JwArtDialog *self = g_object_new(JW_TYPE_ART_DIALOG, "transient-for", window, "modal", TRUE,
                                   "destroy-with-parent", TRUE, "title", title, "default-width",
                                   960, "default-height", 620, NULL);
  self->project = jw_project_copy(project);
  self->art = art;
  self->choice = jw_art_guess(project, art);
  self->answered = answered;
  self->view = jw_cut_view_new(art->pixels);

  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  jw_append(content, header_new(self, waiting));
  GtkWidget *body = jw_append(content, g_object_new(GTK_TYPE_BOX, "vexpand", TRUE, NULL));
  GtkWidget *overlay =
      jw_append(body, g_object_new(GTK_TYPE_OVERLAY, "child", self->view, "hexpand", TRUE, NULL));
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay),
                          jw_viewport_zoom_buttons_new(JW_VIEWPORT(self->view)));
  jw_append(body, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  jw_append(body, inspector_new(self));
  adw_window_set_content(ADW_WINDOW(self), content);
  list_targets(self);
  g_object_set(self, "default-widget", self->import, "focus-widget", self->import, NULL);
  gtk_window_present(GTK_WINDOW(self));
}

static gboolean jw_art_dialog_close_request(GtkWindow *window) {
  answer(JW_ART_DIALOG(window), JW_IMPORT_CANCEL);
  return TRUE;
}

static void jw_art_dialog_finalize(GObject *object) {
  JwArtDialog *self = JW_ART_DIALOG(object);
  g_ptr_array_unref(self->targets);
  jw_project_unref(self->project);
  jw_art_free(self->art);
  G_OBJECT_CLASS(jw_art_dialog_parent_class)->finalize(object);
}

static void jw_art_dialog_class_init(JwArtDialogClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_art_dialog_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = jw_art_dialog_close_request;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
}

static void jw_art_dialog_init(JwArtDialog *self) {}
