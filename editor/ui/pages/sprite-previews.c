/* A sprite's animations, side by side and playing. */
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/pixels/timeline.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/reel.h"

enum { SIDE = 48 };

typedef struct {
  JwPanel panel;
  GtkWidget *row;
} Previews;

typedef struct {
  Previews *previews;
  int animation;
  GtkWidget *picture, *name;
  /* Kept from the last change, so that a tick looks nothing up. */
  JwPicture *sheet;
  GArray *frames;
  JwReel reel;
  gint64 step;
  guint tick;
} Preview;

static void free_preview(gpointer preview) {
  jw_picture_unref(((Preview *)preview)->sheet);
  g_array_unref(((Preview *)preview)->frames);
  g_free(preview);
}

static void show_step(Preview *self) {
  jw_thumbnail_show_look(
      self->picture, (JwLook){self->sheet, jw_area_rect(jw_reel_area(&self->reel, self->step))});
}

static gboolean on_tick(GtkWidget *picture, GdkFrameClock *clock, gpointer data) {
  Preview *self = data;
  gint64 step = jw_reel_preview_step(&self->reel, gdk_frame_clock_get_frame_time(clock));
  if (step != self->step) {
    self->step = step;
    show_step(self);
  }
  return G_SOURCE_CONTINUE;
}

static void start(GtkWidget *picture, Preview *self) {
  self->tick = gtk_widget_add_tick_callback(picture, on_tick, self, NULL);
}

static void stop(GtkWidget *picture, Preview *self) {
  gtk_widget_remove_tick_callback(picture, self->tick);
}

static void on_clicked(Preview *self) {
  jw_workspace_select_part(self->previews->panel.workspace, self->animation);
}

static const JwAsset *sprite_of(const Previews *self) {
  return jw_project_asset(jw_panel_project(self), self->panel.id);
}

static GtkWidget *preview_new(gpointer previews, guint index) {
  const JwPart *animation = sprite_of(previews)->part->children->pdata[index];
  Preview *self = g_new(Preview, 1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  *self = (Preview){previews, animation->id, jw_append(box, jw_thumbnail_new(SIDE)),
                    .frames = jw_array_new(sizeof(JwNumber), NULL)};
  self->name = jw_append(box, jw_label_new("", "caption"));
  /* Names often differ only at their ends, and the row scrolls. */
  g_object_set(self->name, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
  gtk_widget_add_css_class(self->picture, "asset-picture");
  g_signal_connect(self->picture, "map", G_CALLBACK(start), self);
  g_signal_connect(self->picture, "unmap", G_CALLBACK(stop), self);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_object_set_data_full(G_OBJECT(button), "preview", self, free_preview);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
  return button;
}

static void show_preview(GtkWidget *button, const JwAsset *sprite, const JwPart *animation) {
  Preview *self = g_object_get_data(G_OBJECT(button), "preview");
  g_autofree char *label = g_strdup_printf(_("Preview of %s"), animation->name);
  jw_set_label(button, label);
  gtk_label_set_text(GTK_LABEL(self->name), animation->name);
  bool is_open = jw_open_animation(self->previews->panel.workspace, sprite) == animation;
  (is_open ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, "current");
  jw_picture_unref(self->sheet);
  self->sheet = jw_picture_ref(sprite->picture);
  g_array_set_size(self->frames, 0);
  self->reel = jw_reel_from(sprite, animation, self->frames);
  self->step = MIN(self->step, jw_reel_length(&self->reel) - 1);
  show_step(self);
}

static void refresh(gpointer panel) {
  Previews *self = panel;
  const JwAsset *sprite = sprite_of(self);
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  if (sprite && jw_picture_pixels(sprite->picture))
    JW_EACH_POINTER (const JwPart, animation, sprite->part->children)
      if (keys->len < JW_ROWS_AT_A_TIME)
        g_ptr_array_add(keys, g_strdup_printf("%d", animation->id));
  jw_card_match(self->row, keys, preview_new, self);
  gtk_widget_set_visible(gtk_widget_get_first_child(self->panel.box), keys->len > 0);
  guint index = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(self->row); sprite && button;
       button = gtk_widget_get_next_sibling(button))
    show_preview(button, sprite, sprite->part->children->pdata[index++]);
}

GtkWidget *jw_sprite_previews_new(JwWorkspace *workspace, int sprite) {
  Previews *self = jw_panel_new(workspace, sprite, sizeof *self);
  self->row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class(self->row, "previews");
  jw_append(self->panel.box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->row,
                                          "vscrollbar-policy", GTK_POLICY_NEVER, NULL));
  return jw_panel_follow(self, refresh);
}
