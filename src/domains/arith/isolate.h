// Naming the one pattern of an MLIR pass that brings a fault in.
#pragma once

#include "check/step.h"

extern const Stepper *const mlir_opt_steppers[];
