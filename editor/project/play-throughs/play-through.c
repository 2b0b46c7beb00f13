#include "editor/project/play-throughs/play-through.h"

#include <glib/gi18n.h>

#include "editor/project/names.h"

const char *const JW_RELATION_WORDS[] = {"is", "at-least", "at-most"};

static void clear_expectation(gpointer expectation) {
  g_free(((JwExpectation *)expectation)->subject);
  g_free(((JwExpectation *)expectation)->value);
}

/* Blank lines within it stay, so that a fault's line can be found in the file. */
static char *tidy_input(const char *text, int *lines_dropped) {
  GString *tidy = g_string_new(NULL);
  gsize kept = 0;
  while (*text) {
    size_t length = strcspn(text, "\r\n");
    g_autofree char *line = g_strstrip(g_strndup(text, length));
    if (*line || kept)
      g_string_append_c(g_string_append(tidy, line), '\n');
    else
      ++*lines_dropped;
    kept = *line ? tidy->len : kept;
    text += length;
    text += *text == '\r';
    text += *text == '\n';
  }
  return g_string_free(g_string_truncate(tidy, kept), FALSE);
}

JwPlayThrough *jw_play_through_new(const char *name, const char *input, int frames) {
  JwPlayThrough *play_through = g_atomic_rc_box_new(JwPlayThrough);
  *play_through =
      (JwPlayThrough){.id = jw_new_id(),
                      .name = jw_name_clean(name),
                      .frames = frames,
                      .input_line = 1,
                      .expectations = jw_array_new(sizeof(JwExpectation), clear_expectation),
                      .trail = jw_play_trail_new()};
  play_through->input = tidy_input(input, &play_through->input_line);
  return play_through;
}

JwPlayThrough *jw_play_through_copy(const JwPlayThrough *play_through) {
  JwPlayThrough *copy = g_atomic_rc_box_dup(sizeof *copy, (JwPlayThrough *)play_through);
  copy->name = g_strdup(play_through->name);
  copy->input = g_strdup(play_through->input);
  copy->expectations = jw_array_new(sizeof(JwExpectation), clear_expectation);
  JW_EACH (const JwExpectation, one, play_through->expectations)
    jw_play_through_expect(copy, one->subject, one->relation, one->value)->line = one->line;
  copy->trail = jw_play_trail_copy(play_through->trail);
  return copy;
}

JwPlayThrough *jw_play_through_ref(const JwPlayThrough *play_through) {
  return g_atomic_rc_box_acquire((JwPlayThrough *)play_through);
}

static void clear_play_through(gpointer data) {
  JwPlayThrough *play_through = data;
  g_free(play_through->name);
  g_free(play_through->input);
  g_array_unref(play_through->expectations);
  g_array_unref(play_through->trail);
}

void jw_play_through_unref(JwPlayThrough *play_through) {
  g_atomic_rc_box_release_full(play_through, clear_play_through);
}

JwExpectation *jw_play_through_expect(JwPlayThrough *play_through, const char *subject,
                                      JwRelation relation, const char *value) {
  GArray *all = play_through->expectations;
  g_array_append_vals(all, &(JwExpectation){g_strdup(subject), relation, g_strdup(value)}, 1);
  return &g_array_index(all, JwExpectation, all->len - 1);
}

void jw_play_through_set_trail(JwPlayThrough *play_through, const GArray *trail) {
  GArray *copy = jw_play_trail_copy(trail);
  g_array_unref(play_through->trail);
  play_through->trail = copy;
}

char *jw_play_through_excess(const JwPlayThrough *play_through) {
  if (play_through->frames < 1 || play_through->frames > JW_MAX_PLAY_THROUGH_FRAMES)
    return g_strdup_printf(_("A play-through lasts from 1 to %d frames, and this has %d. Use a "
                             "play of that length."),
                           JW_MAX_PLAY_THROUGH_FRAMES, play_through->frames);
  if (strlen(play_through->input) > JW_MAX_INPUT_BYTES)
    return g_strdup(_("A play-through's input is limited to 1 MB. Use a shorter play."));
  if (play_through->expectations->len > JW_MAX_EXPECTATIONS)
    return g_strdup_printf(_("A play-through expects at most %d things. Leave some out."),
                           JW_MAX_EXPECTATIONS);
  if (play_through->trail->len > JW_MAX_TRAILS)
    return g_strdup_printf(_("A play-through has at most %d trails. Remove some."), JW_MAX_TRAILS);
  return NULL;
}

static JwPlayThrough **slot_of(const JwProject *project, int id) {
  JW_EACH_POINTER (JwPlayThrough, play_through, project->play_throughs)
    if (play_through->id == id)
      return play_through_at;
  return NULL;
}

const JwPlayThrough *jw_project_play_through(const JwProject *project, int id) {
  JwPlayThrough **slot = slot_of(project, id);
  return slot ? *slot : NULL;
}

const JwPlayThrough *jw_project_find_play_through(const JwProject *project, const char *name) {
  JW_EACH_POINTER (const JwPlayThrough, play_through, project->play_throughs)
    if (g_str_equal(play_through->name, name))
      return play_through;
  return NULL;
}

static bool is_taken(const char *name, gconstpointer project) {
  return jw_project_find_play_through(project, name) != NULL;
}

char *jw_project_name_play_through(const JwProject *project, const char *wanted) {
  return jw_name_unique(wanted, " ", is_taken, project);
}

char *jw_project_put_play_through(JwProject *project, const JwPlayThrough *play_through) {
  JwPlayThrough **slot = slot_of(project, play_through->id);
  if (!slot && project->play_throughs->len >= JW_MAX_PLAY_THROUGHS)
    return g_strdup_printf(_("A game has at most %d play-throughs. Delete one first."),
                           JW_MAX_PLAY_THROUGHS);
  char *refusal =
      jw_name_refusal(play_through->name, slot ? (*slot)->name : NULL, is_taken, project);
  refusal = refusal ? refusal : jw_play_through_excess(play_through);
  if (refusal)
    return refusal;
  JwPlayThrough *kept = jw_play_through_ref(play_through);
  if (slot) {
    jw_play_through_unref(*slot);
    *slot = kept;
  } else {
    g_ptr_array_add(project->play_throughs, kept);
  }
  return NULL;
}

JwPlayThrough *jw_project_edit_play_through(JwProject *project, int id) {
  JwPlayThrough **slot = slot_of(project, id);
  g_autoptr(JwPlayThrough) shared = *slot;
  return *slot = jw_play_through_copy(shared);
}

void jw_project_remove_play_through(JwProject *project, int id) {
  g_ptr_array_remove(project->play_throughs, *slot_of(project, id));
}
