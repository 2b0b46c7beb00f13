#include <string.h>

#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"

/* A little more than fits, so that a text that is too long is seen to be. */
enum { ROOM = JW_MAX_TEXT_BYTES + 8, JOINED = 4 };

static JwText text_at(const JwCallContext *context, int argument) {
  JwText text = jw_game_text(context->game, context->arguments[argument]);
  context->game->steps += text.size / 4;
  return text;
}

static bool starts_letter(char byte) {
  return (byte & 0xC0) != 0x80;
}

static int64_t letters_in(const char *bytes, size_t size) {
  int64_t count = 0;
  for (size_t i = 0; i < size; i++)
    count += starts_letter(bytes[i]);
  return count;
}

/* Where the text goes on after so many letters from `at`. */
static size_t skip_letters(JwText text, size_t at, int64_t count) {
  for (; count > 0 && at < text.size; count--)
    for (at++; at < text.size && !starts_letter(text.bytes[at]);)
      at++;
  return at;
}

/* The first place from `at` where `wanted` starts, or the text's size. */
static size_t search(JwGame *game, JwText text, size_t at, JwText wanted) {
  for (; wanted.size && at + wanted.size <= text.size; at++) {
    if (text.bytes[at] != wanted.bytes[0])
      continue;
    game->steps += wanted.size / 32;
    if (memcmp(text.bytes + at, wanted.bytes, wanted.size) == 0)
      return at;
  }
  return text.size;
}

static void write_value(const JwCallContext *context) {
  char *room = jw_texts_room(context->game, ROOM);
  JwValueType type = (JwValueType)(context->arguments[1] & (2 * JW_LIST_OF - 1));
  if (room)
    context->results[0] = jw_call_make_text(
        context, room, jw_value_text(context->game, context->arguments[0], type, room, ROOM).size);
}

static void join(const JwCallContext *context) {
  char *room = jw_texts_room(context->game, ROOM);
  size_t used = 0;
  for (int i = 0; room && i < JOINED; i++) {
    JwText text = text_at(context, i);
    size_t size = jw_text_fitting(text, ROOM - used);
    memcpy(room + used, text.bytes, size);
    used += size;
  }
  context->results[0] = jw_call_make_text(context, room, used);
}

static void count_letters(const JwCallContext *context) {
  JwText text = text_at(context, 0);
  context->results[0] = jw_number_from_whole(letters_in(text.bytes, text.size));
}

static void cut_out(const JwCallContext *context) {
  JwText text = text_at(context, 0);
  size_t start = skip_letters(text, 0, jw_number_whole(context->arguments[1]) - 1);
  size_t size = skip_letters(text, start, jw_number_whole(context->arguments[2])) - start;
  char *room = jw_texts_room(context->game, size);
  if (room)
    context->results[0] = jw_call_make_text(context, memcpy(room, text.bytes + start, size), size);
}

static void find_within(const JwCallContext *context) {
  JwText text = text_at(context, 0);
  size_t at = search(context->game, text, 0, text_at(context, 1));
  if (at < text.size)
    context->results[0] = jw_number_from_whole(letters_in(text.bytes, at) + 1);
}

static void read_number(const JwCallContext *context) {
  const char *next = text_at(context, 0).bytes;
  while (*next == ' ')
    next++;
  bool is_negative = *next == '-', has_digit = false;
  next += is_negative || *next == '+';
  int64_t whole = 0, fraction = 0;
  for (; *next >= '0' && *next <= '9'; next++, has_digit = true)
    whole = jw_least(whole * 10 + (*next - '0'), JW_WHOLE_MAX);
  next += *next == '.';
  for (int64_t place = JW_ONE / 10; *next >= '0' && *next <= '9'; next++, place /= 10) {
    fraction += (*next - '0') * place;
    has_digit = true;
  }
  while (*next == ' ')
    next++;
  if (*next || !has_digit)
    return;
  context->results[0] = jw_number_limit(whole * JW_ONE + fraction) * (is_negative ? -1 : 1);
  context->results[1] = JW_ONE;
}

JW_COMPILE(compile_text) {
  jw_emit_output(emitter, "text", jw_emit_field(emitter, "text"));
}

/* clang-format off */
#define TEXT(name, label, help) {name, label, help, JW_FIELD_INPUT, .type = JW_VALUE_TEXT}
#define PIECE(name, label) \
  TEXT(name, label, N_("A text or any value. To keep a space at either end, put it in quotes."))
