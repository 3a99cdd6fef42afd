// Private to src/dialects/mlir: the ops with LAYOUT_HALVES.
#pragma once

#include "dialects/mlir/parser.h"

// The op with this name, or NULL.
const Op *halves_op(Str name);
// Reads what follows the operands. False if the op is used on anything but a pair.
bool halves_parse_rest(Parser *parser, Node *node);
void halves_print_rest(Text *out, const Function *function, const Node *node);
bool halves_verify(const Function *function, const Node *node);
// Dialect.align: splits the arguments and joins the results that `after` has as halves.
const Function *halves_align(Arena *arena, const Function *before, const Function *after);
