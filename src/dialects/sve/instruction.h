// The AArch64 instructions that the own lowering uses. One row of sve_forms gives an instruction's
// syntax and fixed bits; the encoder, the printer and the register allocator all read that row.
#pragma once

#include "dialects/sve/lower.h"

// The first six are families: add a predicate (see op.h) to get a member.
typedef enum {
  SVE_CMP = 0 * PREDICATE_COUNT,
  SVE_CMP_WIDE = 1 * PREDICATE_COUNT,
  SVE_CMP_IMMEDIATE = 2 * PREDICATE_COUNT,
  SVE_FCM = 3 * PREDICATE_COUNT,
  SVE_FCM_ZERO = 4 * PREDICATE_COUNT,
  SVE_WHILE = 5 * PREDICATE_COUNT,
  SVE_FACGE = 6 * PREDICATE_COUNT,
  SVE_FACGT,
  // On predicates.
  SVE_PTRUE,
  SVE_PFALSE,
  SVE_PTEST,
  SVE_CNTP,
  SVE_AND,
  SVE_BIC,
  SVE_EOR,
  SVE_NAND,
  SVE_NOR,
  SVE_ORN,
  SVE_ORR,
  SVE_SEL_P,
  SVE_MOV_P,
  SVE_TRN1_P,
  SVE_BRKA,
  SVE_BRKB,
  SVE_BRKN,
  SVE_BRKPA,
  SVE_BRKPB,
  SVE_STR_P,
  SVE_LDR_P,
  // On vectors.
  SVE_DUP_IMMEDIATE,
  SVE_DUP_X,
  SVE_DUP_V,
  SVE_SEL_Z,
  SVE_MOV_Z,
  SVE_TRN1_Z,
  SVE_TRN2_Z,
  // On general registers.
  SVE_MOVZ,
  SVE_MOVN,
  SVE_MOVK,
  SVE_MOV_X,
  SVE_ZERO_EXTEND_BIT,
  SVE_SIGN_EXTEND_BIT,
  SVE_CSET,
  SVE_ADDVL_SP,
  SVE_RET,
  SVE_OPCODE_COUNT
} SveOpcode;

// Where a register stands in an encoding: at bit 0, 10, 5 or 16. Only SLOT_D is ever written.
typedef enum { SLOT_D, SLOT_G, SLOT_N, SLOT_M, SLOT_COUNT } SveSlot;

typedef enum {
  BANK_NONE,
  BANK_X,
  BANK_Z, // scalar floats are in the low bits of these
  BANK_P,
  BANK_P_LOW, // p0 to p7: all that can govern a vector instruction
} SveBank;

typedef enum { SIZE_B, SIZE_H, SIZE_S, SIZE_D } SveSize;
// As PTEST leaves the flags.
typedef enum { CONDITION_ANY = 1, CONDITION_LAST = 3, CONDITION_FIRST = 4 } SveCondition;

struct SveInstruction {
  SveOpcode opcode;
  SveSize size;
  unsigned registers[SLOT_COUNT]; // virtual ones until they are allocated
  int32_t immediate;
  unsigned shift; // of the immediate, in bits
  bool is_64_bit; // its general registers are x, not w, where there is a choice
};

// In `syntax`, '%' and two letters stand for a register: its kind, then its slot (d, g, n, m).
//
//   p a predicate    l one of p0 to p7    z a vector    v a scalar float, by the element size
//   x, w a general register               r either, by is_64_bit
//
// '%' and one capital stand for a field:
//
//   T the element size      S a signed immediate of 5 bits    U an unsigned one of 7
//   B a signed byte, perhaps shifted by 8     P a pattern     C a condition
//   Z, N, K 16 bits and their shift, as MOVZ, MOVN and MOVK show them
//   O an offset from the stack pointer, in predicates         L a number of vector lengths
typedef struct {
  const char *syntax; // NULL where a family has no such member
  uint32_t bits;
  uint32_t bit_64; // set by is_64_bit
} SveForm;

extern const SveForm sve_forms[SVE_OPCODE_COUNT];

// BANK_NONE for a slot that the instruction does not have.
SveBank sve_bank(SveOpcode opcode, SveSlot slot);
uint32_t sve_encode(const SveInstruction *instruction);
// In the architecture's preferred spelling, with a tab after the mnemonic.
void sve_print_instruction(Text *out, const SveInstruction *instruction);
