// How a fault of llc's code is shown without arithfuzz.
#pragma once

#include "check/step.h"

// Driver.print_run, Driver.print_repro and Driver.library_test.
void llc_print_run(Text *out, Session *session, const Step *step, const char *file, Kind kind);
bool llc_print_repro(Text *out, Session *session, const Step *step, const Case *reduced);
const char *llc_library_test(Arena *arena, const Step *step, const RoutineCall *call);
