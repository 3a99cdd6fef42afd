#include "dialects/spirv/numbering.h"

#include "dialects/spirv/ops.h"

// The word with the id that an instruction defines, names or decorates, or 0 if there is none.
static size_t subject_word(unsigned opcode) {
  switch (opcode) {
  case SpvOpCapability:
  case SpvOpExtension:
  case SpvOpMemoryModel:
  case SpvOpStore:
  case SpvOpSelectionMerge:
  case SpvOpLoopMerge:
  case SpvOpBranch:
  case SpvOpBranchConditional:
  case SpvOpSwitch:
  case SpvOpKill:
  case SpvOpUnreachable:
  case SpvOpReturn:
  case SpvOpReturnValue:
  case SpvOpFunctionEnd:
    return 0;
  case SpvOpExtInstImport:
  case SpvOpExecutionMode:
  case SpvOpName:
  case SpvOpDecorate:
  case SpvOpMemberDecorate:
  case SpvOpLabel:
  case SpvOpTypeCooperativeMatrixNV:
  case OPCODE_TYPE_MATRIX_KHR:
  case OPCODE_TYPE_VECTOR_NV:
    return 1;
  default:
    return opcode >= SpvOpTypeVoid && opcode <= SpvOpTypeFunction ? 1 : 2;
  }
}

// Words of an instruction: from `first` up to `end`, `stride` apart.
typedef struct {
  size_t first, end, stride;
} Run;

// The other ids that may be mentioned before their definition. Only a planted fault does so
// elsewhere. `wide` tells the ids of 64-bit integers, whose literals in a switch have two words.
static Run forward_words(const uint32_t *words, const bool *wide) {
  size_t count = words[0] >> SpvWordCountShift;
  size_t word = 3;
  switch (words[0] & SpvOpCodeMask) {
  case SpvOpEntryPoint:
    while (words[word] >> 24) // its name
      word++;
    return (Run){word + 1, count, 1};
  case SpvOpPhi:
    return (Run){3, count, 1};
  case SpvOpSelectionMerge:
  case SpvOpLoopMerge:
    return (Run){1, count - 1, 1};
  case SpvOpBranch:
  case SpvOpBranchConditional:
    return (Run){1, count, 1};
  case SpvOpSwitch:
    return (Run){2, count, wide[words[1]] ? 3 : 2};
  default:
    return (Run){0};
  }
}

static void mention(uint32_t *numbers, uint32_t id) {
  if (!numbers[id])
    numbers[id] = numbers[0]++;
}

const uint32_t *spirv_number_as_text(Arena *arena, Str module) {
  const uint32_t *start = arena_copy(arena, module.data, module.size);
  uint32_t *numbers = ARENA_NEW(arena, uint32_t, start[SPIRV_BOUND_WORD]);
  bool *wide = ARENA_NEW(arena, bool, start[SPIRV_BOUND_WORD]);
  size_t count = module.size / sizeof *start;
  numbers[0] = 1;
  for (const uint32_t *words = start + SPIRV_HEADER_WORDS; words < start + count;
       words += *words >> SpvWordCountShift) {
    unsigned opcode = *words & SpvOpCodeMask;
    size_t subject = subject_word(opcode);
    if (subject)
      mention(numbers, words[subject]);
    if (opcode == SpvOpTypeInt)
      wide[words[1]] = words[2] > 32;
    else if (subject == 2 && opcode != SpvOpEntryPoint)
      wide[words[2]] = wide[words[1]];
    Run run = forward_words(words, wide);
    for (size_t word = run.first; word < run.end; word += run.stride)
      mention(numbers, words[word]);
  }
  return numbers;
}
