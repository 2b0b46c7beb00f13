/* What the game says as it plays: its warnings and its log. */
#include <glib/gi18n.h>

#include "editor/ui/preview/playback/private.h"
#include "runtime/core/texts.h"
#include "runtime/shell/language.h"
#include "runtime/shell/warning.h"

enum { LONGEST_LOG_LINE = 500 };

const GArray *jw_playback_warnings(JwPlayback *self) {
  return self->warnings;
}

const GQueue *jw_playback_log(JwPlayback *self, guint64 *written) {
  *written = self->lines_logged;
  return &self->log;
}

/* Whose graph holds the node. */
static const JwAsset *asset_of(const JwEdition *edition, const JwWarning *warning) {
  const JwSite *site = warning->site;
  if (site->graph && *site->graph)
    return jw_project_find(
        edition->project, site->is_behaviour ? JW_ASSET_BEHAVIOUR : JW_ASSET_SUBGRAPH, site->graph);
  return jw_project_owner_at(edition->project, warning->type - edition->pack->types);
}

/* A game warns of a node once, but after a rewind it has to be told to forget which. */
static bool has_warned(JwPlayback *self, JwPlace place, const JwWarning *warning) {
  const char *cause = _(warning->cause), *gap = strstr(cause, "%s");
  const char *ending = gap ? gap + 2 : cause;
  JW_EACH (const JwProblem, problem, self->warnings)
    if (problem->place.asset == place.asset && problem->place.item == place.item &&
        g_str_has_suffix(problem->message, ending))
      return true;
  return false;
}

static void on_warning(const JwWarning *warning, void *data) {
  JwPlayback *self = data;
  const JwAsset *asset = asset_of(self->live.edition, warning);
  JwPlace place = jw_place(0, asset ? asset->id : JW_NO_ID, (int)warning->site->node_id);
  if (has_warned(self, place, warning))
    return;
  g_autofree char *node = g_strdup_printf(_("“%s”"), jw_translate(warning->site->label));
  g_autofree char *text = g_utf8_make_valid(jw_warning_text_about(warning, node).text, -1);
  jw_problems_add(self->warnings, JW_WARNING, place, "%s", text);
  g_array_append_vals(self->warning_frames, &warning->frame, 1);
  jw_history_mark(self->history, warning->frame, JW_MARK_WARNING, text);
}

static void on_log(const JwWarning *line, void *data) {
  JwPlayback *self = data;
  int shown = (int)jw_text_fitting(line->name, LONGEST_LOG_LINE);
  g_autofree char *text = g_utf8_make_valid(line->name.bytes, shown);
  g_queue_push_tail(&self->log, g_strdup_printf("%u: %s%s", line->frame, text,
                                                (guint)shown < line->name.size ? "…" : ""));
  if (self->log.length > JW_MOST_LOG_LINES)
    g_free(g_queue_pop_head(&self->log));
  self->lines_logged++;
  jw_history_mark(self->history, line->frame, JW_MARK_LOG, text);
}

JwListener jw_playback_listener(JwPlayback *self) {
  return (JwListener){on_warning, self, on_log, .observer = self->observer};
}

void jw_playback_forget_warnings(JwPlayback *self) {
  g_array_set_size(self->warnings, 0);
  g_array_set_size(self->warning_frames, 0);
}

void jw_playback_forget_news_from(JwPlayback *self, uint32_t frame) {
  for (guint i = self->warnings->len; i-- > 0;)
    if (g_array_index(self->warning_frames, uint32_t, i) >= frame) {
      g_array_remove_index(self->warnings, i);
      g_array_remove_index(self->warning_frames, i);
    }
  if (self->live.game)
    memset(self->live.game->warned, 0, self->live.game->pack->site_count * sizeof(bool));
  for (GList *line = self->log.head, *next; line; line = next) {
    next = line->next;
    if (g_ascii_strtoull(line->data, NULL, 10) < frame)
      continue;
    g_free(line->data);
    g_queue_delete_link(&self->log, line);
  }
  self->lines_logged = self->log.length;
}
