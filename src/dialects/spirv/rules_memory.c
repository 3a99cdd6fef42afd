// The rules of variables, accesses and calls, under logical addressing.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/rules.h"
#include "dialects/spirv/types.h"
#include "ir/flow.h"

static const Node *operand(const Typing *typing, size_t k) {
  return function_operand(typing->function, typing->node, k);
}

static bool is_pointer(const Typing *typing, size_t k) {
  return typing_require(typing,
                        k < typing->node->operand_count &&
                            type_is_pointer(operand(typing, k)->type) &&
                            operand(typing, k)->pointee,
                        "memory-pointer", "an operand must be a pointer");
}

static bool points_to(const Typing *typing, size_t k, Type type) {
  return is_pointer(typing, k) &&
         typing_require(typing, type_equal(*operand(typing, k)->pointee, type), "memory-type",
                        "the value must have the type that the pointer points to");
}

// A constant, of which some may be specialised.
static bool is_fixed(const Node *node) {
  if (node->op == &op_argument)
    return node->spelling;
  return node->op == &op_constant || (node->flags & SPIRV_SPEC);
}

static bool same_contents(Type contents, Type pointee) {
  return type_is_aggregate(pointee) ? contents.members && contents.dims[0] == pointee.dims[0]
                                    : type_equal(contents, pointee);
}

bool rule_variable(const Typing *typing) {
  const Node *node = typing->node;
  if (!typing_require(typing, type_is_pointer(node->type) && node->pointee, "memory-pointer",
                      "the result must be a pointer"))
    return false;
  unsigned storage = spirv_storage(node->type);
  if (!typing_require(typing, !spirv_is_buffer(storage) || spirv_is_struct(*node->pointee),
                      "memory-block", "a buffer must be a struct"))
    return false;
  if (node->operand_count == 0)
    return true;
  const Node *first = operand(typing, 0);
  bool fits = spirv_takes_argument(storage)
                  ? first->op == &op_argument && same_contents(first->type, *node->pointee)
                  : is_fixed(first) && type_equal(first->type, *node->pointee);
  return typing_require(typing, fits, "memory-initializer",
                        "the initializer must be a constant of the variable's type");
}

bool rule_access_chain(const Typing *typing) {
  const Node *node = typing->node;
  if (!is_pointer(typing, 0))
    return false;
  Type type = *operand(typing, 0)->pointee;
  for (size_t k = 1; k < node->operand_count; k++) {
    const Node *index = operand(typing, k);
    const Constant *fixed = function_constant(typing->function, node->operands[k]);
    bool names_member = fixed && !fixed->states[0] && index->type.width == 32 &&
                        *fixed->bits < spirv_part_count(type);
    if (!typing_require(typing,
                        type_is_int(index->type) && type_is_scalar(index->type) &&
                            !type_is_scalar(type) && (names_member || !spirv_is_struct(type)),
                        "memory-index", "an index must be an integer that names a part"))
      return false;
    bool negative = fixed && !fixed->states[0] && index->type.signedness == SIGNED &&
                    *fixed->bits >> (index->type.width - 1);
    if (!typing_require(typing, !negative || !spirv_is_shader(typing->function), "memory-index",
                        "a logical pointer takes no negative constant as an index"))
      return false;
    type = spirv_member(type, names_member ? *fixed->bits : 0);
  }
  return typing_require(typing,
                        type_equal(node->type, operand(typing, 0)->type) && node->pointee &&
                            type_equal(*node->pointee, type),
                        "memory-type", "the result must point to what the indexes select");
}

bool rule_load(const Typing *typing) { return points_to(typing, 0, typing->result); }

bool rule_store(const Typing *typing) {
  if (!is_pointer(typing, 1) || !points_to(typing, 1, typing_operand(typing, 0)))
    return false;
  unsigned storage = spirv_storage(typing_operand(typing, 1));
  return typing_require(typing, !spirv_takes_argument(storage) || spirv_gives_result(storage),
                        "memory-read-only", "the storage class is read-only");
}

bool rule_array_length(const Typing *typing) {
  if (!is_pointer(typing, 0))
    return false;
  Type block = *operand(typing, 0)->pointee;
  Type last = block.members ? type_member(block, block.members->count - 1) : block;
  return typing_require(typing, last.members && last.members->is_runtime, "memory-type",
                        "the struct must end in a runtime array") &&
         typing_require(typing, type_equal(typing->result, spirv_uint(32)), "memory-type",
                        "the result must be an unsigned 32-bit integer");
}

static bool passes(const Node *given, const Node *parameter) {
  bool is_pointer = type_is_pointer(parameter->type);
  if (!type_equal(given->type, parameter->type) ||
      (is_pointer && !(given->pointee && type_equal(*given->pointee, *parameter->pointee))))
    return false;
  return !(parameter->flags & SPIRV_IMPLICIT) || (given->flags & SPIRV_IMPLICIT) ||
         (is_pointer ? spirv_is_global(given) : is_fixed(given));
}

bool rule_call(const Typing *typing) {
  const Node *node = typing->node;
  const Function *callee = node->symbol ? node->symbol->body : NULL;
  bool fits = callee;
  size_t k = 0;
  for (size_t i = 0; fits && i < callee->count; i++) {
    if (callee->nodes[i].op != &op_argument)
      continue;
    fits = k < node->operand_count && passes(operand(typing, k), &callee->nodes[i]);
    k++;
  }
  fits = fits && k == node->operand_count &&
         type_equal(node->type,
                    callee->result_count ? function_type(callee, callee->results[0]) : type_void());
  return typing_require(typing, fits, "call-type", "a call must have its function's types");
}

bool rule_kill(const Typing *typing) {
  return typing_require(typing, spirv_is_shader(typing->function), "capability",
                        "this needs the capability Shader");
}

static bool ends_invocation(const Function *function, const Node *kill) {
  const Node *next = kill + 1;
  while (next < function->nodes + function->count && !node_is_op(next))
    next++;
  return next < function->nodes + function->count && next->op == &op_unreachable;
}

// The argument that fills a variable is seen only through that.
static bool is_read_apart(const Function *function, const Node *variable) {
  Value contents = variable->operands[0];
  bool found = function->result_count > 0 && function->results[0] == contents;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    for (size_t k = 0; node != variable && k < node->operand_count; k++)
      found |= node->operands[k] == contents;
  return found;
}

static const char *misplacement(const Function *function, const Node *node, bool past_entry) {
  if (spirv_is(node, SPIRV_VARIABLE) && past_entry)
    return "a variable must stand in the first block";
  if (spirv_is(node, SPIRV_VARIABLE) && spirv_takes_argument(spirv_storage(node->type)) &&
      (node->operand_count == 0 || is_read_apart(function, node)))
    return "an input must be read through its variable";
  if (type_is_pointer(node->type) && !node->pointee)
    return "a pointer must come from a variable or a parameter";
  if (spirv_is(node, SPIRV_KILL) && !ends_invocation(function, node))
    return "OpKill must end its block";
  return NULL;
}

bool spirv_verify_places(const Function *function, Error *error) {
  bool past_entry = false;
  const char *fault =
      function->result_count > 0 && type_is_pointer(function_type(function, function->results[0]))
          ? "a function cannot return a pointer"
          : NULL;
  for (size_t i = 0; i < function->count && !fault; i++) {
    fault = misplacement(function, &function->nodes[i], past_entry);
    past_entry |= node_ends_block(&function->nodes[i]);
  }
  return !fault || error_rule(error, "memory-place", "%s", fault);
}
