#include "editor/ui/help/node-help.h"

#include "editor/ui/help/graph-view.h"
#include "editor/ui/help/manual-window.h"

#define JW_TYPE_NODE_HELP (jw_node_help_get_type())
G_DECLARE_FINAL_TYPE(JwNodeHelp, jw_node_help, JW, NODE_HELP, AdwWindow)

struct _JwNodeHelp {
  AdwWindow parent;
  gpointer owner;
  const JwNodeType *type;
  const JwExample *example;
  JwExampleChosen *chosen;
  GtkWidget *about, *insert;
  GtkBox *ports;
  GtkLabel *help, *example_title, *explanation;
  GtkOverlay *stage;
};

G_DEFINE_FINAL_TYPE(JwNodeHelp, jw_node_help, ADW_TYPE_WINDOW)

/* The heading waits for the first port that it has. A maker's own ports may have no help. */
static void add_port(JwNodeHelp *self, const char **heading, const char *label, const char *help) {
  if (*heading)
    gtk_box_append(self->ports, jw_label_new(g_steal_pointer(heading), "palette-heading"));
  gtk_box_append(self->ports, jw_label_new(_(label), "heading"));
  if (help && *help)
    gtk_box_append(self->ports, jw_paragraph_new(_(help), "port-help"));
}

static void describe(JwNodeHelp *self, const JwNodeType *type) {
  const char *heading = _("It Takes");
  gtk_label_set_text(self->help, _(type->help ? type->help : jw_catalogue_find(type->name)->help));
  for (int i = 0; i < jw_type_field_count(type); i++)
    add_port(self, &heading, type->fields[i].label, type->fields[i].help);
  heading = _("It Gives");
  for (int i = 0; i < jw_type_output_count(type); i++)
    add_port(self, &heading, type->outputs[i].label, type->outputs[i].help);
}

static void on_insert_clicked(JwNodeHelp *self) {
  self->chosen(self->owner, self->example);
  gtk_window_close(GTK_WINDOW(self));
}

static void on_manual_clicked(JwNodeHelp *self) {
  static const char *const pages[JW_CATEGORY_COUNT] = {
      [JW_CATEGORY_TRIGGERS] = "rules.md#a-frame",
      [JW_CATEGORY_FLOW] = "rules.md#flows-and-values",
      [JW_CATEGORY_TIME] = "rules.md#waiting",
      [JW_CATEGORY_INPUT] = "input.md",
      [JW_CATEGORY_OBJECTS] = "objects.md",
      [JW_CATEGORY_MOVING] = "physics.md",
      [JW_CATEGORY_LOOKS] = "sprites.md",
      [JW_CATEGORY_TILES] = "places.md#cells",
      [JW_CATEGORY_PLACES] = "places.md",
      [JW_CATEGORY_SCREENS] = "screens.md",
      [JW_CATEGORY_SOUND] = "sound.md",
      [JW_CATEGORY_GAME] = "objects.md#pausing-and-starting-again",
      [JW_CATEGORY_MESSAGES] = "objects.md#messages",
      [JW_CATEGORY_VARIABLES] = "objects.md#who-has-logic",
      [JW_CATEGORY_LISTS] = "values.md",
      [JW_CATEGORY_TEXT] = "values.md",
      [JW_CATEGORY_NUMBERS] = "rules.md#numbers",
      [JW_CATEGORY_TESTS] = "rules.md#numbers",
      [JW_CATEGORY_ANGLES] = "rules.md#numbers",
      [JW_CATEGORY_REUSE] = "reuse.md",
      [JW_CATEGORY_NOTES] = "logic-editor.md"};
  jw_manual_present(self->type ? pages[self->type->category] : "recipes.md");
}

void jw_node_help_present(gpointer owner, const JwNodeType *type, const JwExample *example,
                          JwExampleChosen *chosen) {
  g_autofree char *title = g_strdup_printf(_("Help: %s"), type ? _(type->label) : example->title);
  JwNodeHelp *self = g_object_new(JW_TYPE_NODE_HELP, "transient-for", gtk_widget_get_root(owner),
                                  "title", title, NULL);
  self->owner = owner;
  self->type = type;
  self->example = example;
  self->chosen = chosen;
  gtk_widget_set_visible(self->about, type != NULL);
  if (type)
    describe(self, type);
  gtk_label_set_text(self->example_title, example->title);
  gtk_label_set_text(self->explanation, example->explanation);

  const JwScope *scope = NULL;
  g_autoptr(JwGraph) graph = jw_example_graph(example, type, &scope);
  GtkWidget *view = jw_graph_view_new(jw_scene_new(graph, scope), type ? type->name : NULL);
  gtk_overlay_set_child(self->stage, view);
  gtk_overlay_add_overlay(self->stage, jw_viewport_zoom_buttons_new(JW_VIEWPORT(view)));
  gtk_widget_grab_focus(self->insert);
  gtk_window_present(GTK_WINDOW(self));
}

static void jw_node_help_class_init(JwNodeHelpClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("help/node-help.ui"));
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, about);
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, insert);
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, ports);
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, help);
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, example_title);
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, explanation);
  gtk_widget_class_bind_template_child(widget, JwNodeHelp, stage);
  gtk_widget_class_bind_template_callback(widget, on_insert_clicked);
  gtk_widget_class_bind_template_callback(widget, on_manual_clicked);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void jw_node_help_init(JwNodeHelp *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
