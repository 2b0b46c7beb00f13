#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/room/layout/actions.h"
#include "editor/ui/room/layout/bars.h"
#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/tooltip.h"

static const char *const SNAPS[] = {N_("Cell"), N_("Half cell"), N_("Pixel"), N_("Off")};

static const struct {
  const char *name, *tip, *icon;
  guint key;
  JwAssetKind kind; /* Where it is offered. */
  size_t flag;
} TOGGLES[] = {
    {N_("Snap to Floor"), N_("Snap to Floor\nA dragged object stands on the floor beneath it."),
     "jw-floor-symbolic", 0, JW_ASSET_ROOM, offsetof(JwLayout, to_floor)},
    {N_("Jump Arc"),
     N_("Jump Arc (J)\nShows the player’s running jump, from the pointer or the selected object."),
     "jw-jump-symbolic", GDK_KEY_j, JW_ASSET_ROOM, offsetof(JwLayout, shows_jump)},
    {N_("Screen Outline"),
     N_("Screen Outline (G)\nShows what the player sees, from the pointer or the selected object."),
     "jw-view-symbolic", GDK_KEY_g, JW_ASSET_ROOM, offsetof(JwLayout, shows_view)},
    {N_("Sample Values"),
     N_("Sample Values\nShows the items as in the middle of a game, and not as at its start."),
     NULL, 0, JW_ASSET_SCREEN, offsetof(JwLayout, shows_samples)},
};

typedef struct {
  JwPanel panel;
  JwLayout *layout;
  GtkWidget *snap, *arrange, *toggles[G_N_ELEMENTS(TOGGLES)];
} Bar;

static bool *flag_of(const Bar *self, size_t toggle) {
  return G_STRUCT_MEMBER_P(self->layout, TOGGLES[toggle].flag);
}

static void refresh(gpointer panel) {
  Bar *self = panel;
  g_autofree char *snap = g_strdup_printf(_("Snap: %s"), _(SNAPS[*jw_layout_snap(self->layout)]));
  gtk_widget_set_visible(self->panel.box, !jw_layout_is_in(self->layout, JW_ASSET_BRUSH));
  gtk_button_set_label(GTK_BUTTON(self->snap), snap);
  gtk_widget_set_sensitive(self->arrange, jw_layout_can_arrange(self->layout, JW_LINE_UP_LEFT));
  for (size_t i = 0; i < G_N_ELEMENTS(TOGGLES); i++)
    gtk_widget_set_visible(self->toggles[i], jw_layout_is_in(self->layout, TOGGLES[i].kind));
}

static void on_layout_changed(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

static char *offer_snaps(gpointer owner, GtkWidget *list) {
  for (JwSnap snap = 0; snap < JW_SNAP_COUNT; snap++)
    jw_pick_list_add(list, _(SNAPS[snap]), NULL, snap == *jw_layout_snap(owner));
  return NULL;
}

static void give_keys_back(JwLayout *layout) {
  gtk_widget_grab_focus(GTK_WIDGET(jw_layout_stroke(layout)->viewport));
}

static void on_snap_picked(gpointer owner, int index, const char *unused) {
  *jw_layout_snap(owner) = index;
  jw_layout_announce(owner);
  give_keys_back(owner);
}

static char *offer_arrangements(gpointer owner, GtkWidget *list) {
  for (int how = 0; how < JW_LINE_UP_COUNT && jw_layout_can_arrange(owner, how); how++)
    jw_pick_list_add(list, _(jw_arrangement_label(how)), NULL, false);
  return NULL;
}

static void on_arrangement_picked(gpointer owner, int index, const char *unused) {
  jw_layout_arrange(owner, index);
  give_keys_back(owner);
}

static void on_toggled(Bar *self, GtkToggleButton *button) {
  for (size_t i = 0; i < G_N_ELEMENTS(TOGGLES); i++)
    *flag_of(self, i) = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->toggles[i]));
  if (self->layout->shows_jump && GTK_WIDGET(button) == self->toggles[1] &&
      !jw_layout_arc(self->layout))
    jw_toast(button,
             _("Nothing jumps yet. Place a player with Platformer or a jump of its own, and "
               "mend any errors."));
  jw_layout_announce(self->layout);
}

static GtkWidget *flat(GtkWidget *button, const char *tip) {
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_focus_on_click(button, FALSE);
  jw_set_tooltip(button, tip);
  return button;
}

static GtkWidget *toggle_new(Bar *self, size_t index) {
  GtkWidget *button =
      TOGGLES[index].icon
          ? g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", TOGGLES[index].icon, NULL)
          : gtk_toggle_button_new_with_label(_(TOGGLES[index].name));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), *flag_of(self, index));
  jw_set_label(flat(button, _(TOGGLES[index].tip)), _(TOGGLES[index].name));
  if (TOGGLES[index].key)
    jw_give_key(button, TOGGLES[index].key, 0);
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
  return button;
}

GtkWidget *jw_layout_bar_new(JwLayout *layout) {
  Bar *self = jw_panel_new(layout->workspace, JW_NO_ID, sizeof *self);
  GtkWidget *box = self->panel.box;
  self->layout = layout;
  g_object_set(box, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 2, "halign",
               GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class(box, "floating-buttons");
  gtk_widget_add_css_class(box, "layout-bar");
  self->snap = flat(gtk_button_new(), _("What Dragged Things Snap To"));
  jw_append(box, jw_picker_new(self->snap, offer_snaps, on_snap_picked, layout));
  self->arrange = flat(jw_icon_button_new("jw-line-up-symbolic", _("Line Up")),
                       _("Line Up\nLines up the selected things, or spreads them evenly."));
  jw_append(box, jw_picker_new(self->arrange, offer_arrangements, on_arrangement_picked, layout));
  for (size_t i = 0; i < G_N_ELEMENTS(TOGGLES); i++)
    self->toggles[i] = jw_append(box, toggle_new(self, i));
  JW_CONNECT(layout, "changed", on_layout_changed, box);
  return jw_panel_follow(self, refresh);
}
