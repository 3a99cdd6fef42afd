// The last changes to a generated function, which make it look as a front end's output does.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/interface.h"
#include "ir/edit.h"
#include "ir/flow.h"

// Its operands stand before `place`.
static Value insert(Function *function, Value place, Node node) {
  edit_insert(function, place, &node);
  return place;
}

static Node variable_of(Arena *arena, unsigned storage, Type type) {
  return (Node){&spirv_shader_ops[SPIRV_VARIABLE], spirv_pointer(storage),
                .pointee = arena_copy(arena, &type, sizeof type)};
}

static Node store_of(Value value, Value pointer) {
  return (Node){&spirv_shader_ops[SPIRV_STORE], type_void(), .operand_count = 2,
                .operands = {value, pointer}};
}

static Node load_of(Type type, Value pointer) {
  return (Node){&spirv_shader_ops[SPIRV_LOAD], type, .operand_count = 1, .operands = {pointer}};
}

static Value start_of(const Function *function) {
  Value value = 0;
  while (function_has_blocks(function) && function->nodes[value].op != &op_label)
    value++;
  return value + function_has_blocks(function);
}

static void fit_returns(Generator *generator) {
  Function *function = generator->function;
  Type type = function_type(function, function->results[0]);
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (node->op != &op_return || type_equal(function_operand(function, node, 0)->type, type))
      continue;
    Value constant = function_add_constant(function, type, constant_of(generator->arena, type, 1));
    function->nodes[value].operands[0] = constant;
  }
}

// Where the block with this label may take one more op.
static Value end_of_block(const Function *function, Value label) {
  while (function->nodes[label].op != &op_construct && !node_ends_block(&function->nodes[label]))
    label++;
  return label;
}

// Each phi becomes a variable that its predecessors store to.
static void demote_phis(Function *function) {
  for (Value value = 0; value < function->count; value++) {
    if (function->nodes[value].op != &op_phi)
      continue;
    Type type = function_type(function, value++);
    Value variable = insert(function, start_of(function),
                            variable_of(function->arena, SpvStorageClassFunction, type));
    for (size_t k = 0; k < function->nodes[value].operand_count; k += 2) {
      const Value *entry = &function->nodes[value].operands[k];
      value +=
          insert(function, end_of_block(function, entry[1]), store_of(entry[0], variable)) <= value;
    }
    function->nodes[value] = load_of(type, variable);
  }
}

// A new variable of the interface at the function's start; the pointer to its value is returned.
static Value add_port(Generator *generator, unsigned storage, Type type) {
  Function *function = generator->function;
  Value place = start_of(function);
  if (!spirv_is_buffer(storage))
    return insert(function, place, variable_of(generator->arena, storage, type));
  Type members[] = {spirv_uint(32), type};
  Value variable =
      insert(function, place,
             variable_of(generator->arena, storage, spirv_struct(generator->arena, members, 2)));
  Value index =
      insert(function, place + 1,
             (Node){&op_constant, members[0], constant_of(generator->arena, members[0], 1)});
  Node chain = variable_of(generator->arena, storage, type);
  return insert(function, place + 2,
                (Node){&spirv_shader_ops[SPIRV_ACCESS_CHAIN], chain.type, .pointee = chain.pointee,
                       .operand_count = 2, .operands = {variable, index}});
}

static bool fits_port(Type type) {
  return type.element != ELEMENT_BOOL && (spirv_is_plain(type) || spirv_is_matrix(type));
}

static bool can_be_entry_point(const Function *function) {
  bool can =
      fits_port(function_type(function, function->results[0])) && !spirv_has_spec_input(function);
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    can &= node->op != &op_argument || fits_port(node->type);
  return can;
}

static void load_parameters(Generator *generator) {
  static const unsigned storages[] = {SpvStorageClassInput, SpvStorageClassUniform,
                                      SpvStorageClassUniform, SpvStorageClassStorageBuffer};
  Function *function = generator->function;
  for (Value value = 0; value < function->count; value++) {
    if (function->nodes[value].op != &op_argument)
      continue;
    size_t count = function->count;
    Type type = function_type(function, value);
    Value pointer = add_port(generator, CHOICE_OF(generator->choice, storages), type);
    Value loaded = insert(function, pointer + 1, load_of(type, pointer));
    value += value + function->count - count > loaded ? (Value)(function->count - count) : 0;
    edit_replace_uses(function, value, loaded);
  }
}

static void store_result(Generator *generator) {
  Function *function = generator->function;
  Value pointer = add_port(generator,
                           choice_percent(generator->choice, 35) ? SpvStorageClassOutput
                                                                 : SpvStorageClassStorageBuffer,
                           function_type(function, function->results[0]));
  for (Value value = pointer; value < function->count; value++) {
    Node *node = &function->nodes[value];
    if (node->op != &op_return)
      continue;
    node->operand_count = 0;
    insert(function, value++, store_of(node->operands[0], pointer));
  }
  insert(function, (Value)function->count, store_of(function->results[0], pointer));
  function->result_count = 0;
}

static void add_contents(Function *function) {
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (!spirv_is(node, SPIRV_VARIABLE) || !spirv_takes_argument(spirv_storage(node->type)))
      continue;
    Value argument = insert(function, 0, (Node){&op_argument, *node->pointee});
    function->nodes[++value].operands[0] = argument;
    function->nodes[value].operand_count = 1;
  }
}

void spirv_end(Generator *generator) {
  Function *function = generator->function;
  Choice *choice = generator->choice;
  if (!(generator->style & STYLE_SHADER) || function->result_count == 0)
    return;
  fit_returns(generator);
  *function = *structure_to_blocks(generator->arena, function, NULL);
  if (choice_percent(choice, 20))
    demote_phis(function);
  if (!(generator->style & STYLE_CALLEE) && choice_percent(choice, 15) &&
      can_be_entry_point(function)) {
    load_parameters(generator);
    store_result(generator);
  }
  if (choice_percent(choice, 50))
    blocks_simplify(function);
  add_contents(function);
}
