// Idioms that take the chain through a variable, or through a call.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/interface.h"
#include "ir/boundary.h"
#include "ir/flow.h"

static Type type_of(const Generator *generator, Value value) {
  return function_type(generator->function, value);
}

static const Type *held(Generator *generator, Type type) {
  return arena_copy(generator->arena, &type, sizeof type);
}

// The chain does not go on from it.
static Value add_aside(Generator *generator, Node node) {
  Value last = generator->last;
  Value value = generate_node(generator, node);
  generator->last = last;
  return value;
}

static Value add_index(Generator *generator, Type type, size_t index) {
  return function_add_constant(generator->function, type,
                               constant_of(generator->arena, type, (int64_t)index));
}

static Value load(Generator *generator, Value pointer) {
  return add_aside(generator, (Node){&spirv_shader_ops[SPIRV_LOAD],
                                     *generator->function->nodes[pointer].pointee,
                                     .operand_count = 1, .operands = {pointer}});
}

static void store(Generator *generator, Value value, Value pointer) {
  add_aside(generator, (Node){&spirv_shader_ops[SPIRV_STORE], type_void(), .operand_count = 2,
                              .operands = {value, pointer}});
}

// The chain goes on from a value of its type, and mostly takes in its old end.
static bool take_in(Generator *generator, Value value) {
  static const IntOp joins[] = {INT_ADD, INT_ADD, INT_XOR, INT_SUB};
  Value last = generator->last;
  Type type = type_of(generator, last);
  if (value == VALUE_NONE)
    return false;
  generator->last = value;
  if (!choice_percent(generator->choice, 80))
    return true;
  if (type_is_float(type))
    generate_named(generator, "OpFAdd", type, value, last);
  else
    generate_int_op(generator, CHOICE_OF(generator->choice, joins), value, last);
  return true;
}

static Type struct_around(Generator *generator, Type type) {
  Type members[3] = {type, type, type};
  size_t count = 1 + choice_below(generator->choice, COUNT_OF(members));
  for (size_t i = 0, place = choice_below(generator->choice, count); i < count; i++)
    if (i != place && !generate_element(generator, LEAD_INT | LEAD_FLOAT, &members[i]))
      members[i] = spirv_uint(32);
  return spirv_struct(generator->arena, members, count);
}

static Type array_around(Generator *generator, Type type) {
  return spirv_array(generator->arena, type, 1 + choice_below(generator->choice, 4));
}

static Type aggregate_around(Generator *generator, Type type) {
  for (size_t levels = choice_percent(generator->choice, 70) ? 1 : 2; levels > 0; levels--)
    type = (choice_percent(generator->choice, 55) ? array_around : struct_around)(generator, type);
  return type;
}

// No struct lies within it, as that might be another buffer's block.
static Type block_around(Generator *generator, Type type) {
  Type members[] = {type, spirv_array(generator->arena, type, 0)};
  if (choice_percent(generator->choice, 35))
    return spirv_struct(generator->arena, members, COUNT_OF(members));
  return struct_around(
      generator, choice_percent(generator->choice, 50) ? array_around(generator, type) : type);
}

static Value add_contents(Generator *generator, Type type) {
  if (type_is_plain(type))
    return generate_constant(generator, type);
  bool is_null = choice_percent(generator->choice, 25);
  Constant *constant = constant_new(generator->arena, type, is_null ? 1 : type_lanes(type, 1));
  for (size_t lane = 0; lane < constant->lanes && !is_null; lane++)
    boundary_small(generator->choice, type_of_lane(type, lane), constant_lane(constant, lane));
  return function_add(generator->function, &(Node){&op_constant, type, constant,
                                                   .spelling = is_null ? SPIRV_NULL_WHOLE : 0});
}

// It mostly starts with a constant, as its initializer or by a store.
static Value add_variable(Generator *generator, unsigned storage, Type type) {
  Node node = {&spirv_shader_ops[SPIRV_VARIABLE], spirv_pointer(storage),
               .pointee = held(generator, type)};
  if (spirv_is_interface(storage) || choice_percent(generator->choice, 8))
    return function_add(generator->function, &node);
  node.operands[0] = add_contents(generator, type);
  node.operand_count =
      function_constant(generator->function, node.operands[0]) &&
      choice_percent(generator->choice, storage == SpvStorageClassPrivate ? 85 : 45);
  Value variable = function_add(generator->function, &node);
  if (node.operand_count == 0)
    store(generator, node.operands[0], variable);
  return variable;
}

