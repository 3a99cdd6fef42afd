// What a module must declare, or which version it must have, to hold a function.
#pragma once

#include "dialects/spirv/spirv.h"

// Bits of Op.needs and Step.provides, in the order of spirv_requirements.
enum {
  NEEDS_SHADER = 1 << 0,
  NEEDS_KERNEL = 1 << 1,
  NEEDS_MATRIX = 1 << 2,
  NEEDS_VECTOR16 = 1 << 3,
  NEEDS_INT8 = 1 << 4,
  NEEDS_INT16 = 1 << 5,
  NEEDS_INT64 = 1 << 6,
  NEEDS_FLOAT16 = 1 << 7,
  NEEDS_FLOAT64 = 1 << 8,
  NEEDS_BIT_INSTRUCTIONS = 1 << 9,
  NEEDS_DOT = 1 << 10,
  NEEDS_DOT_ALL = 1 << 11,
  NEEDS_DOT_4X8 = 1 << 12,
  NEEDS_DOT_PACKED = 1 << 13,
  NEEDS_FMA = 1 << 14,
  NEEDS_FLOAT_CONTROLS2 = 1 << 15,
  NEEDS_MATRIX_KHR = 1 << 16,
  NEEDS_MATRIX_NV = 1 << 17,
  NEEDS_VECTOR_NV = 1 << 18,
  NEEDS_VULKAN_MEMORY = 1 << 19,
  NEEDS_WRAP = 1 << 20,
  NEEDS_1_4 = 1 << 21,
  NEEDS_BEFORE_1_6 = 1 << 22,
  NEEDS_NO_VULKAN = 1 << 23,
  NEEDS_STORAGE_BUFFER = 1 << 24,
  NEEDS_COUNT = 25,

  NEEDS_DOT_INPUT = NEEDS_DOT_ALL | NEEDS_DOT_4X8 | NEEDS_DOT_PACKED,
  NEEDS_OF_OPS = NEEDS_BIT_INSTRUCTIONS | NEEDS_DOT | NEEDS_FMA,
  NEEDS_COOPERATIVE = NEEDS_MATRIX_KHR | NEEDS_MATRIX_NV | NEEDS_VECTOR_NV,
  // A tool may be older than these.
  NEEDS_RECENT = NEEDS_OF_OPS | NEEDS_FLOAT_CONTROLS2 | NEEDS_COOPERATIVE,
};

enum { NO_CAPABILITY = -1, NEVER_CORE = 99 };

typedef struct {
  const char *name; // for messages
  int capability;
  unsigned implies;
  const char *extension;
  unsigned core;  // the minor version from which it needs no extension
  unsigned since; // the first minor version that can have it
} Requirement;

extern const Requirement spirv_requirements[NEEDS_COUNT];

// That of the lowest bit of a set that is not empty.
static inline const Requirement *spirv_requirement(unsigned needs) {
  return &spirv_requirements[__builtin_ctz(needs)];
}

unsigned spirv_type_needs(Type type);
// Without those of its types.
unsigned spirv_node_needs(const Function *function, const Node *node);
unsigned spirv_function_needs(const Function *function);
// All that a module for the target can meet.
unsigned spirv_target_provides(SpirvTarget target);
// The newest version that can meet the needs.
SpirvTarget spirv_target_for(unsigned needs);
