/* Typing into a node: an entry over a value or a new variable's name, and a text view over a note,
 * a long text or a list, which there has an item on each line. */
#include "editor/project/names.h"
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/widgets/entry.h"
#include "nodes/compiler/reuse/ports.h"

enum { LEAST_ENTRY_WIDTH = 76, LEAST_WORDS_WIDTH = 220, WIDEST_EDITOR = 900 };
enum { LEAST_NOTE_WIDTH = 340, LEAST_NOTE_HEIGHT = 76 };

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

static void begin_lines(JwCanvas *self, const JwNode *node, const JwField *field,
                        const char *text) {
  bool is_list = field->type & JW_LIST_OF;
  g_autofree char *lines = g_strdelimit(g_strdup(text ? text : ""), is_list ? "|" : "", '\n');
  gtk_text_buffer_set_text(buffer_of(self), lines, -1);
  gtk_text_buffer_set_modified(buffer_of(self), FALSE);
  jw_set_label(self->text_view, jw_node_is(node, JW_ROLE_NOTE) ? _("Note Text") : _("Value Text"));
  jw_workspace_hint(self->workspace,
                    is_list ? _("Type one item on each line. Click elsewhere when you are done.")
                            : _("Enter starts a new line. Click elsewhere when you are done."));
}

static void begin_line(JwCanvas *self, int index, const JwField *field, const char *text) {
  bool is_hint = false;
  g_autofree char *shown =
      jw_scene_value_text(jw_canvas_scene(self), index, self->edited_field, &is_hint);
  bool is_variable = field->kind == JW_FIELD_VARIABLE;
  const char *blank = is_variable         ? _("New name")
                      : !text             ? shown
                      : field->when_unset ? _(field->when_unset)
                                          : field->text;
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), blank);
  jw_entry_show(self->entry, text && !is_variable ? text : "");
}

void jw_canvas_begin_typing(JwCanvas *self) {
  JwField field;
  int index = jw_canvas_edited_field(self, &field);
  if (index < 0)
    return;
  const JwNode *node = jw_canvas_node(self, index);
  const char *text = jw_node_get(node, field.name);
  bool has_lines =
      jw_scene_value_style(jw_canvas_scene(self), index, self->edited_field) == JW_STYLE_LINES;
  self->editor = has_lines ? self->text_view : self->entry;
  if (has_lines)
    begin_lines(self, node, &field, text ? text : field.text);
  else
    begin_line(self, index, &field, text);
  gtk_widget_set_visible(self->editor, TRUE);
  gtk_widget_grab_focus(self->editor);
}

void jw_canvas_allocate_typing(JwCanvas *self) {
  JwField field;
  int index = self->editor ? jw_canvas_edited_field(self, &field) : -1;
  if (index < 0)
    return;
  GdkRectangle box = jw_rect_to_gdk(jw_viewport_to_widget(
      JW_VIEWPORT(self), jw_value_rect(jw_canvas_node(self, index), self->edited_field)));
  bool has_lines = self->editor == self->text_view;
  bool has_words = field.kind == JW_FIELD_TEXT || field.type == JW_VALUE_TEXT;
  int least = has_words ? LEAST_WORDS_WIDTH : LEAST_ENTRY_WIDTH, width = 0, height = 0;
  gtk_widget_measure(self->editor, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  box.width = MIN(box.width, WIDEST_EDITOR); /* A frame's title can be far wider. */
  box.width = MAX(MAX(box.width, width), has_lines ? LEAST_NOTE_WIDTH : least);
  gtk_widget_measure(self->editor, GTK_ORIENTATION_VERTICAL, box.width, &height, NULL, NULL, NULL);
  height = MAX(MAX(box.height, height), has_lines ? LEAST_NOTE_HEIGHT : 0);
  box.y -= has_lines ? 0 : (height - box.height) / 2;
  box.height = height;
  /* It is larger than the value's box, so it could otherwise reach out of sight. */
  box.x = MIN(box.x, MAX(gtk_widget_get_width(GTK_WIDGET(self)) - box.width, 0));
  box.y = MIN(box.y, gtk_widget_get_height(GTK_WIDGET(self)) - box.height);
  gtk_widget_size_allocate(self->editor, &box, -1);
}

/* A formula or a long text is kept even if it is at fault, as it is much to type again. */
static void keep_and_report(JwCanvas *self, const char *text) {
  jw_canvas_set_field(self, text);
  JwField field;
  int index = jw_canvas_edited_field(self, &field);
  if (index < 0 || !*text)
    return;
  JwNumber number = 0;
  g_autofree char *fault = jw_field_read(&field, text, &number);
  if (fault)
    jw_toast_refusal(self, g_strdup_printf("%s %s", _(field.label), fault));
  else if (jw_node_is_named(jw_canvas_node(self, index), "formula") &&
           jw_canvas_scene(self)->nodes[index].problem &&
           jw_canvas_scene(self)->nodes[index].problem->severity >= JW_ERROR)
    jw_toast(self, jw_canvas_scene(self)->nodes[index].problem->message);
}

static char *apply_entry(gpointer canvas, const char *text, GtkWidget *entry) {
  JwCanvas *self = canvas;
  JwField field;
  if (!self->editor || jw_canvas_edited_field(self, &field) < 0)
    return NULL;
  if (field.kind == JW_FIELD_VARIABLE)
    return jw_canvas_name_variable(self, text);
  if (field.kind != JW_FIELD_TEXT)
    return jw_canvas_try_field(self, text);
  g_autofree char *trimmed = jw_name_clean(text);
  keep_and_report(self, trimmed);
  return NULL;
}

static void apply_lines(JwCanvas *self) {
  JwField field;
  if (!gtk_text_buffer_get_modified(buffer_of(self)) || jw_canvas_edited_field(self, &field) < 0)
    return;
  g_autofree char *text = NULL;
  g_object_get(buffer_of(self), "text", &text, NULL);
  if (field.type & JW_LIST_OF)
    g_strdelimit(g_strstrip(text), "\n", '|');
  keep_and_report(self, text);
}

static void on_focus_left(JwCanvas *self) {
  GtkWidget *editor = g_steal_pointer(&self->editor);
  if (!editor)
    return;
  if (editor == self->text_view)
    apply_lines(self);
  gtk_widget_set_visible(editor, FALSE);
}

/* Escape drops a half-typed number, but keeps a long text, which is more to lose. */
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
