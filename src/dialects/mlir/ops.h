// Private to src/dialects/mlir: what the op tables say beyond the core's Op, and the dialect's
// hooks.
#pragma once

#include "dialects/mlir/arith.h"
#include "ir/flow.h"

// How an op's types relate. It decides both the type rule and the custom syntax.
typedef enum {
  LAYOUT_SAME,    // `: T`, for all operands and results
  LAYOUT_CARRY,   // `: T, B`
  LAYOUT_COMPARE, // `: T`, with a result of i1 in its shape
  LAYOUT_SELECT,  // `: T` or `: B, T`
  LAYOUT_CAST,    // `: T to U`, or `: T, SCALE to U`
  LAYOUT_OWN,     // Typing.format and Typing.rule say it all
  LAYOUT_MAP,     // `affine_map<..>(..)[..]`, whose results are its operands
  LAYOUT_TERM,    // an operator in such a map
  LAYOUT_CALL,
  LAYOUT_FLOW, // see ops_flow.c
} Layout;

// The type constraints of the ops' definitions.
typedef enum {
  LIKE_ANY,
  LIKE_BOOL,
  LIKE_INT,
  LIKE_FIXED_INT,
  LIKE_FLOAT,
  LIKE_INDEX,
  LIKE_SCALAR_INT,
  LIKE_INDEX_CAST,
  LIKE_BITCAST,
} Like;

// What a cast does to its element.
typedef enum {
  CHANGE_ANY,
  CHANGE_WIDEN,
  CHANGE_NARROW,
  CHANGE_KEEP_WIDTH,
  CHANGE_FORMAT,
  CHANGE_INDEX
} Change;

enum { OPERANDS_ANY = NODE_MAX_OPERANDS + 1 };

// Op.detail.
typedef struct {
  Layout layout;
  unsigned operands;
  Like in, out;
  Change change;
  // What follows its name, if the layout's syntax does not. It is read and printed as it stands,
  // but for these. A dictionary may stand before a ':'.
  //
  //   $%  the next operand      $*  all the others        $I  the others, as a position
  //   $L  a list of numbers     $P  its predicate         $K  its combining kind
  //   $F  its flags, if any     $D  a dictionary, if any
  //   $0  the type of that operand; also $1               $r  the type of its result
  const char *format;
  // In the place of the layout's rule: what the node lacks ("needs .."), or NULL.
  const char *(*rule)(const Function *function, const Node *node);
} Typing;

extern const Typing arith_int_binary, arith_float_unary, arith_float_binary;
extern const FaultRules arith_rules;

static inline const Typing *arith_typing(const Op *op) { return op->detail; }

// Node.spelling.
enum { SPELLING_CUSTOM, SPELLING_GENERIC, SPELLING_INDEX /* of a constant */ };

// A type past one of our limits is opaque, and has this width. No rule is applied to it.
enum { WIDTH_PAST_LIMIT = 1 };

typedef enum {
  AFFINE_SUM,
  AFFINE_PRODUCT,
  AFFINE_FLOORDIV,
  AFFINE_CEILDIV,
  AFFINE_MOD,
  AFFINE_APPLY,
  AFFINE_MIN,
  AFFINE_MAX,
  AFFINE_OP_COUNT
} AffineOp;

enum {
  FLOW_IF,
  FLOW_SWITCH,
  FLOW_FOR,
  FLOW_FOR_UNSIGNED,
  FLOW_WHILE,
  FLOW_BLOCKS,
  FLOW_FORWARD, // a copy, by which scf.condition hands on a value twice, or one from outside
  FLOW_CALL,
  FLOW_EVENT, // a call that has no result, or that reaches a declared function
  FLOW_OP_COUNT
};

enum { ARITH_OP_COUNT = 52, INDEX_OP_COUNT = 24, MATH_OP_COUNT = 45, VECTOR_OP_COUNT = 29 };
extern const Op arith_ops[ARITH_OP_COUNT], index_ops[INDEX_OP_COUNT], math_ops[MATH_OP_COUNT],
    vector_ops[VECTOR_OP_COUNT], affine_ops[AFFINE_OP_COUNT], flow_ops[FLOW_OP_COUNT];
extern const char *const affine_operators[AFFINE_APPLY];

// Whether it is a number that stands in its user's own text: in a map, or in a position.
static inline bool affine_is_number(const Node *node) {
  return node->op == &op_constant && (node->flags & FLAG_IMMEDIATE) && !node->constant->states[0];
}
static inline bool arith_has_layout(const Node *node, Layout layout) {
  return node->op->detail && arith_typing(node->op)->layout == layout;
}
// The name of a row as MLIR spells it: up to its second dot.
Str arith_op_name(const Op *op);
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
bool arith_verify_function(const Function *function, Error *error);
bool arith_is_like(Type type, Like like);
// `after`, with its arguments split and its results joined where it has them as two halves.
const Function *arith_join_halves(Arena *arena, const Function *before, const Function *after);
Value arith_simplify(Folder *folder, Node *node);
// Whether every extent is known, though it may be scalable.
bool arith_is_static(Type type);
