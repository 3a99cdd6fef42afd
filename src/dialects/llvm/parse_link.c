// Joining calls to the functions that the module defines.
#include "dialects/llvm/parser.h"

static Symbol *symbol_of(const Parser *parser, const Function *function) {
  return ll_pointer_in(&parser->symbols, str_of(function->name));
}

void ll_link(Parser *parser, const Chunk *chunk) {
  bool has_callees = false;
  for (size_t i = 0; i < chunk->count && parser->symbols.count > 0; i++) {
    Symbol *symbol = symbol_of(parser, chunk->functions[i]);
    if (symbol)
      symbol->unlinked = chunk->functions[i];
    has_callees |= symbol != NULL;
  }
  for (size_t i = 0; i < chunk->count && has_callees; i++)
    function_link(chunk->functions[i], symbol_of(parser, chunk->functions[i]));
}
