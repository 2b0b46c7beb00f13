/* The bar over the pixel canvas. */
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pixels/bench.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/widgets/bar-button.h"

enum { PERFECT, FILLED, MIRROR_ACROSS, MIRROR_DOWN, ONION, TILED, TOGGLE_COUNT };

static const struct {
  const char *icon, *name, *hint;
  guint key;
  GdkModifierType modifiers;
  size_t flag;
} TOGGLES[] = {
    {"jw-perfect-symbolic", N_("Pixel Perfect"), N_("Keeps a thin line free of doubled corners."),
     GDK_KEY_p, 0, offsetof(JwDesk, pen.is_perfect)},
    {"jw-filled-symbolic", N_("Filled"), N_("Draws the whole shape, and not just its edge."),
     GDK_KEY_f, 0, offsetof(JwDesk, pen.fills)},
    {"jw-mirror-across-symbolic", N_("Mirror Left and Right"), N_("Draws both sides at once."),
     GDK_KEY_m, GDK_SHIFT_MASK, offsetof(JwDesk, pen.mirrors_across)},
    {"jw-mirror-down-symbolic", N_("Mirror Top and Bottom"), N_("Draws both halves at once."),
     GDK_KEY_n, GDK_SHIFT_MASK, offsetof(JwDesk, pen.mirrors_down)},
    {"jw-onion-symbolic", N_("Onion Skin"),
     N_("Shows the frame before in red and the frame after in blue."), GDK_KEY_F3, 0,
     offsetof(JwDesk, shows_onion_skin)},
    {"jw-tiled-symbolic", N_("Tiled"),
     N_("Repeats the picture to show its seams. You can draw across them."), GDK_KEY_t, 0,
     offsetof(JwDesk, pen.wraps)}};

typedef struct {
  JwDeskPart part;
  GtkWidget *size, *toggles[TOGGLE_COUNT];
  bool refreshing;
} Options;

static bool *flag_of(const Options *self, int toggle) {
  return G_STRUCT_MEMBER_P(self->part.desk, TOGGLES[toggle].flag);
}

static void refresh(gpointer part) {
  Options *self = part;
  const JwDesk *desk = self->part.desk;
  unsigned traits = jw_toolbox_tool(desk->toolbox)->traits;
  self->refreshing = true;
  for (int i = 0; i < TOGGLE_COUNT; i++)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->toggles[i]), *flag_of(self, i));
  if (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)) != desk->pen.size)
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), desk->pen.size);
  self->refreshing = false;
  gtk_widget_set_sensitive(self->size, (traits & JW_TOOL_HAS_SIZE) != 0);
  gtk_widget_set_visible(self->toggles[FILLED], (traits & JW_TOOL_FILLS) != 0);
  gtk_widget_set_visible(self->toggles[PERFECT], !(traits & JW_TOOL_FILLS));
  gtk_widget_set_sensitive(self->toggles[PERFECT], (traits & JW_TOOL_IS_FREEHAND) != 0);
  gtk_widget_set_visible(self->toggles[ONION], desk->sheet.count > 1);
}

static void on_changed(GtkWidget *bar) {
  Options *self = jw_desk_part_of(bar);
  if (self->refreshing)
    return;
  for (int i = 0; i < TOGGLE_COUNT; i++)
    *flag_of(self, i) = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->toggles[i]));
  self->part.desk->pen.size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size));
  jw_desk_announce(self->part.desk);
}

static void add_toggle(Options *self, int index) {
  GtkWidget *button =
      jw_bar_button_new(GTK_TYPE_TOGGLE_BUTTON, TOGGLES[index].icon, _(TOGGLES[index].name),
                        _(TOGGLES[index].hint), TOGGLES[index].key, TOGGLES[index].modifiers);
  JW_CONNECT(button, "toggled", on_changed, self->part.widget);
  self->toggles[index] = jw_append(self->part.widget, button);
}

static void add_action(GtkWidget *bar, const char *icon, const char *name, const char *hint,
                       const char *action) {
  GtkWidget *button = jw_append(bar, jw_bar_button_new(GTK_TYPE_BUTTON, icon, name, hint, 0, 0));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
}

static GtkWidget *menu_button_new(void) {
  const char *const items[][3] = {{_("Cut"), "pixels.cut", "<Control>x"},
                                  {_("Copy"), "pixels.copy", "<Control>c"},
                                  {_("Paste"), "pixels.paste", "<Control>v"},
                                  {_("Erase"), "pixels.erase", "Delete"},
                                  {_("Select All"), "pixels.select-all", "<Control>a"},
                                  {_("Select None"), "pixels.select-none", "<Control>d"},
                                  {_("Turn Left"), "pixels.turn-left", "<Shift>r"}};
  g_autoptr(GMenu) menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(items[i][0], items[i][1]);
    g_menu_item_set_attribute(item, "accel", "s", items[i][2]);
    g_menu_append_item(menu, item);
  }
  return jw_bar_menu_new(_("Clipboard and Selection"), menu);
}

GtkWidget *jw_pixel_options_new(JwDesk *desk, GtkWidget *sheet) {
  GtkWidget *bar = jw_bench_bar_new(desk->workspace);
  Options *self = jw_desk_part_new(desk, bar, sizeof *self, refresh);
  self->size = jw_append(bar, gtk_spin_button_new_with_range(1, JW_MAX_PEN, 1));
  g_object_set(self->size, "width-chars", 2, "max-width-chars", 2, "tooltip-text",
               _("Pen Size (+ and −)"), NULL);
  jw_set_label(self->size, _("Pen Size"));
  JW_CONNECT(self->size, "value-changed", on_changed, bar);
  for (int i = PERFECT; i <= MIRROR_DOWN; i++)
    add_toggle(self, i);
  jw_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  add_action(bar, "object-flip-horizontal-symbolic", _("Flip Left and Right"),
             _("Flips the selection, or the frame (Shift+H)."), "pixels.flip-across");
  add_action(bar, "object-flip-vertical-symbolic", _("Flip Top and Bottom"),
             _("Flips the selection, or the frame (Shift+V)."), "pixels.flip-down");
  add_action(bar, "object-rotate-right-symbolic", _("Turn Right"),
             _("Turns the selection, or the frame, by a quarter (R)."), "pixels.turn-right");
  jw_append(bar, menu_button_new());
  gtk_widget_set_hexpand(jw_append(bar, adw_bin_new()), TRUE);
  add_toggle(self, ONION);
  add_toggle(self, TILED);
  jw_append(bar, sheet);
  jw_append(bar, jw_resize_button_new(desk));
  return bar;
}
