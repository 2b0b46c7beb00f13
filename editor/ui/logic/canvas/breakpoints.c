/* Setting breakpoints, on either canvas. */
#include <math.h>

#include "editor/ui/logic/canvas/live.h"

enum { DOT_REACH = 11 };

JwInspection *jw_canvas_inspection(JwCanvas *self) {
  return jw_inspection_of(jw_workspace_playback(self->workspace));
}

static GArray *breakpoints_of(JwCanvas *self) {
  return jw_inspection_breakpoints(jw_canvas_inspection(self));
}

const JwBreakpoint *jw_canvas_breakpoint(JwCanvas *self, int index) {
  return jw_breakpoints_find(breakpoints_of(self), self->asset, jw_canvas_node(self, index));
}

int jw_canvas_dot_at(JwCanvas *self, JwPoint point) {
  const JwScene *scene = jw_canvas_scene(self);
  for (int i = (int)scene->graph->nodes->len - 1; i >= 0; i--) {
    JwPoint dot = jw_breakpoint_dot(scene->nodes[i].rect);
    if (hypot(point.x - dot.x, point.y - dot.y) <= DOT_REACH &&
        jw_node_takes_breakpoint(jw_canvas_node(self, i)))
      return i;
    if (jw_rect_has(scene->nodes[i].rect, point) && !jw_node_is_frame(jw_canvas_node(self, i)))
      break;
  }
  return -1;
}

char *jw_canvas_dot_help(JwCanvas *self, int index) {
  const JwBreakpoint *breakpoint = jw_canvas_breakpoint(self, index);
  if (!breakpoint)
    return g_strdup(_("Click for a pause point: Preview will pause just before this node runs."));
  return breakpoint->text ? g_strdup_printf(_("Preview pauses before this node runs, if %s. Click "
                                              "to remove the pause point."),
                                            breakpoint->text)
                          : g_strdup(_("Preview pauses before this node runs. Click to remove the "
                                       "pause point."));
}

void jw_canvas_toggle_breakpoint_at(JwCanvas *self, int index) {
  const JwNode *node = jw_canvas_node(self, index);
  if (jw_canvas_breakpoint(self, index))
    jw_breakpoints_remove(breakpoints_of(self), self->asset, node->id);
  else
    jw_breakpoints_set(breakpoints_of(self), self->asset, node, NULL);
  jw_inspection_note_breakpoints(jw_canvas_inspection(self));
}

int jw_canvas_node_for_breakpoint(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  return index >= 0 && jw_node_takes_breakpoint(jw_canvas_node(self, index)) ? index : -1;
}

static int chosen_node(JwCanvas *self) {
  int index = jw_canvas_node_for_breakpoint(self);
  if (index < 0)
    jw_toast(self, _("Select the one node that the game is to pause at."));
  return index;
}

void jw_canvas_toggle_breakpoint(JwCanvas *self) {
  int index = chosen_node(self);
  if (index >= 0)
    jw_canvas_toggle_breakpoint_at(self, index);
}

static char *set_condition(JwCanvas *self, int index, const char *typed) {
  const JwScene *scene = jw_canvas_scene(self);
  const JwNode *node = jw_canvas_node(self, index);
  const JwScope *scope = jw_canvas_scope(self);
  g_autofree char *text = jw_words_trim(typed);
  g_autoptr(GArray) variables = jw_scope_variables(scene->graph, scope);
  if (scope->game_variables)
    jw_variables_add_prefixed(variables, "", scope->game_variables, NULL);
  char *fault = *text ? jw_condition_fault(text, node, index, scene->types, variables) : NULL;
  if (fault)
    return fault;
  jw_breakpoints_set(breakpoints_of(self), self->asset, node, *text ? text : NULL);
  jw_inspection_note_breakpoints(jw_canvas_inspection(self));
  return NULL;
}

static void on_condition_entered(JwCanvas *self, GtkWidget *source) {
  GtkWidget *popover = gtk_widget_get_ancestor(source, GTK_TYPE_POPOVER);
  GtkWidget *entry = g_object_get_data(G_OBJECT(popover), "entry");
  GtkWidget *message = g_object_get_data(G_OBJECT(popover), "fault");
  int index = jw_canvas_node_for_breakpoint(self);
  g_autofree char *fault =
      index < 0 ? NULL : set_condition(self, index, gtk_editable_get_text(GTK_EDITABLE(entry)));
  if (!fault) {
    gtk_popover_popdown(GTK_POPOVER(popover));
    return;
  }
  g_object_set(message, "label", fault, "visible", TRUE, NULL);
  jw_set_description(entry, fault);
  gtk_widget_add_css_class(entry, "error");
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void jw_canvas_ask_for_condition(JwCanvas *self) {
  int index = chosen_node(self);
  if (index < 0)
    return;
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(JW_RESOURCE("logic/condition.ui"));
  GObject *popover = gtk_builder_get_object(builder, "popover");
  GObject *entry = gtk_builder_get_object(builder, "entry");
  g_object_set_data(popover, "entry", entry);
  g_object_set_data(popover, "fault", gtk_builder_get_object(builder, "fault"));
  const JwBreakpoint *breakpoint = jw_canvas_breakpoint(self, index);
  if (breakpoint && breakpoint->text)
    gtk_editable_set_text(GTK_EDITABLE(entry), breakpoint->text);
  const JwScene *scene = jw_canvas_scene(self);
  g_autofree char *ports = jw_condition_ports(jw_canvas_node(self, index), index, scene->types);
  g_autofree char *help =
      *ports ? g_strdup_printf(_("It can use variables, x and y, and this node’s values: %s. With "
                                 "nothing here, it pauses every time."),
                               ports)
             : g_strdup(_("It can use variables, and x and y. With nothing here, it pauses every "
                          "time."));
  g_object_set(gtk_builder_get_object(builder, "help"), "label", help, NULL);
  JW_CONNECT(entry, "activate", on_condition_entered, self);
  JW_CONNECT(gtk_builder_get_object(builder, "set"), "clicked", on_condition_entered, self);
  JwRect rect = scene->nodes[index].rect;
  jw_canvas_popup(self, GTK_WIDGET(popover), rect);
}