static Value new_variable(Generator *generator, Type type) {
  Choice *choice = generator->choice;
  if (type.element != ELEMENT_BOOL && type.shape != SHAPE_STRUCT && choice_percent(choice, 20))
    return add_variable(generator, SpvStorageClassStorageBuffer, block_around(generator, type));
  unsigned private_percent = generator->style & STYLE_CALLEE ? 70 : 15;
  unsigned storage =
      choice_percent(choice, private_percent) ? SpvStorageClassPrivate : SpvStorageClassFunction;
  if (type_is_scalar(type) && choice_percent(choice, 15))
    type = spirv_vector(type, 2 + choice_below(choice, 3));
  return add_variable(generator, storage,
                      choice_percent(choice, 45) ? aggregate_around(generator, type) : type);
}

// A constant, or a value that is kept within the bounds.
static Value draw_index(Generator *generator, size_t count) {
  Choice *choice = generator->choice;
  Type type = spirv_uint(32);
  if (choice_percent(choice, 50) && !generate_element(generator, LEAD_INT, &type))
    type = spirv_uint(32);
  Value last = generator->last;
  Value index =
      count > 1 && choice_percent(choice, 35) ? generate_operand(generator, type) : VALUE_NONE;
  size_t mask = ((size_t)1 << (63 - __builtin_clzll(count))) - 1;
  if (index != VALUE_NONE)
    index = generate_int_op(generator, INT_AND, index, add_index(generator, type, mask));
  generator->last = last;
  return index != VALUE_NONE ? index : add_index(generator, type, choice_below(choice, count));
}

static bool holds(Type whole, Type type) {
  bool found = type_equal(whole, type);
  for (size_t i = 0; !found && i < spirv_part_count(whole); i++)
    found = holds(spirv_member(whole, i), type);
  return found;
}

// One of the parts of `whole` that hold the type.
static size_t draw_member(Generator *generator, Type whole, Type type) {
  size_t index = choice_below(generator->choice, spirv_part_count(whole));
  while (!holds(spirv_member(whole, index), type))
    index = (index + 1) % spirv_part_count(whole);
  return index;
}

// A pointer to some part with this type, by one access chain or by several.
static Value reach(Generator *generator, Value pointer, Type type) {
  Type part = *generator->function->nodes[pointer].pointee;
  if (type_equal(part, type))
    return pointer;
  Node chain = {&spirv_shader_ops[SPIRV_ACCESS_CHAIN], type_of(generator, pointer),
                .operand_count = 1, .operands = {pointer}};
  do {
    size_t member = draw_member(generator, part, type);
    chain.operands[chain.operand_count++] = spirv_is_struct(part)
                                                ? add_index(generator, spirv_uint(32), member)
                                                : draw_index(generator, spirv_part_count(part));
    part = spirv_member(part, member);
  } while (!type_equal(part, type) && choice_percent(generator->choice, 75));
  chain.pointee = held(generator, part);
  return reach(generator, function_add(generator->function, &chain), type);
}

// Mostly one that the function has, or takes as a parameter.
static Value draw_variable(Generator *generator, Type type) {
  const Function *function = generator->function;
  for (Value value = (Value)function->count; value-- > 0;) {
    const Node *node = &function->nodes[value];
    if (node->pointee && !spirv_is(node, SPIRV_ACCESS_CHAIN) && holds(*node->pointee, type) &&
        generate_sees(generator, value) && choice_percent(generator->choice, 80))
      return value;
  }
  return new_variable(generator, type);
}

// A store and then a load, a load and then a store, or one of the two.
bool spirv_access_variable(Generator *generator) {
  Choice *choice = generator->choice;
  Type type = type_of(generator, generator->last);
  Value variable = draw_variable(generator, type);
  Value pointer = reach(generator, variable, type);
  bool updates = choice_percent(choice, 50);
  if (updates)
    take_in(generator, load(generator, pointer));
  if (choice_percent(choice, 85))
    store(generator, generator->last, pointer);
  if (updates)
    return true;
  if (choice_percent(choice, 50))
    pointer = reach(generator, variable, type);
  return take_in(generator, load(generator, pointer));
}

// OpCompositeInsert or OpCompositeExtract of some part with the chain's type.
static Value move_part(Generator *generator, Value whole, bool inserts) {
  Type type = type_of(generator, generator->last);
  Type part = type_of(generator, whole);
  Node node = {generate_find(generator, inserts ? "OpCompositeInsert" : "OpCompositeExtract"),
               inserts ? part : type};
  if (inserts)
    node.operands[node.operand_count++] = generator->last;
  node.operands[node.operand_count++] = whole;
  while (!type_equal(part, type)) {
    size_t member = draw_member(generator, part, type);
    node.operands[node.operand_count++] =
        generate_immediate(generator, spirv_uint(32), (int64_t)member);
    part = spirv_member(part, member);
  }
  return add_aside(generator, node);
}

