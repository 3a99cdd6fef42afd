#include "semantics/refine.h"

// One cell's allowed values.
typedef struct {
  const uint64_t *values[2];
  size_t count;
  unsigned state;
} Allowed;

static Allowed allowed_at(const Column *column, size_t cell) {
  bool either = column->states[cell] & LANE_EITHER;
  return (Allowed){
      {column_cell(column, cell), either ? column->other + cell * column->words : NULL},
      1 + either,
      column->states[cell]};
}

static bool nans_match(const FloatFormat *format, FloatBits before, unsigned before_state,
                       FloatBits after, unsigned after_state) {
  if (!float_is_nan(format, before) || !float_is_nan(format, after))
    return false;
  return (after_state & LANE_NAN) ||
         ((before_state & LANE_NAN) &&
          !((before_state & LANE_QUIET) && float_is_signalling(format, after)));
}

// For a cell that was not free to be anything. Both sides may overstate their sets, so only sets
// with nothing in common prove a fault.
static Kind compare_cell(Type type, const Column *before, const Column *after, size_t cell) {
  Allowed was = allowed_at(before, cell);
  Allowed is = allowed_at(after, cell);
  if (is.state & LANE_ANY)
    return KIND_NONE;
  if (is.state & LANE_POISON)
    return KIND_MORE_UNDEFINED;
  if (was.state & LANE_UNDEF)
    return KIND_NONE;
  if (is.state & LANE_UNDEF)
    return KIND_MORE_UNDEFINED;
  const FloatFormat *format = type_format(type);
  for (size_t i = 0; i < was.count; i++)
    for (size_t k = 0; k < is.count; k++)
      if (words_equal(was.values[i], is.values[k], before->words) ||
          (type_is_float(type) && nans_match(format, float_load(format, was.values[i]), was.state,
                                             float_load(format, is.values[k]), is.state)))
        return KIND_NONE;
  return KIND_WRONG_VALUE;
}

static bool columns_equal(const Column *a, const Column *b, size_t input, size_t count) {
  size_t first = a->lanes * input;
  size_t cells = a->lanes * count;
  return memcmp(a->states + first, b->states + first, cells) == 0 &&
         memcmp(column_cell(a, first), column_cell(b, first), cells * a->words * sizeof *a->bits) ==
             0;
}

static void print_flags(Text *out, unsigned flags) {
  static const char *const names[] = {"invalid", "divzero", "overflow", "underflow", "inexact"};
  const char *separator = "";
  for (size_t bit = 0; bit < COUNT_OF(names); bit++) {
    if (flags >> bit & 1) {
      text_printf(out, "%s%s", separator, names[bit]);
      separator = ",";
    }
  }
  text_add(out, flags ? "" : "none");
}

static void print_trace_flags(Text *out, const Trace *trace) {
  text_add(out, "flags=");
  print_flags(out, trace->required);
  if (trace->allowed & ~trace->required) {
    text_add(out, " optional=");
    print_flags(out, trace->allowed & ~trace->required);
  }
}

const char *refine_describe(Arena *arena, const Function *function, const Outcome *outcome,
                            size_t input) {
  const Trace *trace = &outcome->traces[input];
  if (trace->undefined)
    return "undefined behaviour";
  if (trace->skipped)
    return "unspecified";
  Text text = {.arena = arena};
  for (size_t i = 0; i < outcome->result_count; i++) {
    text_add(&text, i ? " " : "");
    column_print_input(&text, outcome->types[i], &outcome->results[i], input);
  }
  if (function->attributes & FUNCTION_STRICT) {
    text_add(&text, text.size ? " " : "");
    print_trace_flags(&text, trace);
  }
  return text_string(&text);
}

typedef struct {
  Kind kind;
  size_t result, lane;
  const char *rule;
} Difference;

