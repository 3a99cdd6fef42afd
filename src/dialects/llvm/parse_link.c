// Joining calls to the functions that the module defines, callees first.
#include "dialects/llvm/parser.h"

enum { MAX_CALL_DEPTH = 32 };

typedef struct {
  Arena *arena;
  Map waiting; // the names of the callees that are not linked yet, to their `Function *`
  Map symbols; // the same names, to their `Symbol *`
} Linker;

static void link_calls(Linker *linker, Function *function, unsigned depth);

// While its own calls are linked it has an obstacle, which any that leads back to it takes over.
static void link_callee(Linker *linker, Str name, unsigned depth) {
  Function *body = ll_pointer_in(&linker->waiting, name);
  Symbol *symbol = ll_pointer_in(&linker->symbols, name);
  if (!body)
    return;
  *map_slot(&linker->waiting, name) = 0;
  symbol->obstacle = arena_printf(
      linker->arena, "recursion, and calls deeper than %d, are not modelled", MAX_CALL_DEPTH);
  if (depth == MAX_CALL_DEPTH)
    return;
  link_calls(linker, body, depth + 1);
  symbol->obstacle = function_verify(body, NULL) == VALIDITY_INVALID
                         ? "a function that it calls is invalid"
                         : function_body_obstacle(linker->arena, body);
  if (symbol->obstacle)
    return;
  symbol->body = body;
  symbol->hash = function_hash(body);
  symbol->words = function_words(body, 1);
}

static void link_calls(Linker *linker, Function *function, unsigned depth) {
  for (Value value = 0; value < function->count; value++) {
    const Symbol *symbol = function->nodes[value].symbol;
    if (function->nodes[value].op != &llvm_call)
      continue;
    link_callee(linker, str_of(symbol->name), depth);
    if (symbol->body && !function_pass_replies(function, &value))
      function->unverified = "a call has more operands than the limit";
  }
}

void ll_link(Parser *parser, const Chunk *chunk) {
  Linker linker = {parser->arena, {.arena = parser->scratch}, {.arena = parser->scratch}};
  for (size_t i = 0; i < chunk->count && parser->symbols.count > 0; i++) {
    Symbol *symbol = ll_pointer_in(&parser->symbols, str_of(chunk->functions[i]->name));
    if (!symbol)
      continue;
    *map_slot(&linker.waiting, str_of(symbol->name)) = (size_t)(uintptr_t)chunk->functions[i];
    *map_slot(&linker.symbols, str_of(symbol->name)) = (size_t)(uintptr_t)symbol;
  }
  for (size_t i = 0; i < chunk->count && linker.symbols.count > 0; i++) {
    const Symbol *symbol = ll_pointer_in(&parser->symbols, str_of(chunk->functions[i]->name));
    if (symbol)
      link_callee(&linker, str_of(symbol->name), 0);
    else
      link_calls(&linker, chunk->functions[i], 0);
  }
}
