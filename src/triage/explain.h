// A reduced divergence in words: its title, and why the specification forbids it.
#pragma once

#include "triage/triage.h"

// Sets Finding.title, .rule and .trace.
void explain_finding(Arena *arena, const Suspect *suspect, Finding *finding);
