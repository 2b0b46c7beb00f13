#include "editor/ui/preview/why/why-button.h"

#include "editor/why/why.h"

GtkWidget *jw_why_button_new(void) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "jw-why-symbolic", "valign",
                                   GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_add_css_class(button, "why-button");
  return button;
}

void jw_why_button_aim(GtkWidget *button, const JwGame *game, const JwObject *owner, int slot) {
  const char *name = jw_slot_key(jw_object_type(game, owner), slot);
  g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new("(xs)", (gint64)owner->self, name));
  GVariant *old = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button));
  if (old && g_variant_equal(old, target))
    return;
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "preview.why");
  g_autofree char *label = g_strdup_printf(
      _("Why Is %s So?"), slot < JW_SLOT_FIRST_VARIABLE ? jw_variable_words(name) : name);
  gtk_widget_set_tooltip_text(button, label);
  jw_set_label(button, label);
}
