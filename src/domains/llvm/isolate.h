// Naming the one step of opt or llc that brings a fault in.
#pragma once

#include "check/step.h"

extern const Stepper *const opt_steppers[];
extern const Stepper *const llc_steppers[];

// Driver.read_stack.
Rewrite llvm_read_stack(Session *session, const Step *step, const char *dump);
