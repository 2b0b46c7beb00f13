#include <string.h>

#include "nodes/catalogue/loop.h"
#include "runtime/core/calls.h"

/* Every call here takes a list first. Places count from 1. */
static JwList list_of(const JwCallContext *context) {
  return jw_game_list(context->game, context->arguments[0]);
}

static bool has_place(JwList list, int64_t place) {
  return place >= 1 && place <= list.count;
}

static void select_item(const JwCallContext *context) {
  JwList list = list_of(context);
  int64_t place = jw_number_whole(context->arguments[1]);
  context->results[0] = has_place(list, place) ? list.items[place - 1] : 0;
}

static void count_items(const JwCallContext *context) {
  context->results[0] = jw_number_from_whole(list_of(context).count);
}

static void find_item(const JwCallContext *context) {
  JwList list = list_of(context);
  context->game->steps += list.count / 4;
  for (uint32_t i = list.count; i-- > 0;)
    if (list.items[i] == context->arguments[1])
      context->results[0] = jw_number_from_whole(i + 1);
}

/* The list with `removed` items taken out at a place, and the item, if any, put in there. */
static void splice(const JwCallContext *context, int64_t place, uint32_t removed,
                   const JwValue *item) {
  JwList list = list_of(context);
  JwValue *items = jw_texts_room(context->game, ((size_t)list.count + 1) * sizeof *items);
  context->results[0] = context->arguments[0];
  if (place < 1 || place - 1 + removed > list.count) {
    jw_call_warn(context, "was given a place that the list does not have, so it changed nothing. "
                          "Places count from 1 up to List Length.");
    return;
  }
  if (!items)
    return;
  size_t before = (size_t)place - 1, after = list.count - before - removed, count = before;
  if (before)
    memcpy(items, list.items, before * sizeof *items);
  if (item)
    items[count++] = *item;
  if (after)
    memcpy(items + count, list.items + before + removed, after * sizeof *items);
  count += after;
  context->results[0] = jw_call_make_list(context, items, count);
}

static void add_item(const JwCallContext *context) {
  int64_t place = jw_number_whole(context->arguments[2]);
  splice(context, place ? place : list_of(context).count + 1, 0, &context->arguments[1]);
}

static void set_item(const JwCallContext *context) {
  splice(context, jw_number_whole(context->arguments[2]), 1, &context->arguments[1]);
}

static void remove_item(const JwCallContext *context) {
  splice(context, jw_number_whole(context->arguments[1]), 1, NULL);
}

/* A list never changes, so the variable gets a new one. */
JW_COMPILE(compile_replacing) {
  JwOperand changed = jw_emit_call_on_fields(emitter);
  jw_emit(emitter, JW_OP_COPY, jw_emit_field(emitter, "variable"), changed, 0);
}

JW_COMPILE(compile_for_each) {
  JwOperand list = jw_emit_own_register(emitter, TIMES);
  JwOperand place = jw_emit_own_register(emitter, NEXT_COUNT);
  jw_emit(emitter, JW_OP_COPY, list, jw_emit_field(emitter, "list"), 0);
  begin_loop(emitter);
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_LESS_OR_EQUAL, DONE, place,
                   jw_emit_extra_call(emitter, "list-length", &list));
  jw_emit_output(emitter, "item",
                 jw_emit_extra_call(emitter, "select", (JwOperand[]){list, place}));
  end_loop(emitter);
}

/* clang-format off */
#define LIST \
  {"list", N_("List"), N_("Wire a list in, or type its items with | between them."), \
   JW_FIELD_INPUT, .type = JW_LIST_OF | JW_VALUE_SHARED}
#define VARIABLE \
  {"variable", N_("Variable"), N_("The variable that holds the list."), JW_FIELD_VARIABLE, \
   .type = JW_LIST_OF | JW_VALUE_SHARED}
#define ITEM(help) {"item", N_("Item"), help, JW_FIELD_INPUT, .type = JW_VALUE_SHARED}
#define PLACE {"place", N_("Place"), N_("Which item, counting from 1."), JW_FIELD_INPUT, JW_ONE}
#define CHANGES_A_LIST \
  .category = JW_CATEGORY_LISTS, .role = JW_ROLE_ACTION, .outputs = JW_OUTPUTS(JW_NEXT), \
  .compile = compile_replacing

