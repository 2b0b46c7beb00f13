#include "editor/ui/room/next-step.h"

#define JW_TYPE_NEXT_STEP (jw_next_step_get_type())
G_DECLARE_FINAL_TYPE(JwNextStep, jw_next_step, JW, NEXT_STEP, GtkBox)

struct _JwNextStep {
  GtkBox parent;
  JwWorkspace *workspace;
  GtkWidget *text, *button, *starter;
};

G_DEFINE_FINAL_TYPE(JwNextStep, jw_next_step, GTK_TYPE_BOX)

/* With an `offer`, a button of that name adds an asset of the kind. */
static void show(JwNextStep *self, const char *text, const char *offer, JwAssetKind kind) {
  gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
  gtk_label_set_text(GTK_LABEL(self->text), text ? text : "");
  gtk_widget_set_visible(self->button, offer != NULL);
  gtk_widget_set_visible(self->starter, offer != NULL);
  /* Words alone are no reason to keep a click from the room beneath. */
  gtk_widget_set_can_target(GTK_WIDGET(self), offer != NULL);
  if (offer) {
    gtk_button_set_label(GTK_BUTTON(self->button), offer);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "i", kind);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), "win.add-asset");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->starter), "s",
                                     kind == JW_ASSET_TILE ? "tiles" : "objects");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->starter), "win.starter-set");
  }
}

static void refresh(JwNextStep *self) {
  if (jw_document_is_editing(jw_workspace_document(self->workspace)))
    return;
  const JwRoom *room = jw_current_room(self->workspace);
  if (!jw_current_tile(self->workspace) && room->asset.kind != JW_ASSET_SCREEN)
    show(self, _("Floors and walls are painted with tiles."), _("Add a Tile"), JW_ASSET_TILE);
  else if (room->asset.kind == JW_ASSET_SCREEN && !room->asset.part->children->len &&
           !jw_room_count_painted(room))
    show(self, _("Click Score, Text or another above, to show it on this screen."), NULL, 0);
  else if (room->objects->len || room->asset.kind == JW_ASSET_SCREEN ||
           (room->asset.kind == JW_ASSET_BRUSH && jw_room_count_painted(room)))
    show(self, NULL, NULL, 0);
  else if (!jw_room_count_painted(room))
    show(self,
         room->asset.kind == JW_ASSET_BRUSH
             ? _("Choose a tile on the left, then drag here to paint the pattern.")
             : _("Choose a tile on the left, then drag in the room to paint."),
         NULL, 0);
  else if (jw_workspace_current(self->workspace, JW_ASSET_TYPE) == JW_NO_ID)
    show(self, _("A player, or anything that moves, is an object."), _("Add an Object"),
         JW_ASSET_TYPE);
  else
    show(self, _("Drag an object from the left into the room."), NULL, 0);
}

GtkWidget *jw_next_step_new(JwWorkspace *workspace) {
  JwNextStep *self = g_object_new(JW_TYPE_NEXT_STEP, NULL);
  self->workspace = workspace;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_next_step_class_init(JwNextStepClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/next-step.ui"));
  gtk_widget_class_bind_template_child(widget, JwNextStep, text);
  gtk_widget_class_bind_template_child(widget, JwNextStep, button);
  gtk_widget_class_bind_template_child(widget, JwNextStep, starter);
}

static void jw_next_step_init(JwNextStep *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
