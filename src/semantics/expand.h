// What Op.expand builds an op's meaning with: each call adds a primitive, and gives its value.
//
//   static Value expand_average(Expansion *x) {
//     Value both = expand_int(x, INT_AND, x->in[0], x->in[1]);
//     Value either = expand_int(x, INT_XOR, x->in[0], x->in[1]);
//     Value one = expand_constant(x, x->node->type, 1);
//     return expand_int(x, INT_ADD, both, expand_int(x, INT_SHIFT_RIGHT_UNSIGNED, either, one));
//   }
//
// An undef operand has one value throughout an expansion. A shift by the width or more gives 0.
// Poison spreads as in the primitives, so the arm of a select that is not chosen spreads none.
#pragma once

#include "ir/function.h"

typedef struct Lowering Lowering;

struct Expansion {
  Lowering *lowering;
  const Function *function; // where `node` and its constant operands can be read
  const Node *node;
  Value in[NODE_MAX_OPERANDS]; // the operands
};

Type expand_type(const Expansion *x, Value value);
Arena *expand_arena(const Expansion *x);
// The row's own primitive or function, as `node`: a changed copy of Expansion.node.
Value expand_self(Expansion *x, Node node);
// Any primitive. `node` has its type, operands and flags.
Value expand_node(Expansion *x, Primitive primitive, unsigned code, Node node);
// With one operand and no parameter: a bitcast, a splat (PRIM_CONCATENATE).
Value expand_unary(Expansion *x, Primitive primitive, Type type, Value value);
Value expand_binary(Expansion *x, Primitive primitive, unsigned code, Type type, Value a, Value b);

// A splat of a small integer.
Value expand_constant(Expansion *x, Type type, int64_t value);
// A splat of LANE_POISON or LANE_UNDEF.
Value expand_state(Expansion *x, Type type, unsigned state);
// A splat of 2^bit + offset.
Value expand_power(Expansion *x, Type type, unsigned bit, int64_t offset);
// A splat with this byte in every place.
Value expand_bytes(Expansion *x, Type type, uint8_t byte);

// In the type of `a`. An op with one operand ignores `b`.
Value expand_int(Expansion *x, IntOp op, Value a, Value b);
// These give an i1 for each lane.
Value expand_compare(Expansion *x, unsigned predicate, Value a, Value b);
Value expand_overflows(Expansion *x, unsigned code, Value a, Value b);
// To the element of `type`, in the shape that the value has.
Value expand_resize(Expansion *x, Value value, bool is_signed, Type type);
Value expand_select(Expansion *x, Value condition, Value a, Value b);
// The condition may be a scalar.
Value expand_fault_if(Expansion *x, Value condition, Fault fault, Value value);
// The lanes of `type`, from lane `first` of a value on.
Value expand_part(Expansion *x, Value whole, size_t first, Type type);
Value expand_set_part(Expansion *x, Value whole, size_t first, Value part);
// Lane i is the value's lane picks[i].
Value expand_permute(Expansion *x, Value value, const uint32_t *picks, Type type);
// The node's own aggregate, of two members.
Value expand_group(Expansion *x, Value first, Value second);
// Any aggregate, from all its members; and one member of one.
Value expand_members(Expansion *x, Type type, const Value *members);
Value expand_member(const Expansion *x, Value aggregate, size_t index);
// What the pointer points to when the function returns is one more result, of this plain type. Only
// for a node of the first block.
void expand_observe(Expansion *x, Value pointer, Type type);

// Meanings that dialects share.

// Of two integers. With INT_ADD or INT_SUB the second result is the carry, and with a MUL_HIGH the
// high half.
Value expand_extended(Expansion *x, IntOp op, unsigned result, Type type);
// INT_ADD or INT_SUB, perhaps with OVERFLOW_SIGNED, clamped to the type.
Value expand_saturating(Expansion *x, unsigned code, Value a, Value b);
// -1, 0 or 1 in `type`, as `a` is below, at or above `b`.
Value expand_order(Expansion *x, bool is_signed, Value a, Value b, Type type);
