#include "dialects/sve/generate.h"
#include "dialects/sve/ops.h"
#include "ir/edit.h"

static const OpTable tables[] = {
    LLVM_TABLE(llvm_basic_ops),  {llvm_float_ops, 1},         LLVM_TABLE(llvm_lane_ops),
    LLVM_TABLE(llvm_vector_ops), LLVM_TABLE(llvm_memory_ops), LLVM_TABLE(sve_ops),
    LLVM_TABLE(llvm_int_ops),    LLVM_TABLE(llvm_sign_ops),
};

static const ElementChoice elements[] = {
    {"i32", 20}, {"i8", 24}, {"i16", 14}, {"i64", 14}, {"i1", 20},
    {"f32", 6},  {"f64", 4}, {"f16", 5},  {"bf16", 1},
};

#define SCALABLE(lanes)                                                                            \
  {                                                                                                \
    .shape = SHAPE_VECTOR, .rank = 1, .scalable = 1, .dims = {(lanes) }                            \
  }
#define FIXED(lanes)                                                                               \
  {                                                                                                \
    .shape = SHAPE_VECTOR, .rank = 1, .dims = {(lanes) }                                           \
  }

// Most fixed vectors come from subvector ops. They are here for the reducer.
static const ShapeChoice shapes[] = {
    {SCALABLE(4), 60}, {SCALABLE(16), 80}, {SCALABLE(8), 50}, {SCALABLE(2), 50}, {{0}, 15},
    {FIXED(2), 1},     {FIXED(4), 1},      {SCALABLE(32), 8}, {SCALABLE(1), 2},  {SCALABLE(3), 1},
    {SCALABLE(6), 1},  {SCALABLE(12), 1},  {SCALABLE(24), 1},
};

static void begin(Generator *generator) {
  // Masks and splats are ops too, and would leave little room for the chain.
  generator->length += generator->length / 2 + 1;
  // The core's idioms are of plain arithmetic, which other domains have too.
  generator->idiom_percent = choice_percent(generator->choice, 70) ? 55 : 30;
}

// Most chains start from lanes that fill one register, as SVE's intrinsics need.
static Type pick_type(Generator *generator, Type type) {
  bool can_pack = sve_register_lanes(type) && type.width >= 8 && type.width <= 64;
  if (can_pack && !choice_percent(generator->choice, 25))
    type.dims[0] = SVE_GRANULE / type.width;
  return type;
}

static void decorate(Generator *generator, Node *node) {
  static const uint32_t spellings[] = {LLVM_SPELL_PLAIN, LLVM_SPELL_PLAIN, LLVM_SPELL_SPLAT,
                                       LLVM_SPELL_SHUFFLE};
  llvm_decorate(generator, node);
  if (node->op == &op_constant && node->type.scalable && !(node->flags & FLAG_IMMEDIATE) &&
      !constant_state(node->constant, 0))
    node->spelling = CHOICE_OF(generator->choice, spellings);
}

// Predicates have registers and rules of their own, and so faults of their own.
static const char *shape_class(Type type) {
  if (!type.scalable)
    return type_shape_name(type);
  uint32_t lanes = (uint32_t)type.dims[0];
  if (lanes == 1 || (lanes & (lanes - 1)))
    return lanes == 1 ? "one-lane" : "odd-lanes";
  return type.width == 1 ? "predicate" : "scalable";
}

// A predicate whose first lanes are set is a pattern.
static bool spell(Function *function, Value value, const Constant *lanes) {
  Type type = function_type(function, value);
  if (!sve_takes(TAKES_PREDICATE, type))
    return false;
  size_t set = 0;
  for (size_t i = 0; i < lanes->lanes; i++) {
    if (lanes->states[i] || (lanes->bits[i] && set < i))
      return false;
    set += lanes->bits[i];
  }
  int pattern = PATTERN_POW2 + 1;
  while (pattern <= PATTERN_VL256 && sve_pattern_lanes((uint64_t)pattern, lanes->lanes) != set)
    pattern++;
  if (pattern > PATTERN_VL256)
    return false;
  edit_insert(function, value,
              &(Node){.op = &op_constant,
                      .type = type_int(32),
                      .flags = FLAG_IMMEDIATE,
                      .constant = constant_of(function->arena, type_int(32), pattern)});
  function->nodes[value + 1] =
      (Node){.op = dialect_op(&sve_dialect, str_of("llvm.aarch64.sve.ptrue")),
             .type = type,
             .operand_count = 1,
             .operands = {value}};
  return true;
}

const Dialect sve_dialect = {
    .name = "sve",
    LLVM_DIALECT,
    DIALECT_LISTS(tables, elements, shapes),
    .simplify = llvm_simplify,
    .idioms = sve_idioms,
    .idiom_count = COUNT_OF(sve_idioms),
    .begin = begin,
    .pick_type = pick_type,
    .decorate = decorate,
    .spell = spell,
    .shape_class = shape_class,
};