#define GIVES_TEXT(help) JW_OUTPUTS({"text", N_("Text"), help, .type = JW_VALUE_TEXT})

JW_NODE(text_node, JW_CALL("to-text", write_value, 2, 1),
  .name = "text", .label = N_("Text"),
  .reading = N_("{text}"),
  .help = N_("Gives the text that is typed in it, or any value as a text."),
  .search_words = N_("string words constant convert"),
  .category = JW_CATEGORY_TEXT,
  .fields = JW_FIELDS(PIECE("text", N_("Text"))),
  .outputs = GIVES_TEXT(N_("The text.")),
  .compile = compile_text);

JW_NODE(join_text, JW_CALL("join-text", join, JOINED, 1),
  .name = "join-text", .label = N_("Join Text"),
  .reading = N_("^{a}[ followed by {b}][, then {c}][, then {d}]"),
  .help = N_("Puts texts and values one after another."),
  .search_words = N_("string concatenate combine label"),
  .category = JW_CATEGORY_TEXT,
  .fields = JW_FIELDS(PIECE("a", N_("A")), PIECE("b", N_("B")), PIECE("c", N_("C")),
                      PIECE("d", N_("D"))),
  .outputs = GIVES_TEXT(N_("All of them, with nothing between.")));

JW_NODE(text_length, JW_CALL("text-length", count_letters, 1, 1),
  .name = "text-length", .label = N_("Text Length"),
  .reading = N_("the number of letters in {text}"),
  .help = N_("Tells how many letters a text has, spaces and signs included."),
  .search_words = N_("string size characters"),
  .category = JW_CATEGORY_TEXT,
  .fields = JW_FIELDS(TEXT("text", N_("Text"), N_("The text to measure."))),
  .outputs = JW_RESULT(N_("How many letters there are.")));

JW_NODE(part_of_text, JW_CALL("part-of-text", cut_out, 3, 1),
  .name = "part-of-text", .label = N_("Part of Text"),
  .reading = N_("{count} {#count:letter|letters} of {text}, from letter {from}"),
  .help = N_("Gives some of a text's letters."),
  .search_words = N_("string substring slice letter character"),
  .category = JW_CATEGORY_TEXT,
  .fields = JW_FIELDS(
    TEXT("text", N_("Text"), N_("The text to take them from.")),
    {"from", N_("From"), N_("The first letter to take, counting from 1."), JW_FIELD_INPUT, JW_ONE},
    {"count", N_("Count"), N_("How many to take, if there are that many."), JW_FIELD_INPUT, JW_ONE}),
  .outputs = GIVES_TEXT(N_("Those letters.")));

JW_NODE(find_text, JW_CALL("find-text", find_within, 2, 1),
  .name = "find-text", .label = N_("Find Text"),
  .reading = N_("the place of {wanted} in {text}"),
  .help = N_("Tells where one text is inside another. Capitals and small letters differ."),
  .search_words = N_("string contains search has"),
  .category = JW_CATEGORY_TEXT,
  .fields = JW_FIELDS(TEXT("text", N_("Text"), N_("The text to look in.")),
                      TEXT("wanted", N_("For"), N_("The text to look for."))),
  .outputs = JW_OUTPUTS(
    {"place", N_("Place"), N_("The letter that it first starts at, from 1. If it is not there, 0.")}));

JW_NODE(text_to_number, JW_CALL("text-to-number", read_number, 1, 2),
  .name = "text-to-number", .label = N_("Text to Number"),
  .reading = N_("{text} as a number; is-number=?{text} is a number"),
  .help = N_("Reads a number, such as 12 or -0.5, from a text."),
  .search_words = N_("string parse convert digits"),
  .category = JW_CATEGORY_TEXT,
  .fields = JW_FIELDS(TEXT("text", N_("Text"), N_("The text to read."))),
  .outputs = JW_OUTPUTS(
    {"number", N_("Number"), N_("The number, or 0 if the text is not one.")},
    {"is-number", N_("Is one"), N_("Yes if the text is a number."), .type = JW_VALUE_TRUTH}));
/* clang-format on */

JW_CATEGORY(text, &text_node, &join_text, &text_length, &part_of_text, &find_text, &text_to_number);
