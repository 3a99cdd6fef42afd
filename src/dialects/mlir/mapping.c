// The mapping of types that ties a function to its lowering, in LLVM IR or SPIR-V.
//
// Several results become a struct, and a vector of several dimensions nested arrays. An element
// keeps its bits, or is held in a wider type, or as an index in a narrower one.
#include "dialects/mlir/mapping.h"

#include "dialects/spirv/spirv.h"

static const Op resize = {"resize", .primitive = PRIM_RESIZE, .code = CAST_SIGNED};
static const Op convert = {"convert", .primitive = PRIM_CONVERT};
static const Op reinterpret = {"bitcast", .primitive = PRIM_BITCAST};
static const Op extract = {"extract", .primitive = PRIM_EXTRACT};
static const Op insert = {"insert", .primitive = PRIM_INSERT};
static const Op group = {"group", .primitive = PRIM_GROUP};
static const Op member = {"member", .primitive = PRIM_MEMBER};
static const Op call = {"call", .primitive = PRIM_CALL, .traits = OP_EFFECT};
static const Op freeze = {"an argument", .primitive = PRIM_FREEZE};
static const Op garbage = {"the bits above a narrow argument", .primitive = PRIM_FREEZE};
static const Op shift = {"shift", .primitive = PRIM_INT, .code = INT_SHIFT_LEFT};
static const Op join = {"or", .primitive = PRIM_INT, .code = INT_OR};
static const Op widen = {"widen", .primitive = PRIM_RESIZE, .code = CAST_UNSIGNED};

typedef struct {
  Function *function;
  bool has_poison; // in the output's dialect
  Lowered lowered;
  bool fits;
} Mapper;

Value mapping_add(Function *function, const Op *op, Type type, Value a, Value b) {
  return function_add(
      function, &(Node){op, type, .operand_count = 1 + (b != VALUE_NONE), .operands = {a, b}});
}

Value mapping_number(Function *function, Type type, int64_t number) {
  return function_add_constant(function, type, constant_of(function->arena, type, number));
}

static Value poison(Function *function, Type type) {
  return function_add_constant(function, type,
                               constant_of_state(function->arena, type, LANE_POISON));
}

static Value unary(const Mapper *mapper, const Op *op, Type type, Value value) {
  return mapping_add(mapper->function, op, type, value, VALUE_NONE);
}

// Whether `held` can stand for the type, lane for lane.
static bool holds(Mapper *mapper, Type type, Type held) {
  bool is_index = type.element == ELEMENT_INDEX;
  mapper->lowered.narrow_index |= is_index && held.width < type.width;
  mapper->fits &= type_is_plain(held) && type.shape <= SHAPE_VECTOR && held.shape <= SHAPE_VECTOR &&
                  type_lanes(type, 2) == type_lanes(held, 2) &&
                  (is_index ? held.width == 32 || held.width == 64 : held.width >= type.width) &&
                  (!type_is_float(held) || type_is_float(type));
  return mapper->fits;
}

static Type bits_of(Type type, Type shape) { return type_shaped_like(type_int(type.width), shape); }

// A conversion's own results may leave anything above a narrow integer.
static Value lower_lanes(Mapper *mapper, Value value, Type held) {
  Function *function = mapper->function;
  Type type = function_type(function, value);
  if (!holds(mapper, type, held))
    return value;
  if (type_is_float(held))
    return unary(mapper, type_same_element(type, held) ? &reinterpret : &convert, held, value);
  Type wide = bits_of(held, held);
  value = unary(mapper, &reinterpret, bits_of(type, held), value);
  if (held.width != type.width)
    value = unary(mapper, &widen, wide, value);
  if (held.width > type.width) {
    Value high = unary(mapper, &garbage, wide, poison(function, wide));
    high = mapping_add(function, &shift, wide, high, mapping_number(function, wide, type.width));
    value = mapping_add(function, &join, wide, value, high);
  }
  return unary(mapper, &reinterpret, held, value);
}

static Value lift_lanes(Mapper *mapper, Value value, Type type) {
  Type held = function_type(mapper->function, value);
  if (!holds(mapper, type, held))
    return value;
  if (type_is_float(held))
    return unary(mapper, type_same_element(type, held) ? &reinterpret : &convert, type, value);
  if (held.width != type.width)
    value = unary(mapper, &resize, bits_of(type, held), value);
  return unary(mapper, &reinterpret, type, value);
}

static bool has_rows(Mapper *mapper, Type type, Type held) {
  return mapper->fits &= type.shape == SHAPE_VECTOR && type.rank > 1 && !type.scalable &&
                         held.members->count == (size_t)type.dims[0];
}

static Value row_start(const Mapper *mapper, Type type, size_t row) {
  return mapping_number(mapper->function, type_index(),
                        (int64_t)(row * type_lanes(vector_inner(type, 1), 1)));
}

static Value lower(Mapper *mapper, Value value, Type held) {
  Type type = function_type(mapper->function, value);
  if (!type_is_aggregate(held))
    return lower_lanes(mapper, value, held);
  Node rows = {&group, held};
  for (size_t i = 0; i < held.members->count && has_rows(mapper, type, held); i++) {
    Value row = mapping_add(mapper->function, &extract, vector_inner(type, 1), value,
                            row_start(mapper, type, i));
    rows.operands[rows.operand_count++] = lower(mapper, row, type_member(held, i));
  }
  return function_add(mapper->function, &rows);
}

