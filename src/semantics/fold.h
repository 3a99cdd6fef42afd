// The own folder. The driver rebuilds a function node by node. It folds an op on constants by
// evaluating it, in every rounding mode that it may run in, and asks Dialect.simplify about the
// rest.
#pragma once

#include "ir/dialect.h"

struct Folder {
  Function *function; // the folded nodes so far; the operands of a node to simplify are in here
  unsigned depth;
};

// Dialect.simplify(folder, node) returns the value that replaces the node, whose effects then go
// with it. Or it returns VALUE_NONE, and the node is added as it now stands: it may be edited.

// For a valid function.
Function *fold_function(Arena *arena, const Function *function);
// Adds a new node, folded like any other.
Value fold_emit(Folder *folder, Node node);
// A splat of a small number.
Value fold_constant(Folder *folder, Type type, int64_t value);
// Whether the value is a constant with `small` in every lane.
bool fold_is(const Folder *folder, Value value, int64_t small);
// The identities of PRIM_INT, PRIM_COMPARE, PRIM_RESIZE and PRIM_SELECT that hold in every
// dialect (x + 0, x * 1, x ^ x, x == x, (x - y) + y, ..), for a Dialect.simplify to fall back on.
Value fold_identities(Folder *folder, Node *node);
