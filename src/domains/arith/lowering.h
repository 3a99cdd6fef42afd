// Values through a conversion: its output is finished with the standard passes, translated by
// mlir-translate, and read as LLVM IR or SPIR-V.
#pragma once

#include "check/attempt.h"

typedef struct LoweringTarget LoweringTarget;

// The target that one of these passes names, as "convert-arith-to-llvm" does; else NULL.
const LoweringTarget *lowering_named(const char *passes);
// The target whose ops a step has brought into a module; else NULL.
const LoweringTarget *lowering_seen(Str input, Str output);
// The commands that run the standard passes one by one. Returns how many.
size_t lowering_commands(Session *session, const Step *step, const LoweringTarget *target,
                         const char *const ***commands);
// In the place of attempt_judge. Result.changed tells whether the step itself lowered an op, as
// what the standard passes get wrong is theirs.
Attempt lowering_judge(Session *session, const Step *step, const Batch *batch,
                       const LoweringTarget *target, Str output);
