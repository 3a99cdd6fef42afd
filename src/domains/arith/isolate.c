// MLIR counts each attempt to apply a pattern, and can log them. It does not count folds.
#include "domains/arith/isolate.h"

#include "domains/arith/locate.h"

static const char *limit_patterns(Arena *arena, size_t steps) {
  return arena_printf(arena, "--mlir-debug-counter=apply-pattern-count=%zu", steps);
}

// The counter and the log cannot be had in one run. A line of the log is
//
//   .. Action `apply-pattern pattern: (anonymous namespace)::NAME<..> (%1 = arith.trunci ..
static Rewrite name_pattern(Session *session, const Step *step, Str input, size_t steps) {
  static const char lead[] = "`apply-pattern pattern: ";
  static const char anonymous[] = "(anonymous namespace)::";
  Arena *arena = session->arena;
  Reply reply = mlir_opt_run(session, step, ARGV("--log-actions-to=-"), input);
  const char *at = strstr(reply.output.data, lead) ? reply.output.data : reply.errors.data;
  for (size_t i = 0; at && i < steps; i++)
    at = (at = strstr(at, lead)) ? at + strlen(lead) : NULL;
  if (!at)
    return (Rewrite){0};
  at += str_starts(str_of(at), anonymous) ? strlen(anonymous) : 0;
  size_t size = strcspn(at, "< \n");
  return (Rewrite){size ? str_dup(arena, (Str){at, size}) : NULL};
}

const Stepper *const mlir_opt_steppers[] = {&(const Stepper){limit_patterns, name_pattern, 16},
                                            NULL};
