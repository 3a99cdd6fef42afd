// Private to src/dialects/llvm: the spellings that the parser, the printer and the verifier share.
#pragma once

#include "dialects/llvm/llvm.h"

enum { LLVM_FORMAT_COUNT = FORMAT_F128 + 1, LLVM_CLASS_COUNT = FLOAT_POSITIVE_INFINITY + 1 };

typedef struct {
  const char *name;
  char mark; // after the "0x" of a literal that gives its own bits; 0 where that is a double's
} LlvmFormat;

extern const LlvmFormat llvm_formats[LLVM_FORMAT_COUNT];
// By Node.rounding; ROUNDING_DEFAULT has none.
extern const char *const llvm_rounding_names[ROUNDING_STATIC + ROUND_COUNT];
extern const char *const llvm_exceptions_names[EXCEPTIONS_STRICT + 1];

// Node.spelling of a constrained call that is malformed on purpose.
enum {
  MALFORMED_NOT,
  MALFORMED_ROUNDING,
  MALFORMED_EXCEPTIONS,
  MALFORMED_ONE_SHORT,
  MALFORMED_ONE_MORE,
  MALFORMED_COUNT
};

// Node.spelling of an LLVM_ATTRIBUTE: it is on the result of a call or a load, on an argument, on
// what the function returns, or on an operand of a call. One that is no longer in its place is not
// printed, which only makes the function more defined.
enum { PLACE_CALL, PLACE_ARGUMENT, PLACE_RESULT, PLACE_OPERAND };

// (value), (value, mask), (value, low, high) and (low, high); the last has no result.
extern const Op llvm_noundef, llvm_nofpclass, llvm_range, llvm_vscale_range;
// (pointer), (pointer) and (pointer, first byte, end); the last has no result.
extern const Op llvm_align, llvm_nonnull, llvm_initializes;
bool llvm_is_empty_range(const Function *function, const Node *node);
extern const OpTable llvm_shared_tables[13];

// The op that a function of the C library is, with its float type; NULL if none is.
const Op *llvm_library_op(Str name, Type *type);
// Whether passes may know what a function of this name does.
bool llvm_is_library_name(Str name);

static inline bool llvm_has_syntax(const Node *node, LlvmSyntax syntax) {
  return node->op->detail && llvm_detail(node->op)->syntax == syntax;
}

static inline bool llvm_is_call(const Node *node) {
  return llvm_has_syntax(node, LLVM_CALL) || node->op == &llvm_call ||
         (node_is_op(node) && node->spelling == LLVM_SPELL_LIBRARY);
}

// A half, bfloat or float is spelt as the double of the same value; a NaN keeps its payload, and
// stays signalling. llvm_from_double fails if that would lose anything.
uint64_t llvm_to_double(FloatFormatId format, uint64_t bits);
bool llvm_from_double(FloatFormatId format, uint64_t wide, uint64_t *bits);

// The first byte that a string's text stands for; `text` moves past it.
unsigned char llvm_take_byte(Str *text);
// The lane of `shufflevector (insertelement (_, LANE, 0), _, zeroinitializer)`, which is how LLVM
// 19 writes a scalable splat; else NULL.
const Constant *llvm_splat_of(const Function *function, const Node *node);
// A declared function that takes one value of this type: @use.v4i32.
const Symbol *llvm_user_of(Arena *arena, Type type);
// `splat (T lane)`, of the constant's first lane.
void llvm_print_splat(Text *out, Type type, const Constant *constant);
// Differs for any two types that are modelled; 0 for NULL and for opaque types.
uint64_t llvm_type_key(const Type *type);
// The flags that a node of this op and type can carry.
uint32_t llvm_allowed_flags(const Node *node);
