// The cases of a job.
#pragma once

#include "check/domain.h"

// What a fuzzing engine's input stands for. It depends on no tool and no host.
typedef struct {
  const PlanRow *row; // of the domain's plan
  Function *function;
} Decoded;

Decoded supply_decode(Arena *arena, const Domain *domain, Str bytes);
// The same, for those who keep what plan_file_built_in gave.
Decoded supply_decode_with(Arena *arena, PlanRows rows, Str bytes);

// Generates or mutates them, and names them. Fewer than the job asks for if no case can hold what
// is wanted.
Batch supply_cases(Arena *arena, const Job *job);
