#pragma once

#include <stdbool.h>
#include <ucontext.h>

// From now on each breakpoint goes to `handler` first, which returns whether it was one of its own.
// The tool can neither take SIGTRAP away nor block it, and still gets the traps that are its own.
void traps_take(bool (*handler)(greg_t *registers));
