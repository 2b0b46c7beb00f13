#include "editor/ui/preview/what-if/views.h"
#include "runtime/core/picture/view.h"

#define JW_TYPE_WHAT_IF_CARD (jw_what_if_card_get_type())
G_DECLARE_FINAL_TYPE(JwWhatIfCard, jw_what_if_card, JW, WHAT_IF_CARD, GtkBox)

struct _JwWhatIfCard {
  GtkBox parent;
  JwPlayback *playback;
  JwWhatIf *what_if;
  GtkWidget *screen, *adopt, *buttons;
  GtkLabel *question, *answer, *help;
};

G_DEFINE_FINAL_TYPE(JwWhatIfCard, jw_what_if_card, GTK_TYPE_BOX)

/* Whether the card would cover the paths. It goes by the old one, so a drag does not move it. */
static bool is_near_the_top(JwWhatIfCard *self, const JwTrial *trial) {
  JwArea view = jw_view(jw_playback_game(self->playback));
  const JwWhereabouts *end =
      &g_array_index(trial->old_path, JwWhereabouts, trial->old_path->len - 1);
  return jw_number_whole(end->middle_y) - view.y < view.height * 2 / 5;
}

static void on_changed(JwWhatIfCard *self) {
  const JwTrial *trial = jw_what_if_trial(self->what_if);
  const JwKnob *knob = jw_what_if_knob(self->what_if);
  gtk_widget_set_visible(GTK_WIDGET(self), trial != NULL);
  gtk_widget_queue_draw(self->screen);
  if (!trial)
    return;
  gtk_widget_set_valign(GTK_WIDGET(self),
                        is_near_the_top(self, trial) ? GTK_ALIGN_END : GTK_ALIGN_START);
  g_autofree char *question =
      knob ? g_strdup_printf(_("What if %s were %s?"), knob->variable,
                             jw_number_format(knob->value).text)
           : g_strdup_printf(_("What if you had made this change at frame %u?"), trial->first);
  g_autofree char *answer = jw_what_if_words(self->what_if);
  g_autofree char *help =
      knob ? g_strdup_printf(_("Let go or press Enter to keep it in “%s”. Escape cancels."),
                             knob->source)
           : g_strdup(_("Drag the orange flag on the timeline to try from another frame."));
  gtk_label_set_text(self->question, question);
  gtk_label_set_text(self->answer, answer);
  gtk_label_set_text(self->help, help);
  gtk_widget_set_visible(self->adopt, jw_what_if_can_adopt(self->what_if));
  gtk_widget_set_visible(self->buttons, !knob);
}

static void on_painted(JwWhatIfCard *self, const JwPathCanvas *canvas) {
  if (jw_what_if_trial(self->what_if))
    jw_paint_trial(canvas, jw_what_if_trial(self->what_if));
}

static void on_clicked(JwWhatIfCard *self, GtkWidget *button) {
  gtk_widget_grab_focus(self->screen);
  (button == self->adopt ? jw_what_if_adopt : jw_what_if_dismiss)(self->what_if);
}

GtkWidget *jw_what_if_card_new(JwWorkspace *workspace, GtkWidget *screen) {
  JwWhatIfCard *self = g_object_new(JW_TYPE_WHAT_IF_CARD, NULL);
  self->playback = jw_workspace_playback(workspace);
  self->what_if = jw_what_if_of(self->playback);
  self->screen = screen;
  JW_CONNECT(self->what_if, "changed", on_changed, self);
  JW_CONNECT(screen, "painted", on_painted, self);
  return GTK_WIDGET(self);
}

static void jw_what_if_card_class_init(JwWhatIfCardClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/what-if-card.ui"));
  gtk_widget_class_bind_template_child(widget, JwWhatIfCard, question);
  gtk_widget_class_bind_template_child(widget, JwWhatIfCard, answer);
  gtk_widget_class_bind_template_child(widget, JwWhatIfCard, help);
  gtk_widget_class_bind_template_child(widget, JwWhatIfCard, adopt);
  gtk_widget_class_bind_template_child(widget, JwWhatIfCard, buttons);
  gtk_widget_class_bind_template_callback(widget, on_clicked);
}

static void jw_what_if_card_init(JwWhatIfCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
