// A script that builds a finding's case and calls it on the witness, with no part of arithfuzz.
#pragma once

#include "check/step.h"

// Driver.print_repro.
bool llc_print_repro(Text *out, Session *session, const Step *step, const Case *reduced);
