// The name of the function at an address of a tool's library, even if that is stripped.
#pragma once

#include "base/text.h"

typedef struct {
  const char *name; // mangled; NULL if none was found
  uint64_t offset;  // of the address in the function
} LinkerSymbol;

// It asks the file's own symbols, and then looks for the same code in the static libraries that
// match `archives`, a NULL-terminated list of patterns for glob().
LinkerSymbol symbol_at(Arena *arena, const char *path, uint64_t address,
                       const char *const *archives);
