#include "editor/ui/window/sidebar-row.h"

#include "editor/project/assets.h"
#include "editor/project/translate.h"
#include "editor/ui/widgets/double-click.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/tooltip.h"
#include "editor/ui/window/kinds.h"

struct _JwSidebarRow {
  GtkBox parent;
  JwWorkspace *workspace;
  int item;
  JwSidebarNesting nesting;
  GtkWidget *thumbnail, *icon, *name, *start_mark, *menu_button;
  GtkWidget *entry, *fold_button, *add_button; /* Each is NULL until it is first needed. */
};

G_DEFINE_FINAL_TYPE(JwSidebarRow, jw_sidebar_row, GTK_TYPE_BOX)

static const JwAsset *asset_of(JwSidebarRow *self) {
  return jw_project_asset(jw_workspace_project(self->workspace), self->item);
}

/* There is one of each, for good. */
static bool is_fixed(JwSidebarRow *self) {
  return !asset_of(self) || asset_of(self)->kind == JW_ASSET_GAME;
}

static void on_fold_clicked(JwSidebarRow *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "asset.fold", "i", self->item);
}

static void hide_if_made(GtkWidget *part) {
  if (part)
    gtk_widget_hide(part);
}

static void show_nesting(JwSidebarRow *self, const char *contents) {
  bool is_folded = self->nesting == JW_SIDEBAR_FOLDED;
  gtk_widget_set_margin_start(GTK_WIDGET(self), self->nesting == JW_SIDEBAR_NESTED ? 12 : 0);
  if (!is_folded && self->nesting != JW_SIDEBAR_UNFOLDED) {
    hide_if_made(self->fold_button);
    return;
  }
  g_autofree char *fold = g_strdup_printf(is_folded ? _("Show %s") : _("Hide %s"), contents);
  const char *arrow = is_folded ? "pan-end-symbolic" : "pan-down-symbolic";
  if (!self->fold_button) {
    self->fold_button = jw_icon_button_new(arrow, fold);
    JW_CONNECT(self->fold_button, "clicked", on_fold_clicked, self);
    gtk_box_insert_child_after(GTK_BOX(self), self->fold_button, self->start_mark);
  }
  gtk_widget_show(self->fold_button);
  jw_set_tooltip(self->fold_button, fold);
  jw_set_label(self->fold_button, fold);
  if (!g_str_equal(gtk_button_get_icon_name(GTK_BUTTON(self->fold_button)), arrow))
    gtk_button_set_icon_name(GTK_BUTTON(self->fold_button), arrow);
  (is_folded ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->fold_button,
                                                                       "row-menu");
}

static void show_heading(JwSidebarRow *self, JwAssetKind kind) {
  const char *heading = jw_kind_heading(kind);
  g_autofree char *verb = jw_kind_add_label(kind);
  gtk_label_set_text(GTK_LABEL(self->name), heading);
  if (!self->add_button) {
    self->add_button = jw_icon_button_new("list-add-symbolic", verb);
    gtk_box_append(GTK_BOX(self), self->add_button);
  }
  gtk_widget_show(self->add_button);
  jw_set_tooltip(self->add_button, verb);
  jw_set_label(self->add_button, verb);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->add_button), "i", kind);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->add_button), "win.add-asset");
  show_nesting(self, heading);
}

static void refresh(JwSidebarRow *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwAsset *asset = asset_of(self);
  bool is_heading = self->item <= 0, has_look = asset && jw_asset_has_look(asset->kind);
  JwLook look = has_look ? jw_look_of(project, asset) : (JwLook){0};
  has_look = has_look && (look.picture || asset->kind != JW_ASSET_SPRITE);
  gtk_widget_set_visible(self->thumbnail, has_look);
  gtk_widget_set_visible(self->icon, !is_heading && !has_look);
  gtk_widget_set_visible(self->start_mark, jw_project_start(project)->room == self->item);
  gtk_widget_set_visible(self->menu_button, !is_fixed(self));
  (is_heading ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->name, "heading");
  if (is_heading) {
    show_heading(self, (JwAssetKind)-self->item);
    return;
  }
  hide_if_made(self->add_button);
  g_autofree char *contents = g_strdup_printf(_("the Subgraphs of %s"), asset ? asset->name : "");
  show_nesting(self, contents);
  const char *icon = asset ? jw_asset_icon(asset->kind) : JW_MAP_ICON;
  if (!has_look && g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(self->icon)), icon) != 0)
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon);
  if (!asset || is_fixed(self)) {
    gtk_label_set_text(GTK_LABEL(self->name), asset ? _("Game") : _("Map"));
    return;
  }
  g_autofree char *menu_label = g_strdup_printf(_("Menu for %s"), asset->name);
  jw_set_label(self->menu_button, menu_label);
  gtk_label_set_text(GTK_LABEL(self->name), asset->kind == JW_ASSET_BEHAVIOUR
                                                ? jw_name_words(JW_NAMES_BEHAVIOUR, asset->name)
                                                : asset->name);
  if (self->entry)
    jw_entry_show(self->entry, asset->name);
  jw_thumbnail_show_look(self->thumbnail, look);
}

static void stop_renaming(JwSidebarRow *self) {
  gtk_widget_set_visible(self->name, TRUE);
  hide_if_made(self->entry);
}

/* Leaving the entry ends the renaming. The row takes the focus, so that its keys go on working. */
static gboolean leave_entry(JwSidebarRow *self) {
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)),
                     gtk_widget_get_parent(GTK_WIDGET(self)));
  stop_renaming(self);
  return TRUE;
}

static gboolean on_key_pressed(JwSidebarRow *self, guint key) {
  return key == GDK_KEY_Escape && leave_entry(self);
}

