// The own lowering of a function to AArch64 machine code with SVE.
//
// The code follows the procedure call standard, is position independent, calls nothing and needs no
// relocation. It reads no bit that an argument's type does not own, and may leave anything in the
// bits that the result's type does not own. It holds an SVE2 instruction only for an op that needs
// SVE2.
#pragma once

#include "ir/function.h"

typedef struct SveInstruction SveInstruction;

typedef struct {
  const char *name; // of its symbol; the function's, until the caller changes it
  size_t count;
  const SveInstruction *instructions;
  uint32_t *words;  // the encoding of each instruction
  bool variant_pcs; // it takes or returns a scalable type, and so preserves more registers
} SveCode;

// For a valid function. False if it is not covered: then `error` has the reason, which is short and
// free of names and constants, so that reasons can be counted.
bool sve_lower(Arena *arena, const Function *function, SveCode *code, Error *error);

// SveCode.words, little-endian.
void sve_write_code(Text *out, const SveCode *code);
// A relocatable ELF object with a global symbol for each function. `out` starts empty.
void sve_write_object(Text *out, const SveCode *codes, size_t count);
// A file for the assembler.
void sve_print_assembly(Text *out, const SveCode *codes, size_t count);
