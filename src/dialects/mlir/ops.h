// Private to src/dialects/mlir: what the op table says beyond the core's Op, and the dialect's
// hooks.
#pragma once

#include "dialects/mlir/arith.h"

// How an op's types relate. It decides both the type rule and the custom syntax.
typedef enum {
  LAYOUT_SAME,    // `: T`, for all operands and results
  LAYOUT_CARRY,   // `: T, B`
  LAYOUT_COMPARE, // `: T`, with a result of i1 in its shape
  LAYOUT_SELECT,  // `: T` or `: B, T`
  LAYOUT_CAST,    // `: T to U`, or `: T, SCALE to U`
  LAYOUT_HALVES,  // see halves.h
} Layout;

// The type constraints of ArithOps.td.
typedef enum {
  LIKE_ANY,
  LIKE_BOOL,
  LIKE_INT,
  LIKE_FIXED_INT,
  LIKE_FLOAT,
  LIKE_INDEX_CAST,
  LIKE_BITCAST,
} Like;

// What a cast does to its element.
typedef enum { CHANGE_ANY, CHANGE_WIDEN, CHANGE_NARROW, CHANGE_KEEP_WIDTH, CHANGE_INDEX } Change;

// Op.detail.
typedef struct {
  Layout layout;
  unsigned operands;
  Like in, out;
  Change change;
} Typing;

static inline const Typing *arith_typing(const Op *op) { return op->detail; }

// Node.spelling.
enum { SPELLING_CUSTOM, SPELLING_GENERIC };

// A type past one of our limits is opaque, and has this width. No rule is applied to it.
enum { WIDTH_PAST_LIMIT = 1 };

enum { ARITH_OP_COUNT = 50 };
extern const Op arith_ops[ARITH_OP_COUNT];
// By Rounding, which has MLIR's numbers.
extern const char *const arith_rounding_names[ROUND_COUNT];
// The names of an op's predicates by MLIR's numbers; NULL, and a count of 0, if it takes none.
const char *const *arith_predicates(const Op *op, size_t *count);
// The type of one result of an op with two, given the node of the other.
Type arith_twin_type(const Function *function, const Node *node);

void arith_parse(Arena *arena, const Dialect *dialect, const Source *source, Module *module);
void arith_print(Text *out, const Function *const *functions, size_t count, Span *spans);
void arith_print_type(Text *out, Type type);
bool arith_verify_node(const Function *function, const Node *node, Error *error);
Value arith_simplify(Folder *folder, Node *node);
// Whether every extent is known, though it may be scalable.
bool arith_is_static(Type type);
