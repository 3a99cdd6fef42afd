// Register allocation for straight-line code, and the frame that it calls for.
#pragma once

#include "dialects/sve/instruction.h"

#define REGISTER_NONE UINT32_MAX

typedef struct {
  SveBank bank;
  unsigned argument; // the register that it arrives in, or REGISTER_NONE
} SveVirtual;

// A function's body on virtual registers, without its return.
typedef struct {
  SveInstruction *instructions;
  size_t count;
  SveVirtual *virtuals;
  size_t virtual_count;
  unsigned result; // or REGISTER_NONE
} SveBody;

// Sets the instructions of `code`, whose variant_pcs is set already. Nothing is spilled: it fails
// if more values are live at once than a bank has registers.
bool sve_allocate(Arena *arena, const SveBody *body, SveCode *code, Error *error);
