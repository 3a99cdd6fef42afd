// Reduction of a call, by making its choices plainer.
#pragma once

#include "domains/fortran/pattern.h"

typedef struct {
  FortranCall call;
  FlangFault fault;
  CallPattern pattern;
} ShrunkCall;

// First sets to 0 every trait that the fault can do without. Then tries the other values of those
// that are left: the ones that keep the fault make the pattern, and the call takes the lowest. So
// the calls of one cause meet in one reduced call. `known` spares it calls that will not build.
ShrunkCall shrink_call(const Flang *flang, const KnownSet *known, FortranCall call,
                       FlangFault fault);
