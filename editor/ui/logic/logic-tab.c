#include "editor/ui/logic/logic-tab.h"

#include "editor/ui/logic/minimap.h"
#include "editor/ui/logic/palette.h"
#include "editor/ui/logic/trail.h"
#include "editor/ui/logic/variables-panel.h"
#include "editor/ui/logic/words-panel.h"
#include "editor/ui/preview/inspect/breakpoint-list.h"
#include "editor/ui/widgets/look.h"

#define JW_TYPE_LOGIC_TAB (jw_logic_tab_get_type())
G_DECLARE_FINAL_TYPE(JwLogicTab, jw_logic_tab, JW, LOGIC_TAB, AdwBin)

struct _JwLogicTab {
  AdwBin parent;
  JwWorkspace *workspace;
  JwCanvas *canvas;
  JwPalette *palette;
  GtkStack *pages;
  GtkBox *stage;
  GtkOverlay *overlay;
  GtkPaned *panels, *canvas_and_words;
  GtkWidget *words_button, *minimap_button;
  GtkWidget *first_steps, *thumbnail, *icon;
  GtkLabel *heading;
};

G_DEFINE_FINAL_TYPE(JwLogicTab, jw_logic_tab, ADW_TYPE_BIN)

/* What an empty graph says, for each kind of asset that has one. */
static const struct {
  const char *title, *steps;
} FIRST_STEPS[JW_ASSET_KIND_COUNT] = {
    [JW_ASSET_TYPE] = {N_("Start with a Trigger"),
                       N_("Click Always in the list of nodes, or right-click here.\n"
                          "Then drag from its Next arrow to say what happens on every frame.\n"
                          "Or search for a ready flow, such as “jump” or “coins”.")},
    [JW_ASSET_ROOM] =
        {N_("What Happens in This Room?"),
         N_("Add a trigger such as Room Entered, from the list or with a right-click.\n"
            "Then drag from its Next arrow, perhaps to Play Music.")},
    [JW_ASSET_SCREEN] =
        {N_("What Happens on This Screen?"),
         N_("Add a trigger such as Screen Shown, from the list or with a right-click.\n"
            "Then drag from its Next arrow, perhaps to a Menu.")},
    [JW_ASSET_SUBGRAPH] =
        {N_("Make a Node of Your Own"),
         N_("Flow In, Flow Out, Input and Output become its ports. Wire nodes between them.\n"
            "Any other logic can then add it from the list of nodes.")},
    [JW_ASSET_BEHAVIOUR] = {N_("Logic That Objects Share"),
                            N_("Start with a trigger such as Always, as you would for an object.\n"
                               "Every object that is given this behaviour runs it as its own.")},
    [JW_ASSET_GAME] =
        {N_("Logic for the Whole Game"),
         N_("It runs in every room, and all other logic sees its variables, such as a score.\n"
            "Start with a trigger such as On Start or Button Pressed.")},
};

static const JwAsset *asset_of(JwLogicTab *self) {
  return jw_project_asset(jw_workspace_project(self->workspace),
                          jw_workspace_logic(self->workspace));
}

static void refresh(JwLogicTab *self) {
  const JwAsset *asset = asset_of(self);
  gtk_stack_set_visible_child_name(self->pages, asset ? "logic" : "no-objects");
  if (!asset)
    return;
  g_autofree char *heading = asset->kind == JW_ASSET_GAME
                                 ? g_strdup(_("Logic of the Game"))
                                 : g_strdup_printf(_("Logic of %s"), asset->name);
  gtk_label_set_text(self->heading, heading);
  bool has_look = jw_asset_has_look(asset->kind);
  gtk_widget_set_visible(self->thumbnail, has_look);
  g_object_set(self->icon, "visible", !has_look, "icon-name", jw_asset_icon(asset->kind), NULL);
  if (has_look)
    jw_thumbnail_show_look(self->thumbnail,
                           jw_look_of(jw_workspace_project(self->workspace), asset));
  g_object_set(self->first_steps, "visible", asset->logic->nodes->len == 0, "title",
               _(FIRST_STEPS[asset->kind].title), "description", _(FIRST_STEPS[asset->kind].steps),
               NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    jw_palette_refresh(self->palette);
}

static GArray *find_offers(gpointer canvas, const char *words) {
  return jw_canvas_offers(canvas, words);
}

static void focus_canvas(JwLogicTab *self) {
  if (asset_of(self))
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static gboolean on_first_frame(GtkWidget *self, GdkFrameClock *clock, gpointer unused) {
  jw_palette_refresh(JW_LOGIC_TAB(self)->palette);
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

static void activate_toggle(GtkWidget *widget, const char *action, GVariant *unused) {
  JwLogicTab *self = JW_LOGIC_TAB(widget);
  GtkToggleButton *button = GTK_TOGGLE_BUTTON(
      g_str_has_suffix(action, "words") ? self->words_button : self->minimap_button);
  gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
}

static GtkWidget *shown_by(GtkWidget *button, GtkWidget *widget) {
  g_object_bind_property(button, "active", widget, "visible", G_BINDING_SYNC_CREATE);
  return widget;
}

static void on_arrange_clicked(JwLogicTab *self, GtkWidget *button) {
  jw_canvas_show_arrange_menu(self->canvas, button);
}

GtkWidget *jw_logic_tab_new(JwWorkspace *workspace) {
  JwLogicTab *self = g_object_new(JW_TYPE_LOGIC_TAB, NULL);
  self->workspace = workspace;
  self->canvas = jw_canvas_new(workspace);
  gtk_box_prepend(self->stage, jw_trail_new(workspace));
  gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(self->overlay, jw_viewport_zoom_buttons_new(JW_VIEWPORT(self->canvas)));
  gtk_overlay_add_overlay(self->overlay,
                          shown_by(self->minimap_button, jw_minimap_new(self->canvas)));
  gtk_overlay_add_overlay(self->overlay, jw_breakpoint_list_new(workspace));
  gtk_paned_set_end_child(self->canvas_and_words,
                          shown_by(self->words_button, jw_words_panel_new(self->canvas)));

  self->palette = JW_PALETTE(jw_palette_new(find_offers, self->canvas, false));
  JW_CONNECT(self->palette, "chosen", jw_canvas_add, self->canvas);
  JW_CONNECT(self->palette, "asked", jw_canvas_explain, self->canvas);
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
  gtk_widget_class_bind_template_child(widget, JwLogicTab, stage);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, overlay);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, panels);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, first_steps);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, thumbnail);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, icon);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, heading);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, canvas_and_words);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, words_button);
  gtk_widget_class_bind_template_child(widget, JwLogicTab, minimap_button);
  gtk_widget_class_bind_template_callback(widget, on_arrange_clicked);
  gtk_widget_class_install_action(widget, "logic.words", NULL, activate_toggle);
  gtk_widget_class_install_action(widget, "logic.minimap", NULL, activate_toggle);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F9, 0, "logic.words", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_m, GDK_CONTROL_MASK, "logic.minimap", NULL);
  gtk_widget_class_install_action(widget, "logic.search", NULL, activate_search);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "logic.search", NULL);
}

static void jw_logic_tab_init(JwLogicTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
