#include "editor/ui/tools/tool-bar.h"

#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/tooltip.h"

#define JW_TYPE_TOOL_BAR (jw_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(JwToolBar, jw_tool_bar, JW, TOOL_BAR, AdwBin)

struct _JwToolBar {
  AdwBin parent;
  JwToolbox *toolbox; /* Weak. */
  GPtrArray *buttons; /* In the order of the tools. */
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(JwToolBar, jw_tool_bar, ADW_TYPE_BIN)

static void refresh(JwToolBar *self) {
  if (!self->toolbox)
    return;
  const JwStroke *stroke = jw_toolbox_stroke(self->toolbox);
  self->refreshing = true;
  for (guint i = 0; i < self->buttons->len; i++) {
    const JwTool *tool = jw_toolbox_set(self->toolbox)->tools[i];
    gtk_toggle_button_set_active(self->buttons->pdata[i], tool == stroke->tool);
    gtk_widget_set_visible(self->buttons->pdata[i],
                           tool == stroke->tool || !tool->is_offered || tool->is_offered(stroke));
  }
  self->refreshing = false;
}

static void on_toggled(JwToolBar *self, GtkToggleButton *button) {
  guint index = 0;
  if (!self->refreshing && self->toolbox && g_ptr_array_find(self->buttons, button, &index))
    jw_toolbox_take_up(self->toolbox, jw_toolbox_set(self->toolbox)->tools[index]);
}

static GtkWidget *button_new(JwToolBar *self, const JwTool *tool) {
  g_autofree char *key = gtk_accelerator_get_label(tool->key, tool->modifiers);
  g_autofree char *tip = tool->key
                             ? g_strdup_printf("%s (%s)\n%s", _(tool->name), key, _(tool->hint))
                             : g_strdup_printf("%s\n%s", _(tool->name), _(tool->hint));
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "focus-on-click", FALSE, NULL);
  jw_set_tooltip(button, tip);
  gtk_widget_add_css_class(button, "flat");
  jw_set_label(button, _(tool->name));
  if (tool->key)
    jw_give_key(button, tool->key, tool->modifiers);
  JW_CONNECT(button, "toggled", on_toggled, self);
  g_ptr_array_add(self->buttons, button);
  return button;
}

GtkWidget *jw_tool_bar_new(JwToolbox *toolbox) {
  JwToolBar *self = g_object_new(JW_TYPE_TOOL_BAR, NULL);
  g_set_weak_pointer(&self->toolbox, toolbox);
  GtkWidget *strip = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  jw_set_label(strip, _("Tools"));
  for (const JwTool *const *tool = jw_toolbox_set(toolbox)->tools; *tool; tool++) {
    if ((*tool)->starts_group)
      gtk_box_append(GTK_BOX(strip), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(strip), button_new(self, *tool));
  }
  /* Many tools must not make the window taller. */
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "vscrollbar-policy", GTK_POLICY_EXTERNAL, "child", strip, NULL));
  JW_CONNECT(toolbox, "changed", refresh, self);
  JW_CONNECT(jw_toolbox_stroke(toolbox)->workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_tool_bar_dispose(GObject *object) {
  g_clear_weak_pointer(&JW_TOOL_BAR(object)->toolbox);
  G_OBJECT_CLASS(jw_tool_bar_parent_class)->dispose(object);
}

static void jw_tool_bar_finalize(GObject *object) {
  g_ptr_array_unref(JW_TOOL_BAR(object)->buttons);
  G_OBJECT_CLASS(jw_tool_bar_parent_class)->finalize(object);
}

static void jw_tool_bar_class_init(JwToolBarClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = jw_tool_bar_dispose;
  G_OBJECT_CLASS(klass)->finalize = jw_tool_bar_finalize;
}

static void jw_tool_bar_init(JwToolBar *self) {
  self->buttons = g_ptr_array_new();
  gtk_widget_add_css_class(GTK_WIDGET(self), "tool-bar");
}
