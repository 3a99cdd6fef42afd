// One question for Z3. Each has a context of its own, so that its answer does not depend on those
// before it.
#pragma once

#include "oracles/solver_wire.h"

SolverAnswer ask_z3(Arena *arena, const SolverQuestion *asked);
