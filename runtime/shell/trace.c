#include "runtime/shell/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/shell/language.h"

enum { LONGEST_VALUE = 4096 };

static const char *trimmed(char *text) {
  size_t length = strlen(text);
  while (length && text[length - 1] == ' ')
    text[--length] = '\0';
  return text + strspn(text, " ");
}

/* Names may hold commas too, so a piece that names nothing is tried with the pieces after it.
 * Gives where the list goes on, or NULL when no such run names anything. */
static const char *take_watch(JwWatch *watch, const JwGame *game, const char *list, char *name) {
  for (size_t length = strcspn(list, ",");; length += 1 + strcspn(list + length + 1, ",")) {
    memcpy(name, list, length);
    name[length] = '\0';
    watch->name = trimmed(name);
    if (jw_watch_resolve(watch, game))
      return list + length;
    if (!list[length])
      return NULL;
  }
}

bool jw_trace_init(JwTrace *trace, const JwGame *game, const char *list, bool with_hash,
                   FILE *errors) {
  list = list ? list : "";
  size_t size = strlen(list) + 1;
  *trace = (JwTrace){calloc(size, sizeof(JwWatch)), 0, with_hash, calloc(size, 1)};
  if (!trace->watches || !trace->names) {
    fputs(jw_translate("There is not enough memory to watch so much.\n"), errors);
    return false;
  }
  bool sound = true;
  for (const char *next = list; *(next += strspn(next, ", "));) {
    char *name = trace->names + (next - list);
    const char *rest = take_watch(&trace->watches[trace->count], game, next, name);
    if (rest) {
      trace->count++;
    } else {
      rest = next + strcspn(next, ",");
      name[rest - next] = '\0';
      jw_watch_explain(trimmed(name), game, errors);
      sound = false;
    }
    next = rest;
  }
  return sound;
}

static void write_field(const char *text, FILE *out) {
  const char *quote = strpbrk(text, "\",\r\n") ? "\"" : "";
  fputs(quote, out);
  if (strspn(text, "=+-@")) /* A spreadsheet would run it as a formula. */
    fputc('\'', out);
  for (; *text; text++) {
    if (*text == '"')
      fputc('"', out);
    fputc(*text, out);
  }
  fputs(quote, out);
}

void jw_trace_write_header(const JwTrace *trace, FILE *out) {
  fputs("frame", out);
  for (size_t i = 0; i < trace->count; i++) {
    fputc(',', out);
    write_field(trace->watches[i].name, out);
  }
  fputs(trace->with_hash ? ",hash\n" : "\n", out);
}

void jw_trace_write_row(const JwTrace *trace, const JwGame *game, FILE *out) {
  fprintf(out, "%" PRIu32, game->state.frame);
  for (size_t i = 0; i < trace->count; i++) {
    char room[LONGEST_VALUE];
    bool is_number = false;
    const char *text = jw_watch_read(&trace->watches[i], game, room, sizeof room, &is_number);
    fputc(',', out);
    if (is_number)
      fputs(text, out);
    else
      write_field(text, out);
  }
  if (trace->with_hash)
    fprintf(out, ",%016" PRIx64, jw_state_hash(&game->state));
  fputc('\n', out);
}

void jw_trace_run(const JwTrace *trace, JwGame *game, JwScript *script, uint32_t frames,
                  uint32_t every, FILE *out) {
  jw_trace_write_header(trace, out);
  for (uint32_t frame = 1; frame <= frames; frame++) {
    jw_script_step(script, game);
    if (frame % every == 0 || frame == frames)
      jw_trace_write_row(trace, game, out);
  }
}

void jw_trace_clear(JwTrace *trace) {
  free(trace->watches);
  free(trace->names);
  *trace = (JwTrace){0};
}
