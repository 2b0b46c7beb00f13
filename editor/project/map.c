#include "editor/project/map.h"

#include <glib/gi18n.h>

#include "editor/project/names.h"

const JwLocation *jw_project_location(const JwProject *project, int id) {
  JW_EACH (const JwLocation, location, project->locations)
    if (location->id == id)
      return location;
  return NULL;
}

/* Each project has its own locations, so there is nothing to copy first. */
static JwLocation *edit_location(JwProject *project, int id) {
  return (JwLocation *)jw_project_location(project, id);
}

static guint index_of(const JwProject *project, int id) {
  return (guint)(jw_project_location(project, id) -
                 &g_array_index(project->locations, JwLocation, 0));
}

JwLocation *jw_project_append_location(JwProject *project, const char *name, int room) {
  int id = jw_new_id();
  JwLocation location = {g_strdup(name), room, .id = id, .values = jw_variables_new(),
                         .part = jw_part_new(JW_PART_LOCATION, id)};
  g_array_append_val(project->locations, location);
  return &g_array_index(project->locations, JwLocation, project->locations->len - 1);
}

static bool name_taken(const char *name, gconstpointer locations) {
  JW_EACH (const JwLocation, location, (const GArray *)locations)
    if (g_str_equal(location->name, name))
      return true;
  return false;
}

int jw_project_add_location(JwProject *project, int room, gint64 x, gint64 y) {
  const char *wanted = project->locations->len ? jw_project_asset(project, room)->name : "Start";
  g_autofree char *name = jw_name_unique(wanted, " ", name_taken, project->locations);
  int id = jw_project_append_location(project, name, room)->id;
  jw_project_move_location(project, id, x, y);
  return id;
}

static void remove_at(JwProject *project, guint index) {
  g_array_remove_index(project->locations, index);
  project->start = index == project->start ? 0 : project->start - (index < project->start);
}

char *jw_project_remove_location(JwProject *project, int id) {
  if (project->locations->len == 1)
    return g_strdup(_("A game needs a location. Add another before you delete this one."));
  remove_at(project, index_of(project, id));
  return NULL;
}

void jw_project_take_off_map(JwProject *project, int room) {
  for (guint i = project->locations->len; i-- > 0;)
    if (g_array_index(project->locations, JwLocation, i).room == room)
      remove_at(project, i);
}

void jw_project_move_location(JwProject *project, int id, gint64 x, gint64 y) {
  JwLocation *location = edit_location(project, id);
  location->x = (int)CLAMP(x, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE);
  location->y = (int)CLAMP(y, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE);
}

void jw_project_set_location_room(JwProject *project, int id, int room) {
  JwLocation *location = edit_location(project, id);
  location->room = room;
  const GArray *variables = jw_project_asset(project, room)->logic->variables;
  for (guint i = location->values->len; i-- > 0;) {
    const JwVariable *value = &g_array_index(location->values, JwVariable, i);
    const JwVariable *variable = jw_variables_find(variables, value->name);
    if (!variable || variable->type != value->type)
      g_array_remove_index(location->values, i);
  }
}

void jw_project_start_at(JwProject *project, int id) {
  project->start = index_of(project, id);
}

void jw_project_start_in(JwProject *project, int room) {
  if (project->locations->len && jw_project_start(project)->room == room)
    return;
  gint64 x = 0;
  JW_EACH (const JwLocation, location, project->locations) {
    if (location->room == room) {
      jw_project_start_at(project, location->id);
      return;
    }
    /* A gap, so that the new location touches no other. */
    gint64 columns = jw_project_room(project, location->room)->columns + 1;
    x = MAX(x, location->x + columns * project->tile_size);
  }
  jw_project_start_at(project, jw_project_add_location(project, room, x, 0));
}
