/* Help for a node, and adding what is ready made: examples, ready flows and behaviours. */
#include "editor/project/behaviours.h"
#include "editor/ui/help/manual-window.h"
#include "editor/ui/help/node-help.h"
#include "editor/ui/logic/canvas/private.h"

static guint count_placed(JwCanvas *self) {
  guint count = 0;
  JW_EACH_POINTER (const JwRoom, room, jw_workspace_project(self->workspace)->assets[JW_ASSET_ROOM])
    count += room->objects->len;
  return count;
}

static void tell_of(JwCanvas *self, const JwAsset *elsewhere, GPtrArray *brought, bool has_placed) {
  g_autoptr(GString) news = g_string_new(NULL);
  if (elsewhere)
    g_string_append(news, elsewhere->kind == JW_ASSET_GAME
                              ? _("It works only in the logic of the game, so it went there.")
                              : _("It needs an object, so it went into a new one."));
  if (brought->len) {
    g_ptr_array_add(brought, NULL);
    g_autofree char *names = g_strjoinv(_("”, “"), (char **)brought->pdata);
    g_string_append(news, news->len ? " " : "");
    g_string_append_printf(news,
                           has_placed && !elsewhere
                               ? _("The game now has “%s”. See what is new in the room.")
                               : _("The game now has “%s”."),
                           names);
  }
  jw_toast(self, news->len ? news->str : NULL);
}

static void show_nodes(JwCanvas *self, GHashTable *ids) {
  JwRect all = {0};
  jw_canvas_select_only(self, JW_NO_ID);
  const JwScene *scene = jw_canvas_scene(self);
  for (int i = 0; i < (int)scene->graph->nodes->len; i++)
    if (jw_ids_have(ids, jw_canvas_node(self, i)->id)) {
      g_hash_table_add(self->selection, GINT_TO_POINTER(jw_canvas_node(self, i)->id));
      all = all.width > 0 ? jw_rect_union(all, scene->nodes[i].rect) : scene->nodes[i].rect;
    }
  JwViewport *viewport = JW_VIEWPORT(self);
  JwView view = jw_viewport_view(viewport);
  JwRect sight = jw_viewport_visible(viewport);
  all = jw_rect_grown(all, 3 * JW_CANVAS_GRID);
  view.zoom *= CLAMP(MIN(sight.width / all.width, sight.height / all.height), 0.5, 1);
  jw_viewport_set_view(viewport, view);
  jw_viewport_reveal(viewport, all);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void insert(gpointer canvas, const JwExample *example) {
  JwCanvas *self = canvas;
  int asset = self->asset;
  if (asset == JW_NO_ID)
    return;
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  guint placed = count_placed(self);
  int host = jw_example_insert(example, jw_workspace_edit(self->workspace), asset, added, brought);
  jw_workspace_commit(self->workspace, _("Insert Example"));
  if (host != asset)
    jw_workspace_open_logic(self->workspace, host);
  if (self->asset == host)
    show_nodes(self, added);
  tell_of(self,
          host != asset ? jw_project_asset(jw_workspace_project(self->workspace), host) : NULL,
          brought, count_placed(self) > placed);
}

static void attach(JwCanvas *self, const char *behaviour) {
  char *refusal = jw_workspace_commit_unless(
      self->workspace, _("Attach Behaviour"),
      jw_project_add_use(jw_workspace_edit(self->workspace), self->asset, behaviour));
  const JwAsset *type = jw_project_asset(jw_workspace_project(self->workspace), self->asset);
  jw_toast_refusal(self, refusal ? refusal
                                 : g_strdup_printf(_("“%s” now has the behaviour “%s”. Tune it "
                                                     "under Behaviours, in the first tab."),
                                                   type->name, behaviour));
}

bool jw_canvas_add_ready_made(JwCanvas *self, const JwSuggestion *suggestion) {
  if (suggestion->flow)
    insert(self, suggestion->flow);
  else if (suggestion->behaviour &&
           jw_project_type(jw_workspace_project(self->workspace), self->asset))
    attach(self, suggestion->behaviour->name);
  return suggestion->flow || suggestion->behaviour;
}

void jw_canvas_explain(JwCanvas *self, const JwSuggestion *suggestion) {
  const JwNodeType *type = suggestion->offer.type;
  if (!suggestion->behaviour) {
    jw_node_help_present(self, type, type ? jw_example_for(type) : suggestion->flow, insert);
    return;
  }
  g_autofree char *heading =
      g_strdelimit(g_ascii_strdown(suggestion->behaviour->name, -1), " ", '-');
  g_autofree char *address = g_strconcat("behaviours.md#", heading, NULL);
  jw_manual_present(address);
}

void jw_canvas_show_help(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  if (index < 0 && self->hover.kind >= JW_HIT_NODE)
    index = self->hover.port.node;
  const JwNodeType *type = index >= 0 ? jw_canvas_node(self, index)->type : NULL;
  if (type)
    jw_canvas_explain(self, &(JwSuggestion){{type}});
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "help.tab", NULL);
}
