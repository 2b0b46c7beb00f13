/* Loads, compiles, saves, plays and arranges one game, and prints what each step costs, for
 * scaling.py.
 *
 * Usage: bench_scaling GAME FRAMES. Each line is a step, its processor time in seconds, and the
 * most bytes that it had allocated at once. */
#include <malloc.h>
#include <stdio.h>
#include <time.h>

#include "editor/drawing/arrange.h"
#include "editor/export/packer.h"
#include "editor/project/reader.h"
#include "editor/project/writer.h"
#include "runtime/core/game.h"

/* glibc's own, which the four below stand in front of. */
void *own_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *own_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void own_free(void *block) __asm__("__libc_free");

static gint64 held, most_held;

static void *counted(void *block) {
  held += (gint64)malloc_usable_size(block);
  most_held = MAX(most_held, held);
  return block;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
void *realloc(void *block, size_t size) {
  held -= (gint64)malloc_usable_size(block);
  return counted(own_realloc(block, size));
}

void *malloc(size_t size) {
  return counted(own_realloc(NULL, size));
}

void *calloc(size_t count, size_t size) {
  return counted(own_calloc(count, size));
}

void free(void *block) {
  held -= (gint64)malloc_usable_size(block);
  own_free(block);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static double seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

static double begin(void) {
  held = most_held = 0;
  return seconds();
}

static void tell(const char *step, double time) {
  printf("%s %.9f %" G_GINT64_FORMAT "\n", step, time, most_held);
}

/* The quickest of several stretches, after one in which the game's lists grow to their size. */
static double frame_time(JwGame *game, int frames) {
  enum { STRETCHES = 5 };
  double best = G_MAXDOUBLE;
  for (int stretch = 0; stretch <= STRETCHES; stretch++) {
    double start = seconds();
    for (int i = 0; i < frames; i++)
      jw_game_step(game, 0);
    best = stretch ? MIN(best, (seconds() - start) / frames) : best;
  }
  return best;
}

static void fail_on_warning(const JwWarning *warning, void *unused) {
  g_error("The game warns: %s", warning->cause);
}

/* What the canvas's menu can do to a selection of the whole graph. */
static void arrange(JwGraph *graph) {
  g_autoptr(GHashTable) all = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    g_hash_table_add(all, GINT_TO_POINTER(node->id));
  jw_arrange_tidy(graph, all);
  jw_arrange_straighten(graph, all);
  jw_arrange_align(graph, all, JW_LINE_UP_LEFT);
  jw_arrange_move(graph, all, (JwPoint){10, 10});
  g_hash_table_add(all, GINT_TO_POINTER(jw_arrange_frame(graph, all)));
  jw_arrange_make_room(graph, all);
}

int main(int argc, char **argv) {
  g_assert(argc == 3);
  double start = begin();
  g_auto(JwReading) reading = jw_read_game_file(argv[1]);
  tell("loading", seconds() - start);

  start = begin();
  g_autoptr(JwPack) pack =
      reading.project ? jw_pack_from_project(reading.project, reading.problems) : NULL;
  tell("compiling", seconds() - start);
  JW_EACH (const JwProblem, problem, reading.problems)
    if (problem->severity > JW_SLIP)
      g_error("%s:%d: %s", argv[1], problem->place.line, problem->message);
  g_assert(reading.project);

  start = begin();
  g_bytes_unref(jw_write_game(reading.project));
  tell("saving", seconds() - start);

  begin();
  JwGame *game = jw_game_new(pack, (JwListener){fail_on_warning});
  tell("frame", frame_time(game, (int)g_ascii_strtoll(argv[2], NULL, 10)));
  jw_game_free(game);

  start = begin();
  arrange(jw_project_game(reading.project)->logic);
  tell("arranging", seconds() - start);
  return 0;
}
