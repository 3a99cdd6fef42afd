// Which inputs a function is tried on: all of them when they are few; else boundaries, its
// arguments' hints, its own constants and their neighbours, rounding ties, related pairs and random
// bits. Poison arguments meet the boundary values of the others.
#pragma once

#include "semantics/eval.h"

typedef struct {
  size_t inputs;    // over all environments
  size_t choices;   // runs for the inputs that a free choice leaves in doubt
  bool proves;      // the solver may be asked
  bool all_lengths; // all 16 vector lengths, rather than the five powers of two
  bool no_poison;   // for machine code, which cannot be handed any
  bool any_length;  // for code that may use SVE's registers though the function has no such type
  // An output hangs only after PATIENT_STEPS. Else far fewer will do, since waiting takes a tenth
  // of a second, and such a hang must be confirmed.
  bool patient;
} Effort;

#define EFFORT_CAMPAIGN ((Effort){.inputs = 64, .choices = 256})
#define EFFORT_REDUCE ((Effort){.inputs = 256, .choices = 1 << 16})
#define EFFORT_CHECK                                                                               \
  ((Effort){.inputs = 1 << 16,                                                                     \
            .choices = 1 << 16,                                                                    \
            .proves = true,                                                                        \
            .all_lengths = true,                                                                   \
            .patient = true})

enum { MAX_ENVIRONMENTS = 4 * MAX_VSCALE };

// The rounding modes and vector lengths that matter to the function, plainest first. A strict
// function that names a static mode runs in that mode only.
size_t inputs_environments(const Function *function, Effort effort,
                           Environment environments[MAX_ENVIRONMENTS]);
// One set for each of those environments. The same function always gets the same inputs. Where
// there are very many lanes, there are fewer inputs than the effort asks for.
size_t inputs_choose(Arena *arena, const Function *function, Effort effort, Inputs **sets);
// One input, from a value for each argument.
Inputs inputs_of(Arena *arena, const Function *function, Environment environment,
                 const Constant *const *values);
// One of the inputs, `count` times.
Inputs inputs_repeat(Arena *arena, const Function *function, const Inputs *inputs, size_t input,
                     size_t count);
// How many inputs the columns of one evaluation have room for.
size_t inputs_affordable(const Function *function, unsigned vscale);
// A copy whose arguments have the values of one input as their hints. `input` may be NULL.
Function *inputs_as_hints(Arena *arena, const Function *function, const Inputs *input);