static Difference compare_input(const Outcome *before, const Outcome *after, const bool *equal,
                                size_t input) {
  const Trace *was = &before->traces[input];
  const Trace *is = &after->traces[input];
  if (is->undefined)
    return (Difference){KIND_MORE_UNDEFINED, .rule = "defined behaviour must not become undefined"};
  for (size_t r = 0; r < before->result_count; r++) {
    const Column *column = &before->results[r];
    if (equal[r] || (column->lanes > 1 && columns_equal(column, &after->results[r], input, 1)))
      continue;
    for (size_t lane = 0; lane < column->lanes; lane++) {
      size_t cell = input * column->lanes + lane;
      Kind kind = column->states[cell] & (LANE_POISON | LANE_ANY)
                      ? KIND_NONE
                      : compare_cell(before->types[r], column, &after->results[r], cell);
      if (kind == KIND_MORE_UNDEFINED)
        return (Difference){kind, r, lane, "a defined value must not become poison or undefined"};
      if (kind == KIND_WRONG_VALUE)
        return (Difference){kind, r, lane, "a defined value must keep its bits"};
    }
  }
  if (was->required & ~is->possible)
    return (Difference){KIND_WRONG_EXCEPTIONS,
                        .rule = "the exceptions of a strict call must not be lost"};
  if (is->likely & ~was->allowed)
    return (Difference){KIND_WRONG_EXCEPTIONS,
                        .rule = "no exception may be raised that the program does not raise"};
  return (Difference){KIND_NONE};
}

static const char *dispute_of(const Inputs *inputs, const Trace *was, const Trace *is, Kind kind) {
  unsigned vscale = inputs->environment.vscale;
  if (vscale & (vscale - 1))
    return "LLVM assumes that the vector length is a power of two";
  if (kind == KIND_WRONG_EXCEPTIONS && (was->flags_dispute || is->flags_dispute))
    return was->flags_dispute ? was->flags_dispute : is->flags_dispute;
  return was->dispute ? was->dispute : is->dispute;
}

static void record_witness(Arena *arena, const Function *function, const Inputs *inputs,
                           size_t input, Result *result) {
  Value *arguments = NULL;
  Witness *witness = ARENA_NEW(arena, Witness, 1);
  witness->count = function_arguments(arena, function, &arguments);
  witness->arguments = ARENA_NEW(arena, const char *, witness->count);
  const Constant **values = ARENA_NEW(arena, const Constant *, witness->count);
  for (size_t i = 0; i < witness->count; i++) {
    Text text = {.arena = arena};
    values[i] = column_get_input(arena, &inputs->arguments[i], input);
    column_print_input(&text, function_type(function, arguments[i]), &inputs->arguments[i], input);
    witness->arguments[i] = text_string(&text);
  }
  Environment environments[MAX_ENVIRONMENTS];
  size_t count = inputs_environments(function, EFFORT_CAMPAIGN, environments);
  if ((function->attributes & FUNCTION_STRICT) || environments[count - 1].rounding)
    witness->rounding = rounding_names[inputs->environment.rounding];
  if (environments[count - 1].vscale > 1)
    witness->vl = 128 * inputs->environment.vscale;
  Inputs one = inputs_of(arena, function, inputs->environment, values);
  result->input = arena_copy(arena, &one, sizeof one);
  result->witness = witness;
}

static const char *describe_side(Arena *arena, const Outcome *outcome, size_t input,
                                 Difference difference) {
  Text text = {.arena = arena};
  if (outcome->traces[input].undefined)
    return "undefined behaviour";
  if (difference.kind == KIND_WRONG_EXCEPTIONS)
    print_trace_flags(&text, &outcome->traces[input]);
  else if (difference.result < outcome->result_count)
    column_print_input(&text, outcome->types[difference.result],
                       &outcome->results[difference.result], input);
  return text.size ? text.data : "no value";
}

