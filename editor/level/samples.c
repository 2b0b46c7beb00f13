#include "editor/level/samples.h"

#include <glib/gi18n.h>

#include "editor/project/tree.h"

enum { SAMPLE_NUMBER = 1250, SAMPLE_ICONS = 3, FULL_BAR = 100 };

/* How the screen's or the game's number of that name starts, or else `otherwise`. */
static JwNumber start_of(const JwProject *project, const JwAsset *screen, const char *name,
                         JwNumber otherwise) {
  const JwVariable *variable = name ? jw_variables_find(screen->logic->variables, name) : NULL;
  if (name && !variable)
    variable = jw_variables_find(jw_project_game(project)->logic->variables, name);
  return variable && variable->type == JW_VALUE_NUMBER && variable->value > 0 ? variable->value
                                                                              : otherwise;
}

/* No more digits than it is padded to, so that it is as wide as it will be. */
static JwNumber sample_number(const JwPart *instrument) {
  gint64 digits = jw_part_word(instrument, "digits");
  return (digits == 2   ? SAMPLE_NUMBER / 100
          : digits == 3 ? SAMPLE_NUMBER / 10
                        : SAMPLE_NUMBER) *
         JW_ONE;
}

static void fill_instrument(const JwProject *project, const JwAsset *screen, JwPart *instrument) {
  gint64 kind = jw_part_word(instrument, "kind");
  const char *variable = jw_part_get(instrument, "variable");
  bool is_set = kind == JW_SHOWS_NUMBER || jw_part_word(instrument, "value");
  if (kind == JW_SHOWS_TEXT || kind == JW_SHOWS_KEY || (!variable && is_set))
    return;
  JwNumber most = start_of(project, screen, jw_part_get(instrument, "maximum-variable"),
                           jw_part_word(instrument, "maximum"));
  JwNumber value =
      start_of(project, screen, variable,
               kind == JW_SHOWS_ICONS ? SAMPLE_ICONS * JW_ONE : sample_number(instrument));
  if (kind == JW_SHOWS_BAR)
    value = (most ? most : FULL_BAR * JW_ONE) / 3 * 2;
  else if (kind == JW_SHOWS_ICONS && most)
    value = MAX(most / JW_ONE * 2 / 3, 1) * JW_ONE;
  jw_part_set_word(instrument, "value", value);
  jw_part_set_word(instrument, "maximum", most);
  g_free(jw_part_set(instrument, "variable", NULL));
  g_free(jw_part_set(instrument, "maximum-variable", NULL));
}

/* For the texts that show them. */
static void fill_variables(JwAsset *owner) {
  JW_EACH (JwVariable, variable, owner->logic->variables)
    if (variable->type == JW_VALUE_NUMBER && !variable->value)
      variable->value = SAMPLE_NUMBER / 100 * JW_ONE;
    else if (variable->type == JW_VALUE_TEXT && !(variable->text && *variable->text) &&
             !variable->choices && !variable->names)
      jw_set_text(&variable->text, _("Sample"));
}

void jw_project_fill_samples(JwProject *project) {
  JW_EACH_POINTER (const JwAsset, shared, project->assets[JW_ASSET_SCREEN]) {
    JwAsset *screen = jw_project_edit_asset(project, shared->id);
    JwPart *part = jw_part_own(&screen->part);
    for (guint i = 0; i < part->children->len; i++)
      fill_instrument(project, screen, jw_part_own(jw_part_child_slot(part, i)));
    fill_variables(screen);
  }
  fill_variables(jw_project_edit_asset(project, jw_project_game(project)->id));
}
