/* Someone who follows the tutorial, or strays from it, with no window. */
#pragma once

#include <glib/gstdio.h>
#include <pango/pango.h>

#include "editor/guide/steps.h"
#include "editor/project/assets.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"
#include "runtime/shell/script.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

enum { CELL = 16, MOST_STEPS = 200 };

typedef struct {
  JwProject *project;
  JwGuideMemory *memory;
  JwProgress *progress;
  JwSituation where;
  const char *shows, *is_on, *has_focus; /* A control in each state. */
  JwAdvice advice;
} Maker;

static inline unsigned probe(const char *control, gpointer data) {
  const Maker *maker = data;
  unsigned state = (g_strcmp0(control, maker->is_on) ? 0 : JW_CONTROL_IS_ON) |
                   (g_strcmp0(control, maker->has_focus) ? 0 : JW_CONTROL_HAS_FOCUS);
  return state || g_strcmp0(control, maker->shows) == 0 ? state | JW_CONTROL_SHOWS : 0;
}

static inline void judge(Maker *maker) {
  g_clear_pointer(&maker->progress, jw_progress_free);
  maker->progress = jw_progress_new(maker->project, maker->memory, true);
}

/* Takes the draft. */
static inline void commit(Maker *maker, JwProject *draft) {
  jw_project_settle(draft);
  g_clear_pointer(&maker->project, jw_project_unref);
  maker->project = draft;
  judge(maker);
}

static inline Maker *maker_new(void) {
  Maker *maker = g_new0(Maker, 1);
  JwProject *project = jw_project_new_game();
  g_autofree char *id = g_uuid_string_random();
  expect_done(jw_part_set(jw_project_edit_part(project, jw_project_game(project)->id), "id", id));
  maker->memory = jw_guide_memory_load(project);
  maker->where = (JwSituation){.room_tab_title = "Room", .probe = probe, .data = maker};
  maker->where.object = maker->where.canvas.selected = JW_NO_ID;
  commit(maker, project);
  return maker;
}

static inline void maker_free(Maker *maker) {
  jw_advice_clear(&maker->advice);
  jw_progress_free(maker->progress);
  jw_guide_memory_free(maker->memory);
  jw_project_unref(maker->project);
  g_free(maker);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maker, maker_free)

static inline void have_it_done(Maker *maker) {
  if (jw_progress_deed(maker->progress) != JW_DEED_EDIT) {
    jw_guide_memory_add(maker->memory, maker->progress->step);
    judge(maker);
    return;
  }
  JwProject *draft = jw_project_copy(maker->project);
  jw_progress_perform(maker->progress, draft);
  commit(maker, draft);
}

/* Has every step done that comes before one. Gives how many that took. */
static inline int go_on_to(Maker *maker, const JwLessonStep *step) {
  int count = 0;
  for (; maker->progress->step != step; count++) {
    g_assert_cmpint(count, <, MOST_STEPS);
    have_it_done(maker);
  }
  return count;
}

static inline const JwLessonStep *find_step(const char *chapter, const JwStepKind *kind,
                                            JwPlanned node) {
  JW_EACH_STEP (step)
    if ((!chapter || g_str_equal(step_chapter->name, chapter)) && step->kind == kind &&
        (!node || step->node == node || (!step->node && step->wire.to == node)))
      return step;
  g_assert_not_reached();
}

#define ADDING(node) find_step(NULL, &jw_step_node, JW_PLAN_##node)
#define THE_END find_step(NULL, &jw_step_end, 0)
#define THE_COIN find_step("coin", &jw_step_asset, 0)

static inline Maker *maker_at(const JwLessonStep *step) {
  Maker *maker = maker_new();
  go_on_to(maker, step);
  maker->where.tab = JW_TAB_LOGIC;
  const JwAsset *player = maker->progress->cast.assets[JW_CAST_PLAYER];
  maker->where.logic = player ? player->id : JW_NO_ID;
  return maker;
}

