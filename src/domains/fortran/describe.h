// From a fault to what commands and campaigns report.
#pragma once

#include "check/finding.h"
#include "domains/fortran/pattern.h"

// The finding for a whole program that fails so. `call` is its only call, or NULL.
Finding describe_program(const Flang *flang, Str text, const FortranCall *call,
                         const FlangFault *fault);
// Reduces a call, and confirms the result as a program of its own. False if that does not fail.
bool describe_call(const Flang *flang, const KnownSet *known, const FortranCall *call,
                   const FlangFault *fault, Finding *finding);
Result describe_result(const Finding *finding);
// That of a call on this type.
Makeup describe_makeup(const FortranType *type);
