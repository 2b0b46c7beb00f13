#include <stdlib.h>
#include <string.h>

#include "runtime/core/input/actions.h"
#include "runtime/core/texts.h"
#include "runtime/shell/language.h"
#include "runtime/shell/script.h"

enum { LONGEST_QUOTE = 40, LONGEST_NAME = 1024, FURTHEST_MOUSE = UINT16_MAX };

/* What is left of one line. */
typedef struct {
  const char *next, *end;
} Line;

static size_t size_of(Line line) {
  return (size_t)(line.end - line.next);
}

static bool take(Line *line, const char *text) {
  size_t length = strlen(text);
  if (size_of(*line) < length || !jw_is_spelt(text, line->next, length))
    return false;
  line->next += length;
  return true;
}

/* Word processors put in no-break spaces, Japanese input wide ones, and Windows editors a byte
 * order mark. A comment is a gap that lasts to the end. */
static bool take_gap(Line *line) {
  if (take(line, "#")) {
    line->next = line->end;
    return true;
  }
  return take(line, " ") || take(line, "\t") || take(line, ",") || take(line, "\u00A0") ||
         take(line, "\u3000") || take(line, "\uFEFF");
}

static void skip_gaps(Line *line) {
  while (take_gap(line))
    continue;
}

static bool take_number(Line *line, uint32_t least, uint32_t most, uint32_t *number) {
  const char *start = line->next;
  uint64_t value = 0;
  for (; line->next < line->end && *line->next >= '0' && *line->next <= '9'; line->next++)
    if (value <= most)
      value = value * 10 + (uint64_t)(*line->next - '0');
  *number = (uint32_t)value;
  return line->next > start && value >= least && value <= most;
}

/* Leaves the gap after it. */
static Line take_word(Line *line) {
  Line word = {line->next, line->next};
  while (line->next < line->end && !take_gap(&(Line){line->next, line->end}))
    word.end = ++line->next;
  return word;
}

/* Takes the like of "pad:" or "pad2:", and gives the number, which is 1 if there is none. */
static bool take_prefix(Line *line, const char *prefix, uint32_t *number) {
  Line rest = *line;
  if (!take(&rest, prefix))
    return false;
  *number = 1;
  if (!take(&rest, ":") && !(take_number(&rest, 0, JW_MAX_FRAME, number) && take(&rest, ":")))
    return false;
  skip_gaps(&rest);
  *line = rest;
  return true;
}

/* Two closing quotes together stand for one in the name. Gives its size, or -1 if it has no end. */
static int take_quoted(Line *line, const char *closing, char name[LONGEST_NAME]) {
  for (int size = 0; line->next < line->end && size < LONGEST_NAME; size++) {
    if (take(line, closing) && !take(&(Line){line->next, line->end}, closing))
      return size;
    name[size] = *line->next++;
  }
  return -1;
}

/* These give NULL, or what is wrong with what they took. */

static const char *take_action(Line *line, const JwScriptReader *reader, uint32_t player,
                               JwSpan *span) {
  const char *start = line->next;
  const char *closing = take(line, "\"") ? "\"" : take(line, "“") ? "”" : NULL;
  char name[LONGEST_NAME];
  int size = closing ? take_quoted(line, closing, name) : 0;
  if (size < 0)
    return "has no closing quote. Add one after the action's name.";
  Line word = closing ? (Line){name, name + size} : take_word(line);
  int action = reader->find_action((JwText){word.next, (uint32_t)size_of(word)},
                                   (JwText){start, (uint32_t)(line->next - start)}, reader->data);
  if (action < 0)
    return !reader->has_own_actions
               ? "is not a button. Use left, right, up, down or jump, or a key such as key:a."
               : "is not a button. Use left, right, up, down, jump or one of the game's actions, "
                 "in quotes if it has spaces, or a key such as key:a.";
  if (player < 1 || player > reader->players)
    return "is for a player that the game does not have. Raise Players in the game's settings.";
  span->which = (uint16_t)jw_action_switch(player - 1, (uint32_t)action);
  return NULL;
}

static uint32_t take_control(Line *line, JwDevice device) {
  Line word = take_word(line);
  return jw_control_named(device, word.next, size_of(word));
}

static const char *take_pad_button(Line *line, uint32_t pad, JwSpan *span) {
  uint32_t button = take_control(line, JW_GAMEPAD);
  if (pad < 1 || pad > JW_MOST_PLAYERS)
    return "is for a gamepad that there cannot be. Use pad1 to pad4.";
  span->which = (uint16_t)jw_pad_switch(pad - 1, button);
  return button ? NULL : "is not a gamepad's button. Use a name such as pad:a or pad:stick-left.";
}