static inline const JwAdvice *advice_of(Maker *maker) {
  jw_advice_clear(&maker->advice);
  maker->advice = jw_progress_advise(maker->progress, &maker->where);
  return &maker->advice;
}

static inline const char *ask_of(Maker *maker) {
  g_autofree char *plain = NULL;
  g_assert_true(pango_parse_markup(advice_of(maker)->ask, -1, 0, NULL, &plain, NULL, NULL));
  return lasting(plain);
}

#define expect_ask(maker, words) g_assert_cmpstr(ask_of(maker), ==, words)
#define expect_fault(maker, words) g_assert_cmpstr(advice_of(maker)->fault, ==, words)

static inline int cast_id(const Maker *maker, JwCastPart part) {
  return maker->progress->cast.assets[part]->id;
}

static inline JwGraph *logic_in(const Maker *maker, JwProject *draft) {
  return jw_project_edit_asset(draft, cast_id(maker, JW_CAST_PLAYER))->logic;
}

static inline JwPin pin(int node, const char *port) {
  return (JwPin){node, jw_words_intern(port)};
}

#define PIN(maker, node, port) pin((maker)->progress->match.nodes[JW_PLAN_##node]->id, port)

static inline void wire(Maker *maker, JwPin from, JwPin to) {
  JwProject *draft = jw_project_copy(maker->project);
  jw_graph_connect(logic_in(maker, draft), from, to);
  commit(maker, draft);
}

static inline int add_node(Maker *maker, const char *type, const char *field, const char *text) {
  JwProject *draft = jw_project_copy(maker->project);
  JwNode *node = jw_graph_add_node(logic_in(maker, draft), JW_NO_ID, type);
  jw_node_place(node, -500, 100 * node->id);
  if (field)
    jw_node_set(node, field, text);
  int id = node->id;
  commit(maker, draft);
  return id;
}

/* In the room of tests/cases/tutorial.jumpwire, the maker's logic gives that game's trace. */
static inline void expect_the_four_flows(const Maker *maker) {
  g_autoptr(JwProject) reference = game_in_file("cases/tutorial.jumpwire");
  JwAsset *type = jw_project_edit_asset(reference, id_of(reference, JW_ASSET_TYPE, "Player"));
  jw_graph_free(type->logic);
  type->logic = jw_graph_copy(maker->progress->cast.assets[JW_CAST_PLAYER]->logic);
  /* The values that count are those which the tutorial gave the variables. */
  g_array_set_size(
      object_at(jw_project_edit_room(reference, first_room(reference)->asset.id), 0)->values, 0);
  g_autoptr(Play) play = play_saved(reference);
  g_autofree char *input = contents_of("cases/tutorial.input", NULL),
                  *trace = contents_of("cases/tutorial.csv", NULL);
  g_auto(GStrv) rows = g_strsplit(g_strstrip(trace), "\n", -1);
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, play->game, input, strlen(input), "input", stderr));
  g_assert_cmpuint(g_strv_length(rows), ==, 241);
  for (char **row = rows + 1; *row; row++) {
    jw_script_step(&script, play->game);
    expect_play(play, strchr(rows[0], ',') + 1, strchr(*row, ',') + 1);
  }
  jw_script_clear(&script);
}

/* Runs the tests with a settings folder of their own, where the tutorial keeps its memory. */
static inline int run_with_own_settings(void) {
  g_autofree char *settings = g_dir_make_tmp("jumpwire-guide-XXXXXX", NULL);
  g_autofree char *file = g_build_filename(settings, "jumpwire", "tutorial.ini", NULL);
  g_autofree char *folder = g_path_get_dirname(file);
  g_setenv("XDG_CONFIG_HOME", settings, TRUE);
  int status = g_test_run();
  g_remove(file);
  g_remove(folder);
  g_remove(settings);
  return status;
}
