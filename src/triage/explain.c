#include "triage/explain.h"

#include "check/domain.h"
#include "check/value_text.h"

enum { MAX_TITLE_VALUE = 32, MAX_TITLE_SYMPTOM = 72, MAX_TRACED_OPS = 12 };

// The piece of a value that stands for one lane: "b" of "[a, b]".
static const char *lane_text(Arena *arena, const char *value, size_t lane) {
  if (value[0] != '[')
    return value;
  Str rest = {value + 1, strcspn(value + 1, "]")};
  Str piece = rest;
  for (size_t i = 0; i <= lane && str_next(&rest, ',', &piece); i++) {
  }
  return str_dup(arena, str_trim(piece));
}

// ": 5 in place of 7", or "" where that would be long.
static const char *difference_text(Arena *arena, const Function *function, const Result *result) {
  const char *sides[] = {result->observed, result->expected};
  if (!result->expected)
    return "";
  for (size_t i = 0; i < COUNT_OF(sides); i++) {
    sides[i] = lane_text(arena, sides[i], result->lane);
    if (result->kind == KIND_WRONG_EXCEPTIONS)
      sides[i] = str_dup(arena, (Str){sides[i], strcspn(sides[i], " ")});
    else if (result->result < function->result_count)
      sides[i] = value_text(
          arena, sides[i], type_element(function_type(function, function->results[result->result])),
          false);
    if (strlen(sides[i]) > MAX_TITLE_VALUE)
      return "";
  }
  return arena_printf(arena, ": %s in place of %s", sides[0], sides[1]);
}

// The part of a failure's symptom that a person would search for.
static const char *symptom_text(Arena *arena, const Result *result) {
  Str symptom = str_of(result->observed ? result->cause : signature_symptom(result));
  if (str_starts(symptom, "LLVM ERROR: "))
    symptom = str_slice(symptom, strlen("LLVM ERROR: "), symptom.size);
  if (symptom.size == 0 || str_find(symptom, " < "))
    return "";
  size_t size = symptom.size;
  while (size > MAX_TITLE_SYMPTOM || (size > 0 && size < symptom.size && symptom.data[size] != ' '))
    size--;
  return arena_printf(arena, ": %.*s%s", (int)size, symptom.data, size < symptom.size ? " .." : "");
}

static const char *library_title(Arena *arena, const Step *step, const RoutineCall *call) {
  const char *library = str_starts(str_of(call->name), "__") ? "libgcc" : "libm";
  return arena_printf(arena, "%s %s: %s %s%s", library, step->target, call->name,
                      call->result.kind == KIND_WRONG_EXCEPTIONS ? "raises the wrong exceptions"
                                                                 : "gives a wrong value",
                      difference_text(arena, call->function, &call->result));
}

static const char *spaced(Arena *arena, const char *list) {
  Text text = {.arena = arena};
  Str item;
  for (Str rest = str_of(list); str_next(&rest, ',', &item);)
    text_printf(&text, "%s%.*s", text.size ? ", " : "", STR_ARG(item));
  return text_string(&text);
}

static const char *title_of(Arena *arena, const Suspect *suspect) {
  static const char *const phrases[KIND_COUNT] = {
      [KIND_WRONG_VALUE] = "gives a wrong value for",
      [KIND_MORE_UNDEFINED] = "brings poison or undefined behaviour into",
      [KIND_WRONG_EXCEPTIONS] = "changes the exceptions of",
      [KIND_INVALID_OUTPUT] = "writes invalid output for",
      [KIND_CRASH] = "crashes on",
      [KIND_HANG] = "hangs on",
      [KIND_ACCEPTS_INVALID] = "accepts an invalid",
      [KIND_REJECTS_VALID] = "rejects a valid",
      [KIND_LINK_FAILURE] = "writes code that does not link for",
  };
  const Step *step = suspect->step;
  const Result *result = &suspect->now.result;
  if (result->routine)
    return library_title(arena, step, result->routine);
  Essence essence = signature_essence(arena, suspect, false);
  bool is_wrong = kind_is_wrong_code(result->kind);
  bool of_validity = result->kind == KIND_ACCEPTS_INVALID || result->kind == KIND_REJECTS_VALID;
  const char *nothing = of_validity ? "function with no op" : "a function with no op";
  Text title = {.arena = arena};
  text_printf(&title, "%s %s%s%s %s %s", step->driver->name, step->target,
              step->target[0] ? " " : "", step->pass,
              result->observed && !is_wrong ? "writes code that fails for" : phrases[result->kind],
              essence.root[0] ? essence.root : nothing);
  if (essence.others[0])
    text_printf(&title, " with %s", spaced(arena, essence.others));
  if (essence.marks[0])
    text_printf(&title, " (%s)", spaced(arena, essence.marks));
  text_add(&title, is_wrong ? difference_text(arena, suspect->now.function, result)
                            : symptom_text(arena, result));
  return text_string(&title);
}

