// An SSA function: a list of nodes. A value is the index of the node that gives it. Control flow is
// in the same list: see flow.h.
#pragma once

#include "base/source.h"
#include "ir/constant.h"
#include "ir/op.h"

typedef struct Dialect Dialect;
typedef struct Symbol Symbol;

#define VALUE_NONE UINT32_MAX
enum { NODE_MAX_OPERANDS = 32 };

// Node.rounding is one of these, or ROUNDING_STATIC + a Rounding.
enum { ROUNDING_DEFAULT, ROUNDING_DYNAMIC, ROUNDING_STATIC };

typedef enum { EXCEPTIONS_IGNORE, EXCEPTIONS_MAYTRAP, EXCEPTIONS_STRICT } Exceptions;

struct Node {
  const Op *op;
  Type type;
  // A constant's value. On an argument it is a hint: a value to try.
  const Constant *constant;
  const Symbol *symbol; // what a call calls, or what a constant pointer points to
  const Type *pointee;  // what an object holds, or what an index counts in: an array
  uint32_t flags;
  uint32_t spelling; // the dialect's way to write the same thing; 0 is the plainest
  uint32_t offset;   // in the source, for messages
  uint8_t predicate;
  uint8_t rounding;
  uint8_t exceptions; // Exceptions
  // An op with two results is two nodes, alike but for their type and this number. Either may be
  // missing; a printer joins them where they are adjacent, and derives the type of a missing one.
  uint8_t result;
  uint8_t alignment; // of a pointer: 1 + log2 of the bytes, or 0 for what is usual for the type
  uint8_t operand_count;
  uint16_t latitude; // only in a Program
  Value operands[NODE_MAX_OPERANDS];
};

// Function.attributes.
enum {
  FUNCTION_STRICT = 1,        // it runs in any floating-point environment, and its flags are seen
  FUNCTION_DIALECT_SHIFT = 8, // this bit and those above are the dialect's; the reducer clears them
};

// Function.layout: how its target's memory differs from what the evaluator models.
enum { LAYOUT_BIG_ENDIAN = 1, LAYOUT_OTHER_POINTERS = 2 };

typedef struct {
  Arena *arena;
  const Dialect *dialect;
  const char *name;
  Node *nodes; // the arguments are the op_argument nodes, in order, wherever they stand
  size_t count;
  Value *results;
  size_t result_count;
  uint32_t attributes;
  // What a parser adds.
  Span span;               // its own text; empty if it cannot be cut out of its file
  const Error *fault;      // why it is invalid, where the nodes cannot show it
  const char *unverified;  // why the verifier cannot vouch for it: "unknown op 'x'"
  const char *unevaluated; // why it cannot be evaluated, though it can be verified
  const char *only_called; // why it is evaluated only where another function calls it
  unsigned layout;
  Str text; // of its file, if that is text: see Node.offset
  // What its attributes claim and nothing checks, so that a pass may not add to it: "'nonnull' on
  // argument 1".
  const char **promises;
  size_t promise_count;
  size_t capacity; // of `nodes`
} Function;

// Where a function's nodes stand while it is built. An array that grows in an arena leaves its
// earlier sizes behind, and those would take most of a batch's memory.
typedef struct {
  Node nodes[256];
} NodeBuffer;

// What a reference reads in one go: a file, or a part of one between "// -----" lines.
typedef struct Chunk {
  Span span;
  Function **functions; // definitions only
  size_t count;
  const Error *error; // a syntax error, or a fault outside any function
  // With `error`, or NULL: the chunk with each unreadable item passed over. It counts only once the
  // reference has taken the text, which may be in the syntax of a newer release.
  const struct Chunk *readable;
  bool over_limit;        // `error` is only that the input is past a limit of ours
  const char *unverified; // what it holds outside its functions that the verifier cannot vouch for
} Chunk;

typedef struct {
  Chunk *chunks;
  size_t count;
} Module;

typedef enum { VALIDITY_VALID, VALIDITY_INVALID, VALIDITY_UNSUPPORTED } Validity;

Function *function_new(Arena *arena, const Dialect *dialect, const char *name);
// Shares the constants and the strings.
Function *function_clone(Arena *arena, const Function *function);
// Empties a function, and builds it in the buffer for as long as it fits.
void function_borrow(Function *function, NodeBuffer *buffer);
// Moves its nodes into its arena, so that it outlives the buffer.
void function_give_back(Function *function, const NodeBuffer *buffer);
// Pointers to nodes do not survive these.
Value function_add(Function *function, const Node *node);
Value function_add_argument(Function *function, Type type);
Value function_add_constant(Function *function, Type type, const Constant *constant);
Value function_add_immediate(Function *function, Type type, const Constant *constant);
void function_add_result(Function *function, Value value);

static inline bool node_is_op(const Node *node) {
  return node->op != &op_argument && node->op != &op_constant;
}
static inline const Node *function_operand(const Function *function, const Node *node, size_t i) {
  return &function->nodes[node->operands[i]];
}
static inline Type function_type(const Function *function, Value value) {
  return function->nodes[value].type;
}
// NULL unless the value is a constant.
static inline const Constant *function_constant(const Function *function, Value value) {
  return function->nodes[value].op == &op_constant ? function->nodes[value].constant : NULL;
}
static inline unsigned node_predicate(const Node *node) {
  return node->op->traits & (OP_INT_PREDICATE | OP_FLOAT_PREDICATE) ? node->predicate
                                                                    : node->op->code;
}
// Whether it must stay though nothing uses it.
static inline bool node_has_effect(const Node *node) {
  return (node->op->traits & OP_EFFECT) || node->exceptions == EXCEPTIONS_STRICT;
}
// Whether `second` is the other result of the op that `first` is the first result of.
bool node_is_twin(const Node *first, const Node *second);

size_t function_arguments(Arena *arena, const Function *function, Value **arguments);
// Without arguments, constants and labels; twins count once.
size_t function_op_count(const Function *function);
// Drops the nodes that no result or effect needs; arguments too, if asked.
void function_prune(Function *function, bool arguments);
// Keeps the nodes in `order`, in that order, and renumbers their operands and the results.
void function_reorder(Function *function, const Value *order, size_t count);
// Drops the nodes that no result, no root and no branch needs. `is_root` may be NULL.
void function_keep(Function *function, bool (*is_root)(const Node *node));
// Blind to names, spellings, and the order of the nodes between one effect and the next.
uint64_t function_hash(const Function *function);
// How many words one run of it holds, with its objects and the functions that it calls.
size_t function_words(const Function *function, unsigned vscale);
bool function_same_signature(const Function *a, const Function *b);

// The own verifier. Unless it is valid, `error` says why; it may be NULL.
Validity function_verify(const Function *function, Error *error);
// Why the evaluator cannot run a valid function, or NULL if it can.
const char *function_obstacle(Arena *arena, const Function *function);
// The same where another function calls it.
const char *function_body_obstacle(Arena *arena, const Function *function);
// Why it cannot be evaluated for a target with this Function.layout, or NULL.
const char *function_layout_obstacle(const Function *function, unsigned layout);
