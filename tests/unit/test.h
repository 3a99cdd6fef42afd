// cmocka, after the headers that it needs and does not include.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// How many of a property test's rounds to run. The sanitizers are several times slower, and look
// for faults that the first rounds meet, so the rest is left to the plain build.
#ifdef SANITIZED
#define ROUNDS_OF(count) (((count) + 7) / 8)
#else
#define ROUNDS_OF(count) (count)
#endif

// Starts a test that needs no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))
