#include <glib/gi18n.h>
#include <stdio.h>

#include "editor/cli/verbs.h"
#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "editor/project/library.h"

static JwExit refuse_name(const JwVerb *verb, const char *name) {
  g_autoptr(GArray) entries = jw_library_list();
  g_autoptr(GString) all = g_string_new(_("Use one of:"));
  JwNearest search = {name};
  JW_EACH (const JwLibraryEntry, entry, entries) {
    g_string_append_printf(all, "%s %s", search.nearest ? "," : "", entry->name);
    jw_nearest_offer(&search, entry->name);
  }
  g_autofree char *advice = jw_nearest_advice(&search, g_string_append_c(all, '.')->str);
  return jw_verb_misused(verb, _("There is no built-in behaviour “%s”. %s"), name, advice);
}

static JwExit refuse_type(const JwVerb *verb, const JwProject *project, const char *name) {
  JwNearest search = {name};
  JW_EACH_POINTER (const JwAsset, type, project->assets[JW_ASSET_TYPE])
    jw_nearest_offer(&search, type->name);
  g_autofree char *advice = jw_nearest_advice(&search, _("Add it first, or name another."));
  return jw_verb_misused(verb, _("The game has no object type “%s”. %s"), name, advice);
}

/* As the game or the library spells it, or NULL. */
static char *find_behaviour(const JwProject *project, const char *name) {
  if (jw_project_find(project, JW_ASSET_BEHAVIOUR, name))
    return g_strdup(name);
  g_autoptr(JwProject) file = jw_library_open(name);
  return file ? g_strdup(jw_library_behaviour(file)->name) : NULL;
}

static void attach(JwProject *project, int type, const char *name) {
  const JwAttachment *use = jw_type_use(jw_project_type(project, type), name);
  if (use)
    jw_project_complete_use(project, use->id);
  else
    g_free(jw_project_add_use(project, type, name));
}

static void print_additions(const JwProject *project, const JwProject *before) {
  const GArray *variables = jw_project_game(before)->logic->variables;
  JW_EACH (const JwVariable, variable, jw_project_game(project)->logic->variables)
    if (!jw_variables_find(variables, variable->name))
      printf(_("Added the variable “%s”.\n"), variable->name);
  JW_EACH_ASSET (asset, project)
    if (!jw_project_asset(before, asset->id))
      printf(_("Added the %s “%s”.\n"), jw_asset_form(asset->kind)->element, asset->name);
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE])
    JW_EACH (const JwAttachment, use, type->uses)
      if (!jw_project_use(before, use->id, NULL))
        printf(_("Attached “%s” to “%s”.\n"), use->behaviour, type->asset.name);
}

static JwExit add_all(const JwVerb *verb, JwProject *project, GStrv names, const char *type_name) {
  const JwAsset *type = type_name ? jw_project_find(project, JW_ASSET_TYPE, type_name) : NULL;
  int type_id = type ? type->id : JW_NO_ID;
  if (type_name && !type)
    return refuse_type(verb, project, type_name);
  jw_project_fetch_behaviours(project);
  for (; *names; names++) {
    g_autofree char *name = find_behaviour(project, *names);
    if (!name)
      return refuse_name(verb, *names);
    jw_library_copy(project, name);
    if (type_name)
      attach(project, type_id, name);
  }
  return JW_EXIT_DONE;
}

static JwExit run(const JwVerb *verb, int argc, char **argv) {
  g_autofree char *output = NULL, *type = NULL;
  g_auto(GStrv) names = NULL;
  const GOptionEntry options[] = {
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &type, N_("Attach them to this object type too"), "TYPE"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, and leave FILE as it is"),
       "OUT"},
      G_OPTION_ENTRY_NULL};
  const char *path = jw_verb_parse_names(verb, options, argc, argv, &names);
  if (!path)
    return JW_EXIT_USAGE;
  if (type && !*names)
    return jw_verb_misused(verb, _("Name the behaviours to attach, such as Platformer."));
  g_auto(JwReading) reading = jw_read_game_file(path);
  if (!reading.project) {
    jw_print_problems(path, reading.problems, JW_WARNING);
    return JW_EXIT_FAULT;
  }
  g_autoptr(JwProject) before = jw_project_copy(reading.project);
  JwExit status = add_all(verb, reading.project, names, type);
  if (status != JW_EXIT_DONE)
    return status;
  /* Only now, as the game's errors may be just what the behaviours mend. */
  jw_project_check(reading.project, reading.problems);
  jw_print_problems(path, reading.problems, JW_WARNING);
  if (jw_problems_count(reading.problems, JW_ERROR))
    return JW_EXIT_FAULT;
  status = jw_verb_save(&reading, path, output);
  /* Anything but a plain file may be standard output itself. */
  if (status == JW_EXIT_DONE && g_file_test(output ? output : path, G_FILE_TEST_IS_REGULAR))
    print_additions(reading.project, before);
  return status;
}

const JwVerb jw_add_behaviour_verb = {
    "add-behaviour", "FILE [NAME...] [--to TYPE] [-o OUT]",
    N_("Copies in built-in behaviours: those named, and those that a <use> names."), run};
