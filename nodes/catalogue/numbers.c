#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/maths.h"

JW_COMPILE(compile_number) {
  jw_emit_output(emitter, "value", jw_emit_field(emitter, "value"));
}

JW_COMPILE(compile_math) {
  jw_emit_chosen(emitter, "op");
}

JW_COMPILE(compile_clamp) {
  JwOperand value = jw_emit_field(emitter, "value");
  if (jw_emit_is_set(emitter, "max"))
    value = jw_emit_value(emitter, JW_OP_LEAST, value, jw_emit_field(emitter, "max"));
  if (jw_emit_is_set(emitter, "min"))
    value = jw_emit_value(emitter, JW_OP_GREATEST, value, jw_emit_field(emitter, "min"));
  jw_emit_output(emitter, "result", value);
}

JW_COMPILE(compile_min) {
  JwOperand a = jw_emit_field(emitter, "a"), b = jw_emit_field(emitter, "b");
  jw_emit_output(emitter, "result", jw_emit_value(emitter, JW_OP_LEAST, a, b));
}

JW_COMPILE(compile_max) {
  JwOperand a = jw_emit_field(emitter, "a"), b = jw_emit_field(emitter, "b");
  jw_emit_output(emitter, "result", jw_emit_value(emitter, JW_OP_GREATEST, a, b));
}

static void find_modulo(const JwCallContext *context) {
  JwNumber a = context->arguments[0], b = context->arguments[1];
  if (!b)
    jw_call_warn(context, JW_WARNING_DIVIDED_BY_ZERO);
  context->results[0] = b ? jw_maths_modulo(a, b) : 0;
}

static void wrap_round(const JwCallContext *context) {
  JwNumber least = jw_least(context->arguments[1], context->arguments[2]);
  int64_t span = jw_greatest(context->arguments[1], context->arguments[2]) - least;
  context->results[0] = least + (span ? jw_maths_modulo(context->arguments[0] - least, span) : 0);
}

static void drop_sign(const JwCallContext *context) {
  context->results[0] = (JwNumber)jw_magnitude(context->arguments[0]);
}

static void find_sign(const JwCallContext *context) {
  context->results[0] = ((context->arguments[0] > 0) - (context->arguments[0] < 0)) * JW_ONE;
}

static void round_off(const JwCallContext *context) {
  JwNumber value = context->arguments[0];
  /* In the order of the node's modes. */
  const int64_t wholes[] = {jw_number_whole(value + (value < 0 ? -JW_ONE : JW_ONE) / 2),
                            jw_floor_divide(value, JW_ONE), jw_ceiling_divide(value, JW_ONE),
                            jw_number_whole(value)};
  context->results[0] = jw_number_from_whole(wholes[jw_call_choice(context, 1, 4)]);
}

static void find_power(const JwCallContext *context) {
  if (!jw_maths_power(context->arguments[0], context->arguments[1], context->results))
    jw_call_warn(context, "has no answer, so it gave 0. A number below 0 needs a whole power, and "
                          "0 needs one that is not below 0.");
}

static void find_root(const JwCallContext *context) {
  if (context->arguments[0] < 0)
    jw_call_warn(
        context,
        "was given a number below 0, which has no root, so it gave 0. Check what feeds it.");
  context->results[0] = jw_maths_root(jw_greatest(context->arguments[0], 0));
}

static void blend(const JwCallContext *context) {
  JwNumber from = context->arguments[0], to = context->arguments[1];
  context->results[0] =
      jw_number_limit(from + jw_number_multiply(jw_number_limit(to - from), context->arguments[2]));
}

static void step_toward(const JwCallContext *context) {
  JwNumber value = context->arguments[0], step = (JwNumber)jw_magnitude(context->arguments[2]);
  context->results[0] = jw_between(context->arguments[1], value - step, value + step);
}

static void draw_random(const JwCallContext *context) {
  JwNumber least = jw_least(context->arguments[0], context->arguments[1]);
  JwNumber most = jw_greatest(context->arguments[0], context->arguments[1]);
  int64_t unit = context->arguments[2] ? 1 : JW_ONE, first = jw_ceiling_divide(least, unit);
  uint64_t count = (uint64_t)jw_greatest(jw_floor_divide(most, unit) - first + 1, 1);
  context->results[0] = (first + (int64_t)jw_state_random(&context->game->state, count)) * unit;
}

static void seed_random(const JwCallContext *context) {
  context->game->state.random = (uint64_t)context->arguments[0];
}

/* clang-format off */
#define A_AND_B JW_FIELDS({"a", N_("A"), N_("One number."), JW_FIELD_INPUT}, \
                          {"b", N_("B"), N_("Another number."), JW_FIELD_INPUT})
#define VALUE(help) {"value", N_("Value"), help, JW_FIELD_INPUT}

