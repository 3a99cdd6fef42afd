// Loops that ask to be unrolled, and would take a pass long to do so. That is no fault of the pass.
#include "dialects/spirv/ops.h"
#include "domains/spirv/drivers.h"
#include "ir/flow.h"

enum { MOST_TRIPS = 64 };

static bool asks_for_unrolling(const Node *node) {
  return node->op == &op_construct && node->operand_count == 2 && (node->flags & SPIRV_UNROLL);
}

bool spirv_asks_for_unrolling(const Function *function) {
  return function_reaches(function, asks_for_unrolling);
}

// Its first operand that is a constant, or NULL.
static const Node *fixed_operand(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++)
    if (function_constant(function, node->operands[k]))
      return function_operand(function, node, k);
  return NULL;
}

static __int128 number_of(const Node *constant) {
  uint64_t bits = *constant->constant->bits;
  return constant->type.signedness == SIGNED ? (__int128)int_signed(bits, constant->type.width)
                                             : bits;
}

static __int128 magnitude(__int128 number) { return number < 0 ? -number : number; }

// Whether the compare sets a counter against a constant that lies many steps from where it starts,
// by the signedness of their types.
static bool spans_far(const Function *function, const Node *compare) {
  const Node *bound = fixed_operand(function, compare);
  const Node *phi =
      function_operand(function, compare, function_operand(function, compare, 0) == bound);
  const Node *first = phi->op == &op_phi ? fixed_operand(function, phi) : NULL;
  for (size_t k = 0; bound && first && k < phi->operand_count; k += 2) {
    const Node *next = function_operand(function, phi, k);
    const Node *step = next->op->primitive == PRIM_INT ? fixed_operand(function, next) : NULL;
    if (step &&
        magnitude(number_of(bound) - number_of(first)) > MOST_TRIPS * magnitude(number_of(step)))
      return true;
  }
  return false;
}

bool spirv_may_unroll_long(const Function *function) {
  bool asks = false;
  bool far = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->symbol && node->symbol->body && spirv_may_unroll_long(node->symbol->body))
      return true;
    asks |= asks_for_unrolling(node);
    far |= node->op->primitive == PRIM_COMPARE && node->operand_count == 2 &&
           function_operand(function, node, 0)->type.width > 8 && spans_far(function, node);
  }
  return asks && far;
}
