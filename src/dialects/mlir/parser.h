// Private to the parse_ files. Their functions return false to stop: at a syntax error, which
// spoils the chunk, or after parser_give_up, which spoils only the function.
#pragma once

#include "base/map.h"
#include "base/scan.h"
#include "dialects/mlir/ops.h"

typedef struct {
  Type *items;
  size_t count;
} Types;

typedef struct {
  Types inputs, outputs;
} Signature;

typedef enum {
  ATTRIBUTE_OTHER,
  ATTRIBUTE_UNIT,
  ATTRIBUTE_VALUE, // an integer, a float, or elements
  ATTRIBUTE_STRING,
  ATTRIBUTE_OVERFLOW,
  ATTRIBUTE_FASTMATH,
  ATTRIBUTE_TYPE,
} AttributeKind;

typedef struct {
  AttributeKind kind;
  Type type;
  const Constant *constant; // NULL if the value is not known
  uint32_t flags;
  Str text; // as written, or as its alias was defined; a string's content
  const Signature *signature;
} Attribute;

typedef struct {
  Scanner scanner;
  Arena *arena;
  const Dialect *dialect;
  bool from_tool;
  Map ops;     // to their place in arith_ops
  Map aliases; // "#name" and "!name", to their place in `aliased`
  Attribute *aliased;
  size_t aliased_count;
  Map names; // of the chunk's functions, to how often each was seen
  unsigned depth;
  Chunk *chunk;
  // Inside a function.
  Function *function;
  Map values; // a name, to its first Value << 2 | how many it stands for
  bool gave_up;
} Parser;

// The offset of the next token.
static inline size_t parser_here(Parser *parser) {
  scan_space(&parser->scanner);
  return parser->scanner.at;
}
static inline Str parser_since(const Parser *parser, size_t begin) {
  return (Str){parser->scanner.data + begin, parser->scanner.at - begin};
}
static inline bool parser_accept(Parser *parser, char c) {
  bool found = scan_peek(&parser->scanner) == c;
  parser->scanner.at += found;
  return found;
}
static inline bool parser_expect(Parser *parser, char c) {
  return parser_accept(parser, c) || scan_fail(&parser->scanner, "expected '%c'", c);
}
static inline bool parser_give_up(Parser *parser) {
  parser->gave_up = true;
  return false;
}

// parse_module.c. These note the first fault, and the first doubt, of the function or the chunk.
void parser_fault(Parser *parser, size_t offset, const char *rule, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void parser_doubt(Parser *parser, const char *why);
// Counts one more level of nesting; the caller takes it off again.
bool parser_enter(Parser *parser);

// parse_type.c
bool parse_type(Parser *parser, Type *type);
// One or more, with commas between them.
bool parse_types(Parser *parser, Types *types);
// `(inputs) -> outputs`
bool parse_signature(Parser *parser, Signature *signature);
// A use of "#name" or "!name". `alias` is NULL for a dialect's own attribute or type.
bool parse_alias(Parser *parser, const Attribute **alias);

// parse_attribute.c
bool parse_attribute(Parser *parser, Attribute *attribute);
// `<nsw, nuw>`, with names among `allowed`.
bool parse_flags(Parser *parser, uint32_t allowed, uint32_t *flags);
typedef void (*Entry)(Parser *parser, Str key, const Attribute *value, void *context);
// `{key = value, key}`, if it stands here. `entry` may be NULL.
bool parse_dictionary(Parser *parser, Entry entry, void *context);
// `loc(..)`, if it stands here.
bool parse_location(Parser *parser);

// parse_literal.c. The cursor is on the number, or after "dense".
bool parse_number(Parser *parser, Attribute *attribute);
bool parse_dense(Parser *parser, Attribute *attribute);

// parse_op.c
// `%name: type`, which becomes the function's next argument.
bool parse_argument(Parser *parser);
// The ops of the function's block, through its return.
bool parse_ops(Parser *parser, size_t *return_offset);
