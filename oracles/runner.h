// Our side of the runner, the long-lived process that executes machine code: natively where the
// host matches, and else under QEMU. A session has one for each target.
#pragma once

#include "oracles/helper.h"
#include "oracles/runner/protocol.h"
#include "oracles/target.h"

// What runs a target's code.
typedef struct {
  const Target *target;
  const char *emulator; // NULL: none on a matching host, and else the target's own
  unsigned vector_bits; // where the length is fixed when the emulator starts; else 0
  const char *cpu;      // set by runner_choose
} Processor;

typedef struct {
  RunnerHello hello; // with the libraries' paths as the host sees them
  size_t generation; // changes when the process is replaced, which voids every address
  Helper helper;
  size_t loaded; // libraries
} Runner;

// With Settings.qemu, if that is for this target.
Processor runner_processor(const Settings *settings, const Target *target);
bool runner_is_emulated(const Processor *processor);
// See Target.trusted_code.
bool runner_is_in_doubt(const Processor *processor);
// The command that runs a target's programs; empty on a matching host. NULL-terminated.
const char *const *runner_prefix(Arena *arena, const Processor *processor);
// Finds the model under which the emulator runs the runner. If there is none, `error` says what is
// missing.
bool runner_choose(Session *session, Processor *processor, Error *error);
// Starts it if it is not running. NULL if that fails.
Runner *runner_get(Session *session, const Processor *processor, Error *error);

// These return false if the process is lost. The next runner_get starts another.

// Loads a shared object. If it is refused, `library` has no handle and `error` says why.
bool runner_load(Runner *runner, const char *path, RunnerLibrary *library, Error *error);
bool runner_unload(Runner *runner, RunnerLibrary library);
// The address of a routine of libm, libgcc or libc, or 0.
bool runner_find(Runner *runner, const char *name, uint64_t *address);
// Sends any request. The payload of the answer must have `size` bytes, and is aligned.
bool runner_ask(Runner *runner, Arena *arena, RunnerRequest request, Str payload, size_t size,
                const char **answer);
