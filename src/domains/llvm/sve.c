#include "domains/llvm/sve.h"

#include "base/embed.h"
#include "dialects/sve/sve.h"
#include "domains/llvm/domain.h"

EMBED(sve_plan, "corpus/plans/sve.plan");

static bool claims(const Source *source) {
  return opt_claims_with(source, ARGV("vscale x", "@llvm.vscale", "@llvm.aarch64.sve."));
}

// Why AArch64's back end need not compile the function, or NULL.
static const char *beyond_target(const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->type.scalable && node->type.width > 64)
      return "SVE has no lanes of more than 64 bits, and LLVM does not expand scalable vectors";
  }
  return NULL;
}

// The op that the own verifier's message names, or NULL.
static const Node *node_named(Arena *arena, const Function *function, const char *message) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (str_find(str_of(message), arena_printf(arena, "'%s'", node->op->name)))
      return node;
  return NULL;
}

// A call with wrong types that the reference's verifier takes.
static void review_gap(Arena *arena, const Function *function, Result *result) {
  Str rule = str_of(result->cause);
  bool wrong_kind = str_is(rule, "element-kind") || str_is(rule, "shape-kind");
  bool mismatch = str_is(rule, "operand-type") || str_is(rule, "result-type");
  const Node *node = wrong_kind || mismatch ? node_named(arena, function, result->reason) : NULL;
  if (!node)
    return;
  const char *name = node->op->name;
  if (str_starts(str_of(name), "llvm.aarch64.sve.")) {
    // No text says which types these take. And a retired one is known only under the names that it
    // had in use: under any other, it is an ordinary function.
    const Type *overload = llvm_overload(function, node, 'T');
    if (wrong_kind || (overload && !overload->scalable))
      *result = result_unsupported(
          arena_printf(arena, "%s on a type that SVE has no instruction for", name));
  } else if (str_is(rule, "shape-kind") && strcmp(name, "llvm.vscale") == 0) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = "LangRef shows llvm.vscale only as a scalar, but does not forbid a vector";
  } else if (wrong_kind) {
    // Each intrinsic has a check of its own, so one rule may have several gaps.
    result->cause = arena_printf(arena, "%s,%s", result->cause, op_family(node->op));
  }
}

static void review(Arena *arena, const Step *step, const Function *function, Result *result) {
  opt_review(arena, step, function, result);
  if (result->kind == KIND_ACCEPTS_INVALID)
    review_gap(arena, function, result);
  if (function_verify(function, NULL) != VALIDITY_VALID)
    return;
  // Releases differ in which of those calls their verifier takes.
  const char *meaningless = sve_obstacle(arena, function);
  const char *dispute = beyond_target(function);
  if (meaningless && (step->mode != STEP_VERIFY || result->kind == KIND_REJECTS_VALID)) {
    *result = result_unsupported(meaningless);
  } else if (dispute && result->kind == KIND_CRASH && step->mode == STEP_EXECUTE) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = dispute;
  }
}

// Lane counts that no register has exercise the type legaliser more than the arithmetic, so only a
// sample of them is sent. Predicates that are passed in memory exercise only the calling
// convention.
static bool should_skip(const Step *step, const Function *function) {
  enum { SAMPLE = 12, PREDICATE_REGISTERS = 4 };
  bool widened = false;
  int32_t predicates = 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    int32_t lanes = node->type.dims[0];
    widened |= node->type.scalable && (lanes == 1 || (lanes & (lanes - 1)));
    if (node->op == &op_argument && node->type.scalable && node->type.width == 1)
      predicates += (lanes + 15) / 16;
  }
  return step->mode == STEP_EXECUTE &&
         (predicates > PREDICATE_REGISTERS || (widened && function_hash(function) % SAMPLE != 0));
}

const Domain domain_sve = {
    .name = "sve",
    LLVM_DOMAIN,
    .claims = claims,
    .dialect = &sve_dialect,
    .plan = sve_plan,
    .review = review,
    .should_skip = should_skip,
};