static Value member_of(const Mapper *mapper, Value value, size_t index) {
  Function *function = mapper->function;
  return mapping_add(function, &member, type_member(function_type(function, value), index), value,
                     mapping_number(function, type_int(32), (int64_t)index));
}

static Value lift(Mapper *mapper, Value value, Type type) {
  Type held = function_type(mapper->function, value);
  if (!type_is_aggregate(held))
    return lift_lanes(mapper, value, type);
  Value whole = poison(mapper->function, type);
  for (size_t i = 0; i < held.members->count && has_rows(mapper, type, held); i++) {
    Value row = lift(mapper, member_of(mapper, value, i), vector_inner(type, 1));
    Node node = {&insert, type, .operand_count = 3,
                 .operands = {whole, row, row_start(mapper, type, i)}};
    whole = function_add(mapper->function, &node);
  }
  return whole;
}

static Node call_of(Arena *arena, const Function *callee) {
  Symbol *symbol = ARENA_NEW(arena, Symbol, 1);
  symbol->name = callee->name;
  symbol_define(symbol, callee);
  return (Node){&call,
                callee->result_count ? function_type(callee, callee->results[0]) : type_void(),
                .symbol = symbol};
}

static void lift_results(Mapper *mapper, const Function *before, Value value) {
  Type held = function_type(mapper->function, value);
  size_t count = before->result_count;
  mapper->fits &= count > 1 ? type_is_aggregate(held) && held.members->count == count
                            : type_is_void(held) == (count == 0);
  for (size_t i = 0; i < count && mapper->fits; i++)
    function_add_result(mapper->function,
                        lift(mapper, count > 1 ? member_of(mapper, value, i) : value,
                             function_type(before, before->results[i])));
}

static const char *obstacle_of(Arena *arena, const Function *before, const Function *after) {
  const char *obstacle = function_obstacle(arena, before);
  if (obstacle)
    return obstacle;
  if (function_reaches(before, node_is_event) || function_reaches(after, node_is_event))
    return "it calls a declared function, whose arguments are not mapped";
  return function_body_obstacle(arena, after);
}

// The guard's call is the first op, and is filled in once the signature has told what it needs.
const Function *arith_map_types(Arena *arena, const Function *before, const Function *after,
                                bool narrow_index) {
  Function *function = function_new(arena, &dialect_lowered, before->name);
  bool is_spirv = after->dialect == &spirv_dialect;
  Mapper mapper = {function,
                   after->dialect->has_poison,
                   {narrow_index || is_spirv, is_spirv && !(before->attributes & ARITH_KERNEL)}};
  // A Shader's freedoms are no fault of the conversion's: the guard skips what they would change.
  if (is_spirv) {
    Function *strict = function_clone(arena, after);
    strict->attributes = SPIRV_KERNEL;
    after = strict;
  }
  Value *wanted = NULL;
  Value *given = NULL;
  size_t count = function_arguments(arena, before, &wanted);
  function->unevaluated = obstacle_of(arena, before, after);
  if (function->unevaluated)
    return function;
  mapper.fits = count <= NODE_MAX_OPERANDS && function_arguments(arena, after, &given) == count;
  Node lowering = call_of(arena, after);
  for (size_t i = 0; i < count; i++)
    function_add_argument(function, function_type(before, wanted[i]));
  Value guard_call = mapping_number(function, type_int(1), 0);
  for (Value i = 0; i < count && mapper.fits; i++) {
    Value value = mapper.has_poison ? i : unary(&mapper, &freeze, function_type(function, i), i);
    lowering.operands[lowering.operand_count++] =
        lower(&mapper, value, function_type(after, given[i]));
  }
  lift_results(&mapper, before, function_add(function, &lowering));
  const Function *guard = mapper.fits ? mapping_guard(arena, before, after, mapper.lowered) : NULL;
  if (!mapper.fits || (guard && guard->unevaluated)) {
    *function = (Function){arena, &dialect_lowered, before->name,
                           .unevaluated = guard ? guard->unevaluated
                                                : "the mapping of its types is not known"};
  } else if (guard) {
    Node *node = &function->nodes[guard_call];
    *node = call_of(arena, guard);
    for (Value argument = 0; argument < count; argument++)
      node->operands[node->operand_count++] = argument;
  }
  return function;
}

static void print(Text *out, const Function *const *functions, size_t count, Span *spans) {
  (void)spans;
  for (size_t i = 0; i < count; i++) {
    const Function *inner = NULL;
    for (size_t k = 0; k < functions[i]->count; k++)
      inner = functions[i]->nodes[k].symbol ? functions[i]->nodes[k].symbol->body : inner;
    text_printf(out, "// @%s in %s\n", functions[i]->name,
                inner ? inner->dialect->name : "its lowering");
  }
}

static bool verify_node(const Function *function, const Node *node, Error *error) {
  (void)function;
  (void)node;
  (void)error;
  return true;
}

const Dialect dialect_lowered = {.name = "lowered",
                                 .boolean = {.width = 1},
                                 .has_poison = true,
                                 .has_undef = true,
                                 .print = print,
                                 .print_type = arith_print_type,
                                 .verify_node = verify_node};
