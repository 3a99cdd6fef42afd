// Private to the print_ files.
#pragma once

#include "dialects/mlir/ops.h"

// A callee that is printed after its caller, under a name made from the caller's.
typedef struct {
  const Symbol *symbol;
  const char *name;
} Printed;

// One call of a declared function.
typedef struct {
  const Function *caller;
  const Node *call;
} Declared;

typedef struct {
  const char *root; // the name of the function that all are printed for
  Printed *items;
  size_t count;
  Declared *events; // of the whole module
  size_t event_count;
} Callees;

// What the printer knows of a node.
typedef struct {
  uint32_t number; // of its name as it is now; arguments count apart
  uint32_t region; // how many flow nodes stand before it
  Value last_use;  // the last place at which its name is printed, or 0
  bool is_argument;
} Note;

typedef struct {
  Text *out;
  const Function *function;
  Note *notes;
  uint32_t next;
  unsigned depth;
  bool has_flow;
  bool is_ended; // by a terminator, so that Function.results only give types
  Value block;   // the label of the open block
  Callees *callees;
} Printer;

// print.c
void print_indent(const Printer *printer);
// Gives the value a new name.
void print_rename(Printer *printer, Value value);
void print_value(const Printer *printer, Value value);
void print_values(const Printer *printer, const Value *values, size_t count);
void print_types(const Printer *printer, const Value *values, size_t count);
// " %a, %b : T, U", or nothing.
void print_typed(const Printer *printer, const Value *values, size_t count);
void print_flags(Text *out, uint32_t flags);
void print_symbol(Text *out, const char *name);
// Prints the op that starts at `value`, which is no flow node. Returns how many nodes it took.
size_t print_op(Printer *printer, Value value);

// print_format.c
// Whether operand `k` stands in the node's own text, and not by its name.
bool print_is_inline(const Printer *printer, Value user, size_t k);
// What follows the name of an op with a Typing.format.
void print_format(const Printer *printer, const Node *node);
// An affine op; a term is applied.
void print_affine(const Printer *printer, Value value);

// print_flow.c
// The nodes from `first` up to `end`, with their regions.
void print_nodes(Printer *printer, Value first, Value end);
size_t print_call(Printer *printer, Value value);
void print_declarations(Text *out, const Callees *callees);