// An array or a struct is copied whole, and one of the two is changed afterwards.
bool spirv_copy_variable(Generator *generator) {
  Choice *choice = generator->choice;
  Type type = type_of(generator, generator->last);
  Type whole = aggregate_around(generator, type);
  Value both[2];
  both[0] = add_variable(
      generator, choice_percent(choice, 25) ? SpvStorageClassPrivate : SpvStorageClassFunction,
      whole);
  both[1] = function_add(generator->function, &(Node){&spirv_shader_ops[SPIRV_VARIABLE],
                                                      spirv_pointer(SpvStorageClassFunction),
                                                      .pointee = held(generator, whole)});
  if (choice_percent(choice, 50))
    store(generator, generator->last, reach(generator, both[0], type));
  Value copy = load(generator, both[0]);
  Value changed = choice_percent(choice, 35) ? move_part(generator, copy, true) : VALUE_NONE;
  store(generator, changed != VALUE_NONE ? changed : copy, both[1]);
  if (choice_percent(choice, 50)) {
    Value other = generate_operand(generator, type);
    store(generator, other, reach(generator, CHOICE_OF(choice, both), type));
  }
  if (choice_percent(choice, 35))
    return take_in(
        generator,
        move_part(generator, choice_percent(choice, 50) ? copy : load(generator, both[1]), false));
  return take_in(generator, load(generator, reach(generator, both[1], type)));
}

// A function that takes a value of the type, and perhaps a pointer to one.
static const Function *generate_callee(const Generator *outer, Type type) {
  Generator generator = *outer;
  Choice *choice = outer->choice;
  generator.function = function_new(outer->arena, outer->function->dialect, "callee");
  generator.style = (outer->style & ~(uint32_t)STYLE_SPEC) | STYLE_CALLEE;
  generator.depth = 0;
  generator.last = function_add_argument(generator.function, type);
  if (choice_percent(choice, 30))
    function_add(generator.function, &(Node){&op_argument, spirv_pointer(SpvStorageClassFunction),
                                             .pointee = held(&generator, type)});
  if (choice_percent(choice, 60))
    spirv_access_variable(&generator);
  if (choice_percent(choice, 60))
    generate_chain(&generator, type);
  generate_end(&generator);
  return generator.function;
}

// The caller's node for a variable of the module that its callee uses.
static Value share_variable(Generator *generator, const Function *callee, Node variable) {
  if (spirv_takes_argument(spirv_storage(variable.type)))
    variable.operand_count = 0;
  if (variable.operand_count > 0)
    variable.operands[0] = function_add(generator->function, &callee->nodes[variable.operands[0]]);
  return function_add(generator->function, &variable);
}

static Value draw_argument(Generator *generator, const Node *parameter) {
  if (parameter->pointee)
    return add_variable(generator, SpvStorageClassFunction, *parameter->pointee);
  return type_equal(parameter->type, type_of(generator, generator->last)) &&
                 choice_percent(generator->choice, 70)
             ? generator->last
             : generate_operand(generator, parameter->type);
}

// A second call finds what the first has left in memory.
bool spirv_call_function(Generator *generator) {
  if ((generator->style & STYLE_CALLEE) && !choice_percent(generator->choice, 30))
    return false;
  Type type = type_of(generator, generator->last);
  const Function *callee = generate_callee(generator, type);
  Node call = {&spirv_shader_ops[SPIRV_CALL], type, .symbol = spirv_callee(callee)};
  const Function *body = call.symbol->body;
  if (call.symbol->obstacle || !type_equal(function_type(body, body->results[0]), type))
    return false;
  size_t count = 0;
  for (size_t i = 0; i < body->count; i++)
    count += body->nodes[i].op == &op_argument;
  for (const Node *node = body->nodes;
       node < body->nodes + body->count && count <= NODE_MAX_OPERANDS; node++)
    if (node->op == &op_argument && !(node->flags & SPIRV_IMPLICIT))
      call.operands[call.operand_count++] = draw_argument(generator, node);
  for (const Node *node = callee->nodes;
       node < callee->nodes + callee->count && count <= NODE_MAX_OPERANDS; node++)
    if (spirv_is_global(node))
      call.operands[call.operand_count++] = share_variable(generator, callee, *node);
  for (size_t calls = 1 + choice_below(generator->choice, 2); calls > 0; calls--)
    if (!take_in(generator, add_aside(generator, call)))
      return false;
  for (size_t k = 0; k < call.operand_count; k++) {
    const Type *pointee = generator->function->nodes[call.operands[k]].pointee;
    if (pointee && holds(*pointee, type) && choice_percent(generator->choice, 40))
      take_in(generator, load(generator, reach(generator, call.operands[k], type)));
  }
  return true;
}
