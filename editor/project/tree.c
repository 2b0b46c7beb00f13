#include "editor/project/tree.h"

#include <glib/gi18n.h>

#include "editor/project/names.h"

typedef struct {
  JwPartVisit *visit;
  gpointer data;
} Walk;

static bool walk_part(const Walk *walk, const JwPartSite *site) {
  if (!walk->visit(site, walk->data))
    return false;
  JW_EACH_POINTER (const JwPart, child, site->part->children)
    if (!walk_part(walk, &(JwPartSite){child, child->name, site->part, site->asset}))
      return false;
  return true;
}

static bool walk_room(const Walk *walk, const JwRoom *room) {
  const JwAsset *asset = &room->asset;
  JW_EACH (const JwLayer, layer, room->layers)
    if (!walk_part(walk, &(JwPartSite){layer->part, layer->name, asset->part, asset, layer}))
      return false;
  JW_EACH (const JwPlacedObject, object, room->objects)
    if (!walk_part(walk,
                   &(JwPartSite){object->part, object->name, asset->part, asset, .object = object}))
      return false;
  return true;
}

void jw_project_walk(const JwProject *project, JwPartVisit *visit, gpointer data) {
  Walk walk = {visit, data};
  JW_EACH_ASSET (asset, project) {
    if (asset->part && !walk_part(&walk, &(JwPartSite){asset->part, asset->name, NULL, asset}))
      return;
    if (jw_asset_form(asset->kind)->has_cells && !walk_room(&walk, (const JwRoom *)asset))
      return;
  }
  if (!walk_part(&walk, &(JwPartSite){project->map}))
    return;
  JW_EACH (const JwLocation, location, project->locations)
    if (!walk_part(&walk, &(JwPartSite){location->part, location->name, project->map,
                                        .location = location}))
      return;
}

typedef struct {
  int id;
  JwPartSite found;
} Search;

static bool keep_looking(const JwPartSite *site, gpointer data) {
  Search *search = data;
  if (site->part->id == search->id)
    search->found = *site;
  return !search->found.part;
}

JwPartSite jw_project_locate(const JwProject *project, int id) {
  Search search = {id};
  jw_project_walk(project, keep_looking, &search);
  return search.found;
}

static guint index_in(const JwPart *parent, int id) {
  guint index = 0;
  while (((const JwPart *)parent->children->pdata[index])->id != id)
    index++;
  return index;
}

JwPart *jw_project_edit_part(JwProject *project, int id) {
  JwPartSite site = jw_project_locate(project, id);
  g_assert(site.part);
  if (site.location)
    return jw_part_own(&((JwLocation *)site.location)->part);
  if (!site.parent)
    return jw_part_own(site.asset ? &jw_project_edit_asset(project, id)->part : &project->map);
  if (!site.layer && !site.object) {
    JwPart *parent = jw_project_edit_part(project, site.parent->id);
    return jw_part_own(jw_part_child_slot(parent, index_in(parent, id)));
  }
  /* The room may be copied, and then its layers and objects are elsewhere. */
  jw_project_edit_asset(project, site.asset->id);
  site = jw_project_locate(project, id);
  return jw_part_own(site.layer ? &((JwLayer *)site.layer)->part
                                : &((JwPlacedObject *)site.object)->part);
}

static void name_freely(JwPart *part, const JwPart *parent, const char *wanted) {
  char *name = jw_name_for_child(parent, part->form->kind, wanted);
  g_free(part->name);
  part->name = name;
}

int jw_project_add_part(JwProject *project, int parent_id, JwPartKind kind) {
  JwPart *parent = jw_project_edit_part(project, parent_id);
  JwPart *part = jw_part_append(parent, kind, NULL);
  if (part->form->names)
    name_freely(part, parent, _(part->form->label));
  return part->id;
}

static JwPart *edit_parent(JwProject *project, int id) {
  const JwPart *parent = jw_project_locate(project, id).parent;
  g_assert(parent);
  return jw_project_edit_part(project, parent->id);
}

int jw_project_duplicate_part(JwProject *project, int id) {
  JwPart *parent = edit_parent(project, id);
  guint index = index_in(parent, id);
  const JwPart *copy = jw_part_ref(parent->children->pdata[index]);
  jw_part_renew(&copy, jw_new_id());
  if (jw_form_names_differ(copy->form))
    name_freely(jw_part_own(&copy), parent, copy->name);
  g_ptr_array_insert(parent->children, (int)index + 1, (gpointer)copy);
  return copy->id;
}

void jw_project_remove_part(JwProject *project, int id) {
  JwPart *parent = edit_parent(project, id);
  g_ptr_array_remove_index(parent->children, index_in(parent, id));
}

void jw_project_move_part(JwProject *project, int id, int steps) {
  JwPart *parent = edit_parent(project, id);
  GPtrArray *children = parent->children;
  int index = (int)index_in(parent, id), step = steps < 0 ? -1 : 1;
  JwPart *part = g_ptr_array_steal_index(children, (guint)index);
  for (; steps; steps -= step, index += step) {
    int passed = step < 0 ? index - 1 : index;
    if (passed < 0 || passed >= (int)children->len ||
        ((const JwPart *)children->pdata[passed])->form != part->form)
      break;
  }
  g_ptr_array_insert(children, index, part);
}
