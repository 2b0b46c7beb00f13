#include "editor/ui/window/kinds.h"

#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/whole-clicks.h"

const JwKindWords JW_KINDS[] = {
    {JW_ASSET_ROOM, N_("A place to play in"), true},
    {JW_ASSET_SCREEN, N_("A title, a pause, or a score round the room")},
    {JW_ASSET_TYPE, N_("A player, an enemy, or anything that acts"), true},
    {JW_ASSET_TILE, N_("A square to paint floors and walls with"), true},
    {JW_ASSET_BRUSH, N_("A pattern of tiles to use again")},
    {JW_ASSET_SPRITE, N_("Pictures that animate an object or a tile")},
    {JW_ASSET_SOUND, N_("An effect, a tune or a recording")},
    {JW_ASSET_ACTION, N_("Something for the player to press, such as fire")},
    {JW_ASSET_BEHAVIOUR, N_("Logic that several objects share")},
    {JW_ASSET_SUBGRAPH, N_("Several nodes made into one")},
    {0}};

/* The sidebar has no room for "Object Type", nor a beginner any need. */
static const char *noun_of(JwAssetKind kind) {
  return kind == JW_ASSET_TYPE ? _("Object") : _(jw_asset_form(kind)->label);
}

const char *jw_kind_heading(JwAssetKind kind) {
  return kind == JW_ASSET_TYPE ? _("Objects") : _(jw_asset_form(kind)->plural);
}

char *jw_kind_add_label(JwAssetKind kind) {
  return g_strdup_printf(_("Add %s"), noun_of(kind));
}

static GtkWidget *offer_new(const JwKindWords *words, GtkPopover *popover) {
  GtkBox *lines = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *purpose = jw_label_new(_(words->purpose), "caption");
  gtk_widget_add_css_class(purpose, "dim-label");
  gtk_label_set_ellipsize(GTK_LABEL(purpose), PANGO_ELLIPSIZE_NONE);
  gtk_box_append(lines, jw_label_new(noun_of(words->kind), NULL));
  gtk_box_append(lines, purpose);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  gtk_box_append(box, gtk_image_new_from_icon_name(jw_asset_icon(words->kind)));
  gtk_box_append(box, GTK_WIDGET(lines));

  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_autofree char *label = g_strdup_printf(_("New %s"), noun_of(words->kind));
  jw_set_label(button, label);
  jw_set_description(button, _(words->purpose));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", words->kind);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.add-asset");
  JW_CONNECT(button, "clicked", gtk_popover_popdown, popover);
  return button;
}

static void make_menu(GtkMenuButton *button, gpointer unused) {
  if (gtk_menu_button_get_popover(button))
    return;
  GtkBox *offers = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", offers, "has-arrow", FALSE, "halign",
                                    GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(popover, "pick-list");
  for (const JwKindWords *words = JW_KINDS; words->purpose; words++)
    gtk_box_append(offers, offer_new(words, GTK_POPOVER(popover)));
  jw_keep_clicks_whole(popover);
  gtk_menu_button_set_popover(button, popover);
}

GtkWidget *jw_add_menu_new(void) {
  GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  gtk_box_append(content, gtk_image_new_from_icon_name("list-add-symbolic"));
  gtk_box_append(content, gtk_label_new(_("Add…")));
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", content, "has-frame", FALSE,
                                   "direction", GTK_ARROW_UP, "tooltip-text",
                                   _("Add a Screen, a Sprite, a Sound and More"), NULL);
  jw_set_label(button, _("Add…"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_menu, NULL, NULL);
  GtkWidget *starter = g_object_new(GTK_TYPE_BUTTON, "label", _("Starter Set…"), "has-frame", FALSE,
                                    "hexpand", TRUE, "halign", GTK_ALIGN_END, "tooltip-text",
                                    _("Ready-Made Objects, Tiles and Sounds"), NULL);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(starter), "win.starter-set::objects");
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(row, "add-menu");
  gtk_box_append(GTK_BOX(row), button);
  gtk_box_append(GTK_BOX(row), starter);
  return row;
}
