// The style of a generated function: its kind of module, its decorations and its constants.
#include "dialects/spirv/generate.h"

#include "dialects/spirv/needs.h"
#include "dialects/spirv/types.h"
#include "ir/boundary.h"

enum { SHADER_PERCENT = 25 };

static bool has_op_that_needs(const Features *features, unsigned needs, bool wanted_only) {
  for (size_t i = 0; i < features->op_count; i++) {
    const Op *op = features->ops[i].op;
    if ((op->needs & needs) && (!wanted_only || features_lists_op(features->wanted_ops, op)))
      return true;
  }
  return false;
}

static bool picks_kernel(Generator *generator) {
  const Features *features = generator->features;
  bool wanted = features->wanted_ops && has_op_that_needs(features, NEEDS_KERNEL, true);
  return choice_percent(generator->choice, wanted ? 80 : 14) &&
         has_op_that_needs(features, NEEDS_KERNEL, false);
}

static uint32_t pick_float_flags(Generator *generator, bool kernel) {
  Choice *choice = generator->choice;
  size_t way = choice_below(choice, 10);
  if (way < 6 || (way < 8 && kernel))
    return 0;
  if (way < 8)
    return SPIRV_NO_CONTRACTION;
  uint32_t flags = SPIRV_FAST_MATH;
  if (choice_percent(choice, 50))
    flags |=
        (uint32_t)choice_bits(choice, 32) & SPIRV_MODE & ~(kernel ? SPIRV_REARRANGE : SPIRV_FAST);
  return flags & SPIRV_ALLOW_TRANSFORM ? flags | SPIRV_REARRANGE : flags;
}

void spirv_begin(Generator *generator) {
  static const unsigned percents[] = {8, 50, 20, 12};
  Choice *choice = generator->choice;
  bool kernel = picks_kernel(generator);
  generator->function->attributes = kernel ? SPIRV_KERNEL : 0;
  for (size_t bit = 0; bit < COUNT_OF(percents); bit++)
    generator->style |= (uint32_t)choice_percent(choice, percents[bit]) << bit;
  generator->flags =
      FLAGS_WRAP | (kernel ? FLAG_SATURATE : 0) | pick_float_flags(generator, kernel);
  if (kernel && choice_percent(choice, 40))
    generator->rounding = (uint8_t)(ROUNDING_STATIC + CHOICE_OF(choice, spirv_roundings));
  if (kernel && generator->flag_percent == 0)
    generator->flag_percent = 30;
  // Constant folding is half of what the optimiser does.
  if (choice_percent(choice, generator->style & (STYLE_SPEC | STYLE_CONSTANTS) ? 80 : 25)) {
    generator->argument_percent = 0;
    generator->length = MIN(generator->length, 3U);
  }
  if (!kernel && !(generator->style & STYLE_STRAIGHT) && choice_percent(choice, SHADER_PERCENT))
    spirv_allow_shader(generator);
}

Type spirv_pick_type(Generator *generator, Type type) {
  const Features *features = generator->features;
  bool kernel = spirv_is_kernel(generator->function);
  // A folder is mostly written for 32 bits, so constants are of every type alike.
  if (generator->argument_percent == 0 && choice_percent(generator->choice, 40))
    type = type_shaped_like(
        features->elements[choice_below(generator->choice, features->element_count)].type, type);
  if (spirv_is_vector(type) && type.dims[0] > 4 && !kernel)
    type.dims[0] = 4;
  if (spirv_is_cooperative(type) && kernel)
    type = type_element(type);
  Type element = type;
  if (spirv_is_matrix(type) && !type_is_float(type) &&
      generate_element(generator, LEAD_FLOAT, &element))
    type = type_shaped_like(element, type);
  // Only a scalar can be specialised, so no other argument may meet a specialisation op.
  if (!type_is_scalar(type) && (generator->style & STYLE_SPEC))
    generator->argument_percent = 0;
  return type;
}

static void restyle_constant(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  bool tame = (generator->style & STYLE_TAME) && type_is_float(node->type);
  bool nulls = generator->style & STYLE_NULLS;
  if (!tame && !nulls)
    return;
  size_t lanes = spirv_is_cooperative(node->type) ? 1 : type_lanes(node->type, 1);
  Constant *constant = constant_new(generator->arena, node->type, lanes);
  size_t part_lanes = type_lanes(spirv_part(node->type), 1);
  bool zero = false;
  for (size_t lane = 0; lane < lanes; lane++) {
    if (lane % part_lanes == 0)
      zero = nulls && choice_percent(choice, lanes > 1 ? 40 : 20);
    if (zero)
      continue;
    constant->bits[lane] = *constant_lane(node->constant, lane);
    constant->states[lane] = (uint8_t)constant_state(node->constant, lane);
    if (tame && lane < node->constant->lanes)
      boundary_small(choice, node->type, &constant->bits[lane]);
    else if (tame && constant->bits[0])
      constant->bits[lane] = constant->bits[0];
  }
  if (constant_is_splat(constant))
    constant->lanes = 1;
  node->constant = constant;
  node->spelling = nulls ? 1 + (uint32_t)choice_below(choice, 3) : 0;
}

static bool can_specialise(const Generator *generator, const Node *node) {
  const Function *function = generator->function;
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(function, node, k);
    if (node_is_op(operand) && !(operand->flags & SPIRV_SPEC))
      return false;
    // Only a scalar can be specialised. A case for the validator alone has only arguments.
    if (operand->op == &op_argument && !type_is_scalar(operand->type) &&
        generator->argument_percent < 100)
      return false;
  }
  return !spirv_is_cooperative(node->type) &&
         spirv_allows(node, spirv_is_kernel(function) ? SPEC_IN_KERNEL : SPEC_IN_SHADER);
}

static void decorate_op(Generator *generator, Node *node) {
  // A float decoration means most where it is on the whole chain.
  uint32_t precise = generator->flags & (SPIRV_NO_CONTRACTION | SPIRV_FAST_MATH);
  if (precise) {
    const OpFeature *feature = features_op(generator->features, node->op);
    if (feature && !choice_percent(generator->choice, 5))
      node->flags |= feature->flags & precise;
    if (node->flags & SPIRV_FAST_MATH)
      node->flags |= generator->flags & SPIRV_MODE;
  }
  // Generator.flags is 0 where the plainest form of an op is wanted.
  if (generator->flags && (generator->style & STYLE_SPEC) && can_specialise(generator, node)) {
    node->flags = SPIRV_SPEC;
    node->rounding = ROUNDING_DEFAULT;
  }
}

void spirv_decorate(Generator *generator, Node *node) {
  if (node->flags & FLAG_IMMEDIATE)
    return;
  if (node->op == &op_constant)
    restyle_constant(generator, node);
  else if (node_is_op(node))
    decorate_op(generator, node);
  if (!type_is_int(node->type))
    return;
  if (spirv_is_kernel(generator->function) || spirv_allows(node, UNSIGNED_RESULT)) {
    node->type.signedness = UNSIGNED;
  } else if ((generator->style & STYLE_MIXED) && node_is_op(node) &&
             choice_percent(generator->choice, 30)) {
    Node flipped = *node;
    flipped.type.signedness = node->type.signedness == SIGNED ? UNSIGNED : SIGNED;
    if (generator->function->dialect->verify_node(generator->function, &flipped, NULL))
      *node = flipped;
  }
}
