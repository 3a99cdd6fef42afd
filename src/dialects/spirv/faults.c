// Faults that no change of one type can plant. Each changes the last op, or says that it cannot.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/needs.h"
#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"
#include "ir/edit.h"

typedef bool (*Planter)(Generator *generator, Node *node);

// A decoration that is not for this op, or not for this kind of module.
static bool misplace_decoration(Generator *generator, Node *node) {
  static const uint32_t flags[] = {FLAG_NSW, FLAG_NUW, FLAG_SATURATE, SPIRV_NO_CONTRACTION};
  uint32_t flag = CHOICE_OF(generator->choice, flags);
  bool kernel = spirv_is_kernel(generator->function);
  // In the wrong kind of module, the decoration must be right for the op, and the other way round.
  bool wrong_module = flag == (kernel ? SPIRV_NO_CONTRACTION : FLAG_SATURATE);
  if (spirv_op(node)->extended || (node->flags & (SPIRV_SPEC | SPIRV_MODE)) ||
      wrong_module != ((node->op->flags & flag) != 0) ||
      (flag == SPIRV_NO_CONTRACTION && !wrong_module))
    return false;
  node->flags |= flag;
  return true;
}

static bool spoil_float_mode(Generator *generator, Node *node) {
  if (spirv_is_kernel(generator->function) || (node->flags & SPIRV_SPEC))
    return false;
  if (spirv_op(node)->opcode == SpvOpFConvert)
    node->rounding = ROUNDING_STATIC + ROUND_TOWARD_ZERO;
  else if (node->op->flags & SPIRV_NO_CONTRACTION)
    node->flags = choice_percent(generator->choice, 50) ? SPIRV_NO_CONTRACTION | SPIRV_FAST_MATH
                                                        : SPIRV_FAST_MATH | SPIRV_ALLOW_TRANSFORM;
  else
    return false;
  return true;
}

static bool omit_capability(Generator *generator, Node *node) {
  Function *function = generator->function;
  unsigned needs = spirv_node_needs(function, node);
  if ((needs & NEEDS_DOT_INPUT) && choice_percent(generator->choice, 50))
    function->attributes |= SPIRV_OMITS_INPUT_CAPABILITY;
  else if (needs & NEEDS_OF_OPS)
    function->attributes |= SPIRV_OMITS_OP_CAPABILITY;
  else if ((needs & NEEDS_KERNEL) && !node->rounding && !(node->flags & SPIRV_MODE) &&
           !(spirv_function_needs(function) & NEEDS_VECTOR16))
    function->attributes &= ~SPIRV_KERNEL;
  else
    return false;
  return true;
}

// A specialisation op that is for the other kind of module.
static bool specialise(Generator *generator, Node *node) {
  bool kernel = spirv_is_kernel(generator->function);
  if ((spirv_op(node)->allows & SPEC_ANYWHERE) != (kernel ? SPEC_IN_SHADER : SPEC_IN_KERNEL))
    return false;
  node->flags = SPIRV_SPEC;
  node->rounding = ROUNDING_DEFAULT;
  return true;
}

// A specialisation op on a value that is computed in the function.
static bool specialise_late(Generator *generator, Node *node) {
  Function *function = generator->function;
  Node copy = {.op = generate_find(generator, "OpCopyObject"),
               .type = function_operand(function, node, 0)->type,
               .operand_count = 1,
               .operands = {node->operands[0]}};
  if (!copy.op || !(node->flags & SPIRV_SPEC))
    return false;
  edit_insert(function, generator->last, &copy);
  function->nodes[generator->last + 1].operands[0] = generator->last;
  generator->last++;
  return true;
}

static bool spoil_literal(Generator *generator, Node *node) {
  Node *literal = &generator->function->nodes[node->operands[node->operand_count - 1]];
  if (node->flags & SPIRV_PACKED) {
    node->flags &= ~SPIRV_PACKED;
    return true;
  }
  if (!(literal->flags & FLAG_IMMEDIATE))
    return false;
  // Near the end of the range, on either side of it.
  literal->constant =
      constant_of(generator->arena, literal->type, choice_between(generator->choice, 2, 8));
  return true;
}

static bool spoil_count(Generator *generator, Node *node) {
  if (spirv_op(node)->arity != 0)
    return false;
  if (choice_percent(generator->choice, 50))
    node->operands[node->operand_count++] = node->operands[0];
  else
    node->operand_count--;
  return true;
}

// The signedness of the result, or of an operand.
static bool flip_signedness(Generator *generator, Node *node) {
  size_t place = choice_below(generator->choice, node->operand_count + 1U);
  Node *part =
      place < node->operand_count ? &generator->function->nodes[node->operands[place]] : node;
  if (!type_is_int(part->type) || (part->flags & FLAG_IMMEDIATE))
    return false;
  part->type.signedness = part->type.signedness == SIGNED ? UNSIGNED : SIGNED;
  return true;
}

// One extent or part of a composite operand or result, where the rest of its type stays.
static bool spoil_composite(Generator *generator, Node *node) {
  size_t place = choice_below(generator->choice, node->operand_count + 1U);
  Node *part =
      place < node->operand_count ? &generator->function->nodes[node->operands[place]] : node;
  Type *type = &part->type;
  if (type_is_scalar(*type) || part->op == &op_constant)
    return false;
  size_t dim = choice_below(generator->choice, type->rank);
  if (spirv_op(node)->opcode >= SpvOpIAddCarry && spirv_op(node)->opcode <= SpvOpSMulExtended &&
      part == node && choice_percent(generator->choice, 50))
    type->text = spirv_uneven;
  else if (!spirv_is_cooperative_matrix(*type))
    type->dims[dim] = choice_between(generator->choice, 2, 5);
  else if (dim == DIM_ROWS || dim == DIM_COLUMNS)
    type->dims[dim] *= 2;
  else
    type->dims[dim] = dim == DIM_USE ? type->dims[dim] % USE_ACCUMULATOR + 1 : SpvScopeWorkgroup;
  return true;
}

// A type that cannot exist, in every place of the lead's.
static bool spoil_type(Generator *generator, Node *node) {
  Function *function = generator->function;
  Type old = node->type;
  Type type = old;
  if (spirv_is_matrix(old) || spirv_is_cooperative(old))
    type = type_shaped_like(spirv_is_matrix(old) ? spirv_uint(32) : type_bool(), old);
  for (size_t i = 0; i < function->count; i++)
    if (function->nodes[i].op == &op_constant && type_equal(function->nodes[i].type, old))
      return false;
  if (type_equal(type, old) || !spirv_allows(node, MOVES) || node->operand_count != 1)
    return false;
  function->nodes[node->operands[0]].type = node->type = type;
  return true;
}

bool spirv_break_rule(Generator *generator) {
  static const Planter planters[] = {
      flip_signedness, spoil_composite, misplace_decoration, spoil_float_mode, omit_capability,
      specialise,      specialise_late, spoil_literal,       spoil_count,      spoil_type};
  for (int tries = 0; tries < 4; tries++)
    if (CHOICE_OF(generator->choice, planters)(generator,
                                               &generator->function->nodes[generator->last]))
      return true;
  return false;
}
