// The arith domain, and its reference.
#pragma once

#include "check/domain.h"

extern const Domain domain_arith;
extern const Driver driver_mlir_opt;

// Domain.review.
void arith_review(Arena *arena, const Step *step, const Function *function, Result *result);
