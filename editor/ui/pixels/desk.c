#include "editor/ui/pixels/desk.h"

#include "editor/project/pixels/palette.h"

/* A bright one, as the palette's first would be lost on a new game's dark background. */
enum { FIRST_IN_HAND = 6 };

G_DEFINE_FINAL_TYPE(JwDesk, jw_desk, G_TYPE_OBJECT)

static guint changed_signal, drawn_signal;

const JwAsset *jw_desk_asset(JwDesk *self) {
  return jw_project_asset(jw_workspace_project(self->workspace), self->asset);
}

void jw_desk_announce(JwDesk *self) {
  g_signal_emit(self, changed_signal, 0);
  jw_toolbox_refresh(self->toolbox);
}

void jw_desk_show_stroke(JwDesk *self) {
  g_signal_emit(self, drawn_signal, 0);
}

static void note_picture(JwDesk *self, const JwAsset *asset) {
  jw_picture_unref(self->picture);
  self->picture = jw_picture_ref(asset->picture);
  self->blank = asset->colour;
  self->sheet = jw_asset_sheet(jw_workspace_project(self->workspace), asset);
}

void jw_desk_show(JwDesk *self, int id, int frame) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwAsset *asset = jw_project_asset(project, id);
  JwSheet sheet = jw_asset_sheet(project, asset);
  bool is_same_size =
      id == self->asset && sheet.width == self->sheet.width && sheet.height == self->sheet.height;
  if (!is_same_size || frame != self->frame || asset->picture != self->picture ||
      asset->colour != self->blank) {
    /* From frame to frame the selection stays, to copy or change the same part of each. */
    JwPixelBox selection =
        is_same_size && asset->picture == self->picture ? self->sketch->selection : (JwPixelBox){0};
    jw_sketch_free(self->sketch);
    self->sketch = jw_sketch_new(jw_asset_frame(project, asset, frame));
    jw_sketch_select(self->sketch, selection);
    self->has_last_end &= is_same_size && frame == self->frame;
    self->asset = id;
    self->frame = frame;
    note_picture(self, asset);
  }
  jw_desk_announce(self);
}

bool jw_desk_is_ready(JwDesk *self) {
  const JwAsset *asset = jw_desk_asset(self);
  bool is_damaged = asset && asset->picture && !jw_picture_patches(asset->picture);
  if (is_damaged)
    jw_toast(jw_toolbox_stroke(self->toolbox)->viewport,
             _("This picture cannot be read. Remove it to draw a new one."));
  return asset && !is_damaged && asset->picture == self->picture;
}

void jw_desk_store(JwDesk *self) {
  JwPixelBox changed = jw_sketch_keep(self->sketch);
  if (!changed.width || !jw_desk_is_ready(self))
    return;
  jw_project_put_frame(jw_workspace_edit(self->workspace), self->asset, self->frame,
                       self->sketch->now, changed);
  note_picture(self, jw_desk_asset(self));
}

void jw_desk_commit(JwDesk *self, const char *label) {
  jw_desk_store(self);
  jw_workspace_commit(self->workspace, label);
  jw_desk_announce(self);
}

JwDesk *jw_desk_new(JwWorkspace *workspace) {
  JwDesk *self = g_object_new(JW_TYPE_DESK, NULL);
  g_autoptr(GArray) palette = jw_project_palette(jw_workspace_project(workspace));
  self->workspace = workspace;
  self->colours[0] = palette->len
                         ? g_array_index(palette, JwColour, MIN(palette->len - 1, FIRST_IN_HAND))
                         : JW_OPAQUE;
  self->toolbox = jw_toolbox_new(workspace, &JW_PIXEL_TOOLS, self);
  JW_CONNECT(self->toolbox, "changed", jw_desk_announce, self);
  return self;
}

static void jw_desk_finalize(GObject *object) {
  JwDesk *self = JW_DESK(object);
  g_object_unref(self->toolbox);
  jw_sketch_free(self->sketch);
  jw_picture_unref(self->picture);
  G_OBJECT_CLASS(jw_desk_parent_class)->finalize(object);
}

static void jw_desk_class_init(JwDeskClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_desk_finalize;
  changed_signal =
      g_signal_new("changed", JW_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  drawn_signal =
      g_signal_new("drawn", JW_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void jw_desk_init(JwDesk *self) {
  self->pen = (JwPen){.size = 1, .is_perfect = true};
  self->asset = JW_NO_ID;
  self->sketch = jw_sketch_new(jw_bitmap_new(1, 1));
}
