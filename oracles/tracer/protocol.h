// How libexec/tracer.so is told what to wait for.
#pragma once

// The mangled names of functions, joined by commas. Those that the tool lacks are passed over.
#define TRACER_FUNCTIONS "ARITHFUZZ_TRACE"