JW_NODE(number, JW_NO_CALL,
  .name = "number", .label = N_("Number"),
  .reading = N_("{value}"),
  .help = N_("Gives a fixed number, which can feed many nodes."),
  .search_words = N_("constant value amount"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS({"value", N_("Value"), N_("The number to give."), JW_FIELD_NUMBER}),
  .outputs = JW_OUTPUTS({"value", N_("Value"), N_("The number.")}),
  .compile = compile_number);

JW_NODE(math, JW_NO_CALL,
  .name = "math", .label = N_("Math"),
  .reading = N_("^{a} {op:plus|minus|times|divided by} {b}"),
  .help = N_("Adds, subtracts, multiplies or divides two numbers."),
  .search_words = N_("maths sum plus minus times negative + - * /"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"a", N_("A"), N_("The first number."), JW_FIELD_INPUT},
    {"op", N_("Operation"), N_("What to do with A and B. Dividing by zero gives 0."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"add", N_("+ add"), JW_OP_ADD},
                           {"subtract", N_("− subtract"), JW_OP_SUBTRACT},
                           {"multiply", N_("× multiply"), JW_OP_MULTIPLY},
                           {"divide", N_("÷ divide"), JW_OP_DIVIDE})},
    {"b", N_("B"), N_("The second number."), JW_FIELD_INPUT}),
  .outputs = JW_RESULT(N_("The answer, exact to six decimal places.")),
  .compile = compile_math);

JW_NODE(clamp, JW_NO_CALL,
  .name = "clamp", .label = N_("Limit"),
  .reading = N_("^{value}[, kept at or above {min}][[{!min} and|, kept] at or below {max}]"),
  .help = N_("Keeps a number between a lowest and a highest value."),
  .search_words = N_("clamp cap range between minimum maximum top speed"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"value", N_("Value"), N_("The number to keep within the limits."), JW_FIELD_INPUT},
    {"min", N_("Min"), N_("The lowest that the result may be. Empty is no limit."),
     JW_FIELD_INPUT, .when_unset = N_("no limit")},
    {"max", N_("Max"), N_("The highest that the result may be. Empty is no limit."),
     JW_FIELD_INPUT, .when_unset = N_("no limit")}),
  .outputs = JW_RESULT(N_("The value, or the limit that it went past.")),
  .compile = compile_clamp);

