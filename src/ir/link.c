// Joining calls to the functions that a module defines, callees first.
#include "ir/flow.h"

enum { MAX_CALL_DEPTH = 32 };

static void link_calls(Function *function, unsigned depth);

// While its own calls are linked it has an obstacle, which any that leads back to it takes over.
static void link_callee(Symbol *symbol, unsigned depth) {
  Function *body = symbol->unlinked;
  if (!body)
    return;
  symbol->unlinked = NULL;
  symbol->obstacle = arena_printf(
      body->arena, "recursion, and calls deeper than %d, are not modelled", MAX_CALL_DEPTH);
  if (depth == MAX_CALL_DEPTH)
    return;
  link_calls(body, depth + 1);
  symbol->obstacle = function_verify(body, NULL) == VALIDITY_INVALID
                         ? "a function that it calls is invalid"
                         : function_body_obstacle(body->arena, body);
  if (!symbol->obstacle)
    symbol_define(symbol, body);
}

static void link_calls(Function *function, unsigned depth) {
  for (Value value = 0; value < function->count; value++) {
    if (function->nodes[value].op->primitive != PRIM_CALL)
      continue;
    Symbol *symbol = (Symbol *)function->nodes[value].symbol;
    link_callee(symbol, depth);
    if (symbol->body && !function_pass_replies(function, &value))
      function->unverified = "a call has more operands than the limit";
  }
}

void symbol_define(Symbol *symbol, const Function *body) {
  symbol->body = body;
  symbol->hash = function_hash(body);
  symbol->words = function_words(body, 1);
}

void function_link(Function *function, Symbol *symbol) {
  if (symbol)
    link_callee(symbol, 0);
  else
    link_calls(function, 0);
}
