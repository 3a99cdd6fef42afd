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
  Value value;
  size_t offset;
  Str name;
} Use;

typedef struct {
  Use *items;
  size_t count;
} Uses;

typedef struct {
  Value *items;
  size_t count;
} Values;

typedef struct {
  Str text;
  Value first;
  const Value *values; // if it stands for more than one
  size_t count;
} Name;

// A terminator's operand that is to be a label, with what the branch gives to that block.
typedef struct {
  Str target;
  Uses uses;
  size_t offset, operand;
  Value from, terminator;
} Edge;

// What is known inside a function.
typedef struct {
  Name *names; // that are in scope
  size_t name_count;
  Map values; // their text, to one more than their place there
  Map labels;
  Value block; // the open one's label; VALUE_NONE for the first
  Edge *edges;
  size_t edge_count;
} Body;

// A function of a module, as far as it has been seen or called.
typedef struct {
  Symbol symbol;
  Signature signature;
  Function *body;
  bool exists, is_called, is_private;
} Callee;

typedef struct {
  Function *caller;
  Callee *callee;
  Signature signature;
  size_t offset;
} Call;

// What is known inside a module.
typedef struct {
  Callee **callees;
  size_t callee_count;
  Map names; // to one more than their place there
  Call *calls;
  size_t call_count;
  uint32_t environment; // see ARITH_TARGET_ENV
} Scope;

typedef enum { END_NONE, END_RETURN, END_YIELD, END_CONDITION, END_BRANCH } End;

// How a run of ops ends.
typedef struct {
  End end;
  size_t offset;
  Uses uses;
  Value condition;
} Ending;

typedef struct {
  Scanner scanner;
  Arena *arena;
  const Dialect *dialect;
  bool from_tool;
  Map ops;     // to their table << 16 | their row
  Map aliases; // "#name" and "!name", to their place in `aliased`
  Attribute *aliased;
  size_t aliased_count;
  Map names; // of the chunk's functions, to how often each was seen
  unsigned depth;
  Chunk *chunk;
  Scope *scope;
  // Inside a function.
  Function *function;
  NodeBuffer *buffer;
  Body body;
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
// Gives up with this doubt.
bool parser_refuse(Parser *parser, const char *why);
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

// parse_value.c
// `%name` or `^name`.
bool parse_name(Parser *parser, char sigil, Str *name);
void parser_define(Parser *parser, Str name, const Value *values, size_t count);
// Ends the scope of the names since Body.name_count was this.
void parser_forget(Parser *parser, size_t name_count);
// `%name: type, ..)`, each as a new node of this op.
bool parse_arguments(Parser *parser, const Op *op);
bool parse_use(Parser *parser, Use *use);
// None, or some with commas between them.
bool parse_uses(Parser *parser, Uses *uses);
// The same, and after any of them `: types`.
bool parse_typed_uses(Parser *parser, Uses *uses);
void parser_check_use(Parser *parser, const Use *use, Type written);
bool parser_check_uses(Parser *parser, Uses uses, Types types);
bool parser_add_operand(Parser *parser, Node *node, Value value);
static inline void parser_add_result(Parser *parser, Values *results, const Node *node) {
  ARENA_PUSH(parser->arena, results->items, results->count, function_add(parser->function, node));
}
// A number with no type after it, as a constant with FLAG_IMMEDIATE.
bool parse_integer(Parser *parser, Type type, Value *value);

// parse_op.c
// Ops through a terminator, or up to a '}' or a label.
bool parse_ops(Parser *parser, Ending *ending);
bool parse_predicate(Parser *parser, Node *node);

// The rest of an op in custom syntax, after its name: parse_format.c and parse_affine.c,
bool parse_format(Parser *parser, Node *node);
bool parse_to_elements(Parser *parser, Values *results);
bool parse_affine(Parser *parser, Node *node);
bool parse_delinearize(Parser *parser, Values *results);
// parse_scf.c,
bool parse_if(Parser *parser, Values *results);
bool parse_index_switch(Parser *parser, Values *results);
bool parse_for(Parser *parser, Values *results);
bool parse_while(Parser *parser, Values *results);
bool parse_yield(Parser *parser, Ending *ending);
bool parse_condition(Parser *parser, Ending *ending);
// and parse_blocks.c.
bool parse_jump(Parser *parser, Ending *ending);
bool parse_branch(Parser *parser, Ending *ending);
bool parse_switch(Parser *parser, Ending *ending);
bool parse_unreachable(Parser *parser, Ending *ending);
// A function's blocks, through its '}'. `return_offset` starts as 0, and gets its first return.
bool parse_blocks(Parser *parser, Types outputs, size_t *return_offset);
// Cuts a function that was not read to its end before its control flow.
void parser_drop_flow(Parser *parser);

// parse_call.c
bool parse_symbol(Parser *parser, Str *name);
bool parse_call(Parser *parser, Values *results);
Callee *parser_callee(Parser *parser, Str name);
// Counts each `@name` from `begin` up to the cursor as called.
void parser_note_symbols(Parser *parser, size_t begin);
// At the end of a module: checks its calls, and joins them to their callees.
void parser_link(Parser *parser);
