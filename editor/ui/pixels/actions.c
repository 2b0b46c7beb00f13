/* What the pixel editor's keys and menu do to the selection, and the system's clipboard. */
#include <math.h>

#include "editor/ui/pixels/parts.h"

static void take_up_select(JwDesk *desk) {
  jw_toolbox_take_up(desk->toolbox, &jw_pixel_select_tool);
}

static JwViewport *canvas_of(JwDesk *desk) {
  return jw_toolbox_stroke(desk->toolbox)->viewport;
}

static void select_all(JwDesk *desk) {
  jw_sketch_select(desk->sketch, jw_bitmap_box(desk->sketch->now));
  take_up_select(desk);
}

static void select_none(JwDesk *desk) {
  jw_sketch_select(desk->sketch, (JwPixelBox){0});
  jw_desk_announce(desk);
}

static void erase(JwDesk *desk) {
  jw_sketch_erase(desk->sketch);
  jw_desk_commit(desk, _("Erase"));
}

static void copy(JwDesk *desk) {
  g_autofree JwBitmap *bitmap = jw_sketch_copy(desk->sketch);
  gsize count = (gsize)bitmap->width * (gsize)bitmap->height;
  guint8 *rgba = g_malloc(4 * count);
  jw_colours_to_rgba(rgba, bitmap->pixels, count);
  g_autoptr(GBytes) bytes = g_bytes_new_take(rgba, 4 * count);
  g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
      bitmap->width, bitmap->height, GDK_MEMORY_R8G8B8A8, bytes, 4 * (gsize)bitmap->width);
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(canvas_of(desk))), texture);
}

static void cut(JwDesk *desk) {
  copy(desk);
  jw_sketch_erase(desk->sketch);
  jw_desk_commit(desk, _("Cut"));
}

/* By way of PNG, as downloading a texture would round the colours of what is partly clear. */
static JwBitmap *bitmap_of(GdkTexture *texture) {
  g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(texture);
  g_autofree char *text = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
  g_autoptr(JwPicture) picture = jw_picture_from_base64(text);
  const JwPatches *patches = jw_picture_patches(picture);
  return patches ? jw_patches_cut(patches, (JwPixelBox){0, 0, picture->width, picture->height})
                 : NULL;
}

/* Of a picture's side. A canvas that has yet to be laid out is about to show all of it. */
static int middle_in_sight(double start, double length, int side) {
  return length > 0 ? (int)lround(fmax(start, 0) + fmin(start + length, side)) / 2 : side / 2;
}

/* On the selection, or else in the middle of what is in sight. */
static JwPixel place_for(JwDesk *desk, const JwBitmap *bitmap) {
  const JwSketch *sketch = desk->sketch;
  JwRect seen = jw_viewport_visible(canvas_of(desk));
  JwPixel at = {middle_in_sight(seen.x, seen.width, sketch->now->width) - bitmap->width / 2,
                middle_in_sight(seen.y, seen.height, sketch->now->height) - bitmap->height / 2};
  if (sketch->selection.width)
    at = (JwPixel){sketch->selection.x, sketch->selection.y};
  return (JwPixel){MAX(MIN(at.x, sketch->now->width - bitmap->width), 0),
                   MAX(MIN(at.y, sketch->now->height - bitmap->height), 0)};
}

/* Takes the bitmap. An asset with no picture yet takes its size, if it is larger. */
static void paste_bitmap(JwDesk *desk, JwBitmap *bitmap) {
  const JwBitmap *frame = desk->sketch->now;
  bool overflows = bitmap->width > frame->width || bitmap->height > frame->height;
  if (overflows && !desk->picture) {
    jw_project_put_frame(jw_workspace_edit(desk->workspace), desk->asset, 1, bitmap,
                         jw_bitmap_box(bitmap));
    jw_workspace_commit(desk->workspace, _("Paste"));
    g_free(bitmap);
    return;
  }
  take_up_select(desk);
  jw_sketch_paste(desk->sketch, bitmap, place_for(desk, bitmap));
  jw_desk_commit(desk, _("Paste"));
  gtk_widget_grab_focus(GTK_WIDGET(canvas_of(desk)));
  if (overflows)
    jw_toast(canvas_of(desk), _("The pasted picture is larger than the frame. Drag it into place, "
                                "or enlarge the frame and paste again."));
}

static bool is_free(JwDesk *desk) {
  return canvas_of(desk) && gtk_widget_get_mapped(GTK_WIDGET(canvas_of(desk))) &&
         !jw_toolbox_stroke(desk->toolbox)->held &&
         !jw_document_is_editing(jw_workspace_document(desk->workspace)) && jw_desk_is_ready(desk);
}

