#include <glib/gi18n.h>

#include "editor/cli/verbs.h"
#include "editor/drawing/graph-picture.h"
#include "editor/drawing/layout.h"
#include "editor/export/packer.h"
#include "editor/graphics/surface.h"
#include "editor/project/scope.h"

enum { MOST_NAMES_LISTED = 20, MOST_PIXELS = 1 << 28 };

static const JwAsset *find_other_owner(const JwProject *project, const char *name) {
  JW_EACH_ASSET (asset, project)
    if (asset->logic && (asset->kind == JW_ASSET_GAME ? !g_ascii_strcasecmp(name, "game")
                                                      : g_str_equal(name, asset->name)))
      return asset;
  return NULL;
}

/* "room:Cave" tells a room's logic from that of an object type with the same name. */
static const JwAsset *find_by_kind(const JwProject *project, const char *text) {
  g_auto(GStrv) halves = g_strsplit(text, ":", 2);
  for (int kind = 0; halves[0] && halves[1] && kind < JW_ASSET_KIND_COUNT; kind++)
    if (jw_asset_form(kind)->has_logic && g_str_equal(halves[0], jw_asset_form(kind)->element))
      return jw_project_find(project, kind, halves[1]);
  return NULL;
}

static const JwAsset *find_asset(const char *path, const JwProject *project, JwAssetKind kind,
                                 const char *name) {
  const JwAsset *found = jw_project_find(project, kind, name);
  if (!found && kind == JW_ASSET_TYPE)
    found = find_other_owner(project, name);
  if (!found && kind == JW_ASSET_TYPE)
    found = find_by_kind(project, name);
  if (found)
    return found;
  g_autoptr(GString) names = g_string_new(NULL);
  int listed = 0;
  JW_EACH_ASSET (asset, project) {
    bool has_nodes = kind == JW_ASSET_TYPE && asset->logic && asset->logic->nodes->len;
    if ((asset->kind == kind || has_nodes) && listed++ < MOST_NAMES_LISTED)
      g_string_append_printf(names, "%s“%s”", names->len ? ", " : "", asset->name);
  }
  g_autofree char *message = g_strdup_printf(
      kind == JW_ASSET_ROOM ? _("There is no room called “%s”. The game has: %s.")
                            : _("There is no object type called “%s”. The game has: %s."),
      name, names->len ? names->str : _("none"));
  jw_print_fault(path, message);
  return NULL;
}

static bool draw_room(const JwProject *project, const JwRoom *room, const char *output,
                      GError **error) {
  gint64 width = (gint64)room->columns * project->tile_size;
  gint64 height = (gint64)room->rows * project->tile_size;
  if (width * height > MOST_PIXELS || MAX(width, height) > JW_MAX_PNG_SIDE) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("The room is too large to draw: the limit is %d pixels a side, and %d in all."),
                JW_MAX_PNG_SIDE, MOST_PIXELS);
    return false;
  }
  g_autoptr(GArray) already_printed = jw_problems_new();
  g_autoptr(JwPack) pack = jw_pack_from_project(project, already_printed);
  if (!pack) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, _(JW_PACK_NO_MEMORY));
    return false;
  }
  guint index = 0;
  g_ptr_array_find(project->assets[JW_ASSET_ROOM], room, &index);
  g_auto(JwSurface) surface = jw_surface_new((guint32)width, (guint32)height);
  jw_render_tiles(pack, &pack->rooms[index], &surface);
  return jw_surface_write_png(&surface, output, error);
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *room = NULL, *logic = NULL, *output = NULL;
  const GOptionEntry options[] = {
      {"room", 0, 0, G_OPTION_ARG_FILENAME, &room, N_("Draw this room's tiles at 1:1"), "NAME"},
      {"logic", 0, 0, G_OPTION_ARG_FILENAME, &logic,
       N_("Draw the logic of this object type, room, screen, subgraph or behaviour, or of the "
          "“game”"),
       "NAME"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The picture to write"), "PNG"},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse(verb, options, argc, argv);
  if (!path || !jw_verb_may_write(verb, path, output))
    return JW_EXIT_USAGE;
  if (!room == !logic)
    return jw_verb_misused(verb, _("Say what to draw, with either --room or --logic."));
  if (!output)
    return jw_verb_misused(verb, _("Say where the picture goes, such as -o picture.png."));

  g_auto(JwReading) reading = jw_verb_read(path, JW_WARNING);
  if (!reading.project)
    return JW_EXIT_FAULT;
  jw_layout_project(reading.project);
  const JwAsset *asset =
      find_asset(path, reading.project, room ? JW_ASSET_ROOM : JW_ASSET_TYPE, room ? room : logic);
  if (!asset)
    return JW_EXIT_FAULT;
  g_autoptr(GError) error = NULL;
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(reading.project);
  bool drawn = room ? draw_room(reading.project, (const JwRoom *)asset, output, &error)
                    : jw_graph_write_picture(asset->logic, jw_project_scope_for(scope, asset->id),
                                             output, &error);
  return drawn ? JW_EXIT_DONE : jw_print_fault(output, error->message);
}

const JwVerb jw_render_verb = {"render", "FILE (--room NAME | --logic NAME) -o PNG",
                               N_("Draws a room's tiles, or any logic."), run};
