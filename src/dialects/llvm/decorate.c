// What the generators of the LLVM dialects share: the last say on a node, and the classes of shape.
#include "dialects/llvm/syntax.h"
#include "generate/generate.h"

static bool computes_with_floats(const Function *function, const Node *node) {
  return op_is_on_floats(node->op) && !(node->op->traits & OP_QUIET_BITS) &&
         node->operand_count > 0 &&
         (type_is_float(node->type) || type_is_float(function_operand(function, node, 0)->type));
}

void llvm_decorate(Generator *generator, Node *node) {
  if (!node->op->detail)
    return;
  bool strict = generator->function->attributes & FUNCTION_STRICT;
  const char *twin = llvm_detail(node->op)->twin;
  if (twin && strict != ((node->op->traits & OP_EXCEPTIONS) != 0)) {
    const Op *op = generate_find(generator, twin);
    const OpFeature *feature = op ? features_op(generator->features, op) : NULL;
    node->op = op ? op : &op_unknown; // which the verifier refuses
    node->flags &= feature ? feature->flags : 0;
    node->rounding = node->op->traits & OP_ROUNDING ? generator->rounding : ROUNDING_DEFAULT;
    node->exceptions = strict ? generator->exceptions : EXCEPTIONS_IGNORE;
  } else if (!twin && strict && computes_with_floats(generator->function, node) &&
             llvm_op(node->op->name)) {
    node->op = &op_unknown; // it has no constrained form
  }
  node->flags &= llvm_allowed_flags(node);
}

// What is left of a vector after the registers are full is lowered apart.
const char *llvm_shape_class(Type type) {
  size_t lanes = type_lanes(type, 1);
  if (type_is_pointer(type))
    return "scalar";
  if (type_is_scalar(type) || type.scalable)
    return type_shape_name(type);
  return lanes == 1 ? "one-lane" : lanes & (lanes - 1) ? "odd-lanes" : "vector";
}
