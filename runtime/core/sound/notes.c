#include "runtime/core/sound/notes.h"

#include <string.h>

JwNotes jw_notes_start(JwText text, bool is_drums) {
  return (JwNotes){.text = text, .is_drums = is_drums, .octave = 4};
}

static bool fail(JwNotes *notes, const char *fault) {
  if (!notes->fault)
    notes->fault = fault;
  return false;
}

static int peek(const JwNotes *notes) {
  return notes->at < notes->text.size ? (uint8_t)notes->text.bytes[notes->at] : -1;
}

static void advance(JwNotes *notes, uint32_t size) {
  notes->at += size;
  notes->letters_read += size;
}

static bool take(JwNotes *notes, const char *letters) {
  size_t size = strlen(letters);
  bool matches =
      notes->text.size - notes->at >= size && !memcmp(notes->text.bytes + notes->at, letters, size);
  if (matches)
    advance(notes, (uint32_t)size);
  return matches;
}

/* Takes one of these capitals or signs, in either case, and gives which, or else -1. */
static int take_one_of(JwNotes *notes, const char *letters) {
  int next = peek(notes);
  if (next >= 'a' && next <= 'z')
    next += 'A' - 'a';
  for (int i = 0; letters[i]; i++)
    if (letters[i] == next) {
      advance(notes, 1);
      return i;
    }
  return -1;
}

static void skip_spaces(JwNotes *notes) {
  while (take_one_of(notes, " \t\r\n,|") >= 0 || take(notes, "\xC2\xA0"))
    continue;
}

static int take_count(JwNotes *notes) {
  uint32_t start = notes->at;
  int count = 0;
  for (int digit; count <= JW_MAX_NOTE_COUNT && (digit = take_one_of(notes, "0123456789")) >= 0;)
    count = count * 10 + digit;
  if (count >= 1 && count <= JW_MAX_NOTE_COUNT)
    return count;
  notes->at = start;
  return fail(notes, "A count from 1 to 999 belongs here, as in C:3 or (C E)x4.");
}

static void open_repeat(JwNotes *notes) {
  if (notes->depth == JW_MAX_REPEAT_DEPTH) {
    notes->at--;
    fail(notes, "Brackets go at most four deep. Write one of the repeats out.");
    return;
  }
  notes->repeats[notes->depth].start = notes->at;
  notes->repeats[notes->depth].octave = notes->octave;
  notes->repeats[notes->depth++].rounds = 0;
}

static void close_repeat(JwNotes *notes) {
  if (!notes->depth) {
    notes->at--;
    fail(notes, "This bracket closes nothing. Open one before it, or take it out.");
    return;
  }
  skip_spaces(notes);
  int count = 1;
  if (take_one_of(notes, "X*") >= 0 || take(notes, "×")) {
    skip_spaces(notes);
    count = take_count(notes);
  }
  if (++notes->repeats[notes->depth - 1].rounds >= count) {
    notes->depth--;
    return;
  }
  notes->at = notes->repeats[notes->depth - 1].start;
  notes->octave = notes->repeats[notes->depth - 1].octave;
}

static bool take_note(JwNotes *notes, JwMark *mark) {
  static const int8_t above_a[] = {0, 2, -9, -7, -5, -4, -2};
  if (notes->is_drums) {
    mark->note = take_one_of(notes, "KSHO");
    return mark->note >= 0 ||
           fail(notes, "That is not a drum. Write K, S, H or O, or a dot for a rest.");
  }
  int letter = take_one_of(notes, "ABCDEFG");
  if (letter < 0)
    return fail(notes, "That is not a note. Write a letter from A to G, as in C4 or F#5, a dash to "
                       "hold it, or a dot for a rest.");
  mark->note = (int)above_a[letter];
  if (take(notes, "#") || take(notes, "♯"))
    mark->note++;
  else if (take(notes, "b") || take(notes, "♭"))
    mark->note--;
  int octave = take_one_of(notes, "012345678");
  if (octave >= 0)
    notes->octave = octave;
  mark->note += 12 * (notes->octave - 4);
  return true;
}

static bool take_mark(JwNotes *notes, JwMark *mark) {
  *mark = (JwMark){.kind = JW_MARK_NOTE, .places = 1};
  if (take(notes, "-") || take(notes, "–"))
    mark->kind = JW_MARK_HOLD;
  else if (take(notes, "."))
    mark->kind = JW_MARK_REST;
  else if (!take_note(notes, mark))
    return false;
  if (take(notes, ":"))
    mark->places = take_count(notes);
  return !notes->fault;
}

bool jw_notes_next(JwNotes *notes, JwMark *mark) {
  while (!notes->fault) {
    skip_spaces(notes);
    if (notes->letters_read > JW_MAX_NOTE_LETTERS)
      return fail(notes, "With its repeats written out, the track has over 100,000 letters. "
                         "Shorten it, as a tune can loop by itself.");
    if (peek(notes) < 0)
      return notes->depth && fail(notes, "A bracket is still open. Close it, as in (C E)x4.");
    if (take(notes, "("))
      open_repeat(notes);
    else if (take(notes, ")"))
      close_repeat(notes);
    else
      return take_mark(notes, mark);
  }
  return false;
}

int64_t jw_notes_measure(JwNotes *notes) {
  int64_t places = 0;
  for (JwMark mark; jw_notes_next(notes, &mark);)
    places += mark.places;
  return notes->fault ? 0 : places;
}
