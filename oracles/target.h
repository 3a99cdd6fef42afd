// The targets whose machine code can be run, each one row of a table. A new one also needs its
// trampoline in runner/, and its name in mk/runner.mk.
#pragma once

#include "base/text.h"

// Which values a trampoline puts in registers. The rest are passed by a wrapper in IR.
typedef struct {
  unsigned general; // registers for integers and pointers
  bool floats;
  unsigned least_vector_bits, most_vector_bits; // of a fixed vector
  bool extends_bool;                            // the caller makes an i1 a whole byte
  const char *trampoline, *scalable_trampoline; // their assembly; the second may be NULL
} TargetCalls;

typedef struct {
  const char *name;    // in signatures, and in the runner's file name
  const char *aliases; // a list of what else triples and -march call it
  const char *triple;
  const char *debian; // its name in the packages of cross libraries

  const char *emulator;
  const char *const *cpus; // QEMU's fullest models, of which the first that it has is used
  // Where QEMU is in doubt: the options of llc under which it avoids the instructions in question.
  const char *const *trusted_code;

  unsigned elf_machine;
  uint32_t abi_mask, library_abi; // the ELF flags that name an ABI, and those of its libraries
  const char *quad_suffix;        // of libm's routines for fp128
  bool has_x87;
  bool global_isel_at_o0;
  TargetCalls calls;
} Target;

// Ends in a row with no name.
extern const Target targets[];

// Each is NULL if there is no such row.
const Target *target_named(Str name);
const Target *target_of_elf(unsigned machine);
const Target *target_host(void);
// The target that an emulator is for: the one in its file's name, or else AArch64.
const Target *target_of_emulator(const char *program);
// "x86_64, aarch64 and riscv64".
const char *target_list(Arena *arena);
