// Private to src/dialects/llvm: the parts of the parser.
//
// A parsing function returns false for one of three reasons. A syntax error is in Scanner.error and
// ends the file. ll_reject and ll_give_up end only the function at hand.
#pragma once

#include "base/map.h"
#include "base/scan.h"
#include "dialects/llvm/syntax.h"

// A call of an intrinsic, to be held against its declaration.
typedef struct {
  Function *function;
  Str callee;
  uint64_t signature;
  size_t offset;
} CallSite;

// A name that is used before it is defined, or a label.
typedef struct {
  Str name;
  Value placeholder;
} Forward;

// Where each top-level item stands. It is made when a function first names one.
typedef struct {
  bool made;
  Map functions, globals, types, groups, metadata; // names, to offsets
} Index;

typedef struct {
  Arena *arena;
  Arena *scratch; // for all that the module does not keep
  const Dialect *dialect;
  Scanner scanner;
  Map ops;        // names and whole callees, to `const Op *`
  Map referenced; // global names that something other than their definition mentions
  CallSite *calls;
  size_t call_count;
  Index index;
  Map named_types; // to `const Type *`
  Map symbols;     // globals and defined functions, to `Symbol *`
  Str layout;      // the `target datalayout`; no data if there is none
  // The function at hand.
  Function *function;
  Map values; // names, to 1 + their Value
  Forward *forwards;
  size_t forward_count;
  uint64_t next_number;
  unsigned depth;      // of constant expressions
  unsigned type_depth; // of aggregates
  bool stopped;        // by ll_reject or ll_give_up
} Parser;

static inline void *ll_pointer_in(const Map *map, Str name) {
  const size_t *slot = map_find(map, name);
  return slot ? (void *)(uintptr_t)*slot : NULL; // NOLINT(performance-no-int-to-ptr)
}

