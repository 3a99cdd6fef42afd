// What passes between arithfuzz and libexec/solver. They are built together, so structs go as they
// are. Each message is its size, as a size_t, and then its bytes. The solver first sends its name.
#pragma once

#include "oracles/solver.h"

typedef struct {
  unsigned limit;
  bool poison; // arguments may be that
  // With two programs, the question is solver_refute's. With one, it is solver_reach's, of its
  // result.
  bool wanted;
  size_t program_count;
  Program programs[2]; // with choices; only `code` and the sites arrive
} SolverQuestion;

void wire_put_question(Text *out, const SolverQuestion *question);
SolverQuestion wire_take_question(Arena *arena, Str bytes);
void wire_put_answer(Text *out, const SolverQuestion *question, const SolverAnswer *answer);
SolverAnswer wire_take_answer(Arena *arena, const SolverQuestion *question, Str bytes);
// SOLVER_FOUND, with room for one input and its choices.
SolverAnswer wire_new_answer(Arena *arena, const SolverQuestion *question);
