// Every encoding, against LLVM's disassembler.
#include "dialects/sve/instruction.h"
#include "dialects/sve/ops.h"
#include "generate/generate.h"
#include "oracles/linked/disassemble.h"
#include "tests/unit/test.h"

static Disassembler *disassembler;
static Arena arena;

static void expect_agreement(const SveInstruction *instruction, uint32_t word) {
  Text text = {.arena = &arena};
  sve_print_instruction(&text, instruction);
  Error error = {0};
  if (!disassembler_agrees(disassembler, word, text_str(&text), &error))
    fail_msg("%s", error.message);
}

static void draw_immediate(Choice *choice, SveInstruction *instruction) {
  static const int conditions[] = {CONDITION_ANY, CONDITION_FIRST, CONDITION_LAST};
  static const struct {
    const char *field;
    int low, high;
  } ranges[] = {{"%S", -16, 15},  {"%U", 0, 127},   {"%B", -128, 127},
                {"%P", 0, 31},    {"%O", 0, 255},   {"%L", -32, 31},
                {"%Z", 1, 65535}, {"%N", 1, 65535}, {"%K", 0, 65535}};
  const char *syntax = sve_forms[instruction->opcode].syntax;
  for (size_t i = 0; i < COUNT_OF(ranges); i++)
    if (strstr(syntax, ranges[i].field))
      instruction->immediate = choice_between(choice, ranges[i].low, ranges[i].high);
  if (instruction->opcode == SVE_CSET)
    instruction->immediate = CHOICE_OF(choice, conditions);
  if (instruction->opcode >= SVE_MOVZ && instruction->opcode <= SVE_MOVK)
    instruction->shift = 16 * (unsigned)choice_below(choice, 4);
  if (instruction->opcode == SVE_DUP_IMMEDIATE && instruction->size && instruction->immediate)
    instruction->shift = 8 * (unsigned)choice_below(choice, 2);
}

static SveInstruction draw_instruction(Choice *choice, SveOpcode opcode) {
  static const unsigned counts[] = {
      [BANK_NONE] = 1, [BANK_X] = 31, [BANK_Z] = 32, [BANK_P] = 16, [BANK_P_LOW] = 8};
  bool is_float = sve_forms[opcode].syntax[0] == 'f';
  bool is_wide = opcode >= SVE_CMP_WIDE && opcode < SVE_CMP_IMMEDIATE;
  SveInstruction instruction = {.opcode = opcode};
  instruction.size = (SveSize)choice_between(choice, is_float, SIZE_D - is_wide);
  instruction.is_64_bit =
      opcode == SVE_DUP_X ? instruction.size == SIZE_D : choice_percent(choice, 50);
  // Aliases need equal registers, so half of the draws are from few.
  bool few = choice_percent(choice, 50);
  for (SveSlot slot = 0; slot < SLOT_COUNT; slot++)
    instruction.registers[slot] =
        (unsigned)choice_below(choice, few ? 2 : counts[sve_bank(opcode, slot)]);
  draw_immediate(choice, &instruction);
  return instruction;
}

TEST(every_form_reads_back) {
  Choice choice = choice_from_seed(1);
  for (SveOpcode opcode = 0; opcode < SVE_OPCODE_COUNT; opcode++) {
    for (int i = 0; i < 400 && sve_forms[opcode].syntax; i++) {
      SveInstruction instruction = draw_instruction(&choice, opcode);
      expect_agreement(&instruction, sve_encode(&instruction));
    }
  }
}

TEST(lowered_functions_read_back) {
  Choice choice = choice_from_seed(2);
  Features features = features_all(&arena, &sve_dialect);
  size_t covered = 0;
  for (int i = 0; i < 5000; i++) {
    ArenaMark mark = arena_mark(&arena);
    SveCode code;
    if (sve_lower(&arena, generate_function(&arena, &features, &choice), &code, NULL)) {
      covered++;
      for (size_t k = 0; k < code.count; k++)
        expect_agreement(&code.instructions[k], code.words[k]);
    }
    arena_rewind(&arena, mark);
  }
  assert_true(covered > 500);
}

TEST(a_wrong_word_is_noticed) {
  Error error = {0};
  assert_false(disassembler_agrees(disassembler, 0x2518E3E1, str_of("ptrue\tp0.b"), &error));
  assert_non_null(strstr(error.message, "ptrue\tp1.b"));
  assert_false(disassembler_agrees(disassembler, 0xFFFFFFFF, str_of("ret"), &error));
  assert_non_null(strstr(error.message, "no instruction"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_form_reads_back),
      cmocka_unit_test(lowered_functions_read_back),
      cmocka_unit_test(a_wrong_word_is_noticed),
  };
  disassembler = disassembler_open();
  if (!disassembler)
    return 1;
  int failed = cmocka_run_group_tests_name("sve encodings", tests, NULL, NULL);
  disassembler_close(disassembler);
  arena_free(&arena);
  return failed;
}
