// Encodings are from the Arm Architecture Reference Manual, chapter C4.
#include "dialects/sve/instruction.h"

#include <ctype.h>

#include "dialects/sve/predicates.h"

#define VECTORS(name, bits) {name "\t%pd.%T, %lg/z, %zn.%T, %zm.%T", (bits), 0}
#define WIDE(name, bits) {name "\t%pd.%T, %lg/z, %zn.%T, %zm.d", (bits), 0}
#define WITH(name, operand, bits) {name "\t%pd.%T, %lg/z, %zn.%T, #" operand, (bits), 0}
#define WHILE(name, bits) {name "\t%pd.%T, %rn, %rm", (bits), 1U << 12}
#define LOGIC(name, bits) {name "\t%pd.b, %pg/z, %pn.b, %pm.b", (bits), 0}
#define FORM(syntax, bits) {(syntax), (bits), 0}

const SveForm sve_forms[SVE_OPCODE_COUNT] = {
    [SVE_CMP + IS_HS] = VECTORS("cmphs", 0x24000000),
    [SVE_CMP + IS_HI] = VECTORS("cmphi", 0x24000010),
    [SVE_CMP + IS_GE] = VECTORS("cmpge", 0x24008000),
    [SVE_CMP + IS_GT] = VECTORS("cmpgt", 0x24008010),
    [SVE_CMP + IS_EQ] = VECTORS("cmpeq", 0x2400A000),
    [SVE_CMP + IS_NE] = VECTORS("cmpne", 0x2400A010),

    [SVE_CMP_WIDE + IS_EQ] = WIDE("cmpeq", 0x24002000),
    [SVE_CMP_WIDE + IS_NE] = WIDE("cmpne", 0x24002010),
    [SVE_CMP_WIDE + IS_GE] = WIDE("cmpge", 0x24004000),
    [SVE_CMP_WIDE + IS_GT] = WIDE("cmpgt", 0x24004010),
    [SVE_CMP_WIDE + IS_LT] = WIDE("cmplt", 0x24006000),
    [SVE_CMP_WIDE + IS_LE] = WIDE("cmple", 0x24006010),
    [SVE_CMP_WIDE + IS_HS] = WIDE("cmphs", 0x2400C000),
    [SVE_CMP_WIDE + IS_HI] = WIDE("cmphi", 0x2400C010),
    [SVE_CMP_WIDE + IS_LO] = WIDE("cmplo", 0x2400E000),
    [SVE_CMP_WIDE + IS_LS] = WIDE("cmpls", 0x2400E010),

    [SVE_CMP_IMMEDIATE + IS_GE] = WITH("cmpge", "%S", 0x25000000),
    [SVE_CMP_IMMEDIATE + IS_GT] = WITH("cmpgt", "%S", 0x25000010),
    [SVE_CMP_IMMEDIATE + IS_LT] = WITH("cmplt", "%S", 0x25002000),
    [SVE_CMP_IMMEDIATE + IS_LE] = WITH("cmple", "%S", 0x25002010),
    [SVE_CMP_IMMEDIATE + IS_EQ] = WITH("cmpeq", "%S", 0x25008000),
    [SVE_CMP_IMMEDIATE + IS_NE] = WITH("cmpne", "%S", 0x25008010),
    [SVE_CMP_IMMEDIATE + IS_HS] = WITH("cmphs", "%U", 0x24200000),
    [SVE_CMP_IMMEDIATE + IS_HI] = WITH("cmphi", "%U", 0x24200010),
    [SVE_CMP_IMMEDIATE + IS_LO] = WITH("cmplo", "%U", 0x24202000),
    [SVE_CMP_IMMEDIATE + IS_LS] = WITH("cmpls", "%U", 0x24202010),

    [SVE_FCM + IS_OGE] = VECTORS("fcmge", 0x65004000),
    [SVE_FCM + IS_OGT] = VECTORS("fcmgt", 0x65004010),
    [SVE_FCM + IS_OEQ] = VECTORS("fcmeq", 0x65006000),
    [SVE_FCM + IS_UNE] = VECTORS("fcmne", 0x65006010),
    [SVE_FCM + IS_UNO] = VECTORS("fcmuo", 0x6500C000),
    [SVE_FACGE] = VECTORS("facge", 0x6500C010),
    [SVE_FACGT] = VECTORS("facgt", 0x6500E010),

    [SVE_FCM_ZERO + IS_OGE] = WITH("fcmge", "0.0", 0x65102000),
    [SVE_FCM_ZERO + IS_OGT] = WITH("fcmgt", "0.0", 0x65102010),
    [SVE_FCM_ZERO + IS_OLT] = WITH("fcmlt", "0.0", 0x65112000),
    [SVE_FCM_ZERO + IS_OLE] = WITH("fcmle", "0.0", 0x65112010),
    [SVE_FCM_ZERO + IS_OEQ] = WITH("fcmeq", "0.0", 0x65122000),
    [SVE_FCM_ZERO + IS_UNE] = WITH("fcmne", "0.0", 0x65132000),

    [SVE_WHILE + IS_GE] = WHILE("whilege", 0x25200000),
    [SVE_WHILE + IS_GT] = WHILE("whilegt", 0x25200010),
    [SVE_WHILE + IS_LT] = WHILE("whilelt", 0x25200400),
    [SVE_WHILE + IS_LE] = WHILE("whilele", 0x25200410),
    [SVE_WHILE + IS_HS] = WHILE("whilehs", 0x25200800),
    [SVE_WHILE + IS_HI] = WHILE("whilehi", 0x25200810),
    [SVE_WHILE + IS_LO] = WHILE("whilelo", 0x25200C00),
    [SVE_WHILE + IS_LS] = WHILE("whilels", 0x25200C10),

    [SVE_PTRUE] = FORM("ptrue\t%pd.%T%P", 0x2518E000),
    [SVE_PFALSE] = FORM("pfalse\t%pd.b", 0x2518E400),
    [SVE_PTEST] = FORM("ptest\t%pg, %pn.b", 0x2550C000),
    [SVE_CNTP] = FORM("cntp\t%xd, %pg, %pn.%T", 0x25208000),
    [SVE_AND] = LOGIC("and", 0x25004000),
    [SVE_BIC] = LOGIC("bic", 0x25004010),
    [SVE_EOR] = LOGIC("eor", 0x25004200),
    [SVE_ORR] = LOGIC("orr", 0x25804000),
    [SVE_ORN] = LOGIC("orn", 0x25804010),
    [SVE_NOR] = LOGIC("nor", 0x25804200),
    [SVE_NAND] = LOGIC("nand", 0x25804210),
    [SVE_SEL_P] = FORM("sel\t%pd.b, %pg, %pn.b, %pm.b", 0x25004210),
    [SVE_MOV_P] = FORM("mov\t%pd.b, %pn.b", 0x25804000),
    [SVE_TRN1_P] = FORM("trn1\t%pd.%T, %pn.%T, %pm.%T", 0x05205000),
    [SVE_BRKA] = FORM("brka\t%pd.b, %pg/z, %pn.b", 0x25104000),
    [SVE_BRKB] = FORM("brkb\t%pd.b, %pg/z, %pn.b", 0x25904000),
    [SVE_BRKN] = FORM("brkn\t%pd.b, %pg/z, %pn.b, %pd.b", 0x25184000),
    [SVE_BRKPA] = LOGIC("brkpa", 0x2500C000),
    [SVE_BRKPB] = LOGIC("brkpb", 0x2500C010),
    [SVE_STR_P] = FORM("str\t%pd, [sp%O]", 0xE58003E0),
    [SVE_LDR_P] = FORM("ldr\t%pd, [sp%O]", 0x858003E0),

    [SVE_DUP_IMMEDIATE] = FORM("mov\t%zd.%T, #%B", 0x2538C000),
    [SVE_DUP_X] = FORM("mov\t%zd.%T, %rn", 0x05203800),
    [SVE_DUP_V] = FORM("mov\t%zd.%T, %vn", 0x05202000),
    [SVE_SEL_Z] = FORM("sel\t%zd.%T, %pg, %zn.%T, %zm.%T", 0x0520C000),
    [SVE_MOV_Z] = FORM("mov\t%zd.d, %zn.d", 0x04603000),
    [SVE_TRN1_Z] = FORM("trn1\t%zd.%T, %zn.%T, %zm.%T", 0x05207000),
    [SVE_TRN2_Z] = FORM("trn2\t%zd.%T, %zn.%T, %zm.%T", 0x05207400),

    [SVE_MOVZ] = FORM("mov\t%xd, #%Z", 0xD2800000),
    [SVE_MOVN] = FORM("mov\t%xd, #%N", 0x92800000),
    [SVE_MOVK] = FORM("movk\t%xd, #%K", 0xF2800000),
    [SVE_MOV_X] = FORM("mov\t%xd, %xm", 0xAA0003E0),
    [SVE_ZERO_EXTEND_BIT] = FORM("and\t%xd, %xn, #0x1", 0x92400000),
    [SVE_SIGN_EXTEND_BIT] = FORM("sbfx\t%xd, %xn, #0, #1", 0x93400000),
    [SVE_CSET] = FORM("cset\t%wd, %C", 0x1A9F07E0),
    [SVE_ADDVL_SP] = FORM("addvl\tsp, sp, #%L", 0x043F501F),
    [SVE_RET] = FORM("ret", 0xD65F03C0),
};

