/* How a node is defined: in one place, with its ports, settings, help and behaviour.
 *
 * The palette, the canvas, the file format and the checks all derive from these definitions. A
 * node's behaviour is a call, which is plain C run at play time, or a few instructions, or both.
 *
 * With JW_PLAY_ONLY defined a definition shrinks to its call, which is all that a player links. */
#pragma once

#include "runtime/core/part.h"
#include "runtime/core/program.h"

/* Marks a text for translation. It is spelt as GLib spells it, so that both may define it. */
#define N_(String) (String)

typedef enum {
  JW_CATEGORY_TRIGGERS,
  JW_CATEGORY_FLOW,
  JW_CATEGORY_TIME,
  JW_CATEGORY_INPUT,
  JW_CATEGORY_OBJECTS,
  JW_CATEGORY_MOVING,
  JW_CATEGORY_LOOKS,
  JW_CATEGORY_TILES,
  JW_CATEGORY_PLACES,
  JW_CATEGORY_SCREENS,
  JW_CATEGORY_SOUND,
  JW_CATEGORY_GAME,
  JW_CATEGORY_MESSAGES,
  JW_CATEGORY_VARIABLES,
  JW_CATEGORY_LISTS,
  JW_CATEGORY_TEXT,
  JW_CATEGORY_NUMBERS,
  JW_CATEGORY_TESTS,
  JW_CATEGORY_ANGLES,
  JW_CATEGORY_REUSE,
  JW_CATEGORY_NOTES,
  JW_CATEGORY_COUNT
} JwCategory;

typedef enum {
  JW_ROLE_VALUE,   /* Worked out when an action needs it. */
  JW_ROLE_ACTION,  /* Has a flow input. */
  JW_ROLE_TRIGGER, /* Starts a flow. */
  JW_ROLE_NOTE,
} JwRole;

/* How it is drawn. A point only passes on what it is given, and is left out of what is compiled. */
typedef enum { JW_NODE_CARD, JW_NODE_POINT, JW_NODE_FRAME } JwNodeShape;

/* A field is one line on the left of a node: an input, which takes a wire, or a setting. */
typedef enum {
  JW_FIELD_FLOW,   /* The flow input. */
  JW_FIELD_INPUT,  /* A value that is wired or typed. */
  JW_FIELD_NUMBER, /* The rest are settings. This is a value that can only be typed. */
  JW_FIELD_COUNT,  /* A whole number from 0. */
  JW_FIELD_CHOICE,
  JW_FIELD_VARIABLE,
  JW_FIELD_TEXT, /* For the editor alone, such as a note's. */
} JwFieldKind;

typedef struct {
  const char *name, *label;
  JwOpcode value_op, jump_op; /* For the node's own use. */
  bool keeps_sides;           /* The result is a set of sides if an input is. */
} JwChoice;

typedef struct {
  const char *name, *label, *help;
  JwFieldKind kind;
  JwNumber fallback;
  const char *when_unset;  /* Shown in place of a number where leaving it unset means something. */
  const JwChoice *choices; /* The default comes first. */
  JwValueType type;        /* Of an input, a typed value or a variable. */
  JwNames names;           /* Its text is picked from these names, and follows a renaming. */
  const char *text;        /* The default of a field that is not a number. */
  bool is_required;        /* The node cannot work until it is set or wired. */
  bool is_colour;          /* A number that is shown and typed as #rrggbb. */
  bool needs_object;       /* Unwired, it is the flow's owner, which must then be an object. */
  bool is_filter;          /* A trigger with this set runs only for that value. */
  const char *owner_field; /* For another owner's variable, the field that names that owner. */
  bool is_rare;            /* It is folded away until it is wired, set or unfolded. */
} JwField;

typedef struct {
  const char *name, *label, *help;
  bool is_flow;
  bool is_sides; /* A sum of JW_SIDE_ bits, which the editor shows as words. */
  JwValueType type;
  bool is_rare; /* As a field's. */
} JwOutput;

