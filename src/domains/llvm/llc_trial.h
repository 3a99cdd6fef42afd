// Runs machine code on a function's inputs, and checks that it refines what the evaluator gives.
#pragma once

#include "domains/llvm/llc_machine.h"

typedef enum { SIDE_REFERENCE, SIDE_OWN, SIDE_COUNT } Side;

typedef struct {
  const Function *function;
  const char *attributes;    // those that bear on its calling convention, each after a space
  const Inputs *only;        // NULL: inputs are chosen
  uint64_t code[SIDE_COUNT]; // 0: that side is not run
  uint64_t wrapper;          // 0: a trampoline calls it
  Result results[SIDE_COUNT];
} Trial;

// A fault or an endless loop is a crash or a hang, with a witness.
void trials_run(Machine *machine, Trial *const *trials, size_t count, Effort effort);
