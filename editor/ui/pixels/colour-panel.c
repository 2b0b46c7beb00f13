/* The two colours in hand, the game's palette, and the colours that the picture has. */
#include <math.h>

#include "editor/project/pixels/palette.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/pixels/swatches.h"
#include "editor/ui/widgets/bar-button.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/look.h"
#include "nodes/compiler/words.h"

enum { MOST_USED_SHOWN = 32 };

/* What a colour dialog is for. */
enum { FIRST, SECOND, SWATCH };

typedef struct {
  JwDeskPart part;
  GtkWidget *held[2], *code, *palette, *used, *used_heading;
  GSimpleActionGroup *actions; /* The widget keeps it. */
} Panel;

static GArray *palette_of(const Panel *self) {
  return jw_project_palette(jw_workspace_project(self->part.desk->workspace));
}

static void refresh(gpointer part) {
  Panel *self = part;
  const JwDesk *desk = self->part.desk;
  GObject *used = G_OBJECT(self->used);
  g_autoptr(GArray) palette = palette_of(self);
  g_autofree char *code = desk->colours[FIRST] ? jw_colour_text(desk->colours[FIRST]) : NULL;
  jw_entry_show(self->code, code ? code : "");
  jw_swatches_show(self->palette, palette);
  for (int i = FIRST; i <= SECOND; i++)
    gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(self->held[i])));
  bool is_listed = jw_palette_find(palette, desk->colours[FIRST]) >= 0;
  g_object_set(g_action_map_lookup_action(G_ACTION_MAP(self->actions), "edit"), "enabled",
               is_listed, NULL);
  g_object_set(g_action_map_lookup_action(G_ACTION_MAP(self->actions), "remove"), "enabled",
               is_listed, NULL);
  if (desk->picture == g_object_get_data(used, "picture"))
    return;
  g_object_set_data_full(used, "picture", jw_picture_ref(desk->picture),
                         (GDestroyNotify)jw_picture_unref);
  g_autoptr(GArray) colours = jw_picture_colours(desk->picture, MOST_USED_SHOWN);
  jw_swatches_show(self->used, colours);
  gtk_widget_set_visible(self->used_heading, colours->len > 0);
}

static void set_palette(Panel *self, const GArray *palette) {
  jw_project_set_palette(jw_workspace_edit(self->part.desk->workspace), palette);
  jw_workspace_commit(self->part.desk->workspace, _("Change Palette"));
}

static void hold(Panel *self, int which, JwColour colour) {
  self->part.desk->colours[which] = colour >> 24 ? colour : 0;
  jw_desk_announce(self->part.desk);
}

static void on_colour_response(GtkWidget *widget, int response, GtkWindow *dialog) {
  Panel *self = jw_desk_part_of(widget);
  int purpose = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(dialog), "purpose"));
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(dialog), &rgba);
  gtk_window_destroy(dialog);
  if (response != GTK_RESPONSE_OK)
    return;
  JwColour colour = (jw_colour_from_rgba(&rgba) & ~JW_OPAQUE) | (JwColour)lroundf(rgba.alpha * 255)
                                                                    << 24;
  g_autoptr(GArray) palette = palette_of(self);
  int index = jw_palette_find(palette, self->part.desk->colours[FIRST]);
  hold(self, purpose == SECOND, colour);
  if (purpose == SWATCH && index >= 0) {
    g_array_index(palette, JwColour, index) = colour;
    set_palette(self, palette);
  }
}

