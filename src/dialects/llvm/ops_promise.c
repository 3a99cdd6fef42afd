// What attributes promise, and `unreachable`. Only the parser makes these nodes.
#include "dialects/llvm/semantics.h"
#include "dialects/llvm/syntax.h"

static void sem_noundef(Evaluator *evaluator, const Node *node, Column *out) {
  sem_concatenate(evaluator, node, out);
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++)
    if (out->states[cell] & LANE_UNKNOWN)
      eval_fault(evaluator, out, cell, out->states[cell] & LANE_ANY ? FAULT_SKIP : FAULT_UB);
}

static void pass_on(LaneCall *call) {
  words_copy(call->out, call->in[0], int_words(call->node->type.width));
  call->state = call->in_states[0];
}

static void lane_nofpclass(LaneCall *call) {
  unsigned classes = llvm_classes(call, 0);
  pass_on(call);
  if (classes & call->in[1][0])
    call->state = classes & ~call->in[1][0] ? LANE_ANY : LANE_POISON;
}

static void lane_range(LaneCall *call) {
  unsigned width = call->node->type.width;
  uint64_t offset[INT_MAX_WORDS];
  uint64_t size[INT_MAX_WORDS];
  call->arithmetic->int_compute(INT_SUB, width, call->in[0], call->in[1], offset);
  call->arithmetic->int_compute(INT_SUB, width, call->in[2], call->in[1], size);
  pass_on(call);
  if (int_compare(width, false, offset, size) >= 0)
    lane_fault(call, FAULT_POISON);
}

static void sem_unreachable(Evaluator *evaluator, const Node *node, Column *out) {
  (void)node;
  for (size_t input = 0; input < evaluator->count; input++)
    eval_fault(evaluator, out, input, FAULT_UB);
}

static void sem_vscale_range(Evaluator *evaluator, const Node *node, Column *out) {
  uint64_t low = *function_operand(evaluator->function, node, 0)->constant->bits;
  uint64_t high = *function_operand(evaluator->function, node, 1)->constant->bits;
  unsigned vscale = evaluator->environment.vscale;
  if (vscale < low || (high && vscale > high) || (vscale & (vscale - 1)))
    sem_unreachable(evaluator, node, out);
}

const Op llvm_noundef = {"noundef", .evaluate = sem_noundef, .traits = OP_EFFECT | OP_CONTEXT,
                         .detail = LLVM_OP(LLVM_ATTRIBUTE, .types = "T=T")};
const Op llvm_nofpclass = {"nofpclass", .lane = lane_nofpclass,
                           .traits = OP_QUIET_BITS | OP_CONTEXT,
                           .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=Tw", LLVM_FLOAT, .immediates = 2)};
const Op llvm_range = {"range", .lane = lane_range, .traits = OP_CONTEXT,
                       .detail = LLVM_OP(LLVM_ATTRIBUTE, "T=TEE", LLVM_INT, .immediates = 6)};
const Op llvm_vscale_range = {"vscale_range", .evaluate = sem_vscale_range,
                              .traits = OP_EFFECT | OP_CONTEXT | OP_VSCALE,
                              .detail = LLVM_OP(LLVM_ATTRIBUTE, "b=ww", .immediates = 3)};
const Op llvm_unreachable = {"unreachable", .evaluate = sem_unreachable, .traits = OP_EFFECT,
                             .detail = LLVM_OP(LLVM_UNREACHABLE, .types = "b=")};
