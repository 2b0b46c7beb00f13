/* Rows for single settings of a sound or a track. */
#include <math.h>

#include "editor/ui/inspector/control.h"
#include "editor/ui/sound/views.h"

typedef struct {
  JwPanel panel;
  const JwSetting *setting;
  const JwSliderForm *form;
  GtkWidget *control, *scale;
  bool is_held, is_cancelled;
} Row;

static const JwPart *part_of(const Row *self) {
  return jw_project_part(jw_panel_project(self), self->panel.id);
}

static JwDocument *document_of(const Row *self) {
  return jw_workspace_document(self->panel.workspace);
}

/* What the setting's word holds for 1. */
static double unit_of(const Row *self) {
  return self->setting->shape.kind == JW_SETTING_WHOLE ? 1 : JW_ONE;
}

static double place_of(const JwSliderForm *form, double number) {
  number = CLAMP(number, form->least, form->most);
  return form->multiplies ? log(number) : number;
}

/* Emptying the entry brings the default back. */
static char *apply(JwPanel *panel, gconstpointer subject, const char *text) {
  const JwSetting *setting = subject;
  if (!jw_project_part(jw_panel_project(panel), panel->id))
    return NULL;
  return jw_workspace_commit_unless(
      panel->workspace, _(setting->label),
      jw_part_set(jw_project_edit_part(jw_panel_edit(panel), panel->id), setting->attribute, text));
}

static void refresh(gpointer panel) {
  Row *self = panel;
  const JwPart *part = part_of(self);
  if (!part)
    return;
  g_autofree char *text = jw_part_text(part, self->setting->attribute);
  jw_control_show(self->control, text);
  if (self->scale)
    gtk_range_set_value(
        GTK_RANGE(self->scale),
        place_of(self->form, (double)jw_part_word(part, self->setting->attribute) / unit_of(self)));
}

static gboolean on_slid(GtkWidget *box, GtkScrollType how, double place) {
  Row *self = jw_panel_of(box);
  const JwSliderForm *form = self->form;
  if (!part_of(self) || self->is_cancelled ||
      (!self->is_held && jw_document_is_editing(document_of(self))))
    return TRUE;
  gint64 was = jw_part_word(part_of(self), form->attribute);
  gint64 grain = llround(form->grain * unit_of(self));
  double number = form->multiplies ? exp(place) : place;
  gint64 word = llround(CLAMP(number, form->least, form->most) / form->grain) * grain;
  /* A key always moves it, even where a step of the slider is less than the grain. */
  if (word == was && !self->is_held && number > form->least && number < form->most)
    word += place > gtk_range_get_value(GTK_RANGE(self->scale)) ? grain : -grain;
  jw_part_set_word(jw_project_edit_part(jw_panel_edit(self), self->panel.id), form->attribute,
                   word);
  g_autofree char *run = g_strdup_printf("%d %s", self->panel.id, form->attribute);
  if (self->is_held)
    jw_document_show(document_of(self));
  else
    jw_document_commit_run(document_of(self), _(self->setting->label), run);
  return TRUE;
}

static void let_go(GtkWidget *box) {
  Row *self = jw_panel_of(box);
  bool commits = self->is_held && !self->is_cancelled;
  self->is_held = self->is_cancelled = false;
  if (commits)
    jw_workspace_commit(self->panel.workspace, _(self->setting->label));
}

static void cancel(GtkWidget *box) {
  Row *self = jw_panel_of(box);
  if (!self->is_held || self->is_cancelled)
    return;
  self->is_cancelled = true;
  jw_document_cancel(document_of(self));
}

static void drop(GtkWidget *box) {
  cancel(box);
  let_go(box);
}

/* A GtkScale keeps its gestures to itself, and does not say when it is let go. */
static gboolean on_event(GtkWidget *box, GdkEvent *event) {
  Row *self = jw_panel_of(box);
  switch (gdk_event_get_event_type(event)) {
  case GDK_BUTTON_PRESS:
  case GDK_TOUCH_BEGIN:
    gtk_widget_grab_focus(self->scale); /* This applies a half-typed entry first. */
    self->is_held = true;
    return FALSE;
  case GDK_BUTTON_RELEASE:
  case GDK_TOUCH_END:
  case GDK_TOUCH_CANCEL:
    let_go(box);
    return FALSE;
  case GDK_KEY_PRESS:
    if (gdk_key_event_get_keyval(event) == GDK_KEY_Escape)
      cancel(box);
    return self->is_held;
  default:
    return FALSE;
  }
}

static GtkWidget *scale_new(Row *self) {
  const JwSliderForm *form = self->form;
  double least = place_of(form, form->least), most = place_of(form, form->most);
  double step = form->multiplies ? (most - least) / 100 : form->grain;
  GtkWidget *scale =
      g_object_new(GTK_TYPE_SCALE, "adjustment",
                   gtk_adjustment_new(least, least, most, step, (most - least) / 10, 0),
                   "has-origin", form->least >= 0, NULL);
  gtk_range_set_round_digits(GTK_RANGE(scale), -1);
  jw_set_label(scale, _(self->setting->label));
  jw_set_description(scale, _(self->setting->help));
  GtkEventController *events = gtk_event_controller_legacy_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  JW_CONNECT(events, "event", on_event, self->panel.box);
  JW_CONNECT(focus, "leave", drop, self->panel.box);
  JW_CONNECT(scale, "change-value", on_slid, self->panel.box);
  JW_CONNECT(scale, "unmap", drop, self->panel.box);
  gtk_widget_add_controller(scale, events);
  gtk_widget_add_controller(scale, focus);
  return scale;
}

static Row *row_new(JwWorkspace *workspace, int part, const char *attribute) {
  Row *self = jw_panel_new(workspace, part, sizeof *self);
  const JwSetting *setting = self->setting = jw_form_setting(part_of(self)->form, attribute);
  JwControlForm form = {setting->shape, setting->choices, ", ", apply, setting};
  self->control = jw_control_new(&self->panel, &form, _(setting->label), _(setting->help));
  g_autofree char *help = setting->unit
                              ? g_strdup_printf("%s (%s)", _(setting->help), _(setting->unit))
                              : g_strdup(_(setting->help));
  jw_row_explain(self->panel.box, workspace, help);
  return self;
}

GtkWidget *jw_setting_row_new(JwWorkspace *workspace, int part, const char *attribute) {
  Row *self = row_new(workspace, part, attribute);
  jw_append(self->panel.box, jw_row_new(_(self->setting->label), NULL, self->control,
                                        jw_control_is_wide(&self->setting->shape)));
  return jw_panel_follow(self, refresh);
}

GtkWidget *jw_slider_new(JwWorkspace *workspace, int part, const JwSliderForm *form) {
  Row *self = row_new(workspace, part, form->attribute);
  self->form = form;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->panel.box), GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_add_css_class(self->panel.box, "slider-row");
  GtkWidget *left = jw_append(self->panel.box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *words = jw_append(left, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  jw_append(words, jw_label_new(_(self->setting->label), NULL));
  g_object_set(jw_append(words, jw_note_new(_(form->ends))), "wrap", FALSE, "ellipsize",
               PANGO_ELLIPSIZE_END, "xalign", 1.0, "hexpand", TRUE, NULL);
  self->scale = jw_append(left, scale_new(self));
  g_object_set(jw_append(self->panel.box, self->control), "valign", GTK_ALIGN_CENTER, "width-chars",
               4, "max-width-chars", 4, NULL);
  gtk_widget_set_hexpand(self->panel.box, FALSE);
  return jw_panel_follow(self, refresh);
}
