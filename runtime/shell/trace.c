#include "runtime/shell/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 12 };

/* `part` is what follows an object's name: ".x", ".y" or ":variable". */
static bool find_slot(const JwPackType *type, const char *part, uint32_t *slot) {
  if (part[0] == '.' && part[1] && strchr("xXyY", part[1]) && !part[2]) {
    *slot = strchr("xX", part[1]) ? JW_SLOT_X : JW_SLOT_Y;
    return true;
  }
  for (uint32_t i = 0; part[0] == ':' && i < type->variable_count; i++)
    if (strcmp(part + 1, type->variable_names[i]) == 0) {
      *slot = JW_SLOT_FIRST_VARIABLE + i;
      return true;
    }
  return false;
}

/* Names may hold dots and colons themselves, so each object's name is tried as the start. `nearest`
 * is left at an object whose name fitted. */
static bool resolve(JwWatch *watch, const JwGame *game, const JwPackObject **nearest) {
  const JwPackRoom *room = jw_game_room(game);
  for (uint32_t i = 0; i < room->object_count; i++) {
    const JwPackObject *object = &room->objects[i];
    size_t length = strlen(object->name);
    if (strncmp(watch->name, object->name, length) != 0 || !strchr(".:", watch->name[length]))
      continue;
    *nearest = object;
    if (find_slot(&game->pack->types[object->type], watch->name + length, &watch->slot)) {
      watch->object = jw_game_find_object(game, object->name);
      return true;
    }
  }
  return false;
}

static void explain(const char *name, const JwGame *game, const JwPackObject *object, FILE *out) {
  fprintf(out, "Cannot watch “%s”: ", name);
  if (object) {
    const JwPackType *type = &game->pack->types[object->type];
    fprintf(out, "the object has no such value. It has %s.x, %s.y", object->name, object->name);
    for (uint32_t i = 0; i < type->variable_count && i < MOST_NAMES_LISTED; i++)
      fprintf(out, ", %s:%s", object->name, type->variable_names[i]);
  } else {
    const JwPackRoom *room = jw_game_room(game);
    fputs("the first room has no such object. Write OBJECT.x, OBJECT.y or OBJECT:VARIABLE", out);
    for (uint32_t i = 0; i < room->object_count && i < MOST_NAMES_LISTED; i++)
      fprintf(out, "%s%s", i ? ", " : " with one of: ", room->objects[i].name);
  }
  fputs(".\n", out);
}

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
    const JwPackObject *nearest = NULL;
    memcpy(name, list, length);
    name[length] = '\0';
    watch->name = trimmed(name);
    if (resolve(watch, game, &nearest))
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
    fputs("There is not enough memory to watch so much.\n", errors);
    return false;
  }
  bool sound = true;
  for (const char *next = list; *(next += strspn(next, ", "));) {
    char *name = trace->names + (next - list);
    const char *rest = take_watch(&trace->watches[trace->count], game, next, name);
    if (rest) {
      trace->count++;
    } else {
      const JwPackObject *nearest = NULL;
      rest = next + strcspn(next, ",");
      name[rest - next] = '\0';
      resolve(&(JwWatch){.name = trimmed(name)}, game, &nearest);
      explain(name, game, nearest, errors);
      sound = false;
    }
    next = rest;
  }
  return sound;
}

static void write_field(const char *text, FILE *out) {
  const char *quote = strpbrk(text, "\",\r\n") ? "\"" : "";
  fputs(quote, out);
  if (strspn(text, "=+-@")) /* A spreadsheet would run the name as a formula. */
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
    const JwWatch *watch = &trace->watches[i];
    const JwObject *object = jw_state_object(&game->state, watch->object);
    fputc(',', out);
    if (object)
      fputs(jw_number_format(jw_state_slots(&game->state, object)[watch->slot]).text, out);
  }
  if (trace->with_hash)
    fprintf(out, ",%016" PRIx64, jw_state_hash(&game->state));
  fputc('\n', out);
}

void jw_trace_run(const JwTrace *trace, JwGame *game, JwScript *script, uint32_t frames,
                  uint32_t every, FILE *out) {
  jw_trace_write_header(trace, out);
  for (uint32_t frame = 1; frame <= frames; frame++) {
    jw_game_step(game, jw_script_play(script, frame));
    if (frame % every == 0 || frame == frames)
      jw_trace_write_row(trace, game, out);
  }
}

void jw_trace_clear(JwTrace *trace) {
  free(trace->watches);
  free(trace->names);
  *trace = (JwTrace){0};
}
