// Private to the own lowering: instruction selection, from the result back to the arguments.
#pragma once

#include "dialects/sve/allocate.h"
#include "dialects/sve/ops.h"

// Where a value is. An unpacked lane is in the low bits of its container.
typedef struct {
  unsigned reg; // a virtual register
  bool clean;   // of a predicate or an i1: the bits that its type does not own are zero
} Place;

typedef struct {
  Arena *arena;
  const Function *function;
  SveBody body;
  Place *places;                 // of each value; REGISTER_NONE until it is needed
  unsigned all_true[SIZE_D + 1]; // likewise
  const char *refusal;           // why the function is not covered
} Selector;

// Emits the value's instructions unless that is done already. After a refusal, any register.
Place select_value(Selector *selector, Value value);
static inline Place select_operand(Selector *selector, const Node *node, size_t i) {
  return select_value(selector, node->operands[i]);
}
// Whether every lane is the same known number.
bool select_is_constant(const Selector *selector, Value value, uint64_t *bits);
// Adds an instruction, with a new register for its SLOT_D, and returns that.
unsigned select_emit(Selector *selector, SveInstruction instruction);
unsigned select_ternary(Selector *selector, SveOpcode opcode, SveSize size, unsigned g, unsigned n,
                        unsigned m);
Place select_all_true(Selector *selector, Type type);
Place select_all_false(Selector *selector);
unsigned select_vector_of(Selector *selector, Type type, uint64_t bits);
// The lanes of `mask` for which a truth table (LOGIC_) of two predicates holds.
Place select_logic(Selector *selector, unsigned table, Place mask, Place a, Place b);

// icmp, fcmp, or one of SVE's compares.
Place select_compare(Selector *selector, const Node *node);

static inline SveSize size_of_element(Type type) { return (SveSize)__builtin_ctz(type.width / 8U); }
static inline SveSize size_of_container(Type type) {
  return (SveSize)__builtin_ctz(16 / sve_register_lanes(type));
}
