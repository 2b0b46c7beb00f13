#include "nodes/compiler/problems.h"

enum { LONGEST_MESSAGE = 600 };

static void clear_problem(gpointer problem) {
  g_free(((JwProblem *)problem)->message);
}

GArray *jw_problems_new(void) {
  return jw_array_new(sizeof(JwProblem), clear_problem);
}

void jw_problems_add(GArray *problems, JwSeverity severity, JwPlace place, const char *format,
                     ...) {
  if (!problems)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  /* A message quotes the file, but stays one line of a readable length whatever is there. */
  JwProblem problem = {severity, place, g_utf8_make_valid(message, -1)};
  glong length = g_utf8_strlen(problem.message, -1);
  if (length > LONGEST_MESSAGE) {
    g_autofree char *whole = problem.message;
    g_autofree char *start = g_utf8_substring(whole, 0, LONGEST_MESSAGE / 2);
    problem.message = g_strconcat(
        start, "…", g_utf8_offset_to_pointer(whole, length - LONGEST_MESSAGE / 2), NULL);
  }
  g_strdelimit(problem.message, "\r\n\t", ' ');
  g_array_append_val(problems, problem);
}

guint jw_problems_count(const GArray *problems, JwSeverity severity) {
  guint count = 0;
  JW_EACH (const JwProblem, problem, problems)
    count += problem->severity >= severity;
  return count;
}

/* Advice on a missing variable differs from one user to the next. */
static char *identity_of(const JwProblem *problem) {
  const JwPlace *place = &problem->place;
  return g_strdup_printf("%d %d %d %d %d %d %u %s", place->line, place->asset, place->item,
                         place->part, place->column, place->row, place->wire,
                         place->fix == JW_FIX_ADD_VARIABLE ? place->variable : problem->message);
}

void jw_problems_drop_repeats(GArray *problems) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint kept = 0;
  JW_EACH (JwProblem, problem, problems)
    if (g_hash_table_add(seen, identity_of(problem))) {
      JwProblem first = *problem, *front = &g_array_index(problems, JwProblem, kept++);
      *problem = *front;
      *front = first;
    }
  g_array_set_size(problems, kept);
}

static int by_line(gconstpointer a, gconstpointer b) {
  return jw_compare(((const JwProblem *)a)->place.line, ((const JwProblem *)b)->place.line);
}

void jw_problems_sort_by_line(GArray *problems) {
  g_array_sort(problems, by_line);
}
