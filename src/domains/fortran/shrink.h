// Reduction of a call, by making its choices plainer.
#pragma once

#include "domains/fortran/shape.h"

typedef struct {
  FortranCall call;
  FlangFault fault;
  CallShape shape; // with no owner
} ShrunkCall;

// First sets to 0 every trait that the fault can do without. Then tries the other values of those
// that are left: the ones that keep the fault make the shape, and the call takes the lowest. So the
// calls of one cause meet in one reduced call. `known` spares it calls that will not build.
ShrunkCall shrink_call(const Flang *flang, const CallShapes *known, FortranCall call,
                       FlangFault fault);
