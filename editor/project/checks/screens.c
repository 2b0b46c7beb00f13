#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "nodes/compiler/reuse/ports.h"

typedef struct {
  const JwCheck *check;
  GHashTable *screens, *shown; /* By name, and a set of those that can show. */
  GPtrArray *running;          /* The assets whose logic can run. */
  bool is_open;                /* Any screen may be meant. */
} Search;

/* A name that is misspelt has its own warning, so the screen is not blamed as well. */
static void show(Search *search, const char *name) {
  JwAsset *screen = name ? g_hash_table_lookup(search->screens, name) : NULL;
  search->is_open |= name && !screen;
  if (screen && g_hash_table_add(search->shown, screen))
    g_ptr_array_add(search->running, screen);
}

static void follow(Search *search, const JwAsset *owner) {
  if (owner->kind == JW_ASSET_SCREEN)
    show(search, jw_part_get(owner->part, "over"));
  for (int index = 0; index < (int)owner->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(owner->logic, index);
    if (!jw_node_is_named(node, "switch-screen") && !jw_node_is_named(node, "reset-game"))
      continue;
    search->is_open |= jw_field_is_wired(jw_check_links(search->check, owner), index, "screen");
    show(search, jw_node_get(node, "screen"));
  }
}

void jw_check_screens(const JwCheck *check) {
  const GPtrArray *all = check->project->assets[JW_ASSET_SCREEN];
  if (all->len < 2)
    return;
  g_autoptr(GHashTable) screens = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) running = g_ptr_array_new();
  JW_EACH_ASSET (asset, check->project) {
    if (asset->kind == JW_ASSET_SCREEN)
      g_hash_table_insert(screens, asset->name, (gpointer)asset);
    else if (asset->logic)
      g_ptr_array_add(running, (gpointer)asset);
  }
  Search search = {check, screens, shown, running};
  const char *first = jw_part_get(jw_project_game(check->project)->part, "start-screen");
  first = first ? first : ((const JwAsset *)all->pdata[0])->name;
  show(&search, first);
  for (guint i = 0; i < running->len; i++)
    follow(&search, running->pdata[i]);
  JW_EACH_POINTER (const JwAsset, screen, all)
    if (!search.is_open && !g_hash_table_contains(shown, screen))
      jw_problems_add(check->problems, JW_SLIP, jw_asset_place(screen),
                      _("The screen “%.200s” never shows, as the game starts on “%.200s”. Make it "
                        "the First screen in Game Settings, or go to it with Switch Screen."),
                      screen->name, first);
}
