#include "editor/ui/play-throughs/expect-row.h"

#include "editor/project/play-throughs/subjects.h"
#include "editor/project/scope.h"

struct _JwExpectRow {
  GtkListBoxRow parent;
  char *subject;
  JwValueType type;
  bool is_known;
  GtkCheckButton *tick;
  GtkLabel *title, *note;
  GtkDropDown *relation, *choice; /* The entry stands in for the latter where it is hidden. */
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE(JwExpectRow, jw_expect_row, GTK_TYPE_LIST_BOX_ROW)

const char *jw_end_value_title(const JwEndValue *offer) {
  return g_str_equal(offer->subject, JW_GAME_LOCATION) ? _("Location")
         : g_str_equal(offer->subject, JW_GAME_SCREEN) ? _("Screen")
                                                       : offer->label;
}

/* NULL for a value that is typed. One that is not among the choices stays so, to be seen. */
static GtkStringList *choices_new(const JwProject *project, JwSubjectMeaning meaning,
                                  const char *value, guint *selected) {
  g_autofree char *standard = NULL;
  g_free(jw_expected_value_read(meaning.type, value, &standard));
  if (!standard || !*standard)
    return NULL;
  if (meaning.type == JW_VALUE_TRUTH) {
    *selected = g_str_equal(standard, "true");
    return gtk_string_list_new((const char *[]){_("no"), _("yes"), NULL});
  }
  if (meaning.type != JW_VALUE_LOCATION)
    return NULL;
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(project);
  GtkStringList *names = gtk_string_list_new(NULL);
  GPtrArray *known = (GPtrArray *)jw_project_scope_names(scope, meaning.names);
  JW_EACH_POINTER (const char, name, known)
    gtk_string_list_append(names, name);
  if (!g_ptr_array_find_with_equal_func(known, standard, g_str_equal, selected)) {
    gtk_string_list_append(names, standard);
    *selected = known->len;
  }
  return names;
}

static void show_note(JwExpectRow *self, const JwExpectation *expectation,
                      const JwEndValue *offer) {
  g_autofree char *expected = NULL, *note = NULL;
  g_free(jw_expected_value_read(self->type, expectation->value, &expected));
  g_autofree char *now = offer ? jw_expected_words(self->type, offer->value) : NULL;
  if (!self->is_known)
    note = g_strdup(_("No longer in the game"));
  else if (offer && g_strcmp0(expected, offer->value) != 0)
    note = g_strdup_printf(_("Now it ends as %s"), now);
  gtk_label_set_text(self->note, note ? note : "");
  gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
}

static void tick(JwExpectRow *self) {
  gtk_check_button_set_active(self->tick, TRUE);
}

GtkWidget *jw_expect_row_new(const JwProject *project, const JwExpectation *expectation,
                             const JwEndValue *offer, bool is_ticked) {
  JwExpectRow *self = g_object_new(JW_TYPE_EXPECT_ROW, NULL);
  g_autoptr(JwDeclarations) declarations = jw_declarations_new(project);
  JwSubjectMeaning meaning = jw_subject_meaning(project, declarations, expectation->subject, 0);
  self->subject = g_strdup(expectation->subject);
  self->is_known = meaning.owner != NULL;
  self->type = self->is_known ? meaning.type : JW_VALUE_TEXT;
  const char *title = offer ? jw_end_value_title(offer) : self->subject;
  gtk_label_set_text(self->title, title);
  show_note(self, expectation, offer);
  gtk_check_button_set_active(self->tick, is_ticked);
  gtk_drop_down_set_selected(self->relation, expectation->relation);
  gtk_editable_set_text(self->entry, expectation->value);
  guint selected = 0;
  g_autoptr(GtkStringList) choices =
      self->is_known ? choices_new(project, meaning, expectation->value, &selected) : NULL;
  gtk_drop_down_set_model(self->choice, G_LIST_MODEL(choices));
  gtk_drop_down_set_selected(self->choice, choices ? selected : GTK_INVALID_LIST_POSITION);
  gtk_widget_set_visible(GTK_WIDGET(self->choice), choices != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->entry), !choices);
  gtk_widget_set_sensitive(GTK_WIDGET(self->relation), !choices || expectation->relation != JW_IS);

  g_autofree char *expect = g_strdup_printf(_("Expect %s"), title);
  g_autofree char *how = g_strdup_printf(_("How to Compare %s"), title);
  g_autofree char *value = g_strdup_printf(_("Value of %s"), title);
  jw_set_label(self->tick, expect);
  jw_set_label(self->relation, how);
  jw_set_label(choices ? (gpointer)self->choice : self->entry, value);
  JW_CONNECT(self->relation, "notify::selected", tick, self);
  JW_CONNECT(self->choice, "notify::selected", tick, self);
  JW_CONNECT(self->entry, "changed", tick, self);
  return GTK_WIDGET(self);
}

static const char *typed_value(JwExpectRow *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self->choice)))
    return gtk_editable_get_text(self->entry);
  if (self->type == JW_VALUE_TRUTH)
    return gtk_drop_down_get_selected(self->choice) ? "true" : "false";
  return gtk_string_object_get_string(gtk_drop_down_get_selected_item(self->choice));
}

char *jw_expect_row_collect(JwExpectRow *self, JwPlayThrough *play_through) {
  if (!gtk_check_button_get_active(self->tick))
    return NULL;
  g_autofree char *value = NULL;
  g_autofree char *fault = jw_expected_value_read(self->type, typed_value(self), &value);
  if (fault) {
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return g_strdup_printf(_("For %s, “%s” %s"), gtk_label_get_text(self->title), typed_value(self),
                           fault);
  }
  jw_play_through_expect(play_through, self->subject, gtk_drop_down_get_selected(self->relation),
                         value);
  return NULL;
}

static void jw_expect_row_finalize(GObject *object) {
  g_free(JW_EXPECT_ROW(object)->subject);
  G_OBJECT_CLASS(jw_expect_row_parent_class)->finalize(object);
}

static void jw_expect_row_class_init(JwExpectRowClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_expect_row_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("play-throughs/expect-row.ui"));
  gtk_widget_class_bind_template_child(widget, JwExpectRow, tick);
  gtk_widget_class_bind_template_child(widget, JwExpectRow, title);
  gtk_widget_class_bind_template_child(widget, JwExpectRow, note);
  gtk_widget_class_bind_template_child(widget, JwExpectRow, relation);
  gtk_widget_class_bind_template_child(widget, JwExpectRow, choice);
  gtk_widget_class_bind_template_child(widget, JwExpectRow, entry);
}

static void jw_expect_row_init(JwExpectRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
