/* The part of subjects.h that reads a play-through's input, with no game in play. */
#include <glib/gi18n.h>

#include "editor/project/play-throughs/subjects.h"
#include "editor/project/scope.h"
#include "runtime/shell/script.h"

/* One deleted action may be on every line. */
enum { MOST_FAULTS = 5 };

static void read_input(const char *input, const JwScriptReader *reader) {
  JwScript script = {0};
  jw_script_read(&script, reader, input, strlen(input));
  jw_script_clear(&script);
}

typedef struct {
  const JwProject *project;
  const JwPlayThrough *play_through;
  GArray *problems;
  GHashTable *blamed;
} Checking;

/* Nothing is played, so any index will do. */
static int find_action(JwText name, JwText typed, void *data) {
  const Checking *checking = data;
  g_autofree char *text = g_strndup(name.bytes, name.size);
  JW_EACH_POINTER (const JwAsset, action, checking->project->assets[JW_ASSET_ACTION])
    if (g_ascii_strcasecmp(action->name, text) == 0)
      return 0;
  return jw_action_is_built_in(text) ? 0 : -1;
}

static void warn(unsigned long line, JwText culprit, const char *cause, void *data) {
  const Checking *checking = data;
  const JwPlayThrough *play_through = checking->play_through;
  if (g_hash_table_size(checking->blamed) == MOST_FAULTS ||
      !g_hash_table_add(checking->blamed, g_strndup(culprit.bytes, culprit.size)))
    return;
  jw_problems_add(checking->problems, JW_WARNING,
                  jw_play_through_place(play_through, play_through->input_line + (int)line - 1),
                  _("In the input of the play-through “%s”, “%.*s” %s"), play_through->name,
                  (int)culprit.size, culprit.bytes, cause);
}

void jw_play_through_check_input(const JwProject *project, const JwPlayThrough *play_through,
                                 GArray *problems) {
  g_autoptr(GHashTable) blamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  read_input(play_through->input,
             &(JwScriptReader){find_action, warn,
                               &(Checking){project, play_through, problems, blamed},
                               (uint32_t)jw_part_word(jw_project_game(project)->part, "players"),
                               project->assets[JW_ASSET_ACTION]->len > 0});
}

typedef struct {
  const char *name, *word;
  GString *renamed;
  const char *rest; /* Of the input, which is yet to be copied. */
} Renaming;

static int replace_action(JwText name, JwText typed, void *data) {
  Renaming *renaming = data;
  if (strlen(renaming->name) == name.size &&
      g_ascii_strncasecmp(renaming->name, name.bytes, name.size) == 0) {
    g_string_append_len(renaming->renamed, renaming->rest, typed.bytes - renaming->rest);
    g_string_append(renaming->renamed, renaming->word);
    renaming->rest = typed.bytes + typed.size;
  }
  return 0;
}

static void ignore(unsigned long line, JwText culprit, const char *cause, void *data) {}

static char *as_word(const char *name) {
  bool is_plain = g_ascii_isalpha(*name);
  for (const char *next = name; *next; next++)
    is_plain &= g_ascii_isalnum(*next) || *next == '_' || *next == '-';
  GString *word = g_string_new(name);
  g_string_replace(word, "\"", "\"\"", 0);
  if (!is_plain)
    g_string_append_c(g_string_prepend_c(word, '"'), '"');
  return g_string_free(word, FALSE);
}

char *jw_input_rename_action(const char *input, const char *name, const char *new_name) {
  g_autofree char *word = as_word(new_name);
  Renaming renaming = {name, word, g_string_new(NULL), input};
  read_input(input, &(JwScriptReader){replace_action, ignore, &renaming, JW_MOST_PLAYERS});
  return g_string_free(g_string_append(renaming.renamed, renaming.rest), FALSE);
}
