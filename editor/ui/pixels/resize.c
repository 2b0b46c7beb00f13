/* The button that says how large a frame is, and the popover that changes it. */
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/whole-clicks.h"

enum { ANCHORS = 9, BOTTOM_MIDDLE = 7 };

typedef struct {
  JwDeskPart part;
  GtkWidget *sides[2], *anchors[ANCHORS], *grid, *stretch;
} Resize;

static void refresh(gpointer part) {
  Resize *self = part;
  const JwBitmap *frame = self->part.desk->sketch->now;
  g_autofree char *size = g_strdup_printf(_("%d × %d"), frame->width, frame->height);
  gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->part.widget))),
                     size);
}

static void on_apply(Resize *self) {
  JwDesk *desk = self->part.desk;
  JwResize resize = {.stretches = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->stretch))};
  for (int i = 0; i < ANCHORS; i++)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->anchors[i])))
      resize.anchor = (JwPixel){i % 3, i / 3};
  for (int i = 0; i < 2; i++)
    if (jw_toast_refusal(self->part.widget,
                         jw_entry_read_whole(gtk_editable_get_text(GTK_EDITABLE(self->sides[i])), 1,
                                             JW_MAX_PICTURE_SIDE,
                                             i ? &resize.height : &resize.width)))
      return;
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->part.widget));
  if (!jw_desk_is_ready(desk))
    return;
  char *refusal = jw_project_resize_frames(jw_workspace_edit(desk->workspace), desk->asset, resize);
  jw_toast_refusal(self->part.widget,
                   jw_workspace_commit_unless(desk->workspace, _("Resize"), refusal));
}

static GtkWidget *anchors_new(Resize *self) {
  const char *const names[] = {_("Top Left"),    _("Top Middle"),    _("Top Right"),
                               _("Middle Left"), _("Middle"),        _("Middle Right"),
                               _("Bottom Left"), _("Bottom Middle"), _("Bottom Right")};
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);
  gtk_widget_add_css_class(grid, "anchors");
  for (int i = 0; i < ANCHORS; i++) {
    self->anchors[i] =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", names[i], "group",
                     i ? self->anchors[0] : NULL, "active", i == BOTTOM_MIDDLE, NULL);
    jw_set_label(self->anchors[i], names[i]);
    gtk_grid_attach(GTK_GRID(grid), self->anchors[i], i % 3, i / 3, 1, 1);
  }
  return grid;
}

static GtkWidget *popover_new(Resize *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  const char *const labels[] = {_("New Width"), _("New Height")};
  for (int i = 0; i < 2; i++) {
    self->sides[i] = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, NULL);
    jw_set_label(self->sides[i], labels[i]);
    g_signal_connect_swapped(self->sides[i], "activate", G_CALLBACK(on_apply), self);
    jw_append(box, jw_row_new(labels[i], NULL, self->sides[i], false));
  }
  self->grid = jw_append(box, jw_row_new(_("Anchor"), NULL, anchors_new(self), false));
  self->stretch = jw_append(box, gtk_check_button_new_with_label(_("Stretch the picture to fit")));
  g_object_bind_property(self->stretch, "active", self->grid, "sensitive",
                         G_BINDING_INVERT_BOOLEAN);
  gtk_widget_add_css_class(jw_append(box, jw_button_new(_("Resize"), G_CALLBACK(on_apply), self)),
                           "suggested-action");
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, NULL);
  jw_keep_clicks_whole(popover);
  return popover;
}

static void on_opening(GtkMenuButton *button, gpointer data) {
  Resize *self = data;
  if (!gtk_menu_button_get_popover(button))
    gtk_menu_button_set_popover(button, popover_new(self));
  const JwBitmap *frame = self->part.desk->sketch->now;
  for (int i = 0; i < 2; i++)
    gtk_editable_set_text(GTK_EDITABLE(self->sides[i]),
                          jw_number_format((i ? frame->height : frame->width) * JW_ONE).text);
}

GtkWidget *jw_resize_button_new(JwDesk *desk) {
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(""), "has-frame",
                                   FALSE, "always-show-arrow", TRUE, "focus-on-click", FALSE,
                                   "tooltip-text", _("Change the Size of Every Frame"), NULL);
  jw_set_label(button, _("Frame Size"));
  jw_set_label(gtk_widget_get_first_child(button), _("Frame Size"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), on_opening,
                                        jw_desk_part_new(desk, button, sizeof(Resize), refresh),
                                        NULL);
  return button;
}
