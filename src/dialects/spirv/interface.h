// What a function takes from its module, and gives to it.
//
// Specialisation constants are inputs, so they are arguments here. So are the first contents of
// inputs and buffers, each the operand of its variable; what outputs and storage buffers hold at
// the end are results. None of these belongs to the function's type, so a pass may drop one, and
// only its key tells which is which: a SpecId, a binding or a location, plus one, in Node.spelling.
//
// A function has a node for each variable of the module that it or a callee uses. A callee has an
// argument with SPIRV_IMPLICIT in its place.
#pragma once

#include "dialects/spirv/ops.h"
#include "dialects/spirv/types.h"

static inline bool spirv_is_buffer(unsigned storage) {
  return storage == SpvStorageClassUniform || storage == SpvStorageClassPushConstant ||
         storage == SpvStorageClassStorageBuffer;
}
static inline bool spirv_takes_argument(unsigned storage) {
  return storage == SpvStorageClassInput || spirv_is_buffer(storage);
}
static inline bool spirv_gives_result(unsigned storage) {
  return storage == SpvStorageClassOutput || storage == SpvStorageClassStorageBuffer;
}
static inline bool spirv_is_interface(unsigned storage) {
  return spirv_takes_argument(storage) || spirv_gives_result(storage);
}
// Whether it is a variable of the module.
static inline bool spirv_is_global(const Node *node) {
  return spirv_is(node, SPIRV_VARIABLE) && spirv_storage(node->type) != SpvStorageClassFunction;
}

// A built-in variable's key is this much above its BuiltIn, and above any location.
enum { SPIRV_BUILT_IN_KEYS = 1 << 21 };

// For each node, its key, or 0. An argument is a specialisation constant if it was read as one, or
// if a specialisation op uses it. A variable's argument has the variable's key. NULL if none has
// one.
const uint32_t *spirv_keys(Arena *arena, const Function *function);
bool spirv_has_spec_input(const Function *function);
// Puts the parameters first, then the other arguments by key, and what belongs to the module at the
// start of the first block.
void spirv_order_inputs(Function *function);
// The function as others call it.
const Symbol *spirv_callee(const Function *function);
// Dialect.align.
const Function *spirv_align(Arena *arena, const Function *before, const Function *after);
// Dialect.normalise. What belongs to the module belongs to a function only by being used there.
void spirv_normalise(Function *function);
