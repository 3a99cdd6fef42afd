// Our side of the runner, the long-lived process that executes machine code: natively where the
// host matches, and else under QEMU. A session has one for each target.
#pragma once

#include "oracles/helper.h"
#include "oracles/runner/protocol.h"

typedef enum { ARCH_X86_64, ARCH_AARCH64, ARCH_COUNT } Arch;

// "x86_64", "aarch64".
extern const char *const arch_names[ARCH_COUNT];
// ARCH_COUNT on any other host.
extern const Arch arch_host;

typedef struct {
  RunnerHello hello; // with the libraries' paths as the host sees them
  size_t generation; // changes when the process is replaced, which voids every address
  Helper helper;
  size_t loaded; // libraries
} Runner;

// The command that runs a target's programs: `emulator`, else nothing on a matching host, else
// QEMU. NULL-terminated.
const char *const *runner_prefix(Arena *arena, Arch arch, const char *emulator);
// Starts it if it is not running. NULL if that fails, and `error` says what is missing.
Runner *runner_get(Session *session, Arch arch, const char *emulator, Error *error);

// These return false if the process is lost. The next runner_get starts another.

// Loads a shared object. If it is refused, `library` has no handle and `error` says why.
bool runner_load(Runner *runner, const char *path, RunnerLibrary *library, Error *error);
bool runner_unload(Runner *runner, RunnerLibrary library);
// The address of a routine of libm, libgcc or libc, or 0.
bool runner_find(Runner *runner, const char *name, uint64_t *address);
// Sends any request. The payload of the answer must have `size` bytes, and is aligned.
bool runner_ask(Runner *runner, Arena *arena, RunnerRequest request, Str payload, size_t size,
                const char **answer);
