// What the runner's users need to know of an ELF file: where its functions are, and what they call.
#pragma once

#include "base/map.h"
#include "oracles/runner.h"

typedef struct {
  const char *name;
  uint64_t offset, size;
  unsigned section;
  // In a relocatable file: the functions and undefined symbols that it refers to, each once.
  const char **callees;
  size_t callee_count;
} ObjectFunction;

typedef struct {
  const Target *target;
  uint32_t abi; // see Target.abi_mask
  ObjectFunction *functions;
  size_t count;
  Map names;
} ObjectFile;

// False unless it is a well-formed ELF file for a known target. Names are borrowed from `bytes`.
bool object_read(Arena *arena, Str bytes, ObjectFile *file);
// A copy of a readable file that claims the ABI of the target's libraries, which the loader
// demands.
Str object_with_library_abi(Arena *arena, const Target *target, Str bytes);
// NULL if the file does not define it.
const ObjectFunction *object_function(const ObjectFile *file, const char *name);
bool object_calls(const ObjectFunction *function, const char *callee);
