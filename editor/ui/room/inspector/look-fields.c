#include "editor/project/assets.h"
#include "editor/ui/pixels/bench.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/file-chooser.h"
#include "editor/ui/widgets/look.h"

#define JW_TYPE_LOOK_FIELDS (jw_look_fields_get_type())
G_DECLARE_FINAL_TYPE(JwLookFields, jw_look_fields, JW, LOOK_FIELDS, GtkBox)

struct _JwLookFields {
  GtkBox parent;
  JwWorkspace *workspace;
  int asset;
  GtkWidget *name, *colour_row, *remove, *starter, *note;
  GtkColorChooser *colour;
};

G_DEFINE_FINAL_TYPE(JwLookFields, jw_look_fields, GTK_TYPE_BOX)

static const JwAsset *asset_of(JwLookFields *self) {
  return jw_project_asset(jw_workspace_project(self->workspace), self->asset);
}

/* NULL when there is nothing to explain. */
static char *picture_note(const JwProject *project, const JwAsset *asset) {
  JwPicture *picture = asset->picture;
  int size = project->tile_size;
  if (!picture)
    return NULL;
  if (asset->kind != JW_ASSET_SPRITE && jw_asset_sprite(project, asset))
    return g_strdup(_("Its sprite shows in place of this picture."));
  if (!jw_picture_pixels(picture))
    return g_strdup(_("The picture cannot be read, so a plain box shows. Choose it again."));
  if (asset->kind == JW_ASSET_TYPE &&
      (picture->width > project->width || picture->height > project->height))
    return g_strdup_printf(_("The picture is %d × %d pixels, and the game's screen only %d × %d. "
                             "An object is as large as its picture, so choose a smaller one."),
                           picture->width, picture->height, project->width, project->height);
  if (asset->kind != JW_ASSET_TILE || (picture->width == size && picture->height == size))
    return NULL;
  return g_strdup_printf(_("The picture is %d × %d pixels, so it is scaled to fit the %d × %d "
                           "tile. Game Settings has the tile size."),
                         picture->width, picture->height, size, size);
}

static void refresh(JwLookFields *self) {
  const JwAsset *asset = asset_of(self);
  if (!asset)
    return;
  GdkRGBA colour = jw_colour_to_rgba(asset->colour);
  g_autofree char *note = picture_note(jw_workspace_project(self->workspace), asset);
  jw_entry_show(self->name, asset->name);
  gtk_color_chooser_set_rgba(self->colour, &colour);
  /* A picture takes the colour's place in the game. */
  gtk_widget_set_visible(self->colour_row,
                         asset->kind != JW_ASSET_SPRITE &&
                             !jw_look_of(jw_workspace_project(self->workspace), asset).picture);
  gtk_widget_set_visible(self->remove, asset->picture != NULL);
  gtk_label_set_text(GTK_LABEL(self->note), note ? note : "");
  gtk_widget_set_visible(self->note, note != NULL);
}

static char *apply_name(gpointer owner, const char *text, GtkWidget *entry) {
  JwLookFields *self = owner;
  return asset_of(self) ? jw_workspace_rename(self->workspace, self->asset, text) : NULL;
}

static void on_colour_set(JwLookFields *self) {
  if (!asset_of(self))
    return;
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(self->colour, &rgba);
  jw_project_edit_asset(jw_workspace_edit(self->workspace), self->asset)->colour =
      jw_colour_from_rgba(&rgba);
  jw_workspace_commit(self->workspace, _("Change Colour"));
}

/* A taller picture makes a taller hitbox, which would sink the type's objects into their floors. */
static void set_picture(JwLookFields *self, JwPicture *picture, const char *step) {
  if (!asset_of(self))
    return;
  JwProject *project = jw_workspace_edit(self->workspace);
  const JwObjectType *type = jw_project_type(project, self->asset);
  JwBox before = type ? jw_type_hitbox(project, type) : (JwBox){0};
  jw_project_set_picture(project, self->asset, picture);
  if (type)
    jw_project_keep_feet(project, self->asset, before);
  jw_workspace_commit(self->workspace, step);
}

static void on_file_chosen(gpointer self, const char *path) {
  if (!path)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(JwPicture) picture = jw_picture_from_file(path, &error);
  if (picture)
    set_picture(self, picture, _("Choose Picture"));
  else
    gtk_window_present(
        GTK_WINDOW(jw_message_new(self, _("That Picture Cannot Be Used"), error->message)));
}

static void on_choose_clicked(JwLookFields *self) {
  JwFileChoice choice = {_("Choose a Picture"), _("PNG Pictures"), "png",
                         .beside = jw_document_path(jw_workspace_document(self->workspace))};
  jw_choose_file(self, &choice, on_file_chosen);
}

static void on_remove_clicked(JwLookFields *self) {
  set_picture(self, NULL, _("Remove Picture"));
}

GtkWidget *jw_look_fields_new(JwWorkspace *workspace, int asset) {
  JwLookFields *self = g_object_new(JW_TYPE_LOOK_FIELDS, NULL);
  self->workspace = workspace;
  self->asset = asset;
  GtkActionable *starter = GTK_ACTIONABLE(self->starter);
  if (asset_of(self)->kind == JW_ASSET_SPRITE) {
    gtk_actionable_set_detailed_action_name(starter, "win.starter-set::sprites");
  } else {
    gtk_actionable_set_action_target(starter, "i", asset);
    gtk_actionable_set_action_name(starter, "win.starter-look");
    jw_append(self, jw_bench_panel_new(workspace, asset));
  }
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_look_fields_class_init(JwLookFieldsClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/look-fields.ui"));
  gtk_widget_class_bind_template_child(widget, JwLookFields, name);
  gtk_widget_class_bind_template_child(widget, JwLookFields, colour_row);
  gtk_widget_class_bind_template_child(widget, JwLookFields, colour);
  gtk_widget_class_bind_template_child(widget, JwLookFields, remove);
  gtk_widget_class_bind_template_child(widget, JwLookFields, starter);
  gtk_widget_class_bind_template_child(widget, JwLookFields, note);
  gtk_widget_class_bind_template_callback(widget, on_colour_set);
  gtk_widget_class_bind_template_callback(widget, on_choose_clicked);
  gtk_widget_class_bind_template_callback(widget, on_remove_clicked);
}

static void jw_look_fields_init(JwLookFields *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The button inside is what takes the focus. */
  jw_set_label(gtk_widget_get_first_child(GTK_WIDGET(self->colour)), _("Colour"));
  jw_entry_attach(self->name, apply_name, self);
}
