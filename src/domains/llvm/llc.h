// The driver for llc, which strictfp and sve share: it compiles a batch, runs the machine code, and
// checks that what it gives refines the evaluator's results.
#pragma once

#include "check/step.h"

extern const Driver llc_driver;

// For PlanRow.applies: whether this host runs x86-64 code built with the features named.
bool llc_host_has_avx2(void);   // +avx2,+fma,+f16c
bool llc_host_has_avx512(void); // +avx512f,+avx512vl,+avx512dq,+avx512bw
