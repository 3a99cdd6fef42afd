// A wrong value that MLIR shows by itself: the case is called on its witness, and folded.
#include "domains/arith/proof.h"

#include "check/domain.h"
#include "domains/arith/locate.h"
#include "triage/reduce.h"

#define FOLDING "--inline=default-pipeline=", "--sccp", "--cse"

static void add_types(Text *out, const Function *function) {
  text_add_char(out, '(');
  for (size_t i = 0; i < function->result_count; i++) {
    text_add(out, i ? ", " : "");
    function->dialect->print_type(out, function_type(function, function->results[i]));
  }
  text_add_char(out, ')');
}

static void add_values(Text *out, const char *name, size_t count) {
  for (size_t i = 0; i < count; i++)
    text_printf(out, "%s%%%s#%zu", i ? ", " : "", name, i);
}

// @inputs, which gives the witness, and @witness, which calls the case on it.
static const char *caller_of(Arena *arena, const Case *reduced) {
  const Function *function = inputs_as_hints(arena, reduced->function, reduced->result.input);
  Function *inputs = function_new(arena, function->dialect, "inputs");
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    Node constant = {.op = &op_constant, .type = node->type, .constant = node->constant};
    if (node->op == &op_argument)
      function_add_result(inputs, function_add(inputs, &constant));
  }
  if (inputs->result_count == 0 || function_verify(inputs, NULL) != VALIDITY_VALID)
    return NULL;
  Text takes = {.arena = arena};
  Text gives = {.arena = arena};
  add_types(&takes, inputs);
  add_types(&gives, function);
  Text out = {.arena = arena};
  text_add_str(&out, dialect_print_one(arena, inputs));
  text_printf(&out, "func.func @witness() -> %s {\n  %%in:%zu = call @inputs() : () -> %s\n",
              gives.data, inputs->result_count, takes.data);
  text_printf(&out, "  %%out:%zu = call @f(", function->result_count);
  add_values(&out, "in", inputs->result_count);
  text_printf(&out, ") : %s -> %s\n  return ", takes.data, gives.data);
  add_values(&out, "out", function->result_count);
  text_printf(&out, " : %.*s\n}\n", (int)gives.size - 2, gives.data + 1);
  return out.data;
}

// @witness after the step and the folding, if nothing but constants is left of it.
static const Function *folded(Session *session, const Step *step, Str input) {
  Reply reply = mlir_opt_run(session, step, ARGV(FOLDING), input);
  if (!reply_ok(&reply))
    return NULL;
  const Dialect *dialect = step->domain->dialect;
  Source source = {.name = "the output", .text = reply.output, .from_tool = true};
  Module module = {0};
  dialect->parse(session->arena, dialect, &source, &module);
  for (size_t i = 0; i < module.chunks[0].count; i++) {
    const Function *function = module.chunks[0].functions[i];
    if (strcmp(function->name, "witness") == 0 && function_op_count(function) == 0 &&
        function_verify(function, NULL) == VALIDITY_VALID)
      return function;
  }
  return NULL;
}

static void add_folding(Text *out, const Step *step, const char *when) {
  text_printf(out, "echo '== The same, as MLIR folds it %s the pass'\ncalled | ", when);
  text_add_command(out, argv_join(out->arena, step->argv, ARGV(FOLDING)));
  text_add(out, " | sed -n '/@witness/,/^  }/p'\n");
}

void mlir_opt_print_proof(Text *out, Session *session, const Step *step, const Case *reduced) {
  Arena *arena = session->arena;
  const Result *result = &reduced->result;
  const char *caller = result->kind == KIND_WRONG_VALUE && result->input && step->verifier
                           ? caller_of(arena, reduced)
                           : NULL;
  if (!caller)
    return;
  Str input = str_of(
      arena_printf(arena, "%.*s%s", STR_ARG(dialect_print_one(arena, reduced->function)), caller));
  const Function *before = folded(session, step->verifier, input);
  const Function *after = before ? folded(session, step, input) : NULL;
  if (!after || function_hash(before) == function_hash(after))
    return;
  text_printf(out, "called() {\n  cat case.mlir - <<'END'\n%sEND\n}\n", caller);
  add_folding(out, step->verifier, "without");
  add_folding(out, step, "after");
}
