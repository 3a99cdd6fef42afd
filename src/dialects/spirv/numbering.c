#include "dialects/spirv/numbering.h"

#include "dialects/spirv/ops.h"

// The word with the id that an instruction defines, names or decorates, or 0 if there is none. Only
// a planted fault mentions another id before its definition.
static size_t subject_word(unsigned opcode) {
  switch (opcode) {
  case SpvOpCapability:
  case SpvOpExtension:
  case SpvOpMemoryModel:
  case SpvOpReturn:
  case SpvOpReturnValue:
  case SpvOpFunctionEnd:
    return 0;
  case SpvOpExtInstImport:
  case SpvOpExecutionMode:
  case SpvOpName:
  case SpvOpDecorate:
  case SpvOpLabel:
  case SpvOpTypeCooperativeMatrixNV:
  case OPCODE_TYPE_MATRIX_KHR:
  case OPCODE_TYPE_VECTOR_NV:
    return 1;
  default:
    return opcode >= SpvOpTypeVoid && opcode <= SpvOpTypeFunction ? 1 : 2;
  }
}

const uint32_t *spirv_number_as_text(Arena *arena, Str module) {
  const uint32_t *words = arena_copy(arena, module.data, module.size);
  uint32_t *numbers = ARENA_NEW(arena, uint32_t, words[SPIRV_BOUND_WORD]);
  numbers[0] = 1;
  for (size_t at = SPIRV_HEADER_WORDS; at < module.size / sizeof *words;
       at += words[at] >> SpvWordCountShift) {
    size_t subject = subject_word(words[at] & SpvOpCodeMask);
    if (subject && !numbers[words[at + subject]])
      numbers[words[at + subject]] = numbers[0]++;
  }
  return numbers;
}
