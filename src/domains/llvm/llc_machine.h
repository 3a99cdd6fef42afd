// From IR to machine code that the runner can call: llc, then ld.lld, then the loader.
#pragma once

#include "check/attempt.h"
#include "oracles/runner_object.h"

// Step.detail.
typedef struct {
  Arch arch;                      // ARCH_COUNT if its code cannot be run
  const char *linker;             // NULL where the code is only compiled
  const char *emulator;           // as for runner_get
  bool standard_calls;            // it passes arguments as the trampolines expect
  unsigned features;              // SVE_NEEDS_ bits that the command gives
  unsigned fewest, most;          // the vscales that the command allows
  const char *const *own_options; // what else it needs to read IR of ours; may be NULL
} LlcTarget;

// One attempt's use of a runner. Once `lost` is set, nothing more is run.
typedef struct {
  Session *session;
  const Step *step;
  const LlcTarget *target;
  Runner *runner;
  bool lost;
  Map routines; // their addresses, as far as they have been asked for
} Machine;

typedef struct {
  Str bytes;
  ObjectFile file; // with no functions unless it is ELF for a known target
  bool readable;
} Compiled;

typedef struct {
  RunnerLibrary library;
  ObjectFile file;
} Loaded;

// What makes llc write an object that can be linked; NULL-terminated.
extern const char *const machine_options[];

// `more` are further arguments, or NULL.
Attempt machine_compile(Session *session, const Step *step, const char *const *more, Str module,
                        Compiled *compiled);
// False, with the session broken, if there is no runner.
bool machine_open(Machine *machine, Session *session, const Step *step, const char *emulator);
// Links objects with libm and libgcc, and loads the result.
Attempt machine_load(Machine *machine, const Str *objects, size_t count, Loaded *loaded);
void machine_unload(Machine *machine, const Loaded *loaded);
// Both are 0 if there is none.
uint64_t machine_address(const Loaded *loaded, const char *name);
uint64_t machine_routine(Machine *machine, const char *name);
// Why a compiled function cannot be called, or NULL.
const char *machine_obstacle(Machine *machine, const Compiled *compiled, const char *name);
