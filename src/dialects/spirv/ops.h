// The instructions that the dialect knows, and what a row of their table adds to the core's.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.h>

#include "dialects/spirv/spirv.h"

// Newer than the oldest header that we build with.
enum {
  OPCODE_FMA_KHR = 4427,
  OPCODE_TYPE_MATRIX_KHR = 4456,
  OPCODE_MATRIX_MUL_ADD_KHR = 4459,
  OPCODE_TYPE_VECTOR_NV = 5288,
};

// SpirvOp.allows.
enum {
  ON_MATRIX_KHR = 1 << 0, // the cooperative types that it takes in the place of vectors
  ON_MATRIX_NV = 1 << 1,
  ON_VECTOR_NV = 1 << 2,
  SPEC_IN_SHADER = 1 << 3, // where it may be a specialisation constant
  SPEC_IN_KERNEL = 1 << 4,
  UNSIGNED_RESULT = 1 << 5,
  BIT_INSTRUCTION = 1 << 6, // needs Shader or BitInstructions
  MOVES = 1 << 7,           // computes nothing, so it also takes types that are opaque to us
  ROUNDS = 1 << 8,          // float arithmetic, which may be rearranged with more of its kind
  COMPOUND = 1 << 9,        // several such steps in one, in no set order
  CONVERTS = 1 << 10,       // changes only the width
  READS_SIGNED = 1 << 11,   // its value depends on the sign of an integer operand
  STRUCTURAL = 1 << 12,     // a variable, an access or a call: its rule says all

  ON_COOPERATIVE = ON_MATRIX_KHR | ON_MATRIX_NV | ON_VECTOR_NV,
  SPEC_ANYWHERE = SPEC_IN_SHADER | SPEC_IN_KERNEL,
};

typedef struct Typing Typing;

typedef struct {
  unsigned opcode;
  unsigned extended; // its number in GLSL.std.450 or OpenCL.std, or 0
  // How many operands are ids; 0 for any number. Immediate operands, the literals, follow them.
  unsigned arity;
  bool (*rule)(const Typing *typing);
  unsigned allows;
} SpirvOp;

// The places in spirv_shader_ops, which has what is not arithmetic.
enum {
  SPIRV_VARIABLE, // (), or (its first contents)
  SPIRV_ACCESS_CHAIN,
  SPIRV_LOAD,
  SPIRV_STORE, // (value, pointer), in the core's order
  SPIRV_ARRAY_LENGTH,
  SPIRV_CALL,
  SPIRV_KILL,    // `unreachable` follows it
  SPIRV_RELAXED, // its operand, at RelaxedPrecision: an OpCopyObject with that decoration
  SPIRV_SHADER_OP_COUNT
};

extern const Op spirv_ops[], spirv_shader_ops[SPIRV_SHADER_OP_COUNT];
extern const OpTable spirv_tables[2]; // of those two
extern const FaultRules spirv_fault_rules;
extern const Symbol spirv_kill; // what SPIRV_KILL calls

static inline bool spirv_is(const Node *node, size_t shader_op) {
  return node->op == &spirv_shader_ops[shader_op];
}

// By its number in OpenCL.std; NULL if it has no meaning here.
const Op *spirv_opencl_op(unsigned number);

// NULL for an argument, a constant or an unknown op.
static inline const SpirvOp *spirv_op(const Node *node) { return node->op->detail; }
static inline bool spirv_allows(const Node *node, unsigned bits) {
  return spirv_op(node) && (spirv_op(node)->allows & bits);
}

// Whether the op takes this cooperative type.
static inline bool spirv_takes(const Node *node, Type type) {
  return spirv_allows(node, ON_MATRIX_KHR << (type.shape - SHAPE_COOPERATIVE_MATRIX));
}

// Between Node.flags and the operand of FPFastMathMode.
uint32_t spirv_mode_mask(uint32_t flags);
uint32_t spirv_mode_flags(uint32_t mask);
// The Rounding of each FPRoundingMode.
extern const Rounding spirv_roundings[4];
