// What the generator makes with an effect: accesses to memory, assumptions and calls.
#include "dialects/llvm/syntax.h"
#include "generate/generate.h"

enum { SLOTS = 4 }; // of an object that the generator uses

// An object that the function has, or else a new one: an argument's, or a local that is mostly
// filled.
static Value draw_object(Generator *generator, const Type *array) {
  Function *function = generator->function;
  Choice *choice = generator->choice;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    bool is_local =
        node->op->primitive == PRIM_OBJECT && node->pointee->members->size >= array->members->size;
    if ((is_local || (node->op == &op_argument && type_is_pointer(node->type))) &&
        generate_sees(generator, value) && choice_percent(choice, 70))
      return value;
  }
  if (choice_percent(choice, 50))
    return generate_argument(generator, type_memory());
  Value object = generate_node(
      generator, (Node){llvm_op("alloca"), type_memory(), .pointee = array, .alignment = 6});
  if (choice_percent(choice, 10))
    return object;
  Node fill = {llvm_op("llvm.memset"), type_void(), .operand_count = 4, .operands = {object}};
  fill.operands[1] = generate_constant(generator, type_int(8));
  fill.operands[2] = generate_immediate(generator, type_int(64), (int64_t)array->members->size);
  fill.operands[3] = generate_immediate(generator, type_int(1), 0);
  generate_node(generator, fill);
  return object;
}

bool llvm_lies_alike(Type type) {
  size_t size = type_size(type, 1);
  return type_is_plain(type) && !type.scalable && type.width % 8 == 0 && !(size & (size - 1)) &&
         size <= 32;
}

static Value slot_at(Generator *generator, Value object, Value index, Type type) {
  if (!llvm_lies_alike(type))
    return VALUE_NONE;
  Type one = type_array(generator->arena, type, 1, type_size(type, 1));
  return generate_node(generator,
                       (Node){llvm_op("getelementptr"), type_memory(),
                              .pointee = arena_copy(generator->arena, &one, sizeof one),
                              .flags = choice_percent(generator->choice, 50) ? FLAG_INBOUNDS : 0,
                              .operand_count = 2, .operands = {object, index}});
}

// A fixed slot, or one that a value picks.
static Value draw_slot(Generator *generator, Value object, const Type *array) {
  Choice *choice = generator->choice;
  Type type = type_int(choice_percent(choice, 50) ? 64 : 32);
  Value index = choice_percent(choice, 50) ? generate_earlier(generator, type) : VALUE_NONE;
  if (index != VALUE_NONE)
    index = generate_int_op(
        generator, INT_AND, index,
        generate_given(generator, type, constant_of(generator->arena, type, SLOTS - 1)));
  if (index == VALUE_NONE)
    index = generate_given(
        generator, type, constant_of(generator->arena, type, (int64_t)choice_below(choice, SLOTS)));
  return slot_at(generator, object, index, type_member(*array, 0));
}

bool llvm_memory_idiom(Generator *generator) {
  Value last = generator->last;
  Type type = function_type(generator->function, last);
  size_t size = type_size(type, 1);
  if (!llvm_lies_alike(type))
    return false;
  Type slots = type_array(generator->arena, type, SLOTS, size);
  const Type *array = arena_copy(generator->arena, &slots, sizeof slots);
  Value object = draw_object(generator, array);
  Value slot = draw_slot(generator, object, array);
  uint8_t alignment = (uint8_t)__builtin_ffs(
      choice_percent(generator->choice, 80) ? (int)MIN(size, (size_t)16) : 1);
  if (choice_percent(generator->choice, 80))
    generate_node(generator, (Node){llvm_op("store"), type_void(), .alignment = alignment,
                                    .operand_count = 2, .operands = {last, slot}});
  if (choice_percent(generator->choice, 60))
    slot = draw_slot(generator, object, array);
  Value loaded = generate_node(generator, (Node){llvm_op("load"), type, .alignment = alignment,
                                                 .operand_count = 1, .operands = {slot}});
  generator->last = last;
  if (loaded != VALUE_NONE && !(type_is_int(type) && choice_percent(generator->choice, 50) &&
                                generate_int_op(generator, INT_ADD, last, loaded) != VALUE_NONE))
    generator->last = loaded;
  return loaded != VALUE_NONE;
}

static uint8_t lane_alignment(Type type) { return (uint8_t)__builtin_ffs(MIN(type.width, 64) / 8); }

Value llvm_load_at(Generator *generator, Value object, Value index, Type type) {
  return generate_node(generator, (Node){llvm_op("load"), type, .alignment = lane_alignment(type),
                                         .operand_count = 1,
                                         .operands = {slot_at(generator, object, index, type)}});
}

bool llvm_store_at(Generator *generator, Value object, Value index, Value value) {
  Value last = generator->last;
  Type type = function_type(generator->function, value);
  Value slot = slot_at(generator, object, index, type);
  generator->last = last;
  return generate_node(generator,
                       (Node){llvm_op("store"), type_void(), .alignment = lane_alignment(type),
                              .operand_count = 2, .operands = {value, slot}}) != VALUE_NONE;
}

bool llvm_assume(Generator *generator, Value condition) {
  return generate_node(generator, (Node){llvm_op("llvm.assume"), type_void(), .operand_count = 1,
                                         .operands = {condition}}) != VALUE_NONE;
}

bool llvm_use_idiom(Generator *generator) {
  Type type = function_type(generator->function, generator->last);
  if (!type_is_plain(type) || !node_is_op(&generator->function->nodes[generator->last]))
    return false;
  const Symbol *callee = llvm_user_of(generator->arena, type);
  return generate_node(generator, (Node){&llvm_call, type_void(), .symbol = callee,
                                         .operand_count = 1, .operands = {generator->last}}) !=
         VALUE_NONE;
}