static const unsigned slot_positions[SLOT_COUNT] = {0, 10, 5, 16};

static SveSlot slot_named(char letter) {
  static const char letters[] = "dgnm";
  return (SveSlot)(strchr(letters, letter) - letters);
}

SveBank sve_bank(SveOpcode opcode, SveSlot slot) {
  for (const char *at = sve_forms[opcode].syntax; (at = strchr(at, '%')); at++) {
    if (isupper((unsigned char)at[1]) || slot_named(at[2]) != slot)
      continue;
    if (at[1] == 'p' || at[1] == 'l')
      return at[1] == 'p' ? BANK_P : BANK_P_LOW;
    return at[1] == 'z' || at[1] == 'v' ? BANK_Z : BANK_X;
  }
  return BANK_NONE;
}

static uint32_t encode_field(char letter, const SveInstruction *instruction) {
  uint32_t immediate = (uint32_t)instruction->immediate;
  switch (letter) {
  case 'T':
    if (instruction->opcode == SVE_DUP_V)
      return 1U << (16 + instruction->size);
    return (uint32_t)instruction->size << 22;
  case 'S':
    return (immediate & 31) << 16;
  case 'U':
    return immediate << 14;
  case 'B':
    return (immediate & 255) << 5 | instruction->shift / 8 << 13;
  case 'P':
    return immediate << 5;
  case 'C':
    return (immediate ^ 1) << 12;
  case 'O':
    return (immediate & 7) << 10 | immediate >> 3 << 16;
  case 'L':
    return (immediate & 63) << 5;
  default:
    return immediate << 5 | instruction->shift / 16 << 21;
  }
}

