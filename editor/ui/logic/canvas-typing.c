/* Typing into a node: an entry over a number or a new variable's name, a text view over a note. */
#include "editor/project/names.h"
#include "editor/project/variables.h"
#include "editor/ui/logic/canvas-private.h"
#include "editor/ui/widgets/entry.h"

enum { LEAST_ENTRY_WIDTH = 76, LEAST_NOTE_WIDTH = 340, LEAST_NOTE_HEIGHT = 76 };

static GtkTextBuffer *buffer_of(JwCanvas *self) {
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->text_view));
}

void jw_canvas_stop_typing(JwCanvas *self) {
  GtkWidget *editor = g_steal_pointer(&self->editor);
  if (!editor)
    return;
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(editor, FALSE);
}

void jw_canvas_begin_typing(JwCanvas *self) {
  const JwField *field = jw_canvas_edited_field(self);
  if (!field)
    return;
  const JwNode *node = jw_graph_node(jw_canvas_scene(self)->graph, self->edited_node);
  const char *text = field->kind == JW_FIELD_VARIABLE ? NULL : jw_node_get(node, field->name);
  self->editor = field->kind == JW_FIELD_TEXT ? self->text_view : self->entry;
  if (self->editor == self->text_view) {
    gtk_text_buffer_set_text(buffer_of(self), text ? text : "", -1);
  } else {
    JwNumberText fallback = jw_number_format(field->fallback);
    const char *blank = field->kind == JW_FIELD_VARIABLE ? _("New name")
                        : field->when_unset              ? _(field->when_unset)
                                                         : fallback.text;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), blank);
    jw_entry_show(self->entry, text ? text : "");
  }
  gtk_widget_set_visible(self->editor, TRUE);
  gtk_widget_grab_focus(self->editor);
}

void jw_canvas_allocate_typing(JwCanvas *self) {
  if (!self->editor)
    return;
  const JwNode *node = jw_graph_node(jw_canvas_scene(self)->graph, self->edited_node);
  GdkRectangle box = jw_rect_to_gdk(
      jw_viewport_to_widget(JW_VIEWPORT(self), jw_value_rect(node, self->edited_field)));
  bool is_note = self->editor == self->text_view;
  int width = 0, height = 0;
  gtk_widget_measure(self->editor, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  box.width = MAX(MAX(box.width, width), is_note ? LEAST_NOTE_WIDTH : LEAST_ENTRY_WIDTH);
  gtk_widget_measure(self->editor, GTK_ORIENTATION_VERTICAL, box.width, &height, NULL, NULL, NULL);
  height = MAX(MAX(box.height, height), is_note ? LEAST_NOTE_HEIGHT : 0);
  box.y -= is_note ? 0 : (height - box.height) / 2;
  box.height = height;
  gtk_widget_size_allocate(self->editor, &box, -1);
}

/* A name that is in use already is simply chosen. */
static char *apply_variable(JwCanvas *self, const char *text) {
  g_autofree char *name = jw_name_clean(text);
  char *refusal =
      jw_variables_find(jw_canvas_scene(self)->graph->variables, name)
          ? NULL
          : jw_project_add_variable(jw_workspace_edit(self->workspace), self->type, name);
  if (refusal)
    return jw_workspace_commit_unless(self->workspace, NULL, refusal);
  jw_canvas_set_field(self, name);
  return NULL;
}

static char *apply_entry(gpointer canvas, const char *text, GtkWidget *entry) {
  JwCanvas *self = canvas;
  const JwField *field = self->editor ? jw_canvas_edited_field(self) : NULL;
  if (!field)
    return NULL;
  if (field->kind == JW_FIELD_VARIABLE)
    return apply_variable(self, text);
  JwNumber number = 0;
  g_autofree char *trimmed = jw_name_clean(text);
  g_autofree char *fault = *trimmed ? jw_field_read(field, trimmed, &number) : NULL;
  if (fault)
    return g_strdup_printf("“%s” %s", trimmed, fault);
  jw_canvas_set_field(self, trimmed);
  return NULL;
}

static void on_focus_left(JwCanvas *self) {
  GtkWidget *editor = g_steal_pointer(&self->editor);
  if (!editor)
    return;
  if (editor == self->text_view) {
    g_autofree char *text = NULL;
    g_object_get(buffer_of(self), "text", &text, NULL);
    jw_canvas_set_field(self, text);
  }
  gtk_widget_set_visible(editor, FALSE);
}

/* Escape drops a half-typed number, but keeps a note, which is more to lose. */
static gboolean on_key_pressed(JwCanvas *self, guint key, guint code, GdkModifierType modifiers) {
  if (key == GDK_KEY_Escape && self->editor == self->entry) {
    jw_canvas_stop_typing(self);
    return TRUE;
  }
  return (key == GDK_KEY_Escape || key == GDK_KEY_Tab ||
          (key == GDK_KEY_Return && modifiers & GDK_CONTROL_MASK)) &&
         gtk_widget_grab_focus(GTK_WIDGET(self));
}

static GtkWidget *adopt(JwCanvas *self, GtkWidget *editor, const char *label) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(editor, keys);
  GtkEventController *focus = gtk_event_controller_focus_new();
  JW_CONNECT(focus, "leave", on_focus_left, self);
  gtk_widget_add_controller(editor, focus);
  jw_set_label(editor, label);
  gtk_widget_add_css_class(editor, "in-place");
  gtk_widget_set_visible(editor, FALSE);
  gtk_widget_set_parent(editor, GTK_WIDGET(self));
  return editor;
}

static void on_view_moved(JwCanvas *self) {
  if (self->editor)
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void jw_canvas_init_typing(JwCanvas *self) {
  /* The controller that is added last hears first, so the entry applies before it is put away. */
  self->entry = adopt(self, g_object_new(GTK_TYPE_ENTRY, "width-chars", 1, NULL), _("Value"));
  jw_entry_attach(self->entry, apply_entry, self);
  JW_CONNECT(self->entry, "activate", jw_canvas_stop_typing, self);
  self->text_view =
      adopt(self, g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, NULL),
            _("Note Text"));
  g_signal_connect(self, "moved", G_CALLBACK(on_view_moved), NULL);
}
