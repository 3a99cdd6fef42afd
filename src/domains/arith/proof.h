#pragma once

#include "check/attempt.h"

// Driver.print_proof.
Folding mlir_opt_folding(Arena *arena, const Step *step, const Function *function,
                         const Function *inputs);
