// What MLIR's documents leave open.
#include <stdlib.h>

#include "dialects/mlir/arith.h"
#include "domains/arith/arith.h"
#include "semantics/path.h"
#include "triage/known.h"

static bool holds(const Function *function, const char *ops) {
  for (size_t i = 0; i < function->count; i++)
    if (features_lists_op(ops, function->nodes[i].op))
      return true;
  return false;
}

static bool has_element(const Function *function, Type element) {
  for (size_t i = 0; i < function->count; i++)
    if (type_same_element(function->nodes[i].type, element))
      return true;
  return false;
}

// Releases count tf32 as 19 bits or as 32, which decides the casts that it allows.
static bool hangs_on_tf32(const Function *function, const Result *result) {
  bool on_width = result->kind == KIND_ACCEPTS_INVALID
                      ? str_is(str_of(result->cause), "cast-width")
                      : result->kind == KIND_REJECTS_VALID &&
                            holds(function, "extf,truncf,bitcast,scaling_extf,scaling_truncf");
  return on_width && has_element(function, type_float(FORMAT_TF32));
}

static const char *verifier_dispute(const char *rule) {
  static const char *const disputes[][2] = {
      {ARITH_RULE_COMPATIBLE_SHAPE,
       "the documentation asks for the same type or shape; the traits ask for a compatible one"},
      {ARITH_RULE_SCALE_SHAPE,
       "the documentation expects a scale in the shape of the input; no trait asks for that"},
      {ARITH_RULE_UNRANKED_CAST,
       "whether unranked tensors have the same dimensions is not specified"},
  };
  for (size_t i = 0; rule && i < COUNT_OF(disputes); i++)
    if (strcmp(rule, disputes[i][0]) == 0)
      return disputes[i][1];
  return NULL;
}

// Whether one of these ops can be behind a difference in values. For poison, that takes another op
// which uses its result.
static bool may_cause(const Function *function, Kind kind, const char *ops) {
  if (kind == KIND_WRONG_VALUE)
    return holds(function, ops);
  for (size_t i = 0; i < function->count; i++)
    for (size_t k = 0; k < function->nodes[i].operand_count; k++)
      if (features_lists_op(ops, function_operand(function, &function->nodes[i], k)->op))
        return true;
  return false;
}

// MLIR reorders the sums of a map at will, even as it parses. Near the limits, another order wraps.
static bool is_huge_term(const Node *node, const Column *value) {
  static const int64_t huge = INT64_C(1) << 48;
  int64_t number = (int64_t)value->bits[0];
  return features_lists_op("affine.sum,affine.product", node->op) && !value->states[0] &&
         (number >= huge || number <= -huge);
}

static const char *value_dispute(const Step *step, const Function *function, const Result *result) {
  Kind kind = result->kind;
  if (result->input && holds(function, "affine.sum") &&
      path_any(function, result->input, is_huge_term))
    return "the terms of an affine map have no order, and in another they may wrap";
  bool floats = str_list_has(step->pass, "arith-emulate-unsupported-floats");
  bool ints = str_list_has(step->pass, "arith-emulate-wide-int");
  if ((floats && may_cause(function, kind, "scaling_truncf")) ||
      ((floats || ints) && may_cause(function, kind, "itofp")))
    return "an emulated conversion to a float is not promised to round only once";
  if (may_cause(function, kind, "clampf"))
    return "the formula that the documentation gives for math.clampf is no clamp";
  if (floats && kind == KIND_WRONG_VALUE && strchr(step->pass, ','))
    return "emulation lets later passes remove the roundings between emulated ops";
  if (ints && may_cause(function, kind, "index_cast"))
    return "wide-integer emulation takes index to be no wider than the widest integer";
  return NULL;
}

static bool has_poison(const Witness *witness) {
  for (size_t i = 0; witness && i < witness->count; i++)
    if (strstr(witness->arguments[i], "poison"))
      return true;
  return false;
}

// The words of the tool's first error that name no op, type or number, and the kind of the type
// that it refuses. Without that, one omission would be reduced to another.
static const char *complaint(Arena *arena, const char *output) {
  static const char refusal[] = "but got '";
  const char *at = output ? strstr(output, "error: ") : NULL;
  Text text = {.arena = arena};
  bool quoted = false;
  Str word;
  if (!at)
    return NULL;
  at += strlen("error: ");
  for (Str rest = {at, strcspn(at, "\r\n")}; str_next(&rest, ' ', &word);) {
    if (!quoted && word.size > 0 && strcspn(word.data, "'0123456789") >= word.size)
      text_printf(&text, "%s%.*s", text.size ? " " : "", STR_ARG(word));
    for (size_t i = 0; i < word.size; i++)
      quoted ^= word.data[i] == '\'';
  }
  const char *type = str_find((Str){at, strcspn(at, "\r\n")}, refusal);
  if (type)
    text_printf(&text, " %.*s", (int)strcspn(type + strlen(refusal), "'<0123456789"),
                type + strlen(refusal));
  return text.data;
}

// The own rules for the dialects around arith are those of this release.
static bool has_older_rules(const Step *step, const Function *function, const Result *result) {
  enum { RULES_SINCE = 22 };
  unsigned long major = step->version ? strtoul(step->version, NULL, 10) : 0;
  bool is_beyond_arith = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    is_beyond_arith |= node_is_op(node) && !str_starts(str_of(node->op->name), "arith.");
  return (result->kind == KIND_REJECTS_VALID || result->kind == KIND_ACCEPTS_INVALID) && major &&
         major < RULES_SINCE && is_beyond_arith;
}

void arith_review(Arena *arena, const Step *step, const Function *function, Result *result) {
  const char *dispute = NULL;
  if (has_older_rules(step, function, result))
    *result = result_unsupported("this version has other rules for the dialects beside arith");
  else if (hangs_on_tf32(function, result))
    dispute = "how many bits tf32 has is not specified";
  else if (result->kind == KIND_ACCEPTS_INVALID)
    dispute = verifier_dispute(result->cause);
  else if (strstr(step->pass, "-to-spirv") && has_poison(result->witness))
    dispute = "SPIR-V has no poison, and what may stand for it as an argument is not specified";
  else if (kind_class(result->kind) == KIND_WRONG_VALUE && result->blame == BLAME_REFERENCE)
    dispute = value_dispute(step, function, result);
  else if (result->kind == KIND_INVALID_OUTPUT)
    result->cause = complaint(arena, result->output);
  if (dispute) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = dispute;
  }
}
