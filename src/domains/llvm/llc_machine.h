// From IR to machine code that the runner can call: llc, then ld.lld, then the loader.
#pragma once

#include "check/attempt.h"
#include "domains/llvm/llc_command.h"
#include "oracles/runner_object.h"

typedef struct LlcExtension LlcExtension;

// Step.detail.
typedef struct {
  LlcCommand command;
  Processor processor;           // it has no target if the code cannot be run
  const LlcExtension *extension; // may be NULL
  const char *obstacle;          // why its code is only compiled, or NULL
  const char *linker;
  bool standard_calls;            // it passes arguments as the trampolines expect
  uint32_t abi;                   // see Target.abi_mask
  unsigned features;              // the Op.needs that the command meets
  bool scalable;                  // the runner sets the vector length, on which any code may depend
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
  Map declined; // by symbol, where the selector declined a function: the index of the reason
  const char **reasons;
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
// Why the selector declined the function, or NULL. It is known though the attempt failed.
const char *machine_declined(const Compiled *compiled, const char *name);
// False, with the session broken, if there is no runner. `processor` is NULL for the step's own.
bool machine_open(Machine *machine, Session *session, const Step *step, const Processor *processor);
// Links objects with libm and libgcc, and loads the result.
Attempt machine_load(Machine *machine, const Str *objects, size_t count, Loaded *loaded);
void machine_unload(Machine *machine, const Loaded *loaded);
// Both are 0 if there is none.
uint64_t machine_address(const Loaded *loaded, const char *name);
uint64_t machine_routine(Machine *machine, const char *name);
// Why a compiled function cannot be called, or NULL.
const char *machine_obstacle(Machine *machine, const Compiled *compiled, const char *name,
                             const Function *function);