static const char *value_of(Arena *arena, const Function *function, const Outcome *outcome,
                            Value value) {
  Text text = {.arena = arena};
  Type type = function_type(function, value);
  column_print_input(&text, type, &outcome->values[value], 0, true);
  return value_text(arena, text_string(&text), type_element(type), false);
}

// A line for each op, with its operands and its value on the witness.
static void add_trace(Text *out, const char *heading, const Function *function,
                      const Inputs *input) {
  Arena *arena = out->arena;
  if (function_op_count(function) == 0 || function_op_count(function) > MAX_TRACED_OPS)
    return;
  Outcome outcome = eval_function(arena, function, input, &arithmetic_own);
  text_printf(out, "%s\n", heading);
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (!node_is_op(node) || (node->op->traits & OP_EFFECT))
      continue;
    const char *const *predicates = op_predicate_names(node->op);
    text_printf(out, "  %s", node->op->name);
    if (predicates)
      text_printf(out, " %s", predicates[node->predicate]);
    for (uint32_t rest = node->flags; rest; rest &= rest - 1)
      text_printf(out, " %s", dialect_flag_name(function->dialect, (unsigned)__builtin_ctz(rest)));
    for (size_t k = 0; k < node->operand_count; k++)
      text_printf(out, "%s %s", k ? "," : "",
                  value_of(arena, function, &outcome, node->operands[k]));
    text_printf(out, "  ->  %s\n", value_of(arena, function, &outcome, value));
  }
  text_add(out, outcome.traces->undefined ? "  which is undefined behaviour\n" : "");
}

// The flag of the output without which it would be right, and what that flag promises; or NULL.
static const char *broken_promise(Arena *arena, const Case *reduced) {
  static const struct {
    uint32_t flag;
    const char *promise;
  } flags[] = {
      {FLAG_NSW, "the result, as a signed number, does not overflow"},
      {FLAG_NUW, "the result, as an unsigned number, does not overflow"},
      {FLAG_EXACT, "no remainder is left and no set bit is shifted out"},
      {FLAG_DISJOINT, "no bit is set in both operands"},
      {FLAG_NNEG, "the operand is not negative"},
      {FLAG_SAMESIGN, "both operands have the same sign"},
      {FLAG_NNAN, "no operand and no result is a NaN"},
      {FLAG_NINF, "no operand and no result is infinite"},
      {FLAG_NSZ, "the sign of a zero does not matter"},
  };
  const Result *result = &reduced->result;
  for (size_t i = 0; i < COUNT_OF(flags); i++) {
    Function *plain = function_clone(arena, result->after);
    const Op *op = NULL;
    for (Node *node = plain->nodes; node < plain->nodes + plain->count; node++) {
      op = node->flags & flags[i].flag ? node->op : op;
      node->flags &= ~flags[i].flag;
    }
    if (op && refine_on_input(arena, reduced->function, plain, result->input, NULL).verdict ==
                  VERDICT_AGREE)
      return arena_printf(arena,
                          " The output has %s on %s, which promises that %s. On this input that is "
                          "false, and without the flag the output would be right.",
                          dialect_flag_name(plain->dialect, (unsigned)__builtin_ctz(flags[i].flag)),
                          op->name, flags[i].promise);
  }
  return NULL;
}

void explain_finding(Arena *arena, const Suspect *suspect, Finding *finding) {
  const Function *function = suspect->now.function;
  const Result *result = &suspect->now.result;
  const char *specification = suspect->step->domain->specification;
  finding->title = title_of(arena, suspect);
  if (!result->input || !result->expected || !kind_is_wrong_code(result->kind))
    return;
  bool has_after = result->after && result->after->dialect->print == function->dialect->print &&
                   function_same_signature(function, result->after);
  const char *promise = has_after ? broken_promise(arena, &suspect->now) : NULL;
  if (result->kind == KIND_WRONG_EXCEPTIONS)
    finding->rule = arena_printf(
        arena,
        "By %s, a call with fpexcept.strict raises the exceptions that IEEE 754 gives its "
        "operation, and neither it nor one with fpexcept.maytrap may raise any other. On this "
        "input "
        "that is %s, and the output has %s.",
        specification, result->expected, result->observed);
  else
    finding->rule = arena_printf(
        arena, "By %s, the case is defined on this input, and gives the expected value.%s",
        specification, promise ? promise : "");
  Text trace = {.arena = arena};
  add_trace(&trace, "the case:", function, result->input);
  if (has_after && result->witness->choice_count == 0)
    add_trace(&trace, "the output:", result->after, result->input);
  finding->trace = trace.data;
}
