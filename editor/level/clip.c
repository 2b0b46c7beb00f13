#include "editor/level/clip.h"

#include <glib/gi18n.h>

#include "editor/project/names.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"

struct JwThingClip {
  JwProject *project;
  const JwRoom *room;
  GArray *things;
};

JwThingClip *jw_thing_clip_new(const JwProject *project, int room, const GArray *things) {
  JwThingClip *clip = g_rc_box_new(JwThingClip);
  clip->project = jw_project_copy(project);
  clip->room = jw_project_room(clip->project, room);
  clip->things = g_array_copy((GArray *)things);
  return clip;
}

JwThingClip *jw_thing_clip_ref(JwThingClip *clip) {
  return g_rc_box_acquire(clip);
}

static void clear(gpointer clip) {
  jw_project_unref(((JwThingClip *)clip)->project);
  g_array_unref(((JwThingClip *)clip)->things);
}

void jw_thing_clip_unref(JwThingClip *clip) {
  g_rc_box_release_full(clip, clear);
}

const GArray *jw_thing_clip_things(const JwThingClip *clip) {
  return clip->things;
}

/* The same type, even if it has been renamed, or else one of its name. */
static const JwAsset *type_in(const JwProject *project, const JwThingClip *clip, int type) {
  const JwAsset *same = jw_project_asset(project, type);
  return same
             ? same
             : jw_project_find(project, JW_ASSET_TYPE, jw_project_asset(clip->project, type)->name);
}

char *jw_thing_clip_refusal(const JwThingClip *clip, const JwProject *project, int room) {
  if (jw_project_asset(project, room)->kind != clip->room->asset.kind)
    return g_strdup(clip->room->asset.kind == JW_ASSET_SCREEN
                        ? _("Screen items belong on a screen. Choose one, and paste again.")
                        : _("Objects, markers and paths belong in a room. Choose one, and paste "
                            "again."));
  JW_EACH (const JwThing, thing, clip->things) {
    const JwPlacedObject *object = jw_room_object(clip->room, thing->id);
    if (object && !type_in(project, clip, object->type))
      return g_strdup_printf(_("This game has no object called “%s”. Add one, and paste again."),
                             jw_project_asset(clip->project, object->type)->name);
  }
  return NULL;
}

/* It has the original's settings, and none of its children. */
static JwPart *append_copy(JwPart *parent, const JwPart *original, JwPoint way) {
  g_autofree char *name =
      original->name ? jw_name_for_child(parent, original->form->kind, original->name) : NULL;
  JwPart *copy = jw_part_append(parent, original->form->kind, name);
  JW_EACH_SETTING (setting, original->form)
    jw_part_keep(copy, setting, jw_part_get(original, setting->attribute));
  if (jw_part_has_place(copy))
    jw_part_set_place(copy, jw_point_plus(jw_part_place(original), way));
  return copy;
}

/* `renamed` gets each path's new name, under its old one. */
static void paste_parts(const JwThingClip *clip, JwPart *parent, JwPoint way, GArray *ids,
                        GHashTable *renamed) {
  JW_EACH_POINTER (const JwPart, child, clip->room->asset.part->children) {
    if (jw_things_find(clip->things, child->id))
      g_array_append_val(ids, append_copy(parent, child, way)->id);
    JwPart *path = NULL;
    JW_EACH_POINTER (const JwPart, point, child->children) {
      if (!jw_things_find(clip->things, point->id))
        continue;
      path = path ? path : append_copy(parent, child, way);
      g_hash_table_insert(renamed, child->name, path->name);
      g_array_append_val(ids, append_copy(path, point, way)->id);
    }
  }
}

static void mend_names(JwPart *part, const JwRoom *room, GHashTable *renamed) {
  const char *path = jw_part_get(part, "path");
  if (path && (g_hash_table_contains(renamed, path) ||
               !jw_part_child(room->asset.part, JW_PART_PATH, path)))
    g_free(jw_part_set(part, "path", g_hash_table_lookup(renamed, path)));
}

GArray *jw_thing_clip_paste(const JwThingClip *clip, JwProject *project, int room_id, JwPoint way) {
  GArray *ids = jw_array_new(sizeof(int), NULL);
  g_autoptr(GHashTable) renamed = g_hash_table_new(g_str_hash, g_str_equal);
  JwRoom *room = jw_project_edit_room(project, room_id);
  paste_parts(clip, jw_part_own(&room->asset.part), way, ids, renamed);
  JW_EACH (const JwThing, thing, clip->things) {
    if (thing->kind != JW_THING_OBJECT)
      continue;
    JwPlacedObject *copy = jw_room_add_copy(room, jw_room_object(clip->room, thing->id));
    copy->type = type_in(project, clip, copy->type)->id;
    jw_object_set_place(copy, jw_point_plus(thing->place, way));
    mend_names(jw_part_own(&copy->part), room, renamed);
    if (room_id != clip->room->asset.id)
      g_free(jw_part_set(jw_part_own(&copy->part), "location", NULL));
    g_array_append_val(ids, copy->id);
  }
  return ids;
}

static bool has_whole_path(const JwProject *project, const GArray *things, int path) {
  JW_EACH_POINTER (const JwPart, point, jw_project_part(project, path)->children)
    if (!jw_things_find(things, point->id))
      return false;
  return true;
}

GArray *jw_things_duplicate(JwProject *project, int room, const GArray *things, JwPoint way) {
  g_autoptr(GArray) pasted = jw_array_new(sizeof(JwThing), NULL);
  g_autoptr(GArray) points = jw_array_new(sizeof(JwThing), NULL);
  JW_EACH (const JwThing, thing, things) {
    bool stays = thing->kind == JW_THING_POINT && !has_whole_path(project, things, thing->path);
    g_array_append_vals(stays ? points : pasted, thing, 1);
  }
  g_autoptr(JwThingClip) clip = jw_thing_clip_new(project, room, pasted);
  GArray *ids = jw_thing_clip_paste(clip, project, room, way);
  JW_EACH (const JwThing, point, points) {
    int id = jw_project_duplicate_part(project, point->id);
    jw_part_set_place(jw_project_edit_part(project, id), jw_point_plus(point->place, way));
    g_array_append_val(ids, id);
  }
  return ids;
}
