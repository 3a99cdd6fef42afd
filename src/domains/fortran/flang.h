// Building and running one program with Flang, and what can go wrong in that.
#pragma once

#include "check/step.h"
#include "dialects/fortran/entry.h"

typedef enum { STAGE_NONE, STAGE_COMPILE, STAGE_LINK, STAGE_RUN, STAGE_DECLARATION } FaultStage;

// Strings that do not apply are NULL.
typedef struct {
  FaultStage stage;
  Kind kind;         // KIND_NONE at a stage: the compiler declines, and `cause` says what
  const char *cause; // see Result.cause
  // A wrong value, a signal or the wrong entry. One cause shows as any of these, by what happens to
  // lie in registers and memory.
  bool erratic;
  const char *dispute;
  const char *output, *expected, *observed;
  size_t line;       // that the compiler points at, or 0
  const char *entry; // that the linker misses
} FlangFault;

static inline bool fault_declines(const FlangFault *fault) {
  return fault->stage != STAGE_NONE && fault->kind == KIND_NONE;
}
static inline bool fault_stops_build(const FlangFault *fault) {
  return fault->stage == STAGE_COMPILE || fault->stage == STAGE_LINK;
}

typedef struct {
  Session *session;
  const Step *step;
  const char *const *argv; // the step's, or the same at another level of optimisation
  bool symbolise;
} Flang;

typedef struct {
  Str text;
  const char *name; // of a user's file; NULL for a program of ours
} FlangInput;

extern const Driver flang_driver;

// The types that the step's compiler has.
FortranTypeSet flang_types(const Step *step);
bool flang_optimises(const char *const *argv);
const char *const *flang_unoptimised(Arena *arena, const char *const *argv);
// With the flags that the program cannot be compiled without.
const char *const *flang_command(const Flang *flang, Str text);

// From source to LLVM IR, and from that IR to an executable.
FlangFault flang_compile(const Flang *flang, FlangInput input, FortranUses *uses);
FlangFault flang_link(const Flang *flang);
// Both in one command, as repro.sh does it.
FlangFault flang_build(const Flang *flang, FlangInput input);
// Runs what was built last, from its call number `first`. `reached` is the last call it began.
FlangFault flang_run(const Flang *flang, size_t first, size_t *reached);
