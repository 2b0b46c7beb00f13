/* Locations that partly overlap, found by sweeping the map from left to right.
 *
 * A tree has those that the sweep has passed, by their rows of pixels. One that overlaps another is
 * kept out of it, so no two in it share a row, and one look finds any in the way. */
#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"

typedef struct {
  const JwLocation *location;
  gint64 left, top, right, bottom;
} Plot;

/* A location comes before any that lies within it. */
static int compare_lefts(gconstpointer a, gconstpointer b) {
  const Plot *one = a, *other = b;
  if (one->left != other->left)
    return one->left < other->left ? -1 : 1;
  gint64 more =
      (other->right - one->right) + (other->bottom - other->top) - (one->bottom - one->top);
  return (more > 0) - (more < 0);
}

/* Any that share a row count as equal. */
static int compare_rows(gconstpointer a, gconstpointer b) {
  const Plot *one = a, *other = b;
  return (one->top >= other->bottom) - (one->bottom <= other->top);
}

/* So may the rooms be that only doors lead to, as an inside on its house. */
static bool is_stacked(const Plot *plot, const Plot *below) {
  return (plot->left == below->left && plot->top == below->top) ||
         (plot->top >= below->top && plot->right <= below->right && plot->bottom <= below->bottom);
}

static void report(const JwCheck *check, const JwLocation *one, const JwLocation *other) {
  /* The later is likely the one that was just put down. */
  const JwLocation *later = MAX(one, other), *earlier = MIN(one, other);
  jw_problems_add(check->problems, JW_SLIP, jw_site_place(&(JwPartSite){later->part, later->name}),
                  _("“%.200s” overlaps “%.200s” on the map, so a player cannot walk from one into "
                    "the other. Drag it until their edges meet, or well apart."),
                  later->name, earlier->name);
}

void jw_check_map(const JwCheck *check) {
  const JwProject *project = check->project;
  g_autoptr(GArray) plots = jw_array_new(sizeof(Plot), NULL);
  JW_EACH (const JwLocation, location, project->locations) {
    /* In a broken file a location may have no room. */
    const JwRoom *room =
        location->room == JW_NO_ID ? NULL : jw_project_room(project, location->room);
    if (!room)
      continue;
    Plot plot = {location, location->x, location->y,
                 location->x + (gint64)room->columns * project->tile_size,
                 location->y + (gint64)room->rows * project->tile_size};
    g_array_append_val(plots, plot);
  }
  g_array_sort(plots, compare_lefts);

  g_autoptr(GTree) passed = g_tree_new(compare_rows);
  JW_EACH (Plot, plot, plots) {
    const Plot *beside;
    while ((beside = g_tree_lookup(passed, plot)) && beside->right <= plot->left)
      g_tree_remove(passed, beside);
    if (!beside)
      g_tree_insert(passed, plot, plot);
    else if (!is_stacked(plot, beside) && jw_check_may_advise(check))
      report(check, plot->location, beside->location);
  }
}
