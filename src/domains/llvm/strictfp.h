// The strictfp domain: LLVM's constrained floating point, against opt and llc.
#pragma once

#include "check/domain.h"

extern const Domain domain_strictfp;
