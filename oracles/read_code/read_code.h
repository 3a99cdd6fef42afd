// libexec/read-code: what coverage needs to know of an x86-64 binary. It is a program of its own,
// so that arithfuzz builds and runs without Zydis and elfutils.
#pragma once

#include <libelf.h>

#include "base/error.h"
#include "base/text.h"
#include "oracles/fork_server/board.h"

// A Segment, then a bit for each of its bytes: whether a block starts there.
bool blocks_find(Elf *elf, Text *out, Error *error);
// The same through the user's cache, where the binary is large and has a build ID.
bool blocks_find_cached(Elf *elf, Text *out, Error *error);

// The lines of the files with these base names, and those that hold one of the sorted addresses.
typedef struct {
  const char *const *files;
  size_t file_count;
  const uint64_t *addresses;
  size_t address_count;
} WantedLines;

// These print lines of "BEGIN END 0 NAME" and "BEGIN END LINE PATH", with addresses in decimal.
bool names_print_functions(const char *path, Error *error);
bool names_print_lines(const char *path, const WantedLines *wanted, Error *error);
