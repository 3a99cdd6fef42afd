// The parts of the spirv domain: its two drivers, and what they share.
#pragma once

#include "check/attempt.h"
#include "check/domain.h"
#include "dialects/spirv/spirv.h"

extern const Driver driver_spirv_val, driver_spirv_opt;

// environment.c. Step.detail:
typedef struct {
  const char *name; // as --target-env takes it
  SpirvTarget target;
} SpirvEnvironment;

// Reads the environment from Step.argv, unless the settings name one and so replace it. Sets
// Step.detail, Step.provides and Step.target.
bool spirv_configure(Session *session, Step *step, Error *error);
// Whether the command names an environment. If not, the tools take the newest.
bool spirv_names_environment(const Step *step);
// The capability or version that keeps the step's tool from reading a generated case, or NULL.
const char *spirv_lacks(Arena *arena, const Step *step, const Function *function);
// Domain.should_skip, Domain.module_kind, Domain.write and Domain.can_print.
bool spirv_should_skip(const Step *step, const Function *function);
uint64_t spirv_module_kind(const Function *function);
void spirv_write_for(Text *out, const Step *step, const Function *const *functions, size_t count);
bool spirv_can_print(Session *session, const Function *first, const Function *function);
// Marks the cases that the tool cannot read as unsupported, and returns the others.
Batch spirv_readable(Arena *arena, const Step *step, const Batch *batch);

// text.c: Domain.load, Domain.show and Driver.print_run.
bool spirv_load(Session *session, const Step *step, Source *source, Error *error);
bool spirv_show(Session *session, const Step *step, Str *module, Error *error);
void spirv_print_run(Text *out, Session *session, const Step *step, const char *file, Kind kind);

// val.c: Result.cause where a rule is checked for an instruction, but not in OpSpecConstantOp.
extern const char spirv_spec_unchecked[];

// unroll.c. The second guesses whether a full unrolling would make thousands of copies.
bool spirv_asks_for_unrolling(const Function *function);
bool spirv_may_unroll_long(const Function *function);

// review.c: Domain.review.
void spirv_review(Arena *arena, const Step *step, const Function *function, Result *result);

// The fields that the drivers of SPIRV-Tools have alike.
#define SPIRV_DRIVER                                                                               \
  .package = "spirv-tools", .find = toolchain_spirv, .many_invalid = true, .robust = true,         \
  .print_run = spirv_print_run