static const char *take_mouse(Line *line, JwSpan *span) {
  static const char *const BUTTONS[] = {"left", "middle", "right"};
  Line word = take_word(line);
  for (int i = 0; i < 3; i++)
    if (jw_is_spelt(BUTTONS[i], word.next, size_of(word))) {
      span->which = (uint16_t)(JW_KEY_MOUSE_LEFT + i);
      return NULL;
    }
  uint32_t x, y;
  if (take_number(&word, 0, FURTHEST_MOUSE, &x) && !size_of(word)) {
    skip_gaps(line);
    word = take_word(line);
    if (take_number(&word, 0, FURTHEST_MOUSE, &y) && !size_of(word)) {
      *span = (JwSpan){span->first, span->last, 0, JW_MOUSE_MOVES, (uint16_t)x, (uint16_t)y};
      return NULL;
    }
  }
  return "is not a place or a button. Use whole pixels from 0, as in mouse:40,25, or mouse:left.";
}

static const char *take_held(Line *line, const JwScriptReader *reader, JwSpan *span) {
  uint32_t number = 1;
  if (take(line, "key:")) {
    skip_gaps(line);
    span->which = (uint16_t)take_control(line, JW_KEYBOARD);
    return span->which ? NULL : "is not a key. Use a name such as key:a or key:left-shift.";
  }
  if (take(line, "mouse:")) {
    skip_gaps(line);
    return take_mouse(line, span);
  }
  if (take_prefix(line, "pad", &number))
    return take_pad_button(line, number, span);
  return take_action(line, reader, take_prefix(line, "p", &number) ? number : 1, span);
}

static const char *take_frames(Line *line, JwSpan *span) {
  if (!take_number(line, 1, JW_MAX_FRAME, &span->first))
    return "does not start with a frame from 1 to 2000000000. Write a line as “10-40 right”.";
  span->last = span->first;
  skip_gaps(line);
  if (!take(line, "-") && !take(line, "–"))
    return NULL;
  skip_gaps(line);
  if (!take_number(line, 1, JW_MAX_FRAME, &span->last))
    return "needs a last frame, up to 2000000000, after the dash, as in “10-40 right”.";
  return span->last < span->first ? "ends before it starts. Put the earlier frame first." : NULL;
}

/* `culprit` is left holding the part of the line that the fault is about. */
static const char *read_line(JwScript *script, const JwScriptReader *reader, Line line,
                             Line *culprit) {
  const char *comment = memchr(line.next, '#', size_of(line));
  *culprit = (Line){line.next, comment ? comment : line.end};
  JwSpan span = {0};
  const char *fault = take_frames(&line, &span);
  for (skip_gaps(&line); !fault && line.next < line.end; skip_gaps(&line)) {
    culprit->next = line.next;
    fault = take_held(&line, reader, &span);
    culprit->end = line.next;
    if (!fault && !jw_script_add(script, span))
      fault = "does not fit in memory. Use a shorter script.";
  }
  return fault;
}

static int by_first_frame(const void *a, const void *b) {
  const JwSpan *one = a, *other = b;
  if (one->first != other->first)
    return one->first > other->first ? 1 : -1;
  return (one->order > other->order) - (one->order < other->order);
}

static Line take_line(Line *text) {
  Line line = {text->next};
  while (text->next < text->end && *text->next != '\n' && *text->next != '\r')
    text->next++;
  line.end = text->next;
  take(text, "\r");
  take(text, "\n");
  skip_gaps(&line);
  return line;
}

bool jw_script_read(JwScript *script, const JwScriptReader *reader, const char *text,
                    size_t length) {
  bool sound = true;
  Line rest = {text, text + length};
  for (unsigned long number = 1; rest.next < rest.end; number++) {
    Line line = take_line(&rest), culprit;
    const char *fault = size_of(line) ? read_line(script, reader, line, &culprit) : NULL;
    if (fault) {
      JwText shown = {culprit.next, (uint32_t)size_of(culprit)};
      shown.size = (uint32_t)jw_text_fitting(shown, LONGEST_QUOTE);
      reader->refuse(number, shown, jw_translate(fault), reader->data);
      sound = false;
    }
  }
  if (script->count)
    qsort(script->spans, script->count, sizeof *script->spans, by_first_frame);
  return sound;
}

typedef struct {
  const JwGame *game;
  const char *name;
  FILE *errors;
} Parsing;

static int find_in_game(JwText name, JwText typed, void *parsing) {
  return jw_action_named(((const Parsing *)parsing)->game, name.bytes, name.size);
}

static void print_fault(unsigned long line, JwText culprit, const char *cause, void *data) {
  const Parsing *parsing = data;
  fprintf(parsing->errors, "%s:%lu: “%.*s” %s\n", parsing->name, line, (int)culprit.size,
          culprit.bytes, cause);
}

bool jw_script_parse(JwScript *script, const JwGame *game, const char *text, size_t length,
                     const char *name, FILE *errors) {
  JwScriptReader reader = {find_in_game, print_fault, &(Parsing){game, name, errors},
                           jw_player_count(game), jw_action_count(game) > JW_BUTTON_COUNT};
  return jw_script_read(script, &reader, text, length);
}