typedef struct JwEmitter JwEmitter;

typedef struct {
  JwCall call;
#ifndef JW_PLAY_ONLY
  const char *name, *label, *help, *search_words;
  const char *reading; /* How it is put into words, as editor/drawing/phrase.h describes. */
  JwNodeShape shape;
  JwCategory category;
  JwRole role;
  JwEvent event; /* What starts a trigger. */
  const JwField *fields;
  const JwOutput *outputs;
  /* Emits the node's instructions. Without it, the node's fields are passed to its call in order,
   * and the call's results are its value outputs. */
  void (*compile)(JwEmitter *emitter);
  void (*compile_before_inputs)(JwEmitter *emitter); /* For an action that reads them again. */
  int own_registers;          /* How many numbers it needs for as long as its flow lasts. */
  bool has_memory;            /* It keeps one number in each object, which starts as 0. */
  bool nests;                 /* A flow that leaves it comes back when it ends. */
  const char *when_all_unset; /* A warning for a node that then does nothing. */
  bool compares_inputs;       /* A number typed beside a set of sides is a set of sides too. */
#endif
} JwNodeType;

/* Lists end with an entry that has no name. */
#define JW_FIELDS(...) ((const JwField[]){__VA_ARGS__, {0}})
#define JW_OUTPUTS(...) ((const JwOutput[]){__VA_ARGS__, {0}})
#define JW_CHOICES(...) ((const JwChoice[]){__VA_ARGS__, {0}})

#define JW_RUN \
  { "run", N_("Run"), N_("Wire a flow here to make this node act."), JW_FIELD_FLOW }
#define JW_NEXT \
  { "next", N_("Next"), N_("The flow goes on from here."), .is_flow = true }

/* An input that names something: picked from a list, or wired as a text. */
#define JW_NAME_OF(kind) JW_FIELD_INPUT, .type = JW_VALUE_TEXT, .names = JW_NAMES_##kind

/* A trigger's setting that has it run for one name alone. */
#define JW_FILTER_OF(kind)                                                                   \
  JW_FIELD_NUMBER, .when_unset = N_("any"), .type = JW_VALUE_TEXT, .names = JW_NAMES_##kind, \
                   .is_filter = true

/* The object that a node acts on, which jw_call_object finds. Unwired, it is the flow's owner. */
#define JW_OBJECT_FIELD                                                                        \
  {                                                                                            \
    "object", N_("Object"), N_("Which object. With no wire, it is this one."), JW_FIELD_INPUT, \
        JW_SELF, N_("this"), .type = JW_VALUE_OBJECT, .needs_object = true                     \
  }

#define JW_ORDER_FIELD                                                                   \
  {                                                                                      \
    "order", N_("Order"),                                                                \
        N_("Among triggers of the same kind, the one with the lower order runs first."), \
        JW_FIELD_NUMBER                                                                  \
  }

#define JW_RESULT(help) JW_OUTPUTS({"result", N_("Result"), help})

#define JW_ANSWER(help) JW_OUTPUTS({"result", N_("Result"), help, .type = JW_VALUE_TRUTH})

#define JW_CALL(name, function, arguments, results) \
  { name, function, arguments, results }
#define JW_NO_CALL \
  { 0 }

#ifdef JW_PLAY_ONLY
#define JW_NODE(symbol, call, ...) static const JwNodeType symbol = {call}
#else
#define JW_NODE(symbol, call, ...) static const JwNodeType symbol = {call, __VA_ARGS__}
#endif

/* A further call for a node that needs more than one. It is listed in JW_CATEGORY like a node. */
#define JW_EXTRA_CALL(symbol, name, function, arguments, results) \
  JW_NODE(symbol, JW_CALL(name, function, arguments, results), .category = JW_CATEGORY_COUNT)

/* Opens a `compile` function, which a player leaves out. */
#define JW_COMPILE(name) __attribute__((unused)) static inline void name(JwEmitter *emitter)

