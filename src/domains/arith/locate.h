// Asking mlir-opt which cases made a batch fail, in far fewer runs than bisection needs.
#pragma once

#include "check/attempt.h"

// mlir-opt on its standard input, with the options that make it quick.
Reply mlir_opt_run(Session *session, const Step *step, const char *const *more, Str input);
// Improves Attempt.notes where it can.
void mlir_opt_locate(Session *session, const Step *step, const Batch *batch,
                     const Rendered *rendered, Attempt *attempt);
