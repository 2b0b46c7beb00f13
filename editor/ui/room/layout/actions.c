#include "editor/ui/room/layout/actions.h"

#include "editor/level/clip.h"

GType jw_thing_clip_get_type(void);
G_DEFINE_BOXED_TYPE(JwThingClip, jw_thing_clip, jw_thing_clip_ref, jw_thing_clip_unref)

static JwViewport *canvas_of(JwLayout *layout) {
  return jw_layout_stroke(layout)->viewport;
}

static GArray *copy_of_selection(JwLayout *layout) {
  return g_array_copy((GArray *)jw_layout_selection(layout));
}

static bool is_one_object(JwLayout *layout) {
  return jw_layout_selection(layout)->len == 1 && jw_layout_leader(layout)->kind == JW_THING_OBJECT;
}

const char *jw_layout_step_for_move(JwLayout *layout) {
  return is_one_object(layout) ? N_("Move Object") : N_("Move");
}

void jw_layout_show_selection(JwLayout *layout) {
  const JwThing *leader = jw_layout_leader(layout);
  if (!leader)
    return;
  jw_viewport_reveal(canvas_of(layout), leader->rect);
  jw_room_options_set_tool(layout->options, &jw_select_tool);
  gtk_widget_grab_focus(GTK_WIDGET(canvas_of(layout)));
}

static void put(JwLayout *layout, const GArray *things, JwPoint way) {
  jw_things_move(jw_workspace_edit(layout->workspace), jw_workspace_painted(layout->workspace),
                 things, way);
}

static void nudge(JwLayout *layout, GVariant *parameter) {
  int across = 0, down = 0;
  gboolean by_cell = FALSE;
  g_variant_get(parameter, "(iib)", &across, &down, &by_cell);
  double step = by_cell ? jw_workspace_project(layout->workspace)->tile_size : 1;
  g_autoptr(GArray) things = copy_of_selection(layout);
  if (!things->len)
    return;
  g_autofree char *run = g_strdup_printf("nudge %d %u", jw_layout_leader(layout)->id, things->len);
  const char *label = _(jw_layout_step_for_move(layout));
  put(layout, things, (JwPoint){across * step, down * step});
  jw_document_commit_run(jw_workspace_document(layout->workspace), label, run);
}

static void drop(JwLayout *layout) {
  g_autoptr(GArray) things = copy_of_selection(layout);
  jw_things_drop(jw_workspace_project(layout->workspace), jw_current_room(layout->workspace),
                 things);
  put(layout, things, (JwPoint){0});
  jw_workspace_commit(layout->workspace, _("Drop to Floor"));
}

const char *jw_arrangement_label(JwLineUp how) {
  static const char *const labels[] = {N_("Left Edges"),    N_("Centres"),    N_("Right Edges"),
                                       N_("Tops"),          N_("Middles"),    N_("Bottoms"),
                                       N_("Spread Across"), N_("Spread Down")};
  return labels[how];
}

bool jw_layout_can_arrange(JwLayout *layout, JwLineUp how) {
  guint least = how >= JW_SPREAD_ACROSS ? 3 : jw_layout_is_in(layout, JW_ASSET_SCREEN) ? 1 : 2;
  return jw_layout_selection(layout)->len >= least;
}

void jw_layout_arrange(JwLayout *layout, JwLineUp how) {
  if (!jw_layout_can_arrange(layout, how))
    return;
  const JwProject *project = jw_workspace_project(layout->workspace);
  g_autoptr(GArray) things = copy_of_selection(layout);
  jw_things_arrange(things, how,
                    things->len > 1 ? jw_things_rect(things)
                                    : (JwRect){0, 0, project->width, project->height});
  put(layout, things, (JwPoint){0});
  jw_workspace_commit(layout->workspace, _("Line Up"));
}

static void arrange(JwLayout *layout, GVariant *how) {
  jw_layout_arrange(layout, g_variant_get_int32(how));
}

static void remove_selected(JwLayout *layout, const char *label) {
  g_autoptr(GArray) things = copy_of_selection(layout);
  if (!things->len)
    return;
  /* A path stays in hand while it has a point. */
  int path = jw_layout_leader(layout)->path;
  jw_things_delete(jw_workspace_edit(layout->workspace), jw_workspace_painted(layout->workspace),
                   things);
  jw_workspace_commit(layout->workspace, label);
  jw_layout_select(layout, &path, path != JW_NO_ID);
}

static void delete_selected(JwLayout *layout) {
  remove_selected(layout, is_one_object(layout) ? _("Delete Object") : _("Delete"));
}

