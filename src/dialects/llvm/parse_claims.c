// The attributes that a pass may infer, and that no value of the function shows.
#include "dialects/llvm/parser.h"

// These bind the callers, or what may be done with a call.
static const char *const uncheckable[] = {
    "nonnull",        "dereferenceable", "dereferenceable_or_null",
    "noalias",        "writable",        "dead_on_unwind",
    "dead_on_return", "speculatable",    "nocreateundeforpoison"};

static unsigned access_named(Str word) {
  static const char *const names[] = {"none", "read", "write", "readwrite"};
  return (unsigned)MAX(str_index(word, names, COUNT_OF(names)), 0);
}

// memory(read, argmem: none)
static unsigned parse_argument_access(Scanner *scanner) {
  unsigned usual = 0;
  int own = -1;
  for (bool more = scan_accept(scanner, "("); more; more = scan_accept(scanner, ",")) {
    Str word = scan_word(scanner);
    if (!scan_accept(scanner, ":")) {
      usual = access_named(word);
      continue;
    }
    unsigned access = access_named(scan_word(scanner));
    own = str_is(word, "argmem") ? (int)access : own;
  }
  scan_accept(scanner, ")");
  return own < 0 ? usual : (unsigned)own;
}

// initializes((0, 16))
static bool parse_prefix(Scanner *scanner, uint64_t *bytes) {
  size_t start = scanner->at;
  if (scan_accept(scanner, "((") && scan_accept_word(scanner, "0") && scan_accept(scanner, ",") &&
      str_to_u64(scan_word(scanner), bytes) && scan_accept(scanner, "))"))
    return true;
  scanner->at = start;
  *bytes = 0;
  return false;
}

void ll_add_unchecked(Parser *parser, Claims *claims, Str word) {
  Scanner *scanner = &parser->scanner;
  word.size = (size_t)(scanner->data + scanner->at - word.data);
  ARENA_PUSH(parser->scratch, claims->unchecked, claims->unchecked_count, word);
}

bool ll_parse_claim(Parser *parser, Str word, Claims *claims) {
  Scanner *scanner = &parser->scanner;
  if (str_is(word, "returned")) {
    claims->returned = true;
  } else if (str_is(word, "readnone") || str_is(word, "inaccessiblememonly")) {
    claims->never = ACCESS_READ | ACCESS_WRITE;
  } else if (str_is(word, "readonly") || str_is(word, "writeonly")) {
    claims->never |= word.data[0] == 'r' ? ACCESS_WRITE : ACCESS_READ;
  } else if (str_is(word, "memory")) {
    claims->never |= (ACCESS_READ | ACCESS_WRITE) & ~parse_argument_access(scanner);
  } else if (str_is(word, "initializes") && parse_prefix(scanner, &claims->initialized)) {
    return true;
  } else if (str_is(word, "initializes") ||
             str_index(word, uncheckable, COUNT_OF(uncheckable)) >= 0) {
    if (scanner->data[scanner->at] == '(')
      scan_skip_group(scanner);
    ll_add_unchecked(parser, claims, word);
  } else {
    return false;
  }
  return true;
}

static const Node *without_attributes(const Function *function, Value value) {
  const Node *node = &function->nodes[value];
  while (llvm_has_syntax(node, LLVM_ATTRIBUTE))
    node = function_operand(function, node, 0);
  return node;
}

// `pointer` is NULL for all of them.
static bool keeps_to_memory(const Function *function, const Claims *claims, const Node *pointer) {
  uint64_t unwritten = claims->initialized;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    bool stores = llvm_has_syntax(node, LLVM_STORE);
    if ((!stores && !llvm_has_syntax(node, LLVM_LOAD)) ||
        (pointer && function_operand(function, node, stores) != pointer))
      continue;
    Type type = function_operand(function, node, 0)->type;
    if (stores && (type.width * type_lanes(type, 1) + 7) / 8 >= unwritten)
      unwritten = 0;
    if ((claims->never & (stores ? ACCESS_WRITE : ACCESS_READ)) || (!stores && unwritten))
      return false;
  }
  return unwritten == 0;
}

void ll_hold_to_claims(Function *function, const Claims *claims, size_t argument) {
  Arena *arena = function->arena;
  const Node *node = NULL;
  for (size_t i = 0, seen = 0; i < function->count && seen < argument; i++) {
    node = &function->nodes[i];
    seen += node->op == &op_argument;
  }
  if (claims->returned &&
      (function->result_count != 1 || without_attributes(function, function->results[0]) != node))
    function->unevaluated = "an argument is 'returned', and the function returns another value";
  if ((claims->never || claims->initialized) && !keeps_to_memory(function, claims, node))
    function->unevaluated = "its loads and stores do not keep to its attributes";
  for (size_t i = 0; i < claims->unchecked_count; i++)
    ARENA_PUSH(
        arena, function->promises, function->promise_count,
        arena_printf(arena, "'%.*s' to %s", STR_ARG(claims->unchecked[i]),
                     argument ? arena_printf(arena, "argument %zu", argument) : "the function"));
}
