// What the specification leaves open, and what tells one gap in a validator from another.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/needs.h"
#include "dialects/spirv/ops.h"
#include "dialects/spirv/types.h"
#include "domains/spirv/drivers.h"
#include "ir/flow.h"

// The first node that passes, or NULL.
static const Node *find(const Function *function,
                        bool (*test)(const Function *function, const Node *node)) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (!(node->flags & FLAG_IMMEDIATE) && test(function, node))
      return node;
  return NULL;
}

// In its result or an operand.
static bool has_cooperative_type(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++)
    if (spirv_is_cooperative(function_operand(function, node, k)->type))
      return true;
  return spirv_is_cooperative(node->type);
}

static bool specialises_cooperative(const Function *function, const Node *node) {
  return (node->flags & SPIRV_SPEC) && has_cooperative_type(function, node);
}

static bool selects_cooperative(const Function *function, const Node *node) {
  (void)function;
  return spirv_op(node) && spirv_op(node)->opcode == SpvOpSelect &&
         spirv_is_cooperative(node->type);
}

static bool is_invalid(const Function *function, const Node *node) {
  return node->op != &op_unknown && !function->dialect->verify_node(function, node, NULL);
}

// The section of the specification that has the op.
static const char *section_of(const Node *node) {
  unsigned opcode = spirv_op(node)->opcode;
  if (node->op->needs & NEEDS_DOT)
    return node->flags & SPIRV_PACKED ? "packed-dot" : "dot";
  if (opcode == SpvOpExtInst)
    return "GLSL.std.450";
  if (opcode <= SpvOpTranspose)
    return "composite";
  if (opcode <= SpvOpBitcast)
    return "conversion";
  if (opcode >= SpvOpAny && opcode <= SpvOpFUnordGreaterThanEqual)
    return "relational";
  return opcode >= SpvOpShiftRightLogical && opcode <= SpvOpBitCount ? "bit" : "arithmetic";
}

static bool is_valid_with_plain_vectors(Arena *arena, const Function *function) {
  Function *plain = function_clone(arena, function);
  for (size_t i = 0; i < plain->count; i++)
    if (plain->nodes[i].type.shape == SHAPE_COOPERATIVE_VECTOR)
      plain->nodes[i].type.shape = SHAPE_VECTOR;
  return function_verify(plain, NULL) == VALIDITY_VALID;
}

// Many instructions share a rule's name, so the section of the specification goes with it.
static const char *gap_of(Arena *arena, const Function *function, const char *rule) {
  static const char *const general[] = {"saturate-decoration", "wrap-decoration",
                                        "spec-opcode",         "cooperative-type",
                                        "bitcast-same-type",   "kernel-signedness"};
  const Node *node = find(function, is_invalid);
  if (rule && strchr(rule, ',')) // a result may be reviewed twice
    return rule;
  if (!str_starts(str_of(rule), "cooperative-pair") && is_valid_with_plain_vectors(arena, function))
    return "cooperative-vector-for-vector";
  if (!rule || !node || !spirv_op(node) || rule == spirv_spec_unchecked ||
      str_index(str_of(rule), general, COUNT_OF(general)) >= 0)
    return rule;
  return arena_printf(arena, "%s,%s%s", rule, section_of(node),
                      has_cooperative_type(function, node) ? ",cooperative" : "");
}

static bool is_structural(const Node *node) {
  return node_is_flow(node) || spirv_allows(node, STRUCTURAL) || node->pointee ||
         node->type.members;
}

static bool breaks_arithmetic(const Function *function, const Result *result) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (is_invalid(function, node))
      return !is_structural(node);
  return str_is(str_of(result->cause), "capability") ||
         str_is(str_of(result->cause), "literal-high-bits");
}

// Why a divergence proves nothing, or NULL.
static const char *excuse(const Step *step, const Function *function, const Result *result) {
  Kind kind = result->kind;
  bool of_structure = kind == KIND_REJECTS_VALID ||
                      (kind == KIND_ACCEPTS_INVALID && !breaks_arithmetic(function, result));
  if (of_structure && function_reaches(function, is_structural))
    return "the own validator does not vouch for the rules of control flow and memory";
  if (kind == KIND_ACCEPTS_INVALID || kind == KIND_REJECTS_VALID)
    return find(function, specialises_cooperative)
               ? "the extensions do not say whether OpSpecConstantOp takes cooperative types"
               : NULL;
  if (kind == KIND_HANG && !result->input && spirv_asks_for_unrolling(function))
    return "the case asks for a loop to be unrolled, however long that takes";
  if (!kind_is_wrong_code(kind))
    return NULL;
  if (str_list_has(step->pass, "freeze-spec-const") && spirv_has_spec_input(function))
    return "the pass fixes specialisation constants, which are inputs here";
  if (strstr(step->pass, "-ids") && strchr(function->name, '%'))
    return "the pass renumbers ids, and the function has no name to be known by";
  return NULL;
}

void spirv_review(Arena *arena, const Step *step, const Function *function, Result *result) {
  const char *reason = excuse(step, function, result);
  if (reason) {
    *result = result_unsupported(reason);
  } else if (result->kind == KIND_ACCEPTS_INVALID &&
             str_is(str_of(result->cause), "unsigned-wrap-on-negate")) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = "the specification lists OpSNegate for NoSignedWrap only, but the extension's "
                     "history gives it both decorations";
  } else if (result->kind == KIND_REJECTS_VALID && find(function, selects_cooperative)) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = "OpSelect takes composites, but the cooperative extensions do not name it";
  } else if (result->kind == KIND_ACCEPTS_INVALID) {
    result->cause = gap_of(arena, function, result->cause);
  }
}