// The function is invalid.
bool ll_reject(Parser *parser, size_t offset, const char *rule, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// The function holds something that is not modelled.
bool ll_give_up(Parser *parser, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The offset of the next token.
static inline size_t ll_offset(Parser *parser) {
  scan_space(&parser->scanner);
  return parser->scanner.at;
}
static inline Str ll_peek_word(Parser *parser) {
  Str word = scan_word(&parser->scanner);
  parser->scanner.at -= word.size;
  return word;
}
// NULL if no op has the name.
const Op *ll_op(const Parser *parser, Str name);
// What follows a '%' or an '@', without any quotes.
bool ll_parse_name(Parser *parser, Str *name);
// Gives a value its name; an empty name stands for the next number.
bool ll_define(Parser *parser, Str name, size_t offset, Value value);

// parse_index.c

// Skips a body through its '}', or anything else up to the next item, and notes the globals that it
// names.
bool ll_skip_item(Parser *parser, bool is_body);
// From after `define` or `declare` through the function's name.
bool ll_skip_to_name(Parser *parser, Str *name);
// Moves the scanner to an item of one of the maps of Parser.index: to its keyword, or past its '='.
bool ll_seek(Parser *parser, const Map *items, Str name);

// parse_layout.c

// Function.layout, for the module at hand.
unsigned ll_layout_traits(const Parser *parser);
// These are unplaced where the file names no layout and targets differ.
Type ll_array_type(const Parser *parser, Type element, size_t count);
Type ll_struct_type(const Parser *parser, const Type *types, size_t count, bool packed);

// parse_type.c
bool ll_is_type_word(Str word);
// What is not modelled becomes an opaque type; `metadata` does too.
bool ll_parse_type(Parser *parser, Type *type);
// Gives up on a type that no value is modelled of.
bool ll_require_modelled(Parser *parser, Type type);
// Adds a type to the hash of a signature.
uint64_t ll_hash_type(uint64_t hash, Type type);

// parse_constant.c
bool ll_is_literal_word(Str word);
bool ll_parse_constant(Parser *parser, Type type, const Constant **constant);

// parse_aggregate.c
bool ll_parse_members(Parser *parser, Type type, const Constant **constant);
// From after the '@': the address of a constant global.
bool ll_parse_global(Parser *parser, Node *node);

// parse_attributes.c
enum { ACCESS_READ = 1, ACCESS_WRITE = 2 };

// What attributes say of a function, or of one of its values, that no node stands for.
typedef struct {
  bool returned;
  unsigned never;        // the ACCESS_ that is not made through a pointer argument
  bool quiet;            // a function writes no memory but its arguments'
  uint64_t *initialized; // pairs of offsets; the bytes between are written before they are read
  size_t initialized_count;
  Str *unchecked; // as they are spelt
  size_t unchecked_count;
} Claims;

typedef struct {
  bool noundef, nonnull, signext, zeroext;
  uint8_t alignment;   // as Node.alignment
  uint64_t convention; // a hash of its name; 0 for C's
  unsigned nofpclass;
  const Constant *low, *high; // of a range, or NULL
  Type range_type;
  size_t offset;
  const char *unverified, *unevaluated, *only_called;
  Claims claims;
} ValueAttributes;

typedef struct {
  bool strict, never_returns, no_builtin;
  uint64_t vscale_low, vscale_high; // 0: no bound
  const char *unevaluated;
  Claims claims;
  Str *groups; // the numbers of the groups that it names
  size_t group_count;
} FunctionAttributes;

// Those of an argument or a result, and the linkage and calling convention that may precede them.
bool ll_parse_value_attributes(Parser *parser, ValueAttributes *attributes);
// The value as its attributes leave it.
Value ll_apply(Parser *parser, const ValueAttributes *attributes, Value value, unsigned place);
// Up to the first thing that cannot be one.
bool ll_parse_function_attributes(Parser *parser, FunctionAttributes *attributes);
void ll_apply_to_function(Function *function, const FunctionAttributes *attributes);
// Adds those of the groups that it names.
bool ll_read_groups(Parser *parser, FunctionAttributes *attributes);
// `!name !0`, if it is next. What it says of a value goes to `attributes`, which may be NULL.
bool ll_parse_attachment(Parser *parser, ValueAttributes *attributes);
// The number after `align`.
bool ll_parse_alignment(Parser *parser, uint8_t *alignment);

// parse_claims.c

// Reads the rest of the attribute, if the word begins one that makes such a claim.
bool ll_parse_claim(Parser *parser, Str word, Claims *claims);
// The text from this word up to the scanner is a claim that cannot be checked.
void ll_add_unchecked(Parser *parser, Claims *claims, Str word);
// For a finished function. Claims about memory become flags of its arguments, and those that
// cannot be checked go to Function.promises. `argument` counts from 1; 0 is the function.
void ll_hold_to_claims(Function *function, const Claims *claims, size_t argument);

// parse_header.c

typedef struct {
  Str name;
  size_t offset; // of the name
  Type result;
  ValueAttributes result_attributes;
  ValueAttributes *parameters;
  size_t parameter_count;
  bool variadic;
  uint64_t signature; // a hash of its types
  FunctionAttributes attributes;
} Header;

// From after `define` or `declare`. Parser.function, if there is one, gets the arguments.
bool ll_parse_header(Parser *parser, Header *header);
bool ll_parse_attachments(Parser *parser);

// parse_instruction.c
bool ll_is_opcode(const Parser *parser, Str word);
bool ll_parse_value(Parser *parser, Type type, Value *value);
// These append it to the node's operands.
bool ll_parse_operand(Parser *parser, Type type, Node *node);
bool ll_parse_typed_operand(Parser *parser, Node *node);
bool ll_add_operand(Parser *parser, Node *node, Value value);
uint32_t ll_parse_flags(Parser *parser);
bool ll_set_predicate(Parser *parser, Node *node, Str name);
// After a comma comes an operand, or else metadata or an alignment.
bool ll_accept_operand_comma(Parser *parser);
// The alignment and the metadata that end an instruction.
bool ll_parse_tail(Parser *parser, Node *node, ValueAttributes *attributes);
// Any but a phi or a terminator, from after its first word.
bool ll_parse_instruction(Parser *parser, Str name, Str word, size_t offset);

// parse_memory.c

// The operands of an op whose syntax is LLVM_MEMBER or later.
bool ll_parse_access(Parser *parser, Node *node);

// parse_call.c

// From after `call`. It leaves Node.op NULL for a call that means nothing. `declared` gets what the
// callee's declaration says of the result.
bool ll_parse_call(Parser *parser, Node *node, ValueAttributes *attributes,
                   ValueAttributes *declared);

// parse_link.c

// Gives the calls of defined functions their bodies.
void ll_link(Parser *parser, const Chunk *chunk);

// parse_blocks.c

// Stands for a name until the body ends. A label has type_void().
Value ll_forward(Parser *parser, Str name, Type type, size_t offset);
// From after the '{' through the '}'.
bool ll_parse_body(Parser *parser, Type result, const ValueAttributes *attributes);
