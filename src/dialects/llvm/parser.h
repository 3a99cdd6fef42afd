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

typedef struct {
  Arena *arena;
  Arena *scratch; // for all that the module does not keep
  const Dialect *dialect;
  Scanner scanner;
  Map ops;        // names and whole callees, to `const Op *`
  Map referenced; // global names that something other than their definition mentions
  CallSite *calls;
  size_t call_count;
  // The function at hand.
  Function *function;
  Map values; // names, to 1 + their Value
  uint64_t next_number;
  unsigned depth;
  bool stopped; // by ll_reject or ll_give_up
} Parser;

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

// parse_type.c
bool ll_is_type_word(Str word);
// What is not modelled becomes an opaque type; `void` and `metadata` do too.
bool ll_parse_type(Parser *parser, Type *type);
static inline bool ll_is_void(Type type) {
  return type.element == ELEMENT_OPAQUE && strcmp(type.text, "void") == 0;
}
// Gives up on an opaque type.
bool ll_require_modelled(Parser *parser, Type type);
// Adds a type to the hash of a signature.
uint64_t ll_hash_type(uint64_t hash, Type type);

// parse_constant.c
bool ll_is_literal_word(Str word);
bool ll_parse_constant(Parser *parser, Type type, const Constant **constant);

// parse_attributes.c
enum { ACCESS_READ = 1, ACCESS_WRITE = 2 };

// What attributes say of a function, or of one of its values, that no node stands for.
typedef struct {
  bool returned;
  unsigned never;       // the ACCESS_ that is not made through a pointer argument
  uint64_t initialized; // so many of its bytes are written before any is read
  Str *unchecked;       // as they are spelt
  size_t unchecked_count;
} Claims;

typedef struct {
  bool noundef, signext, zeroext;
  unsigned nofpclass;
  const Constant *low, *high; // of a range, or NULL
  Type range_type;
  size_t offset;
  const char *unverified, *unevaluated;
  Claims claims;
} ValueAttributes;

typedef struct {
  bool strict;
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
// `!name !0`, if it is next.
bool ll_parse_attachment(Parser *parser);

// parse_claims.c

// Reads the rest of the attribute, if the word begins one that makes such a claim.
bool ll_parse_claim(Parser *parser, Str word, Claims *claims);
// The text from this word up to the scanner is a claim that cannot be checked.
void ll_add_unchecked(Parser *parser, Claims *claims, Str word);
// For a finished function. A claim that its body does not plainly keep makes it unevaluated, and
// those that cannot be checked go to Function.promises. `argument` counts from 1; 0 is the
// function.
void ll_hold_to_claims(Function *function, const Claims *claims, size_t argument);

// parse_instruction.c
bool ll_is_opcode(const Parser *parser, Str word);
// From after the '{' through the '}'.
bool ll_parse_body(Parser *parser, Type result, const ValueAttributes *attributes);
