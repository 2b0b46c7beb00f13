#include "runtime/shell/script.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/shell/quote.h"

static const char *const BUTTON_NAMES[JW_BUTTON_COUNT] = {"left", "right", "up", "down", "jump"};

enum { LONGEST_QUOTE = 40, LONGEST_LINE = 64 };

/* What is left of one line, less its comment. */
typedef struct {
  const char *next, *end;
} Line;

static bool take(Line *line, const char *text) {
  size_t length = strlen(text);
  if ((size_t)(line->end - line->next) < length || memcmp(line->next, text, length) != 0)
    return false;
  line->next += length;
  return true;
}

/* Word processors put in no-break spaces, Japanese input wide ones, and Windows editors a byte
 * order mark. */
static bool take_gap(Line *line) {
  return take(line, " ") || take(line, "\t") || take(line, ",") || take(line, "\u00A0") ||
         take(line, "\u3000") || take(line, "\uFEFF");
}

static void skip_gaps(Line *line) {
  while (take_gap(line))
    continue;
}

static bool take_frame(Line *line, uint32_t *frame) {
  uint64_t value = 0;
  for (; line->next < line->end && *line->next >= '0' && *line->next <= '9'; line->next++)
    if (value <= JW_MAX_FRAME)
      value = value * 10 + (uint64_t)(*line->next - '0');
  *frame = (uint32_t)value;
  return value >= 1 && value <= JW_MAX_FRAME;
}

static Line take_word(Line *line) {
  Line word = {line->next, line->next};
  while (line->next < line->end && !take_gap(line))
    word.end = ++line->next;
  return word;
}

static JwButtons button_named(Line word) {
  for (int button = 0; button < JW_BUTTON_COUNT; button++) {
    const char *name = BUTTON_NAMES[button], *letter = word.next;
    while (letter < word.end && *name && (*letter | ('a' - 'A')) == *name)
      letter++, name++;
    if (letter == word.end && !*name)
      return 1U << button;
  }
  return 0;
}

/* Gives NULL, or what is wrong with the part of the line that `culprit` is left holding. */
static const char *parse_span(Line line, JwSpan *span, Line *culprit) {
  *culprit = line;
  if (!take_frame(&line, &span->first))
    return "does not start with a frame from 1 to 2000000000. Write a line as “10-40 right”.";
  span->last = span->first;
  skip_gaps(&line);
  if (take(&line, "-") || take(&line, "–")) {
    skip_gaps(&line);
    if (!take_frame(&line, &span->last))
      return "needs a last frame, up to 2000000000, after the dash, as in “10-40 right”.";
    if (span->last < span->first)
      return "ends before it starts. Put the earlier frame first.";
  }
  for (skip_gaps(&line); line.next < line.end; skip_gaps(&line)) {
    *culprit = take_word(&line);
    JwButtons button = button_named(*culprit);
    if (!button)
      return "is not a button. Use left, right, up, down or jump.";
    span->buttons |= button;
  }
  return NULL;
}

static bool add_span(JwScript *script, JwSpan span) {
  if (script->count == script->capacity) {
    size_t capacity = script->capacity * 2 + 16;
    JwSpan *spans = realloc(script->spans, capacity * sizeof *spans);
    if (!spans)
      return false;
    script->spans = spans;
    script->capacity = capacity;
  }
  script->spans[script->count++] = span;
  return true;
}

static int by_first_frame(const void *a, const void *b) {
  uint32_t first = ((const JwSpan *)a)->first, other = ((const JwSpan *)b)->first;
  return (first > other) - (first < other);
}

static Line take_line(Line *text) {
  const char *start = text->next;
  while (text->next < text->end && *text->next != '\n' && *text->next != '\r')
    text->next++;
  const char *comment = memchr(start, '#', (size_t)(text->next - start));
  Line line = {start, comment ? comment : text->next};
  take(text, "\r");
  take(text, "\n");
  skip_gaps(&line);
  return line;
}

bool jw_script_parse(JwScript *script, const char *text, size_t length, const char *name,
                     FILE *errors) {
  bool sound = true;
  Line rest = {text, text + length};
  for (unsigned long number = 1; rest.next < rest.end; number++) {
    Line line = take_line(&rest), culprit;
    if (line.next == line.end)
      continue;
    JwSpan span = {0};
    const char *fault = parse_span(line, &span, &culprit);
    if (!fault && !add_span(script, span))
      fault = "does not fit in memory. Use a shorter script.";
    if (fault) {
      int shown =
          jw_quotable_length(culprit.next, (size_t)(culprit.end - culprit.next), LONGEST_QUOTE);
      fprintf(errors, "%s:%lu: “%.*s” %s\n", name, number, shown, culprit.next, fault);
      sound = false;
    }
  }
  if (script->count)
    qsort(script->spans, script->count, sizeof *script->spans, by_first_frame);
  return sound;
}

JwButtons jw_script_play(JwScript *script, uint32_t frame) {
  while (script->next_span < script->count && script->spans[script->next_span].first <= frame) {
    const JwSpan *span = &script->spans[script->next_span++];
    for (int button = 0; button < JW_BUTTON_COUNT; button++)
      if (span->buttons & 1U << button && span->last > script->held_until[button])
        script->held_until[button] = span->last;
  }
  JwButtons held = 0;
  for (int button = 0; button < JW_BUTTON_COUNT; button++)
    if (script->held_until[button] >= frame)
      held |= 1U << button;
  return held;
}

void jw_script_step(JwScript *script, JwGame *game) {
  jw_game_step(game, jw_script_play(script, (uint32_t)game->state.frame + 1));
}

bool jw_script_record(JwScript *script, uint32_t frame, JwButtons held) {
  if (script->count) {
    JwSpan *latest = &script->spans[script->count - 1];
    if (latest->last == frame - 1 && latest->buttons == held) {
      latest->last = frame;
      return true;
    }
  }
  return !held || add_span(script, (JwSpan){frame, frame, held});
}

char *jw_script_text(const JwScript *script) {
  char *text = calloc(script->count + 1, LONGEST_LINE), *next = text;
  for (size_t i = 0; text && i < script->count; i++) {
    const JwSpan *span = &script->spans[i];
    next += sprintf(next, "%" PRIu32, span->first);
    if (span->last != span->first)
      next += sprintf(next, "-%" PRIu32, span->last);
    for (int button = 0; button < JW_BUTTON_COUNT; button++)
      if (span->buttons & 1U << button)
        next += sprintf(next, " %s", BUTTON_NAMES[button]);
    *next++ = '\n';
  }
  return text;
}

void jw_script_clear(JwScript *script) {
  free(script->spans);
  *script = (JwScript){0};
}
