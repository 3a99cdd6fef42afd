// Private to src/semantics: the objects of a run, and how values lie in their bytes.
#pragma once

#include "semantics/eval.h"

typedef struct {
  Column bytes;   // a lane for each
  uint32_t flags; // an argument's
  bool is_argument;
  bool is_global; // read-only, so one row serves every input
  bool borrowed;  // the bytes are still those of the Inputs
} Object;

struct Memory {
  size_t count; // of inputs
  Object *objects;
  size_t object_count;
  bool placed;     // the run is an output's, which may take it that objects lie where they do here
  uint16_t serial; // of the last lane stored
};

// Objects lie this far apart, at addresses that suit any alignment. Null's is the first.
static inline uint64_t memory_base(uint64_t object) { return object << 32; }

// A value's place in an object.
typedef struct {
  uint64_t *cells;
  uint8_t *states;
} Bytes;

// Lane 0 is in the lowest bits of the first byte.
void memory_write(Memory *memory, Bytes to, Type type, const Column *value, size_t input);
void memory_read(Evaluator *evaluator, Bytes from, Type type, Column *value, size_t input);
// The same for any constant, an aggregate too.
void memory_write_constant(Evaluator *evaluator, Bytes to, Type type, const Constant *constant);
