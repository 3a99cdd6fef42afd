// What llc's driver has to know of a target's instruction set beyond its row in the table of
// targets.
#pragma once

#include "domains/llvm/llc_trial.h"

typedef struct {
  Str object;             // an ELF file; empty if no function is covered
  const char **symbols;   // for each function; NULL if it is not covered
  const char **uncovered; // why not, in a dialect that has an own lowering
} OwnCode;

struct LlcExtension {
  const char *target; // its Target.name
  unsigned provides;  // the Op.needs that a user's function may ask for in its own attributes
  // Learns what the command enables. Step.detail is `target`.
  void (*configure)(Session *session, const Step *step, LlcTarget *target);
  // Why it makes no sense to give the function to `target`, which may be any; else NULL.
  const char *(*misfit)(Arena *arena, const LlcTarget *target, const Batch *batch,
                        const Function *function);
  // Optional: arithfuzz's own code for the functions, which is run beside llc's.
  OwnCode (*lower)(Arena *arena, Trial *const *trials, size_t count);
};

// NULL-terminated.
extern const LlcExtension *const llc_extensions[];