static void on_texture_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(JwDesk) desk = data;
  g_autoptr(GdkTexture) texture =
      gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!is_free(desk))
    return;
  JwBitmap *bitmap = texture ? bitmap_of(texture) : NULL;
  if (bitmap)
    paste_bitmap(desk, bitmap);
  else if (texture)
    jw_toast_refusal(canvas_of(desk),
                     g_strdup_printf(_("The copied picture is past the limit of %d pixels a side. "
                                       "Copy a part of it."),
                                     JW_MAX_PICTURE_SIDE));
  else
    jw_toast(canvas_of(desk), _("The clipboard holds no picture. Copy one first."));
}

static void paste(JwDesk *desk) {
  gdk_clipboard_read_texture_async(gtk_widget_get_clipboard(GTK_WIDGET(canvas_of(desk))), NULL,
                                   on_texture_read, g_object_ref(desk));
}

static void flip_across(JwDesk *desk) {
  jw_sketch_turn(desk->sketch, JW_BITMAP_ACROSS);
  jw_desk_commit(desk, _("Flip"));
}

static void flip_down(JwDesk *desk) {
  jw_sketch_turn(desk->sketch, JW_BITMAP_DOWN);
  jw_desk_commit(desk, _("Flip"));
}

/* A whole picture that is not square turns with its edges. A frame among others cannot. */
static void turn(JwDesk *desk, JwBitmapTurn way) {
  const JwBitmap *frame = desk->sketch->now;
  if (desk->sketch->selection.width || frame->width == frame->height || desk->sheet.count > 1) {
    jw_sketch_turn(desk->sketch, way);
    jw_desk_commit(desk, _("Turn"));
    return;
  }
  g_autofree JwBitmap *turned = jw_bitmap_turned(frame, way);
  JwProject *project = jw_workspace_edit(desk->workspace);
  g_free(jw_project_resize_frames(project, desk->asset, (JwResize){turned->width, turned->height}));
  jw_project_put_frame(project, desk->asset, 1, turned, jw_bitmap_box(turned));
  jw_workspace_commit(desk->workspace, _("Turn"));
}

static void turn_right(JwDesk *desk) {
  turn(desk, JW_BITMAP_RIGHT);
}

static void turn_left(JwDesk *desk) {
  turn(desk, JW_BITMAP_LEFT);
}

static void grow_pen(JwDesk *desk) {
  desk->pen.size = MIN(desk->pen.size + 1, JW_MAX_PEN);
  jw_desk_announce(desk);
}

static void shrink_pen(JwDesk *desk) {
  desk->pen.size = MAX(desk->pen.size - 1, 1);
  jw_desk_announce(desk);
}

static const struct {
  const char *name, *keys;
  void (*run)(JwDesk *desk);
} ACTIONS[] = {{"select-all", "<Control>a", select_all},
               {"select-none", "<Control>d", select_none},
               {"erase", "never", erase},
               {"copy", "<Control>c", copy},
               {"cut", "<Control>x", cut},
               {"paste", "<Control>v", paste},
               {"flip-across", "<Shift>h", flip_across},
               {"flip-down", "<Shift>v", flip_down},
               {"turn-right", "r", turn_right},
               {"turn-left", "<Shift>r", turn_left},
               {"grow-pen", "plus|equal|KP_Add", grow_pen},
               {"shrink-pen", "minus|KP_Subtract", shrink_pen}};

static void on_activate(JwDesk *desk, GVariant *unused, GAction *action) {
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, g_action_get_name(action)) && is_free(desk))
      ACTIONS[i].run(desk);
}

/* With nothing selected it is the whole frame that moves. */
static void on_nudge(JwDesk *desk, GVariant *way) {
  int across = 0, down = 0;
  g_variant_get(way, "(ii)", &across, &down);
  if (!is_free(desk))
    return;
  JwPixelBox box = desk->sketch->selection;
  jw_sketch_move_selection(desk->sketch, (JwPixel){box.x + across, box.y + down});
  jw_desk_commit(desk, _("Move Pixels"));
}

void jw_pixel_actions_install(GtkWidget *editor, JwDesk *desk) {
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(ACTIONS[i].name, NULL);
    g_autofree char *name = g_strconcat("pixels.", ACTIONS[i].name, NULL);
    JW_CONNECT(action, "activate", on_activate, desk);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(ACTIONS[i].keys),
                         gtk_named_action_new(name)));
  }
  g_autoptr(GSimpleAction) nudge = g_simple_action_new("nudge", G_VARIANT_TYPE("(ii)"));
  JW_CONNECT(nudge, "activate", on_nudge, desk);
  g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(nudge));
  gtk_widget_insert_action_group(editor, "pixels", G_ACTION_GROUP(group));
  gtk_widget_add_controller(editor, keys);
}
