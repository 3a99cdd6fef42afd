#include "domains/llvm/strictfp.h"

#include "base/embed.h"
#include "dialects/llvm/llvm.h"
#include "domains/llvm/domain.h"

EMBED(strictfp_plan, "corpus/plans/strictfp.plan");

static bool claims(const Source *source) {
  return opt_claims_with(source, ARGV(" strictfp", "@llvm.experimental.constrained."));
}

static bool is_of(Type type, FloatFormatId format) {
  return type_is_float(type) && type.format == format;
}

// Whether a constrained call takes or gives the format.
static bool call_has(const Function *function, const Node *node, FloatFormatId format) {
  return (node->op->traits & OP_EXCEPTIONS) &&
         (is_of(node->type, format) || is_of(function_operand(function, node, 0)->type, format));
}

static bool is_x86(const Step *step) { return strcmp(step->target, "x86_64") == 0; }

// Why a crash of the back end on this call would be disputed, or NULL.
static const char *unpromised(const Step *step, const Function *function, const Node *node) {
  if (call_has(function, node, FORMAT_BF16))
    return "no target promises constrained operations on bfloat";
  bool calls_libm = strcmp(op_family(node->op), "constrained.libm") == 0 ||
                    strcmp(op_family(node->op), "constrained.frem") == 0;
  if (is_x86(step) && calls_libm && call_has(function, node, FORMAT_F16))
    return "the math library has no routines for half, and x86 does not promise to widen it";
  return NULL;
}

static const char *codegen_dispute(const Step *step, const Function *function, Kind kind) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (kind == KIND_CRASH && unpromised(step, function, node))
      return unpromised(step, function, node);
    if (kind == KIND_WRONG_EXCEPTIONS && node->op->primitive == PRIM_FLOAT_COMPARE &&
        call_has(function, node, FORMAT_F128))
      return "the soft-float library has one routine for a compare, be it quiet or signalling";
  }
  return NULL;
}

// What cannot run on the target, and what x86 is not expected to compile: a crash costs a batch.
static bool should_skip(const Step *step, const Function *function) {
  if (step->mode != STEP_EXECUTE)
    return false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node->rounding == ROUNDING_STATIC + ROUND_NEAREST_AWAY ||
        (is_x86(step) ? unpromised(step, function, node) != NULL : is_of(node->type, FORMAT_F80)))
      return true;
  return false;
}

static void review(Arena *arena, const Step *step, const Function *function, Result *result) {
  opt_review(arena, step, function, result);
  const char *dispute = step->mode == STEP_EXECUTE && result->blame != BLAME_OWN
                            ? codegen_dispute(step, function, result->kind)
                            : NULL;
  if (dispute) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = dispute;
  }
}

const Domain domain_strictfp = {
    .name = "strictfp",
    LLVM_DOMAIN,
    .claims = claims,
    .dialect = &strictfp_dialect,
    .plan = strictfp_plan,
    .review = review,
    .should_skip = should_skip,
};
