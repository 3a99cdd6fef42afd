// Control flow and calls: the ops that all dialects share. A function is still one list
// of nodes, in one of two forms. Arguments and constants may stand anywhere, and are seen
// everywhere. Nodes that give no value have type_void().
//
// BLOCKS are what a reader of LLVM IR, SPIR-V or `cf` makes. The first op is a label, and each
// block is a label, its phis, other ops and a terminator. The last block may lack the terminator:
// it then returns Function.results, which otherwise only give the types. Operands stand before
// their users, but for labels and the operands of phis.
//
//   label                                   jump LABEL
//   phi VALUE LABEL VALUE LABEL ..          branch CONDITION LABEL LABEL
//   construct MERGE [CONTINUE]              switch VALUE DEFAULT CONSTANT LABEL CONSTANT LABEL ..
//   return VALUE ..                         unreachable
//
// A phi names each predecessor once. `construct` stands before the terminator of a header where a
// dialect must name where a selection or a loop ends; it has no meaning of its own.
//
// STRUCTURE is what the generator makes, and a reader of `scf`. Every operand stands before its
// user. A value of an arm or a loop's body is not seen after it, but one of a loop's head is.
//
//   i = if CONDITION      s = cases VALUE            l = loop               n = for FROM TO STEP
//     ..                    .. (the default)         c = carried l FIRST    c = carried n FIRST
//   e = else i            a = case s CONSTANT          .. (the head)          ..
//     ..                    ..                       w = while l CONDITION  next c VALUE
//   z = end e             b = case a CONSTANT          .. (the body)        z = end n
//   merge z THEN ELSE       ..                       next c VALUE           final z c
//                         z = end b                  z = end w
//                         merge z DEFAULT A B
//
// `for` gives its counter, and goes on while that is below TO: with a sign, or with FLAG_NUW
// without. An input on which the counter wraps is not judged. A step that is not positive is
// undefined behaviour, but with FLAG_NUW it may be read as a large one, and is not judged. Nor is
// it where it is an argument or a constant and the loop is in a region, which may never run.
// The last op of an arm may be `return` or `unreachable`. Blocks may hold structure between their
// phis and their terminator.
#pragma once

#include "ir/function.h"

extern const Op op_label, op_phi, op_construct, op_jump, op_branch, op_switch, op_return,
    op_unreachable;
extern const Op op_if, op_else, op_cases, op_case, op_loop, op_while, op_for, op_carried, op_next,
    op_end, op_merge, op_final;

// A function or a constant global.
//
// A defined function is evaluated. A call of a declared one is an event: the output must make the
// same calls, with arguments that refine. What such calls return is an input. So the function has
// one more argument for each type that they return, which has FLAG_REPLIES and is never printed.
// It holds REPLIES values, of which a run's nth call takes the nth, over and over. It is the call's
// last operand.
struct Symbol {
  const char *name;
  const char *obstacle; // why it cannot be evaluated, or NULL
  // A defined function, with its function_hash and its function_words.
  const Function *body;
  uint64_t hash;
  size_t words;
  // A declared function.
  bool pure; // no event: its result depends on its arguments alone
  bool never_returns;
  bool overloaded;      // the generator's: Dialect.normalise names it after the type that it takes
  const char *spelling; // the dialect's: a declaration's parameters and attributes
  // A global.
  Type type;
  const Constant *value;
  uint8_t alignment; // as Node.alignment

  Function *unlinked; // a reader's: the definition, until function_link gets to it
};

enum { REPLIES = 4 };

static inline bool node_is_replies(const Node *node) {
  return node->op == &op_argument && (node->flags & FLAG_REPLIES);
}
// Sets the body of a defined function, and what follows from it.
void symbol_define(Symbol *symbol, const Function *body);
// For a reader, once each symbol that the module defines has its Symbol.unlinked: gives the calls
// of a function their bodies or obstacles. `symbol` is the function's own, or NULL if it has none.
void function_link(Function *function, Symbol *symbol);
// The argument that holds the replies of this plain type. It is added if it is missing.
Value function_replies(Function *function, Type type);
// Adds to a call of a defined function the replies that its callee takes. `call` is kept up to
// date. False if they do not fit.
bool function_pass_replies(Function *function, Value *call);
// `after`, with the arguments for replies that `before` has, in the same places.
const Function *function_with_replies_of(Arena *arena, const Function *before,
                                         const Function *after);
// Whether it, or a function that it calls, has a node that passes the test.
bool function_reaches(const Function *function, bool (*test)(const Node *node));
static inline bool node_is_event(const Node *node) {
  return node->op->primitive == PRIM_CALL && !node->symbol->body;
}

// Whether the core, and not the dialect, verifies the node.
static inline bool node_is_flow(const Node *node) { return node->op->traits & OP_FLOW; }
static inline bool node_ends_block(const Node *node) { return node->op->traits & OP_TERMINATOR; }
static inline bool node_opens_region(const Node *node) {
  return node->op == &op_if || node->op == &op_cases || node->op == &op_loop || node->op == &op_for;
}
bool function_has_blocks(const Function *function);
bool function_has_structure(const Function *function);
// Whether it, or a function that it calls, may run an op twice.
bool function_has_loop(const Function *function);

// The rules above, and that every value is defined on every path to its uses.
bool flow_verify(const Function *function, Error *error);

// structure.c

// Sets visible[v], for each v before `place`, to whether a node at `place` may use it.
void structure_scope(const Function *function, Value place, bool *visible);
// One step of that: from what the node `value` sees, to what the next one does.
void structure_pass(const Function *function, Value value, bool *visible);
// The `else`, `case`, `while` or `end` that follows this opener or divider; VALUE_NONE if none
// does.
Value structure_next(const Function *function, Value value);
// The `end` that closes it.
Value structure_end(const Function *function, Value value);
// The function with blocks in the place of its structure; itself if it has none. The blocks are
// named by `construct` if Dialect.names_constructs. An opener's flags go to that node.
// If `places` is not NULL, it gets each node's new value, or VALUE_NONE.
const Function *structure_to_blocks(Arena *arena, const Function *function, Value *places);

// blocks.c

// Drops the blocks that no path reaches, with their entries in phis, and entries for edges that are
// gone. If an operand stands after its user, the blocks are put in reverse postorder. A reader of a
// syntax that allows any order calls this last. Each block must end in a terminator, but the last.
void blocks_tidy(Function *function);
// Also replaces phis of one value, and joins each block to its only predecessor where that jumps.
void blocks_simplify(Function *function);
// Moves the nodes from `first` on to the start of the first block, if there are blocks.
void blocks_hoist(Function *function, Value first);
