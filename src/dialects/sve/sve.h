// The sve dialect: LLVM IR on scalable vectors, with the intrinsics of Arm's SVE.
#pragma once

#include "dialects/llvm/llvm.h"

// Op.needs.
enum { SVE_NEEDS_SVE = 1 << 0, SVE_NEEDS_SVE2 = 1 << 1 };

extern const Dialect sve_dialect;

// Names an intrinsic that is called on a type for which SVE has no instruction, or is NULL. LLVM's
// verifier takes such a call, but nothing says what it means, and no back end compiles it.
const char *sve_obstacle(Arena *arena, const Function *function);
