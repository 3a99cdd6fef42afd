// The evaluator. It runs a function one op at a time over all inputs at once.
//
// Where a specification leaves a choice, a lane holds the set of allowed values (the LANE_ states).
// That set may be too large, never too small, so that no legal result is ever refused.
#pragma once

#include "ir/dialect.h"
#include "num/arithmetic.h"

// One value over all inputs. The cell of an input's lane is `input * lanes + lane`.
struct Column {
  size_t lanes;
  unsigned words; // in a cell
  uint64_t *bits;
  uint64_t *other; // the second value of LANE_EITHER cells; NULL until there is one
  uint8_t *states;
};

typedef struct {
  Rounding rounding; // the dynamic mode
  unsigned vscale;   // the vector length in units of 128 bits
} Environment;

typedef struct {
  Environment environment;
  size_t count;
  Column *arguments;
} Inputs;

// How one input went.
typedef struct {
  bool undefined; // undefined behaviour
  bool skipped;   // it cannot be judged
  // Sets of FLOAT_IEEE_FLAGS. For machine code all four are the flags observed.
  uint8_t required;          // surely raised by strict ops
  uint8_t possible;          // perhaps raised by strict ops
  uint8_t likely;            // surely raised by strict and maytrap ops, if they run
  uint8_t allowed;           // perhaps raised by anything
  const char *dispute;       // why a wrong value here would be contested
  const char *flags_dispute; // the same for wrong flags
} Trace;

typedef struct {
  // The function's results, then what each pointer argument points to at the end.
  size_t result_count;
  Column *results;
  Type *types;
  Trace *traces;  // one for each input
  Column *values; // one for each node; NULL for machine code
} Outcome;

struct Evaluator {
  Arena *arena;
  const Function *function;
  const Arithmetic *arithmetic;
  Environment environment;
  size_t count;
  Column *values; // a store puts a changed copy in the place of its pointer's column
  Trace *traces;
};

// For a valid function with no obstacle. `arithmetic` is &arithmetic_own but for a second opinion.
Outcome eval_function(Arena *arena, const Function *function, const Inputs *inputs,
                      const Arithmetic *arithmetic);

// Zeroed.
Column column_new(Arena *arena, Type type, unsigned vscale, size_t count);
static inline uint64_t *column_cell(const Column *column, size_t cell) {
  return column->bits + cell * column->words;
}
// Where a cell's second value goes.
uint64_t *column_other(Evaluator *evaluator, Column *column, size_t cell);
// With their states and their other values. The two columns have the same element type.
void column_copy_cells(Evaluator *evaluator, Column *to, size_t to_cell, const Column *from,
                       size_t from_cell, size_t count);
static inline void column_copy_cell(Evaluator *evaluator, Column *to, size_t to_cell,
                                    const Column *from, size_t from_cell) {
  if (to->words != 1 || from->other) {
    column_copy_cells(evaluator, to, to_cell, from, from_cell, 1);
    return;
  }
  to->bits[to_cell] = from->bits[from_cell];
  to->states[to_cell] = from->states[from_cell];
}
void column_set_input(Column *column, size_t input, const Constant *constant);
// An EITHER lane gives its first value.
Constant *column_get_input(Arena *arena, const Column *column, size_t input);
// As constant_print, with "a|b" for an EITHER lane.
void column_print_input(Text *out, Type type, const Column *column, size_t input);

// For Op.evaluate. `out` is allocated for the node's type, and zeroed.
static inline const Column *eval_operand(const Evaluator *evaluator, const Node *node, size_t i) {
  return &evaluator->values[node->operands[i]];
}
// Marks a cell, or its input, as the fault demands.
void eval_fault(Evaluator *evaluator, Column *out, size_t cell, Fault fault);
// What follows for a result that is computed from a cell which is not exact: poison from poison,
// else LANE_ANY; 0 from an exact one.
static inline uint8_t eval_taint(unsigned state) {
  if (state & LANE_POISON)
    return LANE_POISON;
  return state ? LANE_ANY : 0;
}
// Records the flags of one op on one input, as the node's Exceptions demand.
void eval_raise(Evaluator *evaluator, const Node *node, size_t input, unsigned raised,
                unsigned optional);
