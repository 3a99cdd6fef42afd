// The binary reader: the names of instructions that have no meaning here.
#include "dialects/spirv/reader.h"

typedef struct {
  unsigned first, last;
  const char *name;
} Range;

static const Range opcodes[] = {
    {SpvOpImageTexelPointer, SpvOpImageTexelPointer, "images and samplers"},
    {SpvOpSampledImage, SpvOpImageQuerySamples, "images and samplers"},
    {SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseTexelsResident, "images and samplers"},
    {SpvOpAtomicLoad, SpvOpAtomicXor, "atomics"},
    {SpvOpAtomicFMinEXT, SpvOpAtomicFMaxEXT, "atomics"},
    {SpvOpAtomicFAddEXT, SpvOpAtomicFAddEXT, "atomics"},
    {SpvOpControlBarrier, SpvOpMemoryBarrier, "barriers"},
    {SpvOpDPdx, SpvOpFwidthCoarse, "derivatives"},
    {SpvOpEmitVertex, SpvOpEndStreamPrimitive, "geometry instructions"},
    {SpvOpGroupAsyncCopy, SpvOpGroupSMax, "group operations"},
    {SpvOpGroupNonUniformElect, SpvOpGroupNonUniformQuadSwap, "group operations"},
    {SpvOpCopyMemorySized, SpvOpInBoundsPtrAccessChain, "variable pointers"},
    {SpvOpConvertPtrToU, SpvOpGenericCastToPtrExplicit, "variable pointers"},
};

static const Range extended[] = {
    {GLSLstd450Radians, GLSLstd450InverseSqrt, "approximate functions (sin, pow, sqrt, ..)"},
    {GLSLstd450Determinant, GLSLstd450MatrixInverse, "determinants and inverses"},
    {GLSLstd450Length, GLSLstd450Refract, "geometric functions (length, normalize, ..)"},
    {GLSLstd450PackSnorm4x8, GLSLstd450UnpackUnorm4x8, "normalised packings"},
    {GLSLstd450InterpolateAtCentroid, GLSLstd450InterpolateAtOffset, "interpolations"},
};

const char *reader_obstacle(Reader *reader, Instruction instruction) {
  bool is_extended = instruction.opcode == SpvOpExtInst && instruction.count > 4;
  const char *kind = is_extended ? "extended instruction" : "opcode";
  unsigned number = is_extended ? instruction.words[4] : instruction.opcode;
  const Range *ranges = is_extended ? extended : opcodes;
  size_t count = !is_extended                                    ? COUNT_OF(opcodes)
                 : reader_names(reader, instruction, 3, ID_GLSL) ? COUNT_OF(extended)
                                                                 : 0;
  for (const Range *range = ranges; range < ranges + count; range++)
    if (number >= range->first && number <= range->last)
      return arena_printf(reader->arena, "%s are not evaluated: %s %u", range->name, kind, number);
  return arena_printf(reader->arena, "%s %u is not evaluated", kind, number);
}