/* It takes the ids. */
static void keep_copies(JwLayout *layout, GArray *ids, const char *label) {
  jw_workspace_commit(layout->workspace, label);
  jw_layout_select(layout, (const int *)(void *)ids->data, ids->len);
  g_array_unref(ids);
  jw_layout_show_selection(layout);
}

/* Beside the originals in a room, and below them on a screen, so that both can be seen. */
static JwPoint way_aside(JwLayout *layout, JwRect all) {
  const JwProject *project = jw_workspace_project(layout->workspace);
  if (jw_layout_is_in(layout, JW_ASSET_SCREEN))
    return (JwPoint){0, (all.y + 2 * all.height < project->height ? 1 : -1) * (all.height + 2)};
  double step = fmax(ceil(all.width / project->tile_size), 1) * project->tile_size;
  bool fits = all.x + 2 * step <= jw_room_rect(project, jw_current_room(layout->workspace)).width;
  return (JwPoint){fits ? step : -step, 0};
}

static void duplicate(JwLayout *layout) {
  g_autoptr(GArray) things = copy_of_selection(layout);
  if (!things->len)
    return;
  JwPoint way = way_aside(layout, jw_things_rect(things));
  const char *label = is_one_object(layout) ? _("Duplicate Object") : _("Duplicate");
  keep_copies(layout,
              jw_things_duplicate(jw_workspace_edit(layout->workspace),
                                  jw_workspace_painted(layout->workspace), things, way),
              label);
}

static GdkClipboard *clipboard_of(JwLayout *layout) {
  return gtk_widget_get_clipboard(GTK_WIDGET(canvas_of(layout)));
}

static void copy(JwLayout *layout) {
  if (!jw_layout_selection(layout)->len)
    return;
  g_autoptr(JwThingClip) clip =
      jw_thing_clip_new(jw_workspace_project(layout->workspace),
                        jw_workspace_painted(layout->workspace), jw_layout_selection(layout));
  gdk_clipboard_set(clipboard_of(layout), jw_thing_clip_get_type(), clip);
}

static void cut(JwLayout *layout) {
  copy(layout);
  remove_selected(layout, _("Cut"));
}

/* NULL if the clipboard holds something else. */
static JwThingClip *clip_to_paste(JwLayout *layout) {
  GdkContentProvider *content = gdk_clipboard_get_content(clipboard_of(layout));
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_init(&value, jw_thing_clip_get_type());
  return content && gdk_content_provider_get_value(content, &value, NULL)
             ? g_value_dup_boxed(&value)
             : NULL;
}

/* By whole steps of the grid, so that they lie on it as they did. With no point, in their places.
 */
static void paste_at(JwLayout *layout, const JwPoint *point) {
  const JwProject *project = jw_workspace_project(layout->workspace);
  int room = jw_workspace_painted(layout->workspace);
  g_autoptr(JwThingClip) clip = clip_to_paste(layout);
  if (jw_toast_refusal(canvas_of(layout),
                       clip ? jw_thing_clip_refusal(clip, project, room)
                            : g_strdup(_("There is nothing to paste here. Select something in a "
                                         "room or on a screen, and copy it first."))))
    return;
  JwPoint middle = jw_rect_middle(jw_things_rect(jw_thing_clip_things(clip)));
  JwPoint way =
      jw_point_snapped(jw_way_between(middle, point ? *point : middle),
                       fmax(jw_snap_step(*jw_layout_snap(layout), project->tile_size), 1));
  keep_copies(layout, jw_thing_clip_paste(clip, jw_workspace_edit(layout->workspace), room, way),
              _("Paste"));
}

static void paste(JwLayout *layout) {
  JwPoint point;
  paste_at(layout, jw_viewport_pointer(canvas_of(layout), &point) ? &point : NULL);
}

static void paste_in_place(JwLayout *layout) {
  paste_at(layout, NULL);
}

static void paste_here(JwLayout *layout, GVariant *place) {
  JwPoint point;
  g_variant_get(place, "(dd)", &point.x, &point.y);
  paste_at(layout, &point);
}

static void select_all(JwLayout *layout) {
  g_autoptr(GArray) ids = jw_array_new(sizeof(int), NULL);
  JW_EACH (const JwThing, thing, jw_layout_things(layout))
    g_array_prepend_val(ids, thing->id);
  jw_room_options_set_tool(layout->options, &jw_select_tool);
  jw_layout_select(layout, (const int *)(void *)ids->data, ids->len);
}

/* The keyboard's way to a thing, and anyone's to one that is hidden or far outside the room. */
static void select_next(JwLayout *layout) {
  const GArray *things = jw_layout_things(layout);
  if (!things->len)
    return;
  const JwThing *first = &g_array_index(things, JwThing, 0), *leader = jw_layout_leader(layout);
  int id = first[leader ? (leader - first + 1) % things->len : 0].id;
  jw_layout_select(layout, &id, 1);
  jw_layout_show_selection(layout);
}