static char *apply_name(gpointer owner, const char *text, GtkWidget *entry) {
  JwSidebarRow *self = owner;
  return asset_of(self) ? jw_workspace_rename(self->workspace, self->item, text) : NULL;
}

static void add_entry(JwSidebarRow *self) {
  self->entry = jw_entry_new(_("New Name"), apply_name, self);
  g_object_set(self->entry, "hexpand", TRUE, "width-chars", 4, "max-width-chars", 4, NULL);
  g_signal_connect_object(self->entry, "activate", G_CALLBACK(leave_entry), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_insert_child_after(GTK_BOX(self), self->entry, self->name);
  refresh(self);
}

void jw_sidebar_row_rename(JwSidebarRow *self) {
  if (!self->entry)
    add_entry(self);
  gtk_widget_set_visible(self->name, FALSE);
  gtk_widget_set_visible(self->entry, TRUE);
  gtk_widget_grab_focus(self->entry);
}

void jw_sidebar_row_show(JwSidebarRow *self, int item, JwSidebarNesting nesting) {
  if (item != self->item)
    stop_renaming(self);
  self->item = item;
  self->nesting = nesting;
  refresh(self);
}

void jw_sidebar_row_nest(JwSidebarRow *self, JwSidebarNesting nesting) {
  if (nesting != self->nesting)
    jw_sidebar_row_show(self, self->item, nesting);
}

int jw_sidebar_row_item(JwSidebarRow *self) {
  return self->item;
}

static void show_menu(JwSidebarRow *self, double x) {
  const JwAsset *asset = asset_of(self);
  if (is_fixed(self))
    return;
  g_autoptr(GMenu) menu = g_menu_new();
  if (asset->logic)
    g_menu_append(menu, _("Edit _Logic"), "asset.open");
  if (asset->kind == JW_ASSET_ROOM)
    g_menu_append(menu, _("_Start the Game Here"), "asset.start-here");
  g_menu_append(menu, _("_Find Uses"), "asset.find-uses");
  g_menu_append(menu, _("_Rename"), "asset.rename");
  g_menu_append(menu, _("D_uplicate"), "asset.duplicate");
  const JwProject *project = jw_workspace_project(self->workspace);
  if (jw_project_can_move_asset(project, self->item, -1))
    g_menu_append(menu, _("Move U_p"), "asset.move(-1)");
  if (jw_project_can_move_asset(project, self->item, 1))
    g_menu_append(menu, _("Move Do_wn"), "asset.move(1)");
  g_menu_append(menu, _("_Delete"), "asset.delete");
  jw_workspace_choose(self->workspace, self->item);

  /* The menu outlives the row if it deletes the asset, so it hangs from the sidebar. */
  GtkWidget *sidebar = gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_BIN);
  double left = 0, bottom = 0;
  gtk_widget_translate_coordinates(GTK_WIDGET(self), sidebar, x,
                                   gtk_widget_get_height(GTK_WIDGET(self)), &left, &bottom);
  jw_popup(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), sidebar,
           &(GdkRectangle){(int)left, (int)bottom, 1, 1});
}

static void on_menu_clicked(JwSidebarRow *self) {
  show_menu(self, gtk_widget_get_width(GTK_WIDGET(self)) / 2.0);
}

/* On the release, which an open menu would take, leaving the row pressed for good. */
static void on_right_click(JwSidebarRow *self, int count, double x) {
  show_menu(self, x);
}

/* The list says nothing of a click on the row that is already selected. */
static void on_click(JwSidebarRow *self, int count, double x, double y, GtkGesture *click) {
  if (jw_workspace_chosen(self->workspace) != self->item || !gtk_widget_get_visible(self->name))
    return;
  jw_workspace_pick(self->workspace, self->item);
  /* The list goes by GTK's count, so it has missed this double click. */
  if (jw_click_is_second(click) && count != 2)
    gtk_widget_activate(gtk_widget_get_parent(GTK_WIDGET(self)));
}

static GdkContentProvider *on_drag_prepare(JwSidebarRow *self, double x, double y,
                                           GtkDragSource *source) {
  if (!asset_of(self) ||
      (asset_of(self)->kind != JW_ASSET_TYPE && asset_of(self)->kind != JW_ASSET_ROOM))
    return NULL;
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(
      asset_of(self)->kind == JW_ASSET_ROOM ? self->name : self->thumbnail);
  gtk_drag_source_set_icon(source, icon, -8, -8);
  return gdk_content_provider_new_typed(G_TYPE_INT, self->item);
}

JwSidebarRow *jw_sidebar_row_new(JwWorkspace *workspace) {
  JwSidebarRow *self = g_object_new(JW_TYPE_SIDEBAR_ROW, NULL);
  self->workspace = workspace;
  JW_CONNECT(workspace, "changed", refresh, self);
  return self;
}

static void jw_sidebar_row_class_init(JwSidebarRowClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("window/sidebar-row.ui"));
  gtk_widget_class_bind_template_child(widget, JwSidebarRow, thumbnail);
  gtk_widget_class_bind_template_child(widget, JwSidebarRow, icon);
  gtk_widget_class_bind_template_child(widget, JwSidebarRow, name);
  gtk_widget_class_bind_template_child(widget, JwSidebarRow, start_mark);
  gtk_widget_class_bind_template_child(widget, JwSidebarRow, menu_button);
  gtk_widget_class_bind_template_callback(widget, on_menu_clicked);
  gtk_widget_class_bind_template_callback(widget, on_right_click);
  gtk_widget_class_bind_template_callback(widget, jw_click_note_press);
  gtk_widget_class_bind_template_callback(widget, on_click);
  gtk_widget_class_bind_template_callback(widget, on_drag_prepare);
  gtk_widget_class_bind_template_callback(widget, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget, stop_renaming);
}

static void jw_sidebar_row_init(JwSidebarRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
