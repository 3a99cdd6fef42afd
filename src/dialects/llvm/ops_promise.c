// What attributes promise, and `unreachable`. Only the parser makes these nodes.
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

static Value expand_unreachable(Expansion *x) {
  Value always = expand_constant(x, type_int(1), 1);
  return expand_fault_if(x, always, FAULT_UB, always);
}

static void sem_vscale_range(Evaluator *evaluator, const Node *node, Column *out) {
  uint64_t low = *function_operand(evaluator->function, node, 0)->constant->bits;
  uint64_t high = *function_operand(evaluator->function, node, 1)->constant->bits;
  unsigned vscale = evaluator->environment.vscale;
  bool outside = vscale < low || (high && vscale > high) || (vscale & (vscale - 1));
  for (size_t input = 0; outside && input < evaluator->count; input++)
    eval_fault(evaluator, out, input, FAULT_UB);
}

const Op llvm_noundef = {"noundef", .primitive = PRIM_DEFINED, .traits = OP_EFFECT | OP_CONTEXT,
                         .detail = LLVM_OP(LLVM_ATTRIBUTE, .types = "T=T")};
const Op llvm_nofpclass = {"nofpclass", .expand = expand_nofpclass,
                           .traits = OP_QUIET_BITS | OP_CONTEXT,
                           .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=Tw", LLVM_FLOAT, .immediates = 2)};
const Op llvm_range = {"range", .expand = expand_range, .traits = OP_CONTEXT,
                       .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=TEE", LLVM_INT, .immediates = 6)};
const Op llvm_vscale_range = {"vscale_range", .evaluate = sem_vscale_range,
                              .traits = OP_EFFECT | OP_CONTEXT | OP_VSCALE,
                              .detail = LLVM_OP(LLVM_ATTRIBUTE, "b=ww", .immediates = 3)};
const Op llvm_unreachable = {"unreachable", .expand = expand_unreachable, .traits = OP_EFFECT,
                             .detail = LLVM_OP(LLVM_UNREACHABLE, .types = "b=")};
