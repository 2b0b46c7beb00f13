#include "editor/project/rename.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/mentions.h"
#include "editor/project/names.h"
#include "editor/project/play-throughs/subjects.h"
#include "editor/project/scope.h"
#include "editor/project/variables.h"

/* What is being renamed, and what else goes by a name. */
typedef struct {
  const JwProject *project;
  int id;
  JwNames kind;
  int home;   /* The asset that it is in, or JW_NO_ID. */
  int parent; /* The part that holds it, or JW_NO_ID. */
  const char *name;
  bool is_beside, is_elsewhere; /* Whether another of its kind there has `name`. */
} Renaming;

static bool note_namesake(const JwPartSite *site, gpointer data) {
  Renaming *renaming = data;
  if (site->part->id == renaming->id)
    return true;
  /* A path's points make events too. */
  const char *name = renaming->kind == JW_NAMES_EVENT && site->part->form->kind == JW_PART_POINT
                         ? jw_part_get(site->part, "event")
                     : site->part->form->names == renaming->kind ? site->name
                                                                 : NULL;
  if (g_strcmp0(name, renaming->name) == 0) {
    renaming->is_elsewhere = true;
    renaming->is_beside |= site->parent && site->parent->id == renaming->parent;
  }
  return true;
}

static Renaming look_for(Renaming renaming, const char *name) {
  renaming.name = name;
  if (renaming.parent != JW_NO_ID) {
    jw_project_walk(renaming.project, note_namesake, &renaming);
    return renaming;
  }
  const JwAsset *asset = jw_project_asset(renaming.project, renaming.id);
  bool is_action = asset->kind == JW_ASSET_ACTION;
  JW_EACH_POINTER (const JwAsset, other, renaming.project->assets[asset->kind])
    renaming.is_beside |=
        other != asset && (is_action ? g_ascii_strcasecmp : strcmp)(other->name, name) == 0;
  renaming.is_elsewhere = renaming.is_beside || (is_action && jw_action_is_built_in(name));
  return renaming;
}

static bool is_taken(const char *name, gconstpointer data) {
  const Renaming *renaming = data;
  return renaming->kind != JW_NAMES_EVENT && look_for(*renaming, name).is_beside;
}

static bool follows(const JwMention *mention, gconstpointer data) {
  const Renaming *renaming = data;
  if (mention->kind != renaming->kind)
    return false;
  const JwAsset *home =
      mention->setting ? jw_site_home_of(renaming->project, mention->site, mention->kind) : NULL;
  if (home)
    return home->id == renaming->home;
  /* A room means its own objects and paths, and a screen its own instruments. */
  bool is_at_home = mention->asset && mention->asset->id == renaming->home &&
                    renaming->parent != JW_NO_ID && renaming->kind < JW_NAMES_FIRST_MADE_UP;
  return !renaming->is_elsewhere || (is_at_home && !renaming->is_beside);
}

static bool names_an_owner(const JwMention *mention, gconstpointer unused) {
  return mention->kind == JW_NAMES_OWNER;
}

void jw_project_set_name(JwProject *project, int id, const char *name) {
  if (jw_project_asset(project, id)) {
    jw_set_text(&jw_project_edit_asset(project, id)->name, name);
    return;
  }
  /* Editing the part makes what carries it the project's own too. */
  JwPart *part = jw_project_edit_part(project, id);
  JwPartSite site = jw_project_locate(project, id);
  jw_set_text(site.layer      ? &((JwLayer *)site.layer)->name
              : site.object   ? &((JwPlacedObject *)site.object)->name
              : site.location ? &((JwLocation *)site.location)->name
                              : &part->name,
              name);
}

/* What goes by a behaviour's name besides its uses: its variables, and what others need. */
static void follow_behaviour(JwProject *project, int id, const char *new_name) {
  g_autoptr(JwProject) before = jw_project_copy(project);
  const JwAsset *behaviour = jw_project_asset(before, id);
  g_autoptr(GArray) users = jw_behaviour_users(before, behaviour, true);
  JW_EACH (const int, user, users) {
    JW_EACH (const JwVariable, variable, behaviour->logic->variables) {
      g_autofree char *from = jw_behaviour_variable(behaviour->name, variable->name);
      g_autofree char *to = jw_behaviour_variable(new_name, variable->name);
      jw_project_follow_variable(project, *user, from, to);
    }
    for (char **need = jw_project_edit_asset(project, *user)->needs; need && *need; need++)
      if (g_str_equal(*need, behaviour->name))
        jw_set_text(need, new_name);
  }
}

static char *comma_refusal(const JwProject *project, const char *old_name, const char *name) {
  JW_EACH_POINTER (const JwAsset, other, project->assets[JW_ASSET_BEHAVIOUR])
    if (strchr(name, ',') && other->needs &&
        g_strv_contains((const char *const *)other->needs, old_name))
      return g_strdup_printf(_("“%s” needs this behaviour, and commas part the names of what it "
                               "needs. Leave the comma out."),
                             other->name);
  return NULL;
}

/* Every text can show an action's key, just as it can a variable of the game. */
static void rename_key_in_texts(JwProject *project, const char *name, const char *new_name) {
  g_autofree char *from = g_strconcat(JW_KEY_IN_BRACES, name, NULL);
  g_autofree char *to = g_strconcat(JW_KEY_IN_BRACES, new_name, NULL);
  jw_project_follow_variable(project, jw_project_game(project)->id, from, to);
}

char *jw_project_rename(JwProject *project, int id, const char *text) {
  const JwAsset *asset = jw_project_asset(project, id);
  JwPartSite site =
      asset ? (JwPartSite){.name = asset->name, .asset = asset} : jw_project_locate(project, id);
  g_assert(site.name);
  Renaming renaming = {
      project, id, asset ? jw_asset_form(asset->kind)->names : site.part->form->names,
      site.asset ? site.asset->id : JW_NO_ID, site.parent ? site.parent->id : JW_NO_ID};
  if (!renaming.kind)
    return g_strdup(_("The game's own logic has no name to change. Change the game's title."));
  g_autofree char *old_name = g_strdup(site.name), *name = jw_name_clean(text);
  bool is_shown = renaming.kind == JW_NAMES_BEHAVIOUR || renaming.kind == JW_NAMES_ACTION;
  char *refusal =
      (is_shown ? jw_shown_name_refusal : jw_name_refusal)(name, old_name, is_taken, &renaming);
  if (!refusal && renaming.kind == JW_NAMES_BEHAVIOUR)
    refusal = comma_refusal(project, old_name, name);
  if (refusal || g_str_equal(name, old_name))
    return refusal;

  renaming = look_for(renaming, old_name);
  bool is_the_owner = asset && jw_project_find_owner(project, old_name) == asset;
  if (renaming.kind == JW_NAMES_BEHAVIOUR)
    follow_behaviour(project, id, name);
  if (renaming.kind == JW_NAMES_ACTION && !renaming.is_elsewhere)
    rename_key_in_texts(project, old_name, name);
  if (!renaming.is_elsewhere)
    jw_play_throughs_follow_name(project, renaming.kind, old_name, name);
  jw_project_replace_mentions(project, old_name, name, follows, &renaming);
  if (is_the_owner)
    jw_project_replace_mentions(project, old_name, name, names_an_owner, NULL);
  jw_project_set_name(project, id, name);
  return NULL;
}
