#include "editor/project/play-throughs/subjects.h"

#include "editor/project/map.h"
#include "nodes/compiler/words.h"

typedef struct {
  const JwProject *project;
  JwDeclarations *declarations;
  const char *subject;
  int ignored;
  JwSubjectMeaning found;
} Search;

static bool has_part(const Search *search, JwSubjectMeaning *meaning, const char *part) {
  if (*part == ':') {
    const JwVariable *variable = jw_declarations_find(
        search->declarations, jw_project_asset(search->project, meaning->asset), part + 1);
    meaning->type = variable ? variable->type : JW_VALUE_NUMBER;
    meaning->names = variable ? jw_variable_names(variable) : JW_NAMES_NOTHING;
    return variable != NULL;
  }
  bool is_object = meaning->owner_kind == JW_NAMES_OBJECT, is_game = !meaning->owner_kind;
  if (is_object && (!g_ascii_strcasecmp(part, ".x") || !g_ascii_strcasecmp(part, ".y")))
    return true;
  meaning->type = JW_VALUE_LOCATION; /* A screen's name is read as a location's is. */
  meaning->names = g_str_equal(part, ".screen") ? JW_NAMES_SCREEN : JW_NAMES_LOCATION;
  return (is_game && meaning->names == JW_NAMES_SCREEN) ||
         ((is_game || is_object) && g_str_equal(part, ".location"));
}

static bool try_owner(Search *search, JwSubjectMeaning meaning) {
  if (meaning.asset == search->ignored || !g_str_has_prefix(search->subject, meaning.owner) ||
      !has_part(search, &meaning, search->subject + strlen(meaning.owner)))
    return false;
  search->found = meaning;
  return true;
}

JwSubjectMeaning jw_subject_meaning(const JwProject *project, JwDeclarations *declarations,
                                    const char *subject, int ignored) {
  Search search = {project, declarations, subject, ignored};
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects)
      if (try_owner(&search, (JwSubjectMeaning){object->name, JW_NAMES_OBJECT, object->type,
                                                room->asset.id}))
        return search.found;
  if (try_owner(&search, (JwSubjectMeaning){"game", .asset = jw_project_game(project)->id}))
    return search.found;
  JW_EACH_POINTER (const JwAsset, screen, project->assets[JW_ASSET_SCREEN])
    if (try_owner(&search, (JwSubjectMeaning){screen->name, JW_NAMES_SCREEN, screen->id}))
      return search.found;
  JW_EACH (const JwLocation, location, project->locations)
    if (try_owner(&search, (JwSubjectMeaning){location->name, JW_NAMES_LOCATION, location->room}))
      break;
  return search.found;
}

bool jw_subject_needs(const JwProject *project, const JwExpectation *expectation, int asset) {
  const JwAsset *needed = jw_project_asset(project, asset);
  if (!needed || (needed->kind != JW_ASSET_TYPE && needed->kind != JW_ASSET_ROOM))
    return false;
  g_autoptr(JwDeclarations) declarations = jw_declarations_new(project);
  JwSubjectMeaning meaning = jw_subject_meaning(project, declarations, expectation->subject, 0);
  JW_EACH (const JwLocation, location, project->locations)
    if (meaning.names == JW_NAMES_LOCATION && location->room == asset &&
        g_str_equal(location->name, expectation->value))
      return true;
  return meaning.asset == asset || meaning.room == asset;
}

char *jw_expected_value_read(JwValueType type, const char *text, char **standard) {
  g_autofree char *trimmed = jw_words_trim(text);
  if (!*trimmed && type != JW_VALUE_TEXT) {
    *standard = g_strdup("");
    return NULL;
  }
  /* A variable cannot start with a list of objects, but in play it holds their names. */
  JwVariable value = {.type = type == (JW_LIST_OF | JW_VALUE_OBJECT) ? JW_LIST_OF | JW_VALUE_TEXT
                                                                     : type};
  char *fault = jw_variable_read(&value, text);
  *standard = fault ? NULL : jw_variable_text(&value);
  g_free(value.text);
  return fault;
}
