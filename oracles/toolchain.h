// Finding the reference tools, and running one by its command line or through its C API.
#pragma once

#include "oracles/process.h"

// The major versions that are looked for.
enum { NEWEST_LLVM = 40, OLDEST_LLVM = 14 };

// A program on PATH, or a path, if it can be run; else NULL.
const char *toolchain_which(Arena *arena, const char *program);
// An LLVM tool such as "opt", "flang", "clang" or "ld.lld", from Settings.llvm or else the newest
// version on PATH. A bare name if it is on PATH; NULL if there is none.
const char *toolchain_llvm(Arena *arena, const Settings *settings, const char *tool);
const char *toolchain_spirv(Arena *arena, const Settings *settings, const char *tool);
// The tool `wanted` of the same toolchain as `program`, which is a `tool`: opt-22 for llc-22.
const char *toolchain_sibling(Arena *arena, const char *program, const char *tool,
                              const char *wanted);
// A helper program or file of ours, which stands in libexec/ beside the executable; else NULL.
const char *toolchain_helper(Arena *arena, const char *name);
// The prefix into which scripts/setup has installed the newest SPIRV-Tools; else NULL.
const char *toolchain_spirv_of_setup(Arena *arena);
// The version in what `program --version` prints, such as "22.1.8", or "unknown".
const char *toolchain_version(Session *session, const char *tool, const char *program);

// Runs a command of a `tool` that has a C API. Under Settings.linked, argv[0] gives way to
// `libexec/linked-NAME TOOL`, where NAME is mlir, llvm or spirv; under
// Settings.in_process, to a call.
Reply toolchain_run(Session *session, const char *tool, const Command *command);
// The NAME above, or NULL for a tool that has no C API.
const char *toolchain_library(const char *tool);
