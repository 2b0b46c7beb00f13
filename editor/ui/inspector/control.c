#include "editor/ui/inspector/control.h"

#include <math.h>

#include "editor/project/behaviours.h"
#include "editor/project/scope.h"
#include "editor/project/translate.h"
#include "editor/project/value-text.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/look.h"
#include "nodes/compiler/words.h"

typedef struct {
  JwPanel *panel;
  JwControlForm form;
  GtkWidget *widget; /* The one that shows the value. */
  char *shown;
  bool showing;
} Control;

static void free_control(gpointer control) {
  g_free(((Control *)control)->shown);
  g_free(control);
}

static char *apply_typed(gpointer owner, const char *text, GtkWidget *entry) {
  const Control *self = owner;
  return self->form.apply(self->panel, self->form.subject, text);
}

static void apply(const Control *self, const char *text) {
  g_autoptr(GtkWidget) kept = g_object_ref(self->panel->box);
  jw_toast_refusal(kept, self->form.apply(self->panel, self->form.subject, text));
}

static void on_switched(Control *self) {
  if (!self->showing)
    apply(self, gtk_switch_get_active(GTK_SWITCH(self->widget)) ? "true" : "false");
}

static void on_colour_set(Control *self) {
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->widget), &rgba);
  g_autofree char *text = g_strdup_printf("#%06x%02x", jw_colour_from_rgba(&rgba) & 0xFFFFFF,
                                          (unsigned)lroundf(rgba.alpha * 255));
  apply(self, text);
}

static char *offer_choices(gpointer owner, GtkWidget *list) {
  const Control *self = owner;
  for (const JwChoice *choice = self->form.choices; choice->name; choice++)
    jw_pick_list_add(list, _(choice->label), choice->name, g_str_equal(choice->name, self->shown));
  return NULL;
}

/* What is shown, as the items of a list, or as the one name. */
static GPtrArray *items_of(const Control *self) {
  GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *mark = g_strstrip(g_strdup(self->form.joint));
  g_auto(GStrv) split =
      g_strsplit(self->shown, mark, self->form.shape.kind == JW_SETTING_NAMES ? -1 : 1);
  for (char **item = split; *item; item++)
    if (*g_strstrip(*item))
      g_ptr_array_add(items, g_strdup(*item));
  return items;
}

static bool is_typed(const JwShape *shape) {
  return shape->kind == JW_SETTING_NAMES || shape->names >= JW_NAMES_FIRST_MADE_UP;
}

static const char *unset_label(const Control *self) {
  return self->form.unset ? self->form.unset : _("None");
}

static char *offer_names(gpointer owner, GtkWidget *list) {
  const Control *self = owner;
  const JwProject *project = jw_panel_project(self->panel);
  JwNames kind = self->form.shape.names;
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(project);
  const JwObjectType *user = NULL;
  int part = jw_project_use(project, self->panel->id, &user) ? user->asset.id : self->panel->id;
  g_autoptr(GPtrArray) near =
      jw_project_part(project, part) ? jw_project_scope_names_at(scope, part, kind) : NULL;
  const GPtrArray *names = near ? near : jw_project_scope_names(scope, kind);
  g_autoptr(GPtrArray) items = items_of(self);
  if (!names->len && !items->len && (kind == JW_NAMES_SPRITE || kind == JW_NAMES_SOUND))
    return g_strdup_printf(
        _("The game has no %s yet. Press Add… or Starter Set…, at the bottom left."),
        _(jw_keyword_of(JW_NAME_KINDS, (int)kind)->label));
  if (!names->len && (is_typed(&self->form.shape) || !items->len))
    return g_strdup_printf(kind >= JW_NAMES_FIRST_MADE_UP
                               ? _("No %s is in use yet. Type a name of your own.")
                               : _("There is no %s to choose here yet. Add one first."),
                           _(jw_keyword_of(JW_NAME_KINDS, (int)kind)->label));
  if (!is_typed(&self->form.shape))
    jw_pick_list_add(list, unset_label(self), "", !items->len);
  JW_EACH_POINTER (const char, name, names)
    jw_pick_list_add(list, jw_name_words(kind, name), name,
                     g_ptr_array_find_with_equal_func(items, name, g_str_equal, NULL));
  return NULL;
}

