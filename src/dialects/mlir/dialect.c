// The dialect as the core sees it, with the types that cases are made of.
#include "dialects/mlir/generate.h"

static const OpTable tables[] = {{arith_ops, ARITH_OP_COUNT},   {index_ops, INDEX_OP_COUNT},
                                 {math_ops, MATH_OP_COUNT},     {vector_ops, VECTOR_OP_COUNT},
                                 {affine_ops, AFFINE_OP_COUNT}, {flow_ops, FLOW_OP_COUNT}};

static const ElementChoice elements[] = {
    {"i8", 40},        {"i16", 20},       {"i32", 24},
    {"f32", 30},       {"i64", 18},       {"f64", 14},
    {"f16", 14},       {"index", 16},     {"i1", 10},
    {"i4", 8},         {"bf16", 10},      {"i2", 2},
    {"i3", 2},         {"i7", 2},         {"i12", 2},
    {"i19", 1},        {"i33", 2},        {"i63", 1},
    {"i128", 8},       {"i65", 2},        {"i80", 1},
    {"i256", 1},       {"i1024", 1},      {"f128", 3},
    {"f80", 3},        {"tf32", 2},       {"f8E5M2", 3},
    {"f8E4M3FN", 3},   {"f8E4M3", 1},     {"f8E3M4", 1},
    {"f8E5M2FNUZ", 1}, {"f8E4M3FNUZ", 1}, {"f8E4M3B11FNUZ", 1},
    {"f8E8M0FNU", 3},  {"f6E2M3FN", 1},   {"f6E3M2FN", 1},
    {"f4E2M1FN", 3},   {"i0", 1},         {"si8", 0},
    {"ui8", 0},        {"ui1", 0},        {"si32", 0},
};

#define SHAPED(kind, rank_, ...) {.shape = SHAPE_##kind, .rank = (rank_), __VA_ARGS__}

// Those without weight only serve to break rules.
static const ShapeChoice shapes[] = {
    {{0}, 200},
    {SHAPED(VECTOR, 1, .dims = {2}), 16},
    {SHAPED(VECTOR, 1, .dims = {3}), 4},
    {SHAPED(VECTOR, 1, .dims = {1}), 2},
    {SHAPED(VECTOR, 2, .dims = {2, 2}), 3},
    {SHAPED(VECTOR, 0, .dims = {0}), 2},
    {SHAPED(TENSOR, 1, .dims = {2}), 6},
    {SHAPED(TENSOR, 0, .dims = {0}), 2},
    {SHAPED(TENSOR, 2, .dims = {2, 1}), 1},
    {SHAPED(TENSOR, 1, .dims = {2}, .text = "\"a\""), 2},
    {SHAPED(VECTOR, 1, .dims = {2}, .scalable = 1), 4},
    {SHAPED(VECTOR, 2, .dims = {2, 2}, .scalable = 2), 1},
    {SHAPED(TENSOR, 1, .dims = {DIM_DYNAMIC}), 2},
    {SHAPED(UNRANKED_TENSOR, 0, .dims = {0}), 1},
    {SHAPED(TENSOR, 1, .dims = {0}), 1},
    {SHAPED(MEMREF, 1, .dims = {2}), 2},
    {SHAPED(MEMREF, 1, .dims = {DIM_DYNAMIC}), 0},
    {SHAPED(UNRANKED_MEMREF, 0, .dims = {0}), 0},
    {SHAPED(VECTOR, 2, .dims = {2, 2}, .scalable = 1), 0},
    {SHAPED(TENSOR, 1, .dims = {3}), 0},
    {SHAPED(TENSOR, 1, .dims = {2}, .text = "\"b\""), 0},
};

static const char *shape_class(Type type) {
  if (type.shape == SHAPE_TENSOR && type_lanes(type, 1) == 0)
    return "empty-tensor";
  if (type.shape == SHAPE_TENSOR || type.shape == SHAPE_UNRANKED_TENSOR)
    return arith_is_static(type) ? "tensor" : "dynamic-tensor";
  return NULL;
}

static const Function *align(Arena *arena, const Function *before, const Function *after) {
  if (after->dialect == &dialect_lowered)
    return after;
  return after->dialect == before->dialect ? arith_join_halves(arena, before, after)
                                           : arith_map_types(arena, before, after, false);
}

const Dialect dialect_arith = {
    .name = "arith",
    DIALECT_LISTS(tables, elements, shapes),
    .boolean = {.width = 1},
    .has_poison = true,
    .skips_poison_branch = true,
    .align = align,
    .aligns_others = true,
    .parse = arith_parse,
    .other_spelling = SPELLING_GENERIC,
    .skims = true,
    .print = arith_print,
    .print_type = arith_print_type,
    .normalise = arith_normalise,
    .verify_node = arith_verify_node,
    .verify_function = arith_verify_function,
    .simplify = arith_simplify,
    .idioms = arith_idioms,
    .idiom_count = ARITH_IDIOM_COUNT,
    .max_results = 3,
    .begin = arith_begin,
    .decorate = arith_decorate,
    .break_rule = arith_break_rule,
    .shape_class = shape_class,
};