static void add_item(GMenu *menu, const char *label, const char *action, GVariant *target) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

static GMenu *add_section(GMenu *menu) {
  g_autoptr(GMenu) section = g_menu_new();
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  return section;
}

static void add_arranging(JwLayout *layout, GMenu *menu) {
  g_autoptr(GMenu) ways = g_menu_new();
  for (int how = 0; how < JW_LINE_UP_COUNT && jw_layout_can_arrange(layout, how); how++)
    add_item(ways, _(jw_arrangement_label(how)), "things.arrange", g_variant_new_int32(how));
  if (jw_layout_can_arrange(layout, JW_LINE_UP_LEFT))
    g_menu_append_submenu(menu, _("Li_ne Up"), G_MENU_MODEL(ways));
  if (jw_workspace_object(layout->workspace) != JW_NO_ID)
    g_menu_append(menu, _("Drop to _Floor"), "things.drop");
}

void jw_layout_show_menu(JwLayout *layout, JwPoint point) {
  g_autoptr(GMenu) menu = g_menu_new();
  bool has_some = jw_layout_selection(layout)->len;
  if (is_one_object(layout))
    g_menu_append(menu, _("Edit _Logic"), "room.edit-logic");
  if (has_some) {
    g_menu_append(menu, _("D_uplicate"), "things.duplicate");
    g_menu_append(menu, _("_Delete"), "things.delete");
    add_arranging(layout, add_section(menu));
  }
  GMenu *clipboard = add_section(menu);
  if (has_some) {
    g_menu_append(clipboard, _("Cu_t"), "things.cut");
    g_menu_append(clipboard, _("_Copy"), "things.copy");
  }
  add_item(clipboard, _("_Paste Here"), "things.paste-here",
           g_variant_new("(dd)", point.x, point.y));
  g_menu_append(clipboard, _("Select _All"), "things.select-all");
  add_item(add_section(menu), _("Play from _Here"), "play.here",
           g_variant_new("(dd)", point.x, point.y));
  JwRect at = jw_viewport_to_widget(canvas_of(layout), (JwRect){point.x, point.y});
  jw_popup(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), canvas_of(layout),
           &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
}

static void add_key(GtkEventController *keys, const char *trigger, const char *name,
                    GVariant *argument) {
  g_autofree char *action = g_strconcat("things.", name, NULL);
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action));
  gtk_shortcut_set_arguments(shortcut, argument);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), shortcut);
}

void jw_layout_add_actions(JwLayout *layout, GtkWidget *tab) {
  const struct {
    const char *name;
    GCallback act;
    const char *keys, *takes;
  } actions[] = {
      {"duplicate", G_CALLBACK(duplicate), "<Control>d"},
      {"delete", G_CALLBACK(delete_selected), "Delete|BackSpace"},
      {"cut", G_CALLBACK(cut), "<Control>x"},
      {"copy", G_CALLBACK(copy), "<Control>c"},
      {"paste", G_CALLBACK(paste), "<Control>v"},
      {"paste-in-place", G_CALLBACK(paste_in_place), "<Control><Shift>v"},
      {"select-all", G_CALLBACK(select_all), "<Control>a"},
      {"select-next", G_CALLBACK(select_next), "n"},
      {"drop", G_CALLBACK(drop), "End"},
      {"paste-here", G_CALLBACK(paste_here), NULL, "(dd)"},
      {"arrange", G_CALLBACK(arrange), NULL, "i"},
      {"nudge", G_CALLBACK(nudge), NULL, "(iib)"},
  };
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  GtkEventController *keys = gtk_shortcut_controller_new();
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(actions[i].name, (const GVariantType *)actions[i].takes);
    JW_CONNECT(action, "activate", actions[i].act, layout);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    if (actions[i].keys)
      add_key(keys, actions[i].keys, actions[i].name, NULL);
  }
  static const char *const arrows[] = {"Left", "Right", "Up", "Down"};
  for (int i = 0; i < 8; i++) {
    g_autofree char *trigger = g_strconcat(i < 4 ? "" : "<Shift>", arrows[i % 4], NULL);
    int way = i % 2 ? 1 : -1;
    add_key(keys, trigger, "nudge",
            g_variant_new("(iib)", i % 4 < 2 ? way : 0, i % 4 < 2 ? 0 : way, i >= 4));
  }
  gtk_widget_insert_action_group(tab, "things", G_ACTION_GROUP(group));
  gtk_widget_add_controller(GTK_WIDGET(canvas_of(layout)), keys);
}
