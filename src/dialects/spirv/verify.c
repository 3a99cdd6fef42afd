// The own validator: which types exist, and what holds for every instruction before its own rule.
#include "dialects/spirv/needs.h"
#include "dialects/spirv/rules.h"
#include "dialects/spirv/types.h"
#include "ir/flow.h"

static bool verify_element(const Function *function, Type type, Error *error) {
  bool usual = type.width == 16 || type.width == 32 || type.width == 64;
  if (type_is_float(type) && type.format > FORMAT_F16)
    return error_rule(error, "type-width", "a float must be 16, 32 or 64 bits wide");
  if (type_is_int(type) && ((!usual && type.width != 8) || type.signedness == SIGNLESS))
    return error_rule(error, "type-width", "an integer must be 8, 16, 32 or 64 bits wide");
  if (type.signedness == SIGNED && spirv_is_kernel(function))
    return error_rule(error, "kernel-signedness", "in a Kernel, Signedness must be 0");
  return true;
}

bool spirv_verify_type(const Function *function, Type type, Error *error) {
  int32_t count = type.dims[0];
  if (!type_is_plain(type)) // an aggregate's members are verified where they are made
    return true;
  if (spirv_is_vector(type) && (count < 2 || count > 4) &&
      !((count == 8 || count == 16) && spirv_is_kernel(function)))
    return error_rule(error, "vector-size",
                      "a vector must have 2, 3 or 4 components, or with Vector16 8 or 16");
  if (spirv_is_matrix(type) && (!type_is_float(type) || type.rank != 2 || count < 2 || count > 4))
    return error_rule(error, "matrix-columns", "a matrix must have 2, 3 or 4 float vectors");
  if (spirv_is_cooperative(type) && type.element == ELEMENT_BOOL)
    return error_rule(error, "cooperative-component", "a cooperative type must be numerical");
  if (spirv_is_matrix(type) || type.shape == SHAPE_STRUCT)
    return spirv_verify_type(function, spirv_part(type), error);
  return verify_element(function, type, error);
}

static bool verify_wrap(const Typing *typing) {
  const Node *node = typing->node;
  uint32_t misplaced =
      node->flags & FLAGS_WRAP & (node->flags & SPIRV_SPEC ? ~0U : ~node->op->flags);
  bool negation = spirv_op(node)->opcode == SpvOpSNegate && !(node->flags & SPIRV_SPEC);
  return typing_require(typing, !misplaced,
                        negation ? "unsigned-wrap-on-negate" : "wrap-decoration",
                        "this instruction cannot have that wrap decoration");
}

static bool verify_decorations(const Typing *typing) {
  const Function *function = typing->function;
  const Node *node = typing->node;
  uint32_t flags = node->flags;
  // A Shader may round a value that is only stored.
  bool may_round = !spirv_is_shader(function) || function->unevaluated;
  return verify_wrap(typing) &&
         typing_require(typing, !(flags & FLAG_SATURATE & ~node->op->flags), "saturate-decoration",
                        "SaturatedConversion is only for conversions to integers") &&
         typing_require(typing, !node->rounding || may_round, "rounding-decoration",
                        "in a Shader, FPRoundingMode is only for a value that is stored") &&
         typing_require(typing, !(flags & SPIRV_NO_CONTRACTION) || !(flags & SPIRV_MODE),
                        "contraction-and-mode", "NoContraction excludes FPFastMathMode") &&
         typing_require(typing, !(flags & SPIRV_ALLOW_TRANSFORM) || !(~flags & SPIRV_REARRANGE),
                        "transform-mode", "AllowTransform needs AllowContract and AllowReassoc");
}

static bool verify_spec(const Typing *typing) {
  const Function *function = typing->function;
  const Node *node = typing->node;
  unsigned where = (spirv_is_shader(function) ? SPEC_IN_SHADER : 0) |
                   (spirv_is_kernel(function) ? SPEC_IN_KERNEL : 0);
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(function, node, k);
    if (!typing_require(typing, !spirv_op(operand) || (operand->flags & SPIRV_SPEC), "spec-operand",
                        "the operands of a specialisation constant must be constants"))
      return false;
  }
  return typing_require(typing, spirv_allows(node, where), "spec-opcode",
                        "this module cannot use the opcode in OpSpecConstantOp");
}

// The extensions list the instructions that take their types. What moves a composite takes any.
static bool verify_cooperative(const Typing *typing) {
  const Node *node = typing->node;
  for (size_t k = 0; k <= node->operand_count && !spirv_allows(node, MOVES); k++) {
    Type type = k < node->operand_count ? typing_operand(typing, k) : typing->result;
    if (!typing_require(typing, !spirv_is_cooperative(type) || spirv_takes(node, type),
                        "cooperative-type", "this instruction does not take that cooperative type"))
      return false;
  }
  return true;
}

// The needs that depend on the kind of module. The reader checks the others against what is
// declared, and the writer declares them.
static bool verify_needs(const Typing *typing) {
  const Function *function = typing->function;
  unsigned lacking = (spirv_is_kernel(function) ? 0 : NEEDS_KERNEL) |
                     (spirv_is_shader(function) ? 0 : NEEDS_SHADER);
  if (function->attributes & SPIRV_OMITS_OP_CAPABILITY)
    lacking |= NEEDS_OF_OPS;
  if (function->attributes & SPIRV_OMITS_INPUT_CAPABILITY)
    lacking |= NEEDS_DOT_INPUT;
  lacking &= spirv_node_needs(function, typing->node);
  return !lacking || error_rule(typing->error, "capability", "%s: this needs %s",
                                typing->node->op->name, spirv_requirement(lacking)->name);
}

bool spirv_verify_node(const Function *function, const Node *node, Error *error) {
  if (!(node->flags & FLAG_IMMEDIATE) && !spirv_verify_type(function, node->type, error))
    return false;
  const SpirvOp *op = spirv_op(node);
  if (!op)
    return true;
  Typing typing = {function, node, node->type, error};
  if (op->allows & STRUCTURAL)
    return op->rule(&typing);
  size_t ids = 0;
  while (ids < node->operand_count &&
         !(function_operand(function, node, ids)->flags & FLAG_IMMEDIATE))
    ids++;
  return typing_require(&typing, op->arity ? ids == op->arity : ids > 0, "operand-count",
                        "it has the wrong number of operands") &&
         verify_cooperative(&typing) && op->rule(&typing) &&
         typing_require(&typing, !(op->allows & UNSIGNED_RESULT) || node->type.signedness != SIGNED,
                        "unsigned-result", "the result must have a Signedness of 0") &&
         (!(node->flags & SPIRV_SPEC) || verify_spec(&typing)) &&
         (!(node->flags || node->rounding) || verify_decorations(&typing)) && verify_needs(&typing);
}

bool spirv_verify_function(const Function *function, Error *error) {
  if (function->result_count > 1)
    return error_rule(error, "result-count", "a function returns at most one value");
  return function->unverified || (spirv_verify_places(function, error) &&
                                  (!spirv_is_shader(function) || !function_has_blocks(function) ||
                                   spirv_verify_constructs(function, error)));
}
