#include "editor/ui/pixels/bench.h"

#include "editor/project/pixels/frames.h"
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/widgets/bar-button.h"

static void leave(JwWorkspace *workspace) {
  jw_workspace_set_bench(workspace, JW_BENCH_NONE);
}

static void show_way_back(GtkWidget *button, JwWorkspace *workspace) {
  gtk_widget_set_visible(button, jw_workspace_bench(workspace) != JW_BENCH_NONE);
}

GtkWidget *jw_bench_bar_new(JwWorkspace *workspace) {
  GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  gtk_widget_add_css_class(bar, "room-toolbar");
  gtk_widget_add_css_class(bar, "bench-bar");
  GtkWidget *back =
      jw_append(bar, jw_bar_button_new(GTK_TYPE_BUTTON, NULL, _("Done"),
                                       _("Closes this editor. Your work is kept."), 0, 0));
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  jw_append(content, gtk_image_new_from_icon_name("go-previous-symbolic"));
  jw_append(content, gtk_label_new(_("Done")));
  gtk_button_set_child(GTK_BUTTON(back), content);
  JW_CONNECT(back, "clicked", leave, workspace);
  JW_CONNECT(workspace, "changed", show_way_back, back);
  show_way_back(back, workspace);
  return bar;
}

typedef struct {
  JwPanel panel;
  JwBench bench;
  int listed; /* The sprite whose animations show. */
} Animations;

static void refresh_animations(gpointer panel) {
  Animations *self = panel;
  JwWorkspace *workspace = self->panel.workspace;
  GtkWidget *box = self->panel.box, *list = gtk_widget_get_first_child(box);
  const JwAsset *asset = jw_project_asset(jw_panel_project(self), self->panel.id);
  if (!asset)
    return;
  const JwAsset *pictured = jw_asset_pictured(jw_panel_project(self), asset);
  bool shows = jw_workspace_bench(workspace) == self->bench && pictured != asset;
  if (list && (!shows || pictured->id != self->listed))
    gtk_box_remove(GTK_BOX(box), g_steal_pointer(&list));
  if (shows && !list)
    jw_append(box, jw_child_list_new(workspace, pictured->id, jw_form(JW_PART_ANIMATION)));
  self->listed = pictured->id;
  gtk_widget_set_visible(box, shows);
}

GtkWidget *jw_bench_animations_new(JwWorkspace *workspace, int asset, JwBench bench) {
  Animations *self = jw_panel_new(workspace, asset, sizeof *self);
  self->bench = bench;
  return jw_panel_follow(self, refresh_animations);
}

typedef struct {
  JwPanel panel;
  GtkWidget *buttons[JW_BENCH_OBJECT + 1];
} BenchPanel;

static void refresh(gpointer panel) {
  BenchPanel *self = panel;
  for (JwBench each = JW_BENCH_PIXELS; each <= JW_BENCH_OBJECT; each++)
    if (self->buttons[each])
      gtk_widget_set_visible(self->buttons[each],
                             jw_workspace_bench(self->panel.workspace) != each);
}

static void on_clicked(BenchPanel *self, GtkWidget *button) {
  jw_workspace_set_bench(self->panel.workspace, button == self->buttons[JW_BENCH_PIXELS]
                                                    ? JW_BENCH_PIXELS
                                                    : JW_BENCH_OBJECT);
}

static void add_button(BenchPanel *self, GtkWidget *row, JwBench bench, const char *label,
                       const char *help) {
  self->buttons[bench] = jw_append(row, jw_button_new(label, G_CALLBACK(on_clicked), self));
  gtk_widget_set_hexpand(self->buttons[bench], TRUE);
  jw_row_explain(self->buttons[bench], self->panel.workspace, help);
}

GtkWidget *jw_bench_panel_new(JwWorkspace *workspace, int asset) {
  BenchPanel *self = jw_panel_new(workspace, asset, sizeof *self);
  JwAssetKind kind = jw_project_asset(jw_workspace_project(workspace), asset)->kind;
  GtkWidget *row = jw_append(self->panel.box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_widget_set_hexpand(self->panel.box, FALSE);
  if (kind == JW_ASSET_GAME)
    add_button(self, row, JW_BENCH_PIXELS, _("Draw Icon"), _("Draw the exported game’s icon."));
  else
    add_button(self, row, JW_BENCH_PIXELS, _("Draw"), _("Draw its picture, pixel by pixel."));
  if (kind == JW_ASSET_TYPE)
    add_button(self, row, JW_BENCH_OBJECT, _("Hitbox and Animations"),
               _("Drag its hitbox and origin, and put events on its animations."));
  jw_append(self->panel.box, jw_bench_animations_new(workspace, asset, JW_BENCH_PIXELS));
  return jw_panel_follow(self, refresh);
}
