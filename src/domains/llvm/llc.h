// The driver for llc, which the domains in LLVM IR share: it compiles a batch, runs the machine
// code, and checks that what it gives refines the evaluator's results.
#pragma once

#include "check/step.h"

extern const Driver llc_driver;
