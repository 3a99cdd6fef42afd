// What attributes promise.
#include "dialects/llvm/semantics.h"
#include "dialects/llvm/syntax.h"

static Value expand_nofpclass(Expansion *x) {
  Type truths = type_shaped_like(type_int(1), x->node->type);
  Value banned = expand_binary(x, PRIM_CLASS, 0, truths, x->in[0], x->in[1]);
  return expand_fault_if(x, banned, FAULT_POISON, x->in[0]);
}

static Value expand_range(Expansion *x) {
  Value low = expand_unary(x, PRIM_CONCATENATE, x->node->type, x->in[1]);
  Value high = expand_unary(x, PRIM_CONCATENATE, x->node->type, x->in[2]);
  Value offset = expand_int(x, INT_SUB, x->in[0], low);
  Value outside = expand_compare(x, RELATION_GREATER | RELATION_EQUAL, offset,
                                 expand_int(x, INT_SUB, high, low));
  return expand_fault_if(x, outside, FAULT_POISON, x->in[0]);
}

static Value expand_align(Expansion *x) {
  Value none = expand_constant(x, type_int(64), 0);
  return expand_node(x, PRIM_OFFSET, 0,
                     (Node){.type = x->node->type,
                            .alignment = x->node->alignment,
                            .operand_count = 2,
                            .operands = {x->in[0], none}});
}

static Value expand_nonnull(Expansion *x) {
  Value null = expand_constant(x, x->node->type, 0);
  Value is_null = expand_binary(x, PRIM_COMPARE, RELATION_EQUAL, type_int(1), x->in[0], null);
  return expand_fault_if(x, is_null, FAULT_POISON, x->in[0]);
}

// What the bytes held must not matter, so they may as well hold poison.
static Value expand_initializes(Expansion *x) {
  Value first = expand_binary(x, PRIM_OFFSET, 0, type_memory(), x->in[0], x->in[1]);
  Value poison = expand_state(x, type_int(8), LANE_POISON);
  Value size = expand_int(x, INT_SUB, x->in[2], x->in[1]);
  return expand_node(
      x, PRIM_FILL, 0,
      (Node){.type = type_void(), .operand_count = 3, .operands = {first, poison, size}});
}

static void sem_vscale_range(Evaluator *evaluator, const Node *node, Column *out) {
  uint64_t low = *function_operand(evaluator->function, node, 0)->constant->bits;
  uint64_t high = *function_operand(evaluator->function, node, 1)->constant->bits;
  unsigned vscale = evaluator->environment.vscale;
  bool outside = vscale < low || (high && vscale > high) || (vscale & (vscale - 1));
  for (size_t input = 0; outside && input < evaluator->count; input++)
    eval_fault(evaluator, out, input, FAULT_UB);
}

static uint64_t number_at(const Function *function, const Node *node, size_t k) {
  return *function_operand(function, node, k)->constant->bits;
}

static bool verify_classes(const Function *function, const Node *node, Error *error) {
  uint64_t mask = number_at(function, node, 1);
  return (mask && !(mask >> LLVM_CLASS_COUNT)) ||
         error_rule(error, "class-mask", "'nofpclass' needs some classes, and no other bits");
}

bool llvm_is_empty_range(const Function *function, const Node *node) {
  return node->op == &llvm_range && constant_equal(function_operand(function, node, 1)->constant,
                                                   function_operand(function, node, 2)->constant);
}

static bool verify_range(const Function *function, const Node *node, Error *error) {
  const Constant *low = function_operand(function, node, 1)->constant;
  return !llvm_is_empty_range(function, node) || int_is(node->type.width, low->bits, 0) ||
         error_rule(error, "range-bounds", "the bounds of a range must differ, or both be 0");
}

static bool verify_vscale_range(const Function *function, const Node *node, Error *error) {
  uint64_t low = number_at(function, node, 0);
  uint64_t high = number_at(function, node, 1);
  return (__builtin_popcountll(low) == 1 &&
          (!high || (__builtin_popcountll(high) == 1 && low <= high))) ||
         error_rule(error, "vscale-bounds", "the bounds of vscale are powers of two, in order");
}

static bool verify_initializes(const Function *function, const Node *node, Error *error) {
  int64_t start = (int64_t)number_at(function, node, 1);
  bool in_order = start < (int64_t)number_at(function, node, 2);
  for (const Node *other = function->nodes; other < function->nodes + function->count; other++)
    if (other->op == node->op && other->operands[0] == node->operands[0] &&
        other->operands[1] < node->operands[1])
      in_order &= (int64_t)number_at(function, other, 2) < start;
  return in_order || error_rule(error, "initializes-order",
                                "the ranges of 'initializes' must ascend, with gaps between them");
}

const Op llvm_noundef = {"noundef", .primitive = PRIM_DEFINED, .traits = OP_EFFECT | OP_CONTEXT,
                         .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=T", .t = LLVM_ANY)};
const Op llvm_nofpclass = {
    "nofpclass", .expand = expand_nofpclass, .traits = OP_QUIET_BITS | OP_CONTEXT,
    .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=Tw", LLVM_FLOAT, .immediates = 2, .rule = verify_classes)};
const Op llvm_range = {
    "range", .expand = expand_range, .traits = OP_CONTEXT,
    .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=TEE", LLVM_INT, .immediates = 6, .rule = verify_range)};
const Op llvm_vscale_range = {
    "vscale_range", .evaluate = sem_vscale_range, .traits = OP_EFFECT | OP_CONTEXT | OP_VSCALE,
    .detail = LLVM_OP(LLVM_ATTRIBUTE, "b=ww", .immediates = 3, .rule = verify_vscale_range)};
const Op llvm_align = {"align", .expand = expand_align, .traits = OP_CONTEXT,
                       .detail = LLVM_OP(LLVM_ATTRIBUTE, .types = "p=p")};
const Op llvm_initializes = {
    "initializes", .expand = expand_initializes, .traits = OP_EFFECT | OP_CONTEXT,
    .detail = LLVM_OP(LLVM_ATTRIBUTE, "v=pxx", .immediates = 6, .rule = verify_initializes)};
const Op llvm_nonnull = {"nonnull", .expand = expand_nonnull, .traits = OP_CONTEXT,
                         .detail = LLVM_OP(LLVM_ATTRIBUTE, .types = "p=p")};
