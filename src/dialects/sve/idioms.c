// Shapes in which a compare meets other predicate ops, where back ends merge instructions.
#include "dialects/sve/generate.h"
#include "dialects/sve/ops.h"

static Type last_type(const Generator *generator) {
  return function_type(generator->function, generator->last);
}

static bool is_listed(const Op *op, const void *list) { return features_lists_op(list, op); }

static Value step_among(Generator *generator, Value lead, const char *list) {
  return generate_step_if(generator, lead, is_listed, list);
}

// The end of the chain as a vector of i1: itself, or a compare of it.
static Value last_predicate(Generator *generator) {
  Type type = last_type(generator);
  Value lead = generator->last;
  // What makes a mask has rules of its own, whatever type the chain was to start from.
  if (function_op_count(generator->function) == 0 && choice_percent(generator->choice, 30))
    return sve_generate_mask(generator, sve_generate_predicate_type(generator));
  if (type_is_scalar(type))
    return step_among(generator, lead, "sve.while");
  if (type.width > 1)
    return sve_generate_compare(generator, lead, type);
  if (function_op_count(generator->function) == 0)
    return sve_generate_mask(generator, type);
  return lead;
}

static bool compare_with_splat(Generator *generator) {
  Type type = last_type(generator);
  return !type_is_scalar(type) &&
         sve_generate_compare(generator, generator->last, type) != VALUE_NONE;
}

// A test can take its flags from the op that made the predicate, if the masks allow it.
static bool test_predicate(Generator *generator) {
  return step_among(generator, last_predicate(generator),
                    "sve.ptest,sve.cntp,cttz.elts,reduce.or,reduce.and,reduce.xor") != VALUE_NONE;
}

static Value svbool_of(Generator *generator, Value predicate) {
  if (predicate == VALUE_NONE)
    return VALUE_NONE;
  unsigned lanes = sve_register_lanes(function_type(generator->function, predicate));
  if (lanes == 16 || lanes == 0)
    return lanes ? predicate : VALUE_NONE;
  return sve_generate_call(generator, "convert.to.svbool", sve_predicate_type(16), predicate,
                           VALUE_ABSENT);
}

// The same as C code has it: on svbools, under the op's own mask or under another.
static bool test_as_svbool(Generator *generator) {
  static const char *const tests[] = {"ptest.any", "ptest.first", "ptest.last"};
  Value predicate = last_predicate(generator);
  Value svbool = svbool_of(generator, predicate);
  if (svbool == VALUE_NONE)
    return false;
  Node node = generator->function->nodes[predicate];
  bool is_masked = node.operand_count > 0 &&
                   type_equal(function_type(generator->function, node.operands[0]), node.type);
  Value mask = node.operands[0];
  if (!is_masked || choice_percent(generator->choice, 50))
    mask = sve_generate_mask(generator, choice_percent(generator->choice, 40)
                                            ? sve_generate_predicate_type(generator)
                                            : node.type);
  mask = svbool_of(generator, mask);
  return sve_generate_call(generator, CHOICE_OF(generator->choice, tests), type_int(1), mask,
                           svbool) != VALUE_NONE;
}

// To an svbool and back, perhaps with an op between, perhaps to another lane count.
static bool through_svbool(Generator *generator) {
  Value predicate = last_predicate(generator);
  Value svbool = svbool_of(generator, predicate);
  if (svbool == VALUE_NONE)
    return false;
  if (choice_percent(generator->choice, 60))
    svbool = step_among(generator, svbool, "sve.logic,sve.brk,and,or,xor");
  Type type = choice_percent(generator->choice, 50) ? sve_generate_predicate_type(generator)
                                                    : function_type(generator->function, predicate);
  return sve_generate_call(generator, "convert.from.svbool", type, svbool, VALUE_ABSENT) !=
         VALUE_NONE;
}

// A predicate and another mask, under LLVM's own logic.
static bool combine_masks(Generator *generator) {
  static const char *const names[] = {"and", "or", "xor"};
  Value predicate = last_predicate(generator);
  if (predicate == VALUE_NONE)
    return false;
  Type type = function_type(generator->function, predicate);
  Value other = choice_percent(generator->choice, 35)
                    ? sve_generate_compare(generator, VALUE_NONE, type)
                    : sve_generate_mask(generator, type);
  return generate_named(generator, CHOICE_OF(generator->choice, names), type, predicate, other) !=
         VALUE_NONE;
}

// vscale * lanes - 1, or a lane close to that one.
static Value index_from_end(Generator *generator, Type type) {
  Type index = type_int(64);
  Arena *arena = generator->arena;
  Value vscale = generate_node(
      generator, (Node){.op = generate_find(generator, "llvm.vscale"), .type = index});
  Value lanes = generate_given(generator, index, constant_of(arena, index, type.dims[0]));
  Value count = generate_named(generator, "mul", index, vscale, lanes);
  int back = choice_percent(generator->choice, 25) ? choice_between(generator->choice, 2, 4) : 1;
  Value offset = generate_given(generator, index, constant_of(arena, index, -back));
  return generate_named(generator, "add", index, count, offset);
}