JW_NODE(min, JW_NO_CALL,
  .name = "min", .label = N_("Min"),
  .reading = N_("the lower of {a} and {b}"),
  .help = N_("Gives the lower of two numbers."),
  .search_words = N_("minimum smaller least lowest"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = A_AND_B,
  .outputs = JW_RESULT(N_("Whichever is lower.")),
  .compile = compile_min);

JW_NODE(max, JW_NO_CALL,
  .name = "max", .label = N_("Max"),
  .reading = N_("the higher of {a} and {b}"),
  .help = N_("Gives the higher of two numbers."),
  .search_words = N_("maximum bigger greatest highest best"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = A_AND_B,
  .outputs = JW_RESULT(N_("Whichever is higher.")),
  .compile = compile_max);

JW_NODE(modulo, JW_CALL("modulo", find_modulo, 2, 1),
  .name = "modulo", .label = N_("Remainder"),
  .reading = N_("the remainder of {a} divided by {b}"),
  .help = N_("Gives what is left over when A is divided by B."),
  .search_words = N_("modulo odd even cycle %"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS({"a", N_("A"), N_("The number to divide."), JW_FIELD_INPUT},
                      {"b", N_("B"), N_("The number to divide by."), JW_FIELD_INPUT, 2 * JW_ONE}),
  .outputs = JW_RESULT(N_("From 0 up to B, but never B itself, even if A is below 0.")));

JW_NODE(wrap, JW_CALL("wrap", wrap_round, 3, 1),
  .name = "wrap", .label = N_("Wrap"),
  .reading = N_("^{value} wrapped between {min} and {max}"),
  .help = N_("Brings a number that has gone past one end back in at the other."),
  .search_words = N_("around edge screen cycle loop"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    VALUE(N_("The number to wrap.")),
    {"min", N_("Min"), N_("The lowest that the result may be."), JW_FIELD_INPUT},
    {"max", N_("Max"), N_("A value that reaches this is Min again."), JW_FIELD_INPUT,
     360 * JW_ONE}),
  .outputs = JW_RESULT(N_("From Min up to Max, but never Max itself.")));

JW_NODE(abs_node, JW_CALL("abs", drop_sign, 1, 1),
  .name = "abs", .label = N_("Without Sign"),
  .reading = N_("the size of {value}"),
  .help = N_("Gives a number's size, without its minus sign."),
  .search_words = N_("abs absolute positive size"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(VALUE(N_("Any number."))),
  .outputs = JW_RESULT(N_("How far the value is from 0.")));

JW_NODE(sign, JW_CALL("sign", find_sign, 1, 1),
  .name = "sign", .label = N_("Sign"),
  .reading = N_("the sign of {value}"),
  .help = N_("Tells which side of 0 a number is on."),
  .search_words = N_("negative positive facing way"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(VALUE(N_("Any number."))),
  .outputs = JW_RESULT(N_("-1 below 0, 1 above 0, and 0 for 0.")));

JW_NODE(round_node, JW_CALL("round", round_off, 2, 1),
  .name = "round", .label = N_("Round"),
  .reading = N_("^{value} rounded{mode:| down| up| toward 0}"),
  .help = N_("Makes a whole number of one with a fraction."),
  .search_words = N_("whole integer floor ceiling truncate snap"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    VALUE(N_("The number to round.")),
    {"mode", N_("Mode"), N_("Which way to go. For the nearest, a half goes away from 0."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"nearest", N_("nearest")}, {"down", N_("down")}, {"up", N_("up")},
                           {"toward-zero", N_("toward 0")})}),
  .outputs = JW_RESULT(N_("A whole number.")));

JW_NODE(power, JW_CALL("power", find_power, 2, 1),
  .name = "power", .label = N_("Power"),
  .reading = N_("^{value} to the power {power}"),
  .help = N_("Raises a number to a power: 3 to the power 2 is 3 × 3."),
  .search_words = N_("exponent squared cubed ^"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    VALUE(N_("The number to raise.")),
    {"power", N_("Power"), N_("It may have a fraction, or be below 0."), JW_FIELD_INPUT,
     2 * JW_ONE}),
  .outputs = JW_RESULT(N_("The answer, or 0 if there is none.")));

JW_NODE(root, JW_CALL("root", find_root, 1, 1),
  .name = "root", .label = N_("Root"),
  .reading = N_("the square root of {value}"),
  .help = N_("Gives a square root: the number which, times itself, makes the value."),
  .search_words = N_("square sqrt"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(VALUE(N_("A number that is not below 0."))),
  .outputs = JW_RESULT(N_("The square root.")));

JW_NODE(lerp, JW_CALL("lerp", blend, 3, 1),
  .name = "lerp", .label = N_("Blend"),
  .reading = N_("^{part} of the way from {from} to {to}"),
  .help = N_("Gives the number that is part of the way from one to another."),
  .search_words = N_("lerp mix between smooth ease interpolate follow"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"from", N_("From"), N_("The result when Part is 0."), JW_FIELD_INPUT},
    {"to", N_("To"), N_("The result when Part is 1."), JW_FIELD_INPUT, JW_ONE},
    {"part", N_("Part"), N_("How much of the way: 0.5 is half. Past 1 it goes on beyond."),
     JW_FIELD_INPUT, JW_ONE / 2}),
  .outputs = JW_RESULT(N_("From + (To − From) × Part.")));

JW_NODE(approach, JW_CALL("approach", step_toward, 3, 1),
  .name = "approach", .label = N_("Approach"),
  .reading = N_("^{value} moved toward {goal} by {step}"),
  .help = N_("Takes a number one step toward a goal, and never past it."),
  .search_words = N_("accelerate friction slow brake chase"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    VALUE(N_("The number as it is now.")),
    {"goal", N_("Goal"), N_("The number to go toward."), JW_FIELD_INPUT},
    {"step", N_("Step"), N_("The most that it may change by."), JW_FIELD_INPUT, JW_ONE}),
  .outputs = JW_RESULT(N_("The value after the step.")));

JW_NODE(random_node, JW_CALL("random", draw_random, 3, 1),
  .name = "random", .label = N_("Random"),
  .reading = N_("a random {mode:whole number|number} from {min} to {max}"),
  .help = N_("Picks a number by chance, afresh for each action that reads it."),
  .search_words = N_("dice chance luck roll pick"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"min", N_("Min"), N_("The lowest that it can pick."), JW_FIELD_INPUT, JW_ONE},
    {"max", N_("Max"), N_("The highest that it can pick."), JW_FIELD_INPUT, 6 * JW_ONE},
    {"mode", N_("Mode"), N_("Whether the number may have a fraction."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"whole", N_("whole numbers")}, {"fractions", N_("fractions too")})}),
  .outputs = JW_RESULT(N_("Each number from Min to Max is as likely as another.")));

JW_NODE(seed, JW_CALL("seed-random", seed_random, 1, 0),
  .name = "seed-random", .label = N_("Seed Random"),
  .reading = N_("Start the random numbers from the seed {seed}"),
  .help = N_("Chooses which run of numbers Random gives from now on. A game starts with seed 0."),
  .search_words = N_("shuffle randomise vary chance"),
  .category = JW_CATEGORY_NUMBERS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, {"seed", N_("Seed"), N_("The same seed gives the same run."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(number, &number, &math, &random_node, &clamp, &min, &max, &approach, &lerp, &round_node,
            &abs_node, &sign, &modulo, &wrap, &power, &root, &seed);
