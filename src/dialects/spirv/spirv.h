// The SPIR-V dialect: binary modules of arithmetic, structured control flow and variables.
#pragma once

#include "ir/dialect.h"

extern const Dialect spirv_dialect;

// Node.flags, beside FLAGS_WRAP and FLAG_SATURATE. A fast-math bit makes a value undefined, not the
// behaviour, so the core's flags of the same meaning are not used.
enum {
  SPIRV_SPEC = 1 << FLAG_DIALECT_SHIFT, // an OpSpecConstantOp, or an OpSpecConstantComposite
  SPIRV_PACKED = SPIRV_SPEC << 1,       // a dot product names PackedVectorFormat4x8Bit
  SPIRV_NO_CONTRACTION = SPIRV_SPEC << 2,
  SPIRV_FAST_MATH = SPIRV_SPEC << 3, // FPFastMathMode; any of its bits below implies it
  SPIRV_NOT_NAN = SPIRV_SPEC << 4,
  SPIRV_NOT_INF = SPIRV_SPEC << 5,
  SPIRV_NSZ = SPIRV_SPEC << 6,
  SPIRV_ALLOW_RECIP = SPIRV_SPEC << 7,
  SPIRV_FAST = SPIRV_SPEC << 8,
  SPIRV_ALLOW_CONTRACT = SPIRV_SPEC << 9,
  SPIRV_ALLOW_REASSOC = SPIRV_SPEC << 10,
  SPIRV_ALLOW_TRANSFORM = SPIRV_SPEC << 11,
  // On a construct. For a selection they are Flatten and DontFlatten.
  SPIRV_UNROLL = SPIRV_SPEC << 12,
  SPIRV_DONT_UNROLL = SPIRV_SPEC << 13,
  // On a callee's argument: it is no parameter, but a variable or a specialisation constant of the
  // module, which each call passes on. See interface.h.
  SPIRV_IMPLICIT = FLAG_SAMESIGN,

  SPIRV_ASSUMPTIONS = SPIRV_NOT_NAN | SPIRV_NOT_INF | SPIRV_NSZ,
  SPIRV_REARRANGE = SPIRV_ALLOW_CONTRACT | SPIRV_ALLOW_REASSOC | SPIRV_ALLOW_TRANSFORM,
  SPIRV_MODE =
      SPIRV_FAST_MATH | SPIRV_ASSUMPTIONS | SPIRV_ALLOW_RECIP | SPIRV_FAST | SPIRV_REARRANGE,
};

// Node.spelling of a constant: which of its zeros are written as OpConstantNull. That of an
// argument is its SpecId plus one, if it was read as a specialisation constant.
enum { SPIRV_NULL_WHOLE = 1, SPIRV_NULL_PARTS = 2 };

// Function.attributes. They describe the module, so functions that differ in them cannot share one.
enum {
  SPIRV_KERNEL = 1 << FUNCTION_DIALECT_SHIFT,
  SPIRV_SHADER_TOO = SPIRV_KERNEL << 1,
  SPIRV_OMITS_OP_CAPABILITY = SPIRV_KERNEL << 2,    // a planted fault
  SPIRV_OMITS_INPUT_CAPABILITY = SPIRV_KERNEL << 3, // likewise, for DotProductInput*
};

static inline bool spirv_is_kernel(const Function *function) {
  return function->attributes & SPIRV_KERNEL;
}
static inline bool spirv_is_shader(const Function *function) {
  return !spirv_is_kernel(function) || (function->attributes & SPIRV_SHADER_TOO);
}

enum { SPIRV_NEWEST_MINOR = 6 };

// What a module is written for.
typedef struct {
  unsigned minor; // of the version, 1.0 to 1.6
  bool vulkan;    // it has an entry point, and exports nothing
} SpirvTarget;

enum { SPIRV_BOUND_WORD = 3, SPIRV_HEADER_WORDS = 5 };

// Whether the bytes start with the magic number, in either byte order.
bool spirv_is_binary(Str bytes);
// Dialect.parse: always one chunk.
void spirv_read(Arena *arena, const Dialect *dialect, const Source *source, Module *module);
// One module, in the host's byte order. The first function's attributes stand for all. The ids of
// a lone function are numbered as an assembler would number them.
void spirv_write(Text *out, const Function *const *functions, size_t count, SpirvTarget target);
// Whether spirv_write can give all of the function.
bool spirv_is_writable(const Function *function);