// The first and the last lane have instructions of their own.
static bool extract_end_lane(Generator *generator) {
  Choice *choice = generator->choice;
  Value vector = choice_percent(choice, 80) ? last_predicate(generator) : generator->last;
  if (vector == VALUE_NONE || !function_type(generator->function, vector).scalable)
    return false;
  Type type = function_type(generator->function, vector);
  Value index = choice_percent(choice, 50)
                    ? index_from_end(generator, type)
                    : generate_immediate(generator, type_int(64), choice_percent(choice, 25));
  generator->last = vector;
  return generate_named(generator, "extractelement", type_element(type), vector, index) !=
         VALUE_NONE;
}

// A predicate as numbers, which are then compared or reduced.
static bool widen_and_use(Generator *generator) {
  Value wide = step_among(generator, last_predicate(generator), "sext,zext,select,sve.dup");
  if (wide == VALUE_NONE)
    return false;
  if (choice_percent(generator->choice, 20))
    step_among(generator, wide, "vector.extract,trunc,sext,zext");
  else if (choice_percent(generator->choice, 40))
    return step_among(generator, wide, "reduce.add,reduce.or,sve.reduce,sve.addv") != VALUE_NONE;
  return compare_with_splat(generator);
}

// A select between what was compared: a minimum, a maximum or a clamp.
static bool select_compared(Generator *generator) {
  Value predicate = last_predicate(generator);
  if (predicate == VALUE_NONE)
    return false;
  Node compare = generator->function->nodes[predicate];
  if (compare.operand_count < 2)
    return false;
  const Value *pair = compare.operands + compare.operand_count - 2;
  size_t first = choice_below(generator->choice, 2);
  return generate_node(generator, (Node){.op = generate_find(generator, "select"),
                                         .type = function_type(generator->function, pair[0]),
                                         .operand_count = 3,
                                         .operands = {predicate, pair[first], pair[1 - first]}}) !=
         VALUE_NONE;
}

// An op under a mask, as vectorisers write it: the inactive lanes keep an operand, or are zero.
static bool merge_under_mask(Generator *generator) {
  Value kept = generator->last;
  Type type = last_type(generator);
  if (!type.scalable)
    return false;
  Value mask = sve_generate_mask(generator, type_shaped_like(type_int(1), type));
  Value done =
      step_among(generator, kept, "add,sub,mul,and,or,xor,shl,lshr,ashr,minmax,abs,fneg,fabs");
  if (choice_percent(generator->choice, 30))
    kept = generate_given(generator, type, constant_of(generator->arena, type, 0));
  bool swapped = choice_percent(generator->choice, 25);
  return generate_node(generator, (Node){.op = generate_find(generator, "select"),
                                         .type = type,
                                         .operand_count = 3,
                                         .operands = {mask, swapped ? kept : done,
                                                      swapped ? done : kept}}) != VALUE_NONE;
}

// A constant that is no splat: the 128 bits of a fixed vector, over and over. C's svdupq makes its
// predicates by comparing one.
static bool repeat_granule(Generator *generator) {
  Type type = last_type(generator);
  if (!sve_takes(TAKES_PACKED, type) || function_op_count(generator->function) > 0)
    return false;
  Arena *arena = generator->arena;
  Type fixed = type_vector(type, (unsigned)type.dims[0], false);
  Constant *lanes = constant_new(arena, fixed, (size_t)type.dims[0]);
  size_t period = (size_t)1 << choice_below(generator->choice, 5);
  for (size_t i = 0; i < lanes->lanes; i++)
    lanes->bits[i] = i < period ? choice_below(generator->choice, 2) : lanes->bits[i - period];
  Node insert = {
      .op = generate_find(generator, "llvm.vector.insert"), .type = type, .operand_count = 3};
  insert.operands[0] = generate_given(generator, type, constant_of_state(arena, type, LANE_POISON));
  insert.operands[1] = generate_given(generator, fixed, lanes);
  insert.operands[2] = generate_immediate(generator, type_int(64), 0);
  Value granule = generate_node(generator, insert);
  return sve_generate_call(generator, "dupq.lane", type, granule, insert.operands[2]) !=
             VALUE_NONE &&
         compare_with_splat(generator);
}

// Two moves of lanes in a row, whose indices a combiner has to compose.
static bool move_twice(Generator *generator) {
  static const char moves[] = "vector.extract,vector.insert,vector.reverse,insertelement";
  Value moved = step_among(generator, generator->last, moves);
  if (moved == VALUE_NONE)
    return false;
  const char *const next[] = {generator->function->nodes[moved].op->name, moves, "extractelement"};
  const char *then = next[choice_weighted(generator->choice, (unsigned[]){5, 3, 2}, 3)];
  return step_among(generator, moved, then) != VALUE_NONE;
}

// A value that comes from memory, where the op after it can be merged into the load.
static bool load_and_use(Generator *generator) {
  Value value = choice_percent(generator->choice, 50) ? last_predicate(generator) : generator->last;
  value = step_among(generator, value, "load");
  return step_among(generator, value, "extractelement,vector.extract,sext,zext,trunc,icmp,fcmp") !=
         VALUE_NONE;
}

const Idiom sve_idioms[] = {
    compare_with_splat, compare_with_splat, test_predicate,   test_predicate,
    test_as_svbool,     through_svbool,     combine_masks,    extract_end_lane,
    widen_and_use,      select_compared,    move_twice,       move_twice,
    load_and_use,       extract_end_lane,   merge_under_mask, repeat_granule};
