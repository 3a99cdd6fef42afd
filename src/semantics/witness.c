#include "semantics/witness.h"

#include "semantics/inputs.h"

enum { EVENTS_SHOWN = 32 };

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

// The last few, as "use(5) stop()".
static void print_events(Text *out, const Event *event, size_t most) {
  if (!event)
    return;
  if (most > 1)
    print_events(out, event->previous, most - 1);
  else if (event->previous)
    text_add(out, "..");
  text_printf(out, "%s%s(", out->size ? " " : "", event->callee->name);
  for (size_t k = 0; k < event->count; k++) {
    text_add(out, k ? ", " : "");
    column_print_input(out, event->types[k], &event->arguments[k], event->row, true);
  }
  text_add_char(out, ')');
}

const char *witness_describe(Arena *arena, const Function *function, const Outcome *outcome,
                             size_t input) {
  const Trace *trace = &outcome->traces[input];
  if (trace->undefined)
    return "undefined behaviour";
  if (trace->skipped)
    return trace->endless ? "does not end" : "unspecified";
  Text text = {.arena = arena};
  print_events(&text, trace->last_event, EVENTS_SHOWN);
  for (size_t i = 0; i < outcome->result_count && !trace->halted; i++) {
    text_add(&text, text.size ? " " : "");
    column_print_input(&text, outcome->types[i], &outcome->results[i], input, false);
  }
  if (function->attributes & FUNCTION_STRICT) {
    text_add(&text, text.size ? " " : "");
    print_trace_flags(&text, trace);
  }
  return text_string(&text);
}

static const char *dispute_of(const Inputs *inputs, const Trace *was, const Trace *is, Kind kind) {
  unsigned vscale = inputs->environment.vscale;
  if (vscale & (vscale - 1))
    return "LLVM assumes that the vector length is a power of two";
  if (kind == KIND_WRONG_EXCEPTIONS && (was->flags_dispute || is->flags_dispute))
    return was->flags_dispute ? was->flags_dispute : is->flags_dispute;
  return was->dispute ? was->dispute : is->dispute;
}

static Witness *record_input(Arena *arena, const Function *function, const Inputs *inputs,
                             size_t input, Result *result) {
  Value *arguments = NULL;
  Witness *witness = ARENA_NEW(arena, Witness, 1);
  witness->count = function_arguments(arena, function, &arguments);
  witness->arguments = ARENA_NEW(arena, const char *, witness->count);
  const Constant **values = ARENA_NEW(arena, const Constant *, witness->count);
  for (size_t i = 0; i < witness->count; i++) {
    Text text = {.arena = arena};
    values[i] = column_get_input(arena, &inputs->arguments[i], input);
    column_print_input(&text, function_type(function, arguments[i]), &inputs->arguments[i], input,
                       false);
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
  return witness;
}

static const char *describe_side(Arena *arena, const Outcome *outcome, size_t input,
                                 Difference difference) {
  Text text = {.arena = arena};
  if (outcome->traces[input].undefined)
    return "undefined behaviour";
  if (outcome->traces[input].endless)
    return "does not end";
  if (difference.in_calls && !outcome->traces[input].last_event)
    return "no call";
  if (difference.in_calls || outcome->traces[input].halted)
    print_events(&text, outcome->traces[input].last_event, EVENTS_SHOWN);
  else if (difference.kind == KIND_WRONG_EXCEPTIONS)
    print_trace_flags(&text, &outcome->traces[input]);
  else if (difference.result < outcome->result_count)
    column_print_input(&text, outcome->types[difference.result],
                       &outcome->results[difference.result], input, true);
  return text.size ? text.data : "no value";
}

Witness *witness_record(Arena *arena, const Function *function, const Inputs *inputs,
                        OutcomeRow before, OutcomeRow after, Difference difference,
                        Result *result) {
  const char *dispute = dispute_of(inputs, row_trace(before), row_trace(after), difference.kind);
  if (dispute && result->verdict == VERDICT_DISPUTED)
    return NULL;
  result->verdict = dispute ? VERDICT_DISPUTED : VERDICT_DIVERGE;
  result->kind = difference.kind;
  result->reason = dispute ? dispute : difference.rule;
  result->result = difference.result;
  result->lane = difference.lane;
  result->expected = describe_side(arena, before.outcome, before.input, difference);
  result->observed = describe_side(arena, after.outcome, after.input, difference);
  return record_input(arena, function, inputs, before.input, result);
}

// Whether the site changed its operand, or took away a freedom that it had.
static bool site_acted(const Program *program, const ChoiceSite *site, const Column *choices,
                       OutcomeRow run) {
  const Node *node = &program->code->nodes[site->value];
  const Column *given = &run.outcome->values[node->operands[0]];
  const Column *chosen = &run.outcome->values[site->value];
  for (size_t cell = run.input * given->lanes; cell < (run.input + 1) * given->lanes; cell++)
    if (!choices->states[cell] &&
        (given->states[cell] != chosen->states[cell] ||
         !words_equal(column_cell(given, cell), column_cell(chosen, cell), given->words)))
      return true;
  return false;
}

static const char *site_verb(const Op *op) {
  if (op->primitive == PRIM_SETTLE)
    return "reads undef as";
  return op->primitive == PRIM_PICK && op->code == PICK_ZERO ? "reads a zero as" : "gives";
}

void witness_add_choices(Arena *arena, Witness *witness, const Program *program,
                         const Choices *choices, OutcomeRow run) {
  for (size_t i = 0; i < program->site_count; i++) {
    const ChoiceSite *site = &program->sites[i];
    if (!site_acted(program, site, &choices->columns[i], run))
      continue;
    const Node *node = &program->code->nodes[site->value];
    Function head = *program->source;
    head.count = site->origin + 1;
    Text text = {.arena = arena};
    if (site->origin == VALUE_NONE)
      text_add(&text, "an undef result is ");
    else
      text_printf(&text, "op %zu (%s) %s ", function_op_count(&head),
                  head.nodes[site->origin].op->name, site_verb(node->op));
    column_print_input(&text, node->type, &run.outcome->values[site->value], run.input, true);
    ARENA_PUSH(arena, witness->choices, witness->choice_count, text_string(&text));
  }
}

const char *witness_alternatives(Arena *arena, const Outcome *outcome, size_t count,
                                 Difference difference) {
  enum { SHOWN = 4 };
  const char *seen[SHOWN];
  size_t seen_count = 0;
  Text text = {.arena = arena};
  for (size_t input = 0; input < count; input++) {
    ArenaMark mark = arena_mark(arena);
    const char *value = describe_side(arena, outcome, input, difference);
    if (str_index(str_of(value), seen, seen_count) >= 0) {
      arena_rewind(arena, mark);
      continue;
    }
    text_printf(&text, "%s%s", seen_count ? "|" : "", seen_count < SHOWN ? value : "..");
    if (seen_count == SHOWN)
      break;
    seen[seen_count++] = value;
  }
  return text_string(&text);
}
