// A wrong value that MLIR shows by itself: the case is called on its witness, and folded.
#include "domains/arith/proof.h"

#include "ir/dialect.h"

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
Folding mlir_opt_folding(Arena *arena, const Step *step, const Function *function,
                         const Function *inputs) {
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
  return (Folding){out.data, argv_join(arena, step->verifier_argv,
                                       ARGV("--inline=default-pipeline=", "--sccp", "--cse", "-"))};
}
