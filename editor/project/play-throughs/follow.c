/* The part of subjects.h that carries a renaming into play-throughs. */
#include "editor/project/play-throughs/subjects.h"

typedef struct {
  const JwProject *project;
  JwDeclarations *declarations;
  JwNames kind; /* JW_NAMES_NOTHING for a variable of `owner`. */
  int owner;
  const char *name, *new_name;
} Following;

/* Each of these gives whether it changed anything. */

static bool follow_in_value(const Following *following, JwValueType type, char **value) {
  g_auto(GStrv) items = jw_value_items(type, *value);
  bool is_changed = false;
  for (char **item = items; *item; item++)
    if (g_str_equal(type == JW_VALUE_TEXT ? *item : g_strstrip(*item), following->name)) {
      jw_set_text(item, following->new_name);
      is_changed = true;
    }
  if (is_changed) {
    g_free(*value);
    *value = g_strjoinv("|", items);
  }
  return is_changed;
}

static bool follow_in_marks(const Following *following, JwValueType type, JwTrailTrack *track) {
  g_autoptr(GArray) shared = track->marks;
  track->marks = g_array_append_vals(jw_marks_new(), shared->data, shared->len);
  bool is_changed = false;
  JW_EACH (JwTrailMark, mark, track->marks) {
    mark->text = g_strdup(mark->text);
    is_changed |= follow_in_value(following, type, &mark->text);
  }
  return is_changed;
}

static bool replace(char **subject, const char *owner, const char *joint, const char *part) {
  char *renamed = g_strconcat(owner, joint, part, NULL);
  g_free(*subject);
  *subject = renamed;
  return true;
}

static bool is_variable_of(const char *subject, const char *owner, const char *variable) {
  size_t length = strlen(owner);
  return g_str_has_prefix(subject, owner) && subject[length] == ':' &&
         g_str_equal(subject + length + 1, variable);
}

/* It goes by names alone, as a behaviour's variable is renamed before its users hear of that. */
static const char *owner_in(const Following *following, const char *subject) {
  const JwProject *project = following->project;
  const JwAsset *asset = jw_project_asset(project, following->owner);
  const char *name = asset->kind == JW_ASSET_GAME ? "game" : asset->name;
  if (asset->kind == JW_ASSET_GAME || asset->kind == JW_ASSET_SCREEN)
    return is_variable_of(subject, name, following->name) ? name : NULL;
  JW_EACH (const JwLocation, location, project->locations)
    if (location->room == asset->id && is_variable_of(subject, location->name, following->name))
      return location->name;
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects)
      if (object->type == asset->id && is_variable_of(subject, object->name, following->name))
        return object->name;
  return NULL;
}

/* A subject that could also mean another owner's variable stays, unless it does mean this one. */
static bool follow_variable(const Following *following, char **subject) {
  const char *owner = owner_in(following, *subject);
  if (!owner)
    return false;
  const JwProject *project = following->project;
  JwSubjectMeaning first = jw_subject_meaning(project, following->declarations, *subject, 0);
  JwSubjectMeaning other =
      jw_subject_meaning(project, following->declarations, *subject, following->owner);
  bool is_shared = other.owner && other.owner_kind == first.owner_kind;
  return !is_shared && replace(subject, owner, ":", following->new_name);
}

/* One of `value` and `track` is NULL. */
static bool follow(const Following *following, char **subject, char **value, JwTrailTrack *track) {
  if (!following->kind)
    return follow_variable(following, subject);
  JwSubjectMeaning meaning =
      jw_subject_meaning(following->project, following->declarations, *subject, 0);
  /* A spawned object goes by the name of its type. */
  bool is_in_value =
      meaning.names == following->kind ||
      (following->kind == JW_NAMES_TYPE && jw_item_type(meaning.type) == JW_VALUE_OBJECT);
  bool is_changed = is_in_value && (value ? follow_in_value(following, meaning.type, value)
                                          : follow_in_marks(following, meaning.type, track));
  if (meaning.owner_kind == following->kind && g_str_equal(meaning.owner, following->name))
    return replace(subject, following->new_name, "", *subject + strlen(following->name));
  return is_changed;
}

static bool follow_in_play_through(const Following *following, JwPlayThrough *play_through) {
  bool is_changed = false;
  if (following->kind == JW_NAMES_ACTION) {
    g_autofree char *typed = play_through->input;
    play_through->input = jw_input_rename_action(typed, following->name, following->new_name);
    is_changed = !g_str_equal(typed, play_through->input);
  }
  JW_EACH (JwExpectation, expectation, play_through->expectations)
    is_changed |= follow(following, &expectation->subject, &expectation->value, NULL);
  JW_EACH (JwTrailTrack, track, play_through->trail)
    is_changed |= follow(following, &track->subject, NULL, track);
  return is_changed;
}

/* Those that do not change stay shared with the undo step before. */
static void follow_in_all(JwProject *project, Following following) {
  g_autoptr(JwDeclarations) declarations = jw_declarations_new(project);
  following.project = project;
  following.declarations = declarations;
  JW_EACH_POINTER (JwPlayThrough, shared, project->play_throughs) {
    JwPlayThrough *copy = jw_play_through_copy(shared);
    bool is_changed = follow_in_play_through(&following, copy);
    *shared_at = is_changed ? copy : shared;
    jw_play_through_unref(is_changed ? shared : copy);
  }
}

void jw_play_throughs_follow_name(JwProject *project, JwNames kind, const char *name,
                                  const char *new_name) {
  follow_in_all(project, (Following){.kind = kind, .name = name, .new_name = new_name});
}

void jw_play_throughs_follow_variable(JwProject *project, int owner, const char *name,
                                      const char *new_name) {
  follow_in_all(project, (Following){.owner = owner, .name = name, .new_name = new_name});
}
