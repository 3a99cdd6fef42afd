// The arith domain, and its reference.
#pragma once

#include "check/domain.h"

extern const Domain domain_arith;
extern const Driver driver_mlir_opt;

// Domain.review, Domain.sets_scene and Domain.shared_cause.
void arith_review(Arena *arena, const Step *step, const Function *function, Result *result);
bool arith_sets_scene(const Step *step, const Function *function, Value value);
const char *arith_shared_cause(const Step *step, const Function *function, const Result *result);
