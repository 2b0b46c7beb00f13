#include "editor/ui/preview/why/answer-view.h"

static GtkWidget *sentence_new(const char *text, const char *css_class) {
  GtkWidget *label = jw_paragraph_new(text, css_class);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_widget_set_hexpand(label, TRUE);
  return label;
}

/* The game keeps the keyboard. */
static GtkWidget *button_new(const char *text, const char *css_class, const char *action,
                             GVariant *target) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", text, "focus-on-click", FALSE, NULL);
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
  if (css_class)
    gtk_widget_add_css_class(button, css_class);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

static const JwReason *reason_at(const JwWhyAnswer *answer, guint index) {
  return answer->reasons->pdata[index];
}

static GtkWidget *reason_new(const JwReason *reason, guint index, bool is_root) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *links = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
  gtk_box_append(GTK_BOX(box), sentence_new(reason->text, NULL));
  gtk_box_append(GTK_BOX(box), links);
  if (reason->sight && !is_root)
    gtk_box_append(GTK_BOX(links), button_new(reason->venue ? _("Show Node") : reason->sight,
                                              "why-link", "why.show", g_variant_new_uint32(index)));
  g_autofree char *seek = g_strdup_printf(_("Go to Frame %d"), (int)reason->frame);
  if (reason->frame >= 0)
    gtk_box_append(GTK_BOX(links),
                   button_new(seek, "why-link", "why.seek", g_variant_new_uint32(index)));
  return box;
}

/* The last thing that can be shown is the root, and has the button that stands out. */
static guint root_of(const JwWhyAnswer *answer) {
  guint root = answer->reasons->len - 1;
  while (root && !reason_at(answer, root)->sight)
    root--;
  return root;
}

static GtkWidget *chain_new(const JwWhyAnswer *answer) {
  guint root = root_of(answer);
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, "why-chain");
  jw_set_label(card, _("Answer"));
  for (guint i = 0; i < answer->reasons->len; i++)
    gtk_box_append(GTK_BOX(card), reason_new(reason_at(answer, i), i, i == root));
  return card;
}

/* Its words wrap, or a long one would widen the panel. */
static GtkWidget *main_button_new(const char *text, bool stands_out, const char *action,
                                  guint root) {
  GtkWidget *button =
      button_new(text, stands_out ? "suggested-action" : NULL, action, g_variant_new_uint32(root));
  g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap",
               TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
  return button;
}

GtkWidget *jw_answer_buttons_new(const JwWhyAnswer *answer) {
  guint root = root_of(answer);
  const JwReason *reason = reason_at(answer, root);
  if (!reason->sight)
    return NULL;
  GtkBox *view = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  gtk_widget_add_css_class(GTK_WIDGET(view), "why-buttons");
  bool has_fix = reason->place.fix == JW_FIX_COLLIDE_WITH_TILES;
  if (has_fix)
    gtk_box_append(view, main_button_new(_("Turn It On and Restart"), true, "why.fix", root));
  gtk_box_append(view, main_button_new(reason->sight, !has_fix, "why.show", root));
  return GTK_WIDGET(view);
}

static GtkWidget *follow_up_new(const JwFollowUp *follow_up, guint reason, guint index) {
  GtkWidget *button = button_new(follow_up->label, "why-question", "why.follow",
                                 g_variant_new("(uu)", reason, index));
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(row), sentence_new(follow_up->label, NULL));
  gtk_box_append(GTK_BOX(row), gtk_image_new_from_icon_name("go-next-symbolic"));
  gtk_button_set_child(GTK_BUTTON(button), row);
  jw_set_label(button, follow_up->label);
  return button;
}

GtkWidget *jw_answer_view_new(const JwWhyAnswer *answer) {
  GtkBox *view = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  bool needs_heading = *reason_at(answer, 0)->text;
  if (needs_heading)
    gtk_box_append(view, chain_new(answer));
  for (guint i = 0; i < answer->reasons->len; i++) {
    const GArray *follow_ups = reason_at(answer, i)->follow_ups;
    for (guint j = 0; j < follow_ups->len; j++) {
      if (needs_heading)
        gtk_box_append(view, sentence_new(_("Follow further back"), "why-heading"));
      needs_heading = false;
      gtk_box_append(view, follow_up_new(&g_array_index(follow_ups, JwFollowUp, j), i, j));
    }
  }
  return GTK_WIDGET(view);
}

static char *look_of(const JwWhyAnswer *answer) {
  GString *look = g_string_new(NULL);
  JW_EACH_POINTER (const JwReason, reason, answer->reasons) {
    g_string_append_printf(look, "%s\n%d %s\n", reason->text, (int)reason->frame,
                           reason->sight ? reason->sight : "");
    JW_EACH (const JwFollowUp, follow_up, reason->follow_ups)
      g_string_append_printf(look, "\t%s", follow_up->label);
  }
  return g_string_free(look, FALSE);
}

bool jw_answers_look_alike(const JwWhyAnswer *a, const JwWhyAnswer *b) {
  g_autofree char *first = look_of(a), *second = look_of(b);
  return g_str_equal(first, second);
}
