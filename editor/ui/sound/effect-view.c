#include "editor/project/sound-kit.h"
#include "editor/ui/sound/views.h"
#include "editor/ui/widgets/keys.h"

/* The families, and then Vary. */
static const struct {
  const char *label, *help;
} BUTTONS[JW_EFFECT_FAMILIES + 1] = {
    [JW_EFFECT_JUMP] = {N_("Jump"), N_("A new sound that springs upwards")},
    [JW_EFFECT_COIN] = {N_("Coin"), N_("A new chime of two notes")},
    [JW_EFFECT_HIT] = {N_("Hit"), N_("A new short knock")},
    [JW_EFFECT_LASER] = {N_("Laser"), N_("A new zap that dives")},
    [JW_EFFECT_EXPLOSION] = {N_("Explosion"), N_("A new rumble that dies away")},
    [JW_EFFECT_POWER_UP] = {N_("Power-Up"), N_("A new sound that climbs")},
    [JW_EFFECT_BLIP] = {N_("Blip"), N_("A new tick, as for a menu")},
    [JW_EFFECT_FAMILIES] = {N_("Vary"), N_("This sound, a little changed")},
};

static void on_clicked(GtkWidget *button, GtkWidget *play_button) {
  gtk_widget_grab_focus(play_button); /* So that Space plays it again. */
  JwConsole *console = jw_console_of(button);
  if (!console->sound || jw_document_is_editing(jw_workspace_document(console->workspace)))
    return;
  JwEffectFamily family = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "family"));
  JwPart *sound = jw_project_edit_part(jw_workspace_edit(console->workspace), console->id);
  g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
  if (family == JW_EFFECT_FAMILIES)
    jw_effect_vary(sound, random);
  else
    jw_effect_generate(sound, family, random);
  jw_workspace_commit(console->workspace,
                      family == JW_EFFECT_FAMILIES ? _("Vary") : _("New Effect"));
}

GtkWidget *jw_effect_buttons_new(JwConsole *console, GtkWidget *play_button) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class(row, "effect-buttons");
  for (guint i = 0; i < G_N_ELEMENTS(BUTTONS); i++) {
    bool varies = i == JW_EFFECT_FAMILIES;
    guint key = varies ? GDK_KEY_v : GDK_KEY_1 + i;
    if (varies)
      jw_append(row, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    GtkWidget *button =
        jw_append(row, g_object_new(GTK_TYPE_BUTTON, "label", _(BUTTONS[i].label), "hexpand", TRUE,
                                    "focus-on-click", FALSE, NULL));
    g_autofree char *key_name = gtk_accelerator_get_label(key, 0);
    g_autofree char *help = g_strdup_printf("%s (%s)", _(BUTTONS[i].help), key_name);
    jw_row_explain(button, console->workspace, help);
    jw_give_key(button, key, 0);
    g_object_set_data(jw_with_console(button, console), "family", GUINT_TO_POINTER(i));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), play_button, 0);
  }
  return row;
}

GtkWidget *jw_effect_sliders_new(JwConsole *console) {
  static const JwSliderForm forms[] = {
      {"pitch", N_("low to high"), 40, 5000, 1, true},
      {"slide", N_("falls to rises"), -48, 48, 1},
      {"second-note", N_("down to up"), -24, 24, 1},
      {"second-note-at", N_("early to late"), 0, 100, 1},
      {"repeats", N_("once to many"), 1, 12, 1},
      {"length", N_("short to long"), 0.02, 4, 0.01, true},
      {"fade-in", N_("sharp to gentle"), 0, 100, 1},
      {"fade-out", N_("sharp to gentle"), 0, 100, 1},
      {"vibrato", N_("steady to wobbly"), 0, 12, 0.1},
      {"vibrato-rate", N_("slow to fast"), 1, 80, 1},
      {"muffle", N_("bright to dull"), 0, 100, 1},
  };
  GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);
  GtkWidget *left = jw_append(columns, jw_card_new()), *right = jw_append(columns, jw_card_new());
  gtk_widget_add_css_class(
      jw_append(left, jw_setting_row_new(console->workspace, console->id, "wave")), "slider-row");
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    jw_append(i < G_N_ELEMENTS(forms) / 2 ? left : right,
              jw_slider_new(console->workspace, console->id, &forms[i]));
  return columns;
}
