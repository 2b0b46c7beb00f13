#include "runtime/shell/script.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/core/input/actions.h"
#include "runtime/core/input/input.h"

bool jw_script_add(JwScript *script, JwSpan span) {
  if (script->count == script->capacity) {
    size_t capacity = script->capacity * 2 + 16;
    JwSpan *spans = realloc(script->spans, capacity * sizeof *spans);
    if (!spans)
      return false;
    script->spans = spans;
    script->capacity = capacity;
  }
  span.order = (uint32_t)script->count;
  script->spans[script->count++] = span;
  return true;
}

const JwSample *jw_script_play(JwScript *script, uint32_t frame) {
  JwSample *sample = &script->sample;
  while (script->next_span < script->count && script->spans[script->next_span].first <= frame) {
    const JwSpan *span = &script->spans[script->next_span++];
    if (span->which == JW_MOUSE_MOVES) {
      sample->mouse_x = span->x;
      sample->mouse_y = span->y;
    } else if (span->last > script->held_until[span->which]) {
      script->held_until[span->which] = span->last;
      jw_sample_set(sample, span->which, true);
    }
  }
  JW_EACH_DOWN (which, sample)
    jw_sample_set(sample, which, script->held_until[which] >= frame);
  return sample;
}

void jw_script_step(JwScript *script, JwGame *game) {
  jw_game_step_sample(game, jw_script_play(script, (uint32_t)game->state.frame + 1));
}

/* What is held together goes on one line, so any change starts new spans. */
bool jw_script_record(JwScript *script, const JwGame *game) {
  const JwSample *sample = &game->state.input.given, before = script->recorded;
  uint32_t frame = (uint32_t)game->state.frame;
  script->recorded = *sample;
  if (memcmp(sample->down, before.down, sizeof before.down) == 0) {
    size_t next = script->open_span;
    JW_EACH_DOWN (which, sample)
      script->spans[next++].last = frame;
  } else {
    script->open_span = script->count;
    JW_EACH_DOWN (which, sample)
      if (!jw_script_add(script, (JwSpan){frame, frame, .which = (uint16_t)which}))
        return false;
  }
  return (sample->mouse_x == before.mouse_x && sample->mouse_y == before.mouse_y) ||
         jw_script_add(script, (JwSpan){frame, frame, 0, JW_MOUSE_MOVES, (uint16_t)sample->mouse_x,
                                        (uint16_t)sample->mouse_y});
}

/* With no text, it only measures. */
typedef struct {
  char *text;
  size_t size, room;
} Writer;

__attribute__((format(printf, 2, 3))) static void put(Writer *out, const char *format, ...) {
  va_list values;
  va_start(values, format);
  out->size += (size_t)vsnprintf(out->text ? out->text + out->size : NULL,
                                 out->text ? out->room - out->size : 0, format, values);
  va_end(values);
}

static void put_name(Writer *out, JwText name) {
  bool is_plain = *name.bytes != '-';
  for (uint32_t i = 0; i < name.size; i++)
    is_plain &= (unsigned char)name.bytes[i] < 0x80 && !strchr(" \t,#:\"", name.bytes[i]);
  put(out, "%s", is_plain ? "" : "\"");
  for (uint32_t i = 0; i < name.size; i++)
    put(out, "%c%s", name.bytes[i], name.bytes[i] == '"' ? "\"" : "");
  put(out, "%s", is_plain ? "" : "\"");
}

static void put_word(Writer *out, const JwGame *game, const JwSpan *span) {
  unsigned which = span->which, group = which / JW_SWITCHES_EACH % JW_MOST_PLAYERS;
  if (which == JW_MOUSE_MOVES) {
    put(out, " mouse:%d,%d", span->x, span->y);
  } else if (which >= JW_FIRST_ACTION_SWITCH) {
    put(out, " ");
    if (group)
      put(out, "p%u:", group + 1);
    put_name(out, jw_action_name(game, (int)(which % JW_SWITCHES_EACH)));
  } else if (which >= JW_FIRST_PAD_SWITCH) {
    put(out, " pad%u:%s", group + 1, jw_control_name(JW_GAMEPAD, which % JW_SWITCHES_EACH));
  } else if (which >= JW_KEY_MOUSE_LEFT && which <= JW_KEY_MOUSE_RIGHT) {
    put(out, " mouse:%s", jw_control_name(JW_KEYBOARD, which) + strlen("mouse-"));
  } else {
    put(out, " key:%s", jw_control_name(JW_KEYBOARD, which));
  }
}

static void put_spans(Writer *out, const JwScript *script, const JwGame *game) {
  for (size_t i = 0; i < script->count;) {
    const JwSpan *line = &script->spans[i];
    put(out, "%" PRIu32, line->first);
    if (line->last != line->first)
      put(out, "-%" PRIu32, line->last);
    for (; i < script->count && script->spans[i].first == line->first &&
           script->spans[i].last == line->last;
         i++)
      put_word(out, game, &script->spans[i]);
    put(out, "\n");
  }
}

char *jw_script_text(const JwScript *script, const JwGame *game) {
  Writer out = {0};
  put_spans(&out, script, game);
  out = (Writer){calloc(out.size + 1, 1), 0, out.size + 1};
  if (out.text)
    put_spans(&out, script, game);
  return out.text;
}

void jw_script_clear(JwScript *script) {
  free(script->spans);
  *script = (JwScript){0};
}
