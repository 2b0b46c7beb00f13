#include "editor/ui/welcome/starter-dialog.h"

#include "editor/start/starter.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/sound/turntable.h"
#include "editor/ui/welcome/piece-card.h"

enum { COLUMNS = 3 };

static const struct {
  JwAssetKind kind;
  const char *name, *title, *next_step;
} PAGES[] = {
    {JW_ASSET_TYPE, "objects", N_("Objects"),
     N_("Added “%s”. Drag it from the left into the room.")},
    {JW_ASSET_TILE, "tiles", N_("Tiles"), N_("Added “%s”. Drag in the room to paint with it.")},
    {JW_ASSET_BRUSH, "brushes", N_("Landscapes"),
     N_("Added “%s”. Drag in the room to paint with it.")},
    {JW_ASSET_SPRITE, "sprites", N_("Sprites"), N_("Added “%s”. Choose it as an object’s Sprite.")},
    {JW_ASSET_SOUND, "sounds", N_("Sounds"),
     N_("Added “%s”. Play Sound or Play Music will play it.")},
};

#define JW_TYPE_STARTER_DIALOG (jw_starter_dialog_get_type())
G_DECLARE_FINAL_TYPE(JwStarterDialog, jw_starter_dialog, JW, STARTER_DIALOG, AdwWindow)

struct _JwStarterDialog {
  AdwWindow parent;
  JwWorkspace *workspace;
  JwProject *set;
  int dressed; /* The asset that is to be given a look, or JW_NO_ID when pieces are added. */
  JwTurntable turntable;
  const JwAsset *heard;
  AdwHeaderBar *header;
  GtkStack *pages;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE(JwStarterDialog, jw_starter_dialog, ADW_TYPE_WINDOW)

/* It frees the text. */
static void say(JwStarterDialog *self, char *text) {
  gtk_label_set_text(self->status, text);
  g_free(text);
}

static bool add_background(JwStarterDialog *self, const JwAsset *piece) {
  JwWorkspace *workspace = self->workspace;
  int room = jw_workspace_painted(workspace);
  if (jw_project_asset(jw_workspace_project(workspace), room)->kind == JW_ASSET_BRUSH)
    room = jw_workspace_current(workspace, JW_ASSET_ROOM);
  char *refusal = jw_workspace_commit_unless(
      workspace, _("Add Background"),
      jw_starter_add_background(jw_workspace_edit(workspace), piece->name, room));
  jw_workspace_pick(workspace, room);
  bool is_added = !refusal;
  say(self, is_added
                ? g_strdup_printf(_("“%s” is now a layer of “%s”."), piece->name,
                                  jw_project_asset(jw_workspace_project(workspace), room)->name)
                : refusal);
  return is_added;
}

static bool add_asset(JwStarterDialog *self, const JwAsset *piece) {
  JwWorkspace *workspace = self->workspace;
  int id = jw_starter_add(jw_workspace_edit(workspace), piece->kind, piece->name);
  if (id == JW_NO_ID) {
    jw_document_cancel(jw_workspace_document(workspace));
    say(self, g_strdup_printf(_("A game has at most %d tiles. Delete one first."), JW_MAX_TILES));
    return false;
  }
  jw_workspace_commit(workspace, _("Add from the Starter Set"));
  if (piece->kind == JW_ASSET_BRUSH)
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                               "win.paint-with", "i", id);
  else
    jw_workspace_pick(workspace, id);
  for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++)
    if (PAGES[i].kind == piece->kind)
      say(self, g_strdup_printf(_(PAGES[i].next_step),
                                jw_project_asset(jw_workspace_project(workspace), id)->name));
  return true;
}

static void dress(JwStarterDialog *self, const JwAsset *piece) {
  /* The game's file may have been changed and loaded again meanwhile. */
  if (jw_project_asset(jw_workspace_project(self->workspace), self->dressed)) {
    jw_starter_dress(jw_workspace_edit(self->workspace), self->dressed, piece->name);
    jw_workspace_commit(self->workspace, _("Choose Picture"));
  }
  gtk_window_close(GTK_WINDOW(self));
}

static void on_card_clicked(JwStarterDialog *self, GtkWidget *card) {
  const JwAsset *piece = jw_piece_card_piece(card);
  if (self->dressed != JW_NO_ID)
    dress(self, piece);
  else if ((jw_starter_is_background(piece) ? add_background : add_asset)(self, piece))
    jw_piece_card_tick(card);
}