/* Closes a category's file with its nodes, in the palette's order. */
#define JW_CATEGORY(name, ...) const JwNodeType *const jw_##name##_nodes[] = {__VA_ARGS__, NULL}

/* For `compile` functions. Fields and outputs go by their names. */

/* A field's value: what is wired to it, else what is typed, else its default. A variable field
 * gives the variable itself, and a choice its place in the list. */
JwOperand jw_emit_field(JwEmitter *emitter, const char *field);
bool jw_emit_is_set(const JwEmitter *emitter, const char *field);
const JwChoice *jw_emit_choice(const JwEmitter *emitter, const char *field);

void jw_emit(JwEmitter *emitter, JwOpcode opcode, JwOperand a, JwOperand b, JwOperand c);

/* An instruction whose result goes to a new register. */
JwOperand jw_emit_value(JwEmitter *emitter, JwOpcode opcode, JwOperand b, JwOperand c);

JwOperand jw_emit_constant(JwEmitter *emitter, JwNumber number);

/* A jump to wherever a flow output leads, or with NULL to nowhere. If none is taken, the flow
 * leaves by the first output. */
void jw_emit_jump(JwEmitter *emitter, JwOpcode opcode, const char *output, JwOperand b,
                  JwOperand c);

/* Labels are places in the node's own code, numbered from 0 as it likes. */
enum { JW_MOST_LABELS = 8 };
void jw_emit_label(JwEmitter *emitter, int label);

/* An instruction whose first field is a label's place. */
void jw_emit_to_label(JwEmitter *emitter, JwOpcode opcode, int label, JwOperand b, JwOperand c);

/* The node's call, whose results become its value outputs. Gives the first result. */
JwOperand jw_emit_call(JwEmitter *emitter, const JwOperand *arguments);

/* Likewise, with the node's fields in order as the arguments. */
JwOperand jw_emit_call_on_fields(JwEmitter *emitter);

/* Any call, by its name. Gives the first result, and the rest follow as jw_emit_result finds them.
 */
JwOperand jw_emit_extra_call(JwEmitter *emitter, const char *name, const JwOperand *arguments);

static inline JwOperand jw_emit_result(JwOperand first, uint32_t index) {
  return JW_OPERAND(JW_BANK_REGISTER, JW_OPERAND_INDEX(first) + index);
}

/* The JwValueType that JW_VALUE_SHARED stands for in this node. */
JwValueType jw_emit_shared_type(const JwEmitter *emitter);

void jw_emit_output(JwEmitter *emitter, const char *output, JwOperand value);

/* What an action's value output holds. That is 0 until it is set in this flow. */
JwOperand jw_emit_own_output(const JwEmitter *emitter, const char *output);
JwOperand jw_emit_own_register(const JwEmitter *emitter, int index);
JwOperand jw_emit_memory(const JwEmitter *emitter);

#define JW_OWN_X JW_OPERAND(JW_BANK_SLOT, JW_SLOT_X)
#define JW_OWN_Y JW_OPERAND(JW_BANK_SLOT, JW_SLOT_Y)

/* For a node that `nests`: where a flow goes when it runs out of wire, and where Break takes it.
 * Each holds a place, or 0 for the flow's end. The node puts back what it found in them. */
#define JW_AT_END JW_OPERAND(JW_BANK_REGISTER, JW_TRIGGER_REGISTERS)
#define JW_AT_BREAK JW_OPERAND(JW_BANK_REGISTER, JW_TRIGGER_REGISTERS + 1)

/* The instruction that a choice names, applied to the inputs a and b. */
static inline void jw_emit_chosen(JwEmitter *emitter, const char *setting) {
  JwOperand a = jw_emit_field(emitter, "a"), b = jw_emit_field(emitter, "b");
  JwOpcode opcode = jw_emit_choice(emitter, setting)->value_op;
  jw_emit_output(emitter, "result", jw_emit_value(emitter, opcode, a, b));
}
