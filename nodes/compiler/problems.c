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

static int by_line(gconstpointer a, gconstpointer b) {
  return jw_compare(((const JwProblem *)a)->place.line, ((const JwProblem *)b)->place.line);
}

void jw_problems_sort_by_line(GArray *problems) {
  g_array_sort(problems, by_line);
}
