#include "editor/ui/guide/card.h"

struct _JwGuideCard {
  GtkBox parent;
  GtkLabel *chapter, *count, *ask, *why;
  GtkWidget *bars, *words, *fault_icon, *deed_button, *show_button;
  char *spoken;
};

G_DEFINE_FINAL_TYPE(JwGuideCard, jw_guide_card, GTK_TYPE_BOX)

static void set_class(gpointer widget, const char *name, bool is_on) {
  (is_on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

static void show_progress(JwGuideCard *self, const JwProgress *progress) {
  int now = (int)(progress->chapter - JW_CHAPTERS), chapter = 0;
  g_autofree char *title = g_strdup_printf(_("%d. %s"), now + 1, _(progress->chapter->title));
  g_autofree char *count =
      progress->steps_done == progress->step_count
          ? g_strdup_printf(_("Chapter %d of %d is done"), now + 1, JW_CHAPTER_COUNT)
          : g_strdup_printf(_("Step %d of %d"), progress->steps_done + 1, progress->step_count);
  gtk_label_set_text(self->chapter, title);
  gtk_label_set_text(self->count, count);
  double part = (double)progress->steps_done / progress->step_count;
  for (GtkWidget *bar = gtk_widget_get_first_child(self->bars); bar;
       bar = gtk_widget_get_next_sibling(bar), chapter++)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), chapter == now ? part : chapter < now);
}

void jw_guide_card_show(JwGuideCard *self, const JwProgress *progress, const char *ask,
                        const char *fault) {
  const char *why = fault ? fault : _(progress->step->why);
  g_autofree char *plain = NULL;
  pango_parse_markup(ask, -1, 0, NULL, &plain, NULL, NULL);
  g_autofree char *spoken = g_strdup_printf(_("%s\n%s\nChapter %d, with %d of %d steps done."),
                                            plain, why, (int)(progress->chapter - JW_CHAPTERS) + 1,
                                            progress->steps_done, progress->step_count);
  if (g_strcmp0(spoken, self->spoken) == 0)
    return;
  jw_set_text(&self->spoken, spoken);
  jw_set_description(self->words, spoken);
  show_progress(self, progress);
  gtk_label_set_markup(self->ask, ask);
  gtk_label_set_text(self->why, why);
  gtk_widget_set_visible(self->fault_icon, fault != NULL);

  JwGuideDeed deed = jw_progress_deed(progress);
  bool is_pause = deed == JW_DEED_READ || deed == JW_DEED_END;
  const char *label = !is_pause              ? _("Do It for Me")
                      : deed == JW_DEED_READ ? _("Continue")
                                             : _("Finish");
  gtk_button_set_label(GTK_BUTTON(self->deed_button), label);
  gtk_widget_set_sensitive(self->show_button, !is_pause);
  set_class(self->deed_button, "suggested-action", is_pause);
  set_class(self, "cheer", is_pause && progress->steps_done);
  set_class(self, "fault", fault != NULL);
}

GtkWidget *jw_guide_card_words(JwGuideCard *self) {
  return self->words;
}

GtkWidget *jw_guide_card_ask(JwGuideCard *self) {
  return GTK_WIDGET(self->ask);
}

GtkWidget *jw_guide_card_new(void) {
  return g_object_new(JW_TYPE_GUIDE_CARD, NULL);
}

static void jw_guide_card_finalize(GObject *object) {
  g_free(JW_GUIDE_CARD(object)->spoken);
  G_OBJECT_CLASS(jw_guide_card_parent_class)->finalize(object);
}

static void jw_guide_card_class_init(JwGuideCardClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_guide_card_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("guide/card.ui"));
  gtk_widget_class_bind_template_child(widget, JwGuideCard, chapter);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, count);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, ask);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, why);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, bars);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, words);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, fault_icon);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, deed_button);
  gtk_widget_class_bind_template_child(widget, JwGuideCard, show_button);
}

static void jw_guide_card_init(JwGuideCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const JwChapter *chapter = JW_CHAPTERS; chapter < JW_CHAPTERS + JW_CHAPTER_COUNT;
       chapter++) {
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "tooltip-text", _(chapter->title), NULL);
    jw_set_label(bar, _(chapter->title));
    gtk_box_append(GTK_BOX(self->bars), bar);
  }
}
