#include "dialects/spirv/generate.h"
#include "dialects/spirv/interface.h"
#include "dialects/spirv/needs.h"
#include "dialects/spirv/rules.h"
#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

static const ElementChoice elements[] = {
    {"ui32", 20}, {"si32", 20}, {"f32", 30}, {"bool", 4}, {"ui64", 6}, {"si64", 6},
    {"f64", 8},   {"ui16", 4},  {"si16", 5}, {"f16", 5},  {"ui8", 3},  {"si8", 3},
};

#define SHAPE(kind, ...)                                                                           \
  {                                                                                                \
    .shape = (kind), .rank = COUNT_OF(((int[]){__VA_ARGS__})), .dims = { __VA_ARGS__ }             \
  }

static const ShapeChoice shapes[] = {
    {{.shape = SHAPE_SCALAR}, 200},
    {SHAPE(SHAPE_VECTOR, 2), 60},
    {SHAPE(SHAPE_VECTOR, 3), 20},
    {SHAPE(SHAPE_VECTOR, 4), 25},
    {SHAPE(SHAPE_VECTOR, 8), 4},
    {SHAPE(SHAPE_VECTOR, 16), 3},
    {SHAPE(SHAPE_MATRIX, 2, 2), 6},
    {SHAPE(SHAPE_MATRIX, 2, 3), 4},
    {SHAPE(SHAPE_MATRIX, 4, 3), 3},
    {SHAPE(SHAPE_STRUCT, 2), 2},
    {SHAPE(SHAPE_STRUCT, 2, 2), 1},
    {SHAPE(SHAPE_COOPERATIVE_MATRIX, SpvScopeSubgroup, 16, 16, USE_ACCUMULATOR), 2},
    {SHAPE(SHAPE_COOPERATIVE_MATRIX_NV, SpvScopeSubgroup, 16, 16), 2},
    {SHAPE(SHAPE_COOPERATIVE_VECTOR, 4), 2},
};

static const char *shape_class(Type type) {
  if (type_is_pointer(type))
    return spirv_storage(type) == SpvStorageClassPrivate ? "private" : "pointer";
  return spirv_is_array(type) ? "array" : NULL;
}

static void print(Text *out, const Function *const *functions, size_t count, Span *spans) {
  (void)spans;
  unsigned needs = 0;
  for (size_t i = 0; i < count; i++)
    needs |= spirv_function_needs(functions[i]);
  spirv_write(out, functions, count, spirv_target_for(needs));
}

const Dialect spirv_dialect = {
    .name = "spirv",
    DIALECT_LISTS(spirv_tables, elements, shapes),
    .boolean = {.element = ELEMENT_BOOL, .width = 1},
    .flag_names = {"OpSpecConstantOp", "PackedVectorFormat4x8Bit", "NoContraction",
                   "FPFastMathMode", "NotNaN", "NotInf", "NSZ", "AllowRecip", "Fast",
                   "AllowContract", "AllowReassoc", "AllowTransform", "Unroll", "DontUnroll"},

    .has_undef = true,
    .align = spirv_align,

    .parse = spirv_read,
    .names_constructs = true,
    .print = print,
    .print_type = spirv_print_type,
    .normalise = spirv_normalise,
    .verify_node = spirv_verify_node,
    .verify_function = spirv_verify_function,
    .simplify = spirv_simplify,

    .idioms = spirv_idioms,
    .idiom_count = SPIRV_IDIOM_COUNT,
    .max_results = 1,
    .begin = spirv_begin,
    .end = spirv_end,
    .pick_type = spirv_pick_type,
    .decorate = spirv_decorate,
    .break_rule = spirv_break_rule,
    .shape_class = shape_class,
};