static void choose_colour(Panel *self, int purpose) {
  JwColour colour = self->part.desk->colours[purpose == SECOND];
  GdkRGBA rgba = jw_colour_to_rgba(colour);
  rgba.alpha = colour ? (float)(colour >> 24) / 255 : 1;
  GtkWidget *dialog = gtk_color_chooser_dialog_new(
      _("Choose a Colour"), GTK_WINDOW(gtk_widget_get_root(self->part.widget)));
  g_object_set(dialog, "rgba", &rgba, "show-editor", TRUE, "modal", TRUE, "destroy-with-parent",
               TRUE, NULL);
  g_object_set_data(G_OBJECT(dialog), "purpose", GINT_TO_POINTER(purpose));
  JW_CONNECT(dialog, "response", on_colour_response, self->part.widget);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_held_clicked(Panel *self, GtkWidget *button) {
  choose_colour(self, button == self->held[SECOND]);
}

static void on_swap_clicked(Panel *self) {
  JwColour *colours = self->part.desk->colours, first = colours[FIRST];
  colours[FIRST] = colours[SECOND];
  hold(self, SECOND, first);
}

static char *apply_code(gpointer self, const char *text, GtkWidget *entry) {
  g_autofree char *typed = jw_words_trim(text);
  g_autofree char *code = g_strconcat(*typed == '#' ? "" : "#", typed, NULL);
  JwColour colour = 0;
  if (*typed && !jw_words_colour(code, true, &colour))
    return g_strdup_printf(_("“%s” is not a colour. Write one like #ff8800."), text);
  hold(self, FIRST, colour);
  return NULL;
}

static void on_add_clicked(Panel *self) {
  JwColour colour = self->part.desk->colours[FIRST];
  g_autoptr(GArray) palette = palette_of(self);
  if (jw_palette_find(palette, colour) >= 0)
    jw_toast(self->part.widget, _("The palette has this colour already. Click the first colour, "
                                  "above, to mix another."));
  else if (palette->len == JW_MAX_PALETTE)
    jw_toast(self->part.widget, _("The palette is full. Remove a colour first."));
  else
    set_palette(self, g_array_append_val(palette, colour));
}

static void activate_edit(GSimpleAction *action, GVariant *unused, gpointer self) {
  choose_colour(self, SWATCH);
}

static void activate_remove(GSimpleAction *action, GVariant *unused, gpointer data) {
  Panel *self = data;
  g_autoptr(GArray) palette = palette_of(self);
  int index = jw_palette_find(palette, self->part.desk->colours[FIRST]);
  if (index >= 0)
    set_palette(self, g_array_remove_index(palette, (guint)index));
}

static void activate_preset(GSimpleAction *action, GVariant *index, gpointer self) {
  g_autoptr(GArray) palette = jw_palette_read(JW_PALETTES[g_variant_get_int32(index)].colours);
  set_palette(self, palette);
}

static void activate_from_picture(GSimpleAction *action, GVariant *unused, gpointer data) {
  Panel *self = data;
  g_autoptr(GArray) palette = jw_picture_colours(self->part.desk->picture, JW_MAX_PALETTE);
  if (palette->len)
    set_palette(self, palette);
  else
    jw_toast(self->part.widget, _("The picture has no colours yet. Draw something first."));
}

static gboolean on_step_key(GtkWidget *widget, GVariant *unused, gpointer way) {
  Panel *self = jw_desk_part_of(widget);
  g_autoptr(GArray) palette = palette_of(self);
  int count = (int)palette->len, index = jw_palette_find(palette, self->part.desk->colours[FIRST]);
  index = index < 0 ? 0 : (index + count + GPOINTER_TO_INT(way)) % count;
  if (count)
    hold(self, FIRST, g_array_index(palette, JwColour, index));
  return TRUE;
}

static void draw_held(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour) {
  jw_paint_swatch(cr, *(const JwColour *)colour, width, height);
}

static GtkWidget *held_row_new(Panel *self) {
  const char *const names[] = {_("First Colour"), _("Second Colour")};
  const char *const hints[] = {
      _("The left button draws with it. Click to mix another."),
      _("The right button draws with it. While it is clear, that erases.")};
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
  for (int i = FIRST; i <= SECOND; i++) {
    GtkWidget *area = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_held, &self->part.desk->colours[i],
                                   NULL);
    self->held[i] =
        jw_append(row, jw_bar_button_new(GTK_TYPE_BUTTON, NULL, names[i], hints[i], 0, 0));
    g_object_set(self->held[i], "child", area, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->held[i], "held-colour");
    g_signal_connect_swapped(self->held[i], "clicked", G_CALLBACK(on_held_clicked), self);
  }
  GtkWidget *swap =
      jw_bar_button_new(GTK_TYPE_BUTTON, "jw-swap-symbolic", _("Swap Colours"), NULL, GDK_KEY_x, 0);
  g_signal_connect_swapped(jw_append(row, swap), "clicked", G_CALLBACK(on_swap_clicked), self);
  return row;
}

static GtkWidget *heading_new(Panel *self) {
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) presets = g_menu_new();
  g_menu_append(menu, _("Edit Colour…"), "palette.edit");
  g_menu_append(menu, _("Remove Colour"), "palette.remove");
  for (int i = 0; JW_PALETTES[i].name; i++) {
    g_autofree char *action = g_strdup_printf("palette.preset(%d)", i);
    g_menu_append(presets, _(JW_PALETTES[i].name), action);
  }
  g_menu_append(presets, _("This Picture’s Colours"), "palette.from-picture");
  g_menu_append_section(menu, _("Change the Palette To"), G_MENU_MODEL(presets));
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_hexpand(jw_append(row, jw_label_new(_("Palette"), "caption-heading")), TRUE);
  GtkWidget *add = jw_bar_button_new(GTK_TYPE_BUTTON, "list-add-symbolic", _("Add Colour"),
                                     _("Puts the first colour in the game’s palette."), 0, 0);
  g_signal_connect_swapped(jw_append(row, add), "clicked", G_CALLBACK(on_add_clicked), self);
  jw_append(row, jw_bar_menu_new(_("Palette Menu"), menu));
  return row;
}

GtkWidget *jw_colour_panel_new(JwDesk *desk) {
  static const GActionEntry actions[] = {{"edit", activate_edit},
                                         {"remove", activate_remove},
                                         {"preset", activate_preset, "i"},
                                         {"from-picture", activate_from_picture}};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  Panel *self = jw_desk_part_new(desk, box, sizeof *self, refresh);
  g_autoptr(GSimpleActionGroup) group = self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
  gtk_widget_insert_action_group(box, "palette", G_ACTION_GROUP(group));
  jw_give_callback_key(box, "bracketleft", on_step_key, GINT_TO_POINTER(-1));
  jw_give_callback_key(box, "bracketright", on_step_key, GINT_TO_POINTER(1));

  jw_append(box, held_row_new(self));
  self->code = jw_append(box, jw_entry_new(_("Colour Code"), apply_code, self));
  g_object_set(self->code, "width-chars", 7, "max-width-chars", 7, "placeholder-text", _("clear"),
               "tooltip-text", _("The First Colour, Such as #ff8800"), NULL);
  jw_append(box, heading_new(self));
  GtkWidget *lists = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  const char *hint = _("Right-click for the second colour.");
  self->palette = jw_append(lists, jw_swatches_new(desk, _("Palette"), hint));
  self->used_heading = jw_append(lists, jw_label_new(_("In the picture"), "caption-heading"));
  gtk_widget_set_visible(self->used_heading, FALSE);
  self->used = jw_append(lists, jw_swatches_new(desk, _("Colours in the Picture"), hint));
  jw_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                              "vexpand", TRUE, "child", lists, NULL));
  return box;
}