uint32_t sve_encode(const SveInstruction *instruction) {
  const SveForm *form = &sve_forms[instruction->opcode];
  uint32_t word = form->bits | (instruction->is_64_bit ? form->bit_64 : 0);
  for (const char *at = form->syntax; (at = strchr(at, '%')); at++) {
    if (isupper((unsigned char)at[1]))
      word |= encode_field(at[1], instruction);
    else
      word |= instruction->registers[slot_named(at[2])] << slot_positions[slot_named(at[2])];
  }
  // These moves are an ORR of the source with itself.
  uint32_t source = instruction->registers[SLOT_N];
  if (instruction->opcode == SVE_MOV_P || instruction->opcode == SVE_MOV_Z)
    word |= source << slot_positions[SLOT_M];
  if (instruction->opcode == SVE_MOV_P)
    word |= source << slot_positions[SLOT_G];
  return word;
}

static const char *preferred_syntax(const SveInstruction *instruction) {
  const unsigned *r = instruction->registers;
  SveOpcode opcode = instruction->opcode;
  if (opcode == SVE_AND && r[SLOT_N] == r[SLOT_M])
    return "mov\t%pd.b, %pg/z, %pn.b";
  if (opcode == SVE_ORR && r[SLOT_N] == r[SLOT_M] && r[SLOT_G] == r[SLOT_M])
    return sve_forms[SVE_MOV_P].syntax;
  if (opcode == SVE_EOR && r[SLOT_G] == r[SLOT_M])
    return "not\t%pd.b, %pg/z, %pn.b";
  if (opcode == SVE_SEL_P && r[SLOT_D] == r[SLOT_M])
    return "mov\t%pd.b, %pg/m, %pn.b";
  if (opcode == SVE_SEL_Z && r[SLOT_D] == r[SLOT_M])
    return "mov\t%zd.%T, %pg/m, %zn.%T";
  return sve_forms[opcode].syntax;
}

static void print_pattern(Text *out, unsigned pattern) {
  static const char *const names[PATTERN_COUNT] = {[PATTERN_POW2] = ", pow2",
                                                   [PATTERN_MUL4] = ", mul4",
                                                   [PATTERN_MUL3] = ", mul3",
                                                   [PATTERN_ALL] = ""};
  if (names[pattern])
    text_add(out, names[pattern]);
  else if (pattern <= PATTERN_VL256)
    text_printf(out, ", vl%zu", sve_pattern_lanes(pattern, 256));
  else
    text_printf(out, ", #%u", pattern);
}

static void print_field(Text *out, char letter, const SveInstruction *instruction) {
  static const char *const conditions[] = {
      [CONDITION_ANY] = "ne", [CONDITION_LAST] = "lo", [CONDITION_FIRST] = "mi"};
  int32_t immediate = instruction->immediate;
  uint64_t shifted = (uint64_t)immediate << instruction->shift;
  switch (letter) {
  case 'T':
    text_add_char(out, "bhsd"[instruction->size]);
    break;
  case 'P':
    print_pattern(out, (unsigned)immediate);
    break;
  case 'C':
    text_add(out, conditions[immediate]);
    break;
  case 'O':
    if (immediate)
      text_printf(out, ", #%d, mul vl", immediate);
    break;
  case 'K':
    text_add_i64(out, immediate);
    if (instruction->shift)
      text_printf(out, ", lsl #%u", instruction->shift);
    break;
  default:
    text_add_i64(out, (int64_t)(letter == 'N' ? ~shifted : shifted));
  }
}

static char register_letter(char kind, const SveInstruction *instruction) {
  switch (kind) {
  case 'l':
    return 'p';
  case 'v':
    return "bhsd"[instruction->size];
  case 'r':
    return instruction->is_64_bit ? 'x' : 'w';
  default:
    return kind;
  }
}

void sve_print_instruction(Text *out, const SveInstruction *instruction) {
  for (const char *at = preferred_syntax(instruction); *at; at++) {
    if (*at != '%') {
      text_add_char(out, *at);
    } else if (isupper((unsigned char)at[1])) {
      print_field(out, *++at, instruction);
    } else {
      text_add_char(out, register_letter(at[1], instruction));
      text_add_u64(out, instruction->registers[slot_named(at[2])]);
      at += 2;
    }
  }
}
