// The reducer's moves. It proposes valid functions that are strictly plainer than the one given;
// its caller asks the reference which of them still show the fault.
#pragma once

#include "ir/feature_set.h"
#include "semantics/verdict.h"

typedef struct {
  Function **items; // plainest first
  // For each, a hash of what was changed, which the same change has in a neighbouring function too.
  uint64_t *moves;
  size_t count;
} Candidates;

// `result` is how the function diverges; its witness becomes the candidates' hints. Without
// `details` only ops are removed. With them, types, flags and constants are made plainer too.
Candidates reduce_candidates(Arena *arena, const Features *features, const Function *function,
                             const Result *result, bool details);
// The position of a type's element or shape among the dialect's, or one past the last.
size_t reduce_element_rank(const Features *features, Type type);
size_t reduce_shape_rank(const Features *features, Type type);

// The changed copies of `function` that one family of moves has made. It stops at MAX_MOVES.
enum { MAX_MOVES = 64 };
typedef struct {
  Arena *arena;
  const Function *function;
  Function **items;
  size_t count;
} Copies;

static inline void copies_add(Copies *copies, Function *copy) {
  ARENA_PUSH(copies->arena, copies->items, copies->count, copy);
}

// reduce_flow.c

// Copies of a valid function, each with one edge or one block less. Some may be invalid.
size_t reduce_flow(Arena *arena, const Function *function, Function ***functions);
// reduce_calls.c: the same for calls of defined functions, whose ops count as the caller's.
size_t reduce_calls(Arena *arena, const Function *function, Function ***functions);
// Each callee in the place of the function.
size_t reduce_callees(Arena *arena, const Function *function, Function ***functions);
size_t reduce_op_count(const Function *function);
// reduce_structure.c: the same for regions.
size_t reduce_structure(Arena *arena, const Function *function, Function ***functions);
// The op that those moves put in a loop: the sum of integers. NULL if there is none.
const Op *reduce_plainest_op(const Dialect *dialect);
