#include "editor/ui/logic/logic-tab.h"

#include "editor/ui/logic/palette.h"
#include "editor/ui/logic/variables-panel.h"
#include "editor/ui/widgets/look.h"

#define JW_TYPE_LOGIC_TAB (jw_logic_tab_get_type())
G_DECLARE_FINAL_TYPE(JwLogicTab, jw_logic_tab, JW, LOGIC_TAB, AdwBin)

struct _JwLogicTab {
  AdwBin parent;
  JwWorkspace *workspace;
  JwCanvas *canvas;
  JwPalette *palette;
  GtkStack *pages;
  GtkOverlay *overlay;
  GtkPaned *panels;
  GtkWidget *first_steps, *thumbnail;
  GtkLabel *heading;
};

G_DEFINE_FINAL_TYPE(JwLogicTab, jw_logic_tab, ADW_TYPE_BIN)

static const JwObjectType *type_of(JwLogicTab *self) {
  return jw_project_type(jw_workspace_project(self->workspace),
                         jw_workspace_current(self->workspace, JW_ASSET_TYPE));
}

static void refresh(JwLogicTab *self) {
  const JwObjectType *type = type_of(self);
  gtk_stack_set_visible_child_name(self->pages, type ? "logic" : "no-objects");
  if (!type)
    return;
  g_autofree char *heading = g_strdup_printf(_("Logic of %s"), type->asset.name);
  gtk_label_set_text(self->heading, heading);
  jw_thumbnail_show(self->thumbnail, &type->asset);
  gtk_widget_set_visible(self->first_steps, type->logic->nodes->len == 0);
}

static GArray *find_offers(gpointer self, const char *words) {
  g_autoptr(JwGraph) nothing = jw_graph_new();
  return jw_offers_find(words, type_of(self) ? type_of(self)->logic : nothing, NULL);
}

static void focus_canvas(JwLogicTab *self) {
  if (type_of(self))
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static gboolean on_first_frame(GtkWidget *self, GdkFrameClock *clock, gpointer unused) {
  focus_canvas(JW_LOGIC_TAB(self));
  return G_SOURCE_REMOVE;
}

/* The tabs' stack moves the focus itself as it turns, so this has to come after. */
static void on_map(GtkWidget *self) {
  gtk_widget_add_tick_callback(self, on_first_frame, NULL, NULL);
}

static void activate_search(GtkWidget *widget, const char *action, GVariant *unused) {
  jw_palette_focus_search(JW_LOGIC_TAB(widget)->palette);
}

GtkWidget *jw_logic_tab_new(JwWorkspace *workspace) {
  JwLogicTab *self = g_object_new(JW_TYPE_LOGIC_TAB, NULL);
  self->workspace = workspace;
  self->canvas = jw_canvas_new(workspace);
  gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(self->overlay, jw_viewport_zoom_buttons_new(JW_VIEWPORT(self->canvas)));

  self->palette = JW_PALETTE(jw_palette_new(find_offers, self, false));
  JW_CONNECT(self->palette, "chosen", jw_canvas_add, self->canvas);
  JW_CONNECT(self->palette, "dismissed", focus_canvas, self);
  gtk_paned_set_start_child(self->panels, GTK_WIDGET(self->palette));
  gtk_paned_set_end_child(self->panels, jw_variables_panel_new(workspace, self->canvas));

  JW_CONNECT(workspace, "changed", refresh, self);
  g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_logic_tab_class_init(JwLogicTabClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("logic/logic-tab.ui"));
  gtk_widget_class_bind_template_child(widget, JwLogicTab, pages);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, overlay);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, panels);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, first_steps);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, thumbnail);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, heading);
  gtk_widget_class_install_action(widget, "logic.search", NULL, activate_search);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "logic.search", NULL);
}

static void jw_logic_tab_init(JwLogicTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