bool refine_compare(Arena *arena, const Function *function, const Inputs *inputs,
                    const Outcome *before, const Outcome *after, Result *result) {
  if (result->verdict == VERDICT_DIVERGE)
    return true;
  bool *equal = ARENA_NEW(arena, bool, before->result_count);
  for (size_t r = 0; r < before->result_count; r++)
    equal[r] = columns_equal(&before->results[r], &after->results[r], 0, inputs->count);
  for (size_t input = 0; input < inputs->count; input++) {
    const Trace *was = &before->traces[input];
    const Trace *is = &after->traces[input];
    if (!was->undefined && (was->skipped || (is->skipped && !is->undefined)))
      continue;
    result->inputs++;
    Difference difference =
        was->undefined ? (Difference){KIND_NONE} : compare_input(before, after, equal, input);
    if (difference.kind == KIND_NONE)
      continue;
    const char *dispute = dispute_of(inputs, was, is, difference.kind);
    if (dispute && result->verdict == VERDICT_DISPUTED)
      continue;
    result->verdict = dispute ? VERDICT_DISPUTED : VERDICT_DIVERGE;
    result->kind = difference.kind;
    result->reason = dispute ? dispute : difference.rule;
    result->result = difference.result;
    result->lane = difference.lane;
    result->expected = describe_side(arena, before, input, difference);
    result->observed = describe_side(arena, after, input, difference);
    record_witness(arena, function, inputs, input, result);
    if (!dispute)
      return true;
  }
  return false;
}

// A static mode on a constrained op is a promise about the one environment.
static bool promises_two_modes(const Function *function) {
  unsigned modes = 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if ((node->op->traits & OP_EXCEPTIONS) && node->rounding >= ROUNDING_STATIC)
      modes |= 1U << node->rounding;
  return (modes & (modes - 1)) != 0;
}

const char *refine_obstacle(Arena *arena, const Function *function) {
  const char *obstacle = function_obstacle(arena, function);
  if (!obstacle && promises_two_modes(function))
    return "it promises two rounding modes at once, which is undefined";
  for (size_t i = 0; i < function->count && !obstacle; i++) {
    uint32_t loose = function->nodes[i].flags & function->dialect->loose_flags;
    if (loose)
      obstacle = arena_printf(arena, "a rewrite under '%s' cannot be judged",
                              dialect_flag_name(function->dialect, (unsigned)__builtin_ctz(loose)));
  }
  return obstacle;
}

static const char *pair_obstacle(Arena *arena, const Function *before, const Function *after) {
  const char *obstacle = refine_obstacle(arena, before);
  if (obstacle)
    return obstacle;
  obstacle = function_obstacle(arena, after);
  if (obstacle)
    return arena_printf(arena, "in the output, %s", obstacle);
  return function_same_signature(before, after) ? NULL : "the function's signature changed";
}

static bool is_whole(const Function *function) {
  return !function->unverified && !function->unevaluated;
}

Result refine_function(Arena *arena, const Function *before, const Function *after, Effort effort) {
  if (before->dialect->align)
    after = before->dialect->align(arena, before, after);
  Result result = {.after = after};
  if (is_whole(before) && is_whole(after) && function_hash(before) == function_hash(after))
    return result;
  result.changed = true;
  result.reason = pair_obstacle(arena, before, after);
  if (result.reason) {
    result.verdict = VERDICT_UNSUPPORTED;
    return result;
  }
  // The columns are large, and a divergence keeps only its witness.
  Arena columns = {0};
  Inputs *sets = NULL;
  size_t count = inputs_choose(&columns, before, effort, &sets);
  for (size_t i = 0; i < count; i++) {
    Outcome was = eval_function(&columns, before, &sets[i], &arithmetic_own);
    Outcome is = eval_function(&columns, after, &sets[i], &arithmetic_own);
    if (refine_compare(arena, before, &sets[i], &was, &is, &result))
      break;
  }
  arena_free(&columns);
  if (!result_diverges(&result) && result.inputs == 0) {
    result.verdict = VERDICT_UNSUPPORTED;
    result.reason = "the result is unspecified on every input";
  }
  return result;
}
