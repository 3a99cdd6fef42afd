#pragma once

#include "check/attempt.h"

// Driver.print_proof.
void mlir_opt_print_proof(Text *out, Session *session, const Step *step, const Case *reduced);