static void on_listen_clicked(JwStarterDialog *self, GtkWidget *button) {
  const JwAsset *sound = jw_piece_card_piece(gtk_widget_get_next_sibling(button));
  bool is_tune = sound->part->children->len;
  if (is_tune && sound == self->heard && jw_turntable_position(&self->turntable) >= 0) {
    jw_turntable_stop(&self->turntable);
    say(self, g_strdup_printf(_("Stopped “%s”."), sound->name));
  } else if (jw_turntable_play(&self->turntable, sound->part, 0, false)) {
    say(self, g_strdup_printf(is_tune ? _("That is “%s”. Press its button again to stop it.")
                                      : _("That is “%s”. Click its name to add it."),
                              sound->name));
  } else {
    say(self,
        g_strdup_printf(_("No sound can be played: %s. Check this computer’s sound settings."),
                        self->turntable.device.fault));
  }
  self->heard = sound;
}

static GtkWidget *offer_new(JwStarterDialog *self, const JwAsset *piece) {
  GtkWidget *offer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  if (piece->kind == JW_ASSET_SOUND) {
    g_autofree char *label = g_strdup_printf(_("Listen to %s"), piece->name);
    GtkWidget *listen =
        jw_append(offer, jw_icon_button_new("media-playback-start-symbolic", label));
    gtk_widget_set_margin_start(listen, 12);
    gtk_widget_remove_css_class(listen, "flat");
    gtk_widget_add_css_class(listen, "circular");
    JW_CONNECT(listen, "clicked", on_listen_clicked, self);
  }
  GtkWidget *card = jw_append(offer, jw_piece_card_new(self->set, piece));
  JW_CONNECT(card, "clicked", on_card_clicked, self);
  return offer;
}

static void add_page(JwStarterDialog *self, JwAssetKind kind, const char *name, const char *title) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8,
                               "row-spacing", 8, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "pieces");
  g_autoptr(GPtrArray) pieces = jw_starter_pieces(self->set, kind);
  for (int i = 0; i < (int)pieces->len; i++)
    gtk_grid_attach(grid, offer_new(self, pieces->pdata[i]), i % COLUMNS, i / COLUMNS, 1, 1);
  GtkWidget *view = g_object_new(GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL);
  gtk_stack_add_titled(self->pages,
                       g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                    GTK_POLICY_NEVER, NULL),
                       name, title);
}

static JwStarterDialog *dialog_new(JwWindow *window, int dressed) {
  jw_window_settle(window);
  JwStarterDialog *self = g_object_new(JW_TYPE_STARTER_DIALOG, "transient-for", window, NULL);
  self->workspace = g_object_ref(jw_window_workspace(window));
  self->set = jw_starter_open();
  self->dressed = dressed;
  return self;
}

static void activate_browse(GSimpleAction *action, GVariant *page, gpointer window) {
  JwStarterDialog *self = dialog_new(window, JW_NO_ID);
  for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++)
    add_page(self, PAGES[i].kind, PAGES[i].name, _(PAGES[i].title));
  gtk_stack_set_visible_child_name(self->pages, g_variant_get_string(page, NULL));
  gtk_window_present(GTK_WINDOW(self));
}

static void activate_look(GSimpleAction *action, GVariant *id, gpointer window) {
  JwStarterDialog *self = dialog_new(window, g_variant_get_int32(id));
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self->workspace), self->dressed);
  add_page(self, asset && asset->kind == JW_ASSET_TILE ? JW_ASSET_TILE : JW_ASSET_SPRITE, "looks",
           "");
  adw_header_bar_set_title_widget(self->header, NULL);
  say(self, g_strdup(_("Click a picture to use it. Only the look changes.")));
  gtk_window_present(GTK_WINDOW(self));
}

void jw_starter_dialog_install(JwWindow *window) {
  static const GActionEntry actions[] = {{"starter-set", activate_browse, "s"},
                                         {"starter-look", activate_look, "i"}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}

static void jw_starter_dialog_unmap(GtkWidget *widget) {
  jw_turntable_clear(&JW_STARTER_DIALOG(widget)->turntable);
  GTK_WIDGET_CLASS(jw_starter_dialog_parent_class)->unmap(widget);
}

static void jw_starter_dialog_finalize(GObject *object) {
  g_object_unref(JW_STARTER_DIALOG(object)->workspace);
  jw_project_unref(JW_STARTER_DIALOG(object)->set);
  G_OBJECT_CLASS(jw_starter_dialog_parent_class)->finalize(object);
}

static void jw_starter_dialog_class_init(JwStarterDialogClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_starter_dialog_finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  widget->unmap = jw_starter_dialog_unmap;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("welcome/starter-dialog.ui"));
  gtk_widget_class_bind_template_child(widget, JwStarterDialog, header);
  gtk_widget_class_bind_template_child(widget, JwStarterDialog, pages);
  gtk_widget_class_bind_template_child(widget, JwStarterDialog, status);
}

static void jw_starter_dialog_init(JwStarterDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