JW_NODE(select_node, JW_CALL("select", select_item, 2, 1),
  .name = "select", .label = N_("Select"),
  .reading = N_("item {place} of {list}"),
  .help = N_("Gives the item at a place in a list."),
  .search_words = N_("nth index get item pick choose array table lookup"),
  .category = JW_CATEGORY_LISTS,
  .fields = JW_FIELDS(LIST, PLACE),
  .outputs = JW_OUTPUTS(
    {"item", N_("Item"), N_("That item. If there is no such place, it is 0 or empty."),
     .type = JW_VALUE_SHARED}));

JW_NODE(length, JW_CALL("list-length", count_items, 1, 1),
  .name = "list-length", .label = N_("List Length"),
  .reading = N_("the length of {list}"),
  .help = N_("Tells how many items a list has."),
  .search_words = N_("size many empty array"),
  .category = JW_CATEGORY_LISTS,
  .fields = JW_FIELDS(LIST),
  .outputs = JW_RESULT(N_("How many items there are.")));

JW_NODE(find, JW_CALL("find-item", find_item, 2, 1),
  .name = "find-item", .label = N_("Find Item"),
  .reading = N_("the place of {item} in {list}"),
  .help = N_("Tells where in a list an item is, and so whether it is there at all."),
  .search_words = N_("contains has search inventory carrying"),
  .category = JW_CATEGORY_LISTS,
  .fields = JW_FIELDS(LIST, ITEM(N_("What to look for."))),
  .outputs = JW_OUTPUTS(
    {"place", N_("Place"), N_("Its first place, from 1. If it is not there, 0.")}));

JW_NODE(add, JW_CALL("add-item", add_item, 3, 1),
  .name = "add-item", .label = N_("Add Item"),
  .reading = N_("Put {item} [at place {place}|at the end] of {variable}"),
  .help = N_("Puts one more item in a list."),
  .search_words = N_("append push insert inventory"),
  .fields = JW_FIELDS(
    JW_RUN, VARIABLE, ITEM(N_("What to add.")),
    {"place", N_("Place"), N_("Where it goes, from 1. Those after it move up. Empty is the end."),
     JW_FIELD_INPUT, .when_unset = N_("last")}),
  CHANGES_A_LIST);

JW_NODE(set, JW_CALL("set-item", set_item, 3, 1),
  .name = "set-item", .label = N_("Set Item"),
  .reading = N_("Set item {place} of {variable} to {item}"),
  .help = N_("Replaces the item at a place in a list."),
  .search_words = N_("change write array"),
  .fields = JW_FIELDS(JW_RUN, VARIABLE, ITEM(N_("What to put there.")), PLACE),
  CHANGES_A_LIST);

JW_NODE(remove_node, JW_CALL("remove-item", remove_item, 2, 1),
  .name = "remove-item", .label = N_("Remove Item"),
  .reading = N_("Take item {place} out of {variable}"),
  .help = N_("Takes the item at a place out of a list. Set Variable with no value empties one."),
  .search_words = N_("delete pop drop clear inventory"),
  .fields = JW_FIELDS(JW_RUN, VARIABLE, PLACE),
  CHANGES_A_LIST);

JW_NODE(for_each_item, JW_NO_CALL,
  .name = "for-each-item", .label = N_("For Each Item"),
  .reading = N_("; each=For each item of {list}; item=that item; count=the item's place"),
  .help = N_("Runs some actions for each item that a list has when the loop begins."),
  .search_words = N_("loop every all array"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, LIST),
  .outputs = JW_OUTPUTS(
    JW_EACH_OUTPUT, {"item", N_("Item"), N_("The item whose turn it is."), .type = JW_VALUE_SHARED},
    JW_COUNT_AND_DONE_OUTPUTS),
  .compile = compile_for_each, .own_registers = LOOP_REGISTERS, .nests = true);
/* clang-format on */

JW_CATEGORY(list, &select_node, &length, &find, &add, &set, &remove_node, &for_each_item);
