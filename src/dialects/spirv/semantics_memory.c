// Variables and accesses, in the layout of types.h.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

static Value advance(Expansion *x, Value pointer, Value bytes) {
  return expand_binary(x, PRIM_OFFSET, 0, type_memory(), pointer, bytes);
}

static Value member_at(Expansion *x, Value pointer, Type type, size_t index) {
  size_t offset = spirv_member_offset(type, index);
  return offset ? advance(x, pointer, expand_constant(x, type_int(64), (int64_t)offset)) : pointer;
}

static void store(Expansion *x, Value value, Value pointer) {
  Type type = expand_type(x, value);
  if (type_is_aggregate(type)) {
    for (size_t i = 0; i < type.members->count; i++)
      store(x, expand_member(x, value, i), member_at(x, pointer, type, i));
    return;
  }
  if (type.element == ELEMENT_BOOL)
    value = expand_resize(x, value, false, type_int(8));
  expand_node(
      x, PRIM_STORE, 0,
      (Node){
          .type = type_void(), .alignment = 1, .operand_count = 2, .operands = {value, pointer}});
}

static Value load(Expansion *x, Type type, Value pointer) {
  if (type_is_aggregate(type)) {
    Value members[NODE_MAX_OPERANDS];
    for (size_t i = 0; i < type.members->count; i++)
      members[i] = load(x, type_member(type, i), member_at(x, pointer, type, i));
    return expand_members(x, type, members);
  }
  bool is_bool = type.element == ELEMENT_BOOL;
  Value value = expand_node(x, PRIM_LOAD, 0,
                            (Node){.type = is_bool ? type_shaped_like(type_int(8), type) : type,
                                   .alignment = 1,
                                   .operand_count = 1,
                                   .operands = {pointer}});
  return is_bool ? expand_resize(x, value, false, type) : value;
}

// An array of numbers is one result.
static void observe(Expansion *x, Type type, Value pointer) {
  if (spirv_is_array(type) && type_is_plain(type_member(type, 0)))
    type = type_shaped_like(type_member(type, 0), type);
  for (size_t i = 0; type.members && i < type.members->count; i++)
    observe(x, type_member(type, i), member_at(x, pointer, type, i));
  if (!type.members)
    expand_observe(x, pointer, type);
}

Value spirv_expand_variable(Expansion *x) {
  Type bytes = type_vector(type_int(8), (unsigned)spirv_size(*x->node->pointee), false);
  Value object = expand_node(
      x, PRIM_OBJECT, 0,
      (Node){.type = type_memory(), .pointee = arena_copy(expand_arena(x), &bytes, sizeof bytes)});
  if (x->node->operand_count > 0)
    store(x, x->in[0], object);
  if (spirv_gives_result(spirv_storage(x->node->type)))
    observe(x, *x->node->pointee, object);
  return object;
}

// An index is signed. One that is out of bounds makes the behaviour undefined.
static Value element_at(Expansion *x, Value pointer, Type type, Value index) {
  Type wide = type_int(64);
  if (expand_type(x, index).width != wide.width)
    index = expand_resize(x, index, true, wide);
  Value outside = expand_compare(x, RELATION_GREATER | RELATION_EQUAL, index,
                                 expand_constant(x, wide, (int64_t)spirv_part_count(type)));
  Value stride = expand_constant(x, wide, (int64_t)spirv_member_offset(type, 1));
  return advance(x, pointer,
                 expand_int(x, INT_MUL, stride, expand_fault_if(x, outside, FAULT_UB, index)));
}

Value spirv_expand_access_chain(Expansion *x) {
  Type type = *function_operand(x->function, x->node, 0)->pointee;
  Value pointer = x->in[0];
  for (size_t k = 1; k < x->node->operand_count; k++) {
    size_t member =
        spirv_is_struct(type) ? *function_constant(x->function, x->node->operands[k])->bits : 0;
    pointer = spirv_is_struct(type) ? member_at(x, pointer, type, member)
                                    : element_at(x, pointer, type, x->in[k]);
    type = spirv_member(type, member);
  }
  return pointer;
}

Value spirv_expand_load(Expansion *x) { return load(x, x->node->type, x->in[0]); }

Value spirv_expand_store(Expansion *x) {
  store(x, x->in[0], x->in[1]);
  return VALUE_NONE;
}

Value spirv_expand_array_length(Expansion *x) {
  return expand_constant(x, x->node->type, SPIRV_RUNTIME_ELEMENTS);
}