/* A name joins a list, or leaves one that has it. */
static void on_picked(gpointer owner, int index, const char *name) {
  const Control *self = owner;
  if (self->form.shape.kind != JW_SETTING_NAMES) {
    apply(self, name);
    return;
  }
  g_autoptr(GPtrArray) items = items_of(self);
  guint found = 0;
  if (g_ptr_array_find_with_equal_func(items, name, g_str_equal, &found))
    g_ptr_array_remove_index(items, found);
  else
    g_ptr_array_add(items, g_strdup(name));
  g_ptr_array_add(items, NULL);
  g_autofree char *text = g_strjoinv(self->form.joint, (char **)items->pdata);
  apply(self, text);
}

static GtkWidget *entry_new(Control *self, const char *label, int width) {
  self->widget = jw_entry_new(label, apply_typed, self);
  g_object_set(self->widget, "width-chars", width, "max-width-chars", width, NULL);
  return self->widget;
}

static GtkWidget *suggesting_entry_new(Control *self, const char *label) {
  g_autofree char *suggest = g_strdup_printf(_("Suggestions for %s"), label);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_editable_set_max_width_chars(GTK_EDITABLE(jw_append(box, entry_new(self, label, 9))), 20);
  jw_append(box, jw_picker_new(jw_icon_button_new("pan-down-symbolic", suggest), offer_names,
                               on_picked, self));
  return box;
}

static GtkWidget *widget_new(Control *self, const char *label) {
  switch (self->form.shape.kind) {
  case JW_SETTING_TRUTH:
    self->widget = gtk_switch_new();
    jw_set_label(self->widget, label);
    g_signal_connect_swapped(self->widget, "notify::active", G_CALLBACK(on_switched), self);
    return self->widget;
  case JW_SETTING_COLOUR:
    self->widget = g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "title", label, NULL);
    /* The button inside is what takes the focus. */
    jw_set_label(gtk_widget_get_first_child(self->widget), label);
    g_signal_connect_swapped(self->widget, "color-set", G_CALLBACK(on_colour_set), self);
    return self->widget;
  case JW_SETTING_CHOICE:
    return self->widget = jw_drop_picker_new(label, offer_choices, on_picked, self);
  case JW_SETTING_NAME:
  case JW_SETTING_NAMES:
    if (is_typed(&self->form.shape))
      return suggesting_entry_new(self, label);
    return self->widget = jw_drop_picker_new(label, offer_names, on_picked, self);
  case JW_SETTING_NUMBERS:
    gtk_widget_add_css_class(entry_new(self, label, 14), "monospace");
    return self->widget;
  case JW_SETTING_TEXT:
    return entry_new(self, label, 14);
  default:
    return entry_new(self, label, 6);
  }
}

GtkWidget *jw_control_new(JwPanel *panel, const JwControlForm *form, const char *label,
                          const char *help) {
  Control *self = g_new(Control, 1);
  *self = (Control){panel, *form, .shown = g_strdup("")};
  GtkWidget *control = widget_new(self, label);
  if (help)
    jw_set_description(self->widget, help);
  g_object_set_data_full(G_OBJECT(control), "control", self, free_control);
  return control;
}

/* Text that is no choice, as a file may have, shows as it is. */
static const char *label_of(const Control *self, const char *text) {
  for (const JwChoice *choice = self->form.choices; choice && choice->name; choice++)
    if (g_str_equal(choice->name, text))
      return _(choice->label);
  return *text ? jw_name_words(self->form.shape.names, text) : unset_label(self);
}

void jw_control_show(GtkWidget *control, const char *text) {
  Control *self = g_object_get_data(G_OBJECT(control), "control");
  jw_set_text(&self->shown, text);
  self->showing = true;
  if (GTK_IS_SWITCH(self->widget)) {
    bool truth = false;
    jw_words_truth(text, &truth);
    gtk_switch_set_active(GTK_SWITCH(self->widget), truth);
  } else if (GTK_IS_COLOR_BUTTON(self->widget)) {
    JwColour colour = (JwColour)self->form.shape.fallback;
    jw_words_colour(text, true, &colour);
    GdkRGBA rgba = jw_colour_to_rgba(colour);
    rgba.alpha = (float)(colour >> 24) / 255;
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->widget), &rgba);
  } else if (GTK_IS_ENTRY(self->widget)) {
    jw_entry_show(self->widget, text);
  } else {
    jw_picker_show(self->widget, label_of(self, text));
  }
  self->showing = false;
}
