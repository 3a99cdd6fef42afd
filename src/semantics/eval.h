// The evaluator. It runs a program one primitive at a time over all inputs at once, and a block
// over all the inputs that have reached it.
#pragma once

#include "num/arithmetic.h"
#include "semantics/column.h"
#include "semantics/program.h"

typedef struct {
  Rounding rounding; // the dynamic mode
  unsigned vscale;   // the vector length in units of 128 bits
} Environment;

// How the free choices of a program_with_choices are made on each input.
typedef struct {
  const Column
      *columns;    // one for each ChoiceSite, or NULL; a cell with a state leaves its choice open
  bool as_written; // arithmetic that may be rearranged is not
} Choices;

typedef struct Trace Trace;
typedef struct Memory Memory;

// The nodes that one input runs, in order, each with its value at the time.
typedef struct {
  Value *nodes;
  Column *values;
  size_t count;
} Path;

// A step is one run of a block. Every input may take FEW_STEPS, and a few inputs MOST_STEPS.
enum { FEW_STEPS = 32, MOST_STEPS = 1 << 12, PATIENT_STEPS = 1 << 18 };

typedef struct {
  Environment environment;
  size_t count;
  Column *arguments;
  Choices choices;
  bool exhaustive; // there is no other input in this environment
  // For an output: how each input went before the change, which sets its limit. May be NULL.
  const Trace *lead;
  size_t patience; // if not 0, the steps that every input may take
  Path *path;      // if not NULL, there is one input, and this gets its path
} Inputs;

// A call of a declared function: see Symbol.
typedef struct Event {
  const struct Event *previous;
  const Symbol *callee;
  size_t count;
  const Type *types;
  const Column *arguments;
  size_t row; // in those
} Event;

// How one input went.
struct Trace {
  bool undefined;  // undefined behaviour
  bool skipped;    // it cannot be judged
  bool endless;    // it is skipped because it met its limit of steps
  bool stuck;      // that limit was Inputs.patience
  bool halted;     // it called a function that never returns, so it has no results
  bool overstated; // two sets met as if they were independent, which they may not be
  bool rearranged; // another order of its arithmetic might give another value
  // Sets of FLOAT_IEEE_FLAGS. For machine code all four are the flags observed.
  uint8_t required;          // surely raised by strict ops
  uint8_t possible;          // perhaps raised by strict ops
  uint8_t likely;            // surely raised by strict and maytrap ops, if they run
  uint8_t allowed;           // perhaps raised by anything
  const char *dispute;       // why a wrong value here would be contested
  const char *flags_dispute; // the same for wrong flags
  uint32_t steps, event_count;
  const Event *last_event;
};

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
  const Function *function; // Program.code
  const Arithmetic *arithmetic;
  Environment environment;
  Choices choices; // `columns` moves on from site to site
  size_t count;
  Column *values;
  Trace *traces;
  // While a block runs, the above hold only its inputs, and `arena` lasts no longer than it does.
  const uint32_t *rows; // which inputs those are; NULL for all
  Arena *lasting;
  Memory *memory;
  Path *path;
};

// `arithmetic` is &arithmetic_own but for a second opinion.
Outcome eval_program(Arena *arena, const Program *program, const Inputs *inputs,
                     const Arithmetic *arithmetic);
// For a valid function with no obstacle. Outcome.values are those of its own nodes, for the last
// time that each ran; only those of a plain type mean anything.
Outcome eval_function(Arena *arena, const Function *function, const Inputs *inputs,
                      const Arithmetic *arithmetic);

// The rest is for the primitives and for Op.evaluate, whose `out` is allocated for the node's type,
// and zeroed.
void eval_node(Evaluator *evaluator, const Node *node, Column *out);
static inline const Column *eval_operand(const Evaluator *evaluator, const Node *node, size_t i) {
  return &evaluator->values[node->operands[i]];
}
static inline size_t eval_row(const Evaluator *evaluator, size_t input) {
  return evaluator->rows ? evaluator->rows[input] : input;
}
// A cell's place in Column.other.
uint64_t *column_other(Evaluator *evaluator, Column *column, size_t cell);
// With their states and their other values. The two columns have the same element type.
void column_copy_cells(Evaluator *evaluator, Column *to, size_t to_cell, const Column *from,
                       size_t from_cell, size_t count);
static inline void column_copy_cell(Evaluator *evaluator, Column *to, size_t to_cell,
                                    const Column *from, size_t from_cell) {
  if (to->words != 1 || from->other || to->other) {
    column_copy_cells(evaluator, to, to_cell, from, from_cell, 1);
    return;
  }
  to->bits[to_cell] = from->bits[from_cell];
  to->states[to_cell] = from->states[from_cell];
}
// Marks a cell, or its input, as the fault demands.
void eval_fault(Evaluator *evaluator, Column *out, size_t cell, Fault fault);
// The same for a fault that some choices may bring about. The cell is LANE_SOME so far.
void eval_risk(Evaluator *evaluator, Column *out, size_t cell, Fault fault);
// What follows for a result that is computed from cells with these states: poison from poison,
// LANE_ANY from any other that is not exact, and else 0.
static inline uint8_t eval_taint(unsigned states) {
  if (states & LANE_POISON)
    return LANE_POISON;
  return states ? LANE_ANY : 0;
}
// The same for an op that makes no poison of its own.
static inline uint8_t eval_blur(unsigned states) {
  if (!states || (states & (LANE_POISON | LANE_ANY)))
    return eval_taint(states);
  return LANE_SOME | (states & LANE_UNDEF);
}
// Says which bits of a LANE_SOME cell are right. If all are, it becomes exact.
void eval_know(Evaluator *evaluator, Column *out, Type type, size_t cell, const uint64_t *known);
// Records the flags of one op on one input, as the node's Exceptions demand.
void eval_raise(Evaluator *evaluator, const Node *node, size_t input, unsigned raised,
                unsigned optional);
