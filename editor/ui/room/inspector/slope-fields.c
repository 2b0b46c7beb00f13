#include "editor/project/assets.h"
#include "editor/project/slopes.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/entry.h"

enum { ANGLE, LEFT, RIGHT, ENTRY_COUNT };

typedef struct {
  JwPanel panel;
  GtkWidget *entries[ENTRY_COUNT], *next;
} SlopeFields;

static JwSlope shape_of(const SlopeFields *self) {
  const JwAsset *tile = jw_project_asset(jw_panel_project(self), self->panel.id);
  return tile ? jw_slope_of(jw_panel_project(self), tile, 0) : (JwSlope){0};
}

static char *apply(gpointer owner, const char *text, GtkWidget *entry) {
  SlopeFields *self = owner;
  if (!shape_of(self).kind)
    return NULL;
  JwProject *project = jw_panel_edit(self);
  JwNumber degrees = 0;
  char *refusal = entry == self->entries[ANGLE]
                      ? jw_entry_read_number(text, &degrees)
                      : jw_part_set(jw_project_edit_part(project, self->panel.id),
                                    entry == self->entries[LEFT] ? "left-height" : "right-height",
                                    *text ? text : NULL);
  if (!refusal && entry == self->entries[ANGLE])
    refusal = jw_project_set_slope_angle(project, self->panel.id, degrees);
  return jw_workspace_commit_unless(self->panel.workspace, _("Change Slope"), refusal);
}

static const char *where_next_goes(const JwSlope *shape) {
  bool is_floor = shape->kind == JW_SLOPE_FLOOR;
  JwNumber thick = MAX(shape->left, shape->right);
  if (thick > shape->size)
    return is_floor ? _("Paint it just above “%s”.") : _("Paint it just below “%s”.");
  if (thick < shape->size)
    return _("Paint it beside the thick end of “%s”.");
  return is_floor ? _("Paint it beside the thick end of “%s”, and one row up.")
                  : _("Paint it beside the thick end of “%s”, and one row down.");
}

/* Choosing the new tile takes this panel away. */
static void on_next_clicked(SlopeFields *self) {
  JwSlope shape = shape_of(self), next = jw_slope_continued(&shape);
  JwWorkspace *workspace = self->panel.workspace;
  JwProject *project = jw_panel_edit(self);
  g_autofree char *advice =
      g_strdup_printf(where_next_goes(&shape), jw_project_asset(project, self->panel.id)->name);
  int copy = jw_project_duplicate_asset(project, self->panel.id);
  if (copy != JW_NO_ID)
    jw_project_set_heights(project, copy, next.left, next.right);
  jw_toast(self->panel.box,
           copy != JW_NO_ID ? advice : _("The game can have no more tiles. Delete one first."));
  jw_workspace_commit(workspace, _("Add Tile"));
  jw_workspace_choose(workspace, copy);
}

static void refresh(gpointer panel) {
  SlopeFields *self = panel;
  JwSlope shape = shape_of(self);
  gtk_widget_set_visible(self->panel.box, shape.kind != JW_SLOPE_NONE);
  if (!shape.kind)
    return;
  jw_entry_show_number(self->entries[ANGLE], shape.angle);
  jw_entry_show_number(self->entries[LEFT], shape.left);
  jw_entry_show_number(self->entries[RIGHT], shape.right);
  gtk_widget_set_sensitive(self->next, jw_slope_continued(&shape).left != shape.left);
}

static void add_row(SlopeFields *self, GtkWidget *card, int index, const char *label,
                    const char *unit, const char *help) {
  GtkWidget *entry = self->entries[index] = jw_entry_new(label, apply, self);
  g_object_set(entry, "width-chars", 9, "max-width-chars", 9, NULL);
  jw_set_description(entry, help);
  jw_row_explain(jw_append(card, jw_row_new(label, unit, entry, false)), self->panel.workspace,
                 help);
}

GtkWidget *jw_slope_fields_new(JwWorkspace *workspace, int tile) {
  SlopeFields *self = jw_panel_new(workspace, tile, sizeof *self);
  GtkWidget *card = jw_append(self->panel.box, jw_card_new());
  add_row(self, card, ANGLE, _("Angle"), _("degrees"),
          _("Above 0 it climbs to the right. Typing one moves the thick end."));
  for (int index = LEFT; index <= RIGHT; index++) {
    const JwSetting *setting =
        jw_form_setting(jw_form(JW_PART_TILE), index == LEFT ? "left-height" : "right-height");
    add_row(self, card, index, _(setting->label), _(setting->unit), _(setting->help));
  }
  self->next = jw_append(self->panel.box, jw_button_new(_("Add the Ramp’s Next Tile"),
                                                        G_CALLBACK(on_next_clicked), self));
  gtk_widget_set_tooltip_text(self->next, _("A Tile That Carries This Slope On at the Same Angle"));
  return jw_panel_follow(self, refresh);
}
