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
static void parse_memory(Scanner *scanner, Claims *claims) {
  unsigned usual = 0;
  unsigned others = 0;
  int own = -1;
  for (bool more = scan_accept(scanner, "("); more; more = scan_accept(scanner, ",")) {
    Str word = scan_word(scanner);
    if (!scan_accept(scanner, ":"))
      usual = access_named(word);
    else if (str_is(word, "argmem"))
      own = (int)access_named(scan_word(scanner));
    else
      others |= access_named(scan_word(scanner));
  }
  scan_accept(scanner, ")");
  claims->never |= (ACCESS_READ | ACCESS_WRITE) & ~(own < 0 ? usual : (unsigned)own);
  claims->quiet |= !((usual | others) & ACCESS_WRITE);
}

// initializes((0, 4), (8, 16))
static bool parse_ranges(Parser *parser, Claims *claims) {
  Scanner *scanner = &parser->scanner;
  size_t start = scanner->at;
  bool fine = true;
  for (bool more = scan_accept(scanner, "("); more && fine; more = scan_accept(scanner, ",")) {
    uint64_t ends[2] = {0};
    fine = scan_accept(scanner, "(") && str_to_u64(scan_word(scanner), &ends[0]) &&
           scan_accept(scanner, ",") && str_to_u64(scan_word(scanner), &ends[1]) &&
           scan_accept(scanner, ")");
    for (size_t i = 0; i < 2 && fine; i++)
      ARENA_PUSH(parser->scratch, claims->initialized, claims->initialized_count, ends[i]);
  }
  if (fine && scan_accept(scanner, ")"))
    return true;
  scanner->at = start;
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
    claims->quiet |= word.data[0] == 'r';
  } else if (str_is(word, "readonly") || str_is(word, "writeonly")) {
    claims->never |= word.data[0] == 'r' ? ACCESS_WRITE : ACCESS_READ;
    claims->quiet |= word.data[0] == 'r';
  } else if (str_is(word, "argmemonly")) {
    claims->quiet = true;
  } else if (str_is(word, "memory")) {
    parse_memory(scanner, claims);
  } else if (str_is(word, "initializes") && parse_ranges(parser, claims)) {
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

static bool always_returns(const Function *function, const Node *argument) {
  bool same =
      function->result_count == 1 && without_attributes(function, function->results[0]) == argument;
  for (const Node *node = function->nodes; node < function->nodes + function->count && same; node++)
    same = node->op != &op_return || (node->operand_count == 1 &&
                                      without_attributes(function, node->operands[0]) == argument);
  return same;
}

static bool claims_more_bytes(Str claim) {
  uint64_t bytes = 0;
  const char *bracket = memchr(claim.data, '(', claim.size);
  return str_starts(claim, "dereferenceable") && bracket &&
         str_to_u64(str_slice(claim, (size_t)(bracket - claim.data) + 1, claim.size - 1), &bytes) &&
         bytes > MEMORY_BYTES;
}

void ll_hold_to_claims(Function *function, const Claims *claims, size_t argument) {
  Arena *arena = function->arena;
  uint32_t never = (claims->never & ACCESS_READ ? FLAG_UNREAD : 0) |
                   (claims->never & ACCESS_WRITE ? FLAG_UNWRITTEN : 0);
  size_t seen = 0;
  for (Node *node = function->nodes;
       node < function->nodes + function->count && (never || claims->returned); node++) {
    if (node->op != &op_argument || (++seen != argument && argument))
      continue;
    node->flags |= type_is_pointer(node->type) ? never : 0;
    if (claims->returned && !always_returns(function, node))
      function->unevaluated = "an argument is 'returned', and the function returns another value";
  }
  for (size_t i = 0; i < claims->unchecked_count; i++)
    if (claims_more_bytes(claims->unchecked[i]))
      function->unevaluated =
          arena_printf(arena, "a pointer's object is past the limit of %d bytes", MEMORY_BYTES);
  for (size_t i = 0; i < claims->unchecked_count; i++)
    ARENA_PUSH(
        arena, function->promises, function->promise_count,
        arena_printf(arena, "'%.*s' to %s", STR_ARG(claims->unchecked[i]),
                     argument ? arena_printf(arena, "argument %zu", argument) : "the function"));
}
