// Living through a crash of a linked library, as LLVM's own CrashRecoveryContext does, so that it
// can be reduced and told from a known one. What the library had allocated is lost.
#pragma once

#include "oracles/session.h"

// Calls `run`. If that crashes, it returns 128 and the signal, and `errors` gets what the tool
// would have printed. After `seconds` of CPU time, it returns LINKED_TIMED_OUT.
int crash_guard_call(LinkedTool run, double seconds, const char *tool, const char *const *arguments,
                     Str input, Text *output, Text *errors);
// Puts the earlier signal handlers back, until the next call.
void crash_guard_stand_down(void);
// For linked_on_fatal_error.
void crash_guard_fatal_error(const char *message);
